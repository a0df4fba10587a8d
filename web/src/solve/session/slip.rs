//! Showing a slip on the board, proving it, and mending it.

use pencilmark_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};
use pencilmark_scene::{Board, Marks, Role};

use super::{Channel, Session};
use crate::{
    line::one_line,
    protocol::{Question, Slip, Task},
    solve::inquiry::Inquiry,
};

/// What the reader has asked to see of a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reveal {
    Mistakes,
    /// One of two solutions.
    Solution(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    /// Changes a given, or clears it.
    Given(Cell, Option<Digit>),
    /// Erases the wrong digits, and puts back the answers that were crossed out.
    Mistakes,
    /// Puts back every candidate that fits.
    FillIn,
}

impl Session {
    /// The position as it was read, and what is wrong with it.
    pub(in crate::solve) fn slip(&self) -> Option<(&Position, &Slip)> {
        let path = self.inquiry(Channel::Path)?;
        Some((&path.task.start, path.slip.as_ref()?))
    }

    /// The slip is drawn once the steps, if there are any, have run out.
    pub(super) fn draw_slip(&self, board: Board) -> Board {
        let at_the_end = self.inquiry(Channel::Aside).is_none()
            && self.reel().is_some_and(|reel| reel.card().is_none());
        let Some((start, slip)) = self.slip().filter(|_| at_the_end) else { return board };
        let focus = |cells| Marks::new().cells(cells, Role::Focus);
        match (self.revealed, &slip.solutions[..]) {
            (Some(Reveal::Mistakes), _) => {
                Board { marks: Marks::new().cells(slip.mistakes.cells(), Role::Conflict), ..board }
            }
            (Some(Reveal::Solution(index)), both @ [one, other]) => {
                let marks = focus((*one.live() - *other.live()).cells());
                Board { marks, ..Board::new(both[index].clone()) }
            }
            (_, []) => {
                let suspected: CellSet = slip.suspects.iter().map(|&(cell, _)| cell).collect();
                Board { marks: focus(suspected - start.clashes()), ..board }
            }
            _ => Board { marks: focus(slip.undecided), ..board },
        }
    }

    /// The position after a remedy. It keeps the rest of the player's work.
    pub(in crate::solve) fn remedied(&self, remedy: Remedy) -> Option<Position> {
        let (start, slip) = self.slip()?;
        let digits_of = |cells| *start.live() & CandidateSet::of(cells, DigitSet::ALL);
        let (mut givens, mut placed) =
            (digits_of(start.given_cells()), digits_of(start.placed_cells()));
        let mut crossed_out = start.crossed_out();
        match remedy {
            Remedy::Given(cell, digit) => {
                givens -= digits_of(cell.into());
                givens |= digit
                    .into_iter()
                    .map(|digit| Candidate::new(cell, digit))
                    .collect::<CandidateSet>();
            }
            Remedy::Mistakes => {
                (placed, crossed_out) = (placed - slip.mistakes, crossed_out - slip.mistakes);
            }
            Remedy::FillIn => crossed_out = CandidateSet::EMPTY,
        }
        let mut position = Position::from_givens(givens.iter());
        placed.iter().for_each(|digit| position.place(digit));
        position.eliminate_all(&crossed_out);
        Some(position)
    }

    pub(super) fn mend(&mut self, remedy: Remedy) {
        if let Some(position) = self.remedied(remedy) {
            self.paste(one_line(&position));
        }
    }

    /// The proof starts from the work that is right, since anything follows from a mistake.
    pub(super) fn prove_mistake(&mut self, mistake: Candidate) {
        let Some(start) = self.remedied(Remedy::Mistakes) else { return };
        let question = Question::Why(start.clone(), mistake);
        let task = Task { start, settings: self.settings.clone(), question };
        *self.slot(Channel::Aside) = Some(Inquiry::new(task));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{address::SolveQuery, protocol::Reply, solve::session::Message};

    fn position(start: &str, crossed_out: &str) -> Position {
        format!("{start}{}:{crossed_out}", ".".repeat(78)).parse().unwrap()
    }

    #[test]
    fn a_remedy_keeps_the_rest_of_the_work() {
        let mut session = Session::new(&SolveQuery::default());
        session.solve(Some(position("1+2+3", "488 599")));
        let mistakes = ["r1c3-3", "r9c9-5"].iter().map(|name| name.parse::<Candidate>().unwrap());
        let slip = Slip { mistakes: mistakes.collect(), ..Slip::default() };
        session.apply(Message::Reply(Channel::Path, Ok(Reply::Slip(slip.into()))));
        for (remedy, expected) in [
            (Remedy::Given(Cell::at(0, 0), Digit::new(7)), position("7+2+3", "488 599")),
            (Remedy::Given(Cell::at(0, 0), None), position(".+2+3", "488 599")),
            (Remedy::Mistakes, position("1+2.", "488")),
            (Remedy::FillIn, position("1+2+3", "")),
        ] {
            assert_eq!(session.remedied(remedy), Some(expected));
        }
    }
}
