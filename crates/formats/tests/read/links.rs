//! Links, codes and the files of other programs, each encoded here from its description.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pencilmark_formats::{Format, Note, ReadError, SIZE_LIMIT, Variant, read, read_all, write};
use pencilmark_grid::{Cell, CellSet, Digit, Position};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{PUZZLE, assert_reads, assert_refuses, progress, puzzle, seeded, zeros};

/// What `progress()` has in each cell: a digit and whether it is given, or else a mask of marks.
fn each_cell<T>(filled: impl Fn(u8, bool) -> T, open: impl Fn(u16) -> T) -> Vec<T> {
    let position = progress();
    let entry = |cell: Cell| match position.digit(cell).map(Digit::get) {
        Some(digit) => filled(digit, position.given_cells().contains(cell)),
        None => open(position.candidates(cell).bits()),
    };
    CellSet::ALL.iter().map(entry).collect()
}

fn base_32(value: u32) -> char {
    char::from_digit(value, 32).unwrap()
}

fn compact() -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let (cells, mut code) = (zeros(), String::new());
    let mut cells = cells.bytes().map(|byte| usize::from(byte - b'0')).peekable();
    while let Some(cell) = cells.next() {
        let blanks = (0..5).take_while(|_| cells.next_if_eq(&0).is_some()).count();
        code.push(alphabet[cell + 10 * blanks]);
    }
    code
}

fn coach(json: &Value) -> String {
    let bytes = compress_to_vec_zlib(json.to_string().as_bytes(), 6);
    let bits: String = bytes.iter().map(|byte| format!("{byte:08b}")).collect::<String>() + "0000";
    let symbol = |index: usize| base_32(u32::from_str_radix(&bits[5 * index..][..5], 2).unwrap());
    format!("SCv7_32_{}", (0..bits.len() / 5).map(symbol).collect::<String>())
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

fn f_puzzle() -> Value {
    let marks =
        |mask: u16| (1..=9).filter(|digit| mask >> (digit - 1) & 1 == 1).collect::<Vec<_>>();
    let cells = each_cell(
        |value, given| json!({ "value": value, "given": given }),
        |mask| json!({ "centerPencilMarks": marks(mask) }),
    );
    json!({ "size": 9, "title": "最难 \"one\"", "grid": cells.chunks(9).collect::<Vec<_>>() })
}

fn f_link(json: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&json.to_string()))
}

/// SudokuPad's shorthand, in which an empty cell is nothing at all.
fn pad_link(extra: &str) -> String {
    let cell = |symbol| if symbol == '.' { String::new() } else { format!("{{v:{symbol}}}") };
    let rows = crate::rows(PUZZLE, |row| row.chars().map(cell).collect::<Vec<_>>().join(","));
    let text = format!("{{id:'it\\'s',cs:50,ce:[[{}]]{extra}}}", rows.join("],["));
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

#[test]
fn sudokuwiki_links_read_in_each_form() {
    let link = write::sudokuwiki(&progress()).unwrap();
    let (page, code) = link.split_once("S9B").unwrap();
    let old = each_cell(|digit, given| 1 << digit | u32::from(given), |mask| u32::from(mask) << 1);
    let old: String = old.iter().flat_map(|n| [base_32(n / 32), base_32(n % 32)]).collect();
    for text in [
        format!("See [this]({link})."),
        format!("[url={link}]{link}[/url]"),
        format!("S9B{}", code.to_uppercase()),
        format!("{page}{old}"),
        old,
    ] {
        assert_reads(&text, &progress(), Format::SudokuWiki);
    }
    assert_reads(&format!("Try {page}{}.", zeros()), &puzzle(), Format::SudokuWiki);
    assert_refuses(&link[..link.len() - 2], ReadError::Damaged(Format::SudokuWiki));
    assert_refuses(&format!("{page}X9B{code}"), ReadError::Variant(Variant::Diagonal));
    assert_refuses(&format!("{page}S6B{}", &code[..72]), ReadError::OtherSize(6));
    let windoku = format!("https://www.sudokuwiki.org/Windoku.aspx?bd={}", zeros());
    assert_refuses(&windoku, ReadError::Variant(Variant::Windoku));
}

#[test]
fn exchange_links_read_plain_and_compact() {
    let link = |code: &str| format!("https://sudokuexchange.com/play/?d=3&s={code}&i=1");
    assert_reads(&link(&zeros()), &puzzle(), Format::SudokuExchange);
    assert_reads(&link(&compact()), &puzzle(), Format::SudokuExchange);
    assert_refuses(&link(&compact()[1..]), ReadError::Damaged(Format::SudokuExchange));
    assert_refuses(&link(&(compact() + "1")), ReadError::Damaged(Format::SudokuExchange));
}

#[test]
fn coach_codes_keep_progress_and_refuse_variants() {
    let placed = each_cell(|d, given| if given { 0 } else { d }.to_string(), |_| "0".into());
    let marks = each_cell(|_, _| "0".into(), |mask| (mask << 1).to_string());
    let state = json!({
        "gridSize": 9,
        "givenDigits": zeros(),
        "userDigits": placed.concat(),
        "userCellCandidates": marks.join("-"),
        "givenConstraints": [],
        "regions": CellSet::ALL.iter().map(|cell| cell.box_().offset()).collect::<Vec<_>>(),
    });
    let code = coach(&state);
    for text in [format!("https://sudoku.coach/zh/play/{code}"), format!("{state:#}"), code.clone()]
    {
        assert_reads(&text, &progress(), Format::SudokuCoach);
    }
    let changed = |key, value| coach(&with(state.clone(), key, value));
    let boxed = read(&changed("userBoxCandidates", marks.join("-").into())).unwrap();
    assert_eq!((boxed.position, boxed.notes), (progress(), vec![Note::BoxMarksLeftOut]));

    let knight = changed("givenConstraints", json!([{ "type": "antiKnight" }]));
    assert_refuses(&knight, ReadError::Variant(Variant::Other("antiKnight".into())));
    let by_rows = changed("regions", (0..81).map(|index| index / 9).collect());
    assert_refuses(&by_rows, ReadError::Variant(Variant::Jigsaw));
    assert_refuses(&changed("gridSize", 6.into()), ReadError::OtherSize(6));
    assert_refuses(&changed("padding", " ".repeat(SIZE_LIMIT).into()), ReadError::InflatesTooFar);
    assert_refuses(&code[..code.len() - 9], ReadError::Damaged(Format::SudokuCoach));
    assert_refuses(&code.replace("SCv7", "SCv5"), ReadError::UnknownVersion(Format::SudokuCoach));
}

#[test]
fn f_puzzles_links_survive_query_parsers() {
    let link = f_link(&f_puzzle());
    let (page, code) = link.split_once('=').unwrap();
    assert!(code.contains('+'));
    for code in [code.into(), code.replace('+', " "), code.replace('+', "%2B") + " thanks"] {
        assert_reads(&format!("{page}={code}"), &progress(), Format::FPuzzles);
    }
    assert_reads(code, &progress(), Format::FPuzzles);
    assert_reads(&format!("https://sudokupad.app/fpuzzles{code}"), &progress(), Format::SudokuPad);
    assert_refuses(&link[..link.len() - 40], ReadError::Damaged(Format::FPuzzles));
}

#[test]
fn f_puzzles_rules_are_never_dropped_silently() {
    let link = |key, value| f_link(&with(f_puzzle(), key, value));
    assert_reads(&link("diagonal+", false.into()), &progress(), Format::FPuzzles);
    assert_refuses(&link("diagonal+", true.into()), ReadError::Variant(Variant::Diagonal));
    assert_refuses(&link("killercage", json!([{}])), ReadError::Variant(Variant::Killer));
    assert_refuses(&link("new", json!([1])), ReadError::Variant(Variant::Other("new".into())));
    assert_refuses(&link("grid", json!(vec![vec![json!({}); 6]; 6])), ReadError::OtherSize(6));
    assert_refuses(&link("title", "a".repeat(SIZE_LIMIT).into()), ReadError::InflatesTooFar);
    let mut jigsaw = f_puzzle();
    jigsaw["grid"][0][0]["region"] = 4.into();
    assert_refuses(&f_link(&jigsaw), ReadError::Variant(Variant::Jigsaw));
    let notes = |rules: &str| read(&link("ruleset", rules.into())).unwrap().notes;
    assert_eq!(notes("Normal sudoku rules apply."), []);
    assert_eq!(notes("Shaded cells are even."), [Note::WrittenRules]);
}

#[test]
fn sudokupad_links_read_in_its_own_forms() {
    assert_reads(&pad_link(",ca:[{v:'title: Inkala'}]"), &puzzle(), Format::SudokuPad);
    assert_refuses(&pad_link(",ca:[{ce:[[0,0]],v:8}]"), ReadError::Variant(Variant::Killer));
    assert_refuses(&pad_link(",l:[{c:#0}]"), ReadError::Variant(Variant::Drawings));
    assert_refuses(&pad_link(",re:[[[0,0]]]"), ReadError::Variant(Variant::Jigsaw));
    let knight = ReadError::Variant(Variant::Other("antiknight".into()));
    assert_refuses(&pad_link(",metadata:{antiknight:t}"), knight);
    let classic = format!("https://sudokupad.app/scf{}", compact());
    assert_reads(&format!("{classic}*tHard*aInkala"), &puzzle(), Format::SudokuPad);
    assert_refuses(&format!("{classic}*x"), ReadError::Variant(Variant::Diagonal));
}

#[test]
fn a_damaged_link_is_not_mended_with_the_next_one() {
    let link = f_link(&f_puzzle());
    let line = format!("{} or https://sudokupad.app/scf{}", &link[..link.len() - 200], compact());
    assert_refuses(&line, ReadError::Damaged(Format::FPuzzles));
}

#[test]
fn every_packed_form_is_held_to_the_limit_and_to_a_depth() {
    let packed = |json: &str| {
        let code = lz_str::compress_to_base64(json);
        let starts = ["", "f-puzzles.com/?load=", "fpuzzles", "fpuz", "scl", "ctc"];
        starts.map(|start| format!("{start}{code}"))
    };
    for link in packed(&format!("{{\"size\":\"{}\"}}", "a".repeat(SIZE_LIMIT))) {
        assert_refuses(&link, ReadError::InflatesTooFar);
    }
    for link in packed(&format!("{{\"size\":{}", "[".repeat(SIZE_LIMIT / 2))) {
        assert!(matches!(read(&link), Err(ReadError::Damaged(_))));
    }
    let deep = (0..100).fold(json!(0), |inner, _| json!([inner]));
    let state = json!({ "givenDigits": zeros(), "notes": deep });
    assert_refuses(&coach(&state), ReadError::Damaged(Format::SudokuCoach));
}

#[test]
fn any_link_may_hold_a_one_line_puzzle() {
    let encoded = progress().to_string().replace('+', "%2B").replace(':', "%3A");
    let own = format!("https://example.org/pencilmark/#/solve?p={encoded}&step=3");
    assert_reads(&own, &progress(), Format::Library);
    let coach = format!("https://sudoku.coach/en/solver/{}", zeros());
    assert_reads(&coach, &puzzle(), Format::SudokuCoach);
}

#[test]
fn a_link_without_a_puzzle_is_refused_unless_the_puzzle_follows() {
    for link in [
        "https://sudoku.coach/en/s/ab12",
        "sudokupad.app/sclub-42",
        "https://f-puzzles.com/?id=yabc",
        "https://tinyurl.com/abc",
    ] {
        assert_refuses(link, ReadError::ShortLink);
        assert_reads(&format!("From {link}\n{PUZZLE}"), &puzzle(), Format::Line);
    }
    assert_refuses("https://example.org/daily", ReadError::UnknownLink);
}

#[test]
fn opensudoku_files_give_every_game() {
    let filled = |digit, given: bool| format!("{digit}|0|{}|", u8::from(!given));
    let masked = each_cell(filled, |mask| format!("0|{mask}||1|")).concat();
    let list =
        |mask: u16| (1..=9).filter(move |d| mask >> (d - 1) & 1 == 1).map(|d| format!("{d},"));
    let listed =
        each_cell(filled, |mask| format!("0|{}|1|", list(mask).collect::<String>())).concat();
    let file = format!(
        "<?xml version='1.0'?>\n<opensudoku version=\"2\"><folder name=\"data 1\">\n\
         <game data = '{0}'/><!-- <game data='1'/> -->\n\
         <game state=\"0\" data=\"version: 2&#10;{masked}\"/>\n\
         <game data=\"version: 1&#10;{listed}\"/>\n\
         <game data=\"version: 9&#10;{masked}\"/><game data=\"{0}1\"/></folder></opensudoku>",
        zeros()
    );
    let games: Vec<Result<Position, _>> =
        read_all(&file).into_iter().map(|game| game.map(|game| game.position)).collect();
    let faults = [ReadError::UnknownVersion(Format::OpenSudoku), ReadError::CellCount(82)];
    assert_eq!(games[..3], [puzzle(), progress(), progress()].map(Ok));
    assert_eq!(games[3..], faults.map(Err));
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn unpacking_agrees_with_the_lz_string_library(title in "[ab\\PC]{0,20}[ab]{0,500}") {
        let link = f_link(&with(f_puzzle(), "author", title.into()));
        assert_reads(&link, &progress(), Format::FPuzzles);
    }
}
