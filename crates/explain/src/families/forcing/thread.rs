//! What a reader knows part of the way through a case, and the picture of it.
//!
//! A picture holds every supposition in force, the last few placements, and the causes of the
//! inference at hand. Older placements return when they are used, so pictures stay the same size
//! however long the argument grows.

use pencilmark_grid::{Candidate, CandidateSet, Constraint};
use pencilmark_scene::{Link, Marks, Node, Role};
use solver_core::{Technique, families::forcing::Inference};

use crate::script::Script;

const RECENT_FACTS_SHOWN: usize = 8;

/// Something that a case has established.
#[derive(Clone)]
struct Fact {
    source: Source,
    denies: CandidateSet,
    /// The arrows that led to it, where they stay on the board.
    links: Marks,
}

#[derive(Clone, Copy)]
enum Source {
    Placement(Candidate),
    /// The candidates of an intersection or a pair.
    Lock(CandidateSet),
    Refutation,
}

/// Why some candidates are false.
pub(super) enum Cause {
    /// The last beat says so.
    LastBeat,
    Placements(CandidateSet),
    Various,
}

#[derive(Clone)]
pub(super) struct Thread {
    /// The marks that every beat of the case shows.
    frame: Marks,
    /// A plain chain reads best with all its arrows. In a net they would be a tangle.
    keeps_arrows: bool,
    open: CandidateSet,
    live: CandidateSet,
    assumed: CandidateSet,
    facts: Vec<Fact>,
}

impl Thread {
    pub(super) fn new(script: &Script<'_>, frame: Marks) -> Self {
        let open = script.position.open_candidates();
        let keeps_arrows = !matches!(
            script.step.technique(),
            Technique::DynamicForcingChain | Technique::NestedForcingChain
        );
        let (assumed, facts) = (CandidateSet::EMPTY, Vec::new());
        Self { frame, keeps_arrows, open, live: open, assumed, facts }
    }

    pub(super) fn supposing(&self, assumed: Candidate) -> Self {
        let mut inner = self.clone();
        inner.assumed.insert(assumed);
        inner.learn(Source::Placement(assumed), assumed.rivals(), Marks::new());
        inner
    }

    /// Takes in an inference, of which the argument goes on to use the denials in `used`.
    pub(super) fn draw(&mut self, inference: &Inference, used: CandidateSet) {
        let links = if self.keeps_arrows { self.grounds(inference) } else { Marks::new() };
        match inference {
            &Inference::Forced { candidate, .. } => {
                self.learn(Source::Placement(candidate), candidate.rivals(), links);
            }
            Inference::Locked(lock) => {
                self.learn(Source::Lock(self.live(lock.body())), used, links);
            }
            Inference::Refuted(_) => self.learn(Source::Refutation, inference.denies(), links),
            Inference::Exhausted(_) => {}
        }
    }

    fn learn(&mut self, source: Source, denies: CandidateSet, links: Marks) {
        self.live -= denies;
        self.facts.push(Fact { source, denies, links });
    }

    pub(super) fn assumed(&self) -> CandidateSet {
        self.assumed
    }

    /// Those of these candidates that the case has not denied.
    pub(super) fn live(&self, candidates: CandidateSet) -> CandidateSet {
        candidates & self.live
    }

    /// The candidates on the board that must be false for an inference to hold.
    pub(super) fn lost(&self, inference: &Inference) -> CandidateSet {
        inference.needs() & self.open
    }

    /// The denials of an inference that the `later` ones, or the step's victims, call for.
    pub(super) fn uses(
        &self,
        inference: &Inference,
        later: &[Inference],
        victims: CandidateSet,
    ) -> CandidateSet {
        self.live(inference.denies()) & (needs(later) | victims)
    }

    /// Each fact that denies some of the candidates, latest first, with its share of them.
    fn blame(&self, mut denied: CandidateSet) -> impl Iterator<Item = (&Fact, CandidateSet)> {
        self.facts.iter().rev().filter_map(move |fact| {
            let share = denied & fact.denies;
            denied -= share;
            (!share.is_empty()).then_some((fact, share))
        })
    }

    pub(super) fn cause(&self, denied: CandidateSet) -> Cause {
        if self.facts.last().is_some_and(|last| {
            matches!(last.source, Source::Placement(_)) && denied.is_subset(&last.denies)
        }) {
            return Cause::LastBeat;
        }
        let placements: Option<CandidateSet> =
            self.blame(denied).map(|(fact, _)| fact.placed()).collect();
        // More than this makes a sentence too long for a phone. The arrows still show them.
        placements.filter(|placed| placed.len() <= 3).map_or(Cause::Various, Cause::Placements)
    }

    /// The case so far.
    pub(super) fn picture(&self) -> Marks {
        self.under(&Marks::new())
    }

    fn under(&self, news: &Marks) -> Marks {
        let recent = &self.facts[self.facts.len().saturating_sub(RECENT_FACTS_SHOWN)..];
        let placed: CandidateSet = recent.iter().filter_map(Fact::placed).collect();
        let links = recent.iter().fold(self.frame.clone(), |marks, fact| marks.and(&fact.links));
        links
            .candidates(placed - self.assumed, Role::Implied)
            .and(news)
            .candidates(self.assumed, Role::Assumed)
    }

    /// The case so far, with an arrow to each of some false candidates from its cause.
    pub(super) fn denying(&self, denied: CandidateSet) -> Marks {
        self.under(&self.denials(denied))
    }

    fn denials(&self, denied: CandidateSet) -> Marks {
        let (mut marks, mut causes) = (Marks::new(), CandidateSet::EMPTY);
        for (fact, share) in self.blame(denied) {
            match fact.source {
                Source::Placement(placed) => {
                    causes.insert(placed);
                    for lost in share.iter() {
                        marks = marks.arrow(placed, lost, Link::Weak);
                    }
                }
                Source::Lock(body) => marks = marks.and(&lock_denials(body, share)),
                Source::Refutation => {}
            }
        }
        marks.candidates(causes - self.assumed, Role::Implied).candidates(denied, Role::Denied)
    }

    /// The denials that an inference rests on, and the arrows from them to what it places.
    fn grounds(&self, inference: &Inference) -> Marks {
        let lost = self.lost(inference);
        let marks = self.denials(lost);
        match *inference {
            Inference::Forced { candidate, .. } => {
                lost.iter().fold(marks, |marks, lost| marks.arrow(lost, candidate, Link::Strong))
            }
            _ => marks,
        }
    }

    /// The picture of the next inference.
    pub(super) fn showing(&self, inference: &Inference, used: CandidateSet) -> Marks {
        let news = match inference {
            &Inference::Forced { truth, candidate } => {
                spotlight(truth, Role::Focus).candidates(candidate, Role::Implied)
            }
            Inference::Locked(lock) => {
                let links = lock.links().iter().map(|&link| spotlight(link, Role::Cover));
                let truths = lock.truths().iter().map(|&truth| spotlight(truth, Role::Focus));
                links
                    .chain(truths)
                    .fold(lock_denials(self.live(lock.body()), used), |all, one| all.and(&one))
                    .candidates(used, Role::Denied)
            }
            Inference::Refuted(case) => Marks::new()
                .cells(case.assumed.cell, Role::Focus)
                .candidates(case.assumed, Role::Assumed),
            &Inference::Exhausted(truth) => spotlight(truth, Role::Conflict),
        };
        self.under(&self.grounds(inference).and(&news))
    }
}

impl Fact {
    fn placed(&self) -> Option<Candidate> {
        match self.source {
            Source::Placement(placed) => Some(placed),
            _ => None,
        }
    }
}

fn needs(inferences: &[Inference]) -> CandidateSet {
    let needs_of = |inference: &Inference| match inference {
        Inference::Refuted(case) => needs(&case.inferences) - case.assumed.rivals(),
        other => other.needs(),
    };
    // What an inference denies for itself is not asked of the ones before it.
    inferences.iter().rev().fold(CandidateSet::EMPTY, |later, inference| {
        (later - inference.denies()) | needs_of(inference)
    })
}

/// A lock's candidates. Those of an intersection act as one, so they get an outline and arrows;
/// a pair's cells may lie far apart, with their victims between them.
fn lock_denials(body: CandidateSet, victims: CandidateSet) -> Marks {
    let cells = body.cells();
    let Some(digit) = body.digits().only().filter(|_| cells.common_houses().len() > 1) else {
        return Marks::new().candidates(body, Role::Pattern);
    };
    let node = Node { cells, digit };
    let group = Marks::new().node(node, Role::Pattern);
    victims.iter().fold(group, |marks, victim| marks.arrow(node, victim, Link::Weak))
}

/// Marks a constraint's cell or house.
pub(super) fn spotlight(truth: Constraint, role: Role) -> Marks {
    match truth {
        Constraint::Cell(cell) => Marks::new().cells(cell, role),
        Constraint::House(house, _) => Marks::new().houses(house, role),
    }
}
