//! A game's name, and its buttons while they are new, for the first few seconds. They hide no piece and no leaf.

use gba::draw::{Area, Canvas, vec2};
use gba::video::WIDTH;
use logic::bough::basket::BasketGame;
use logic::bough::{Aim, Game};

use super::tree::GRASS_LINE;
use crate::ui::Colour;
use crate::ui::panels::{self, LABEL};

const FRAMES: u8 = 240;
/// All the room that the widest board leaves on each side.
const SIGN_WIDTH: i32 = 36;
const SIGN_TOP: i32 = 44;
/// In the lowest row, between the outlines of the row above and of Medlar's ears.
const NAME: Area = Area::new(0, GRASS_LINE - 13, WIDTH, 10);

pub struct Labels {
    /// Between the trunks.
    board: Area,
    frames_left: u8,
    has_name: bool,
}

impl Labels {
    pub fn new(board: Area, game: &Game) -> Self {
        Self { board, frames_left: FRAMES, has_name: game.rows_to_spare() > 0 }
    }

    /// `buttons` are the lines of a sign on each trunk.
    pub fn paint(&self, canvas: &mut Canvas, name: &str, buttons: Option<[&str; 2]>) {
        if self.has_name {
            let tag = Area::around(NAME.centre(), LABEL.width(name) + 10, NAME.height());
            canvas.fill(Area { left: tag.left + 1, right: tag.right - 1, ..tag }, Colour::Ink);
            canvas.fill(Area { top: tag.top + 1, bottom: tag.bottom - 1, ..tag }, Colour::Ink);
            canvas.text(name, vec2(NAME.centre().x, NAME.top + 1), LABEL.centred());
        }
        if let Some([left, right]) = buttons.filter(|_| self.frames_left > 0) {
            panels::note(canvas, vec2(self.board.left - SIGN_WIDTH, SIGN_TOP), SIGN_WIDTH, left);
            panels::note(canvas, vec2(self.board.right, SIGN_TOP), SIGN_WIDTH, right);
        }
    }

    /// The name goes early, at the first shot or when it is in the way.
    pub fn update(&mut self, game: &BasketGame, canvas: &mut Canvas) {
        let Some(frames_left) = self.frames_left.checked_sub(1) else { return };
        self.frames_left = frames_left;
        if frames_left == 0 {
            canvas.clear(Area { top: SIGN_TOP, bottom: NAME.top, ..NAME });
        }
        if self.has_name && (frames_left == 0 || game.is_flying() || needs_lowest_row(game.game())) {
            self.has_name = false;
            canvas.clear(NAME);
        }
    }
}

/// For a piece, or for the ring that shows where an aimed shot will land.
fn needs_lowest_row(game: &Game) -> bool {
    let spare = game.rows_to_spare();
    spare <= 0 || spare == 1 && game.aim() != Aim::STRAIGHT_UP
}
