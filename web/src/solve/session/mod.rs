//! The state of the Solve page, and what each message does to it.
//!
//! It starts no worker and touches no address. It says which inquiries it wants answered and which
//! query describes it, and the page makes the browser agree.

mod reading;
mod slip;

use std::rc::Rc;

use pencilmark_grid::{Candidate, Cell, Position};
use pencilmark_scene::{Action, Board};

pub(super) use self::slip::{Remedy, Reveal};
use super::{
    draft::{Draft, Stroke},
    files::{BadFile, Picture},
    handover::Form,
    inquiry::{Inquiry, Work},
    long_list::LongList,
};
use crate::{
    address::SolveQuery,
    job::Failure,
    line::one_line,
    player::{Cue, Reel},
    protocol::{Contents, Question, Reply, Settings, Status, Task},
    share::Subject,
};

/// Each has a worker to itself, so that none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Reading,
    Path,
    /// "Why?" or "Other moves".
    Aside,
    Rating,
    Catalogue,
}

impl Channel {
    pub(super) const ALL: [Self; 5] =
        [Self::Reading, Self::Path, Self::Aside, Self::Rating, Self::Catalogue];
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    Paste(String),
    /// Turns to another of the text's puzzles.
    Choose(usize),
    Picture(Rc<Picture>),
    BadFile(BadFile),
    WriteAs(Option<Form>),
    Copied(String),
    Reveal(Option<Reveal>),
    ProveMistake(Candidate),
    Mend(Remedy),
    Cue(Cue),
    Reply(Channel, Result<Reply, Failure>),
    Cancel(Channel),
    Retry(Channel),
    TogglePencilMarks,
    ShowSettings(bool),
    Share(bool),
    ChangeSettings(Settings),
    Pick(Cell),
    /// Picks a first cell to ask about.
    AskWhy,
    Why(Candidate),
    OtherMoves,
    Preview(usize),
    /// Solves afresh from the position that the previewed move leaves.
    GoOn,
    StartTyping,
    Type(Stroke),
    FinishTyping,
    /// Leaves the innermost of typing, a picked cell and an aside.
    Back,
}

#[derive(Debug, Default)]
pub(super) struct Session {
    /// What the paste box holds.
    pub(super) text: String,
    /// Why the text cannot be read.
    pub(super) error: Option<String>,
    /// What the reader should know about how it was read.
    pub(super) notes: Vec<String>,
    pub(super) contents: Option<Contents>,
    /// The list that the text is one line of.
    pub(super) long_list: Option<LongList>,
    /// Which of the text's puzzles, or of that list's, is on show.
    pub(super) chosen: usize,
    /// A picture of the puzzle, to type from.
    pub(super) picture: Option<Rc<Picture>>,
    pub(super) bad_file: Option<BadFile>,
    /// The form in which the position is written out.
    pub(super) form: Option<Form>,
    /// The text that last reached the clipboard.
    pub(super) copied: Option<String>,
    pub(super) revealed: Option<Reveal>,
    /// The puzzle in the address. Without one, a sample welcomes the reader.
    puzzle: Option<String>,
    /// The step that the address asks for, until its puzzle has been read.
    awaited_step: Option<usize>,
    pub(super) settings: Settings,
    inquiries: [Option<Inquiry>; Channel::ALL.len()],
    /// One of the other moves, by its place in their list.
    pub(super) preview: Option<(usize, Reel)>,
    pub(super) picked: Option<Cell>,
    pub(super) draft: Option<Draft>,
    /// The reader's own choice, which overrules what the puzzle needs.
    pencil_marks: Option<bool>,
    pub(super) settings_shown: bool,
    /// What the Share dialog was opened on.
    pub(super) sharing: Option<Rc<Subject>>,
}

impl Session {
    pub(super) fn new(query: &SolveQuery) -> Self {
        let mut session = Self { settings: query.settings.clone(), ..Self::default() };
        session.puzzle.clone_from(&query.puzzle);
        session.read(query.puzzle.clone().unwrap_or_default(), Some(query.step));
        session
    }

    /// Follows a change of address. A change of step alone keeps the steps.
    pub(super) fn open(&mut self, query: &SolveQuery) {
        let same = query.puzzle == self.puzzle && query.settings == self.settings;
        if same && self.inquiry(Channel::Path).is_some() {
            self.close_aside();
            self.play(Action::GoToStep(query.step));
        } else {
            *self = Self::new(query);
        }
    }

    pub(super) fn query(&self) -> SolveQuery {
        let path = self.inquiry(Channel::Path).filter(|_| self.puzzle.is_some());
        let step = path.map_or(self.awaited_step.unwrap_or(0), |path| path.reel.playback().step);
        SolveQuery { puzzle: self.puzzle.clone(), step, settings: self.settings.clone() }
    }

    pub(super) fn inquiry(&self, channel: Channel) -> Option<&Inquiry> {
        self.inquiries[channel as usize].as_ref()
    }

    pub(super) fn live_inquiry(&self, channel: Channel) -> Option<&Inquiry> {
        self.inquiry(channel).filter(|inquiry| inquiry.is_live())
    }

    pub(super) fn is_welcome(&self) -> bool {
        self.puzzle.is_none()
    }

    /// The steps that the board and the controls are showing.
    pub(super) fn reel(&self) -> Option<&Reel> {
        let preview = self.preview.as_ref().map(|(_, reel)| reel);
        preview.or_else(|| Some(&self.inquiry(self.playing_channel()?)?.reel))
    }

    pub(super) fn board(&self) -> Board {
        if let Some(draft) = &self.draft {
            return Board { selected: Some(draft.cursor), ..Board::new(draft.position()) };
        }
        let aside = self.inquiry(Channel::Aside);
        let mut board = self.reel().map(Reel::board).unwrap_or_else(|| {
            Board::new(aside.map_or(Position::EMPTY, |aside| aside.reel.script().start.clone()))
        });
        let asking = aside.is_some() || self.picked.is_some();
        board.pencil_marks = self.pencil_marks.unwrap_or(board.pencil_marks || asking);
        Board { selected: self.picked, ..self.draw_slip(board) }
    }

    pub(super) fn apply(&mut self, message: Message) {
        match message {
            Message::Paste(text) => {
                self.picture = None;
                self.paste(text);
            }
            Message::Choose(index) => self.choose(index),
            Message::Picture(picture) => {
                self.start_typing();
                (self.draft, self.picture) = (Some(Draft::new(&Position::EMPTY)), Some(picture));
                self.bad_file = None;
            }
            Message::BadFile(fault) => self.bad_file = Some(fault),
            Message::WriteAs(form) => self.form = form,
            Message::Copied(text) => self.copied = Some(text),
            Message::Reveal(what) => self.revealed = what,
            Message::ProveMistake(mistake) => self.prove_mistake(mistake),
            Message::Mend(remedy) => self.mend(remedy),
            Message::Cue(cue) => self.cue(cue),
            Message::Reply(channel, reply) => self.receive(channel, reply),
            Message::Cancel(channel) => self.set_work(channel, Work::Cancelled),
            Message::Retry(channel) => self.set_work(channel, Work::Running(0)),
            Message::TogglePencilMarks => self.pencil_marks = Some(!self.board().pencil_marks),
            Message::ShowSettings(shown) => self.show_settings(shown),
            Message::Share(shown) => self.share(shown),
            Message::ChangeSettings(settings) => self.change_settings(settings),
            Message::Pick(cell) => self.pick(cell),
            Message::AskWhy => {
                let first = self.board().position.open_cells().first();
                first.into_iter().for_each(|cell| self.pick(cell));
            }
            Message::Why(candidate) => self.ask(Question::Why(self.board().position, candidate)),
            Message::OtherMoves => self.ask(Question::OtherMoves(self.board().position)),
            Message::Preview(index) => self.preview(index),
            Message::GoOn => {
                if let Some((_, reel)) = &self.preview {
                    self.paste(one_line(&reel.script().position_before(1)));
                }
            }
            Message::StartTyping => self.start_typing(),
            Message::Type(stroke) => self.draft.iter_mut().for_each(|draft| draft.apply(stroke)),
            Message::FinishTyping => {
                if let Some(draft) = self.draft.take() {
                    self.paste(one_line(&draft.position()));
                }
            }
            Message::Back if self.draft.is_some() => self.draft = None,
            Message::Back if self.picked.is_some() => self.picked = None,
            Message::Back => self.close_aside(),
        }
    }

    fn slot(&mut self, channel: Channel) -> &mut Option<Inquiry> {
        &mut self.inquiries[channel as usize]
    }

    /// A list of other moves does not play: only a preview of one does.
    fn playing_channel(&self) -> Option<Channel> {
        match self.inquiry(Channel::Aside).map(|aside| &aside.task.question) {
            None => Some(Channel::Path),
            Some(Question::OtherMoves(_)) => None,
            Some(_) => Some(Channel::Aside),
        }
    }

    fn reel_mut(&mut self) -> Option<&mut Reel> {
        let channel = self.playing_channel();
        match &mut self.preview {
            Some((_, reel)) => Some(reel),
            None => Some(&mut self.inquiries[channel? as usize].as_mut()?.reel),
        }
    }

    fn play(&mut self, action: Action) {
        self.reel_mut().into_iter().for_each(|reel| reel.play(action));
    }

    fn cue(&mut self, cue: Cue) {
        if let Cue::Play(_) = cue {
            self.picked = None;
            // A reader who moves through the welcoming sample has made it their puzzle.
            if self.puzzle.is_none() {
                self.puzzle = self.inquiry(Channel::Path).map(|path| one_line(&path.task.start));
            }
        }
        self.reel_mut().into_iter().for_each(|reel| reel.apply(cue));
    }

    /// Drops the old work, unless it is the very work that is asked for.
    fn solve(&mut self, start: Option<Position>) {
        let settings = self.settings.clone();
        let task = start.map(|start| Task { start, settings, question: Question::Path });
        self.close_aside();
        if self.live_inquiry(Channel::Path).map(|path| &*path.task) != task.as_ref() {
            *self.slot(Channel::Path) = task.map(Inquiry::new);
            (*self.slot(Channel::Rating), self.revealed) = (None, None);
        }
    }

    fn receive(&mut self, channel: Channel, reply: Result<Reply, Failure>) {
        match reply {
            Ok(Reply::Contents(contents)) => return self.contents = Some(contents),
            Ok(Reply::Reading(reading)) => return self.take_reading(*reading),
            _ => {}
        }
        let Some(inquiry) = &mut self.inquiries[channel as usize] else { return };
        inquiry.receive(reply);
        let done = inquiry.work == Work::Done;
        match channel {
            Channel::Path if done => {
                // The welcoming sample opens where it is most worth watching.
                if let Some(hardest) =
                    inquiry.reel.script().hardest().filter(|_| self.puzzle.is_none())
                {
                    inquiry.reel.play(Action::GoToStep(hardest));
                }
                // The rating waits for the steps, so that it never delays them.
                if matches!(inquiry.status, Some(Status::Solved | Status::Stuck)) {
                    let rating = inquiry.follow_up(Question::Rating);
                    self.slot(Channel::Rating).get_or_insert(rating);
                }
            }
            Channel::Aside => {
                if let Some((index, reel)) = &mut self.preview {
                    reel.retell(&inquiry.reel, *index);
                }
            }
            _ => {}
        }
    }

    fn set_work(&mut self, channel: Channel, work: Work) {
        if let Some(inquiry) = self.slot(channel) {
            inquiry.work = work;
            inquiry.reel.play(Action::Pause);
        }
    }

    fn show_settings(&mut self, shown: bool) {
        self.settings_shown = shown;
        self.play(Action::Pause);
        *self.slot(Channel::Catalogue) = shown.then(|| Inquiry::new(Question::Catalogue.into()));
    }

    fn share(&mut self, shown: bool) {
        self.play(Action::Pause);
        let reel = self.reel().or_else(|| Some(&self.inquiry(Channel::Path)?.reel));
        self.sharing = reel.filter(|_| shown).map(|reel| Rc::new(reel.into()));
    }

    fn change_settings(&mut self, settings: Settings) {
        // The reader has asked for another path than the one that was shared.
        self.settings = Settings { pins: String::new(), ..settings };
        self.solve(self.inquiry(Channel::Path).map(|path| path.task.start.clone()));
    }

    fn pick(&mut self, cell: Cell) {
        if let Some(draft) = &mut self.draft {
            draft.cursor = cell;
        } else if self.can_ask() {
            (self.picked, self.revealed) = ((self.picked != Some(cell)).then_some(cell), None);
            self.play(Action::Pause);
        }
    }

    /// Nothing true can be said of a position that has no solution.
    pub(super) fn can_ask(&self) -> bool {
        let hopeless =
            |path: &Inquiry| matches!(path.status, Some(Status::NoSolution | Status::Mistake));
        self.inquiry(Channel::Path).is_some_and(|path| !hopeless(path))
    }

    fn ask(&mut self, question: Question) {
        if !self.can_ask() {
            return;
        }
        self.play(Action::Pause);
        let aside = self.inquiry(Channel::Path).map(|path| path.follow_up(question));
        self.close_aside();
        *self.slot(Channel::Aside) = aside;
    }

    fn preview(&mut self, index: usize) {
        self.picked = None;
        self.preview = self.inquiry(Channel::Aside).map(|moves| (index, moves.reel.only(index)));
    }

    fn close_aside(&mut self) {
        *self.slot(Channel::Aside) = None;
        (self.preview, self.picked) = (None, None);
    }

    /// The grid starts with the reader's own givens, so that a slip can be mended.
    fn start_typing(&mut self) {
        self.close_aside();
        self.play(Action::Pause);
        let own = self.inquiry(Channel::Path).filter(|_| !self.text.trim().is_empty());
        self.draft = Some(Draft::new(own.map_or(&Position::EMPTY, |path| &path.task.start)));
    }
}

#[cfg(test)]
mod tests;
