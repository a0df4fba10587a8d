use gif::{ColorOutput, DecodeOptions, Repeat};
use pencilmark_export::{Animation, BadFrame};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

/// What a viewer shows after each frame, and for how many hundredths of a second.
fn watch(file: &[u8]) -> Vec<(Vec<u8>, u16)> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let mut screen = vec![0; 4 * usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut seen = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.palette, None);
        let changes = screen.chunks_mut(4).zip(frame.buffer.chunks(4));
        changes.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| old.copy_from_slice(new));
        seen.push((screen.clone(), frame.delay));
    }
    assert_eq!(decoder.repeat(), Repeat::Infinite);
    seen
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn frames_of_few_colours_come_back_exactly(frames in vec((vec(0..4_u8, 24), 2..900_u16), 1..6)) {
        let pixels = |shades: &[u8]| shades.iter().flat_map(|&n| [n * 85, 255, n, 255]).collect();
        let frames: Vec<(Vec<u8>, _)> = frames.iter().map(|(s, delay)| (pixels(s), *delay)).collect();
        let mut animation = Animation::new();
        for (rgba, delay) in &frames {
            animation.push(rgba, 6, u32::from(*delay) * 10).unwrap();
        }
        prop_assert_eq!(watch(&animation.finish().unwrap()), frames);
    }
}

#[test]
fn frames_that_do_not_fit_are_refused() {
    assert_eq!(Animation::new().finish(), Err(BadFrame));
    for (bytes, width) in [(0, 1), (16, 0), (17, 2), (12, 2), (4 * 70_000, 1)] {
        assert_eq!(Animation::new().push(&vec![255; bytes], width, 10), Err(BadFrame));
    }
    let mut animation = Animation::new();
    animation.push(&[255; 16], 2, 10).unwrap();
    assert_eq!(animation.push(&[255; 16], 4, 10), Err(BadFrame));
    assert_eq!(watch(&animation.finish().unwrap()).len(), 1);
}
