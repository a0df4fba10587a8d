//! The ways into a game: a link, a paste, a saved game or a new puzzle.

use pencilmark_grid::Position;

use super::Session;
use crate::{
    line::{one_line, plain_line},
    play::{
        game::Game,
        sheet::{Marking, Sheet},
    },
    protocol::{Question, Reply, Wish},
};

/// What stands in for the board while the player picks a puzzle.
#[derive(Debug)]
pub(in crate::play) struct Chooser {
    pub(in crate::play) unfinished: Vec<Saved>,
    pub(in crate::play) refused: Option<Refused>,
}

/// A deleted game stays in the list while the chooser is open, so that a slip can be undone.
#[derive(Debug)]
pub(in crate::play) struct Saved {
    pub(in crate::play) game: Game,
    pub(in crate::play) kept: bool,
}

/// Why a text gave no game.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::play) enum Refused {
    Unreadable(String),
    /// It has no solution, or several. Solve can look for the slip in this line.
    Faulty(String),
}

impl Session {
    /// Follows the address. Without a puzzle, the latest unfinished game goes on.
    pub(in crate::play) fn follow(&mut self, puzzle: Option<String>) {
        self.puzzle.clone_from(&puzzle);
        match puzzle {
            Some(text) => self.read(text),
            None => match self.shelf.unfinished().first() {
                Some(latest) => self.open(&latest.puzzle),
                None => self.choose(None),
            },
        }
    }

    pub(super) fn choose(&mut self, refused: Option<Refused>) {
        self.drop_hint();
        let mut unfinished = self.shelf.unfinished();
        unfinished.retain(|saved| self.game.as_ref().is_none_or(|own| own.puzzle != saved.puzzle));
        let unfinished = unfinished.into_iter().map(|game| Saved { game, kept: true }).collect();
        self.chooser = Some(Chooser { unfinished, refused });
        self.ask(Some(Question::Catalogue.into()));
    }

    pub(super) fn toggle_kept(&mut self, index: usize) {
        let saved = self.chooser.as_mut().and_then(|chooser| chooser.unfinished.get_mut(index));
        if let Some(Saved { game, kept }) = saved {
            let done = if *kept { self.shelf.discard(game) } else { self.shelf.restore(game) };
            *kept ^= done.is_ok();
        }
    }

    pub(super) fn deal(&mut self, wish: Wish) {
        self.ask(Some(Question::Deal(wish, self.shelf.now()).into()));
    }

    pub(super) fn read(&mut self, text: String) {
        if let Some(position) = plain_line(&text) {
            return self.open(&position);
        }
        self.choose(None);
        self.ask(Some(Question::Read(text, 0).into()));
    }

    pub(super) fn receive_puzzle(&mut self, reply: Reply) {
        match reply {
            Reply::Puzzle(position) => self.open(&position),
            Reply::Reading(reading) => match *reading {
                Ok((position, _)) => self.open(&position),
                Err(error) => self.choose(Some(Refused::Unreadable(error))),
            },
            _ => {}
        }
    }

    /// Work that comes with a position is one more move of its saved game, so Undo takes it back.
    fn open(&mut self, position: &Position) {
        let puzzle = position.puzzle();
        let Some(mut fresh) = Game::new(puzzle.clone()) else {
            return self.choose(Some(Refused::Faulty(one_line(position))));
        };
        let brought = Sheet::of(position);
        if let Some(last) = &self.game {
            fresh.timer_shown = last.timer_shown;
            fresh.sheet.marking = last.sheet.marking;
        }
        if brought.marking == Marking::Automatic {
            fresh.sheet.marking = Marking::Automatic;
        }
        // The game in hand may hold moves that could not be saved.
        if self.game.as_ref().is_none_or(|game| game.puzzle != puzzle) {
            self.game = Some(self.shelf.open(&puzzle).unwrap_or(fresh));
        }
        (self.chooser, self.hint, self.cursor, self.highlight) = (None, None, None, None);
        self.selection = Default::default();
        self.puzzle = Some(one_line(&puzzle));
        self.ask(None);
        self.change(&|game| {
            if *position != puzzle && *position != game.position() {
                game.edit(&|sheet, _| sheet.clone_from(&brought));
            }
        });
    }
}
