//! The choice of a puzzle: by level, by technique, pasted, or left unfinished.

use pencilmark_words::{play as words, rating};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    session::{Chooser, Message, Refused, Saved},
    view::View,
};
use crate::{
    browser,
    line::one_line,
    menu::menu,
    protocol::{Family, Question, Wish},
    widgets::{button, holder, tag, with},
};

const LEVELS: [&str; 6] = ["easy", "medium", "hard", "expert", "master", "extreme"];

impl View<'_> {
    pub(super) fn chooser(&self, chooser: &Chooser) -> Html {
        let level = |id: &str| {
            let deal = Message::Deal(Wish::Level(id.into()));
            Some(self.button("", "level", rating::by_id(id)?, deal))
        };
        let open = |_| {
            let text = browser::find("[data-input]")
                .map(|text| text.unchecked_into::<HtmlTextAreaElement>().value());
            Message::Open(text.unwrap_or_default())
        };
        let back = self
            .session
            .game
            .is_some()
            .then(|| self.button("quiet", "back", words::back(), Message::Back));
        let unfinished =
            (!chooser.unfinished.is_empty()).then(|| self.say("h3", "", words::unfinished()));
        let own = self.voice.plain(&words::your_own());
        let mut parts = vec![
            holder(
                "header",
                "",
                vec![self.say("h2", "", words::new_puzzle()), back.unwrap_or_default()],
            ),
            with(holder("div", "", vec![self.progress(chooser)]), "aria-live", "polite"),
            holder("div", "levels", LEVELS.into_iter().filter_map(level).collect()),
            self.techniques(&self.session.catalogue),
            self.say("h3", "", words::your_own()),
            html! { <textarea data-input="" rows="2" spellcheck="false" aria-label={own} /> },
            button("", "open", self.voice.plain(&words::play_it()), self.to_page.reform(open)),
            unfinished.unwrap_or_default(),
        ];
        parts.extend(chooser.unfinished.iter().enumerate().map(|(at, game)| self.saved(at, game)));
        holder("section", "card chooser", parts)
    }

    fn progress(&self, chooser: &Chooser) -> Html {
        let question = self.session.task.as_ref().map(|task| &task.question);
        if self.session.failed || question != Some(&Question::Catalogue) {
            return self.waiting(words::dealing());
        }
        match &chooser.refused {
            None => Html::default(),
            Some(Refused::Unreadable(error)) => self.alert(error.clone(), Html::default()),
            Some(Refused::Faulty(line)) => {
                let find = self.solve_link(line.clone(), words::find_the_slip());
                self.alert(self.voice.plain(&words::faulty()), find)
            }
        }
    }

    fn techniques(&self, catalogue: &[Family]) -> Html {
        let name = self.voice.plain(&words::by_technique());
        let deal = self.to_page.reform(|id| Message::Deal(Wish::Technique(id)));
        let group = |Family { family, techniques }: &Family| {
            let options = techniques.iter().map(|technique| {
                with(tag("option", "", technique.name.clone()), "value", &technique.id)
            });
            with(holder("optgroup", "", options.collect()), "label", &family.name)
        };
        menu("data-techniques", name, catalogue.iter().map(group).collect(), deal)
    }

    fn saved(&self, index: usize, Saved { game, kept }: &Saved) -> Html {
        let label = words::saved_game(game.position().open_cells().len(), game.time());
        let name = self.voice.plain(&label);
        let resume = || self.button("", "resume", label, Message::Open(one_line(&game.puzzle)));
        let (state, action, toggle) = match kept {
            true => (resume(), "discard", words::discard()),
            false => (self.say("p", "hint", words::discarded()), "restore", words::undo()),
        };
        let toggle = self.button("quiet", action, toggle, Message::ToggleKept(index));
        with(
            with(holder("div", "saved", vec![state, toggle]), "role", "group"),
            "aria-label",
            &name,
        )
    }
}
