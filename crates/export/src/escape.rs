//! Keeps text as text in each language that we write.

use std::fmt::{self, Write};

pub(crate) use pencilmark_scene::Xml;

/// An author's lines, without the empty ones and the characters that XML forbids or a terminal obeys.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = String> {
    text.split(['\n', '\r']).map(one_line).filter(|line| !line.is_empty())
}

/// The same for a title, whose lines run together.
pub(crate) fn one_line(text: &str) -> String {
    let is_gap = |symbol: char| {
        symbol.is_control()
            || matches!(symbol, ' ' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.trim().split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A line of text in Markdown. It is also safe from the usual extensions: tables, formulas,
/// emoji codes, bare links, and the templates of Hugo and Jekyll.
pub(crate) struct Prose<'a>(pub(crate) &'a str);

impl fmt::Display for Prose<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, symbol) in self.0.char_indices() {
            let (before, after) = (&self.0[..index], &self.0[index + symbol.len_utf8()..]);
            let ends_number = || before.bytes().all(|byte| byte.is_ascii_digit());
            let is_markup = match symbol {
                '\\' | '`' | '*' | '_' | '#' => true,
                '-' | '+' => before.is_empty(),
                '.' => ends_number() || before.ends_with("www"),
                _ => false,
            };
            // Older dialects take a backslash before few signs, and `\[` may open a formula.
            let needs_entity = match symbol {
                '[' | ']' | '|' | '~' | '$' | '^' | '=' | '@' => true,
                // Liquid reads a post before Markdown does, and knows no backslash.
                '{' | '}' => true,
                ':' => after.starts_with(|next| next != ' '),
                ')' => ends_number(),
                _ => false,
            };
            match symbol {
                '&' | '<' | '>' => Xml(&self.0[index..=index]).fmt(f),
                _ if needs_entity => write!(f, "&#{};", u32::from(symbol)),
                _ if is_markup => write!(f, "\\{symbol}"),
                _ => f.write_char(symbol),
            }?;
        }
        Ok(())
    }
}
