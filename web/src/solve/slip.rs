//! What stands in the place of a step when the puzzle, or the work on it, has a slip.

use pencilmark_grid::{Candidate, Cell, Digit, Position};
use pencilmark_words::{command, solve_page as words};
use yew::prelude::*;

use super::{
    session::{Message, Remedy, Reveal},
    view::View,
};
use crate::{
    line::one_line,
    protocol::{Slip, Status},
    widgets::{aria, holder, with},
};

/// So many crossed-out answers are likelier to be partial notes than slips.
const LIKELY_NOTES: usize = 3;

impl View<'_> {
    pub(super) fn slip(&self, status: Status) -> Html {
        let Some((start, slip)) = self.session.slip() else { return Html::default() };
        if status == Status::Mistake {
            return self.mistakes(start, slip);
        }
        let (title, text) = match status {
            Status::NoSolution => (words::no_solution_title(), words::no_solution_help()),
            _ => (words::multiple_title(), words::multiple_help(slip.undecided.len())),
        };
        let suspect = |&(cell, digit): &(Cell, Option<Digit>)| {
            let label = digit
                .map_or_else(|| words::clear_given(cell), |digit| words::change_given(cell, digit));
            self.button("", "suspect", label, Message::Mend(Remedy::Given(cell, digit)))
        };
        let lead = Some(slip.suspects.len()).filter(|&count| count > 0).map(words::suspects);
        let body = vec![
            self.say("p", "", text),
            self.choices((0..slip.solutions.len()).map(|index| self.solution(index)).collect()),
            lead.map(|lead| self.say("p", "", lead)).unwrap_or_default(),
            self.choices(slip.suspects.iter().map(suspect).collect()),
        ];
        self.notice_of(
            title,
            body,
            vec![self.button("quiet", "mend", words::mend(), Message::StartTyping)],
        )
    }

    fn solution(&self, index: usize) -> Html {
        let shown = self.session.revealed == Some(Reveal::Solution(index));
        let reveal = Message::Reveal((!shown).then_some(Reveal::Solution(index)));
        with(
            self.button("", "solution", words::solution(index + 1), reveal),
            "aria-pressed",
            aria(shown),
        )
    }

    fn mistakes(&self, start: &Position, slip: &Slip) -> Html {
        let missing = (slip.mistakes.cells() & start.open_cells()).len();
        let (title, text) = match missing {
            LIKELY_NOTES.. => (words::notes_title(), words::notes_help()),
            _ => (words::mistake_title(), words::mistake_help()),
        };
        let mut body = vec![self.say("p", "", text)];
        let givens = Message::Paste(one_line(&start.puzzle()));
        let mut actions = vec![self.button("quiet", "from-givens", words::from_givens(), givens)];
        let class = |first| if first { "primary" } else { "quiet" };
        let notes = missing >= LIKELY_NOTES;
        if missing > 0 {
            actions.push(self.button(
                class(notes),
                "fill-in",
                words::fill_in(),
                Message::Mend(Remedy::FillIn),
            ));
        }
        if self.session.revealed.is_some() {
            let mended = self.session.remedied(Remedy::Mistakes).unwrap_or_default();
            body.push(self.choices(
                slip.mistakes.iter().map(|one| self.mistake(start, &mended, one)).collect(),
            ));
            actions.push(self.button(
                class(!notes),
                "mend-mistakes",
                words::mend_mistakes(),
                Message::Mend(Remedy::Mistakes),
            ));
        } else {
            let show = Message::Reveal(Some(Reveal::Mistakes));
            actions.push(self.button(class(!notes), "show-mistakes", words::show_mistakes(), show));
        }
        self.notice_of(title, body, actions)
    }

    /// A digit that repeats a right one needs no proof.
    fn mistake(&self, start: &Position, mended: &Position, mistake: Candidate) -> Html {
        let Candidate { cell, digit } = mistake;
        let (text, why) = if !mended.open_candidates().contains(mistake) {
            (words::repeated_digit(cell, digit), None)
        } else {
            let say = if start.digit(cell).is_some() {
                command::wrong_digit
            } else {
                command::crossed_out
            };
            (
                say(cell, digit),
                Some(self.button("quiet", "prove", words::why(), Message::ProveMistake(mistake))),
            )
        };
        holder("div", "mistake", vec![self.say("span", "", text), why.unwrap_or_default()])
    }

    fn choices(&self, items: Vec<Html>) -> Html {
        holder("div", "choices", items)
    }
}
