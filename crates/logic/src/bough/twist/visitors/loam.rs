//! Loam digs, and then comes up to heave the grass line up a row and set knots. A heavy windfall sends him down again,
//! but only while he is up.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use super::prospect::best_prospect;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, Game, Harvest, Piece, ROWS_ABOVE_GRASS};

/// The pieces that must fall at once to send Loam down.
pub const HEAVY_WINDFALL: usize = 4;
const SHOTS_A_HEAVE: u8 = 3;
/// The last so many of those, while he is fresh and when he has tired.
const SHOTS_UP: (u8, u8) = (2, 1);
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

fn is_up(bout: &Bout) -> bool {
    (1..=bout.by_mood(SHOTS_UP.0, SHOTS_UP.1)).contains(&bout.countdown)
}

impl Ways for Loam {
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, scene: &mut Scene) -> usize {
        let is_hit = is_up(bout) && shot.impact.harvest.windfall.len() >= HEAVY_WINDFALL;
        if is_hit {
            bout.call_off();
            self.heave_to(self.heaved.saturating_sub(1), scene);
        }
        is_hit.into()
    }

    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        let Some(cells) = bout.tick(scene) else { return false };
        self.heave_to(self.heaved + 1, scene);
        cells.iter().for_each(|cell| scene.hang(cell, Piece::Knot));
        true
    }

    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        if bout.countdown == 0 {
            bout.countdown = SHOTS_A_HEAVE;
        } else if is_up(bout) && bout.marks.is_empty() {
            // A knot never makes the tree deeper.
            let depth = scene.board().hanging_depth();
            let hollows = scene.board().openings().iter().filter(|cell| cell.row() < depth).collect();
            bout.marks = bout.choose(hollows, bout.by_mood(KNOTS.0, KNOTS.1));
        }
    }

    fn tell(&self, bout: &Bout, _: &Board) -> Tell {
        Tell::Loam { is_up: is_up(bout) }
    }

    /// A heavy windfall that is ready for its fruit is more than half of the work.
    fn work_left(&self, bout: &Bout, game: &Game) -> i32 {
        let worth = |harvest: &Harvest| match harvest.windfall.len() {
            HEAVY_WINDFALL.. => 3 * SHOT,
            light => 2 * light as i32,
        };
        5 * SHOT * i32::from(bout.stamina) - best_prospect(game.board(), game.loaded(), worth)
    }

    fn is_valid(&self, _: &Board) -> bool {
        usize::from(self.heaved) <= ROWS_ABOVE_GRASS
    }
}
