//! Holds the dependency arrows between the crates to the architecture.

use std::fs;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{
    files::files_under,
    shell::{Run, command, root},
};

/// Each package, without its `pencilmark-`, and those that it may depend on. Tests may use more.
const ARROWS: &[(&str, &str)] = &[
    ("grid", ""),
    ("proof", "grid"),
    ("words", "grid"),
    ("scene", "grid words"),
    ("export", "grid words scene"),
    ("formats", "grid words"),
    ("solver-core", "grid proof"),
    ("report", "grid proof scene words"),
    ("explain", "grid solver-core scene words report"),
    ("combinatorics", "grid"),
    ("course", "grid scene words"),
    ("tutor", "grid words scene solver-core explain course"),
    ("lessons", "grid words scene solver-core explain course"),
    ("pencilmark", "grid report words scene formats solver-core explain export"),
    (
        "web",
        "grid report words scene formats solver-core explain export course tutor combinatorics",
    ),
    ("fuzz", "grid proof words scene formats course report"),
    ("xtask", ""),
];

/// The crates that bring the solver with them, as source code names them.
const SOLVER: [&str; 3] = ["solver_core", "pencilmark_explain", "pencilmark_tutor"];
/// The one place under `web/` that may name them.
const WORKER: &str = "web/src/bin/worker";

fn short_name(package: &Value) -> &str {
    package["name"].as_str().unwrap_or_default().trim_start_matches("pencilmark-")
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn broken_arrows(metadata: &Value) -> Vec<String> {
    let mut broken = Vec::new();
    for package in list(&metadata["packages"]) {
        let name = short_name(package);
        let Some((_, allowed)) = ARROWS.iter().find(|(listed, _)| *listed == name) else {
            broken.push(format!("{name} is not in the table"));
            continue;
        };
        let ours = list(&package["dependencies"])
            .filter(|dependency| dependency["path"].is_string() && dependency["kind"] != "dev");
        let unlisted = ours.map(short_name).filter(|used| !allowed.split(' ').any(|a| a == *used));
        broken.extend(unlisted.map(|used| format!("{name} depends on {used}")));
    }
    broken
}

#[test]
fn crates_depend_only_on_what_the_table_allows() -> Result<()> {
    let metadata = command(env!("CARGO"), "metadata --no-deps --format-version 1").printed();
    let metadata: Value = serde_json::from_str(&metadata.context("cargo metadata failed")?)?;
    assert!(list(&metadata["packages"]).any(|package| short_name(package) == "proof"));
    assert_eq!(broken_arrows(&metadata), [""; 0]);
    Ok(())
}

#[test]
fn a_wrong_arrow_and_an_unlisted_crate_are_noticed() {
    let metadata = serde_json::json!({"packages": [
        {"name": "pencilmark-proof", "dependencies": [
            {"name": "pencilmark-grid", "path": "grid"},
            {"name": "solver-core", "path": "solver-core"},
            {"name": "pencilmark-formats", "path": "formats", "kind": "dev"},
            {"name": "serde"},
        ]},
        {"name": "pencilmark-new"},
    ]});
    assert_eq!(
        broken_arrows(&metadata),
        ["proof depends on solver-core", "new is not in the table"]
    );
}

/// The web binaries share a package, so Cargo cannot tell which of them uses the solver.
#[test]
fn only_the_worker_uses_the_solver() -> Result<()> {
    let files = files_under(&root().join("web"))?;
    for file in files.iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let source = fs::read_to_string(file)?;
        let in_worker = file.starts_with(root().join(WORKER));
        let uses_solver = SOLVER.iter().any(|name| source.contains(name));
        assert!(in_worker || !uses_solver, "{} uses the solver", file.display());
    }
    Ok(())
}
