//! The controls beside the board.

use pencilmark_grid::{Digit, DigitSet};
use pencilmark_words::{Message as Words, play as words};
use yew::prelude::*;

use super::{
    game::Game,
    session::{Message, PALETTE, Tool},
    sheet::Marking,
    view::View,
};
use crate::{
    shortcuts,
    widgets::{aria, holder, icon, tag, with},
};

const UNDO: &str = "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3";
const REDO: &str = "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3";
const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";

impl View<'_> {
    pub(super) fn pad(&self, game: &Game) -> Html {
        let session = self.session;
        let tool = |action, label, tool| {
            self.toggle("", action, label, session.tool == tool, Message::Use(tool))
        };
        let automatic = game.sheet.marking == Marking::Automatic;
        let buttons = vec![
            self.pictured("undo", UNDO, words::undo(), Message::Undo),
            self.pictured("redo", REDO, words::redo(), Message::Redo),
            self.pictured("erase", ERASE, words::erase(), Message::Erase),
            self.button("", "check", words::check(), Message::Check),
            self.button("primary", "hint", self.hint_label(), Message::Hint),
        ];
        let tools = vec![
            tool("tool-digit", words::tool_digit(), Tool::Digit),
            tool("tool-mark", words::tool_mark(), Tool::Mark),
            tool("tool-colour", words::tool_colour(), Tool::Colour),
        ];
        let options = vec![
            self.toggle("switch", "many", words::many(), session.many, Message::ToggleMany),
            self.toggle(
                "switch",
                "automatic",
                words::automatic(),
                automatic,
                Message::ToggleAutomatic,
            ),
            self.button("quiet", "restart", words::restart(), Message::Restart),
        ];
        let digits = if session.tool == Tool::Mark { "numbers small" } else { "numbers" };
        let keys = DigitSet::ALL.iter().filter_map(|digit| self.key(game, digit));
        holder(
            "div",
            "beside",
            vec![
                holder("div", "actions", buttons),
                with(holder("div", "panel", self.panel(game)), "aria-live", "polite"),
                holder("div", digits, keys.collect()),
                holder("div", "modes", tools),
                holder("div", "options", options),
                self.announcer(),
                holder(
                    "div",
                    "hint key-help",
                    vec![self.say("p", "", words::keys_help()), shortcuts::switch(self.voice)],
                ),
            ],
        )
    }

    /// A digit, over how many of it are still to be placed; or a colour.
    fn key(&self, game: &Game, digit: Digit) -> Option<Html> {
        let tool = self.session.tool;
        let left = 9_usize.saturating_sub(game.sheet.filled(&game.puzzle).filled_with(digit).len());
        let (class, label, count) = match tool {
            Tool::Colour => {
                (PALETTE.get(digit.index())?.class("swatch"), words::colour(digit), None)
            }
            _ => {
                let class = if left == 0 { "spent" } else { "" };
                (
                    class.into(),
                    words::digit_left(digit, left),
                    Some(tag("small", "", left.to_string())),
                )
            }
        };
        Some(html! {
            <button
                type="button"
                {class}
                data-action="digit"
                aria-label={self.voice.plain(&label)}
                onclick={self.send(Message::Write(tool, digit))}
            >
                {digit.to_string()}{count}
            </button>
        })
    }

    fn pictured(
        &self,
        action: &'static str,
        picture: &'static str,
        label: Words,
        message: Message,
    ) -> Html {
        let label = self.voice.plain(&label);
        html! {
            <button type="button" class="pictured" data-action={action} title={label.clone()} aria-label={label} onclick={self.send(message)}>
                {icon(picture)}
            </button>
        }
    }

    fn toggle(
        &self,
        class: &'static str,
        action: &'static str,
        label: Words,
        on: bool,
        message: Message,
    ) -> Html {
        with(self.button(class, action, label, message), "aria-pressed", aria(on))
    }
}
