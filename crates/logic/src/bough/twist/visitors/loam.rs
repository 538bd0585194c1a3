//! Loam heaves the grass line up a row, and sets knots. A heavy windfall sends him down again.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, Game, Piece, ROWS_ABOVE_GRASS};

pub const HEAVY_WINDFALL: usize = 4;
/// While he is fresh, and when he has tired.
const SHOTS_A_HEAVE: (u8, u8) = (6, 5);
const KNOTS: (usize, usize) = (2, 3);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Loam {
    pub heaved: u8,
}

impl Loam {
    /// A gentle game's grass stays where it is.
    fn heave_to(&mut self, rows: u8, scene: &mut Scene) {
        self.heaved = if scene.game().is_gentle() { 0 } else { rows };
        scene.game_mut().terms_mut().heaved = self.heaved;
    }
}

impl Ways for Loam {
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, scene: &mut Scene) -> usize {
        let is_heavy = shot.impact.harvest.windfall.len() >= HEAVY_WINDFALL;
        if is_heavy {
            bout.call_off();
            self.heave_to(self.heaved.saturating_sub(1), scene);
        }
        is_heavy.into()
    }

    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        let Some(cells) = bout.tick(scene) else { return false };
        self.heave_to(self.heaved + 1, scene);
        cells.iter().for_each(|cell| scene.hang(cell, Piece::Knot));
        true
    }

    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        if bout.countdown == 0 {
            bout.countdown = bout.by_mood(SHOTS_A_HEAVE.0, SHOTS_A_HEAVE.1);
        } else if bout.countdown == 1 {
            // A knot never makes the tree deeper.
            let depth = scene.board().hanging_depth();
            let hollows = scene.board().openings().iter().filter(|cell| cell.row() < depth).collect();
            bout.marks = bout.choose(hollows, bout.by_mood(KNOTS.0, KNOTS.1));
        }
    }

    fn tell(&self, _: &Bout, _: &Board) -> Tell {
        Tell::Loam
    }

    /// A heavy windfall that is ready for its fruit is half of the work.
    fn work_left(&self, bout: &Bout, game: &Game) -> i32 {
        let board = game.board();
        let windfall = |(cell, kind)| board.clone().settle(cell, kind).windfall.len().min(HEAVY_WINDFALL);
        let openings = board.openings();
        let shots = openings.iter().flat_map(|cell| {
            let paired = board.neighbours(cell).filter(|&next| board.is_paired(next));
            paired.filter_map(move |next| Some((cell, board.ripe_fruit(next)?)))
        });
        let best = shots.map(windfall).max().unwrap_or(0) as i32;
        5 * SHOT * i32::from(bout.stamina) - best * best
    }

    fn is_valid(&self, _: &Board) -> bool {
        usize::from(self.heaved) <= ROWS_ABOVE_GRASS
    }
}
