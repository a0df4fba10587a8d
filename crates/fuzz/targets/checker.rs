#![no_main]

use libfuzzer_sys::Corpus;
use pencilmark_fuzz::{checker, tally};

// Only an accepted proof can be a wrong one, so the others are not kept to be changed further.
libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus {
    let is_accepted = checker::accepts(input);
    tally(is_accepted);
    if is_accepted { Corpus::Keep } else { Corpus::Reject }
});
