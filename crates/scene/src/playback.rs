//! The reader's place in a script.

use crate::{Beat, Script};

/// The place one past the last step shows the position that the steps leave. While a script is
/// incomplete, a place past its last step waits for that step to arrive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    pub step: usize,
    pub beat: usize,
    pub playing: bool,
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextBeat,
    PreviousBeat,
    NextStep,
    PreviousStep,
    GoToStep(usize),
    GoToBeat(usize),
    PlayOrPause,
    Pause,
    ChangeSpeed,
    /// The beat has been on show for its [`Playback::dwell`].
    Tick,
    /// The script has grown, or is now complete.
    ScriptChanged,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
    Skim,
}

impl Speed {
    pub fn label(self) -> &'static str {
        ["½×", "1×", "2×", "4×", "16×"][self as usize]
    }

    fn percent(self) -> u32 {
        [50, 100, 200, 400, 1600][self as usize]
    }

    fn next(self) -> Self {
        [Self::Normal, Self::Double, Self::Quadruple, Self::Skim, Self::Half][self as usize]
    }
}

impl Playback {
    #[must_use]
    pub fn after(self, action: Action, script: &Script) -> Self {
        let Self { step, beat, playing, speed } = self;
        let end = script.steps.len();
        let beats = |step: usize| script.steps.get(step).map_or(1, |heading| heading.beats);
        let at = |step, beat| Self { step, beat, ..self };
        let paused = |playback| Self { playing: false, ..playback };
        let next_step = if step < end { at(step + 1, 0) } else { self };
        let next_beat = if beat + 1 < beats(step) { at(step, beat + 1) } else { next_step };
        let earlier = step.min(end).saturating_sub(1);
        let moved = match action {
            Action::Tick if playing => next_beat,
            Action::Tick | Action::ScriptChanged => self,
            Action::NextBeat => paused(next_beat),
            Action::PreviousBeat if beat > 0 => paused(at(step, beat - 1)),
            Action::PreviousBeat if step > 0 => paused(at(earlier, beats(earlier) - 1)),
            Action::PreviousBeat | Action::Pause => paused(self),
            Action::NextStep => next_step,
            Action::PreviousStep => at(earlier, 0),
            Action::GoToStep(step) => paused(at(step, 0)),
            Action::GoToBeat(beat) => paused(at(step, beat.min(beats(step) - 1))),
            Action::PlayOrPause if self.is_at_end(script) => Self { playing: true, ..at(0, 0) },
            Action::PlayOrPause => Self { playing: !playing, ..self },
            Action::ChangeSpeed => Self { speed: speed.next(), ..self },
        };
        if moved.is_at_end(script) { paused(Self { step: end, beat: 0, ..moved }) } else { moved }
    }

    fn is_at_end(self, script: &Script) -> bool {
        script.complete && self.step >= script.steps.len()
    }

    /// The milliseconds for which a beat stays while playing: time to look, and time to read.
    pub fn dwell(self, beat: &Beat, routine: bool) -> u32 {
        // A Chinese character is three bytes, and takes about as long to read as three letters.
        let bytes: usize = beat.text.spans().iter().map(|span| span.words.len()).sum();
        let (look, read) = if routine { (500, 22) } else { (1200, 40) };
        (look + read * bytes.min(250) as u32) * 100 / self.speed.percent()
    }
}

#[cfg(test)]
mod tests {
    use super::{Action::*, *};
    use crate::script::tests::script;

    fn after(actions: &[Action], script: &Script) -> (usize, usize, bool) {
        let reduce = |playback: Playback, &action| playback.after(action, script);
        let Playback { step, beat, playing, .. } = actions.iter().fold(Playback::default(), reduce);
        (step, beat, playing)
    }

    #[test]
    fn beats_run_on_from_step_to_step_and_back() {
        let script = script(&[2, 3]);
        assert_eq!(after(&[NextBeat], &script), (0, 1, false));
        assert_eq!(after(&[NextBeat, NextBeat], &script), (1, 0, false));
        assert_eq!(after(&[NextStep, PreviousBeat], &script), (0, 1, false));
        assert_eq!(after(&[GoToStep(2), PreviousBeat], &script), (1, 2, false));
    }

    #[test]
    fn neither_end_can_be_passed() {
        let script = script(&[2, 3]);
        assert_eq!(after(&[PreviousBeat, PreviousStep], &script), (0, 0, false));
        assert_eq!(after(&[GoToStep(usize::MAX), NextBeat, NextStep], &script), (2, 0, false));
        assert_eq!(after(&[GoToBeat(9)], &script), (0, 1, false));
    }

    #[test]
    fn play_stops_at_the_end_and_then_starts_again() {
        let script = script(&[2]);
        assert_eq!(after(&[Tick], &script), (0, 0, false));
        assert_eq!(after(&[PlayOrPause, Tick], &script), (0, 1, true));
        assert_eq!(after(&[PlayOrPause, Tick, Tick], &script), (1, 0, false));
        assert_eq!(after(&[PlayOrPause, Tick, Tick, PlayOrPause], &script), (0, 0, true));
    }

    #[test]
    fn a_place_waits_for_its_step_until_the_script_is_complete() {
        let partial = Script { complete: false, ..script(&[1]) };
        assert_eq!(after(&[PlayOrPause, Tick, Tick], &partial), (1, 0, true));
        let waiting = Playback::default().after(GoToStep(5), &partial);
        assert_eq!(waiting.after(ScriptChanged, &partial).step, 5);
        assert_eq!(waiting.after(ScriptChanged, &script(&[1, 1])).step, 2);
    }

    #[test]
    fn a_script_without_steps_cannot_play() {
        assert_eq!(after(&[PlayOrPause, NextBeat, PreviousBeat], &script(&[])), (0, 0, false));
    }
}
