//! A QR code that is made and painted a little in each frame.

use alloc::vec::Vec;

use gba::draw::{Area, Canvas, Point, vec2};
use logic::job::Job;
use logic::share::{Code, qr};

use crate::ui::{Colour, Context};

/// The pixels each way that the largest code takes, with its quiet zone.
pub const ROOM: i32 = 114;
/// The light modules that a reader needs on each side.
const QUIET_ZONE: i32 = 4;
const ROWS_PER_FRAME: usize = 3;

pub struct Qr {
    making: Option<Job<Vec<u64>>>,
    /// A bit for each dark module, from the left.
    rows: Vec<u64>,
    rows_painted: usize,
}

impl Qr {
    pub fn new(code: Code) -> Self {
        let making = Some(Job::new(async move { qr::modules(&code).await }));
        Self { making, rows: Vec::new(), rows_painted: 0 }
    }

    pub fn is_painted(&self) -> bool {
        self.making.is_none() && self.rows_painted == self.rows.len()
    }

    /// Makes or paints some more of it, if any is left. The [`ROOM`] around `centre` must be light.
    pub fn work(&mut self, context: &mut Context, centre: Point) {
        if self.making.is_none() {
            self.paint_more(&mut context.overlay, centre);
        } else if let Some(rows) = context.work_on(&mut self.making) {
            self.rows = rows;
        }
    }

    pub fn start_again(&mut self) {
        self.rows_painted = 0;
    }

    fn paint_more(&mut self, canvas: &mut Canvas, centre: Point) {
        let size = self.rows.len() as i32;
        let scale = if (size + 2 * QUIET_ZONE) * 3 <= ROOM { 3 } else { 2 };
        let corner = Area::around(centre, size * scale, size * scale).corner();
        for mut row in self.rows[self.rows_painted..].iter().copied().take(ROWS_PER_FRAME) {
            let mut at = corner + vec2(0, self.rows_painted as i32 * scale);
            while row != 0 {
                let light = row.trailing_zeros() as i32;
                let dark = (row >> light).trailing_ones() as i32;
                canvas.fill(Area::new(at.x + light * scale, at.y, dark * scale, scale), Colour::Ink);
                row >>= light + dark;
                at.x += (light + dark) * scale;
            }
            self.rows_painted += 1;
        }
    }
}
