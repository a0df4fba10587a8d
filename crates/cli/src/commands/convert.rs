//! `pencilmark convert`

use clap::{Args, ValueEnum};
use pencilmark_formats::{Puzzle, write};
use pencilmark_grid::Position;
use pencilmark_words::{Voice, command};
use serde::Serialize;

use crate::{
    answer::{Answer, Exit},
    input::Input,
    question::{Layout, Question},
};

#[derive(Debug, Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Target,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    /// 81 characters: digits only
    Line,
    /// A pencil-mark grid: digits and marks
    Marks,
    /// HoDoKu's library string: givens, placed digits and marks
    Library,
    /// A SudokuWiki link: givens, placed digits and marks
    Sudokuwiki,
    /// One object: givens, placed digits and marks
    Json,
}

#[derive(Serialize)]
struct Bare<'a> {
    version: u32,
    position: &'a Position,
}

impl Question for Convert {
    fn input(&self) -> &Input {
        &self.input
    }

    fn layout(&self) -> Layout {
        match self.to {
            Target::Line | Target::Library | Target::Sudokuwiki => Layout::Fields(1),
            Target::Marks => Layout::Block,
            Target::Json => Layout::Json,
        }
    }

    fn answer(&self, Puzzle { position, .. }: &Puzzle, _: Option<usize>, voice: Voice) -> Answer {
        match self.to {
            Target::Line if position.crossed_out().is_empty() => {
                Answer::line(write::line(position))
            }
            Target::Line => Answer::line(write::line(position))
                .remarking(voice.plain(&command::marks_dropped())),
            Target::Marks => Answer::line(write::marks(position)),
            Target::Library => Answer::line(write::library(position)),
            Target::Sudokuwiki => write::sudokuwiki(position).map_or_else(
                |error| {
                    Answer::line("unwritable")
                        .failing(Exit::BadInput, voice.plain(&error.message()))
                },
                Answer::line,
            ),
            Target::Json => Answer::json(&Bare { version: pencilmark_report::VERSION, position }),
        }
    }
}
