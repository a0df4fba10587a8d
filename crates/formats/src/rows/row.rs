//! One line of a grid.

use std::ops::Range;

use super::token::Token;
use crate::run::{is_blank, is_cell, is_digit};

const BARS: [char; 3] = ['|', '!', ':'];
const QUOTES: [char; 3] = ['"', '\'', '`'];

pub(super) enum Line {
    /// An empty line, a comment, or a title in a table.
    Break,
    Rule,
    Text,
    Row(Row),
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) tokens: Vec<Token>,
    /// How many pieces the line was split into, which is fewer than the tokens where cells touch.
    pub(super) groups: usize,
    pub(super) is_delimited: bool,
    pub(super) has_bars: bool,
    /// Whether its bars make three boxes with different numbers of cells.
    pub(super) is_uneven: bool,
    /// Whether they make boxes with different numbers of characters, spaces included.
    pub(super) is_ragged: bool,
}

impl Line {
    pub(super) fn read(line: &str) -> Self {
        let line = without_label(without_remark(line));
        if let Some(row) = Row::delimited(line).or_else(|| Row::spaced(line)) {
            return if row.is_rule() { Self::Rule } else { Self::row_or_text(row) };
        }
        if line.trim().is_empty() {
            return Self::Break;
        }
        let row = Row::grouped(line);
        if !line.contains(char::is_alphanumeric) && row.is_rule() {
            Self::Rule
        } else if line.starts_with('#') && (row.groups != 9 || line.starts_with("# ")) {
            Self::Break
        } else if is_date(line.trim()) {
            Self::Text
        } else {
            Self::row_or_text(row)
        }
    }

    /// A row may have a slip or two in it, which its error will name.
    fn row_or_text(row: Row) -> Self {
        let foreign = row.count(Token::is_foreign);
        let written = row.count(|token| token != Token::Gap);
        match foreign {
            0 => Self::Row(row),
            _ if foreign == written && row.is_delimited => Self::Break,
            1 | 2 if row.len() >= 8 && written > foreign => Self::Row(row),
            _ => Self::Text,
        }
    }
}

impl Row {
    pub(super) fn new(tokens: Vec<Token>) -> Self {
        Self {
            groups: tokens.len(),
            tokens,
            is_delimited: false,
            has_bars: false,
            is_uneven: false,
            is_ragged: false,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn count(&self, test: impl Fn(Token) -> bool) -> usize {
        self.tokens.iter().filter(|&&token| test(token)).count()
    }

    /// Whether this can hardly be anything but a row: nine cells, some filled and some not.
    pub(super) fn is_unmistakable(&self) -> bool {
        let blanks = self.count(|token| token.blank().is_some_and(|blank| blank != ' '));
        let digits = self.count(|token| matches!(token, Token::Digit(_)));
        self.len() == 9 && blanks > 0 && digits > 0 && blanks + digits == 9
    }

    /// Whether this looks more like a number or a title than like a row with a slip in it.
    pub(super) fn is_like_caption(&self) -> bool {
        let (foreign, blanks) = (self.count(Token::is_foreign), self.count(Token::is_empty));
        if self.is_delimited {
            return foreign > 0 && self.len() - blanks <= 3;
        }
        let is_number = blanks < 2 && (foreign > 0 || self.len() > 11);
        !self.has_bars && (self.len() < 7 || foreign > 1 || is_number)
    }

    /// The one kind of blank that the row consists of.
    pub(super) fn only_blank(&self) -> Option<char> {
        let first = *self.tokens.first()?;
        first.blank().filter(|_| self.tokens.iter().all(|&token| token == first))
    }

    /// Nine dashes may be a row of blanks, so they are left for the block to judge.
    fn is_rule(&self) -> bool {
        let is_sign = |token| match token {
            Token::Blank(sign) | Token::Foreign(sign) => sign.is_ascii_punctuation(),
            _ => false,
        };
        match self.only_blank() {
            Some('.') => !(5..=12).contains(&self.len()),
            Some('-' | '*' | '_') => self.len() != 9,
            Some(_) => false,
            None => self.count(is_sign) == self.len(),
        }
    }

    /// Fields between tabs, commas or semicolons, or a bar after every cell. Fields may be empty.
    pub(super) fn delimited(line: &str) -> Option<Self> {
        let delimiter = ['\t', ',', ';', '|'].into_iter().find(|&delimiter| {
            line.matches(delimiter).count() >= if delimiter == '|' { 7 } else { 5 }
        })?;
        let mut line = line.trim_matches(' ');
        if delimiter == '|'
            && let Some(framed) = line.strip_prefix('|')
        {
            line = framed.strip_suffix('|').unwrap_or(framed);
        }
        let fields = line.split(delimiter).filter(|field| delimiter != '|' || !field.is_empty());
        let fields = fields.map(bare_field).filter(|field| *field != "|");
        let tokens = fields.map(Token::from_group).collect();
        let mut row = Self { is_delimited: delimiter != '|', ..Self::new(tokens) };
        // Nine fields may be nine cells, blank in two ways, which is the block's to judge.
        if row.len() != 9 && row.count(Token::is_spelled_blank) > 0 {
            row.trim_gaps();
        }
        Some(row)
    }

    /// Where blanks are spelled out, an empty field at either end is only a spare delimiter.
    pub(super) fn trim_gaps(&mut self) {
        let written = self.written();
        self.tokens.truncate(written.end);
        self.tokens.drain(..written.start);
    }

    /// Whether an empty field lies between written ones, where it can only be a blank.
    pub(super) fn has_inner_gap(&self) -> bool {
        self.tokens[self.written()].contains(&Token::Gap)
    }

    /// From the first field that is not empty to the last.
    fn written(&self) -> Range<usize> {
        let is_written = |token: &Token| *token != Token::Gap;
        let end = self.tokens.iter().rposition(is_written).map_or(0, |last| last + 1);
        self.tokens.iter().position(is_written).unwrap_or_default()..end
    }

    /// Cells at fixed places, with spaces for blanks.
    fn spaced(line: &str) -> Option<Self> {
        if !line.chars().all(|symbol| is_digit(symbol) || matches!(symbol, ' ' | '|')) {
            return None;
        }
        let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        let parts: Vec<&str> = framed.unwrap_or(line).split('|').collect();
        let cells = |part: &str| {
            let (first, step) = match (parts.len(), part.len()) {
                _ if part.len() != parts[0].len() => return None,
                (1, 9) | (3, 3) => (0, 1),
                (1, 17) | (3, 5) => (0, 2),
                (3, 7) => (1, 2),
                (3, 9) => (1, 3),
                _ => return None,
            };
            let cells: String = part.chars().skip(first).step_by(step).collect();
            (cells.matches(is_digit).count() == part.matches(is_digit).count()).then_some(cells)
        };
        let cells: String = parts.iter().copied().map(cells).collect::<Option<_>>()?;
        let row = Self::new(cells.chars().map(Token::from_symbol).collect());
        cells.contains(' ').then_some(Self { has_bars: parts.len() > 1, ..row })
    }

    /// Groups between spaces and bars. A group is one cell, or several that touch.
    pub(super) fn grouped(line: &str) -> Self {
        let line = line.trim().trim_end_matches([',', ';', '\\']);
        let groups = line.split(|symbol: char| symbol.is_whitespace() || BARS.contains(&symbol));
        let groups: Vec<&str> =
            groups.map(|group| group.trim_matches(QUOTES)).filter(|g| !g.is_empty()).collect();
        let symbols = groups.concat().replace(['[', ']', '(', ')', '{', '}', ','], "");
        let is_float = |group: &&str| matches!(bare_field(group).as_bytes(), [b'0'..=b'9', b'.']);
        let are_cells = symbols.chars().all(is_cell) && !groups.contains(&"()");
        let tokens: Vec<Token> = if groups.len() >= 7 && groups.iter().all(is_float) {
            symbols.chars().step_by(2).map(Token::from_symbol).collect()
        } else if groups.len() < 7 || are_cells && (symbols.len() == 9 || blank_touches(&groups)) {
            symbols.chars().map(Token::from_symbol).collect()
        } else {
            marked_cells(&groups)
        };
        let boxes: Vec<&str> = line.split(BARS).filter(|part| !part.trim().is_empty()).collect();
        let is_uneven = is_uneven(&boxes, tokens.len());
        let is_ragged = line.starts_with(BARS) && boxes.iter().any(|b| b.len() != boxes[0].len());
        Self {
            groups: groups.len(),
            has_bars: line.contains(BARS),
            is_uneven,
            is_ragged,
            ..Self::new(tokens)
        }
    }
}

/// Counts by groups, or else by characters, whichever accounts for the row's cells.
fn is_uneven(boxes: &[&str], cells: usize) -> bool {
    let measures: [fn(&str) -> usize; 2] =
        [|part| part.split_whitespace().count(), |part| part.matches(is_cell).count()];
    let mut counts = measures.iter().map(|measure| boxes.iter().map(|part| measure(part)));
    let counts = counts.find(|counts| counts.clone().sum::<usize>() == cells);
    cells == 9
        && boxes.len() == 3
        && counts.is_some_and(|mut counts| counts.any(|count| count != 3))
}

/// Whether a blank has run into its neighbour, so that it only looks like a sign hung on a digit.
fn blank_touches(groups: &[&str]) -> bool {
    let blank = groups.iter().find(|group| group.len() == 1 && group.starts_with(is_blank));
    groups.iter().filter(|group| group.contains(is_digit)).count() < 9
        && blank.is_some_and(|blank| groups.iter().any(|g| g.len() > 1 && g.contains(blank)))
}

/// One token for each group, less any signs that stand loose among nine lists of candidates.
fn marked_cells(groups: &[&str]) -> Vec<Token> {
    let token = |group: &&str| match bare_field(group) {
        bare if bare.len() == 1 && bare.starts_with(is_blank) => Token::from_group(bare),
        _ => Token::from_group(group),
    };
    let lists: Vec<Token> = groups.iter().filter(|g| g.contains(is_digit)).map(token).collect();
    let has_marks = lists.iter().any(|token| matches!(token, Token::Marks(_)));
    if lists.len() == 9 && has_marks { lists } else { groups.iter().map(token).collect() }
}

fn bare_field(field: &str) -> &str {
    let field = field.strip_prefix("=\"").unwrap_or(field);
    field.trim_matches(|symbol| QUOTES.contains(&symbol) || " [](){};".contains(symbol))
}

/// Drops a comment, or words that follow the right-hand border.
fn without_remark(line: &str) -> &str {
    let start = ["//", " # ", "<-", "←"].iter().filter_map(|sign| line.find(sign)).min();
    let (kept, remark) = line.split_at(start.unwrap_or(line.len()));
    let line = if remark.contains('|') || kept.trim().is_empty() { line } else { kept };
    let is_word = |symbol: char| symbol.is_alphabetic() && !is_cell(symbol);
    match line.rfind('|') {
        Some(bar) if line.matches('|').count() >= 4 && line[bar..].contains(is_word) => {
            &line[..=bar]
        }
        _ => line,
    }
}

/// Drops a label that cannot be a cell: `D`, `r4`, `Row 4:`. A bare number is the block's to judge.
fn without_label(line: &str) -> &str {
    if let Some((label, rest)) = line.split_once(':')
        && label.chars().count() <= 8
        && label.contains(char::is_alphanumeric)
        && !rest.contains(':')
        && rest.matches(is_cell).count() >= 7
    {
        return rest;
    }
    let trimmed = line.trim_start_matches([' ', '|']);
    let Some(end) = trimmed.find([' ', '|', '\t', ',', ';']) else { return line };
    let (label, rest) = trimmed.split_at(end);
    let is_label = match label.as_bytes() {
        [letter] => matches!(letter.to_ascii_uppercase(), b'A'..=b'J'),
        [b'r' | b'R', b'1'..=b'9'] => true,
        _ => false,
    };
    if is_label { rest.strip_prefix(['\t', ',', ';']).unwrap_or(rest) } else { line }
}

/// `2026-03-14` or `14.3.2026`. A row would not mix zeros with another blank.
fn is_date(line: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let parts = line.split(['.', '-', '/']);
    line.contains('0') && parts.clone().count() == 3 && parts.clone().all(is_number)
}
