//! Puts finds in order.

/// Items in the order of their ranks. Those that tie stay in the order that they came.
///
/// The lists are short, and each use of a standard sort would add some 2 KB to the download.
pub(crate) struct Ranking<K, T>(Vec<(K, T)>);

impl<K: Ord, T> Ranking<K, T> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn insert(&mut self, rank: K, item: T) {
        let place = self.0.partition_point(|(earlier, _)| *earlier <= rank);
        self.0.insert(place, (rank, item));
    }

    pub(crate) fn lowest_first(self) -> impl DoubleEndedIterator<Item = T> {
        self.0.into_iter().map(|(_, item)| item)
    }
}

impl<K: Ord, T> FromIterator<(K, T)> for Ranking<K, T> {
    fn from_iter<I: IntoIterator<Item = (K, T)>>(ranked: I) -> Self {
        let mut ranking = Self::new();
        ranked.into_iter().for_each(|(rank, item)| ranking.insert(rank, item));
        ranking
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ranking_agrees_with_a_stable_sort() {
        let rank = |number: &u32| number * number % 7;
        let mut sorted: Vec<u32> = (0..50).collect();
        let ranking: Ranking<_, _> = sorted.iter().map(|&number| (rank(&number), number)).collect();
        sorted.sort_by_key(rank);
        assert!(ranking.lowest_first().eq(sorted));
    }
}
