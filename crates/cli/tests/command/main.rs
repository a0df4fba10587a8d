//! The command, run as a person or a script would run it.

mod check;
mod export;
mod generate;
mod input;
mod results;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

use pencilmark_formats::write;
use serde_json::Value;
use solver_core::{Solver, Status, Strategy, Technique, TechniqueSet};

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    /// Each line of the output.
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn object(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
    command.args(arguments).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_with(input: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
    let mut child = start(arguments);
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may rightly end without reading it all.
    thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &[&str]) -> Run {
    run_with("", arguments)
}

/// Puzzles that singles finish, with their solutions.
fn easy_puzzles() -> impl Iterator<Item = (String, String)> {
    let singles = TechniqueSet::named("singles").unwrap();
    solver_core::puzzles(1).filter_map(move |puzzle| {
        let path = Solver::new(puzzle.clone(), singles).path(Strategy::First, &mut |_| {});
        (path.status == Status::Solved).then(|| (write::line(&puzzle), write::line(&path.end)))
    })
}

fn easy() -> (String, String) {
    easy_puzzles().next().unwrap()
}

/// A position whose easiest step is an XY-Wing.
fn wing() -> String {
    write::library(&Technique::XyWing.example())
}
