//! A page of text as an answer. On a terminal it is wrapped, and its headings are bold.

use std::sync::LazyLock;

use console::{Term, style};
use pencilmark_export::{Detail, Line, LineKind, Page};
use pencilmark_formats::Puzzle;
use pencilmark_words::{Voice, command};

use crate::answer::Answer;

const LONGEST_LINE: usize = 100;

/// `None` for a file or pipe, where a sentence to a line is easier to search.
static WIDTH: LazyLock<Option<usize>> = LazyLock::new(|| {
    Term::stdout().size_checked().map(|(_, columns)| LONGEST_LINE.min(columns.into()))
});

/// A page that opens with what was read, so that a misunderstanding shows at once.
pub(crate) fn about(puzzle: &Puzzle, title: Option<&str>, detail: Detail, voice: Voice) -> Page {
    let mut page = Page::new(voice);
    page.title(title.unwrap_or_default());
    page.say(&command::read_as(puzzle.format.name()));
    page.start(&puzzle.position, detail);
    page
}

impl From<Page> for Answer {
    fn from(page: Page) -> Self {
        Self::lines(page.lines().iter().map(|line| styled(line) + "\n").collect())
    }
}

fn styled(line: &Line) -> String {
    match (line.kind, *WIDTH) {
        (LineKind::Title, _) => style(line).bold().underlined().to_string(),
        (LineKind::Heading, _) => style(line).bold().to_string(),
        (LineKind::Sentence, Some(width)) if width > 2 * line.indent => {
            let margin = " ".repeat(line.indent);
            let options = textwrap::Options::new(width).initial_indent(&margin);
            textwrap::fill(&line.text, options.subsequent_indent(&margin))
        }
        (LineKind::Sentence | LineKind::Fixed, _) => line.to_string(),
    }
}
