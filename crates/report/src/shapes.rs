//! How each part of a report is read. A test holds this to the way that each is written.

use pencilmark_grid::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet, Position,
};
use pencilmark_proof::{Branch, Confined, Rule};
use pencilmark_scene::{Link, Mark, Node, Role};
use serde::{Deserialize, de::value::StrDeserializer};

use crate::json::{BadField, FromJson, Json, Read, field, named, raw_field, text, variant};

macro_rules! read_as {
    ($($type:ty: |$json:ident| $read:expr;)*) => {$(
        impl FromJson for $type {
            fn from_json($json: &Json<'_>) -> Read<Self> {
                $read
            }
        }
    )*};
}

read_as! {
    Cell: |json| named(json);
    House: |json| named(json);
    Constraint: |json| named(json);
    char: |json| named(json);
    Role: |json| unit_variant(json);
    Link: |json| unit_variant(json);
    CellSet: |json| set_of::<Cell, _>(json);
    HouseSet: |json| set_of::<House, _>(json);
    DigitSet: |json| set_of::<Digit, _>(json);
    CandidateSet: |json| set_of::<Candidate, _>(json);
    Candidate: |json| Ok(Self::new(field(json, "cell")?, field(json, "digit")?));
    Node: |json| Ok(Self { cells: field(json, "cells")?, digit: field(json, "digit")? });
    Confined: |json| Ok(Self { cell: field(json, "cell")?, pair: field(json, "pair")? });
}

fn set_of<T: FromJson, Set: FromIterator<T>>(json: &Json<'_>) -> Read<Set> {
    Vec::from_json(json).map(Set::from_iter)
}

fn unit_variant<T: for<'a> Deserialize<'a>>(json: &Json<'_>) -> Read<T> {
    T::deserialize(StrDeserializer::new(text(json)?))
}

impl FromJson for Digit {
    fn from_json(json: &Json<'_>) -> Read<Self> {
        let number = usize::from_json(json)?;
        DigitSet::ALL.iter().find(|digit| digit.index() + 1 == number).ok_or(BadField::default())
    }
}

impl FromJson for Position {
    fn from_json(json: &Json<'_>) -> Read<Self> {
        let layer =
            |name| raw_field(json, name).and_then(|layer| text(layer).ok()).ok_or(BadField(name));
        Self::from_layers(layer("givens")?, layer("placed")?, layer("candidates")?)
            .map_err(BadField)
    }
}

impl FromJson for Rule {
    fn from_json(json: &Json<'_>) -> Read<Self> {
        Ok(match variant(json)? {
            ("count", rule) => {
                Self::Count { truths: field(rule, "truths")?, links: field(rule, "links")? }
            }
            ("cases", rule) => {
                Self::Cases { truth: field(rule, "truth")?, branches: field(rule, "branches")? }
            }
            ("deadly", _) => Self::Deadly(field(json, "deadly")?),
            _ => return Err(BadField::default()),
        })
    }
}

impl FromJson for Branch {
    fn from_json(json: &Json<'_>) -> Read<Self> {
        let assume = raw_field(json, "assume").and_then(|name| named(name).ok());
        let then: Option<_> = field(json, "then")?;
        Ok(Self { assume: assume.ok_or(BadField("assume"))?, then: then.unwrap_or_default() })
    }
}

impl FromJson for Mark {
    fn from_json(json: &Json<'_>) -> Read<Self> {
        let (kind, mark) = variant(json)?;
        if kind == "arrow" {
            let (from, to) = (field(mark, "from")?, field(mark, "to")?);
            return Ok(Self::Arrow { from, to, link: field(mark, "link")? });
        }
        let (role, cells) = (field(mark, "role")?, || field(mark, "cells"));
        Ok(match kind {
            "houses" => Self::Houses { houses: field(mark, "houses")?, role },
            "cells" => Self::Cells { cells: cells()?, role },
            "candidates" => Self::Candidates { candidates: field(mark, "candidates")?, role },
            "outline" => Self::Outline { cells: cells()?, role },
            "group" => Self::Group { node: field(mark, "node")?, role },
            "letter" => Self::Letter { cells: cells()?, letter: field(mark, "letter")?, role },
            _ => return Err(BadField::default()),
        })
    }
}
