//! Chooses the colours of a GIF.
//!
//! A picture is flat colours and the soft edges between them. The usual quantisers average, which
//! tints the paper and merges pale washes. Here every entry is a colour that occurs, so the flat
//! ones stay exact.

pub(super) type Colour = [u8; 3];

/// At most `size` colours, and for each of the counted colours the index of its nearest.
/// Each entry goes to the colour whose pixels are the worst served so far.
pub(super) fn choose(counts: &[(Colour, u64)], size: usize) -> (Vec<Colour>, Vec<u8>) {
    let mut palette = Vec::new();
    let mut nearest = vec![0; counts.len()];
    let mut errors = vec![u32::MAX; counts.len()];
    while palette.len() < size {
        let loss = |&index: &usize| counts[index].1.saturating_mul(errors[index].into());
        let worst = (0..counts.len()).max_by_key(loss).filter(|index| loss(index) > 0);
        let Some((entry, _)) = worst.map(|index| counts[index]) else { break };
        for (index, &(colour, _)) in counts.iter().enumerate() {
            let error = distance(colour, entry);
            if error < errors[index] {
                (errors[index], nearest[index]) = (error, palette.len() as u8);
            }
        }
        palette.push(entry);
    }
    (palette, nearest)
}

fn distance(a: Colour, b: Colour) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_areas_stay_exact_however_alike() {
        let mut counts = vec![([255; 3], 500_000), ([250, 250, 255], 8000), ([0; 3], 9000)];
        counts.extend((1..250).map(|grey| ([grey; 3], 5)));
        let (palette, nearest) = choose(&counts, 8);
        assert_eq!(palette.len(), 8);
        for index in 0..3 {
            assert_eq!(palette[usize::from(nearest[index])], counts[index].0);
        }
    }
}
