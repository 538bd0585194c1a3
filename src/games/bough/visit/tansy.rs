//! Tansy kicks the right trunk. Arrows at the ends of the marked row show which way it will slide.

use gba::draw::{Point, Sprites, vec2, wave};
use logic::bough::CellSet;
use logic::bough::twist::{Happening, Shift, Tell, TwistGame, Visit};

use super::act::{Act, Actor, GROUND, Script, beside, idle_frame, scatter};
use crate::art::twists as art;
use crate::games::bough::layer::Stage;
use crate::games::bough::tree::Tree;
use crate::games::bough::visitors::Pose;
use crate::sounds::effects;
use crate::ui::{Context, particles};

pub static SCRIPT: Script = Script {
    name: "Tansy",
    title_of_win: "Tansy is tripped!",
    greeting: "Paws off\nmy row!",
    foiled: "Whoops!",
    tired: "Now I'm\ncross!",
    gloating: "Too slow!",
    defeated: "My poor\nfeet!",
    wings: vec2(64, 0),
    speed: 2,
};

/// In her picture.
const SOLE: Point = vec2(1, 37);
const SWING_FRAMES: u8 = 8;

#[derive(Default)]
pub struct Tansy {
    kicks_left: bool,
}

impl Act for Tansy {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        self.kicks_left = matches!(visit.tell(game.game().board()), Tell::Tansy { step: ..0 });
    }

    fn deed(&self) -> &'static str {
        "Kicks"
    }

    /// Her sole meets the middle of the trunk.
    fn place(&self, tree: &Tree) -> Point {
        beside(tree, GROUND) + vec2(6, 0)
    }

    /// The arrows stand for the row's empty cells.
    fn marks(&self, visit: &Visit, game: &TwistGame) -> CellSet {
        *visit.marks() & *game.game().board().filled()
    }

    fn before(&mut self, happening: &Happening, actor: &mut Actor, _: &mut Stage, _: &mut Context) -> u8 {
        match happening {
            Happening::Acted => {
                actor.figure.play(Pose::Acting, [SWING_FRAMES, 24]);
                return SWING_FRAMES;
            }
            Happening::Shifted(Shift::Slide { .. }) => actor.marks = CellSet::default(),
            _ => {}
        }
        0
    }

    fn after(
        &mut self,
        happening: &Happening,
        actor: &mut Actor,
        stage: &mut Stage,
        context: &mut Context,
    ) -> u8 {
        if let Happening::Acted = happening {
            context.sound.play(effects::KICK);
            context.shake(10);
            scatter(&particles::SPLINTER, actor.figure.at(SOLE), stage, context);
        }
        0
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        if let Some(cell) = actor.marks.iter().next() {
            let (board, y) = (tree.area(), tree.centre(cell).y);
            let arrow = &art::ROW_ARROW[usize::from(actor.countdown == 1 && idle_frame(context) % 32 < 16)];
            for x in [board.left - 8, board.right + 8] {
                sprites.show_facing(arrow, vec2(x, y), self.kicks_left);
            }
        }
        let hop = if actor.figure.is_travelling() { wave(idle_frame(context) * 4 + 32, 6).max(0) } else { 0 };
        actor.figure.show_raised(sprites, context.frame, hop);
    }
}
