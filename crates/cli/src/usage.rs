//! Mistakes on the command line. Clap speaks only English, so a reader of another language gets the
//! cause in that language first.

use std::{error::Error, ffi::OsString, fmt, num::ParseIntError};

use clap::error::{ContextKind, ErrorKind};
use pencilmark_export::BadSite;
use pencilmark_words::{Language, Message, Voice, usage};

use crate::answer::complain;

/// What a value should have been.
#[derive(Debug)]
pub(crate) struct Advice(pub(crate) fn() -> Message);

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Voice::default().say(&self.0()).fmt(f)
    }
}

impl Error for Advice {}

pub(crate) fn exit(error: &clap::Error, arguments: &[OsString]) -> ! {
    let voice = Voice { language: language(arguments).unwrap_or_default(), ..Voice::default() };
    if error.use_stderr() && voice != Voice::default() {
        complain(&voice.plain(&cause(error)));
    }
    error.exit()
}

/// Clap has given up, perhaps before it reached `--lang`.
fn language(arguments: &[OsString]) -> Option<Language> {
    let mut words = arguments.iter().filter_map(|word| word.to_str()).flat_map(|w| w.split('='));
    words.find(|&word| word == "--lang")?;
    Language::from_code(words.next()?)
}

fn cause(error: &clap::Error) -> Message {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (option, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => usage::no_value(option),
        ErrorKind::InvalidValue => {
            usage::bad_value(option, value, usage::choose_from(part(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => usage::bad_value(option, value, advice(error)),
        ErrorKind::UnknownArgument => usage::unknown_argument(option),
        ErrorKind::InvalidSubcommand => {
            usage::unknown_command(part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => usage::no_command(),
        ErrorKind::MissingRequiredArgument => usage::missing(option),
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            other if other == option => usage::repeated(option),
            other => usage::conflict(option, other),
        },
        _ => usage::other(),
    }
}

fn advice(error: &clap::Error) -> Message {
    let Some(source) = error.source() else { return usage::other() };
    if let Some(Advice(message)) = source.downcast_ref() {
        message()
    } else if let Some(bad_site) = source.downcast_ref::<BadSite>() {
        bad_site.message()
    } else if source.is::<ParseIntError>() {
        usage::whole_number()
    } else {
        usage::other()
    }
}
