//! The Gale blows leaves over the fruit, which hide it until a shot passes. A shot that flies through the eye of the
//! storm, and then picks, takes his breath.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::bough::game::SUB_STEPS_A_FRAME;
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Aim, Board, CellSet, Flight, Game, Point, Progress, ROW_HEIGHT, ROWS};

/// In pixels. A shot is looked at once a frame, which is every eight.
const EYE_RADIUS: i32 = 11;
const EYE_DEPTH: i32 = 98;
/// How near a shot must pass to blow a leaf away.
const DRAUGHT: i32 = 20;
/// Where the eye can be, from the middle of the board.
const EYE_PLACES: [i32; 8] = [0, -28, 14, -14, 28, -42, 35, -35];
/// Those that it goes round, while he is fresh and when he has tired. The later ones lie nearer the trunks.
const EYE_TOURS: (Range<u8>, Range<u8>) = (0..5, 4..8);
const SHOTS_A_GUST: (u8, u8) = (2, 1);
const LEAVES_A_GUST: usize = 4;
/// Each is a sprite.
const MOST_LEAVES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Gale {
    pub covered: CellSet,
    place: u8,
    /// The shot in the air has been through the eye.
    is_threaded: bool,
}

fn is_near(one: Point, other: Point, pixels: i32) -> bool {
    (one.x - other.x).pow(2) + (one.y - other.y).pow(2) <= pixels.pow(2)
}

impl Gale {
    fn eye(&self, board: &Board, sunk: u8) -> Point {
        let x = board.pixel_width() / 2 + EYE_PLACES[usize::from(self.place)];
        Point { x, y: EYE_DEPTH - i32::from(sunk) * ROW_HEIGHT }
    }

    /// A shot as it comes to the eye, if it does.
    pub fn flight_to_eye(&self, game: &Game, aim: Aim) -> Option<Flight> {
        let (board, mut flight) = (game.board(), game.flight(aim));
        let eye = self.eye(board, game.sunk());
        while flight.position().y > eye.y - EYE_RADIUS {
            if let Progress::Settled(_) = flight.fly(board, SUB_STEPS_A_FRAME) {
                break;
            }
            if is_near(flight.position(), eye, EYE_RADIUS) {
                return Some(flight);
            }
        }
        None
    }

    fn uncover(&mut self, cells: CellSet, scene: &mut Scene) {
        if !cells.is_empty() {
            self.covered = self.covered - cells;
            scene.happen(Happening::Uncovered(cells));
        }
    }

    fn leaves_near(&self, shot: Point, board: &Board) -> CellSet {
        self.covered.iter().filter(|&cell| is_near(board.centre(cell), shot, DRAUGHT)).collect()
    }
}

impl Ways for Gale {
    fn watch(&mut self, shot: Point, scene: &mut Scene) {
        self.is_threaded |= is_near(shot, self.eye(scene.board(), scene.game().sunk()), EYE_RADIUS);
        // Most of a flight is far below the leaves.
        if shot.y <= (self.covered.depth() as i32 + 1) * ROW_HEIGHT + DRAUGHT {
            self.uncover(self.leaves_near(shot, scene.board()), scene);
        }
    }

    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, scene: &mut Scene) -> usize {
        let near = self.leaves_near(shot.board.centre(shot.impact.cell), &shot.board);
        self.uncover(near | self.covered & shot.emptied, scene);
        let is_winded = core::mem::take(&mut self.is_threaded) && !shot.impact.harvest.is_miss();
        if is_winded {
            bout.call_off();
        }
        is_winded.into()
    }

    /// A gust also tears a leaf from the bough.
    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        if let Some(cells) = bout.tick(scene) {
            let cells = cells & *scene.board().filled();
            self.covered = self.covered | cells;
            scene.happen(Happening::Covered(cells));
            scene.game_mut().drop_leaf();
        }
        if bout.countdown == 0 {
            let tour = bout.by_mood(EYE_TOURS.0, EYE_TOURS.1);
            self.place = if tour.contains(&(self.place + 1)) { self.place + 1 } else { tour.start };
        }
        false
    }

    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        self.uncover(self.covered - *scene.board().filled(), scene);
        if bout.countdown == 0 {
            bout.countdown = bout.by_mood(SHOTS_A_GUST.0, SHOTS_A_GUST.1);
        }
        if bout.countdown == 1 {
            let leaves = LEAVES_A_GUST.min(MOST_LEAVES.saturating_sub(self.covered.len()));
            bout.marks = bout.choose(scene.board().exposed_fruit() - self.covered, leaves);
        }
    }

    fn move_down_a_row(&mut self) {
        self.covered.lower(ROWS);
    }

    fn tell(&self, _: &Bout, board: &Board) -> Tell {
        Tell::Gale { eye: self.eye(board, 0), is_threaded: self.is_threaded }
    }

    fn work_left(&self, bout: &Bout, _: &Game) -> i32 {
        3 * SHOT * i32::from(bout.stamina) + self.covered.len() as i32
    }

    fn is_valid(&self, board: &Board) -> bool {
        usize::from(self.place) < EYE_PLACES.len() && (self.covered - *board.filled()).is_empty()
    }
}
