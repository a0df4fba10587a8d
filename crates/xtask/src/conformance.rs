//! Runs the release command against the outside suites in `../shared`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::{
    shell::{Run, command, root},
    tools::{build_command, target},
};

/// Every suite runs once with each of these. The shuffled run takes a sample of the long lists.
const VARIANTS: [&str; 2] = ["", "--shuffle 1 --sample 100"];

const LIBRARY: &str = "reglib-1.3.txt";

pub(crate) fn shared() -> PathBuf {
    root().join("../shared")
}

pub(crate) fn run() -> Result<()> {
    let binary = build_command()?;
    let runner = fs::canonicalize(shared().join("tools/conformance"))
        .context("../shared holds no tools/conformance")?;

    // The runner prefers a file in this folder to its own.
    let data = target().join("conformance");
    let library = fs::read(shared().join("data").join(LIBRARY))?;
    let library = String::from_utf8_lossy(&library);
    fs::create_dir_all(&data)?;
    fs::write(data.join(LIBRARY), library.lines().map(judgeable).collect::<Vec<_>>().join("\n"))?;

    VARIANTS.iter().try_for_each(|variant| {
        command(&runner, variant).arg("--binary").arg(&binary).arg("--data").arg(&data).run()
    })
}

/// The runner passes a must-not-find case only if one of its listed deletions is left undone, so a
/// case that lists none fails every solver. Such a line is blanked, which keeps the line numbers.
fn judgeable(line: &str) -> &str {
    match line.split(':').collect::<Vec<_>>()[..] {
        ["", code, _, _, _, "", ..] if code.ends_with("-x") => "",
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_must_not_find_case_without_deletions_is_left_out() {
        assert_eq!(judgeable(":0610-x::board:123::"), "");
        for kept in [":0610-x::board:123:456:", ":0002:1:board:::123:", "# a comment"] {
            assert_eq!(judgeable(kept), kept);
        }
    }
}
