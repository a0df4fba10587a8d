//! The `pencilmark` command. It reads, asks the solver and prints; it has no Sudoku logic.

mod answer;
mod arguments;
mod batch;
mod commands;
mod input;
mod output;
mod page;
mod progress;
mod question;
mod raster;

use std::{io, process::ExitCode};

use crate::{
    answer::{Exit, complain},
    arguments::Arguments,
};

fn main() -> ExitCode {
    let Arguments { command, settings } = Arguments::from_environment();
    let exit = command.run(settings).unwrap_or_else(|error| {
        // A reader such as `head` has had all that it wants.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return Exit::Done;
        }
        complain(&format!("{error:#}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
