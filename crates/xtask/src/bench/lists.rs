//! How time and memory grow with the length of a list.

use anyhow::Result;

use super::{corpus::Corpus, program::Program, table::Table};

pub(super) fn measure(pencilmark: &Program, corpus: &Corpus) -> Result<Table> {
    // The easiest puzzles are the hardest test of the threads, which have least to do between turns.
    let easy = &corpus.bands[0];
    let solve = |length: usize| {
        let puzzles = (0..length).map(|index| easy[index % easy.len()].copy(index / easy.len()));
        pencilmark.check("solve --path first --format summary", puzzles)
    };
    let costs = [solve(100_000)?, solve(1_000_000)?];
    Ok(Table::new("Puzzles in a list, all answered in order", &["100,000", "1,000,000"])
        .row("Seconds", costs.iter().map(|cost| cost.seconds))
        .row("CPU seconds", costs.iter().map(|cost| cost.cpu_seconds))
        .row("Peak memory in MB", costs.iter().map(|cost| cost.peak_bytes as f64 / 1e6)))
}
