//! Burr trundles along his branch, and windfall sticks to his spines until he has eaten it.

use gba::draw::{Depth, Image, Point, Sprites, vec2};
use logic::bough::basket::Impact;
use logic::bough::twist::{BURR_REACH, BURR_ROWS, Happening, Tell, TwistGame, Visit};
use logic::bough::{FRUIT_SIZE, Prop, ROW_HEIGHT, Tile};

use super::act::{Act, Actor, Script, idle_frame, scatter, show_branch};
use super::call::Call;
use super::throws::Curve;
use crate::art::twists as art;
use crate::games::bough::layer::Stage;
use crate::games::bough::tile_image;
use crate::games::bough::tree::{BOUGH, Tree};
use crate::games::bough::visitors::{Pose, SIZE};
use crate::sounds::effects;
use crate::ui::{Context, particles};

pub static SCRIPT: Script = Script {
    name: "Burr",
    title_of_win: "Burr is full!",
    greeting: "Drop\nfruit\non me!",
    foiled: "Yum!",
    tired: "More!\nAnd be\nquick!",
    gloating: "Is that\nall?",
    defeated: "Oof.\nFull.",
    wings: vec2(-96, 0),
    speed: 2,
};

/// The top of his branch, just under his lower row.
const BRANCH: i32 = BOUGH + (BURR_ROWS.end as i32 - 1) * ROW_HEIGHT + FRUIT_SIZE + 1;
/// The pixels of his picture at which fruit sticks, in the order in which it lands.
const SPINES: [Point; 6] =
    [vec2(31, 23), vec2(43, 27), vec2(20, 25), vec2(50, 36), vec2(38, 35), vec2(44, 44)];
const HEAD_IN_MARGIN: i32 = 76;
const FRAMES_A_BITE: u8 = 14;
/// By then windfall from the top of the tree is past his branch.
const FALLING_FRAMES: u8 = 26;

/// A piece of windfall that is his.
struct Morsel {
    image: &'static Image,
    frames_in_the_air: u8,
}

#[derive(Default)]
pub struct Burr {
    /// From the left trunk.
    x: i32,
    next_x: i32,
    will_bump: bool,
    /// He is on his way to the trunk that he will bump.
    is_charging: bool,
    /// Where the pieces hang that are about to fall on him.
    coming: heapless::Vec<Point, 32>,
    /// He lets it go by before he walks, so that he is not seen to be hit by what does not count.
    has_missed_windfall: bool,
    morsels: heapless::Vec<Morsel, { SPINES.len() }>,
    /// The frames until the next bite, while he eats.
    chewing: Option<u8>,
}

impl Act for Burr {
    fn follow(&mut self, visit: &Visit, game: &TwistGame) {
        if let Tell::Burr { x, next_x, will_bump } = visit.tell(game.game().board()) {
            (self.x, self.next_x, self.will_bump) = (x, next_x, will_bump);
        }
    }

    fn deed(&self) -> &'static str {
        if self.will_bump { "Bumps" } else { "Walks" }
    }

    fn place(&self, tree: &Tree) -> Point {
        vec2(tree.area().left + self.x, BRANCH + 1 - SIZE / 2)
    }

    fn head(&self, _: &Tree) -> i32 {
        HEAD_IN_MARGIN
    }

    fn looks_right(&self) -> bool {
        self.next_x > self.x
    }

    /// He walks after every shot, and keeps this for a meal that he sees coming.
    fn is_winding_up(&self, _: &Actor) -> bool {
        !self.coming.is_empty() || !self.morsels.is_empty()
    }

    fn weariness(&self, visit: &Visit) -> Option<Call> {
        visit.is_tired().then_some(Call::HalfFull)
    }

    fn suffer(&mut self, _: &mut Actor, _: &mut Stage, _: &mut Context) -> u8 {
        self.coming.clear();
        self.chewing = Some(FRAMES_A_BITE);
        0
    }

    fn landed(&mut self, impact: &Impact, actor: &mut Actor, stage: &Stage) {
        let (board, x) = (stage.game.game().board(), self.place(stage.tree).x);
        let falling = impact.harvest.windfall.iter().map(|cell| stage.tree.centre(cell));
        self.coming =
            falling.filter(|at| (at.x - x).abs() <= BURR_REACH).take(self.coming.capacity()).collect();
        self.has_missed_windfall = impact.harvest.windfall.len() > self.coming.len();
        let is_bumped = board.neighbours(impact.cell).any(|cell| board.tile(cell) == Some(Prop::Body.into()));
        if is_bumped && self.coming.is_empty() {
            actor.figure.hold(Pose::Foiled, 16);
        }
    }

    fn take(&mut self, tile: Tile, centre: Point, actor: &mut Actor) -> bool {
        let Some(index) = self.coming.iter().position(|&at| at == centre) else { return false };
        self.coming.swap_remove(index);
        let (image, spine) =
            (tile_image(tile), actor.figure.at(SPINES[self.morsels.len().min(SPINES.len() - 1)]));
        let frames = 10 + (spine.y - centre.y).clamp(0, 80) / 6;
        let frames_in_the_air = actor.throws.add(image, Curve::falling(centre, spine, frames as u8));
        // With his spines full, he swallows it whole.
        let _ = self.morsels.push(Morsel { image, frames_in_the_air });
        true
    }

    fn before(&mut self, happening: &Happening, actor: &mut Actor, _: &mut Stage, _: &mut Context) -> u8 {
        match happening {
            Happening::Foiled(_) => actor.throws.frames_left(),
            Happening::Acted if self.has_missed_windfall => FALLING_FRAMES,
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
        let (Happening::Acted, Some(visit)) = (happening, stage.game.visit()) else { return 0 };
        self.is_charging = self.will_bump;
        self.follow(visit, stage.game);
        context.sound.play(effects::TRUNDLE);
        // He has arrived by the time that a shot could.
        actor.figure.go_to(self.place(stage.tree)).saturating_sub(if self.is_charging { 0 } else { 4 })
    }

    fn update(&mut self, actor: &mut Actor, stage: &mut Stage, context: &mut Context) {
        if !actor.figure.is_travelling() && core::mem::take(&mut self.is_charging) {
            let board = stage.tree.area();
            let trunk = if self.looks_right() { board.left } else { board.right };
            scatter(&particles::SPLINTER, vec2(trunk, BRANCH - ROW_HEIGHT), stage, context);
            actor.figure.hold(Pose::Foiled, 20);
            context.sound.play(effects::KICK);
            context.shake(10);
        }
        for morsel in self.morsels.iter_mut().filter(|morsel| morsel.frames_in_the_air > 0) {
            morsel.frames_in_the_air -= 1;
            if morsel.frames_in_the_air == 0 {
                context.sound.play(effects::LAND);
            }
        }
        self.chewing = match self.chewing {
            Some(0) => self.morsels.pop().map(|_| {
                stage.particles.add(&particles::POP, actor.figure.at(SPINES[self.morsels.len()]));
                if !actor.figure.is_travelling() {
                    actor.figure.play(Pose::Acting, [FRAMES_A_BITE / 2, FRAMES_A_BITE]);
                }
                context.sound.play(effects::MUNCH);
                FRAMES_A_BITE
            }),
            Some(frames) => Some(frames - 1),
            None => None,
        };
    }

    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        let board = tree.area();
        let stuck = self.morsels.iter().zip(SPINES).filter(|(morsel, _)| morsel.frames_in_the_air == 0);
        stuck.for_each(|(morsel, spine)| sprites.show(morsel.image, actor.figure.at(spine)));
        if self.will_bump && actor.countdown > 0 && !actor.figure.is_travelling() {
            let (arrow, is_right) =
                (&art::ROW_ARROW[idle_frame(context) as usize / 16 % 2], self.looks_right());
            let x = if is_right { board.right + 8 } else { board.left - 8 };
            sprites.show_facing(arrow, vec2(x, BRANCH - ROW_HEIGHT), !is_right);
        }
        sprites.set_depth(Depth::BehindBoard);
        if actor.countdown > 0 && !actor.figure.is_travelling() {
            // They light up one after another, the way that he will go.
            let (step, lit) =
                (if self.looks_right() { FRUIT_SIZE } else { -FRUIT_SIZE }, idle_frame(context) / 16 % 3);
            for print in 0..3 {
                let centre = vec2(board.left + self.next_x + (print as i32 - 1) * step, BRANCH + 1);
                sprites.show(&art::PAW[usize::from(print == lit)], centre);
            }
        }
        actor.figure.show(sprites, context.frame);
        show_branch(sprites, board.left - 3, board.right + 3, BRANCH);
    }

    fn is_at_rest(&self, _: &Tree) -> bool {
        self.chewing.is_none()
    }
}
