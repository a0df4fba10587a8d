//! A beat in JSON: a plain sentence, with the places where it names a part of the board.

use pencilmark_scene::{Beat, Marks};
use pencilmark_words::{Reference, Span, Text};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PlainBeat {
    text: String,
    /// From, to, and the cell or house. They count characters, and are in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<(usize, usize, String)>,
    depth: usize,
    marks: Marks,
}

impl From<Beat> for PlainBeat {
    fn from(Beat { text, marks, depth }: Beat) -> Self {
        let (mut names, mut to) = (Vec::new(), 0);
        for span in text.spans() {
            let from = to;
            to += span.words.chars().count();
            names.extend(span.names.map(|named| match named {
                Reference::Cell(cell) => (from, to, cell.to_string()),
                Reference::House(house) => (from, to, house.to_string()),
            }));
        }
        Self { text: text.to_string(), names, depth, marks }
    }
}

impl PlainBeat {
    /// An author may reword a sentence, so a name that no longer fits is left as plain words.
    pub(crate) fn into_beat(self) -> Beat {
        let (mut spans, mut characters, mut read) = (Vec::new(), self.text.chars(), 0);
        for (from, to, name) in self.names {
            if read <= from && from < to {
                let cell = name.parse().map(Reference::Cell);
                let names = cell.or_else(|_| name.parse().map(Reference::House)).ok();
                for (count, names) in [(from - read, None), (to - from, names)] {
                    spans.push(Span { words: characters.by_ref().take(count).collect(), names });
                }
                read = to;
            }
        }
        spans.push(Span { words: characters.collect(), names: None });
        Beat { text: Text::from_iter(spans), marks: self.marks, depth: self.depth }
    }
}
