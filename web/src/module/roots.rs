//! Keeps the events of one binary from reaching the listeners of another.
//!
//! Yew tells whose event is whose by the number of its root, and each binary counts its roots from
//! one. If a root lay inside another of the same number, a tap would fire a listener in both.

use std::cell::Cell;

use js_sys::Reflect;
use wasm_bindgen::UnwrapThrowExt;
use yew::{Html, Renderer, component};

use crate::browser;

/// The numbers left to binaries that claim none: the app, or a stranger's round the player.
const UNCLAIMED: u32 = 32;
/// The property of the window that holds the last number claimed on the page.
const LAST_CLAIMED: &str = "__pencilmark_root";

thread_local! {
    static USED_HERE: Cell<u32> = const { Cell::new(0) };
}

#[component]
fn Nothing() -> Html {
    Html::default()
}

/// Gives this binary's next root a number that no other has. Call it just before each rendering.
pub fn claim_root() {
    let (window, key) = (browser::window(), LAST_CLAIMED.into());
    let last = Reflect::get(&window, &key).ok().and_then(|last| last.as_f64());
    let claimed = last.map_or(UNCLAIMED, |last| last as u32) + 1;
    Reflect::set(&window, &key, &claimed.into()).ok();
    // Yew's counter can only be moved by using its numbers up.
    for _ in USED_HERE.replace(claimed) + 1..claimed {
        let detached = browser::document().create_element("div").unwrap_throw();
        Renderer::<Nothing>::with_root(detached).render().destroy();
    }
}
