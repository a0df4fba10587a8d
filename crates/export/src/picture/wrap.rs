//! Breaks a sentence into lines, which SVG does not do.
//!
//! The reader's font is unknown, so widths are estimated, and err on the wide side.

use std::ops::Range;

use unicode_linebreak::linebreaks;

/// Fewer bytes than this, such as a digit and a full stop, do not get a last line to themselves.
const SHORTEST_END: usize = 5;

/// The lines that fit in `room` hundredths of an em, as ranges of the text. They break where
/// Unicode allows, but never within a range that is to stay `whole`.
pub(super) fn wrap(text: &str, whole: &[Range<usize>], room: u32) -> Vec<Range<usize>> {
    let is_free = |&place: &usize| !whole.iter().any(|kept| kept.start < place && place < kept.end);
    let leaves_enough = |&place: &usize| !(1..SHORTEST_END).contains(&(text.len() - place));
    let trimmed = |start: usize, end: usize| start..start + text[start..end].trim_end().len();
    let fits = |start, end| text[trimmed(start, end)].chars().map(width).sum::<u32>() <= room;
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    // Unicode does not say which quotation mark opens. These brackets do, in as many bytes.
    let bracketed = text.replace('“', "「").replace('”', "」");
    for next in linebreaks(&bracketed).map(|(place, _)| place).filter(is_free).filter(leaves_enough)
    {
        if start < end && !fits(start, next) {
            lines.push(trimmed(start, end));
            start = end;
        }
        // A word that is longer than a line is cut wherever the line is full.
        for (offset, symbol) in text[end..next].char_indices() {
            let place = end + offset;
            if start < place && !fits(start, place + symbol.len_utf8()) {
                lines.push(start..place);
                start = place;
            }
        }
        end = next;
    }
    lines.extend((start < end).then(|| trimmed(start, end)));
    lines
}

/// In hundredths of an em.
fn width(symbol: char) -> u32 {
    match symbol {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '’' | '!' | '|' => 30,
        'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' | '/' => 40,
        'c' | 's' | 'z' => 55,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 96,
        'A'..='Z' | '=' | '<' | '>' | '+' | '#' | '&' | '~' | '^' | '\u{80}'..='\u{10ff}' => 76,
        '\0'..='\x7f' => 62,
        // Emoji.
        '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}' => 128,
        _ => 100,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines<'a>(text: &'a str, whole: &[Range<usize>], room: u32) -> Vec<&'a str> {
        wrap(text, whole, room).into_iter().map(|line| &text[line]).collect()
    }

    #[test]
    fn english_breaks_between_words_but_not_within_a_name() {
        let text = "so row 4 lacks box 6";
        assert_eq!(lines(text, &[], 380), ["so row", "4 lacks", "box 6"]);
        assert_eq!(lines(text, &[3..8, 15..20], 380), ["so", "row 4", "lacks", "box 6"]);
    }

    #[test]
    fn a_digit_is_not_left_alone_on_the_last_line() {
        assert_eq!(lines("Then r1c1 must be 5.", &[], 1000), ["Then r1c1 must", "be 5."]);
    }

    #[test]
    fn chinese_punctuation_stays_with_its_words() {
        let text = "看得见这两格（同行、同列或同宫），所以 r1c1 不能填“二”。";
        for room in (400..2000).step_by(50) {
            let lines = lines(text, &[], room);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            for line in lines {
                assert!(!line.starts_with(['）', '，', '、', '。', '”', ' ']), "{line}");
                assert!(!line.ends_with(['（', '“']), "{line}");
                assert!(line.chars().map(width).sum::<u32>() <= room, "{line}");
            }
        }
    }

    #[test]
    fn a_word_too_long_for_a_line_is_cut() {
        assert_eq!(lines("a bbbbbbb c", &[], 200), ["a", "bbb", "bbb", "b c"]);
        assert_eq!(lines("", &[], 200), [""; 0]);
    }
}
