//! The layout of the Play page. Its parts are drawn by the other methods of [`View`].

use pencilmark_grid::Digit;
use pencilmark_words::{Message as Words, Voice, play as words};
use yew::prelude::*;

use super::{
    game::Game,
    session::{Message, Session},
    shelf::trouble_message,
};
use crate::{
    address::{Address, Route, SolveQuery},
    player::{BoardView, cell_under},
    solve::one_line,
    storage::Trouble,
    widgets::{self, holder, tag, with},
};

pub(super) struct View<'a> {
    pub(super) session: &'a Session,
    pub(super) voice: Voice,
    pub(super) address: &'a Address,
    pub(super) to_page: &'a Callback<Message>,
}

impl View<'_> {
    pub(super) fn page(&self) -> Html {
        let content = match (&self.session.chooser, &self.session.game) {
            (Some(chooser), _) => self.chooser(chooser),
            (None, Some(game)) => self.table(game),
            (None, None) => Html::default(),
        };
        holder("div", "play", vec![self.say("h1", "unseen", words::heading()), content])
    }

    fn table(&self, game: &Game) -> Html {
        let beside = if game.is_won() { self.review(game) } else { self.pad(game) };
        let timer = if game.timer_shown { game.time() } else { self.voice.plain(&words::timer()) };
        let time = widgets::button("quiet timer", "timer", timer, self.send(Message::ToggleTimer));
        let bar = vec![
            time,
            self.solve_link(one_line(&game.position()), words::open_in_solve()),
            self.button("", "new", words::new_puzzle(), Message::Choose),
            self.session.shelf.trouble.map(|trouble| self.trouble(trouble)).unwrap_or_default(),
        ];
        let cursor = self.cursor(game).map(|cell| self.voice.plain(&cell)).unwrap_or_default();
        let announcer = with(tag("p", "unseen", cursor), "aria-live", "polite");
        holder("div", "table", vec![holder("div", "bar", bar), self.board(), beside, announcer])
    }

    /// A finger's tap arrives as a press of the mouse, and its drag scrolls the page.
    fn board(&self) -> Html {
        let (press, drag) = (self.to_page.clone(), self.to_page.clone());
        let onmousedown = move |event: MouseEvent| {
            let adds = event.shift_key() || event.ctrl_key() || event.meta_key();
            if let Some(cell) = cell_under(&event).filter(|_| event.button() == 0) {
                press.emit(if adds { Message::Extend(cell) } else { Message::Press(cell) });
            }
        };
        let cursor = self.session.cursor;
        let onmousemove = move |event: MouseEvent| {
            let dragging = event.buttons() == 1;
            if let Some(cell) = cell_under(&event).filter(|&cell| dragging && Some(cell) != cursor)
            {
                drag.emit(Message::Extend(cell));
            }
        };
        html! {
            <div class="field" {onmousedown} {onmousemove}>
                <BoardView board={self.session.board()} voice={self.voice} on_pick={Callback::noop()} />
            </div>
        }
    }

    /// The cell under the cursor, for a reader who cannot see it.
    fn cursor(&self, game: &Game) -> Option<Words> {
        let cell = self.session.cursor?;
        let marks = game.sheet.shown(&game.puzzle).digits_in(cell);
        let filled = |digit: Digit| words::cell_filled(cell, digit);
        Some(game.position().digit(cell).map_or_else(|| words::cell_open(cell, marks), filled))
    }

    fn trouble(&self, trouble: Trouble) -> Html {
        let replace = matches!(trouble, Trouble::Refused(_))
            .then(|| self.button("quiet", "overwrite", words::overwrite(), Message::Overwrite));
        self.alert(self.voice.plain(&trouble_message(trouble)), replace.unwrap_or_default())
    }

    pub(super) fn alert(&self, text: String, way_out: Html) -> Html {
        with(holder("p", "trouble", vec![(text + " ").into(), way_out]), "role", "alert")
    }

    /// What to show while a worker has not answered.
    pub(super) fn waiting(&self, text: Words) -> Html {
        if !self.session.failed {
            return self.say("p", "hint", text);
        }
        let retry = self.button("quiet", "retry", words::retry(), Message::Retry);
        self.alert(self.voice.plain(&words::failed()), retry)
    }

    pub(super) fn solve_link(&self, line: String, label: Words) -> Html {
        let query = SolveQuery { puzzle: Some(line), ..SolveQuery::default() };
        self.link("to-solve", Route::Solve(query), self.voice.plain(&label))
    }

    pub(super) fn link(&self, action: &'static str, route: Route, label: String) -> Html {
        let href = self.address.with(route).to_string();
        with(with(tag("a", "", label), "href", &href), "data-action", action)
    }

    pub(super) fn send<Event: 'static>(&self, message: Message) -> Callback<Event> {
        widgets::send(self.to_page, message)
    }

    pub(super) fn button(
        &self,
        class: &'static str,
        action: &'static str,
        label: Words,
        message: Message,
    ) -> Html {
        widgets::button(class, action, self.voice.plain(&label), self.send(message))
    }

    pub(super) fn say(&self, name: &'static str, class: &'static str, words: Words) -> Html {
        tag(name, class, self.voice.plain(&words))
    }
}
