//! A question that marks its own answer.

use pencilmark_web::widgets::tag;
use pencilmark_words::lab as words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Reader, controls::note};
use crate::quiz::Question;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) reader: Reader,
    pub(super) question: Question,
}

#[component]
pub(super) fn Quiz(Props { reader, question }: &Props) -> Html {
    let (input, reply) = (use_node_ref(), use_state(|| None::<String>));
    let onsubmit = {
        let (input, reply) = (input.clone(), reply.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            reply.set(input.cast::<HtmlInputElement>().map(|input| input.value()));
        }
    };
    let mark = reply.as_ref().map(|reply| note(reader, question.mark(reply)));
    html! {
        <form class="lab-quiz" {onsubmit}>
            <label>
                {tag("span", "", reader.say(question.ask.clone()))}
                <input ref={input} inputmode="numeric" autocomplete="off" />
            </label>
            <button>{reader.say(words::check())}</button>
            <div aria-live="polite">{mark}</div>
        </form>
    }
}
