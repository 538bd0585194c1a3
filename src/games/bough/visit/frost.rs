//! Old Frost stands on a block of ice that cracks and melts. Across the tree, the friends wait for their turn.

use gba::draw::{Point, Sprites, vec2, wave};
use logic::Character;
use logic::bough::CellSet;
use logic::bough::basket::Impact;
use logic::bough::twist::{Happening, Tell, TwistGame, Visit, Visitor};

use super::act::{Act, Actor, GROUND, Script, beside, idle_frame};
use super::call::Call;
use super::throws::Curve;
use crate::art::{cast, twists as art};
use crate::games::bough::gifts::Look;
use crate::games::bough::layer::Stage;
use crate::games::bough::tree::Tree;
use crate::games::bough::visitors::{Pose, head_of};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::cast::Mood;
use crate::ui::particles::Kind;

pub static SCRIPT: Script = Script {
    name: "Old Frost",
    title_of_win: "Old Frost melts!",
    greeting: "What you\nthaw, I\nfreeze.",
    foiled: "Bah!",
    tired: "Is it\nwarm in\nhere?",
    gloating: "Winter\nstays.",
    defeated: "Ah...\nspring.",
    wings: vec2(64, 0),
    speed: 1,
};

static FREEZING: Kind = Kind::in_place(&art::BREATH);
/// By stage: how high he stands, and what is called out.
const STAGES: [(i32, Option<Call>); 3] = [(24, None), (13, Some(Call::Cracking)), (2, Some(Call::Melting))];
/// In his picture.
const MOUTH: Point = vec2(0, 29);
/// The middle of whoever holds the sling.
const AT_THE_SLING: Point = vec2(93, 143);
const OFFSTAGE: Point = vec2(-16, 130);
const LEAP_FRAMES: u8 = 20;

struct Leap {
    character: Character,
    curve: Curve,
    centre: Point,
    is_leaving: bool,
}

#[derive(Default)]
pub struct Frost {
    stage: usize,
    thawed: CellSet,
    /// Nobody, in a game without a basket.
    at_the_sling: Option<Character>,
    /// How many have had their turn.
    friends: u8,
    leap: Option<Leap>,
}

/// Those whose turn is yet to come wait to the left of the board, in two columns.
fn waiting_place(friend: Character, tree: &Tree) -> Point {
    let (row, column) = ((friend as i32 - 1) / 2, (friend as i32 - 1) % 2);
    vec2((tree.area().left - 43).max(8) + column * 18, 130 - row * 17)
}

impl Frost {
    fn leap(&mut self, character: Character, from: Point, to: Point) {
        self.leap = Some(Leap {
            character,
            curve: Curve::lobbed(from, to, 14, LEAP_FRAMES),
            centre: from,
            is_leaving: from == AT_THE_SLING,
        });
    }
}

impl Act for Frost {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        if let Tell::Frost { stage, thawed } = visit.tell(game.game().board()) {
            (self.stage, self.thawed) = (stage.into(), thawed);
        }
        self.friends = visit.friends();
        self.at_the_sling = game.basket_game().basket().map(|basket| basket.character());
    }

    fn deed(&self) -> &'static str {
        "Freezes"
    }

    fn place(&self, tree: &Tree) -> Point {
        beside(tree, GROUND - STAGES[self.stage].0)
    }

    fn last_place(&self, tree: &Tree) -> Option<Point> {
        Some(beside(tree, GROUND))
    }

    fn weariness(&self, _: &Visit) -> Option<Call> {
        STAGES[self.stage].1
    }

    fn resting_pose(&self, weariness: Option<Call>) -> Pose {
        if weariness == Some(Call::Melting) { Pose::Tired } else { Pose::Idle }
    }

    fn landed(&mut self, impact: &Impact, _: &mut Actor, _: &Stage) {
        self.thawed = self.thawed - impact.harvest.emptied();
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
                actor.figure.play(Pose::Acting, [6, 30]);
                context.sound.play(effects::REFREEZE);
                for cell in (actor.marks & *stage.tree.board().filled()).iter() {
                    let way = Curve::lobbed(actor.figure.at(MOUTH), stage.tree.centre(cell), -8, 18);
                    actor.throws.add(&art::BREATH[1], way);
                }
                return actor.throws.frames_left();
            }
            Happening::Shifted(_) => self.thawed = CellSet::default(),
            Happening::Gift(Some(friend)) if self.at_the_sling.is_some() => {
                self.friends = friend as u8;
                context.sound.play(effects::FRIEND);
                if self.at_the_sling != Some(friend) {
                    self.leap(friend, waiting_place(friend, stage.tree), AT_THE_SLING);
                    return LEAP_FRAMES - 1;
                }
            }
            _ => {}
        }
        0
    }

    fn after(&mut self, happening: &Happening, _: &mut Actor, stage: &mut Stage, _: &mut Context) -> u8 {
        match (happening, self.at_the_sling) {
            (&Happening::Put(cell, _), _) => {
                self.thawed.remove(cell);
                stage.particles.add(&FREEZING, stage.tree.centre(cell));
                return 1;
            }
            (&Happening::Gift(Some(friend)), Some(relieved)) if friend != relieved => {
                self.at_the_sling = Some(friend);
                self.leap(relieved, AT_THE_SLING, OFFSTAGE);
                stage.mood.feel(Mood::Cheering, 40);
            }
            _ => {}
        }
        0
    }

    fn update(&mut self, _: &mut Actor, _: &mut Stage, _: &mut Context) {
        self.leap.take_if(|leap| leap.curve.frames_left() == 0);
        self.leap.iter_mut().for_each(|leap| leap.centre = leap.curve.advance());
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        if let Some(&Leap { character, centre, is_leaving, .. }) = self.leap.as_ref() {
            if !is_leaving {
                sprites.show(Look::of(character.gift()).image, centre + vec2(14, -10));
            }
            Mood::Cheering.show_as(character, sprites, centre, 0, is_leaving);
        }
        let drip = &art::DRIP[idle_frame(context) as usize / 16 % 2];
        self.thawed.iter().for_each(|cell| sprites.show(drip, tree.centre(cell)));
        actor.figure.show(sprites, context.frame);
        sprites.show(&art::ICE[self.stage], vec2(self.place(tree).x, GROUND - 14));
        // Only their heads, which share a palette.
        for visitor in Visitor::ALL.into_iter().filter(|_| self.at_the_sling.is_some()) {
            if let Some(friend) = visitor.character().filter(|&friend| friend as u8 > self.friends) {
                sprites.show(head_of(visitor), waiting_place(friend, tree));
            }
        }
    }

    /// Snow whirls around him, and there is less of it at each stage.
    fn decoration(&self, actor: &Actor, sprites: &mut Sprites, _: &Tree, context: &Context) {
        for flake in 0..(STAGES.len() - 1 - self.stage) as u32 {
            let turn = idle_frame(context) + 32 * flake;
            let centre = actor.figure.centre() + vec2(wave(turn + 16, 22), wave(turn, 8) + 6);
            sprites.show(&cast::FLAKE[0], centre);
        }
    }

    fn is_at_rest(&self, _: &Tree) -> bool {
        self.leap.is_none()
    }
}
