//! `pencilmark generate`

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
};

use anyhow::Result;
use clap::Args;
use pencilmark_explain::technique_name;
use pencilmark_formats::write;
use pencilmark_words::{Voice, generate as words};
use solver_core::{TechniqueSet, calls_for, puzzles};

use crate::{
    answer::{Exit, complain},
    arguments,
    progress::Progress,
};

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// A technique, or a family, that each puzzle's first path must use
    #[arg(long, value_name = "ID", value_parser = arguments::techniques)]
    technique: Option<TechniqueSet>,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// Give up after so many puzzles in a row without the technique
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    tries: usize,
}

impl Generate {
    pub(super) fn run(self, voice: Voice) -> Result<Exit> {
        let Self { technique, seed, count, tries } = self;
        let progress = Progress::new(move || Some(count));
        let mut puzzles = puzzles(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        for made in 0..count {
            let found = puzzles.by_ref().take(tries.max(1)).find(|puzzle| {
                progress.advance(0);
                technique.is_none_or(|wanted| calls_for(puzzle, wanted))
            });
            let Some(puzzle) = found else {
                let names: Vec<_> =
                    technique.unwrap_or_default().iter().map(technique_name).collect();
                let message = words::too_rare(names, tries.max(1), made, count);
                progress.aside(|| complain(&voice.plain(&message)));
                return Ok(Exit::Unfinished);
            };
            progress.aside(|| writeln!(io::stdout(), "{}", write::line(&puzzle)))?;
            progress.advance(1);
        }
        Ok(Exit::Done)
    }
}
