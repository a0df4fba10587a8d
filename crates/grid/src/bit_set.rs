//! The operations that sets of cells, digits and houses share.

/// The members of a set, lowest first.
#[derive(Clone, Debug)]
pub struct Members<S>(pub(crate) S);

/// Defines a set of the `$size` values of `$item`, held as one bit for each. `$bit` is the bit for
/// an index.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $size:literal $item:ident,
        |$index:ident| $bit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The set of the items whose index is a set bit. Higher bits are ignored.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            #[inline]
            const fn bit(item: $item) -> $bits {
                let $index = item.index();
                $bit
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::bit(item) != 0
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn insert(&mut self, item: $item) {
                self.0 |= Self::bit(item);
            }

            #[inline]
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !Self::bit(item);
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                let index = self.0.trailing_zeros() as usize;
                if index < $size { Some($item::from_index(index)) } else { None }
            }

            #[inline]
            const fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn only(self) -> Option<$item> {
                if self.without_first().is_empty() { self.first() } else { None }
            }

            /// The members, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<[$item; 2]> {
                let second = self.without_first().only()?;
                Some([self.first()?, second])
            }

            #[inline]
            pub fn iter(self) -> $crate::Members<Self> {
                $crate::Members(self)
            }

            /// The members that pass `test`.
            #[inline]
            pub fn filter(self, mut test: impl FnMut($item) -> bool) -> Self {
                let mut passed = Self::EMPTY;
                for item in self {
                    if test(item) {
                        passed.insert(item);
                    }
                }
                passed
            }

            /// Every subset of exactly `size` members.
            pub fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
                let mut next = self.lowest(size);
                std::iter::from_fn(move || {
                    let subset = next?;
                    next = self.subset_after(subset);
                    Some(subset)
                })
            }

            /// The first `size` members, if there are so many.
            fn lowest(self, size: usize) -> Option<Self> {
                let mut rest = self.iter();
                for _ in 0..size {
                    rest.next()?;
                }
                Some(self - rest.0)
            }

            /// Counts in binary over the members alone, keeping the number of ones.
            fn subset_after(self, subset: Self) -> Option<Self> {
                let lowest = subset.0 & subset.0.wrapping_neg();
                let next = Self((subset.0 | !self.0).wrapping_add(lowest) & self.0);
                if next.0 <= subset.0 {
                    return None;
                }
                // One member has moved up, and those that it carried over start again from below.
                let mut rest = self;
                for _ in (subset - next).without_first() {
                    rest = rest.without_first();
                }
                Some(next | (self - rest))
            }
        }

        impl Iterator for $crate::Members<$set> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0 = self.0.without_first();
                Some(first)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $crate::Members<Self>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self(Self::bit(item))
            }
        }

        /// Adds items, or whole sets of them.
        impl<T: Into<$set>> Extend<T> for $set {
            #[inline]
            fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
                for item in items {
                    *self |= item;
                }
            }
        }

        /// Collects items, or the union of sets of them.
        impl<T: Into<$set>> FromIterator<T> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                let mut set = Self::EMPTY;
                set.extend(items);
                set
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.collect_seq(self.iter())
                } else {
                    self.0.serialize(serializer)
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    Vec::<$item>::deserialize(deserializer).map(Self::from_iter)
                } else {
                    <$bits>::deserialize(deserializer).map(Self::from_bits)
                }
            }
        }
    };

    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
        |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<$set>> std::ops::$op<T> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<$set>> std::ops::$assign<T> for $set {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;

#[cfg(test)]
mod tests {
    use crate::{CellSet, DigitSet};

    #[test]
    fn subsets_agree_with_a_plain_filter() {
        let every_set = || (0..512).map(DigitSet::from_bits);
        for set in every_set() {
            for size in 0..=10 {
                let plain = every_set().filter(|s| s.is_subset(set) && s.len() == size);
                assert!(set.subsets(size).eq(plain), "{size} of {set:?}");
            }
        }
    }

    #[test]
    fn subsets_reach_the_last_cell() {
        assert_eq!(CellSet::ALL.subsets(2).count(), 81 * 80 / 2);
    }

    #[test]
    fn only_and_pair_need_an_exact_size() {
        for set in (0..512).map(DigitSet::from_bits) {
            assert_eq!(set.only().is_some(), set.len() == 1);
            assert_eq!(set.pair().is_some(), set.len() == 2);
        }
    }
}
