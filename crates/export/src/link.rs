//! Addresses that open a puzzle or a step on a copy of the site.

use std::{error::Error, fmt, str::FromStr};

use pencilmark_grid::Position;
use pencilmark_scene::Card;
use pencilmark_words::{Message, Notation, Voice, export as words};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// The site escapes its own addresses alike, and has a test that the two agree.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b',');

/// Where the site is served, such as `https://example.org/pencilmark/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl Site {
    /// The link that opens a step, given the position before it. Its pin holds across releases.
    pub fn step(&self, position: &Position, card: &Card, voice: Voice) -> String {
        self.solve(position, &format!("&pin={}", utf8_percent_encode(&card.pin, ESCAPED)), voice)
    }

    /// The link that opens a position's solution.
    pub fn solution(&self, position: &Position, voice: Voice) -> String {
        self.solve(position, "", voice)
    }

    fn solve(&self, position: &Position, pin: &str, voice: Voice) -> String {
        let position = position.to_string();
        let puzzle = utf8_percent_encode(&position, ESCAPED);
        let mut link = format!("{}#/solve?p={puzzle}{pin}&lang={}", self.0, voice.language.code());
        if voice.notation != Notation::default() {
            link.extend(["&notation=", voice.notation.code()]);
        }
        link
    }
}

/// Takes the address of any of the site's routes.
impl FromStr for Site {
    type Err = BadSite;

    fn from_str(address: &str) -> Result<Self, BadSite> {
        let site = address.trim().split('#').next().unwrap_or_default();
        let (scheme, rest) = site.split_once("://").ok_or(BadSite)?;
        let is_web = ["http", "https"].iter().any(|web| web.eq_ignore_ascii_case(scheme));
        let host = rest.split(['/', '?']).next().unwrap_or_default();
        if !is_web || host.is_empty() || host.contains(char::is_whitespace) {
            return Err(BadSite);
        }
        Ok(Self(site.replace(' ', "%20")))
    }
}

/// The text is not the address of a web site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadSite;

impl BadSite {
    pub fn message(self) -> Message {
        words::bad_site()
    }
}

impl fmt::Display for BadSite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Voice::default().say(&self.message()).fmt(f)
    }
}

impl Error for BadSite {}
