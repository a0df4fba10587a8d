#![no_main]

use pencilmark_fuzz::{reports, tally};

libfuzzer_sys::fuzz_target!(|input: &[u8]| tally(reports::accepts(input)));
