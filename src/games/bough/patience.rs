//! Work that waits for a quiet frame, but not for long: beside a rival who is thinking, there may be none.

use gba::timing;

/// Each frame of waiting makes a frame that is fuller by so many lines good enough.
const LINES_A_FRAME: u32 = 8;
const LAST_LINE: u32 = timing::line_at_percent(42);

#[derive(Default)]
pub struct Patience {
    lines_conceded: u32,
}

impl Patience {
    /// Whether the work is to be done now. A quiet frame has not yet come to the `line`.
    pub fn has_time(&mut self, line: u32) -> bool {
        let has_time = timing::lines_used() < line + self.lines_conceded;
        self.lines_conceded =
            if has_time { 0 } else { LAST_LINE.min(line + self.lines_conceded + LINES_A_FRAME) - line };
        has_time
    }
}
