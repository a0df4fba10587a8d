//! Long work on the page's own thread, done in short turns.

use std::rc::{Rc, Weak};

use gloo_timers::future::TimeoutFuture;
use pencilmark_words::Message;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::letter::{Letter, Sender};

#[derive(Debug)]
pub(super) enum Work<T> {
    /// With a percentage.
    Running(usize),
    Done(Rc<T>),
    Failed(Message),
}

/// Why work ends early.
pub(super) enum Stop {
    Cancelled,
    Failed(Message),
}

impl From<Message> for Stop {
    fn from(cause: Message) -> Self {
        Self::Failed(cause)
    }
}

/// Dropping it cancels the work, which reports nothing after that.
pub(super) struct Errand {
    _sender: Sender,
    _progress: Rc<Callback<usize>>,
}

/// The work's own end of an [`Errand`].
pub(super) struct Pace(Weak<Callback<usize>>);

impl Errand {
    pub(super) fn start<T: 'static>(
        reader: Callback<Letter<Work<T>>>,
        work: impl AsyncFnOnce(&Pace) -> Result<T, Stop> + 'static,
    ) -> Self {
        let sender = Sender::default();
        let report = sender.writing_to(reader);
        let progress = Rc::new(report.reform(Work::Running));
        let pace = Pace(Rc::downgrade(&progress));
        spawn_local(async move {
            match work(&pace).await {
                Ok(done) => report.emit(Work::Done(done.into())),
                Err(Stop::Failed(cause)) => report.emit(Work::Failed(cause)),
                Err(Stop::Cancelled) => {}
            }
        });
        Self { _sender: sender, _progress: progress }
    }
}

impl Pace {
    /// Reports progress, and lets the browser draw and hear the reader.
    pub(super) async fn rest(&self, done: usize, total: usize) -> Result<(), Stop> {
        TimeoutFuture::new(0).await;
        self.0.upgrade().ok_or(Stop::Cancelled)?.emit(100 * done / total.max(1));
        Ok(())
    }
}
