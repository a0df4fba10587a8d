//! Small parts that every page uses.

use pencilmark_words::{Message as Words, Voice};
use yew::prelude::*;

/// What a view needs to speak to the reader, and to send their actions to its page.
pub(crate) struct Ui<Message> {
    pub(crate) voice: Voice,
    pub(crate) to_page: Callback<Message>,
}

impl<Message: Clone + 'static> Ui<Message> {
    pub(crate) fn send<Event: 'static>(&self, message: Message) -> Callback<Event> {
        send(&self.to_page, message)
    }

    pub(crate) fn button(
        &self,
        class: &'static str,
        action: &'static str,
        label: Words,
        message: Message,
    ) -> Html {
        button(class, action, self.voice.plain(&label), self.send(message))
    }

    pub(crate) fn say(&self, name: &'static str, class: &'static str, words: Words) -> Html {
        tag(name, class, self.voice.plain(&words))
    }
}

/// A listener that sends the same message whatever the event.
pub(crate) fn send<Event: 'static, Message: Clone + 'static>(
    to: &Callback<Message>,
    message: Message,
) -> Callback<Event> {
    to.reform(move |_| message.clone())
}

/// A button with a `data-action`.
pub fn button(
    class: &'static str,
    action: &'static str,
    label: String,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {class} data-action={action} {onclick}>{label}</button> }
}

/// Words in an element of their own.
pub fn tag(name: &'static str, class: &'static str, words: String) -> Html {
    let mut element = yew::virtual_dom::VTag::new(name);
    element.add_attribute("class", class);
    element.add_child(words.into());
    element.into()
}

/// An element round others. It weighs less in the download than markup that says the same.
pub(crate) fn holder(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = yew::virtual_dom::VTag::new(name);
    element.add_attribute("class", class);
    element.add_children(children);
    element.into()
}

/// Adds an attribute to an element.
pub(crate) fn with(mut element: Html, name: &'static str, value: &str) -> Html {
    if let Html::VTag(tag) = &mut element {
        std::rc::Rc::make_mut(tag).add_attribute(name, value.to_owned());
    }
    element
}

/// Path data on a square of 24.
pub(crate) fn icon(d: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg> }
}

pub(crate) const CHEVRON: &str = "M9 6l6 6-6 6";

/// The value of an ARIA attribute that is true or false.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
