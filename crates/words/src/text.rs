//! A finished sentence that remembers which of its words point at the board.

use std::fmt;

use pencilmark_grid::{Cell, House};
use serde::{Deserialize, Serialize};

/// Plain text, never markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text(pub(crate) Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub words: String,
    pub names: Option<Reference>,
}

/// A part of the board that a sentence names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reference {
    Cell(Cell),
    House(House),
}

impl Text {
    pub fn spans(&self) -> &[Span] {
        &self.0
    }
}

impl From<Vec<Span>> for Text {
    fn from(mut spans: Vec<Span>) -> Self {
        spans.retain(|span| !span.words.is_empty());
        Self(spans)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.words))
    }
}
