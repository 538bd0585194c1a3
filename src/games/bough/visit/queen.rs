//! The Wasp Queen flies to a comb and walls it in, and then keeps watch beside the tree, where no fruit hides her. The
//! comb glows, and two scouts circle the next one.

use gba::draw::{Point, Sprites, vec2, wave};
use gba::video::WIDTH;
use logic::bough::Cell;
use logic::bough::twist::{Happening, Tell, TwistGame, Visit};

use super::act::{Act, Actor, IN_THE_GRASS, Script, idle_frame, reel, scatter};
use super::throws::Curve;
use crate::art::twists as art;
use crate::games::bough::layer::Stage;
use crate::games::bough::tile_image;
use crate::games::bough::tree::Tree;
use crate::games::bough::visitors::{Pose, SIZE};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::particles::{self, Kind};

pub static SCRIPT: Script = Script {
    name: "Queen",
    title_of_win: "The Queen yields!",
    greeting: "Don't\ntouch\nmy\ncomb!",
    foiled: "Rude!",
    tired: "Help\nus!",
    gloating: "Bow\ndown!",
    defeated: "We\nyield.",
    wings: vec2(64, -60),
    speed: 6,
};

static WASP: Kind = Kind::new(&art::WASP, 1, 32, 0);
/// From her comb, just outside its wall.
const HOVERING: Point = vec2(42, -3);
/// Her picture does not need its last columns, which leaves her room beside a board of eleven.
const WATCHING: Point = vec2(WIDTH - 24, 102);
/// She stays at a new comb for this long after she has come to it.
const BUILDING_FRAMES: u8 = 32;
/// In her picture.
const SCEPTRE: Point = vec2(6, 36);

pub struct Queen {
    comb: Cell,
    next_comb: Cell,
    frames_at_comb: u8,
}

impl Default for Queen {
    fn default() -> Self {
        Self { comb: Cell::new(0, 0), next_comb: Cell::new(0, 0), frames_at_comb: 0 }
    }
}

impl Queen {
    /// Flies to the comb that the game has her on. Gives the frames that that takes.
    fn move_on(&mut self, actor: &mut Actor, stage: &Stage, context: &mut Context) -> u8 {
        let was = self.comb;
        stage.game.visit().inspect(|visit| self.follow(visit, stage.game));
        if was == self.comb {
            return 0;
        }
        actor.marks = Default::default();
        context.sound.play(effects::BUZZ);
        let flight = actor.figure.go_to(self.by_the_comb(stage.tree));
        self.frames_at_comb = flight + BUILDING_FRAMES;
        flight
    }

    fn by_the_comb(&self, tree: &Tree) -> Point {
        tree.centre(self.comb) + HOVERING
    }
}

impl Act for Queen {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        if let Tell::Queen { comb, next_comb } = visit.tell(game.game().board()) {
            (self.comb, self.next_comb) = (comb, next_comb);
        }
    }

    fn deed(&self) -> &'static str {
        "Sinks"
    }

    fn place(&self, tree: &Tree) -> Point {
        if self.frames_at_comb > 0 { self.by_the_comb(tree) } else { WATCHING }
    }

    fn last_place(&self, _: &Tree) -> Option<Point> {
        Some(vec2(WATCHING.x, IN_THE_GRASS - SIZE / 2))
    }

    /// She is back there before her words are gone.
    fn head(&self, _: &Tree) -> i32 {
        WATCHING.y - SIZE / 2
    }

    fn suffer(&mut self, actor: &mut Actor, stage: &mut Stage, context: &mut Context) -> u8 {
        scatter(&WASP, stage.tree.centre(self.comb), stage, context);
        reel(actor, stage, context) + 8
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
                actor.figure.play(Pose::Acting, [8, 12]);
                context.sound.play(effects::WAX);
                16
            }
            // The first piece of a new wall comes with her.
            Happening::Put(cell, tile) => {
                let flight = self.move_on(actor, stage, context).max(5);
                if !actor.figure.is_travelling() {
                    actor.figure.play(Pose::Acting, [3, 16]);
                }
                let way = Curve::straight(actor.figure.at(SCEPTRE), stage.tree.centre(cell), flight);
                actor.throws.add(tile_image(tile), way) - 1
            }
            _ => 0,
        }
    }

    fn after(
        &mut self,
        happening: &Happening,
        _: &mut Actor,
        stage: &mut Stage,
        context: &mut Context,
    ) -> u8 {
        if let Happening::Put(cell, _) = *happening {
            stage.particles.add(&particles::SPARKLE, stage.tree.centre(cell));
            context.sound.play(effects::WAX);
        }
        0
    }

    fn update(&mut self, _: &mut Actor, _: &mut Stage, _: &mut Context) {
        self.frames_at_comb = self.frames_at_comb.saturating_sub(1);
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        let frame = idle_frame(context);
        if actor.countdown > 0 {
            sprites.show(&art::HALO[frame as usize / 16 % 2], tree.centre(self.comb));
            for turn in [frame, frame + 32].into_iter().filter(|_| self.next_comb != self.comb) {
                let centre = tree.centre(self.next_comb) + vec2(wave(turn + 16, 9), wave(turn, 7));
                sprites.show_facing(&art::WASP[frame as usize / 4 % 2], centre, turn % 64 >= 32);
            }
        }
        actor.figure.show_raised(sprites, context.frame, wave(frame, 2));
    }
}
