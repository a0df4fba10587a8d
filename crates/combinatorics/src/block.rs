//! A filled box.

use std::{array, fmt, str::FromStr};

use pencilmark_grid::Digit;

use crate::{Order, ReadError, Strip, index_in, read::read_parts, shuffle};

/// A box that holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block(pub(crate) [Digit; 9]);

impl Block {
    /// The strips must share no digit.
    pub(crate) fn from_strips(strips: [Strip; 3]) -> Self {
        Self(array::from_fn(|at| strips[at / 3].0[at % 3]))
    }

    pub fn random(seed: u64) -> Self {
        let mut digits = array::from_fn(Digit::from_index);
        shuffle(&mut digits, seed);
        Self(digits)
    }

    /// The box with this strip on top, and the other digits below it from low to high.
    pub fn under(top: Strip) -> Self {
        let mut digits = array::from_fn(Digit::from_index);
        digits.sort_by_key(|digit| index_in(&top.0, digit));
        Self(digits)
    }

    /// Row by row.
    pub fn digits(self) -> [Digit; 9] {
        self.0
    }

    pub fn strips(self) -> [Strip; 3] {
        array::from_fn(|row| Strip(array::from_fn(|column| self.digit(row, column))))
    }

    pub fn columns(self) -> [Strip; 3] {
        self.transposed().strips()
    }

    pub fn digit(self, row: usize, column: usize) -> Digit {
        self.0[row * 3 + column]
    }

    /// The digit's row and column.
    pub fn place_of(self, digit: Digit) -> (usize, usize) {
        let at = index_in(&self.0, &digit);
        (at / 3, at % 3)
    }

    pub fn transposed(self) -> Self {
        Self(array::from_fn(|at| self.digit(at % 3, at / 3)))
    }

    /// With two digits in each other's places.
    pub fn swapped(mut self, a: Digit, b: Digit) -> Self {
        let (a, b) = (index_in(&self.0, &a), index_in(&self.0, &b));
        self.0.swap(a, b);
        self
    }

    /// With its strips in another order.
    pub fn reordered(self, order: Order) -> Self {
        Self::from_strips(order.apply(self.strips()))
    }

    /// With the digits of each strip in another order.
    pub(crate) fn reordered_within(self, orders: [Order; 3]) -> Self {
        let strips = self.strips();
        Self::from_strips(array::from_fn(|row| strips[row].reordered(orders[row])))
    }

    /// The number of cells in which two boxes hold the same digit.
    pub(crate) fn agreement(self, other: Self) -> usize {
        self.0.iter().zip(other.0).filter(|(a, b)| *a == b).count()
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|digit| digit.fmt(f))
    }
}

impl FromStr for Block {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_parts(text).map(|[digits]| Self(digits))
    }
}
