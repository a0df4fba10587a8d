//! Input that is built to be costly, under a cap on memory and on processor time.
//!
//! The caps are far above what is needed. They catch work that is unbounded or quadratic.

use std::io::{self, Read};

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress};
use pencilmark_formats::SIZE_LIMIT;
use pencilmark_report::MOST_VALUES;

use crate::{Run, easy, feed, in_shell, run};

const CAPS: &str = "ulimit -t 60 && ulimit -d 700000 && exec";

fn capped(input: impl Read + Send + 'static, arguments: &str) -> Run {
    feed(in_shell(&format!("{CAPS} \"$0\" {arguments} --threads 1")), input)
}

fn text(text: impl Into<String>) -> impl Read + Send + 'static {
    io::Cursor::new(text.into())
}

/// As many as fit in one text.
fn filled(start: &str, unit: &str) -> String {
    format!("{start}{}", unit.repeat((SIZE_LIMIT - start.len()) / unit.len()))
}

#[track_caller]
fn assert_refused(done: &Run, code: i32, cause: &str) {
    let Run { err, .. } = done;
    assert!(
        done.code == code && err.contains(cause) && err.len() < 500,
        "{} {err:.500}",
        done.code
    );
}

#[test]
fn a_text_over_the_limit_is_refused_in_each_language() {
    assert_refused(&capped(io::repeat(b'7'), "solve"), 2, "over 1 MB");
    assert_refused(&capped(io::repeat(b'\n'), "solve --lang zh"), 2, "超过 1 MB");
}

#[test]
fn an_endless_line_ends_a_list_after_its_puzzles() {
    let list = || text(format!("{}\n", easy().0).repeat(3)).chain(io::repeat(b'7'));
    let done = capped(list(), "count");
    assert_refused(&done, 2, "Line 4: This line is over 20 MB");
    assert_eq!(done.out, "1\n1\n1\nunreadable\n");
    assert_refused(&capped(list(), "count --lang zh"), 2, "这一行超过 20 MB");
}

#[test]
fn a_megabyte_of_any_one_construct_is_soon_refused() {
    for (start, unit) in [
        ("", "["),
        ("", "[1],"),
        ("", "<"),
        ("", "> "),
        ("", "1 "),
        ("", "1\n"),
        ("", "0000:"),
        ("", "1,,|\t"),
        ("{\"givenDigits\":", "["),
        ("{\"givenDigits\":", "{a:"),
        ("{\"givenDigits\":[", "0,"),
        ("<opensudoku><game ", "data "),
        ("<opensudoku>", "<folder>"),
        ("<opensudoku>", "<!--"),
        ("<!DOCTYPE x [<!ENTITY a \"&a;&a;\">]><opensudoku><game data='", "&a;"),
        ("https://example.org/?", "%2"),
        ("https://example.org/?", "p=1&"),
        ("https://f-puzzles.com/?load=N4I", "g "),
        ("SCv7_32_", "v"),
    ] {
        let done = capped(text(filled(start, unit)), "convert --to line");
        assert!(done.code == 2 && done.err.len() < 500, "{start}{unit}: {:.500}", done.err);
    }
}

#[test]
fn a_link_that_would_inflate_to_half_a_gigabyte_is_refused() {
    // A full flush ends a block on a byte and forgets its past, so the block can be repeated.
    let (mut packer, mut stream) = (CompressorOxide::default(), Vec::new());
    for copies in [1, 500] {
        let mut block = [0; 4096];
        let (.., length) = compress(&mut packer, &[b' '; SIZE_LIMIT], &mut block, TDEFLFlush::Full);
        stream.extend(block[..length].repeat(copies));
    }
    let link = format!("SCv7_32_{}", BASE32HEX_NOPAD.encode(&stream));
    assert_refused(&capped(text(link), "convert --to line"), 2, "unpacks to over 1 MB");
}

#[test]
fn half_a_million_bad_lines_each_get_their_error() {
    let list = filled(&format!("{}\n", easy().0).repeat(2), "a\n");
    let done = capped(text(&list), "convert --to line 2>/dev/null");
    assert_eq!((done.code, done.out.lines().count()), (2, list.lines().count()));
}

/// A report that proves r1c1 to be 1 on a nearly empty grid, after a rule that is the costliest for
/// its length: every candidate is weighed against every link.
fn report(links: usize) -> String {
    let line = format!("{}:112 113 114 115 116 117 118 119", ".".repeat(81));
    let position = &run(&["convert", &line, "--to", "json"]).object()["position"];
    let rows = (0..81).map(|index| format!("\"{}r{}\"", index / 9 + 1, index % 9 + 1));
    let links = rows.cycle().take(links).collect::<Vec<_>>().join(",");
    let count = format!(r#"{{"count":{{"truths":[],"links":[{links}]}}}}"#);
    let forced = r#"{"cases":{"truth":"1r1","branches":[{"assume":"r1c1-1"}]}}"#;
    let claim = r#""placements":[{"cell":"r1c1","digit":1}],"eliminations":[]"#;
    let step = format!(r#"{{{claim},"proof":[{count},{forced}]}}"#);
    format!(r#"{{"version":1,"position":{position},"steps":[{step}]}}"#)
}

#[test]
fn the_costliest_proof_is_checked_and_a_longer_one_refused() {
    assert_eq!(capped(text(report(MOST_VALUES - 100)), "check").code, 0);
    let longer = report(MOST_VALUES);
    assert_refused(&capped(text(&longer), "check"), 2, "over two million values");
    assert_refused(&capped(text(longer), "check --lang zh"), 2, "超过两百万项");
}

#[test]
fn an_endless_report_is_refused() {
    assert_refused(&capped(io::repeat(b'['), "check"), 2, "over 50 MB");
    assert_refused(
        &capped(text("{\n").chain(io::repeat(b' ')), "check --lang zh"),
        2,
        "超过 50 MB",
    );
}

#[test]
fn json_that_is_deep_or_dense_is_refused() {
    assert_refused(&capped(text("[".repeat(MOST_VALUES)), "check"), 2, "nested too deeply");
    let nest = format!("{}0{},", r#"{"":"#.repeat(499), "}".repeat(499));
    let dense = format!("[{}0]", nest.repeat(MOST_VALUES / 500 - 1));
    assert_refused(&capped(text(dense), "check"), 2, "not the output of solve");
}
