//! Forcing chains: an outline with a heading for each supposition, and a beat for each inference.

mod sentence;
mod thread;

use pencilmark_grid::{Candidate, CandidateSet, Conclusions, Constraint};
use pencilmark_scene::{Mark, Marks, Role};
use pencilmark_words::forcing;
use solver_core::{
    Technique,
    families::forcing::{Case, Inference, Net},
};

use self::thread::{Thread, spotlight};
use crate::script::Script;

pub(super) fn explain(script: &mut Script<'_>, net: &Net) {
    match net {
        Net::Refutation(case) => refutation(script, case),
        Net::Agreement { truth, cases } => agreement(script, *truth, cases),
    }
}

fn refutation(script: &mut Script<'_>, case: &Case) {
    let Candidate { cell, digit } = case.assumed;
    let mut thread = Thread::new(script, Marks::new()).supposing(case.assumed);
    let is_nested = case.inferences.iter().any(|step| matches!(step, Inference::Refuted(_)));
    let opening = match script.step.technique() {
        Technique::Nishio => forcing::suppose_one_digit,
        _ if is_nested => forcing::suppose_nested,
        _ => forcing::suppose,
    };
    script.say(opening(cell, digit), &thread.picture().cells(cell, Role::Focus));
    follow(script, &mut thread, case);
    script.conclude(forcing::refuted(cell, digit), &conflict(case));
}

fn agreement(script: &mut Script<'_>, truth: Constraint, cases: &[Case]) {
    let Conclusions { placements, eliminations } = *script.step.conclusions();
    let options = script.open(truth.candidates());
    let (opening, frame) = match truth {
        Constraint::Cell(cell) => {
            (forcing::cell_cases(cell, options.digits()), spotlight(truth, Role::Pivot))
        }
        Constraint::House(house, digit) => {
            (forcing::house_cases(house, digit, options.cells()), spotlight(truth, Role::Base))
        }
    };
    script.say(opening, &frame.candidates(options, Role::Pattern));

    let mut summary = frame.clone();
    // A lone case is its own conclusion.
    for case in cases.iter().filter(|_| cases.len() > 1) {
        let Candidate { cell, digit } = case.assumed;
        let mut thread = Thread::new(script, frame.clone()).supposing(case.assumed);
        if case.inferences.is_empty() {
            script.say(
                forcing::direct_case(cell, digit, eliminations),
                &thread.denying(eliminations),
            );
        } else {
            let heading = match placements.iter().next() {
                Some(placed) => forcing::case_places(cell, digit, placed.cell, placed.digit),
                None => forcing::case_denies(cell, digit, eliminations),
            };
            script.say(
                heading,
                &thread.picture().cells((placements | eliminations).cells(), Role::Focus),
            );
            follow(script, &mut thread, case);
            if !eliminations.is_empty() {
                let arrival = sentence::arrival(&thread, eliminations);
                script.nest(|script| script.say(arrival, &thread.denying(eliminations)));
            }
        }
        summary = summary.and(&thread.denying(eliminations));
    }
    let conclusion = match placements.iter().next() {
        Some(placed) => forcing::all_place(cases.len(), placed.cell, placed.digit),
        None => forcing::all_deny(cases.len(), eliminations),
    };
    // The cases exclude each other, so no candidate is shown as true or false in all of them.
    let mentioned: CandidateSet = summary.iter().filter_map(candidates_of).collect();
    script.conclude(conclusion, &summary.candidates(mentioned | options, Role::Pattern));
}

/// Tells a case's inferences as the sub-argument of the last beat.
fn follow(script: &mut Script<'_>, thread: &mut Thread, case: &Case) {
    script.nest(|script| {
        for (index, inference) in case.inferences.iter().enumerate() {
            let used = thread.uses(inference, &case.inferences[index + 1..], script.victims);
            let (message, picture) =
                (sentence::of(thread, inference, used), thread.showing(inference, used));
            script.say(message, &picture);
            if let Inference::Refuted(inner) = inference {
                follow(script, &mut thread.supposing(inner.assumed), inner);
                let Candidate { cell, digit } = inner.assumed;
                let picture = thread.picture().cells(cell, Role::Focus);
                script.say(
                    forcing::inner_refuted(cell, digit, thread.assumed()),
                    &picture.candidates(inner.assumed, Role::Denied),
                );
            }
            thread.draw(inference, used);
        }
    });
}

/// Where a refuted case breaks the rules.
fn conflict(case: &Case) -> Marks {
    match case.inferences.last() {
        Some(&Inference::Exhausted(truth)) => spotlight(truth, Role::Conflict),
        _ => Marks::new(),
    }
}

fn candidates_of(mark: &Mark) -> Option<CandidateSet> {
    match mark {
        Mark::Candidates { candidates, .. } => Some(*candidates),
        _ => None,
    }
}
