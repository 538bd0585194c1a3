//! The Gale blows leaves over the fruit. The eye of his storm lights up for a shot that goes through it.

use gba::draw::{Depth, Point, Sprites, vec2, wave};
use gba::timing;
use logic::bough::twist::{Happening, Tell, TwistGame, Visit};
use logic::bough::{self, Aim, CellSet};
use logic::save::Guide;

use super::act::{Act, Actor, IN_THE_GRASS, STAR, Script, beside, idle_frame, scatter};
use super::throws::Curve;
use crate::art::twists as art;
use crate::games::bough::layer::Stage;
use crate::games::bough::patience::Patience;
use crate::games::bough::tree::Tree;
use crate::games::bough::visitors::Pose;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::particles::Kind;

pub static SCRIPT: Script = Script {
    name: "The Gale",
    title_of_win: "The Gale drops!",
    greeting: "Keep out\nof my\neye!",
    foiled: "Oof!",
    tired: "Huff...\npuff...",
    gloating: "Blown\naway!",
    defeated: "Just a\nbreeze.",
    wings: vec2(72, -40),
    speed: 2,
};

static BLOWN_LEAF: Kind = Kind::new(art::COVER.split_at(2).1, 3, 28, 1);
/// In a sweep, the aim is not tried against the eye more often.
const FRAMES_A_TRY: u32 = 4;
const LAST_TRYING_LINE: u32 = timing::line_at_percent(25);
const TAIL: i32 = 112;
/// In his picture.
const MOUTH: Point = vec2(15, 26);

#[derive(Default)]
pub struct Gale {
    /// From the left trunk and the bough at its highest: where the eye is shown, and where it is on its way to.
    eye: Option<Point>,
    true_eye: Point,
    /// The aim that was tried last, and whether it goes through the eye.
    tried: Option<(Aim, bool)>,
    is_threaded: bool,
    patience: Patience,
}

impl Gale {
    fn eye_centre(&self, tree: &Tree) -> Point {
        let Point { x, y } = self.eye.unwrap_or(self.true_eye);
        tree.on_screen(bough::Point { x, y }, 0)
    }

    fn watch_shot(&mut self, visit: &Visit, stage: &mut Stage, context: &mut Context) {
        let tell = visit.tell(stage.game.game().board());
        if matches!(tell, Tell::Gale { is_threaded: true, .. }) && !self.is_threaded {
            self.is_threaded = true;
            scatter(&STAR, self.eye_centre(stage.tree), stage, context);
            context.sound.play(effects::ACORN);
        }
    }
}

impl Act for Gale {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        if let Tell::Gale { eye, is_threaded } = visit.tell(game.game().board()) {
            (self.true_eye, self.is_threaded, self.tried) = (vec2(eye.x, eye.y), is_threaded, None);
        }
    }

    fn deed(&self) -> &'static str {
        "Gusts"
    }

    fn place(&self, tree: &Tree) -> Point {
        beside(tree, TAIL)
    }

    fn last_place(&self, tree: &Tree) -> Option<Point> {
        Some(beside(tree, IN_THE_GRASS))
    }

    fn before(
        &mut self,
        happening: &Happening,
        actor: &mut Actor,
        stage: &mut Stage,
        context: &mut Context,
    ) -> u8 {
        match happening {
            Happening::Acted => {
                actor.figure.play(Pose::Acting, [8, 28]);
                context.sound.play(effects::HOWL);
                4
            }
            Happening::Covered(cells) => {
                for (cell, height) in cells.iter().zip([-14, 10, -4, 18].into_iter().cycle()) {
                    let way = Curve::lobbed(actor.figure.at(MOUTH), stage.tree.centre(cell), height, 20);
                    actor.throws.add(&art::COVER[2], way);
                }
                actor.throws.frames_left()
            }
            _ => 0,
        }
    }

    fn after(
        &mut self,
        happening: &Happening,
        actor: &mut Actor,
        stage: &mut Stage,
        context: &mut Context,
    ) -> u8 {
        match happening {
            Happening::Covered(_) => actor.marks = CellSet::default(),
            Happening::Uncovered(cells) => {
                context.sound.play(effects::RUSTLE_OFF);
                for cell in cells.iter().filter(|_| !context.save.options.less_motion) {
                    let across = if cell.column().is_multiple_of(2) { -28 } else { 28 };
                    stage.particles.throw(&BLOWN_LEAF, stage.tree.centre(cell), vec2(across, 10));
                }
            }
            _ => {}
        }
        0
    }

    fn update(&mut self, _: &mut Actor, stage: &mut Stage, context: &mut Context) {
        let eye = self.eye.get_or_insert(self.true_eye);
        *eye += vec2((self.true_eye.x - eye.x).clamp(-4, 4), (self.true_eye.y - eye.y).clamp(-4, 4));
        let (Some(visit), game) = (stage.game.visit(), stage.game.game()) else { return };
        if stage.game.is_busy() {
            self.tried = None;
            self.watch_shot(visit, stage, context);
        } else if context.save.options.guide == Guide::Off {
            self.tried = None;
        } else if stage.has_caught_up
            && context.frame.is_multiple_of(FRAMES_A_TRY)
            && self.tried.is_none_or(|(aim, _)| aim != game.aim())
            && self.patience.has_time(LAST_TRYING_LINE)
        {
            self.tried = Some((game.aim(), visit.passes_eye(game, game.aim())));
        }
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        let frame = idle_frame(context);
        actor.figure.show_raised(sprites, context.frame, wave(frame, 2));
        if actor.countdown > 0 {
            let is_lit = self.is_threaded || matches!(self.tried, Some((_, true)));
            let swirl = frame as usize / if self.is_threaded { 2 } else { 8 } % art::EYE.len();
            sprites.set_depth(Depth::BehindBoard);
            sprites.show(&if is_lit { &art::LIT_EYE } else { &art::EYE }[swirl], self.eye_centre(tree));
        }
    }
}
