//! Puts what the system reports into the reader's language.

use std::{
    error::Error,
    fmt,
    io::{self, ErrorKind},
};

use pencilmark_words::{Message, Voice, system};

use crate::answer::{Exit, complain};

/// The system would not start another thread.
#[derive(Debug)]
pub(crate) struct NoThread;

impl fmt::Display for NoThread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Voice::default().say(&system::no_thread()).fmt(f)
    }
}

impl Error for NoThread {}

/// Says why the command stopped. Errors of input and of files are worded where they arise, so one
/// that is still the system's own came from standard output.
pub(crate) fn report(error: &anyhow::Error, voice: Voice) -> Exit {
    let unworded = error.downcast_ref::<io::Error>().filter(|error| error.get_ref().is_none());
    complain(&match unworded {
        // A reader such as `head` has had all that it wants.
        Some(error) if error.kind() == ErrorKind::BrokenPipe => return Exit::Done,
        Some(error) => voice.plain(&system::cannot_print(cause(error))),
        None if error.is::<NoThread>() => voice.plain(&system::no_thread()),
        None => format!("{error:#}"),
    });
    Exit::BadInput
}

pub(crate) fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => system::disk_full(),
        ErrorKind::PermissionDenied => system::forbidden(),
        ErrorKind::ReadOnlyFilesystem => system::read_only(),
        ErrorKind::IsADirectory => system::is_a_folder(),
        ErrorKind::NotADirectory => system::not_a_folder(),
        ErrorKind::FileTooLarge => system::file_too_large(),
        _ => system::other(error.to_string()),
    }
}
