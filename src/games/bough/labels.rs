//! A game's name, and its buttons while they are new, for the first few seconds. They hide no piece,
//! no leaf and no dot of the aim guide.

use alloc::string::String;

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
const TAG_HEIGHT: i32 = 10;
/// To the right of a guide that points straight up. It starts in the lowest row, and a long name goes on below.
const NAME: Area = Area::new(WIDTH / 2 + 10, GRASS_LINE - 13, WIDTH / 2 - 10, 2 * TAG_HEIGHT);
/// A shot that leans further to the left than this may bounce back through the name.
const FURTHEST_LEFT: i32 = -45;

pub struct Labels {
    /// Between the trunks.
    board: Area,
    frames_left: u8,
    has_name: bool,
    has_signs: bool,
    /// The signs stay until the first shot, unless a clock may need their room before that.
    waits_for_shot: bool,
}

impl Labels {
    pub fn new(board: Area, game: &Game, is_timed: bool) -> Self {
        Self {
            board,
            frames_left: FRAMES,
            has_name: !needs_room(game),
            has_signs: false,
            waits_for_shot: !is_timed,
        }
    }

    /// A visit has its own words, and needs the room.
    pub fn none() -> Self {
        Self { board: Area::SCREEN, frames_left: 0, has_name: false, has_signs: false, waits_for_shot: false }
    }

    /// `buttons` are the lines of a sign on each trunk.
    pub fn paint(&mut self, canvas: &mut Canvas, name: &str, buttons: Option<[&str; 2]>) {
        let room = NAME.width() - 10;
        let lines = if self.has_name { in_lines(name, room) } else { String::new() };
        for (line, top) in lines.lines().zip([NAME.top, NAME.top + TAG_HEIGHT]) {
            let line = panels::fitted(line, room);
            let tag = Area::new(NAME.left, top, LABEL.width(&line) + 10, TAG_HEIGHT);
            canvas.fill(Area { left: tag.left + 1, right: tag.right - 1, ..tag }, Colour::Ink);
            canvas.fill(Area { top: tag.top + 1, bottom: tag.bottom - 1, ..tag }, Colour::Ink);
            canvas.text(&line, tag.corner() + vec2(5, 1), LABEL);
        }
        if let Some([left, right]) = buttons.filter(|_| self.frames_left > 0) {
            self.has_signs = true;
            panels::note(canvas, vec2(self.board.left - SIGN_WIDTH, SIGN_TOP), SIGN_WIDTH, left);
            panels::note(canvas, vec2(self.board.right, SIGN_TOP), SIGN_WIDTH, right);
        }
    }

    /// The name goes early, at the first shot or when it is in the way.
    pub fn update(&mut self, game: &BasketGame, canvas: &mut Canvas) {
        let Some(frames_left) = self.frames_left.checked_sub(1) else { return };
        let signs_stay = self.has_signs && self.waits_for_shot && game.game().shots() == 0;
        self.frames_left = frames_left.max(signs_stay.into());
        if self.frames_left == 0 && self.has_signs {
            canvas.clear(Area { top: SIGN_TOP, bottom: NAME.top, ..Area::SCREEN });
        }
        if self.has_name && (frames_left == 0 || game.is_flying() || needs_room(game.game())) {
            self.has_name = false;
            canvas.clear(NAME);
        }
    }
}

/// A caption that needs two lines breaks between the place and the name, if that is enough.
fn in_lines(caption: &str, room: i32) -> String {
    let fits = |text| LABEL.width(text) <= room;
    match caption.split_once(": ") {
        Some((place, name)) if !fits(caption) && fits(place) && fits(name) => [place, name].join("\n"),
        _ => panels::wrapped(caption, room),
    }
}

/// For a piece, for the guide, or for the ring that shows where an aimed shot will land.
fn needs_room(game: &Game) -> bool {
    let spare = game.rows_to_spare();
    let is_clear = (FURTHEST_LEFT..=0).contains(&game.aim().degrees());
    !is_clear || spare <= 0 || spare == 1 && game.aim() != Aim::STRAIGHT_UP
}
