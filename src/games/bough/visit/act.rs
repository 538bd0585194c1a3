//! What each visitor must say of their own, and what they have to work with.

use gba::draw::{Point, Sprites, vec2};
use gba::video::WIDTH;
use logic::bough::basket::Impact;
use logic::bough::twist::{Happening, TwistGame, Visit};
use logic::bough::{CellSet, Tile};

use super::call::Call;
use super::figure::Figure;
use super::throws::Throws;
use crate::art::twists as art;
use crate::games::bough::layer::Stage;
use crate::games::bough::tree::Tree;
use crate::games::bough::visitors::{Pose, SIZE};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::particles::Kind;

/// The row under the feet of one who stands beside the tree.
pub const GROUND: i32 = 141;
/// The same for one who has come down from the air, and whose face is high in their picture.
pub const IN_THE_GRASS: i32 = 152;
pub static STAR: Kind = Kind::new(&art::STAR, 3, 24, 1);

/// A visitor's words and habits.
pub struct Script {
    pub name: &'static str,
    pub title_of_win: &'static str,
    /// It gives away how they can be foiled.
    pub greeting: &'static str,
    pub foiled: &'static str,
    pub tired: &'static str,
    pub gloating: &'static str,
    pub defeated: &'static str,
    /// From their place to where they come from.
    pub wings: Point,
    /// In pixels a frame.
    pub speed: i32,
}

/// The visitor as they are shown, which trails the game.
pub struct Actor {
    pub figure: Figure,
    pub throws: Throws,
    pub marks: CellSet,
    pub countdown: u8,
}

/// The hooks that take a [`Stage`] are those of a [`Layer`](crate::games::bough::layer::Layer).
pub trait Act {
    /// Reads the visitor's tell: at the start, and whenever the tree has caught up with a turn.
    fn follow(&mut self, _visit: &Visit, _game: &TwistGame) {}

    /// What the countdown is to.
    fn deed(&self) -> &'static str;

    /// Where the figure goes when it has nothing else to do.
    fn place(&self, tree: &Tree) -> Point;

    /// Where it comes down to when the round is over, if the results would hide its face.
    fn last_place(&self, _tree: &Tree) -> Option<Point> {
        None
    }

    /// The row at which their speech ends.
    fn head(&self, tree: &Tree) -> i32 {
        self.place(tree).y - SIZE / 2
    }

    fn marks(&self, visit: &Visit, _game: &TwistGame) -> CellSet {
        *visit.marks()
    }

    fn looks_right(&self) -> bool {
        false
    }

    fn is_winding_up(&self, actor: &Actor) -> bool {
        actor.countdown == 1
    }

    /// What has been called out last about their state.
    fn weariness(&self, visit: &Visit) -> Option<Call> {
        visit.is_tired().then_some(Call::Tiring)
    }

    fn resting_pose(&self, weariness: Option<Call>) -> Pose {
        if weariness.is_some() { Pose::Tired } else { Pose::Idle }
    }

    /// They have lost stamina. Gives the frames to wait.
    fn suffer(&mut self, actor: &mut Actor, stage: &mut Stage, context: &mut Context) -> u8 {
        reel(actor, stage, context)
    }

    fn landed(&mut self, _impact: &Impact, _actor: &mut Actor, _stage: &Stage) {}

    fn take(&mut self, _tile: Tile, _centre: Point, _actor: &mut Actor) -> bool {
        false
    }

    fn before(&mut self, _: &Happening, _: &mut Actor, _: &mut Stage, _: &mut Context) -> u8 {
        0
    }

    fn after(&mut self, _: &Happening, _: &mut Actor, _: &mut Stage, _: &mut Context) -> u8 {
        0
    }

    fn update(&mut self, _actor: &mut Actor, _stage: &mut Stage, _context: &mut Context) {}

    /// The figure, and all that goes with it.
    fn sprites(&self, actor: &Actor, sprites: &mut Sprites, tree: &Tree, context: &Context);

    fn decoration(&self, _actor: &Actor, _sprites: &mut Sprites, _tree: &Tree, _context: &Context) {}

    fn is_at_rest(&self, _tree: &Tree) -> bool {
        true
    }
}

/// How most of them take being foiled.
pub fn reel(actor: &mut Actor, stage: &mut Stage, context: &mut Context) -> u8 {
    actor.figure.hold(Pose::Foiled, 36);
    actor.marks = CellSet::default();
    scatter(&STAR, actor.figure.centre() - vec2(0, 12), stage, context);
    context.sound.play(effects::FOIL);
    context.rumble(6);
    8
}

pub fn scatter(kind: &'static Kind, from: Point, stage: &mut Stage, context: &Context) {
    if !context.save.options.less_motion {
        for speed in [vec2(-18, -14), vec2(-4, -24), vec2(14, -18)] {
            stage.particles.throw(kind, from, speed);
        }
    }
}

/// The middle of a figure to the right of the board, with its feet on a row. Beside a board that is too wide for
/// that, it is partly off the screen and not over the fruit.
pub fn beside(tree: &Tree, feet: i32) -> Point {
    vec2((WIDTH - SIZE / 2).max(tree.area().right + SIZE / 2), feet - SIZE / 2)
}

/// A branch from `left` to `right`, to stand on. Its ends are meant to be behind a trunk or off the screen.
pub fn show_branch(sprites: &mut Sprites, left: i32, right: i32, top: i32) {
    let size = art::BRANCH.size();
    for x in (left..right).step_by(size.x as usize) {
        sprites.show(&art::BRANCH, vec2(x.min(right - size.x), top) + size / 2);
    }
}

/// The clock of all that bobs, circles or blinks only for show.
pub fn idle_frame(context: &Context) -> u32 {
    if context.save.options.less_motion { 0 } else { context.frame }
}
