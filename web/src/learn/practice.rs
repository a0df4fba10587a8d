//! A run of drills: on one lesson, on those due for review, or on a mix.

use std::rc::Rc;

use pencilmark_course::{Bank, Drill, Entry, files};
use pencilmark_words::learn as words;
use yew::prelude::*;

use super::{
    download::use_file,
    drill::DrillView,
    journal::{self, now},
    page::School,
};
use crate::address::LearnQuery;

/// These stand in the address where a lesson's id would.
pub(super) const MIXED: &str = "mixed";
pub(super) const REVIEW: &str = "review";

/// A mix needs some variety, so the first techniques of the course make up for any not yet read.
const FEWEST_IN_A_MIX: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) school: School,
    pub(super) id: String,
}

#[component]
pub(super) fn PracticePage(Props { school, id }: &Props) -> Html {
    // Fixed on arrival, so that a right answer does not take its own drill away.
    let lessons = use_memo((), |()| school.lessons_for(id));
    let (title, back) = match (id.as_str(), school.index.entry(id)) {
        (MIXED, _) => (words::mixed(), school.back_to_course()),
        (REVIEW, _) => (words::review(), school.back_to_course()),
        (_, None) => (words::no_such_lesson(), school.back_to_course()),
        (_, Some(entry)) => {
            let label = school.voice.plain(&words::back_to_lesson());
            (
                words::practice_of(school.title(entry)),
                school.link("back", LearnQuery::Lesson(id.clone()), label),
            )
        }
    };
    let rounds = match lessons.is_empty() {
        true => school.say("p", "lead", words::nothing_to_practise()),
        false => html! { <Rounds school={school.clone()} {lessons} mixed={id == MIXED} /> },
    };
    html! { <><header class="practice-head">{school.say("h1", "", title)}{back}</header>{rounds}</> }
}

impl School {
    fn lessons_for(&self, id: &str) -> Vec<Entry> {
        let progress = &self.journal.progress;
        let due = progress.due(now());
        let drilled = self.index.entries().filter(|entry| entry.practice.is_some());
        let of_techniques =
            drilled.filter(|entry| id != MIXED || entry.practice.as_ref() == Some(&entry.id));
        let wanted = |(place, entry): &(usize, &Entry)| match id {
            MIXED => *place < FEWEST_IN_A_MIX || progress.standing(&entry.id).read,
            REVIEW => due.contains(&entry.id.as_str()),
            _ => entry.id == id,
        };
        of_techniques.enumerate().filter(wanted).map(|(_, entry)| entry.clone()).collect()
    }
}

#[derive(PartialEq, Properties)]
struct RoundsProps {
    school: School,
    /// Never empty, and each has a technique to practise.
    lessons: Rc<Vec<Entry>>,
    mixed: bool,
}

#[component]
fn Rounds(RoundsProps { school, lessons, mixed }: &RoundsProps) -> Html {
    let round = use_state(now);
    // Taking turns would give a mixed drill's technique away.
    let turn = if *mixed { round.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32 } else { *round };
    let lesson = &lessons[(turn % lessons.len() as u64) as usize];
    let bank = use_file::<Bank>(files::bank(lesson.practice.as_deref().unwrap_or_default()));
    let number = if *mixed { *round } else { *round / lessons.len() as u64 };
    let drill = match bank.map(|bank| bank.drill(number)) {
        Ok(Some(drill)) => Drill { mixed: *mixed, ..drill },
        Ok(None) => return school.say("p", "lead", words::nothing_to_practise()),
        Err(missing) => return missing.view(school.voice),
    };
    let (journal, id, key) = (school.journal.dispatcher(), lesson.id.clone(), *round);
    let on_deed =
        Callback::from(move |deed| journal.dispatch(journal::Change::Did(id.clone(), deed)));
    let on_next = Callback::from(move |_| round.set(*round + 1));
    html! { <>{for [html! { <DrillView {key} {drill} voice={school.voice} {on_deed} {on_next} /> }]}</> }
}
