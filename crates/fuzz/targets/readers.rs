#![no_main]

use pencilmark_fuzz::{readers, tally};

libfuzzer_sys::fuzz_target!(|input: &[u8]| tally(readers::accepts(input)));
