//! Loam digs, comes up, heaves a bank of earth up under the grass line, and throws knots into the tree.

use gba::draw::{Point, Sprites, vec2};
use logic::bough::ROW_HEIGHT;
use logic::bough::twist::{Happening, Tell, TwistGame, Visit};

use super::act::{Act, Actor, GROUND, Script, beside, reel, scatter};
use super::throws::Curve;
use crate::art::{twists as art, visitors};
use crate::games::bough::layer::Stage;
use crate::games::bough::tile_image;
use crate::games::bough::tree::{GRASS_LINE, Tree};
use crate::games::bough::visitors::{Pose, SIZE};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::particles::Kind;

pub static SCRIPT: Script = Script {
    name: "Loam",
    title_of_win: "Loam goes to bed!",
    greeting: "Can't hit\nme down\nhere!",
    foiled: "Ow!",
    tired: "Hup...\nhup...",
    gloating: "Up she\ngoes!",
    defeated: "Time for\nbed.",
    wings: vec2(64, 0),
    speed: 2,
};

static CLOD: Kind = Kind::new(&art::CLOD, 3, 28, 3);
/// In his picture, as he heaves.
const PAW: Point = vec2(6, 10);

#[derive(Default)]
pub struct Loam {
    /// In pixels: where the bank is on its way to.
    heaved: i32,
    is_up: bool,
    /// He has yet to be heard coming up.
    is_surfacing: bool,
}

impl Loam {
    fn move_bank(&mut self, stage: &mut Stage, context: &mut Context) {
        let heaved = i32::from(stage.game.game().heaved()) * ROW_HEIGHT;
        if core::mem::replace(&mut self.heaved, heaved) != heaved {
            let board = stage.tree.area();
            for x in [board.left + 24, board.right - 24] {
                scatter(&CLOD, vec2(x, GRASS_LINE - stage.tree.heaved()), stage, context);
            }
            context.shake(16);
        }
    }
}

impl Act for Loam {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        let is_up = game.verdict().is_some() || visit.tell(game.game().board()) == Tell::Loam { is_up: true };
        (self.is_surfacing, self.is_up) = (is_up && !self.is_up, is_up);
        self.heaved = i32::from(game.game().heaved()) * ROW_HEIGHT;
    }

    fn deed(&self) -> &'static str {
        "Heaves"
    }

    fn place(&self, tree: &Tree) -> Point {
        beside(tree, GROUND + 1)
    }

    fn suffer(&mut self, actor: &mut Actor, stage: &mut Stage, context: &mut Context) -> u8 {
        self.move_bank(stage, context);
        reel(actor, stage, context)
    }

    fn before(
        &mut self,
        happening: &Happening,
        actor: &mut Actor,
        stage: &mut Stage,
        context: &mut Context,
    ) -> u8 {
        match *happening {
            Happening::Acted => {
                actor.figure.play(Pose::Acting, [10, 50]);
                context.sound.play(effects::HEAVE);
                self.move_bank(stage, context);
                16
            }
            Happening::Put(cell, tile) => {
                let (from, to) = (actor.figure.at(PAW), stage.tree.centre(cell));
                actor.throws.add(tile_image(tile), Curve::new(from, vec2(to.x, from.y + 16), to, 12))
            }
            _ => 0,
        }
    }

    fn after(&mut self, happening: &Happening, _: &mut Actor, _: &mut Stage, context: &mut Context) -> u8 {
        if let Happening::Put(..) = happening {
            context.sound.play(effects::LAND);
        }
        0
    }

    fn update(&mut self, actor: &mut Actor, stage: &mut Stage, context: &mut Context) {
        if core::mem::take(&mut self.is_surfacing) && !actor.figure.is_gesturing() {
            scatter(&CLOD, actor.figure.centre() + vec2(0, 12), stage, context);
            context.sound.play(effects::TRUNDLE);
        }
        if stage.tree.heaved() != self.heaved && context.board.is_at_rest() {
            stage.tree.heave_towards(&mut context.board, self.heaved);
        }
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, _: &Tree, context: &Context) {
        if self.is_up || actor.figure.is_gesturing() {
            actor.figure.show(sprites, context.frame);
        } else {
            let mound = &visitors::LOAM_DIGGING[context.frame as usize / 16 % 2];
            sprites.show(mound, actor.figure.centre() + vec2(0, (SIZE - mound.size().y) / 2));
        }
    }

    fn is_at_rest(&self, tree: &Tree) -> bool {
        tree.heaved() == self.heaved
    }
}
