//! The parts that play steps: the board, the card, the controls and the list of steps.
//! They show a [`Reel`] and send it [`Cue`]s, and know nothing of the page that they are on.

mod board;
mod card;
mod clock;
mod controls;
mod eureka;
mod list;
mod picture;
mod reel;
mod sentence;

use pencilmark_words::Voice;
use yew::Callback;

pub(crate) use self::{
    board::{BoardView, cell_after_key, cell_under, cursor_announcer},
    clock::Clock,
    controls::cue_for_key,
    list::step_row,
    reel::{Cue, Reel, Stored},
};

/// What every part needs in order to show a reel.
pub(crate) struct Player<'a> {
    pub(crate) reel: &'a Reel,
    pub(crate) voice: Voice,
    pub(crate) cue: Callback<Cue>,
}
