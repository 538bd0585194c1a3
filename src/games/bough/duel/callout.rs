//! The pennant that names an attack's cause, and counts its pieces.

use gba::draw::{Area, Image, Point, Sprites, vec2};
use logic::bough::duel::{Cause, Report};

use crate::art::cheer;

/// The pennants are in the order of [`Cause::ALL`], and then this one.
const BLOCKED: usize = Cause::ALL.len();
const PLUS: usize = 10;
const HEIGHT: i32 = 14;
const NUMERAL_PITCH: i32 = 9;
/// Between the fruit and the pennant: room for the shot that comes next.
const GAP: i32 = 13;
/// The figures reach so far above the grass line as they hop.
const HEADROOM: i32 = 9;
const FRAMES: u8 = 56;
/// Frame by frame, how far it is below its place as it comes up.
const RISE: [i32; 6] = [5, 3, 1, 0, -1, -1];

pub struct Callout {
    /// The two halves of the pennant, and the numerals. Each has its way across from the `centre`.
    parts: heapless::Vec<(&'static Image, i32), 5>,
    centre: Point,
    age: u8,
}

impl Callout {
    /// It stands in the open air of the `board`. If the fruit leaves none, it stands on the bough.
    pub fn new(report: &Report, board: Area, fruit_bottom: i32) -> Option<Self> {
        let (pennant, count) = match report.thrown {
            0 => (BLOCKED, report.cancelled),
            thrown => (report.attack.main_cause()? as usize, thrown),
        };
        let mut parts: heapless::Vec<_, 5> = cheer::CAUSE[2 * pennant..].iter().zip([-26, 6]).collect();
        let digits = [(count >= 10).then_some(count / 10), Some(count % 10)].into_iter().flatten();
        let marks = (pennant != BLOCKED).then_some(PLUS).into_iter().chain(digits.map(usize::from));
        parts.extend(marks.zip(0..).map(|(mark, at)| (&cheer::NUMERAL[mark], 25 + at * NUMERAL_PITCH)));
        let top = (fruit_bottom + GAP).min(board.bottom - HEADROOM - HEIGHT);
        let y = if top < fruit_bottom { board.top + 5 } else { top + HEIGHT / 2 };
        Some(Self { parts, centre: vec2(board.centre().x, y), age: 0 })
    }

    /// Says whether it is still up.
    pub fn update(&mut self) -> bool {
        self.age += 1;
        self.age < FRAMES
    }

    pub fn sprites(&self, sprites: &mut Sprites, is_still: bool) {
        let below = RISE.get(usize::from(self.age)).filter(|_| !is_still).unwrap_or(&0);
        // One more comes in each frame, which spreads the work of loading them.
        for &(image, across) in self.parts.iter().take(usize::from(self.age)) {
            sprites.show(image, self.centre + vec2(across, *below));
        }
    }
}
