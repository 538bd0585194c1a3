use agb_fixnum::Num;
use agb_tracker::Track;

/// Counts a tune's rows beside the tracker, which does not tell where it is, and reads a part of its own by them.
///
/// It follows no jump or change of tempo that is written inside a pattern.
pub struct Accompanist<'a> {
    track: &'a Track,
    part: &'a [u8],
    frames_a_row: Num<u32, 8>,
    frames_into_row: Num<u32, 8>,
    /// An index into the tune's order of patterns.
    pattern: usize,
    row: usize,
}

impl<'a> Accompanist<'a> {
    /// `part` has a byte for each row. It repeats, and starts afresh with each pattern.
    pub fn new(track: &'a Track, part: &'a [u8]) -> Self {
        let frames_a_row = track.frames_per_tick * track.ticks_per_step;
        Self { track, part, frames_a_row, frames_into_row: 0.into(), pattern: 0, row: 0 }
    }

    /// Goes with each step of the tracker. Returns the part's byte, if the step begins any row but the very first.
    pub fn step(&mut self) -> Option<u8> {
        self.frames_into_row += 1;
        if self.frames_into_row < self.frames_a_row {
            return None;
        }
        self.frames_into_row -= self.frames_a_row;
        self.row += 1;
        let order = &self.track.patterns_to_play;
        if self.row >= self.track.patterns[order[self.pattern]].length {
            self.row = 0;
            self.pattern = if self.pattern + 1 < order.len() { self.pattern + 1 } else { self.track.repeat };
        }
        Some(self.part[self.row.checked_rem(self.part.len())?])
    }
}
