//! The embeddable player's part in a build, and its package for people who host it themselves.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::{files::replace_in, shell::root};

/// What only other sites ask for.
pub(crate) const FILES: [&str; 6] =
    ["embed.js", "embed.html", "player.js", "player_bg.wasm", "player-style.js", "worker-queue.js"];
const WORKER: [&str; 2] = ["worker.js", "worker_bg.wasm"];
pub(crate) const PACKAGE: &str = "dist-embed";

const SHEETS: [&str; 4] = [
    "crates/scene/board.css",
    "web/styles/base.css",
    "web/styles/player.css",
    "web/styles/embed.css",
];

/// Writes the player's styles into the staged site, and trims its scripts.
pub(crate) fn finish(site: &Path) -> Result<()> {
    let sheets = SHEETS.iter().map(|sheet| fs::read_to_string(root().join(sheet)));
    let style = refitted(&sheets.collect::<Result<String, _>>()?)?;
    fs::write(site.join("player-style.js"), format!("export default {};\n", json!(style)))?;
    for script in ["embed.js", "player.js"].map(|name| site.join(name)) {
        fs::write(&script, without_comments(&fs::read_to_string(&script)?))?;
    }
    // The module must come from the same release as its script.
    replace_in(site, "player.js", "player_bg.wasm", "player_bg.wasm?__RELEASE__")
}

/// Copies the player out of the finished site, as a folder for `npm pack`.
pub(crate) fn package(site: &Path, package: &Path) -> Result<()> {
    if package.exists() {
        fs::remove_dir_all(package)?;
    }
    fs::create_dir_all(package)?;
    let built = FILES.iter().chain(&WORKER).chain(&["_headers"]).map(|name| site.join(name));
    let written = ["web/static/embed.d.ts", "LICENSE-APACHE", "LICENSE-MIT"];
    for file in built.chain(written.map(|name| root().join(name))) {
        let copy = package.join(file.file_name().unwrap_or_default());
        fs::copy(&file, copy).with_context(|| format!("cannot copy {}", file.display()))?;
    }
    fs::copy(root().join("docs/embedding.md"), package.join("README.md"))?;
    // There is no site beside it to link to.
    replace_in(package, "embed.js", r#"SITE = "./""#, "SITE = null")?;
    let manifest = json!({
        "name": "pencilmark-player",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "A Sudoku step that readers can play, as one HTML tag",
        "license": env!("CARGO_PKG_LICENSE"),
        "type": "module",
        "main": "embed.js",
        "types": "embed.d.ts",
    });
    Ok(fs::write(package.join("package.json"), format!("{manifest:#}\n"))?)
}

/// The app's styles, for a shadow root. A player is narrow whatever the window is, and its
/// variables are set on an element that the host's rules cannot reach.
fn refitted(sheet: &str) -> Result<String> {
    let mut pieces = sheet.split("/*");
    let mut code = pieces.next().unwrap_or_default().to_owned();
    code.extend(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1)));
    let mut code = code.split_whitespace().collect::<Vec<_>>().join(" ");
    let refits =
        [("(max-width: 819px)", "all"), ("(min-width: 820px)", "not all"), (":root", ".frame")];
    let trims = [(" {", "{"), ("{ ", "{"), ("; ", ";"), (": ", ":"), (";}", "}"), ("} ", "}")];
    for (from, to) in refits.into_iter().chain(trims) {
        code = code.replace(from, to);
    }
    for condition in code.split("@media").skip(1).filter_map(|rest| rest.split('{').next()) {
        let asks_size = ["width", "height", "orientation"].iter().any(|w| condition.contains(w));
        ensure!(!asks_size, "the player must not follow the window's size: @media{condition}");
    }
    Ok(code)
}

/// Drops indents and the lines that hold only a comment. Trunk's minifier cannot read these scripts.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_whole =
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        is_whole
            || line.is_empty()
            || ["//", "* ", "*/"].iter().any(|start| line.starts_with(start))
            || line == "*"
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_stop_asking_the_window_for_its_size() -> Result<()> {
        let sheet = "/* a */ :root { --a: 1 2; }\n@media (max-width: 819px) { a :is(b) { c: d; } }";
        assert_eq!(refitted(sheet)?, ".frame{--a:1 2}@media all{a :is(b){c:d}}");
        assert!(refitted("@media (max-height: 400px) { a { b: c; } }").is_err());
        Ok(())
    }

    #[test]
    fn only_comments_are_dropped() {
        let script = "// a\n  /**\n   * b\n   */\n  /** c */\n  /** @type {X} */ (d).e(); // f\n\n";
        assert_eq!(without_comments(script), "/** @type {X} */ (d).e(); // f\n");
    }
}
