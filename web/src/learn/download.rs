//! Fetches the course's files.

use std::rc::Rc;

use js_sys::Uint8Array;
use pencilmark_course::files;
use pencilmark_words::{Voice, learn as words};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;
use yew::prelude::*;

use crate::{
    browser,
    widgets::{button, tag},
};

/// Why there is nothing to show yet.
pub(super) enum Missing {
    Waiting,
    Failed { retry: Callback<MouseEvent> },
}

impl Missing {
    pub(super) fn view(self, voice: Voice) -> Html {
        match self {
            Self::Waiting => tag("p", "waiting", voice.plain(&words::waiting())),
            Self::Failed { retry } => html! {
                <p class="trouble" role="alert">
                    {voice.plain(&words::failed())}
                    {button("quiet", "retry", voice.plain(&words::retry()), retry)}
                </p>
            },
        }
    }
}

/// The decoded file at an address.
#[hook]
pub(super) fn use_file<T: DeserializeOwned + 'static>(url: String) -> Result<Rc<T>, Missing> {
    let tries = use_state(|| 0_u32);
    let redraw = use_force_update();
    // Each request fills a slot of its own, so a slow answer cannot replace a newer one.
    let slot = use_memo((url, *tries), |(url, _)| {
        let (url, slot) = (url.clone(), Rc::new(std::cell::OnceCell::new()));
        let filled = slot.clone();
        spawn_local(async move {
            let file = fetch(&url).await.and_then(|bytes| files::decode(&bytes)).map(Rc::new);
            filled.get_or_init(|| file);
            redraw.force_update();
        });
        slot
    });
    let retry = Callback::from(move |_| tries.set(*tries + 1));
    slot.get().ok_or(Missing::Waiting)?.clone().ok_or(Missing::Failed { retry })
}

async fn fetch(url: &str) -> Option<Vec<u8>> {
    let url = browser::released(url).ok()?;
    let response = JsFuture::from(browser::window().fetch_with_str(&url)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
