//! A shot in the air. The aim guide, the solver and the shot itself all run this code.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, CellSet, FRUIT_SIZE, Point, ROW_HEIGHT};

/// Pixels from the bough at its highest down to the sling.
pub const SLING_DEPTH: i32 = 136;

/// Positions have this many bits of fraction.
const FRACTION: u32 = 12;
/// Distances are squared, so they keep fewer.
const COARSE_FRACTION: u32 = 4;
/// Pixels in a sub-step: far less than the reach, so that nothing is passed through.
const STRIDE: i32 = 2;
/// A shot stops this near to a piece's centre. It is under a fruit's width, so that a gap of one lets it by.
const REACH: i32 = 11;
const RADIUS: i32 = FRUIT_SIZE / 2;
/// What a wind of one adds to a shot's speed in each sub-step. It carries it ten pixels aside in a hundred.
const BREATH: i32 = 32;

/// The sine of each whole degree of a right angle, times 4096.
const SINES: [i16; 91] = [
    0, 71, 143, 214, 286, 357, 428, 499, 570, 641, 711, 782, 852, 921, 991, 1060, 1129, 1198, 1266, 1334,
    1401, 1468, 1534, 1600, 1666, 1731, 1796, 1860, 1923, 1986, 2048, 2110, 2171, 2231, 2290, 2349, 2408,
    2465, 2522, 2578, 2633, 2687, 2741, 2793, 2845, 2896, 2946, 2996, 3044, 3091, 3138, 3183, 3228, 3271,
    3314, 3355, 3396, 3435, 3474, 3511, 3547, 3582, 3617, 3650, 3681, 3712, 3742, 3770, 3798, 3824, 3849,
    3873, 3896, 3917, 3937, 3956, 3974, 3991, 4006, 4021, 4034, 4046, 4056, 4065, 4074, 4080, 4086, 4090,
    4094, 4095, 4096,
];

/// Degrees to the right of straight up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Aim(i8);

impl Aim {
    /// The most degrees to either side.
    pub const LIMIT: i32 = 80;
    /// Where the sling points as a game starts.
    pub const STRAIGHT_UP: Self = Self(0);

    /// The nearest aim that the sling can take.
    pub fn new(degrees: i32) -> Self {
        Self(degrees.clamp(-Self::LIMIT, Self::LIMIT) as i8)
    }

    /// Each whole degree, from the far left.
    pub fn all() -> impl Iterator<Item = Self> {
        (-Self::LIMIT..=Self::LIMIT).map(Self::new)
    }

    /// From `-LIMIT` at the far left to [`Self::LIMIT`].
    pub fn degrees(self) -> i32 {
        self.0.into()
    }

    /// The sine and the cosine, times 4096.
    pub fn sin_cos(self) -> (i32, i32) {
        let lean = usize::from(self.0.unsigned_abs());
        (i32::from(SINES[lean]) * self.degrees().signum(), SINES[90 - lean].into())
    }
}

impl From<i32> for Aim {
    fn from(degrees: i32) -> Self {
        Self::new(degrees)
    }
}

impl From<Aim> for i32 {
    fn from(aim: Aim) -> Self {
        aim.degrees()
    }
}

/// What one sub-step came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is still in the air.
    Flew,
    /// It is still in the air, and has turned at a trunk.
    Bounced,
    /// It has ended in this cell. The board is as it was.
    Settled(Cell),
}

/// A shot's place and speed, in fixed point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flight {
    x: i32,
    y: i32,
    dx: i32,
    dy: i32,
    /// Below this, no piece is in reach.
    open_air: i32,
    aim: Aim,
    bounced: bool,
    wind: i8,
}

/// The heights between two rows, or all of the open air. It spares most sub-steps the search for a piece.
struct Band {
    /// The last `y` that is in it.
    top: i32,
    /// A bit for each half column in which the flight could end.
    crowded: u32,
}

/// What is left of one call's flying, and what it has come to so far.
struct Leg {
    sub_steps: u32,
    progress: Progress,
}

impl Flight {
    /// A shot that leaves the sling while the bough is `sunk` rows down. The board must not change under it.
    pub fn new(board: &Board, sunk: u8, aim: Aim) -> Self {
        let (sin, cos) = aim.sin_cos();
        let lowest_centre = RADIUS + (board.filled().depth() as i32 - 1) * ROW_HEIGHT;
        Self {
            x: (board.pixel_width() / 2) << FRACTION,
            y: (SLING_DEPTH - i32::from(sunk) * ROW_HEIGHT) << FRACTION,
            dx: sin * STRIDE,
            dy: -cos * STRIDE,
            open_air: (lowest_centre + REACH).max(RADIUS) << FRACTION,
            aim,
            bounced: false,
            wind: 0,
        }
    }

    /// The same shot in a wind that blows this hard to the right.
    pub(super) fn in_wind(self, wind: i8) -> Self {
        Self { wind, ..self }
    }

    /// Of its centre, to the nearest pixel.
    pub fn position(&self) -> Point {
        let half = 1 << (FRACTION - 1);
        Point { x: (self.x + half) >> FRACTION, y: (self.y + half) >> FRACTION }
    }

    /// The sine and the cosine of its way just now, times 4096.
    pub fn heading(&self) -> (i32, i32) {
        (self.dx / STRIDE, -self.dy / STRIDE)
    }

    /// As it left the sling.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// At any time since it left the sling.
    pub fn has_bounced(&self) -> bool {
        self.bounced
    }

    /// Flies on for up to `sub_steps` of two pixels each.
    pub fn fly(&mut self, board: &Board, sub_steps: u32) -> Progress {
        let mut leg = Leg { sub_steps, progress: Progress::Flew };
        while self.fly_to_contact(board, board.filled(), &mut leg) {
            if let Some(cell) = self.resting_place(board) {
                return Progress::Settled(cell);
            }
        }
        leg.progress
    }

    /// Flies on through pieces, which it adds to `pierced`. It ends in the last of the `most` that it can take, or in
    /// the top row.
    pub(super) fn pierce(
        &mut self,
        board: &Board,
        pierced: &mut CellSet,
        most: usize,
        sub_steps: u32,
    ) -> Progress {
        let (mut standing, mut leg) =
            (*board.filled() - *pierced, Leg { sub_steps, progress: Progress::Flew });
        while self.fly_to_contact(board, &standing, &mut leg) {
            while let Some(hit) = self.piece_in_reach(board, &standing) {
                standing.remove(hit);
                pierced.insert(hit);
                if pierced.len() == most {
                    return Progress::Settled(hit);
                }
            }
            if self.is_at_bough()
                && let Some(cell) = board.row(0).min_by_key(|&cell| self.distance_squared(board, cell))
            {
                return Progress::Settled(cell);
            }
        }
        leg.progress
    }

    /// Stops at the bough or within reach of one of the `pieces`, and says so, or else at the end of the leg.
    #[inline(never)] // On the console it is ARM code in fast RAM.
    #[cfg_attr(target_os = "none", instruction_set(arm::a32))]
    fn fly_to_contact(&mut self, board: &Board, pieces: &CellSet, leg: &mut Leg) -> bool {
        let (left, right) = (RADIUS << FRACTION, (board.pixel_width() - RADIUS) << FRACTION);
        let mut band = Band { top: i32::MAX, crowded: 0 };
        let mut sub_steps = leg.sub_steps;
        while sub_steps > 0 {
            if band.crowded == 0 && self.wind == 0 {
                // Most of a flight is through still and open air, which this crosses with the least ado.
                let Self { mut x, mut y, dx, dy, .. } = *self;
                while sub_steps > 1 && y + dy >= band.top && (x + dx - left) as u32 <= (right - left) as u32 {
                    (x, y, sub_steps) = (x + dx, y + dy, sub_steps - 1);
                }
                (self.x, self.y) = (x, y);
            }
            sub_steps -= 1;
            if self.wind != 0 {
                let fastest = STRIDE << FRACTION;
                self.dx = (self.dx + i32::from(self.wind) * BREATH).clamp(-fastest, fastest);
            }
            self.x += self.dx;
            self.y += self.dy;
            if self.x < left || self.x > right {
                self.x = 2 * if self.x < left { left } else { right } - self.x;
                self.dx = -self.dx;
                self.bounced = true;
                leg.progress = Progress::Bounced;
            }
            if self.y < band.top {
                band = self.band(board, pieces);
            }
            if band.crowded != 0
                && band.crowded >> whole::<RADIUS>(self.x >> FRACTION) & 1 != 0
                && (self.is_at_bough() || self.piece_in_reach(board, pieces).is_some())
            {
                leg.sub_steps = sub_steps;
                return true;
            }
        }
        false
    }

    #[inline(never)] // The loop of sub-steps needs all of the console's few registers.
    fn band(&self, board: &Board, pieces: &CellSet) -> Band {
        if self.y > self.open_air {
            return Band { top: self.open_air + 1, crowded: 0 };
        }
        if self.is_at_bough() {
            return Band { top: i32::MIN, crowded: u32::MAX };
        }
        // A piece can be reached from its own two half columns, and from one on either side.
        let around = |row: usize| {
            let halves = spaced_out(pieces.row_bits(row));
            ((halves * 0b11) | (halves * 0b1100)) << u32::from(board.is_short(row)) >> 1
        };
        let row = whole::<ROW_HEIGHT>((self.y >> FRACTION) - RADIUS);
        let top = (RADIUS + row as i32 * ROW_HEIGHT) << FRACTION;
        Band { top: top + i32::from(row == 0), crowded: around(row) | around(row + 1) }
    }

    /// Flies to the end, which always comes: every aim leads upward.
    pub fn finish(&mut self, board: &Board) -> Cell {
        loop {
            if let Progress::Settled(cell) = self.fly(board, u32::MAX) {
                return cell;
            }
        }
    }

    fn resting_place(&self, board: &Board) -> Option<Cell> {
        let is_empty = |cell: &Cell| !board.filled().contains(*cell);
        let nearness = |cell: &Cell| self.distance_squared(board, *cell);
        match self.piece_in_reach(board, board.filled()) {
            Some(hit) => board.neighbours(hit).filter(is_empty).min_by_key(nearness),
            None if self.is_at_bough() => board.row(0).filter(is_empty).min_by_key(nearness),
            None => None,
        }
    }

    fn is_at_bough(&self) -> bool {
        self.y <= RADIUS << FRACTION
    }

    /// The nearest of these pieces in reach. Only the two nearest of the row above and of the row below can be.
    #[inline(never)] // As for `band`.
    pub(super) fn piece_in_reach(&self, board: &Board, pieces: &CellSet) -> Option<Cell> {
        let upper_row = whole::<ROW_HEIGHT>((self.y >> FRACTION) - RADIUS);
        let mut nearest = ((REACH << COARSE_FRACTION).pow(2), None);
        for row in upper_row..upper_row + 2 {
            let filled = pieces.row_bits(row);
            if filled == 0 {
                continue;
            }
            let left_column = whole::<FRUIT_SIZE>((self.x >> FRACTION) - board.centre(Cell::new(row, 0)).x);
            for column in (left_column..left_column + 2).filter(|column| filled >> column & 1 != 0) {
                let cell = Cell::new(row, column);
                let distance = self.distance_squared(board, cell);
                if distance < nearest.0 {
                    nearest = (distance, Some(cell));
                }
            }
        }
        nearest.1
    }

    fn distance_squared(&self, board: &Board, cell: Cell) -> i32 {
        let centre = board.centre(cell);
        let gap =
            |ours: i32, theirs: i32| (ours - (theirs << FRACTION)).abs() >> (FRACTION - COARSE_FRACTION);
        gap(self.x, centre.x).pow(2) + gap(self.y, centre.y).pow(2)
    }
}

/// Moves each bit to twice its place.
fn spaced_out(bits: u16) -> u32 {
    let steps = [(8, 0x00FF_00FF), (4, 0x0F0F_0F0F), (2, 0x3333_3333), (1, 0x5555_5555)];
    steps.into_iter().fold(bits.into(), |bits: u32, (by, mask)| (bits | bits << by) & mask)
}

/// How many whole `PITCH`es fit into up to 255 pixels. It multiplies, because the console cannot divide.
#[inline(always)]
fn whole<const PITCH: i32>(pixels: i32) -> usize {
    ((pixels.max(0) * (65_536 / PITCH + 1)) >> 16) as usize
}
