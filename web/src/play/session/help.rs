//! Hints, and the check of one cell.

use pencilmark_words::play as words;

use super::Session;
use crate::{
    play::hint::{Hint, Stage},
    player::{Cue, Reel},
    protocol::{Question, Reply, Task},
};

impl Session {
    pub(super) fn advance_hint(&mut self) {
        match &mut self.hint {
            None => self.start_hint(),
            Some(Hint::Mistakes { shown: shown @ false, .. }) => *shown = true,
            Some(Hint::Mistakes { mistakes, .. }) => {
                let mistakes = *mistakes;
                self.edit(&|sheet, _| sheet.mend(&mistakes));
            }
            Some(Hint::Step(reel, stage)) => {
                let Some(step) = reel.script().steps.first() else { return };
                let conclusions = step.conclusions();
                match stage.next() {
                    Some(next) => *stage = next,
                    None => self.edit(&|sheet, puzzle| sheet.conclude(puzzle, &conclusions)),
                }
            }
        }
    }

    fn start_hint(&mut self) {
        let Some(game) = self.game.as_ref().filter(|game| !game.is_won()) else { return };
        let (mistakes, position) = (game.mistakes(), game.position());
        self.highlight = None;
        if mistakes.is_empty() {
            self.hint = Some(Hint::Step(Reel::new(position.clone()).into(), Stage::Region));
            self.ask(Some(Task { start: game.puzzle.clone(), ..Question::Hint(position).into() }));
        } else {
            self.hint = Some(Hint::Mistakes { mistakes, shown: false });
        }
    }

    pub(super) fn receive_hint(&mut self, reply: Reply) {
        let Some(Hint::Step(reel, _)) = &mut self.hint else { return };
        match reply {
            Reply::Steps(from, cards) => {
                let technique = cards.first().map(|card| card.heading.technique.clone());
                reel.receive(from, cards);
                self.change(&|game| technique.iter().for_each(|id| game.note_help(id)));
            }
            Reply::Done => reel.complete(),
            _ => {}
        }
    }

    pub(super) fn drop_hint(&mut self) {
        if self.hint.take().is_some() {
            self.ask(None);
        }
    }

    /// The argument stays on its last beat: only the player applies the step.
    pub(super) fn cue(&mut self, cue: Cue) {
        if let Some(Hint::Step(reel, Stage::Argument)) = &mut self.hint {
            reel.apply_short_of_the_end(cue);
        }
    }

    /// Judges the cell under the cursor, and says nothing of any other.
    pub(super) fn check(&mut self) {
        let Some(game) = &self.game else { return };
        let Some(cell) = self.cursor.filter(|&cell| game.puzzle.open_cells().contains(cell)) else {
            self.remark = Some(words::check_which());
            return;
        };
        let wrong = game.mistakes().cells().contains(cell);
        let marked = game.position().crossed_out().cells().contains(cell);
        self.remark = Some(match game.sheet.square(cell).digit {
            Some(digit) if wrong => words::digit_wrong(cell, digit),
            Some(digit) => words::digit_right(cell, digit),
            None if wrong => words::marks_wrong(cell),
            None if marked => words::marks_right(cell),
            None => words::nothing_to_check(cell),
        });
    }
}
