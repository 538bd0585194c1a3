//! Games count frames, of which the console has 59.7275 a second. This turns them into time for people.

use core::fmt;

/// Seconds in a frame, times 2²⁴: a frame is 280,896 cycles of a clock that runs at 2²⁴ a second.
const FRAME: u64 = 280_896;

/// Whole seconds.
pub fn seconds(frames: u32) -> u32 {
    ((u64::from(frames) * FRAME) >> 24) as u32
}

/// Displayed as minutes and seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(pub u32);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// A number of frames, which is displayed as minutes, seconds and hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time(pub u32);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fraction = (u64::from(self.0) * FRAME) as u32 & 0xFF_FFFF;
        write!(f, "{}.{:02}", Seconds(seconds(self.0)), (fraction * 100) >> 24)
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    #[test]
    fn sixty_frames_are_a_little_more_than_a_second() {
        assert_eq!(std::format!("{} {}", super::Time(59), super::Time(3600)), "0:00.98 1:00.27");
    }
}
