//! Why a text cannot be read.

use std::{error::Error, fmt};

use pencilmark_words::{Message, Voice, unreadable};

use crate::Format;

/// Rows and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    NoPuzzle,
    /// Over [`SIZE_LIMIT`](crate::SIZE_LIMIT).
    TooLarge,
    /// A line of a list that is over [`FILE_LIMIT`](crate::FILE_LIMIT), and so may never end.
    EndlessLine,
    Picture,
    /// A file that is not text, such as a workbook.
    NotText,
    CellCount(usize),
    /// Nearly, but not quite, the 729 characters of a Sukaku.
    CandidateCount(usize),
    RowCount(usize),
    RowLength {
        row: usize,
        cells: usize,
    },
    /// This row has nine cells, but not three between each pair of bars.
    UnevenRow(usize),
    SymbolInRow {
        row: usize,
        symbol: char,
    },
    SymbolInLine {
        place: usize,
        symbol: char,
    },
    /// In a Sukaku, a digit stands in another digit's place.
    MisplacedCandidate {
        place: usize,
    },
    /// A library string deletes something that is not a digit, row and column.
    Deletion(String),
    /// Candidates in brackets, which list either those kept or those removed.
    AmbiguousBrackets,
    /// A spreadsheet took the puzzle for a number.
    Rounded,
    /// A grid with this many cells to a side.
    OtherSize(usize),
    Variant(Variant),
    /// A link that holds only a key to a puzzle on someone's server.
    ShortLink,
    UnknownLink,
    /// A link, code or file of a known kind that does not decode.
    Damaged(Format),
    /// A version of a known format whose layout is not known.
    UnknownVersion(Format),
    InflatesTooFar,
    /// The fault of one puzzle among several.
    OnLine(usize, Box<ReadError>),
}

impl ReadError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Empty => unreadable::empty(),
            Self::NoPuzzle => unreadable::no_puzzle(),
            Self::TooLarge => unreadable::too_large(),
            Self::EndlessLine => unreadable::endless_line(),
            Self::Picture => unreadable::picture(),
            Self::NotText => unreadable::not_text(),
            Self::CellCount(cells) => unreadable::cell_count(cells),
            Self::CandidateCount(length) => unreadable::candidate_count(length),
            Self::RowCount(rows) => unreadable::row_count(rows),
            Self::RowLength { row, cells } => unreadable::row_length(row, cells),
            Self::UnevenRow(row) => unreadable::uneven_row(row),
            Self::SymbolInRow { row, symbol } => unreadable::symbol_in_row(row, shown(symbol)),
            Self::SymbolInLine { place, symbol } => {
                unreadable::symbol_in_line(place, shown(symbol))
            }
            Self::MisplacedCandidate { place } => unreadable::misplaced_candidate(place),
            Self::Deletion(ref text) => unreadable::deletion(excerpt(text)),
            Self::AmbiguousBrackets => unreadable::ambiguous_brackets(),
            Self::Rounded => unreadable::rounded(),
            Self::OtherSize(size) => unreadable::other_size(size),
            Self::Variant(ref variant) => unreadable::variant(variant.name()),
            Self::ShortLink => unreadable::short_link(),
            Self::UnknownLink => unreadable::unknown_link(),
            Self::Damaged(format) => unreadable::damaged(format.name()),
            Self::UnknownVersion(format) => unreadable::unknown_version(format.name()),
            Self::InflatesTooFar => unreadable::inflates_too_far(),
            Self::OnLine(line, ref cause) => unreadable::on_line(line, cause.message()),
        }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self::OnLine(line, Box::new(self))
    }
}

/// Control characters would act on a terminal instead of showing.
fn shown(symbol: char) -> char {
    if symbol.is_control() { char::REPLACEMENT_CHARACTER } else { symbol }
}

fn excerpt(text: &str) -> String {
    text.chars().take(30).map(shown).collect()
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Voice::default().say(&self.message()).fmt(f)
    }
}

impl Error for ReadError {}

/// A rule beyond those of classic Sudoku.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    Diagonal,
    Windoku,
    Jigsaw,
    Killer,
    KenKen,
    Str8ts,
    /// Lines, arrows or shapes, whose meaning only the puzzle's own rules give.
    Drawings,
    /// A rule under the name that the source gives it.
    Other(String),
}

impl Variant {
    /// The rule that another program's key stands for.
    pub(crate) fn named(key: &str) -> Self {
        match key {
            _ if key.starts_with("diagonal") => Self::Diagonal,
            "windoku" | "window" => Self::Windoku,
            "killercage" | "killerCage" => Self::Killer,
            "line" | "lines" | "arrows" | "overlays" | "underlays" => Self::Drawings,
            "rectangle" | "circle" | "text" => Self::Drawings,
            _ => Self::Other(key.into()),
        }
    }

    fn name(&self) -> Message {
        match self {
            Self::Diagonal => unreadable::diagonal(),
            Self::Windoku => unreadable::windoku(),
            Self::Jigsaw => unreadable::jigsaw(),
            Self::Killer => unreadable::killer(),
            Self::KenKen => unreadable::kenken(),
            Self::Str8ts => unreadable::str8ts(),
            Self::Drawings => unreadable::drawings(),
            Self::Other(name) => unreadable::other_rule(excerpt(name)),
        }
    }
}
