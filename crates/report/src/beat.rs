//! A beat in JSON: a plain sentence, with the places where it names a part of the board.

use pencilmark_scene::{Beat, Mark, Marks};
use pencilmark_words::{Reference, Span, Text};
use serde::Serialize;

use crate::json::{BadField, FromJson, Json, Read, field, items, named, raw_field, text};

#[derive(Debug, Serialize)]
pub(crate) struct PlainBeat {
    text: String,
    /// From, to, and the cell or house. They count characters, and are in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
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

impl FromJson for Beat {
    fn from_json(json: &Json<'_>) -> Read<Self> {
        let sentence = raw_field(json, "text").and_then(|text_field| text(text_field).ok());
        let names = raw_field(json, "names").and_then(|names| items(names).ok());
        Ok(Self {
            text: with_names(sentence.ok_or(BadField("text"))?, names.unwrap_or_default()),
            marks: Marks::from(field::<Vec<Mark>>(json, "marks")?),
            depth: field(json, "depth")?,
        })
    }
}

/// An author may reword a sentence, so a name that no longer fits is left as plain words.
fn with_names(sentence: &str, names: &[Json<'_>]) -> Text {
    let (mut spans, mut characters, mut read) = (Vec::new(), sentence.chars(), 0);
    for name in names {
        if let Ok([from, to, name]) = items(name)
            && let (Ok(from), Ok(to)) = (usize::from_json(from), usize::from_json(to))
            && (read..to).contains(&from)
        {
            let names = named(name).map(Reference::Cell).or(named(name).map(Reference::House)).ok();
            for (count, names) in [(from - read, None), (to - from, names)] {
                spans.push(Span { words: characters.by_ref().take(count).collect(), names });
            }
            read = to;
        }
    }
    spans.push(Span { words: characters.as_str().into(), names: None });
    Text::from(spans)
}
