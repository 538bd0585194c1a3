//! How busy the processor was over a run of frames.

use std::fmt;

pub(crate) const FRAME_CYCLES: u32 = 280_896;

/// The halt that ends one frame lasts into the next, until the vertical blank's interrupt arrives.
/// That is no rest of the next frame's own, and must not hide that it was dropped.
const WAKING_CYCLES: u32 = 8;

/// Loads are the percentage of a frame in which the processor is awake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    /// How many were measured.
    pub frames: usize,
    /// Half of the frames had a lower load.
    pub median: f64,
    /// One frame in a hundred had a higher load.
    pub p99: f64,
    /// The highest load.
    pub worst: f64,
    /// Frames in which the processor never halted.
    pub dropped: usize,
}

impl Figures {
    pub(crate) fn from_cycles_asleep(cycles_asleep: &[u32]) -> Self {
        let mut awake: Vec<_> =
            cycles_asleep.iter().map(|&asleep| FRAME_CYCLES.saturating_sub(asleep)).collect();
        awake.sort_unstable();
        let Some(last) = awake.len().checked_sub(1) else { return Self::default() };
        let load_at = |percentile: usize| {
            let cycles = awake[last.min(awake.len() * percentile / 100)];
            100.0 * f64::from(cycles) / f64::from(FRAME_CYCLES)
        };
        Self {
            frames: awake.len(),
            median: load_at(50),
            p99: load_at(99),
            worst: load_at(100),
            dropped: cycles_asleep.iter().filter(|&&asleep| asleep <= WAKING_CYCLES).count(),
        }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { frames, median, p99, worst, dropped } = self;
        write!(
            formatter,
            "{frames} frames, median {median:.1}%, p99 {p99:.1}%, worst {worst:.1}%, {dropped} dropped"
        )
    }
}
