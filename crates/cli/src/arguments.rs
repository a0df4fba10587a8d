//! The command line, and the options that several commands share.

use std::{env, ffi::OsString, num::NonZero, thread};

use clap::{Args, Parser, ValueEnum};
use pencilmark_words::{Language, Notation, Voice, usage as words};
use solver_core::TechniqueSet;

use crate::{commands::Command, failure::Failure, usage};

/// Explains Sudoku puzzles step by step, with a checked proof for each step.
#[derive(Debug, Parser)]
#[command(version, after_help = "Exit codes: 0 done, 1 not finished or a bad step, 2 bad input.")]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) settings: Settings,
}

impl Arguments {
    pub(crate) fn from_environment() -> Self {
        let line: Vec<_> = env::args_os().map(shield_dashes).collect();
        Self::try_parse_from(&line).unwrap_or_else(|error| usage::exit(&error, &line))
    }
}

/// A puzzle with dashes for blanks would pass for an option, so it gets a line break in front.
fn shield_dashes(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| {
        text.starts_with('-') && text.len() > 20 && !text.chars().take(9).any(char::is_alphabetic)
    };
    let shielded = argument.to_str().filter(is_puzzle).map(|text| format!("\n{text}").into());
    shielded.unwrap_or(argument)
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Settings {
    /// The language of explanations and messages
    #[arg(long, global = true, value_name = "en|zh", default_value = "en", value_parser = language)]
    lang: Language,
    /// How cells are named: r4c5, or D5
    #[arg(long, global = true, value_name = "rc|letters", default_value = "rc", value_parser = notation)]
    notation: Notation,
    /// How many puzzles of a list to work on at once [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZero<u8>>,
}

impl Settings {
    pub(crate) fn voice(self) -> Voice {
        Voice { language: self.lang, notation: self.notation }
    }

    pub(crate) fn threads(self) -> usize {
        let asked = self.threads.map(NonZero::<usize>::from);
        asked.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum TextOrJson {
    Text,
    Json,
}

fn language(code: &str) -> Result<Language, Failure> {
    Language::from_code(code).ok_or(Failure(words::language()))
}

fn notation(code: &str) -> Result<Notation, Failure> {
    Notation::from_code(code).ok_or(Failure(words::notation()))
}

/// The techniques that one id stands for. Names such as `X-Wing` and `naked pair` do too.
pub(crate) fn techniques(id: &str) -> Result<TechniqueSet, Failure> {
    TechniqueSet::named(&id.trim().to_lowercase().replace([' ', '_'], "-"))
        .ok_or(Failure(words::technique()))
}
