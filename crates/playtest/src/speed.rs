//! Measures a [`Trial`], and holds it to the limits of its kind.

use rayon::prelude::*;

use crate::player::BLANK_LINES;
use crate::trials::{self, Trial};
use crate::{Figures, Rig};

/// The highest load of any frame.
pub const WORST_LOAD: f64 = 60.0;

/// These are nothing but a game's busiest moments, so only their worst frame has a limit.
const BURSTS: [&str; 11] = [
    "Bough, a full board falls",
    "Bough, a full board pops",
    "Cider Press, hint upon hint at 20×15",
    "Cider Press, no hint in a shuffle of nine kinds",
    "Cider Press, one group takes a 20×15 vat",
    "Cider Press, ten deals at 20×15 with nine kinds",
    "Packs, page upon page of 4,304 levels",
    "Packs, page upon page of 64 packs",
    "Workshop, the largest wheel is tried out, full",
    "Workshop, the longest code and its QR code",
    "64 KB flash: a save of format 1 is migrated",
];

/// What a trial has shown.
pub struct Measurement {
    /// The trial's.
    pub name: &'static str,
    /// The load of its frames.
    pub figures: Figures,
    /// The latest line at which a picture was handed over.
    pub picture_line: u32,
    /// Frames from a press to its picture, if the trial names a button. The inner `None` is no answer at all.
    pub lag: Option<Option<u32>>,
    /// The peak percentages of the heap, the stack and fast RAM.
    pub memory: [u32; 3],
    /// Those of the way to the trial.
    dropped_before: usize,
    has_slow_memory: bool,
}

impl Measurement {
    /// Plays every trial, on all cores.
    pub fn of_all(rig: Rig) -> Vec<Self> {
        let trials: Vec<_> = trials::all().collect();
        trials.par_iter().with_max_len(1).map(|trial| rig.run(|| Self::of(trial))).collect()
    }

    fn of(trial: &Trial) -> Self {
        let mut player = (trial.start)();
        let lag = trial.lag_key.map(|key| player.emulator.lag(key));
        let (before, line_before) = player.take_figures();
        player.emulator.set_drawing(false);
        (trial.play)(&mut player);
        let (stack, fast_ram) = player.emulator.stack_and_fast_ram();
        let (figures, picture_line) = player.take_figures();
        Self {
            name: trial.name,
            figures,
            picture_line: picture_line.max(line_before),
            lag,
            memory: [player.emulator.heap().extent, stack, fast_ram].map(|peak| peak.percent()),
            dropped_before: before.dropped,
            has_slow_memory: Rig::current().has_slow_memory,
        }
    }

    /// The highest median and 99th percentile that it may have.
    fn limits(&self) -> (f64, f64) {
        if BURSTS.contains(&self.name) {
            (WORST_LOAD, WORST_LOAD)
        } else if self.name.contains("Duel") || self.name.contains("Side by side") {
            (22.0, 40.0)
        } else {
            (18.0, 35.0)
        }
    }

    /// A line for each limit that it breaks. With slow memory, the load has none.
    pub fn faults(&self) -> Vec<String> {
        let (Figures { median, p99, worst, dropped, .. }, limits) = (self.figures, self.limits());
        let is_light = median <= limits.0 && p99 <= limits.1 && worst <= WORST_LOAD;
        let checks = [
            (is_light || self.has_slow_memory, format!("is too heavy: {}", self.figures)),
            (dropped + self.dropped_before == 0, "drops a frame".to_owned()),
            (self.picture_line < BLANK_LINES, format!("tears, at line {}", self.picture_line)),
            (self.lag.is_none_or(|lag| lag == Some(1)), "answers late".to_owned()),
            (self.memory.iter().all(|&percent| percent <= 75), format!("fills memory: {:?}", self.memory)),
        ];
        let broken = checks.into_iter().filter(|(holds, _)| !holds);
        broken.map(|(_, fault)| format!("{} {fault}", self.name)).collect()
    }
}
