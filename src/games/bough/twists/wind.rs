//! A vane for this shot's wind, an arrow for the next one's, and streaks in the air.

use gba::draw::{Area, Depth, Image, Point, Sprites, vec2};
use logic::bough::twist::{MAX_WIND, TwistGame};

use super::margins::{Margins, Side};
use crate::art::twists as art;
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::panels::{self, LABEL};

const VANE_HEIGHT: i32 = 34;
const NEXT_HEIGHT: i32 = 24;
/// The vane swings through the winds between the old and the new.
const FRAMES_A_SWING: u32 = 2;
/// Where the streaks start, in turn. They blow through the open air under the fruit.
const STREAKS: [Point; 8] = [
    vec2(-30, 96),
    vec2(24, 116),
    vec2(-8, 76),
    vec2(36, 102),
    vec2(-36, 120),
    vec2(10, 88),
    vec2(-20, 108),
    vec2(30, 70),
];
const STREAK_FRAMES: u32 = 32;

pub struct Wind {
    slate: Area,
    vane: i8,
    /// The Gale is sign enough of his own wind.
    has_streaks: bool,
    /// For this shot and the next.
    winds: [i8; 2],
    /// The shots that have been let go, and whether the last has yet to be answered.
    turn: (u16, bool),
}

impl Wind {
    pub fn new(game: &TwistGame, margins: &mut Margins) -> Self {
        // The Gale himself is on the right.
        let side = if game.visit().is_some() { Side::Left } else { Side::Right };
        let (slate, winds) = (margins.take(side, VANE_HEIGHT + NEXT_HEIGHT), game.winds());
        Self { slate, vane: winds[0], has_streaks: game.visit().is_none(), winds, turn: turn_of(game) }
    }
}

fn turn_of(game: &TwistGame) -> (u16, bool) {
    (game.game().shots(), game.is_busy())
}

/// Among the seven pictures of a wind.
fn picture(wind: i8) -> usize {
    (wind + MAX_WIND) as usize
}

pub fn wind_arrow(wind: i8) -> &'static Image {
    &art::WIND_ARROW[picture(wind)]
}

impl Layer for Wind {
    fn paint(&mut self, _: &Tree, context: &mut Context) {
        panels::slate(&mut context.overlay, self.slate);
        context.overlay.text(
            "Next",
            vec2(self.slate.centre().x, self.slate.top + VANE_HEIGHT + 3),
            LABEL.centred(),
        );
    }

    fn update(&mut self, stage: &mut Stage, context: &mut Context) {
        let turn = turn_of(stage.game);
        if core::mem::replace(&mut self.turn, turn) != turn {
            self.winds = stage.game.winds();
            if self.winds[0] != self.vane {
                context.sound.play(effects::VANE);
            } else if stage.game.basket_game().is_flying() && self.vane.abs() > 1 {
                context.sound.play(effects::GUST);
            }
        }
        if context.frame.is_multiple_of(FRAMES_A_SWING) {
            self.vane += (self.winds[0] - self.vane).signum();
        }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Tree, _: &Context) {
        if !sprites.is_covered() {
            let middle = self.slate.centre().x;
            sprites.set_depth(Depth::Front);
            sprites.show(&art::VANE[picture(self.vane)], vec2(middle, self.slate.top + VANE_HEIGHT / 2 + 2));
            sprites.show(wind_arrow(self.winds[1]), vec2(middle, self.slate.bottom - 8));
        }
    }

    /// A stronger wind has more streaks, and quicker ones.
    fn decoration(&self, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        let wind =
            if context.save.options.less_motion || !self.has_streaks { 0 } else { i32::from(self.winds[0]) };
        sprites.set_depth(Depth::BehindBoard);
        for streak in 0..wind.unsigned_abs().div_ceil(2) {
            let time = context.frame + streak * (3 * STREAK_FRAMES + 11);
            let (start, age) =
                (STREAKS[(time / STREAK_FRAMES) as usize % STREAKS.len()], time % STREAK_FRAMES);
            let blown = vec2(tree.area().centre().x + wind * (age as i32 - STREAK_FRAMES as i32 / 2), 0);
            if sprites.has_room_for_decoration() {
                sprites.show_facing(&art::GUST[age as usize / 8], start + blown, wind < 0);
            }
        }
    }

    fn is_at_rest(&self) -> bool {
        self.vane == self.winds[0]
    }
}
