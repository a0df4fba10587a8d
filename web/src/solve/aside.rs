//! Questions that leave the path for a moment: "Why?" and "Other moves".

use pencilmark_grid::{Candidate, Digit};
use pencilmark_scene::Heading;
use pencilmark_words::solve_page as words;
use yew::prelude::*;

use super::{
    inquiry::{Inquiry, Work},
    session::{Channel, Message},
    view::View,
};
use crate::{
    player::{Player, step_row},
    protocol::Question,
    widgets::button,
};

impl View<'_> {
    /// The candidates of the picked cell, large enough for a finger.
    pub(super) fn picker(&self) -> Option<Html> {
        let cell = self.session.picked?;
        let digits = self.session.board().position.open_candidates().digits_in(cell);
        let choice = |digit: Digit| {
            let ask = self.send(Message::Why(Candidate::new(cell, digit)));
            button("digit-key", "why-candidate", digit.to_string(), ask)
        };
        let prompt = if digits.is_empty() { words::pick_open(cell) } else { words::pick(cell) };
        Some(html! {
            <section class="card picker">
                <p role="status">{self.voice.plain(&prompt)}</p>
                <div class="keys">
                    {for digits.iter().map(choice)}
                    {self.button("quiet", "unpick", words::cancel(), Message::Back)}
                </div>
            </section>
        })
    }

    pub(super) fn aside(&self, aside: &Inquiry, player: &Player<'_>) -> Html {
        let (script, done) = (aside.reel.script(), aside.work == Work::Done);
        let (title, body) = match aside.task.question {
            Question::Why(_, asked) => self.why(aside, asked, player),
            _ if done => (words::move_count(script.steps.len()), self.preview(player)),
            _ => (words::other_moves(), Html::default()),
        };
        html! {
            <>
                <div class="aside" role="status">
                    {self.say("strong", "", title)}
                    {self.button("quiet", "back", words::back(), Message::Back)}
                    {self.work(Channel::Aside)}
                </div>
                {body}
            </>
        }
    }

    /// The list of other moves, each after its difficulty.
    pub(super) fn moves(&self, aside: &Inquiry) -> Option<Html> {
        let Question::OtherMoves(_) = aside.task.question else { return None };
        let previewed = self.session.preview.as_ref().map(|(index, _)| *index);
        let row = |(index, heading): (usize, &Heading)| {
            let tenths = (heading.difficulty * 10.0).round() as usize;
            let difficulty = format!("{}.{}", tenths / 10, tenths % 10);
            let onclick = self.send(Message::Preview(index));
            step_row(difficulty, heading, previewed == Some(index), self.voice, onclick)
        };
        Some(html! {
            <ol class="steps moves" aria-label={self.voice.plain(&words::other_moves())}>
                {for aside.reel.script().steps.iter().enumerate().map(row)}
            </ol>
        })
    }

    fn preview(&self, player: &Player<'_>) -> Html {
        let go_on = || self.button("primary", "go-on", words::go_on(), Message::GoOn);
        match player.reel.card() {
            Some(card) => self.card(player, card, go_on()),
            None if self.session.preview.is_some() => {
                self.notice(words::move_made_title(), words::move_made(), go_on())
            }
            None => Html::default(),
        }
    }

    fn why(
        &self,
        aside: &Inquiry,
        asked: Candidate,
        player: &Player<'_>,
    ) -> (pencilmark_words::Message, Html) {
        let (Candidate { cell, digit }, script) = (asked, aside.reel.script());
        let end = script.position_before(usize::MAX);
        let (title, conclusion) = if !script.complete {
            (words::why_asked(cell, digit), None)
        } else if end.open_candidates().contains(asked) {
            (
                words::why_asked(cell, digit),
                Some((words::unsettled_title(), words::unsettled(cell, digit))),
            )
        } else if end.live().contains(asked) {
            (
                words::why_true(cell, digit),
                Some((words::settled_title(), words::settled_true(cell, digit))),
            )
        } else {
            (
                words::why_false(cell, digit),
                Some((words::settled_title(), words::settled_false(cell, digit))),
            )
        };
        let body = match (aside.reel.card(), conclusion) {
            (Some(card), _) => self.card(player, card, Html::default()),
            (None, Some((title, text))) => self.notice(title, text, Html::default()),
            (None, None) => Html::default(),
        };
        (title, body)
    }
}
