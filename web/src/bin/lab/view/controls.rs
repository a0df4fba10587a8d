//! The parts that pages are put together from.

use gloo_timers::callback::Timeout;
use pencilmark_web::widgets::{aria, tag};
use pencilmark_words::{Message, lab as words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Reader, board};
use crate::{
    figure::{Figure, Spot},
    state::{Mood, Note},
};

/// Long enough to watch the digits move and to read one sentence.
const STEP_MILLISECONDS: u32 = 2600;

/// One thing to try: a task, a figure, what the page says of it, and controls.
pub(super) struct Bench {
    name: &'static str,
    heading: Message,
    task: Message,
    above: Vec<Html>,
    beside: Vec<Html>,
    below: Vec<Html>,
    on_tap: Callback<Spot>,
}

impl Bench {
    pub(super) fn new(name: &'static str, heading: Message, task: Message) -> Self {
        let (above, beside, below) = Default::default();
        Self { name, heading, task, above, beside, below, on_tap: Callback::noop() }
    }

    pub(super) fn on_tap(self, on_tap: Callback<Spot>) -> Self {
        Self { on_tap, ..self }
    }

    pub(super) fn above(mut self, part: Html) -> Self {
        self.above.push(part);
        self
    }

    /// Controls go before the note, so that they hold still when it changes length.
    pub(super) fn beside(mut self, part: Html) -> Self {
        self.beside.push(part);
        self
    }

    /// Under the note on a wide screen, and under the whole figure on a narrow one.
    pub(super) fn below(mut self, part: Html) -> Self {
        self.below.push(part);
        self
    }

    pub(super) fn show(self, reader: &Reader, figure: Figure, said: Note) -> Html {
        let wide = (figure.layout().width > 5.0).then_some("wide");
        html! {
            <section class="lab-card" data-bench={self.name}>
                {tag("h2", "", reader.say(self.heading))}
                {tag("p", "lab-task", reader.say(self.task))}
                {for self.above}
                <div class={classes!("lab-bench", wide)}>
                    {board::board(reader, &figure, &self.on_tap)}
                    <div class="lab-flow lab-beside">
                        {for self.beside}
                        <div role="status">{note(reader, said)}</div>
                    </div>
                    <div class="lab-flow lab-below">{for self.below}</div>
                </div>
            </section>
        }
    }
}

pub(super) fn note(reader: &Reader, Note { mood, sentences }: Note) -> Html {
    let mood = match mood {
        Mood::Plain => "plain",
        Mood::Good => "good",
        Mood::Bad => "bad",
    };
    let sentences = sentences.into_iter().map(|sentence| paragraph(reader, sentence));
    html! { <div class={classes!("lab-note", mood)}>{for sentences}</div> }
}

pub(super) fn paragraph(reader: &Reader, sentence: Message) -> Html {
    tag("p", "", reader.say(sentence))
}

pub(super) fn bullets(reader: &Reader, items: [Message; 3]) -> Html {
    html! { <ul>{for items.into_iter().map(|item| tag("li", "", reader.say(item)))}</ul> }
}

pub(super) fn formula(text: String) -> Html {
    tag("p", "lab-formula", text)
}

pub(super) fn boxed(class: &'static str, parts: impl IntoIterator<Item = Html>) -> Html {
    // Collected first, so that the markup is compiled once and not for each kind of iterator.
    fn of(class: &'static str, parts: Vec<Html>) -> Html {
        html! { <div {class}>{for parts}</div> }
    }
    of(class, parts.into_iter().collect())
}

/// Some samples or buttons, under a few words.
pub(super) fn shelf(label: String, parts: Vec<Html>) -> Html {
    boxed("lab-shelf", [tag("p", "hint", label), boxed("lab-row", parts)])
}

/// A small figure, with its name under it.
pub(super) fn sample(reader: &Reader, figure: &Figure, name: String) -> Html {
    html! { <span class="lab-sample">{board::still(reader, figure)}{name}</span> }
}

pub(super) struct Action {
    name: &'static str,
    label: Message,
    enabled: bool,
    primary: bool,
}

impl Action {
    pub(super) fn new(name: &'static str, label: Message) -> Self {
        Self { name, label, enabled: true, primary: false }
    }

    pub(super) fn restart() -> Self {
        Self::new("restart", words::start_again())
    }

    pub(super) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(super) fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    /// Never `disabled`, which would drop the keyboard's focus when a press disables the button.
    pub(super) fn button(self, reader: &Reader, onclick: Callback<MouseEvent>) -> Html {
        html! {
            <button
                type="button"
                class={self.primary.then_some("primary")}
                data-action={self.name}
                aria-disabled={(!self.enabled).then_some("true")}
                onclick={self.enabled.then_some(onclick)}
            >
                {reader.say(self.label)}
            </button>
        }
    }
}

/// A button that is on or off.
pub(super) fn toggle(content: impl Into<Html>, on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={aria(on)} {onclick}>{content.into()}</button> }
}

/// The content of a toggle in a numbered list.
pub(super) fn numbered(number: usize, name: String) -> Html {
    html! { <>{tag("small", "", number.to_string())}{name}</> }
}

/// Toggles that belong together.
pub(super) fn group(
    reader: &Reader,
    class: &'static str,
    name: Message,
    toggles: Vec<Html>,
) -> Html {
    html! { <div {class} role="group" aria-label={reader.say(name)}>{for toggles}</div> }
}

/// One of a few named options, by its index.
pub(super) fn switch(
    reader: &Reader,
    name: Message,
    options: Vec<Message>,
    chosen: usize,
    on_choice: Callback<usize>,
) -> Html {
    let option =
        |(at, label)| toggle(reader.say(label), at == chosen, on_choice.reform(move |_| at));
    group(reader, "lab-switch", name, options.into_iter().enumerate().map(option).collect())
}

/// Chooses a number from 0 to `last`.
pub(super) fn slider(label: String, value: usize, last: usize, on_value: Callback<usize>) -> Html {
    let oninput = on_value.reform(move |event: InputEvent| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        last.min(input.value_as_number() as usize)
    });
    html! {
        <label class="lab-slider">
            {tag("span", "hint", label)}
            <input type="range" min="0" max={last.to_string()} value={value.to_string()} {oninput} />
        </label>
    }
}

pub(super) fn stepper(reader: &Reader, step: usize, last: usize, on_step: Callback<usize>) -> Html {
    html! { if last > 0 { <Stepper reader={reader.clone()} {step} {last} {on_step} /> } }
}

#[derive(PartialEq, Properties)]
struct StepperProps {
    reader: Reader,
    step: usize,
    last: usize,
    on_step: Callback<usize>,
}

#[component]
fn Stepper(props: &StepperProps) -> Html {
    let StepperProps { reader, step, last, on_step } = props;
    let (step, last) = (*step, *last);
    // The step that playing has reached. Any other move of the reader's leaves it behind, and so pauses.
    let played = use_state(|| None);
    let playing = *played == Some(step) && step < last;
    let go = {
        let (played, on_step) = (played.clone(), on_step.clone());
        Callback::from(move |(to, play): (usize, bool)| {
            played.set((play && to < last).then_some(to));
            on_step.emit(to);
        })
    };
    use_effect_with((playing, step), {
        let go = go.clone();
        move |_| {
            let timer =
                playing.then(|| Timeout::new(STEP_MILLISECONDS, move || go.emit((step + 1, true))));
            if !playing && played.is_some() {
                played.set(None);
            }
            || drop(timer)
        }
    });
    let button = |action: Action, to, play| action.button(reader, go.reform(move |_| (to, play)));
    let (label, to) =
        if playing { (words::pause(), step) } else { (words::play(), (step + 1) % (last + 1)) };
    boxed(
        "lab-row lab-stepper",
        [
            button(
                Action::new("previous", words::back()).enabled(step > 0),
                step.saturating_sub(1),
                false,
            ),
            button(
                Action::new("next", words::forward()).enabled(step < last).primary(),
                step + 1,
                false,
            ),
            button(Action::new("play", label), to, !playing),
            tag("span", "hint", reader.say(words::step_of(step, last))),
        ],
    )
}
