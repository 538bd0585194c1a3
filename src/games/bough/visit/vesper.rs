//! Vesper holds up her fruit, and shoots it after each of the player's shots.

use gba::draw::{Depth, Point, Sprites, vec2};
use gba::video::WIDTH;
use logic::Fruit;
use logic::bough::CellSet;
use logic::bough::twist::{Happening, Tell, TwistGame, Visit};

use super::act::{Act, Actor, IN_THE_GRASS, Script, beside, show_branch};
use super::throws::Curve;
use crate::art::twists as art;
use crate::games::bough::fruit_image;
use crate::games::bough::layer::Stage;
use crate::games::bough::tree::{GRASS_LINE, Tree};
use crate::games::bough::visitors::Pose;
use crate::sounds::effects;
use crate::ui::Context;

pub static SCRIPT: Script = Script {
    name: "Vesper",
    title_of_win: "Vesper bows out!",
    greeting: "Do leave\nme a pick.",
    foiled: "Nothing?",
    tired: "Two fruit,\nthen.",
    gloating: "Hoo hoo!",
    defeated: "Well\nplayed.",
    wings: vec2(64, -96),
    speed: 3,
};

const PERCH: i32 = 104;
/// In her picture: where she holds her fruit, and where she lets go.
const HELD: [Point; 2] = [vec2(10, 42), vec2(27, 44)];
const WING_TIP: Point = vec2(5, 38);
const FLIGHT_FRAMES: u8 = 18;

#[derive(Default)]
pub struct Vesper {
    fruit: [Option<Fruit>; 2],
}

impl Act for Vesper {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        if let Tell::Vesper { fruit } = visit.tell(game.game().board()) {
            self.fruit = if game.verdict().is_none() { fruit } else { [None; 2] };
        }
    }

    fn deed(&self) -> &'static str {
        "Shoots"
    }

    fn place(&self, tree: &Tree) -> Point {
        beside(tree, PERCH + 1)
    }

    fn last_place(&self, tree: &Tree) -> Option<Point> {
        Some(beside(tree, IN_THE_GRASS))
    }

    /// She shoots after every shot, and keeps this for when she sees a pick.
    fn is_winding_up(&self, actor: &Actor) -> bool {
        !actor.marks.is_empty()
    }

    fn before(
        &mut self,
        happening: &Happening,
        actor: &mut Actor,
        stage: &mut Stage,
        context: &mut Context,
    ) -> u8 {
        let Happening::Thrown { cell, fruit, .. } = *happening else { return 0 };
        self.fruit = self.fruit.map(|held| held.filter(|&held| held != fruit));
        actor.marks = CellSet::default();
        actor.figure.play(Pose::Acting, [6, FLIGHT_FRAMES]);
        context.sound.play(effects::SHOOT);
        // It swoops low, and comes up from below.
        let to = stage.tree.centre(cell);
        let way = Curve::new(actor.figure.at(WING_TIP), vec2(to.x, GRASS_LINE + 16), to, FLIGHT_FRAMES);
        actor.throws.add(fruit_image(fruit), way)
    }

    fn after(
        &mut self,
        happening: &Happening,
        actor: &mut Actor,
        _: &mut Stage,
        context: &mut Context,
    ) -> u8 {
        if matches!(happening, Happening::Thrown { harvest, .. } if !harvest.is_miss()) {
            actor.figure.hold(Pose::Gloating, 32);
            context.sound.play(effects::HOOT);
        }
        0
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        for (fruit, pixel) in self.fruit.into_iter().zip(HELD) {
            if let Some(fruit) = fruit {
                sprites.show(fruit_image(fruit), actor.figure.at(pixel));
                sprites.show(&art::SAUCER, actor.figure.at(pixel));
            }
        }
        actor.figure.show(sprites, context.frame);
        sprites.set_depth(Depth::BehindBoard);
        show_branch(sprites, tree.area().right + 4, WIDTH + 12, PERCH);
    }
}
