//! What a round counts besides its points: an order, a limit of shots, and the way up a tree.

use serde::{Deserialize, Serialize};

use super::scene::Scene;
use super::{Happening, Twist, Twists};
use crate::bough::{Board, CellSet, Prop, Tile};

/// The most lines in an order.
pub const MAX_ORDERED_KINDS: usize = 3;
/// In shots, before any hollow has added to them.
pub const MAX_LIMIT: u8 = 99;
/// The shots that a hollow's fireflies add to the limit.
pub const LIGHT_IN_A_HOLLOW: u8 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Progress {
    /// Of each kind in the order.
    pub delivered: [u8; MAX_ORDERED_KINDS],
    /// Shots on top of the limit.
    pub light: u8,
    /// The index of the next row to come.
    pub grown: u8,
    pub has_reached_crown: bool,
}

impl Progress {
    /// Counts the cells of `board` that have come down, in whatever way.
    pub fn gather(&mut self, twists: &Twists, board: &Board, cells: &CellSet, scene: &mut Scene) {
        if twists.order.is_empty() && !twists.has(Twist::Climb) {
            return;
        }
        for tile in cells.iter().filter_map(|cell| board.tile(cell)) {
            match tile {
                Tile::Prop(Prop::Hollow) => self.light = self.light.saturating_add(LIGHT_IN_A_HOLLOW),
                Tile::Prop(Prop::Nest) => scene.happen(Happening::Gift(None)),
                Tile::Prop(_) => {}
                Tile::Piece(piece) => {
                    let mut lines = twists.order.iter().zip(&mut self.delivered);
                    if let Some(((_, wanted), count)) =
                        lines.find(|((kind, _), _)| piece.fruit() == Some(*kind))
                    {
                        *count = count.saturating_add(1).min(*wanted);
                    }
                }
            }
        }
    }

    /// Whether all that the twists ask is done. A visit is not their business.
    pub fn is_complete(&self, twists: &Twists, board: &Board) -> bool {
        twists.has_own_goal()
            && twists.order.iter().zip(self.delivered).all(|(&(_, wanted), count)| count >= wanted)
            && (twists.growth.is_none() || self.has_reached_crown)
            && (!twists.has_fledglings || board.props(Prop::Chick).is_empty())
    }
}
