//! The steps of a solution, as far as a list, a timeline or a play button needs to know them.

use std::ops::Range;

use pencilmark_grid::{CandidateSet, Conclusions, Position};
use pencilmark_words::Text;
use serde::{Deserialize, Serialize};

use crate::Card;

/// A [`Card`] without its beats, of which there may be thousands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub technique: String,
    pub pin: String,
    pub title: String,
    pub summary: Text,
    pub difficulty: f32,
    pub routine: bool,
    pub key: bool,
    pub needs_marks: bool,
    pub placements: CandidateSet,
    pub eliminations: CandidateSet,
    pub beats: usize,
}

impl Heading {
    pub fn conclusions(&self) -> Conclusions {
        Conclusions { placements: self.placements, eliminations: self.eliminations }
    }
}

impl From<&Card> for Heading {
    fn from(card: &Card) -> Self {
        Self {
            technique: card.technique.clone(),
            pin: card.pin.clone(),
            title: card.title.clone(),
            summary: card.summary.clone(),
            difficulty: card.difficulty,
            routine: card.routine,
            key: card.key,
            needs_marks: card.needs_marks,
            placements: card.placements,
            eliminations: card.eliminations,
            beats: card.beats.len(),
        }
    }
}

/// Steps that follow one another from a position. More may be on their way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub start: Position,
    pub steps: Vec<Heading>,
    /// Whether the last step has arrived.
    pub complete: bool,
}

/// A line of the list of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Step(usize),
    /// Two or more routine steps in a row.
    Run(Range<usize>),
}

impl Script {
    pub fn new(start: Position) -> Self {
        Self { start, ..Self::default() }
    }

    /// The position that a step finds. Past the last step, the position that they all leave.
    pub fn position_before(&self, step: usize) -> Position {
        let mut position = self.start.clone();
        self.steps.iter().take(step).for_each(|step| position.apply(&step.conclusions()));
        position
    }

    /// Whether the steps can be followed only with the pencil marks in view.
    pub fn needs_marks(&self) -> bool {
        self.steps.iter().any(|step| step.needs_marks) || !self.start.crossed_out().is_empty()
    }

    /// The first of the hardest steps.
    pub fn hardest(&self) -> Option<usize> {
        let difficulty = |&index: &usize| (self.steps[index].difficulty * 10.0) as u32;
        (0..self.steps.len()).rev().max_by_key(difficulty)
    }

    /// The steps in order, with each run of routine ones folded.
    pub fn entries(&self) -> Vec<Entry> {
        let mut next = 0;
        let entry = |run: &[Heading]| {
            let start = next;
            next += run.len();
            if run.len() == 1 { Entry::Step(start) } else { Entry::Run(start..next) }
        };
        self.steps.chunk_by(|a, b| a.routine && b.routine).map(entry).collect()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use pencilmark_grid::{Candidate, Cell};

    use super::*;

    /// Step `n` places the digit `n + 1` in the first row. A step of one beat is routine.
    pub(crate) fn script(beats: &[usize]) -> Script {
        let heading = |(index, &beats): (usize, &usize)| Heading {
            technique: String::new(),
            pin: String::new(),
            title: String::new(),
            summary: Text::default(),
            difficulty: beats as f32,
            routine: beats == 1,
            key: false,
            needs_marks: false,
            placements: Candidate::from_index(index * 10).into(),
            eliminations: CandidateSet::EMPTY,
            beats,
        };
        let steps = beats.iter().enumerate().map(heading).collect();
        Script { start: Position::EMPTY, steps, complete: true }
    }

    #[test]
    fn runs_of_routine_steps_fold() {
        let entries = script(&[1, 1, 1, 3, 1, 2, 1, 1]).entries();
        let steps = [3, 4, 5].map(Entry::Step);
        assert_eq!(entries, [&[Entry::Run(0..3)], &steps[..], &[Entry::Run(6..8)]].concat());
    }

    #[test]
    fn a_step_finds_the_work_of_those_before_it() {
        let script = script(&[1, 1, 1]);
        assert_eq!(script.position_before(1).placed_cells(), Cell::at(0, 0).into());
        assert_eq!(script.position_before(99).placed_cells().len(), 3);
    }

    #[test]
    fn the_hardest_step_is_the_first_of_its_kind() {
        assert_eq!(script(&[1, 4, 2, 4]).hardest(), Some(1));
        assert_eq!(script(&[]).hardest(), None);
    }
}
