//! Why a report is refused.

use pencilmark_proof::Fault;
use pencilmark_words::{Message, check};

#[derive(Debug)]
pub enum Flaw {
    NotAReport(serde_json::Error),
    UnknownVersion(u32),
    /// The first bad step, from 1.
    Step(usize, Refusal),
}

#[derive(Debug)]
pub enum Refusal {
    TooDeep,
    Malformed(serde_json::Error),
    HidesUniqueness,
    Unproved(Fault),
}

impl Flaw {
    /// The cause, without the number of the step.
    pub fn message(&self) -> Message {
        match self {
            Self::NotAReport(error) => check::not_a_report(error.to_string()),
            Self::UnknownVersion(version) => check::unknown_version(*version as usize),
            Self::Step(_, Refusal::TooDeep) => check::too_deep(),
            Self::Step(_, Refusal::Malformed(error)) => check::malformed(error.to_string()),
            Self::Step(_, Refusal::HidesUniqueness) => check::hides_uniqueness(),
            Self::Step(_, Refusal::Unproved(fault)) => reason(*fault),
        }
    }
}

fn reason(fault: Fault) -> Message {
    match fault {
        Fault::NoConclusion => check::no_conclusion(),
        Fault::NotACandidate(candidate) => check::not_a_candidate(candidate),
        Fault::PlacementUnproved(candidate) => check::placement_unproved(candidate),
        Fault::EliminationUnproved(candidate) => check::elimination_unproved(candidate),
        Fault::NoSolution => check::no_solution(),
        Fault::Uncovered(candidate) => check::uncovered(candidate),
        Fault::MissingCase(candidate) => check::missing_case(candidate),
        Fault::NotUnique => check::not_unique(),
        Fault::EmptyPattern => check::empty_pattern(),
        Fault::NotConfined(cell) => check::not_confined(cell),
        Fault::Unbalanced(house) => check::unbalanced(house),
    }
}
