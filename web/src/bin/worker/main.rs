//! The worker: the only part of the site that holds the solver.

mod answer;
mod deal;
mod prepare;
mod slip;

use gloo_events::EventListener;
use pencilmark_web::protocol::{self, Reply, Request};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::{
    answer::Answer,
    prepare::{Order, prepare},
};

/// Whatever goes wrong here is thrown, and the page hears of it as the worker's error.
fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    scope.post_message(&protocol::encode(&Reply::Ready)).unwrap_throw();
    let mut kept = None;
    let on_request = move |event: &web_sys::Event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        if let Some(order) = Order::decode(&data) {
            return page.post_message(&prepare(&order).into()).unwrap_throw();
        }
        let mut send = |reply: Reply| page.post_message(&protocol::encode(&reply)).unwrap_throw();
        match protocol::decode(&data).unwrap_throw() {
            Request::Start(task, voice) => {
                let answer = kept.insert(Answer::find(*task, voice, &mut send));
                answer.withheld().for_each(|report| web_sys::console::error_1(&report.into()));
                answer.tell(voice, 0, &mut send);
            }
            Request::Retell(voice, first) => {
                kept.as_ref().unwrap_throw().tell(voice, first, &mut send);
            }
        }
    };
    EventListener::new(&scope, "message", on_request).forget();
}
