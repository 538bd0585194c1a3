//! What a twist works with: the shot that has landed, and the game that it may change.

use super::Happening;
use crate::bough::basket::{BasketGame, Impact};
use crate::bough::{Board, Cell, CellSet, Game, Prop, Tile};

pub(super) struct Shot<'a> {
    pub impact: &'a Impact,
    /// With the shot settled in it, and nothing taken yet.
    pub board: Board,
    pub emptied: CellSet,
    /// The frosted fruit that honey has turned.
    pub melted: CellSet,
}

impl<'a> Shot<'a> {
    pub fn new(impact: &'a Impact, mut board: Board) -> Self {
        let melted = impact.turned.iter().filter(|&cell| board.is_frosted(cell)).collect();
        if let Some(piece) = impact.settled {
            impact.turned.iter().chain([impact.cell]).for_each(|cell| board.set(cell, Some(piece)));
        }
        Self { impact, board, emptied: impact.harvest.emptied(), melted }
    }

    pub fn takes(&self, prop: Prop) -> usize {
        self.emptied.iter().filter(|&cell| self.board.tile(cell) == Some(Tile::Prop(prop))).count()
    }

    pub fn touches(&self, cell: Cell) -> bool {
        self.board.distance(self.impact.cell, cell) <= 1
    }
}

/// No change reaches the board without being told.
pub(super) struct Scene<'a> {
    pub basket_game: &'a mut BasketGame,
    pub listener: &'a mut dyn FnMut(Happening),
}

impl Scene<'_> {
    pub fn game(&self) -> &Game {
        self.basket_game.game()
    }

    pub fn game_mut(&mut self) -> &mut Game {
        self.basket_game.game_mut()
    }

    pub fn board(&self) -> &Board {
        self.game().board()
    }

    pub fn happen(&mut self, happening: Happening) {
        match happening {
            Happening::Gift(from) => self.basket_game.give_gift(from),
            _ => happening.apply(self.game_mut().board_mut()),
        }
        (self.listener)(happening);
    }

    /// Hangs a tile in a cell, unless that is taken or in the grass.
    pub fn hang(&mut self, cell: Cell, tile: impl Into<Tile>) {
        if !self.board().filled().contains(cell) && (cell.row() as i32) < self.game().rows_above_grass() {
            self.happen(Happening::Put(cell, tile.into()));
        }
    }

    /// Each costs what a miss does.
    pub fn drop_leaves(&mut self, count: usize) {
        (0..count).for_each(|_| _ = self.game_mut().drop_leaf());
    }

    /// Brings the hand into line with a board that has changed.
    pub fn refresh_hand(&mut self) {
        self.game_mut().change_board(|_| {});
        let eaten = self.game_mut().refresh_hand();
        if eaten != [None; 2] {
            self.happen(Happening::Eaten(eaten));
        }
    }
}
