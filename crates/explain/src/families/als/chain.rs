//! Linked sets: the first holds its link digit or it does not.

use pencilmark_grid::{CandidateSet, Digit, HouseSet};
use pencilmark_scene::{Link, Marks, Role};
use pencilmark_words::almost_locked as words;
use solver_core::families::als::{AlsChain, DoubleLink};

use super::{Named, conclude_from, introduce};
use crate::{eureka, families::shared_house, script::Script};

pub(crate) fn explain(script: &mut Script<'_>, chain: &AlsChain) {
    let (sets, marks) = introduce(script, &chain.sets, Marks::new());
    let (first, last) = (sets[0], sets[sets.len() - 1]);
    let (shared, start) = (script.victims.digits(), chain.links[0]);
    script.say(
        words::without(first.letter(), start, shared),
        &marks.and(&first.losing(script, start, shared)),
    );

    let mut picture = marks.node(first.node(script, start), Role::Assumed);
    script.say(words::with(first.letter(), start), &picture);
    let mut notation = eureka::set(shared, start.into(), first.set.cells);
    for (index, &link) in chain.links.iter().enumerate() {
        let (from, to) = (sets[index], sets[index + 1]);
        let held = chain.links.get(index + 1).map_or(shared, |&next| next.into());
        let house = link_house(script, [from, to], link);
        picture = picture
            .arrow(from.node(script, link), to.node(script, link), Link::Weak)
            .and(&to.losing(script, link, held));
        let message = words::pass(from.letter(), to.letter(), link, house, held);
        script.nest(|script| script.say(message, &picture.houses(house, Role::Sight)));
        notation += &format!("-{}", eureka::set(link.into(), held, to.set.cells));
    }

    let holders = first.candidates(script, shared) | last.candidates(script, shared);
    script.say(
        words::either_end(shared, first.letter(), last.letter()),
        &marks.candidates(holders, Role::Pattern),
    );
    conclude_from(script, &[first, last], &marks);
    script.eureka = Some(notation + &eureka::conclusions(script.step.conclusions()));
}

pub(crate) fn explain_double(script: &mut Script<'_>, double: &DoubleLink) {
    let (sets, mut marks) = introduce(script, &double.sets, Marks::new());
    let (one, other) = (sets[0], sets[1]);
    for link in double.links {
        let house = link_house(script, [one, other], link);
        let (from, to) = (one.node(script, link), other.node(script, link));
        marks = marks.node(from, Role::Pattern).node(to, Role::Pattern).arrow(from, to, Link::Weak);
        script.say(words::link(link, house), &marks.houses(house, Role::Sight));
    }
    script.say(words::one_each(double.links), &marks);

    let mut explained = CandidateSet::EMPTY;
    for named in [one, other] {
        let victims = (double.locked_out(&named.set, script.position) & script.victims) - explained;
        if !victims.is_empty() {
            let picture = marks
                .candidates(named.candidates(script, victims.digits()), Role::Implied)
                .candidates(victims, Role::Denied);
            script.say(words::locked(named.letter(), victims.digits(), victims), &picture);
        }
        explained |= victims;
    }
    let victims = script.victims - explained;
    if !victims.is_empty() {
        let picture = marks.candidates(victims, Role::Denied);
        script.say(words::link_taken(victims.digits(), victims), &picture);
    }
    script.conclude(words::remove(script.victims), &marks);

    if let Some([x, y]) = double.links.pair() {
        let there = eureka::set(x.into(), y.into(), one.set.cells);
        let back = eureka::set(y.into(), x.into(), other.set.cells);
        let conclusions = eureka::conclusions(script.step.conclusions());
        script.eureka = Some(format!("{there}-{back}-loop{conclusions}"));
    }
}

/// The house in which both sets have all their places for a link digit.
fn link_house(script: &Script<'_>, [one, other]: [Named; 2], link: Digit) -> HouseSet {
    shared_house(one.node(script, link).cells | other.node(script, link).cells)
}
