//! The ways to take the position on the board somewhere else.

use pencilmark_formats::write;
use pencilmark_grid::Position;
use pencilmark_words::{Message as Words, formats, solve_page as words};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{
    session::{Channel, Message},
    view::View,
};
use crate::{
    browser,
    line::one_line,
    share::{ShareDialog, share_button},
    widgets::{button, send},
};

/// A way to write a position out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Line,
    Marks,
    Library,
    SudokuWiki,
}

impl Form {
    const ALL: [Self; 4] = [Self::Line, Self::Marks, Self::Library, Self::SudokuWiki];

    fn name(self) -> Words {
        [formats::line, formats::marks, formats::library, formats::sudokuwiki][self as usize]()
    }

    fn write(self, position: &Position) -> Result<String, Words> {
        match self {
            Self::Line => Ok(write::line(position)),
            Self::Marks => Ok(write::marks(position)),
            Self::Library => Ok(write::library(position)),
            Self::SudokuWiki => write::sudokuwiki(position).map_err(write::EmptyCell::message),
        }
    }
}

impl View<'_> {
    pub(super) fn handover(&self) -> Html {
        let position = self.session.board().position;
        let play = send(self.on_play, one_line(&position));
        let choose = |event: Event| {
            let menu: HtmlSelectElement = event.target_unchecked_into();
            Message::WriteAs(
                menu.value().parse().ok().and_then(|index: usize| Form::ALL.get(index).copied()),
            )
        };
        let option = |form: Form| {
            html! { <option value={(form as usize).to_string()} selected=false>{self.voice.plain(&form.name())}</option> }
        };
        let name = self.voice.plain(&words::write_as());
        // A step's card has a button of its own.
        let has_card = self.session.reel().is_some_and(|reel| reel.card().is_some());
        let is_bare = !has_card
            && self.session.draft.is_none()
            && self.session.inquiry(Channel::Path).is_some();
        html! {
            <div class="handover">
                <select data-write="" aria-label={name.clone()} onchange={self.to_page.reform(choose)}>
                    <option value="" selected=true>{name}</option>
                    {for Form::ALL.map(option)}
                </select>
                {is_bare.then(|| self.share_button())}
                {button("quiet", "to-play", self.voice.plain(&words::play_from_here()), play)}
                {self.session.form.map(|form| self.written(form, &position))}
            </div>
        }
    }

    pub(super) fn share_button(&self) -> Html {
        share_button(self.voice, self.send(Message::Share(true)))
    }

    pub(super) fn share_dialog(&self) -> Option<Html> {
        let (subject, on_close) = (self.session.sharing.clone()?, self.send(Message::Share(false)));
        Some(html! { <ShareDialog {subject} voice={self.voice} {on_close} /> })
    }

    /// The text stays in view, since a page may be denied the clipboard.
    fn written(&self, form: Form, position: &Position) -> Html {
        let text = match form.write(position) {
            Ok(text) => text,
            Err(reason) => return self.say("p", "trouble", reason),
        };
        let copied = self.session.copied.as_ref() == Some(&text);
        let copy = {
            let (text, to_page) = (text.clone(), self.to_page.clone());
            move |_| {
                let (text, to_page) = (text.clone(), to_page.clone());
                wasm_bindgen_futures::spawn_local(async move {
                    if let Some(field) = browser::find(".written [data-output]")
                        && browser::copy_field(&field).await
                    {
                        to_page.emit(Message::Copied(text));
                    }
                });
            }
        };
        let label = if copied { words::copied() } else { words::copy() };
        html! {
            <div class="written">
                <textarea data-output="" readonly=true rows="3" aria-label={self.voice.plain(&form.name())} value={text} />
                {button("", "copy-position", self.voice.plain(&label), copy.into())}
            </div>
        }
    }
}
