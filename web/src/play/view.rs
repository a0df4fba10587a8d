//! The layout of the Play page. Its parts are drawn by the other methods of [`View`].

use std::ops::Deref;

use pencilmark_scene::Board;
use pencilmark_words::{Message as Words, play as words};
use yew::prelude::*;

use super::{
    game::Game,
    session::{Message, Session},
    shelf::trouble_message,
};
use crate::{
    address::{Address, Route, SolveQuery},
    line::one_line,
    player::{BoardView, cell_under, cursor_announcer},
    storage::Trouble,
    widgets::{self, Ui, holder, tag, with},
};

pub(super) struct View<'a> {
    pub(super) session: &'a Session,
    pub(super) ui: Ui<Message>,
    pub(super) address: &'a Address,
}

impl Deref for View<'_> {
    type Target = Ui<Message>;

    fn deref(&self) -> &Ui<Message> {
        &self.ui
    }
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
        let board = self.session.board();
        let announcer = cursor_announcer(&board, self.session.cursor, self.voice);
        holder(
            "div",
            "table",
            vec![holder("div", "bar", bar), self.field(board), beside, announcer],
        )
    }

    /// A finger's tap arrives as a press of the mouse, and its drag scrolls the page.
    fn field(&self, board: Board) -> Html {
        let [press, drag, walk] = [(); 3].map(|()| self.to_page.clone());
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
        let on_walk = Callback::from(move |cell| {
            if Some(cell) != cursor {
                walk.emit(Message::MoveTo(cell));
            }
        });
        html! {
            <div class="field" {onmousedown} {onmousemove}>
                <BoardView {board} voice={self.voice} on_pick={Callback::noop()} {on_walk} />
            </div>
        }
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
}
