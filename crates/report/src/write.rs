//! A step, ready to serialize.

use pencilmark_grid::CandidateSet;
use pencilmark_proof::Proof;
use pencilmark_scene::Card;
use serde::Serialize;

use crate::beat::PlainBeat;

#[derive(Debug, Serialize)]
pub struct Step<'a> {
    technique: String,
    name: String,
    pin: String,
    difficulty: f32,
    assumes_unique: bool,
    key: bool,
    single: bool,
    needs_marks: bool,
    summary: String,
    placements: CandidateSet,
    eliminations: CandidateSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    beats: Vec<PlainBeat>,
    proof: &'a Proof,
}

impl<'a> Step<'a> {
    pub fn new(card: Card, proof: &'a Proof) -> Self {
        Self {
            technique: card.technique,
            name: card.title,
            pin: card.pin,
            difficulty: card.difficulty,
            assumes_unique: card.assumes_unique,
            key: card.key,
            single: card.routine,
            needs_marks: card.needs_marks,
            summary: card.summary.to_string(),
            placements: card.placements,
            eliminations: card.eliminations,
            eureka: card.eureka,
            beats: card.beats.into_iter().map(PlainBeat::from).collect(),
            proof,
        }
    }
}
