//! Where the puzzle came from: its file, its format, its place in a list, or its picture.

use pencilmark_words::{solve_page as words, unreadable};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    files::{self, BadFile},
    long_list::LongList,
    session::Message,
    view::View,
};
use crate::widgets::{holder, icon, with};

const FOLDER: &str = "M3 6h6l2 2h10v11H3z";

impl View<'_> {
    pub(super) fn file_button(&self) -> Html {
        let to_page = self.to_page.clone();
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.get(0)) {
                files::open(file, to_page.clone());
            }
            // Choosing the same file again must count as a change.
            input.set_value("");
        };
        let label = self.voice.plain(&words::open_file());
        html! {
            <label class="file" title={label.clone()}>
                {icon(FOLDER)}<input type="file" class="unseen" aria-label={label} {onchange} />
            </label>
        }
    }

    pub(super) fn source(&self) -> Html {
        let session = self.session;
        let bad_file = session.bad_file.map(|fault| match fault {
            BadFile::TooLarge => self.say("p", "trouble", unreadable::file_too_large()),
            BadFile::TooLong => self.say("p", "trouble", unreadable::too_large()),
            BadFile::NotText => self.say("p", "trouble", unreadable::not_text()),
        });
        let format = session.contents.as_ref().and_then(|contents| contents.format.as_deref());
        let count = session.long_list.as_ref().map(LongList::len);
        let count = count.or(session.contents.as_ref().map(|contents| contents.count));
        let mut origin = match (&session.draft, &session.picture, count) {
            (Some(_), Some(picture), _) => {
                let image = with(holder("img", "", Vec::new()), "src", &picture.0);
                vec![
                    self.say("p", "", unreadable::picture()),
                    with(image, "alt", &self.voice.plain(&words::your_picture())),
                ]
            }
            (None, _, Some(count)) => self.contents(format, count),
            _ => Vec::new(),
        };
        origin.extend(bad_file);
        with(holder("div", "source", origin), "aria-live", "polite")
    }

    fn contents(&self, format: Option<&str>, count: usize) -> Vec<Html> {
        let chosen = self.session.chosen;
        let to_page = self.to_page.clone();
        let oninput = move |event: InputEvent| {
            let number = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            // An emptied field is on its way to another number.
            if number >= 1.0 {
                to_page.emit(Message::Choose((number as usize).min(count) - 1));
            }
        };
        let choice = (count > 1).then(|| {
            html! {
                <label>
                    {self.voice.plain(&words::which_of(count))}
                    <input
                        type="number"
                        min="1"
                        max={count.to_string()}
                        value={(chosen + 1).to_string()}
                        {oninput}
                    />
                </label>
            }
        });
        let next = Message::Choose((chosen + 1) % count.max(1));
        let format = format.map(|name| self.say("p", "format", words::read_as(name)));
        let next =
            (count > 1).then(|| self.button("quiet", "next-puzzle", words::next_puzzle(), next));
        [format, choice, next].map(Option::unwrap_or_default).into()
    }
}
