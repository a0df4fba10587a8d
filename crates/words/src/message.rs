//! A sentence and its arguments, before a language is chosen.

use pencilmark_grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
};

/// Something to say. A [`Voice`](crate::Voice) puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(crate) templates: &'static str,
    pub(crate) arguments: Vec<Argument>,
}

/// Hundreds of messages are built by these, and a call weighs less in the browser than its body.
impl Message {
    #[inline(never)]
    pub(crate) fn new(templates: &'static str) -> Self {
        Self { templates, arguments: Vec::new() }
    }

    #[inline(never)]
    pub(crate) fn add(&mut self, argument: impl Into<Argument>) {
        self.arguments.push(argument.into());
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Cells(Vec<Cell>),
    Digits(Vec<Digit>),
    Houses(HouseSet),
    Candidates(Box<CandidateSet>),
    Number(usize),
    Verbatim(String),
    Messages(Vec<Message>),
}

impl Argument {
    /// The size of a list, or the value of a number.
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Cells(cells) => cells.len(),
            Self::Digits(digits) => digits.len(),
            Self::Houses(houses) => houses.len(),
            Self::Candidates(candidates) => candidates.len(),
            Self::Number(number) => *number,
            Self::Verbatim(_) => 1,
            Self::Messages(messages) => messages.len(),
        }
    }

    /// Whether a selector on this argument picks the variant with this key.
    pub(crate) fn matches(&self, key: &str) -> bool {
        match (self, key) {
            (Self::Verbatim(text), _) => text == key,
            (Self::Houses(houses), "row") => houses.kind() == Some(HouseKind::Row),
            (Self::Houses(houses), "column") => houses.kind() == Some(HouseKind::Column),
            (Self::Houses(houses), "box") => houses.kind() == Some(HouseKind::Box),
            (_, "one") => self.count() == 1,
            _ => key.parse() == Ok(self.count()),
        }
    }
}

macro_rules! arguments_from {
    ($($value:ident: $type:ty => $argument:expr,)*) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from! {
    cell: Cell => Self::Cells(vec![cell]),
    cells: CellSet => Self::Cells(cells.iter().collect()),
    cells: Vec<Cell> => Self::Cells(cells),
    digit: Digit => Self::Digits(vec![digit]),
    digits: DigitSet => Self::Digits(digits.iter().collect()),
    digits: Vec<Digit> => Self::Digits(digits),
    house: House => Self::Houses(house.into()),
    houses: HouseSet => Self::Houses(houses),
    candidate: Candidate => Self::Candidates(Box::new(candidate.into())),
    candidates: CandidateSet => Self::Candidates(Box::new(candidates)),
    number: usize => Self::Number(number),
    text: String => Self::Verbatim(text),
    message: Message => Self::Messages(vec![message]),
    messages: Vec<Message> => Self::Messages(messages),
}
