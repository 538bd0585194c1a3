//! How far a round seems to be from what its twists ask. The solver and the [heeding player](super::HeedingPlayer) go
//! by it. The console never asks.

use core::cmp::Ordering;

use super::seesaw::SIDES;
use super::{Happening, MAX_TILT, Shift, Twist, TwistGame, Wheel};
use crate::bough::{Board, Cell, Game, Prop, Tile};

/// Work is counted in tenths of a shot.
pub(super) const SHOT: i32 = 10;

impl TwistGame {
    /// What the twists leave to do, and how dangerous they have become. Only its changes mean anything.
    pub fn work_left(&self) -> i32 {
        let visit = self.visit.as_ref().map_or(0, |visit| visit.work_left(self.game()));
        visit + self.twists.kinds().map(|twist| self.work_for(twist)).sum::<i32>()
    }

    fn work_for(&self, twist: Twist) -> i32 {
        let (game, board) = (self.game(), self.game().board());
        match twist {
            Twist::Twigs | Twist::Wind => 0,
            Twist::Fledglings => {
                board.props(Prop::Chick).iter().map(|chick| SHOT + board.work_to_cut_loose(chick)).sum()
            }
            Twist::Order => self.work_to_deliver(),
            Twist::Climb => self.work_to_climb(),
            Twist::Seesaw => {
                let pieces_a_row = self.twists.seesaw.map_or(0, i32::from);
                danger(game) + SIDES.map(|side| peril(game, side, pieces_a_row)).iter().sum::<i32>()
            }
            Twist::Wheel => self.twists.wheel.map_or(0, |wheel| {
                let doomed = |rows| wheel.doomed(game, rows).count() as i32;
                4 * SHOT * doomed(0) + 4 * doomed(1) - next_gain(game).min(6) - self.promise_of(wheel)
            }),
        }
    }

    /// What a wheel will bring down by itself in the rest of its round. The sooner, the surer.
    fn promise_of(&self, wheel: Wheel) -> i32 {
        let (mut board, mut promise) = (self.game().board().clone(), 0);
        for turns in 1..=4 {
            Shift::Turn(wheel).apply(&mut board);
            let (before, joined) = (board.clone(), wheel.joined(&board));
            if !joined.is_empty() {
                Happening::Dropped(joined).apply(&mut board);
                Happening::Dropped(board.hanging_from_nothing()).apply(&mut board);
                let fallen = *before.filled() - *board.filled();
                promise += (10 - turns) * fallen.iter().map(|cell| self.worth_of(&before, cell)).sum::<i32>();
            }
        }
        promise / 10
    }

    /// The work that is done when this piece comes down.
    fn worth_of(&self, board: &Board, cell: Cell) -> i32 {
        let kind = board.get(cell).and_then(|piece| piece.fruit());
        if self.twists.has_fledglings && board.tile(cell) == Some(Tile::Prop(Prop::Chick)) {
            3 * SHOT
        } else if self.wanted().any(|(wanted, count)| kind == Some(wanted) && count > 0) {
            7
        } else {
            2
        }
    }

    /// A wanted fruit that is ready to be picked is nearly half delivered.
    fn work_to_deliver(&self) -> i32 {
        let board = self.game().board();
        let exposed = board.exposed_fruit();
        let work = |(kind, wanted): (_, u8)| {
            let is_ready = |cell: &_| board.ripe_fruit(*cell) == Some(kind) && board.is_paired(*cell);
            5 * i32::from(wanted) - 2 * exposed.iter().filter(is_ready).count().min(wanted.into()) as i32
        };
        self.wanted().map(work).sum()
    }

    /// The view waits for the lowest piece, so the lowest rows count the most.
    fn work_to_climb(&self) -> i32 {
        let board = self.game().board();
        let light = -SHOT / 2 * i32::from(self.progress.light);
        let crown = |crown| board.cover(crown) as i32;
        light
            + match self.rows_to_climb() {
                0 => 2 * board.props(Prop::Crown).iter().map(crown).sum::<i32>(),
                rows => 6 * SHOT + 2 * SHOT * (rows + board.hanging_depth()) as i32 + lowest_pieces(board),
            }
    }
}

fn lowest_pieces(board: &Board) -> i32 {
    let count = |above: usize| {
        let row = board.hanging_depth().checked_sub(above + 1);
        row.map_or(0, |row| board.row(row).filter(|&cell| board.filled().contains(cell)).count() as i32)
    };
    (2 * count(0)).min(14) + count(1).min(5)
}

/// How near one bough of a seesaw is to being let down into the grass.
fn peril(game: &Game, side: Ordering, pieces_a_row: i32) -> i32 {
    let board = game.board();
    let (pieces, others) = (board.under_bough(side), board.under_bough(side.reverse()));
    // The tilt that would put a piece in this row into the grass.
    let fatal_tilt =
        |row: usize| game.rows_above_grass() - row as i32 - side as i32 * i32::from(board.tilt());
    let overhang: i32 =
        pieces.iter().map(|cell| (i32::from(MAX_TILT) + 1 - fatal_tilt(cell.row())).max(0)).sum();
    if overhang == 0 {
        return 0;
    }
    let pieces_to_spare =
        pieces_a_row * fatal_tilt(pieces.depth() - 1) + others.len() as i32 - pieces.len() as i32;
    4 * overhang + 2 * (10 - pieces_to_spare).max(0)
}

/// It grows quickly near the grass.
fn danger(game: &Game) -> i32 {
    match game.rows_to_spare() {
        ..=0 => 3 * SHOT,
        1 => SHOT,
        2 => 3,
        _ => 0,
    }
}

/// The most that the loaded fruit would take from straight below.
fn next_gain(game: &Game) -> i32 {
    let board = game.board();
    let gain = |cell| game.loaded().map_or(0, |fruit| board.gain(cell, fruit));
    board.openings().iter().map(gain).max().unwrap_or(0) as i32
}
