//! What Overgrowth's year does to the tree: its foliage, its events and its pruning.

use gba::draw::{Canvas, vec2};
use logic::bough::{Board, Omen, Piece};

use super::View;
use super::changes::Change;
use crate::sounds::effects;
use crate::ui::{Context, particles};

/// The leaves at which something happens all along the bough.
const ALONG_THE_BOUGH: [u8; 4] = [1, 5, 9, 13];

impl View {
    /// From now on the guide tells whether a gift would prune.
    pub fn foretell_pruning(&mut self) {
        self.guide.counts_pieces = true;
    }

    /// Windfall included, once the guide has worked it out.
    pub fn gift_would_take(&self) -> Option<usize> {
        self.guide.taken()
    }

    pub fn turn_season(&mut self, season: usize, canvas: &mut Canvas) {
        self.tree.turn_season(canvas, season);
    }

    /// The leaves are gold while the row that they count down to is held back.
    pub fn set_resting(&mut self, is_resting: bool, canvas: &mut Canvas) {
        if self.breaking.is_none() {
            self.tree.set_resting(canvas, is_resting);
        }
    }

    pub fn prune(&mut self, context: &mut Context) {
        for (leaf, across) in ALONG_THE_BOUGH.into_iter().zip([-7, 4, -4, 7]) {
            self.particles.throw(&particles::LEAF, self.tree.leaf_centre(leaf), vec2(across, -4));
        }
        context.sound.play(effects::LEVEL);
    }

    pub fn sparkle_along_bough(&mut self) {
        for leaf in ALONG_THE_BOUGH {
            self.particles.add(&particles::SPARKLE, self.tree.leaf_centre(leaf));
        }
    }

    /// The row that has just grown on this `board` has brought an event.
    pub fn fulfil(&mut self, omen: Omen, board: &Board) {
        match omen {
            Omen::Glut(_) => self.changes.extend(board.row(0).map(Change::Glint)),
            Omen::ColdSnap => {
                let cells = board.exposed_to_frost();
                let pieces = cells.iter().filter_map(|cell| Some((cell, board.get(cell)?)));
                let frosted = pieces.filter(|(_, piece)| matches!(piece, Piece::Frosted(_)));
                self.changes.push_back(Change::Chill);
                self.changes.extend(frosted.map(|(cell, piece)| Change::Freeze(cell, piece)));
            }
            Omen::Lull => self.sparkle_along_bough(),
        }
    }
}
