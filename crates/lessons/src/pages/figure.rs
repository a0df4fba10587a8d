//! A figure that cannot play: an example becomes its last picture, with all its sentences.

use maud::{Markup, PreEscaped, html};
use pencilmark_course::{Figure, Showing};
use pencilmark_scene::{Beat, Card, Element, Marks};
use pencilmark_words::{Reference, Text, Voice, course as words};

/// A longer argument starts folded.
const MOST_BEATS_IN_VIEW: usize = 16;

pub(super) fn figure(figure: &Figure, voice: Voice) -> Markup {
    let board = figure.board(usize::MAX);
    let (label, caption) = match &figure.showing {
        Showing::Example(card) => (
            words::figure_label(card.summary.to_string()),
            Some(argument(card, &board.marks, voice)),
        ),
        Showing::NearMiss { caption, marks } => {
            (words::board_label(), Some(html! { p.near-miss { (sentence(caption, marks)) } }))
        }
        Showing::Board(_) => (words::board_label(), None),
    };
    html! {
        figure id=(figure.name) {
            div.picture {
                (PreEscaped(still(board.draw_spoken(voice, &voice.plain(&label), None)).to_string()))
            }
            @if let Some(caption) = caption { figcaption { (caption) } }
        }
    }
}

/// Without the invisible shapes that catch a tap.
fn still(mut element: Element) -> Element {
    let shown =
        element.children.into_iter().filter(|part| part.attribute("class") != Some("target"));
    element.children = shown.map(still).collect();
    element
}

fn argument(card: &Card, marks: &Marks, voice: Voice) -> Markup {
    let outline = outline(&card.beats, marks);
    html! {
        p.title { (card.title) }
        @if card.beats.len() > MOST_BEATS_IN_VIEW {
            details {
                summary { (voice.plain(&words::whole_argument(card.beats.len()))) }
                (outline)
            }
            p { (sentence(&card.summary, marks)) }
        } @else {
            (outline)
        }
    }
}

fn outline(beats: &[Beat], marks: &Marks) -> Markup {
    let depth = beats.first().map_or(0, |beat| beat.depth);
    html! {
        ol {
            @for part in beats.chunk_by(|_, next| next.depth > depth) {
                li {
                    (sentence(&part[0].text, marks))
                    @if part.len() > 1 { (outline(&part[1..], marks)) }
                }
            }
        }
    }
}

/// Each cell's name takes the colour that the picture gives to the cell.
fn sentence(text: &Text, marks: &Marks) -> Markup {
    let class = |cell| marks.role_of(cell).map_or("name".into(), |role| role.class("name"));
    html! {
        @for span in text.spans() {
            @if let Some(cell @ Reference::Cell(_)) = span.names {
                span class=(class(cell)) { (span.words) }
            } @else {
                (span.words)
            }
        }
    }
}
