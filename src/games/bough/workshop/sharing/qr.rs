//! A QR code that is painted a few rows in each frame.

use alloc::vec;
use alloc::vec::Vec;

use gba::draw::{Area, Canvas, Point, vec2};
use qrcodegen_no_heap::{Mask, QrCode, QrCodeEcc, Version};

use crate::ui::{Colour, Context};

/// The pixels each way that the largest code takes, with its quiet zone.
pub const ROOM: i32 = 114;
/// It has 41 modules each way, and holds 195 capitals and digits.
const LARGEST: Version = Version::new(6);
const _: () = assert!(logic::share::LONGEST_CODE <= 195);
/// The light modules that a reader needs on each side.
const QUIET_ZONE: i32 = 4;
const ROWS_PER_FRAME: usize = 2;

pub struct Qr {
    /// A bit for each dark module, from the left.
    rows: Vec<u64>,
    rows_painted: usize,
}

impl Qr {
    /// Takes several frames. The text is a share code.
    pub fn new(text: &str, context: &mut Context) -> Self {
        let (mut scratch, mut modules) = (vec![0; LARGEST.buffer_len()], vec![0; LARGEST.buffer_len()]);
        let mut rows = vec![0; ROOM as usize / 2];
        // Choosing the best of the eight masks would take many times as long. This one needs no division.
        let mask = Some(Mask::new(0));
        let size = context.run_long_task(|| {
            let level = QrCodeEcc::Low;
            let code = QrCode::encode_text(
                text,
                &mut scratch,
                &mut modules,
                level,
                Version::MIN,
                LARGEST,
                mask,
                false,
            )
            .expect("a share code fits");
            for (y, row) in (0..code.size()).zip(&mut rows) {
                *row = (0..code.size()).rfold(0, |row, x| row << 1 | u64::from(code.get_module(x, y)));
            }
            code.size()
        });
        rows.truncate(size as usize);
        Self { rows, rows_painted: 0 }
    }

    pub fn start_again(&mut self) {
        self.rows_painted = 0;
    }

    /// Paints the next rows, if any are left. The [`ROOM`] around `centre` must be light.
    pub fn paint_more(&mut self, canvas: &mut Canvas, centre: Point) {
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
