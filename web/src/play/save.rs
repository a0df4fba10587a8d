//! A game as text. `docs/play.md` describes the format.

use std::{fmt, str::FromStr};

use pencilmark_course::Refusal;
use pencilmark_grid::{Digit, DigitSet};

use super::{
    game::{Game, Help},
    sheet::{COLOURS, Marking, Sheet, Square},
};

const HEADER: &str = "pencilmark-game ";
const VERSION: u64 = 1;
/// The last line, which tells a whole text from one that was cut short.
const END: &str = "end";
/// How many moves can still be undone, or redone, after a reload.
const MOVES_KEPT: usize = 30;

const MARKINGS: [(Marking, &str); 3] =
    [(Marking::Manual, "manual"), (Marking::Notes, "notes"), (Marking::Automatic, "automatic")];

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}{VERSION}\npuzzle {}\nsheet {}", self.puzzle, self.sheet)?;
        let timer = if self.timer_shown { "shown" } else { "hidden" };
        writeln!(f, "saved {}\nseconds {}\ntimer {timer}", self.saved_at, self.seconds)?;
        for Help { open, technique } in &self.helps {
            writeln!(f, "hint {open} {technique}")?;
        }
        // Finished games pile up, so they are kept small.
        let kept = if self.is_won() { 1 } else { MOVES_KEPT };
        for (name, sheets) in [("past", &self.past), ("future", &self.future)] {
            for sheet in &sheets[sheets.len().saturating_sub(kept)..] {
                writeln!(f, "{name} {sheet}")?;
            }
        }
        writeln!(f, "{END}")
    }
}

impl FromStr for Game {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut lines = text.lines();
        match lines.next().and_then(|line| line.strip_prefix(HEADER)?.parse().ok()) {
            Some(VERSION) if lines.next_back() == Some(END) => game(lines).ok_or(Refusal::Damaged),
            Some(version) if version > VERSION => Err(Refusal::Newer),
            _ => Err(Refusal::Damaged),
        }
    }
}

fn game(mut lines: std::str::Lines<'_>) -> Option<Game> {
    let mut field = |name: &str| lines.next()?.strip_prefix(name);
    let mut game = Game::new(field("puzzle ")?.parse().ok()?)?;
    game.sheet = sheet(field("sheet ")?)?;
    game.saved_at = field("saved ")?.parse().ok()?;
    game.seconds = field("seconds ")?.parse().ok()?;
    game.timer_shown = match field("timer ")? {
        "shown" => true,
        "hidden" => false,
        _ => return None,
    };
    for line in lines {
        match line.split_once(' ')? {
            ("hint", rest) => {
                let (open, technique) = rest.split_once(' ')?;
                game.helps.push(Help { open: open.parse().ok()?, technique: technique.into() });
            }
            ("past", rest) => game.past.push(sheet(rest)?),
            ("future", rest) => game.future.push(sheet(rest)?),
            _ => return None,
        }
    }
    Some(game)
}

/// The marking, then a word for each cell that has anything in it: `index:digit:marks:colour`.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MARKINGS[self.marking as usize].1)?;
        let used = self.squares.iter().enumerate().filter(|(_, own)| **own != Square::default());
        for (index, Square { digit, marks, colour }) in used {
            let marks: String = marks.iter().map(Digit::to_char).collect();
            let (digit, colour) = (digit.map_or(0, Digit::get), colour.map_or(0, |own| own + 1));
            write!(f, " {index}:{digit}:{marks}:{colour}")?;
        }
        Ok(())
    }
}

fn sheet(text: &str) -> Option<Sheet> {
    let mut words = text.split(' ');
    let name = words.next()?;
    let mut sheet = Sheet::blank(MARKINGS.iter().find(|(_, own)| *own == name)?.0);
    for word in words {
        let [index, digit, marks, colour] = word.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let up_to = |most: u8, text: &str| text.parse().ok().filter(|&number: &u8| number <= most);
        sheet.squares[usize::from(up_to(80, index)?)] = Square {
            digit: Digit::new(up_to(9, digit)?),
            marks: marks.chars().map(Digit::from_char).collect::<Option<DigitSet>>()?,
            colour: up_to(COLOURS, colour)?.checked_sub(1),
        };
    }
    Some(sheet)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Players have this on their devices, so it must always be read.
    const VERSION_1: &str = include_str!("../../fixtures/game-1.txt");

    #[test]
    fn the_stored_sample_is_read_and_written_back() {
        let mut game: Game = VERSION_1.parse().unwrap();
        assert_eq!(game.to_string(), VERSION_1);
        assert_eq!((game.time(), game.helps.len()), ("1:02:05".into(), 1));
        assert_eq!(game.position().digit("r1c1".parse().unwrap()), Digit::new(5));
        assert_eq!(game.sheet.shown(&game.puzzle).len(), 2);
        game.undo();
        assert!(game.sheet.shown(&game.puzzle).is_empty());
    }

    #[test]
    fn a_text_with_any_one_wrong_symbol_is_refused_or_can_be_played() {
        let mut played = 0;
        for (place, symbol) in
            (0..VERSION_1.len()).flat_map(|at| "09: \n数".chars().map(move |s| (at, s)))
        {
            let text = format!("{}{symbol}{}", &VERSION_1[..place], &VERSION_1[place + 1..]);
            let Ok(mut game) = text.parse::<Game>() else { continue };
            assert_eq!(game.to_string().parse().as_ref(), Ok(&game));
            game.undo();
            assert_eq!(game.position().puzzle(), game.puzzle);
            played += 1;
        }
        assert!(played > 0);
    }

    #[test]
    fn a_text_that_is_cut_or_changed_is_refused() {
        for length in 0..VERSION_1.trim_end().len() {
            assert_eq!(VERSION_1[..length].parse::<Game>(), Err(Refusal::Damaged));
        }
        for (from, to) in [("0:5:", "81:5:"), (":24:", ":20:"), ("24:2", "24:5"), ("..8", "8.8")] {
            assert_eq!(VERSION_1.replace(from, to).parse::<Game>(), Err(Refusal::Damaged), "{to}");
        }
        assert_eq!(VERSION_1.replace("game 1", "game 2").parse::<Game>(), Err(Refusal::Newer));
    }
}
