//! Asks the worker about a drill.

use std::{cell::OnceCell, rc::Rc};

use pencilmark_words::Voice;
use yew::prelude::*;

use super::download::Missing;
use crate::{
    job::{Failure, Job, News},
    protocol::{Question, Reply},
};

/// The first reply to a question. A new question ends the work on the old one.
#[hook]
pub(super) fn use_reply(question: Option<Question>, voice: Voice) -> Result<Rc<Reply>, Missing> {
    let tries = use_state(|| 0_u32);
    let redraw = use_force_update();
    let asked = use_memo((question, voice, *tries), |(question, ..)| {
        let slot = Rc::new(OnceCell::new());
        let filled = slot.clone();
        let on_reply = Callback::from(move |news: News| {
            if let Some(reply) = news.open() {
                filled.get_or_init(|| reply.map(Rc::new));
                redraw.force_update();
            }
        });
        (
            slot,
            question.clone().map(|question| Job::start(Rc::new(question.into()), voice, on_reply)),
        )
    });
    let failed = Missing::Failed { retry: Callback::from(move |_| tries.set(*tries + 1)) };
    match &*asked {
        (_, Some(Err(Failure))) => Err(failed),
        (slot, _) => slot.get().ok_or(Missing::Waiting)?.clone().map_err(|Failure| failed),
    }
}
