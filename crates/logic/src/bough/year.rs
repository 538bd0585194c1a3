//! How a thicket's seasons, events and pruning act on its board and its clock.

use serde::{Deserialize, Serialize};

use super::basket::{Gift, Impact, Missile};
use super::growth::Growth;
use super::{Board, Calendar, Cell, CellSet, Game, Grown, Harvest, Omen, Piece};

/// For each gift that [prunes](Gift::prunes).
pub const ROWS_HELD_BY_PRUNING: u8 = 2;
const ROWS_HELD_BY_A_LULL: u8 = 1;
/// What is held beyond this is lost.
pub const MOST_ROWS_HELD: u8 = 4;

impl Gift {
    /// A gift that takes this many pieces, windfall included, prunes a thicket. A first try does so about once in five.
    pub const fn pieces_to_prune(self) -> usize {
        [6, 9, 10, 15, 18, 12][self as usize]
    }

    /// Whether this harvest of the gift's holds rows back.
    pub fn prunes(self, harvest: &Harvest) -> bool {
        harvest.taken() >= self.pieces_to_prune()
    }
}

/// All that the [`Calendar`] cannot tell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Year {
    /// The clock runs out this many times without bringing a row.
    pub rows_held: u8,
}

impl Year {
    pub fn is_valid(&self) -> bool {
        self.rows_held <= MOST_ROWS_HELD
    }

    /// Before the clock's tick. An empty board is never kept waiting.
    pub fn hold_growth(&mut self, growth: &mut Growth, game: &Game, impact: Option<&Impact>) {
        if let Some(Impact { missile: Missile::Gift(gift), harvest, .. }) = impact
            && gift.prunes(harvest)
        {
            self.hold(ROWS_HELD_BY_PRUNING);
        }
        if self.rows_held > 0 && growth.is_row_due() && game.verdict().is_none() {
            growth.wait_again();
            self.rows_held -= 1;
        }
    }

    /// Brings the calendar's `row`, with others under it to make up `rows`.
    pub fn grow(&mut self, game: &mut Game, calendar: Calendar, row: u16, rows: u8) -> Grown {
        // Knots may still hang where the fruit is gone.
        let rows = rows.min((game.rows_to_spare() / 2).max(1) as u8);
        let event = calendar.event(row);
        game.change_board(|board| {
            calendar.filling(row).take(usize::from(rows) - 1).for_each(|pieces| board.push_pieces(&pieces));
            board.push_pieces(&calendar.pieces(row));
            if event == Some(Omen::ColdSnap) {
                frost_underside(board);
            }
        });
        if event == Some(Omen::Lull) {
            self.hold(ROWS_HELD_BY_A_LULL);
        }
        Grown { rows, eaten: game.refresh_hand() }
    }

    fn hold(&mut self, rows: u8) {
        self.rows_held = (self.rows_held + rows).min(MOST_ROWS_HELD);
    }
}

impl Board {
    /// The lowest piece of every other column. A cold snap frosts those that are fruit.
    pub fn exposed_to_frost(&self) -> CellSet {
        let depth = self.filled().depth();
        let lowest = |column| {
            (0..depth).rev().map(|row| Cell::new(row, column)).find(|&cell| self.filled().contains(cell))
        };
        (0..self.width()).step_by(2).filter_map(lowest).collect()
    }
}

fn frost_underside(board: &mut Board) {
    for cell in board.exposed_to_frost().iter() {
        if let Some(kind) = board.ripe_fruit(cell) {
            board.set(cell, Some(Piece::Frosted(kind)));
        }
    }
}
