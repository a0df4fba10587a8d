//! `pencilmark check`. It believes only the position and the proofs, and never asks the solver.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader},
    iter,
};

use anyhow::{Result, ensure};
use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use pencilmark_report::{Checked, Flaw};
use pencilmark_words::{Voice, check};

use crate::{
    answer::{Answer, Exit},
    arguments::Settings,
    batch, input,
    progress::Progress,
};

#[derive(Debug, Args)]
pub(crate) struct Check {
    /// A file of JSON; standard input if absent or `-`
    file: Option<OsString>,
}

impl Check {
    pub(super) fn run(self, settings: Settings) -> Result<Exit> {
        let voice = settings.voice();
        let source = input::open(self.file.as_deref(), voice)?;
        // PowerShell saves a command's output as UTF-16.
        let source = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
        let mut objects = objects(BufReader::new(source)).peekable();
        ensure!(objects.peek().is_some(), voice.plain(&check::nothing()));
        batch::run(objects, settings.threads(), &Progress::new(|| None), move |number, object| {
            judge(&object, number, voice)
        })
    }
}

/// An object is a line, with any lines under it that an indenting tool has added.
fn objects(source: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let is_empty = |line: &io::Result<String>| line.as_ref().is_ok_and(|l| l.trim().is_empty());
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    let lines = source.split(b'\n').map(move |line| line.map(text));
    let mut lines = lines.filter(move |line| !is_empty(line)).peekable();
    iter::from_fn(move || {
        let mut object = lines.next()?;
        let goes_on = |line: &io::Result<String>| line.as_ref().is_ok_and(|l| !l.starts_with('{'));
        while let Ok(text) = &mut object
            && !(text.starts_with('{') && text.trim_end().ends_with('}') && !text.contains('\n'))
            && let Some(Ok(line)) = lines.next_if(goes_on)
        {
            text.extend(["\n", &line]);
        }
        Some(object)
    })
}

fn judge(object: &str, number: usize, voice: Voice) -> Answer {
    let (verdict, exit, cause) = match Checked::read(object) {
        Ok(report) => return Answer::line(voice.plain(&check::proved(report.step_count()))),
        Err(flaw @ Flaw::Step(step, _)) => {
            (check::fails(step), Exit::Unfinished, check::in_step(number, step, flaw.message()))
        }
        Err(flaw) => {
            (check::unreadable(), Exit::BadInput, check::in_object(number, flaw.message()))
        }
    };
    Answer::line(voice.plain(&verdict)).failing(exit, voice.plain(&cause))
}
