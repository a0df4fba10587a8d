//! Parts of the site that are binaries of their own, so that the app starts without them.
//!
//! The app puts [`Module::view`] where the part belongs. The part's binary names the function that
//! draws it in [`export_module!`](crate::export_module), and carries its own styles. A new one also
//! needs a link in `index.html`, and a budget in xtask's `size.rs`.

mod guest;
mod loader;
mod roots;

use std::marker::PhantomData;

pub(crate) use self::loader::import_released;
pub use self::{guest::hide, roots::claim_root};
use crate::{
    address::{History, LabQuery},
    share::Subject,
};

/// Takes its query and the part of the address that links must keep. Sends new settings.
pub const LAB: Module<(LabQuery, String), String> = Module::page("lab");
/// Takes the address. Sends the puzzle that the address should hold.
pub const PLAY: Module<String, (Option<String>, History)> = Module::page("game");
/// The inside of the Share dialog.
pub const SHARE: Module<Subject, ()> = Module::new("share");

/// A binary, with what the app tells it and what it sends back. Both cross as bytes.
#[derive(Debug)]
pub struct Module<Input, Output> {
    binary: &'static str,
    /// Whether it fills `<main>`, which needs a heading even while it loads.
    is_page: bool,
    messages: PhantomData<fn(Input) -> Output>,
}

impl<Input, Output> Module<Input, Output> {
    const fn new(binary: &'static str) -> Self {
        Self { binary, is_page: false, messages: PhantomData }
    }

    const fn page(binary: &'static str) -> Self {
        Self { is_page: true, ..Self::new(binary) }
    }
}
