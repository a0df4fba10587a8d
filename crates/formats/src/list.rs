//! Lists of one-line puzzles.

use crate::{
    Outcome, ReadError, SIZE_LIMIT, line, run,
    tidy::{tidy, unquoted},
};

/// Reads a list a line at a time, in constant memory.
///
/// Empty lines, comments, and headings above the first puzzle give nothing. Any other line gives
/// its puzzle or its own error.
#[derive(Clone, Debug, Default)]
pub struct List {
    lines_read: usize,
    has_begun: bool,
}

impl List {
    /// Takes the next line, without its line end.
    pub fn read_line(&mut self, line: &str) -> Vec<Outcome> {
        self.lines_read += 1;
        let outcomes = match run::read_plain(line) {
            Some(puzzle) => vec![Ok(puzzle)],
            None if line.len() > SIZE_LIMIT => vec![Err(ReadError::TooLarge)],
            None => self.search(unquoted(&tidy(line).replace('\n', " "))),
        };
        self.has_begun |= !outcomes.is_empty();
        let locate = |error: ReadError| error.on_line(self.lines_read);
        outcomes.into_iter().map(|outcome| outcome.map_err(locate)).collect()
    }

    /// The error for a next line whose end was not found.
    #[cfg(feature = "bytes")]
    pub(crate) fn give_up(&self) -> ReadError {
        ReadError::EndlessLine.on_line(self.lines_read + 1)
    }

    fn search(&self, line: &str) -> Vec<Outcome> {
        if line::is_comment(line) {
            return Vec::new();
        }
        let outcomes = line::read(line);
        if !outcomes.is_empty() || !line.contains(char::is_alphanumeric) {
            return outcomes;
        }
        let fault = match line::suspicion(line) {
            // A date or a count may head the list, and so may the address of its source.
            Some(ReadError::CellCount(..=10) | ReadError::UnknownLink) if !self.has_begun => None,
            None => self.has_begun.then_some(ReadError::NoPuzzle),
            fault => fault,
        };
        fault.map(Err).into_iter().collect()
    }
}
