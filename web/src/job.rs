//! A worker with one task. Dropping the job ends a busy worker, and keeps an idle one as a spare.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_events::EventListener;
use js_sys::Array;
use pencilmark_words::Voice;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, MessageEvent, Url, Worker};
use yew::Callback;

use crate::{
    browser,
    letter::{Letter, Sender},
    protocol::{self, Reply, Request, Task},
};

/// A paste needs one worker to read it and one to solve it.
const MOST_SPARES: usize = 2;

thread_local! {
    /// A new worker takes longer to load and compile the solver than to solve most puzzles.
    static SPARES: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

/// The worker could not be started or downloaded, or it died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Failure;

pub(crate) type News = Letter<Result<Reply, Failure>>;

pub(crate) struct Job {
    pub(crate) task: Rc<Task>,
    pub(crate) voice: Voice,
    worker: Worker,
    /// How many requests the worker has yet to finish, or `None` once it has failed.
    owed: Rc<Cell<Option<u32>>>,
    script_url: Option<String>,
    _sender: Sender,
    _listeners: [EventListener; 2],
}

impl Job {
    pub(crate) fn start(
        task: Rc<Task>,
        voice: Voice,
        on_news: Callback<News>,
    ) -> Result<Self, Failure> {
        let request = protocol::encode(&Request::Start(Box::new(Task::clone(&task)), voice));
        let (worker, script_url) = engage(&request).map_err(|_| Failure)?;
        let owed = Rc::new(Cell::new(Some(1_u32)));
        let sender = Sender::default();
        let on_reply = sender.writing_to(on_news).reform({
            let owed = owed.clone();
            move |reply| {
                match reply {
                    Ok(Reply::Done) => owed.update(|owed| owed?.checked_sub(1)),
                    Ok(_) => {}
                    Err(Failure) => owed.set(None),
                }
                reply
            }
        });
        let on_message = EventListener::new(&worker, "message", {
            let (worker, on_reply) = (worker.clone(), on_reply.clone());
            move |event| match protocol::decode(&event.unchecked_ref::<MessageEvent>().data()) {
                Some(Reply::Ready) if worker.post_message(&request).is_ok() => {}
                Some(Reply::Ready) | None => on_reply.emit(Err(Failure)),
                Some(reply) => on_reply.emit(Ok(reply)),
            }
        });
        let on_error = EventListener::new(&worker, "error", move |_| on_reply.emit(Err(Failure)));
        Ok(Self {
            task,
            voice,
            worker,
            owed,
            script_url,
            _sender: sender,
            _listeners: [on_message, on_error],
        })
    }

    /// Asks a worker that has finished to tell its answer in another voice, `first` step first.
    pub(crate) fn retell(&mut self, voice: Voice, first: usize) -> Result<(), Failure> {
        self.voice = voice;
        self.owed.update(|owed| Some(owed? + 1));
        let request = protocol::encode(&Request::Retell(voice, first));
        self.worker.post_message(&request).map_err(|_| Failure)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        SPARES.with_borrow_mut(|spares| {
            if self.owed.get() == Some(0) && spares.len() < MOST_SPARES {
                spares.push(self.worker.clone());
            } else {
                self.worker.terminate();
            }
        });
        self.script_url.iter().for_each(|url| _ = Url::revoke_object_url(url));
    }
}

/// A spare that has been given the request, or else a new worker and the address of its script.
/// A new one is given the request once it says that it is ready.
fn engage(request: &JsValue) -> Result<(Worker, Option<String>), JsValue> {
    if let Some(spare) = SPARES.with_borrow_mut(Vec::pop) {
        spare.post_message(request)?;
        return Ok((spare, None));
    }
    let script_url = bootstrap()?;
    Ok((Worker::new(&script_url)?, Some(script_url)))
}

/// The address of a script that loads the worker. It is a blob, since a sandboxed frame or a page
/// on another origin may start no other kind. `worker-queue.js` has its twin.
fn bootstrap() -> Result<String, JsValue> {
    // A URL holds no bare `"`. A rejected promise would not reach the page; an exception does.
    let script = format!(
        r#"importScripts("{}");
        wasm_bindgen({{ module_or_path: "{}" }}).catch((error) => setTimeout(() => {{ throw error; }}));"#,
        browser::released("worker.js")?,
        browser::released("worker_bg.wasm")?,
    );
    let options = BlobPropertyBag::new();
    options.set_type("text/javascript");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&script.into()), &options)?;
    Url::create_object_url_with_blob(&blob)
}
