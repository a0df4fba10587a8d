//! The maps that turn a Sudoku into an equivalent one.

use std::array;

use crate::{Candidate, CandidateSet, Cell, Digit, Position};

/// A relabelling of digits, a reordering of bands, stacks and their lines, and perhaps a
/// transposition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [usize; 9],
    transposed: bool,
}

impl Symmetry {
    /// The number of different symmetries: 9! × 6⁸ × 2.
    pub const COUNT: u64 = 362_880 * 6_u64.pow(8) * 2;

    /// The symmetry with a number, taken modulo [`Self::COUNT`]. Number 0 changes nothing.
    pub fn numbered(mut number: u64) -> Self {
        Self {
            transposed: draw(&mut number, 2) == 1,
            rows: line_order(&mut number),
            columns: line_order(&mut number),
            digits: permutation(&mut number),
        }
    }

    pub fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row().offset()], self.columns[cell.column().offset()]);
        if self.transposed { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate::new(self.cell(cell), Digit::from_index(self.digits[digit.index()]))
    }

    pub fn candidates(&self, candidates: &CandidateSet) -> CandidateSet {
        candidates.iter().map(|candidate| self.candidate(candidate)).collect()
    }

    pub fn position(&self, position: &Position) -> Position {
        let mut moved = Position::EMPTY;
        for filled in position.filled_candidates().iter() {
            if position.given_cells().contains(filled.cell) {
                moved.give(self.candidate(filled));
            } else {
                moved.place(self.candidate(filled));
            }
        }
        moved.eliminate_all(&self.candidates(&position.crossed_out()));
        moved
    }
}

/// Takes the lowest place of `number`, written in base `choices`.
fn draw(number: &mut u64, choices: usize) -> usize {
    let choice = *number % choices as u64;
    *number /= choices as u64;
    choice as usize
}

fn permutation<const N: usize>(number: &mut u64) -> [usize; N] {
    let mut order = array::from_fn(|index| index);
    for index in 0..N {
        order.swap(index, index + draw(number, N - index));
    }
    order
}

fn line_order(number: &mut u64) -> [usize; 9] {
    let bands: [usize; 3] = permutation(number);
    let lines: [[usize; 3]; 3] = array::from_fn(|_| permutation(number));
    array::from_fn(|line| bands[line / 3] * 3 + lines[line / 3][line % 3])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symmetry_keeps_rivals_rivals() {
        for number in [1, 77, 123_456_789_012, Symmetry::COUNT - 1] {
            let symmetry = Symmetry::numbered(number);
            assert_ne!(symmetry, Symmetry::numbered(0));
            for candidate in CandidateSet::ALL.iter() {
                let rivals = symmetry.candidates(&candidate.rivals());
                assert_eq!(rivals, symmetry.candidate(candidate).rivals());
            }
        }
    }

    #[test]
    fn number_zero_changes_nothing() {
        let position = format!("12+3{}:911 999", ".".repeat(78)).parse().unwrap();
        assert_eq!(Symmetry::numbered(0).position(&position), position);
        assert_eq!(Symmetry::numbered(Symmetry::COUNT), Symmetry::numbered(0));
    }
}
