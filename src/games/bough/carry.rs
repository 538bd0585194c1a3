//! Pieces that all move at once, round a hub or along a row. They do so as sprites, while the canvas is painted unseen
//! with what they will come to.

use alloc::vec::Vec;

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use gba::timing;
use logic::bough::twist::Shift;
use logic::bough::{Aim, Board, Cell, CellSet, FRUIT_SIZE, Tile};

use super::tile_image;
use super::tree::Tree;

/// Frame by frame, the degrees of a turn. It overshoots a little, as a ratchet does.
const DEGREES: [i32; 12] = [2, 6, 12, 20, 29, 38, 46, 53, 59, 63, 62, 60];
const WHOLE_TURN: i32 = 60;
/// The vertical blank has no time for more. The others are not seen on their way.
const MOST_SPRITES: usize = 48;
const LAST_LINE: u32 = timing::line_at_percent(29);

struct Rider {
    tile: Tile,
    cell: Cell,
    from: Point,
    centre: Point,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The tree has yet to let go of the pieces in this area. Finding them has been enough for one frame.
    Found(Area),
    /// The canvas has yet to.
    Lifting,
    Moving,
    /// It has yet to show them again.
    Settling,
}

pub struct Carry {
    shift: Shift,
    riders: Vec<Rider>,
    phase: Phase,
    age: usize,
    /// So many of the riders have their places on `arrivals`.
    placed: usize,
    /// What is yet to be painted. That goes in reading order, since the rows overlap.
    arrivals: Board,
}

impl Carry {
    pub fn begin(shift: Shift, tree: &Tree) -> Self {
        let (board, mut around) = (tree.board(), None::<Area>);
        let moved: CellSet = shift.moved(board);
        let rider = |cell| {
            let (tile, from) = (board.tile(cell)?, tree.centre(cell));
            let square = Area::around(from, FRUIT_SIZE, FRUIT_SIZE);
            around = Some(around.map_or(square, |around| around.joined(square)));
            Some(Rider { tile, cell, from, centre: from })
        };
        let mut riders = Vec::with_capacity(moved.len());
        riders.extend(moved.iter().filter_map(rider));
        let arrivals = board.emptied();
        Self {
            shift,
            riders,
            phase: around.map_or(Phase::Lifting, Phase::Found),
            age: 0,
            placed: 0,
            arrivals,
        }
    }

    /// Says whether the tree has all of its pieces back.
    pub fn update(&mut self, tree: &mut Tree, canvas: &mut Canvas) -> bool {
        if let Phase::Found(around) = self.phase {
            tree.lift(canvas, &self.shift.moved(tree.board()), around);
            self.phase = Phase::Lifting;
        }
        if self.phase != Phase::Moving && canvas.is_at_rest() {
            if self.phase == Phase::Settling || self.riders.is_empty() {
                return true;
            }
            self.phase = Phase::Moving;
            canvas.hold_back(true);
        }
        if self.phase == Phase::Moving {
            DEGREES.get(self.age).inspect(|&&degrees| self.swing(degrees, tree));
            self.age += 1;
            while self.paint_a_little(tree, canvas) && timing::lines_used() < LAST_LINE {}
            if self.age >= DEGREES.len()
                && self.placed == self.riders.len()
                && self.arrivals.filled().is_empty()
            {
                self.phase = Phase::Settling;
                canvas.hold_back(false);
            }
        } else {
            canvas.paint(LAST_LINE);
        }
        false
    }

    fn swing(&mut self, degrees: i32, tree: &Tree) {
        if let Shift::Turn(wheel) = self.shift {
            let (hub, (sin, cos)) = (tree.centre(wheel.hub), Aim::new(degrees).sin_cos());
            for Rider { from, centre, .. } in &mut self.riders {
                let Point { x, y } = *from - hub;
                *centre = hub + vec2((x * cos - y * sin + 2048) >> 12, (x * sin + y * cos + 2048) >> 12);
            }
        } else {
            let share = degrees.min(WHOLE_TURN) * 256 / WHOLE_TURN;
            for Rider { cell, from, centre, .. } in &mut self.riders {
                let way = tree.centre(self.shift.destination(tree.board(), *cell)) - *from;
                *centre = *from + way * share / 256;
            }
        }
    }

    /// Says whether there was anything to do.
    fn paint_a_little(&mut self, tree: &mut Tree, canvas: &mut Canvas) -> bool {
        if let Some(rider) = self.riders.get(self.placed) {
            self.arrivals.set_tile(self.shift.destination(tree.board(), rider.cell), Some(rider.tile));
            self.placed += 1;
            return true;
        }
        let Some(cell) = self.arrivals.filled().iter().next() else { return false };
        tree.set_tile(canvas, cell, self.arrivals.tile(cell));
        self.arrivals.set(cell, None);
        canvas.paint(LAST_LINE);
        true
    }

    /// Until the canvas is about to let go of the pieces, it shows them itself.
    pub fn sprites(&self, sprites: &mut Sprites, canvas: &Canvas) {
        let is_lifted = match self.phase {
            Phase::Found(_) => false,
            Phase::Lifting => canvas.is_painted(),
            Phase::Moving | Phase::Settling => true,
        };
        if is_lifted {
            for rider in self.riders.iter().rev().take(MOST_SPRITES) {
                if !sprites.has_room() {
                    break;
                }
                sprites.show(tile_image(rider.tile), rider.centre);
            }
        }
    }
}
