//! Sixpence flies from her perch to the marked fruit, and carries it to the slots of her hoard.

use gba::draw::{Depth, Image, Point, Sprites, vec2};
use gba::video::WIDTH;
use logic::bough::twist::{FULL_HOARD, Happening, Tell, TwistGame, Visit};

use super::act::{Act, Actor, IN_THE_GRASS, Script, beside, idle_frame, reel, scatter, show_branch};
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
    name: "Sixpence",
    title_of_win: "Sixpence gives up!",
    greeting: "That one\nis mine!",
    foiled: "Hey!",
    tired: "Quick,\nquick!",
    gloating: "All mine!",
    defeated: "Oh, keep\nthem.",
    wings: vec2(64, -96),
    speed: 5,
};

static SPILT: Kind = Kind::new(art::HOARD.split_at(1).1, 3, 40, 4);
const PERCH: i32 = 100;
/// In her picture, as she snatches and as she flies.
const OPEN_BEAK: Point = vec2(3, 30);
const BEAK: Point = vec2(0, 27);
const SLOT_PITCH: i32 = 8;

#[derive(Default)]
pub struct Sixpence {
    /// The slots that are shown full.
    hoard: u8,
    /// Those that will be, when the loot has arrived.
    true_hoard: u8,
    /// The fruit that she is flying to, and those in her beak.
    wanted: Option<&'static Image>,
    loot: heapless::Vec<&'static Image, { FULL_HOARD as usize }>,
    /// The frames until what she has let go of is in its slots.
    dropping: Option<u8>,
}

/// They hang under her perch.
fn slot_centre(slot: u8) -> Point {
    vec2(WIDTH + 1 - i32::from(FULL_HOARD - slot) * SLOT_PITCH, PERCH + 11)
}

impl Sixpence {
    fn has_stowed_all(&self) -> bool {
        self.loot.is_empty() && self.dropping.is_none()
    }
}

impl Act for Sixpence {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        if let Tell::Sixpence { hoard } = visit.tell(game.game().board()) {
            self.true_hoard = hoard;
            self.hoard = if self.has_stowed_all() { hoard } else { self.hoard.min(hoard) };
        }
    }

    fn deed(&self) -> &'static str {
        "Steals"
    }

    fn place(&self, tree: &Tree) -> Point {
        beside(tree, PERCH + 1)
    }

    fn last_place(&self, tree: &Tree) -> Option<Point> {
        Some(beside(tree, IN_THE_GRASS))
    }

    fn suffer(&mut self, actor: &mut Actor, stage: &mut Stage, context: &mut Context) -> u8 {
        let had = self.hoard;
        stage.game.visit().inspect(|visit| self.follow(visit, stage.game));
        for slot in self.hoard..had {
            stage.particles.throw(&SPILT, slot_centre(slot), vec2(5 * i32::from(slot) - 24, -24));
            context.sound.play_note(effects::ACORN, slot.into());
        }
        scatter(&particles::FEATHER, actor.figure.centre(), stage, context);
        reel(actor, stage, context)
    }

    fn before(&mut self, happening: &Happening, actor: &mut Actor, stage: &mut Stage, _: &mut Context) -> u8 {
        let Happening::Stolen(cell) = *happening else { return 0 };
        self.wanted = stage.tree.board().tile(cell).map(tile_image);
        let frames = actor.figure.go_to(stage.tree.centre(cell) - OPEN_BEAK + vec2(SIZE / 2 + 3, SIZE / 2));
        actor.figure.on_arrival(Pose::Acting, 10);
        frames + 4
    }

    fn after(&mut self, _: &Happening, _: &mut Actor, _: &mut Stage, context: &mut Context) -> u8 {
        let Some(fruit) = self.wanted.take() else { return 0 };
        let _ = self.loot.push(fruit);
        context.sound.play(effects::STEAL);
        6
    }

    fn update(&mut self, actor: &mut Actor, stage: &mut Stage, context: &mut Context) {
        if !self.loot.is_empty() && actor.figure.centre() == self.place(stage.tree) {
            actor.figure.hold(Pose::Gloating, 24);
            for (fruit, slot) in core::mem::take(&mut self.loot).into_iter().zip(self.hoard..FULL_HOARD) {
                actor.throws.add(fruit, Curve::falling(actor.figure.at(BEAK), slot_centre(slot), 12));
            }
            self.dropping = Some(actor.throws.frames_left());
        }
        if self.dropping == Some(0) {
            (self.hoard..self.true_hoard)
                .for_each(|slot| stage.particles.add(&particles::SPARKLE, slot_centre(slot)));
            context.sound.play_note(effects::ACORN, self.hoard.into());
            self.hoard = self.true_hoard;
        }
        self.dropping = self.dropping.and_then(|frames| frames.checked_sub(1));
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        for (fruit, index) in self.loot.iter().zip(0..) {
            sprites.show(fruit, actor.figure.at(BEAK + vec2(2, 9) * index));
        }
        actor.figure.show(sprites, context.frame);
        for slot in 0..FULL_HOARD {
            // The last free one shivers.
            let is_last = slot == self.hoard && slot + 1 == FULL_HOARD;
            let shiver = i32::from(is_last && idle_frame(context) % 16 < 8);
            sprites.show(&art::HOARD[usize::from(slot < self.hoard)], slot_centre(slot) - vec2(0, shiver));
        }
        sprites.set_depth(Depth::BehindBoard);
        show_branch(sprites, tree.area().right + 4, WIDTH + 12, PERCH);
    }

    fn is_at_rest(&self, _: &Tree) -> bool {
        self.has_stowed_all()
    }
}
