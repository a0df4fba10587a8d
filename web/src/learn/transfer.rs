//! Progress as a file, to keep or to take to another browser.

use pencilmark_course::{Progress, Refusal};
use pencilmark_words::{Message, learn as words};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::{course::Props, journal::Change};

/// More than local storage holds, so a larger file is not one of ours.
const LARGEST_FILE: f64 = 20e6;

#[component]
pub(super) fn Transfer(Props { school }: &Props) -> Html {
    let outcome = use_state(|| None::<Message>);
    let onchange = {
        let (outcome, journal) = (outcome.clone(), school.journal.dispatcher());
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            let (outcome, journal) = (outcome.clone(), journal.clone());
            spawn_local(async move {
                let imported =
                    read(&file).await.map(|progress| journal.dispatch(Change::Imported(progress)));
                // Choosing the same file again must count as a change.
                input.set_value("");
                outcome.set(Some(match imported {
                    Ok(()) => words::imported(),
                    Err(Refusal::Damaged) => words::import_damaged(),
                    Err(Refusal::Newer) => words::import_newer(),
                }));
            });
        }
    };
    let text = school.journal.progress.to_string();
    let href = format!("data:text/plain,{}", utf8_percent_encode(&text, NON_ALPHANUMERIC));
    let say = |message| school.voice.plain(&message);
    html! {
        <section class="transfer">
            {school.say("h2", "", words::your_progress())}
            {school.say("p", "hint", words::where_it_lives())}
            <div class="ways-on">
                <a class="button" data-action="export" download="pencilmark-progress.txt" {href}>{say(words::export())}</a>
                <label class="button">{say(words::import())}<input type="file" class="unseen" {onchange} /></label>
            </div>
            <p role="status">{(*outcome).clone().map(say)}</p>
        </section>
    }
}

async fn read(file: &File) -> Result<Progress, Refusal> {
    if file.size() > LARGEST_FILE {
        return Err(Refusal::Damaged);
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or(Refusal::Damaged)?.parse()
}
