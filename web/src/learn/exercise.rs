//! One drill as the learner works on it: what is marked, what help was taken, and what it earns.

use std::rc::Rc;

use pencilmark_course::{Attempt, Deed, Goal, Grade};
use pencilmark_grid::{Candidate, CandidateSet, Cell, Digit, Position};
use pencilmark_scene::{Marks, Role};
use yew::Reducible;

use crate::player::cell_after_key;

/// What a tap or a digit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pattern,
    Delete,
    Place,
}

impl Tool {
    pub(super) fn all_for(goal: Goal) -> &'static [Self] {
        match goal {
            Goal::Place => &[Self::Pattern, Self::Place],
            Goal::Delete => &[Self::Pattern, Self::Delete],
            Goal::Either => &[Self::Pattern, Self::Delete, Self::Place],
        }
    }

    pub(super) fn first_for(goal: Goal) -> Self {
        if goal == Goal::Place { Self::Place } else { Self::Pattern }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Choose(Tool),
    Select(Cell),
    /// Selects a cell, and puts it in or out of the pattern.
    Toggle(Cell),
    /// Moves the selection as this arrow key does.
    Walk(&'static str),
    ToggleSelected,
    Delete(Digit),
    Place(Digit),
    /// Places or deletes a digit. It needs no change of tool where only one would take it.
    Type(Digit, Goal),
    Highlight(Option<Digit>),
    Clear,
    Submit,
    Graded(Grade),
    Hint,
    Watch(bool),
}

impl Act {
    /// What a `KeyboardEvent.key` does. It must not depend on the exercise: a redraw may be late,
    /// so a listener can hold the state from before the last key.
    pub(super) fn for_key(key: &str, goal: Goal) -> Option<Self> {
        let arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
        match key {
            " " => Some(Self::ToggleSelected),
            "Enter" => Some(Self::Submit),
            "Backspace" | "Delete" => Some(Self::Clear),
            _ => match key.parse().ok().and_then(Digit::new) {
                Some(digit) => Some(Self::Type(digit, goal)),
                None => arrows.into_iter().find(|&arrow| arrow == key).map(Self::Walk),
            },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Exercise {
    pub(super) position: Position,
    pub(super) attempt: Attempt,
    /// `None` until the learner chooses one.
    pub(super) tool: Option<Tool>,
    pub(super) selected: Option<Cell>,
    pub(super) highlighted: Option<Digit>,
    /// Whether the attempt, as it stands, has been handed in.
    pub(super) submitted: bool,
    pub(super) hints: usize,
    pub(super) watching: bool,
    /// Whether a verdict has already said something about the answer.
    corrected: bool,
    /// What to record. A drill is missed at most once, and answered at most once.
    pub(super) deeds: Vec<Deed>,
}

impl Exercise {
    pub(super) fn new(position: Position) -> Self {
        Self { position, ..Self::default() }
    }

    pub(super) fn is_answered(&self) -> bool {
        matches!(self.deeds.last(), Some(Deed::Right | Deed::Helped))
    }

    fn apply(&mut self, act: Act) {
        let before = self.attempt;
        let open = self.position.open_cells();
        let chosen = |digit| {
            self.selected
                .filter(|&cell| open.contains(cell))
                .map(|cell| Candidate::new(cell, digit))
        };
        match act {
            Act::Choose(tool) => self.tool = Some(tool),
            Act::Select(cell) => self.selected = Some(cell),
            Act::Toggle(cell) => {
                self.selected = Some(cell);
                self.attempt.cells ^= cell;
            }
            Act::Walk(arrow) => {
                self.selected = self.selected.and_then(|cell| cell_after_key(cell, arrow));
            }
            Act::ToggleSelected => {
                if let Some(cell) = self.selected {
                    self.attempt.cells ^= cell;
                }
            }
            Act::Type(digit, goal) => {
                let places = goal == Goal::Place || self.tool == Some(Tool::Place);
                self.apply(if places { Act::Place(digit) } else { Act::Delete(digit) });
            }
            Act::Delete(digit) => {
                let victim =
                    chosen(digit).into_iter().collect::<CandidateSet>() & *self.position.live();
                self.attempt.eliminations =
                    (before.eliminations | victim) - (before.eliminations & victim);
                self.attempt.placements -= victim;
            }
            Act::Place(digit) => {
                if let Some(placed) = chosen(digit) {
                    self.attempt.placements = CandidateSet::from(placed) - before.placements;
                    self.attempt.eliminations.remove(placed);
                }
            }
            Act::Highlight(digit) => self.highlighted = digit,
            Act::Clear => self.attempt = Attempt::default(),
            Act::Submit => self.submitted = true,
            Act::Graded(grade) => self.graded(grade),
            Act::Hint => (self.hints, self.submitted) = (self.hints + 1, false),
            Act::Watch(watching) => {
                self.watching = watching;
                self.miss();
            }
        }
        self.submitted &= self.attempt == before;
    }

    fn graded(&mut self, grade: Grade) {
        match grade {
            Grade::Right if self.is_answered() => {}
            Grade::Right if self.hints > 0 || self.corrected || !self.deeds.is_empty() => {
                self.deeds.push(Deed::Helped);
            }
            Grade::Right => self.deeds.push(Deed::Right),
            Grade::Unfinished => {}
            Grade::TrueOtherwise => self.corrected = true,
            Grade::Wrong => self.miss(),
        }
    }

    fn miss(&mut self) {
        if self.deeds.is_empty() {
            self.deeds.push(Deed::Missed);
        }
    }

    /// The highlighted digit. Without pencil marks, only the cells that are filled with it.
    pub(super) fn highlight(&self, pencil_marks: bool) -> Marks {
        let Some(digit) = self.highlighted else { return Marks::new() };
        let marks = Marks::new().cells(self.position.filled_with(digit), Role::Source);
        if pencil_marks {
            marks.candidates(CandidateSet::of(self.position.places(digit), digit), Role::Pattern)
        } else {
            marks
        }
    }

    pub(super) fn marks(&self) -> Marks {
        Marks::new()
            .cells(self.attempt.cells, Role::Pattern)
            .candidates(self.attempt.eliminations, Role::Eliminated)
            .candidates(self.attempt.placements, Role::Assumed)
    }
}

impl Reducible for Exercise {
    type Action = Act;

    fn reduce(self: Rc<Self>, act: Act) -> Rc<Self> {
        let mut exercise = Self::clone(&self);
        exercise.apply(act);
        exercise.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(acts: &[Act]) -> Exercise {
        let mut exercise = Exercise::new(format!("5{}", ".".repeat(80)).parse().unwrap());
        acts.iter().for_each(|&act| exercise.apply(act));
        exercise
    }

    fn digit(value: u8) -> Digit {
        Digit::new(value).unwrap()
    }

    #[test]
    fn a_drill_earns_one_answer_and_at_most_one_miss() {
        use Grade::*;
        let deeds = |acts: &[Act]| after(acts).deeds;
        assert_eq!(
            deeds(&[Act::Graded(Unfinished), Act::Graded(Right), Act::Graded(Right)]),
            [Deed::Right]
        );
        assert_eq!(
            deeds(&[Act::Graded(Right), Act::Watch(true), Act::Graded(Wrong)]),
            [Deed::Right]
        );
        assert_eq!(deeds(&[Act::Hint, Act::Graded(Right)]), [Deed::Helped]);
        assert_eq!(deeds(&[Act::Graded(TrueOtherwise), Act::Graded(Right)]), [Deed::Helped]);
        assert_eq!(
            deeds(&[Act::Graded(Wrong), Act::Watch(true), Act::Graded(Right)]),
            [Deed::Missed, Deed::Helped]
        );
    }

    #[test]
    fn only_a_candidate_can_be_deleted_and_a_second_press_restores_it() {
        let select = Act::Select(Cell::at(0, 1));
        let deleted = |acts: &[Act]| after(acts).attempt.eliminations.len();
        assert_eq!(deleted(&[select, Act::Delete(digit(6)), Act::Delete(digit(7))]), 2);
        assert_eq!(deleted(&[select, Act::Delete(digit(6)), Act::Delete(digit(6))]), 0);
        assert_eq!(deleted(&[select, Act::Delete(digit(5))]), 0);
        assert_eq!(deleted(&[Act::Select(Cell::at(0, 0)), Act::Delete(digit(5))]), 0);
    }

    #[test]
    fn changing_the_attempt_takes_back_its_verdict() {
        assert!(after(&[Act::Submit, Act::Select(Cell::at(1, 1))]).submitted);
        assert!(!after(&[Act::Submit, Act::Toggle(Cell::at(1, 1))]).submitted);
    }

    #[test]
    fn each_key_acts_where_the_one_before_it_left_off() {
        let typed = |tool, goal| {
            let mut acts = vec![Act::Choose(tool), Act::Select(Cell::at(0, 0))];
            let keys = ["ArrowDown", "ArrowRight", " ", "Tab", "0", "6"];
            acts.extend(keys.into_iter().filter_map(|key| Act::for_key(key, goal)));
            let Attempt { cells, placements, eliminations } = after(&acts).attempt;
            assert_eq!((cells, acts.len()), (Cell::at(1, 1).into(), 6));
            (placements, eliminations)
        };
        let (six, none) = (Candidate::new(Cell::at(1, 1), digit(6)).into(), CandidateSet::EMPTY);
        assert_eq!(typed(Tool::Pattern, Goal::Either), (none, six));
        assert_eq!(typed(Tool::Place, Goal::Either), (six, none));
        assert_eq!(typed(Tool::Pattern, Goal::Place), (six, none));
    }
}
