//! What makes a large moment large: the word for it, and the held breath before a win.

use gba::draw::{Area, vec2};
use logic::Verdict;
use logic::bough::basket::{BasketGame, Impact};
use logic::bough::{FRUIT_SIZE, Game, ROW_HEIGHT};

use super::View;
use crate::games::bough::tree::{BOUGH, GRASS_LINE};
use crate::ui::Context;
use crate::ui::cheer::{Deed, Word};

/// The fewest pieces that earn each word. A piece of windfall counts twice.
const WORDS: [(usize, Word); 5] =
    [(60, Word::Boughfall), (42, Word::Timber), (28, Word::Bumper), (18, Word::Plenty), (11, Word::Ripe)];
/// A shot off a trunk that takes this many has a word of its own.
const BANK_SHOT: usize = 7;
pub(super) const BREATH_FRAMES: u8 = 24;

pub(super) fn deed(game: &BasketGame, impact: &Impact) -> Deed {
    let size = impact.harvest.removed().len() + 2 * impact.harvest.windfall.len();
    let word = match WORDS.iter().find(|&&(fewest, _)| size >= fewest).map(|&(_, word)| word) {
        None | Some(Word::Ripe | Word::Plenty) if is_picked_clean(game.game()) => Some(Word::PickedClean),
        None | Some(Word::Ripe) if impact.bounced && size >= BANK_SHOT => Some(Word::BankShot),
        word => word,
    };
    Deed { points: impact.points, times: impact.multiplier << u8::from(impact.bounced), word }
}

/// A twist may be won with fruit still on the tree.
fn is_picked_clean(game: &Game) -> bool {
    game.verdict() == Some(Verdict::Won) && game.board().kinds().is_empty()
}

impl View {
    /// A word goes into the open air under the fruit, and small points to where they were made.
    pub(super) fn celebrate(&mut self, context: &mut Context) {
        let Some((deed, made_at, rows_left)) = self.deed.take() else { return };
        let room = Area { top: BOUGH + 2, bottom: GRASS_LINE - 4, ..self.tree.area() };
        let fruit_bottom = self.tree.leaf_centre(0).y + BOUGH + i32::from(rows_left) * ROW_HEIGHT;
        let centre =
            if deed.word.is_some() { vec2(room.centre().x, (fruit_bottom + 20).max(64)) } else { made_at };
        self.particles.cheer.start(deed, centre, room, context);
    }

    /// Puts another deed, or none, in the place of the points of the shot that has just landed.
    pub fn celebrate_instead(&mut self, deed: Option<Deed>) {
        self.deed = self.deed.zip(deed).map(|((_, made_at, rows_left), deed)| (deed, made_at, rows_left));
    }

    /// The lower edge of the lowest fruit, as it is shown or as it will be.
    pub fn fruit_bottom(&self, game: &Game) -> i32 {
        let rows = self.tree.board().filled().depth().max(game.board().filled().depth());
        BOUGH + (rows as i32 - 1) * ROW_HEIGHT + FRUIT_SIZE
    }
}
