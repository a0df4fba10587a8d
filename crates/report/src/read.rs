//! Reads a report, and checks each of its proofs.

use pencilmark_grid::{CandidateSet, Conclusions, Position};
use pencilmark_proof::{Checker, Grounds, Proof};
use pencilmark_scene::Card;
use pencilmark_words::{Language, Notation, Span, Text, Voice};
use serde::{Deserialize, de::Error};
use serde_json::value::RawValue;

use crate::{Flaw, Refusal, VERSION, beat::PlainBeat};

/// Each case of a proof opens five brackets, and no proof needs more cases than the 729 candidates.
const DEEPEST: usize = 4096;

/// A report whose every step the checker has accepted. There is no other way to make one.
#[derive(Debug)]
pub struct Checked<'a> {
    pub start: Position,
    /// As the report has it, unverified. With one the steps are a path; without, alternatives.
    pub status: Option<String>,
    /// Why the puzzle could not be read, if that is all that the report says.
    pub error: Option<String>,
    /// The language and notation of the sentences.
    pub voice: Voice,
    steps: Vec<CheckedStep<'a>>,
}

#[derive(Debug)]
struct CheckedStep<'a> {
    json: &'a str,
    conclusions: Conclusions,
    assumes_unique: bool,
}

/// A checked step, as its author wants it shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Told {
    pub card: Card,
    pub note: Option<String>,
}

/// Parts are left unread at first, so that a later version or a malformed step can be named.
#[derive(Deserialize)]
struct Outline<'a> {
    version: u32,
    status: Option<String>,
    error: Option<String>,
    lang: Option<String>,
    notation: Option<String>,
    #[serde(borrow)]
    position: Option<&'a RawValue>,
    #[serde(borrow)]
    steps: Option<Vec<&'a RawValue>>,
}

/// What the checker judges.
#[derive(Deserialize)]
struct Claim {
    assumes_unique: Option<bool>,
    placements: CandidateSet,
    eliminations: CandidateSet,
    proof: Proof,
}

/// What only a reader needs.
#[derive(Deserialize)]
struct Telling {
    technique: String,
    name: String,
    pin: String,
    difficulty: f32,
    key: bool,
    single: bool,
    needs_marks: bool,
    summary: String,
    eureka: Option<String>,
    note: Option<String>,
    beats: Vec<PlainBeat>,
}

impl<'a> Checked<'a> {
    pub fn read(json: &'a str) -> Result<Self, Flaw> {
        let Outline { version, status, error, lang, notation, position, steps } =
            serde_json::from_str(json).map_err(Flaw::NotAReport)?;
        if version != VERSION {
            return Err(Flaw::UnknownVersion(version));
        }
        let voice = Voice {
            language: lang.as_deref().and_then(Language::from_code).unwrap_or_default(),
            notation: notation.as_deref().and_then(Notation::from_code).unwrap_or_default(),
        };
        let missing = |field| Flaw::NotAReport(Error::missing_field(field));
        let (start, steps) = match (position, steps) {
            (_, None) if status.as_deref() == Some("unreadable") => (Position::EMPTY, Vec::new()),
            (None, _) => return Err(missing("position")),
            (_, None) => return Err(missing("steps")),
            (Some(position), Some(steps)) => {
                (serde_json::from_str(position.get()).map_err(Flaw::NotAReport)?, steps)
            }
        };
        let (checker, mut position, mut checked) =
            (Checker::new(&start), start.clone(), Vec::new());
        for (number, step) in (1..).zip(steps) {
            let step = check(step.get(), &position, &checker);
            let step = step.map_err(|refusal| Flaw::Step(number, refusal))?;
            if status.is_some() {
                position.apply(&step.conclusions);
            }
            checked.push(step);
        }
        Ok(Self { start, status, error, voice, steps: checked })
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The position that a step applies to, from 0.
    pub fn position_before(&self, index: usize) -> Position {
        let mut position = self.start.clone();
        let earlier = if self.status.is_some() { index } else { 0 };
        self.steps.iter().take(earlier).for_each(|step| position.apply(&step.conclusions));
        position
    }

    /// Reads a step's sentences and marks. Panics past the last step.
    pub fn told(&self, index: usize) -> Result<Told, Flaw> {
        let CheckedStep { json, conclusions, assumes_unique } = self.steps[index];
        let malformed = |error| Flaw::Step(index + 1, Refusal::Malformed(error));
        let telling: Telling = serde_json::from_str(json).map_err(malformed)?;
        if telling.beats.is_empty() {
            return Err(malformed(Error::missing_field("beats")));
        }
        let card = Card {
            technique: telling.technique,
            pin: telling.pin,
            title: telling.name,
            summary: Text::from_iter([Span { words: telling.summary, names: None }]),
            difficulty: telling.difficulty,
            routine: telling.single,
            key: telling.key,
            needs_marks: telling.needs_marks,
            assumes_unique,
            eureka: telling.eureka,
            placements: conclusions.placements,
            eliminations: conclusions.eliminations,
            beats: telling.beats.into_iter().map(PlainBeat::into_beat).collect(),
        };
        Ok(Told { card, note: telling.note })
    }
}

fn check<'a>(
    json: &'a str,
    position: &Position,
    checker: &Checker,
) -> Result<CheckedStep<'a>, Refusal> {
    if depth(json) > DEEPEST {
        return Err(Refusal::TooDeep);
    }
    let mut reader = serde_json::Deserializer::from_str(json);
    reader.disable_recursion_limit();
    let Claim { assumes_unique, placements, eliminations, proof } =
        Claim::deserialize(&mut reader).map_err(Refusal::Malformed)?;
    let conclusions = Conclusions { placements, eliminations };
    let grounds = checker.check(position, &proof, &conclusions).map_err(Refusal::Unproved)?;
    let assumes_unique = match (grounds, assumes_unique) {
        (Grounds::Uniqueness, Some(false)) => return Err(Refusal::HidesUniqueness),
        (Grounds::Uniqueness, _) => true,
        (Grounds::Rules, said) => said == Some(true),
    };
    Ok(CheckedStep { json, conclusions, assumes_unique })
}

/// How deeply the brackets of well-formed JSON nest.
fn depth(json: &str) -> usize {
    let (mut bytes, mut is_quoted, mut open, mut deepest) = (json.bytes(), false, 0, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_quoted = !is_quoted,
            b'[' | b'{' if !is_quoted => open += 1,
            b']' | b'}' if !is_quoted => open -= 1,
            _ => {}
        }
        deepest = deepest.max(open);
    }
    deepest
}
