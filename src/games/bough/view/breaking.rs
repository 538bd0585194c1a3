//! The bough that breaks when a game is lost.

use gba::draw::{Sprites, vec2};
use logic::Verdict;
use logic::bough::Game;

use super::View;
use super::changes::Change;
use crate::art::board as art;
use crate::sounds::effects;
use crate::ui::{Context, particles};

const CRACK_FRAMES: u8 = 14;
/// The frames after the crack at which the two ends sag, and hang.
const BREAK_STAGES: [u8; 2] = [CRACK_FRAMES, CRACK_FRAMES + 8];

impl View {
    /// Whether the game has been lost to the grass.
    pub fn breaks_bough(&self, game: &Game) -> bool {
        game.verdict() == Some(Verdict::Lost)
            && game.can_swap()
            && self.twisting.as_ref().is_none_or(|twisting| !twisting.spares_bough)
    }

    /// Once all else has been shown of a game that has sunk to the grass.
    pub(super) fn break_bough(&mut self, game: &Game, context: &mut Context) {
        match self.breaking {
            Some(age) if !context.save.options.less_motion => self.breaking = Some(age.saturating_add(1)),
            None if self.breaks_bough(game) && self.has_shown_board(game) => {
                self.breaking = Some(0);
                let crack = self.tree.crack(&mut context.board);
                for across in [-22, -8, 10, 24] {
                    self.particles.throw(&particles::SPLINTER, crack, vec2(across, -10));
                }
                context.sound.play(effects::CRACK);
                context.shake(24);
                if !context.save.options.less_motion {
                    self.changes.push_back(Change::Wait(CRACK_FRAMES));
                    let board = self.tree.board();
                    self.plan_fall(&(*board.filled() - *board.fixed()), false);
                }
            }
            _ => {}
        }
    }

    pub(super) fn broken_bough_sprites(&self, sprites: &mut Sprites) {
        let Some(age) = self.breaking else { return };
        let stage = BREAK_STAGES.iter().filter(|&&from| age >= from).count();
        let (left, right) = art::BROKEN_BOUGH.split_at(BREAK_STAGES.len() + 1);
        let gap = self.tree.gap();
        sprites.show(&left[stage], gap.corner() + vec2(16, 16));
        sprites.show(&right[stage], gap.corner() + vec2(48, 16));
    }
}
