//! What every visit has: an entrance, marks, a slate, a visitor who tires, and an end.

use alloc::boxed::Box;

use gba::draw::{Depth, Point, Sprites, vec2};
use gba::report::Values;
use logic::Verdict;
use logic::bough::basket::Impact;
use logic::bough::twist::{Happening, Shift, TwistGame, Visit, Visitor};
use logic::bough::{CellSet, Tile};

use super::act::{Act, Actor, STAR, Script, idle_frame, scatter};
use super::call::{Call, Callout};
use super::figure::Figure;
use super::slate::{Slate, Standing};
use super::speech::Speech;
use super::throws::Throws;
use crate::art::{twists as art, ui};
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::games::bough::visitors::{Pose, SIZE, head_of};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::particles::{Kind, Particles};

static LOST_HEART: Kind = Kind::new(ui::HEART.split_at(1).0, 3, 32, 3);
const MOST_LOST_HEARTS: u8 = 4;
const TALKING_FRAMES: u8 = 64;
const ENDING_FRAMES: u8 = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Until the lessons have been read.
    Offstage,
    Entering,
    /// With the frames that are left of the greeting.
    Fighting(u8),
    /// With the frames until the results may come.
    Over(Verdict, u8),
}

pub struct Fight {
    visitor: Visitor,
    script: &'static Script,
    act: Box<dyn Act>,
    actor: Actor,
    phase: Phase,
    stamina: u8,
    weariness: Option<Call>,
    /// A turn has been played since the visitor's tell was read.
    is_stale: bool,
    is_at_rest: bool,
    slate: Slate,
    speech: Speech,
    callout: Option<Callout>,
}

impl Fight {
    pub fn new(
        mut act: Box<dyn Act>,
        script: &'static Script,
        game: &TwistGame,
        visit: &Visit,
        tree: &Tree,
    ) -> Self {
        act.follow(visit, game);
        let is_new = game.game().shots() == 0;
        let centre = act.place(tree) + script.wings * i32::from(is_new);
        let figure = Figure::new(visit.visitor(), centre, act.looks_right(), script.speed);
        Self {
            visitor: visit.visitor(),
            script,
            actor: Actor {
                figure,
                throws: Throws::default(),
                marks: act.marks(visit, game),
                countdown: visit.countdown(),
            },
            phase: if is_new { Phase::Offstage } else { Phase::Fighting(0) },
            stamina: visit.stamina(),
            weariness: act.weariness(visit),
            is_stale: game.is_answer_due(),
            is_at_rest: !is_new,
            slate: Slate::new(script.name, visit.full_stamina(), tree.area()),
            speech: Speech::new(tree.area()),
            callout: None,
            act,
        }
    }

    fn follow(&mut self, visit: &Visit, game: &TwistGame, context: &mut Context) {
        self.act.follow(visit, game);
        (self.stamina, self.is_stale) = (visit.stamina(), false);
        if game.verdict().is_some() {
            (self.actor.marks, self.actor.countdown) = (CellSet::default(), 0);
            return;
        }
        if visit.countdown() == 1 && self.actor.countdown != 1 {
            context.sound.play(effects::WARN);
        }
        (self.actor.marks, self.actor.countdown) = (self.act.marks(visit, game), visit.countdown());
        let was = core::mem::replace(&mut self.weariness, self.act.weariness(visit));
        if let Some(call) = self.weariness.filter(|&call| was != Some(call)) {
            self.callout = Some(Callout::new(call));
            self.speech.say(self.script.tired);
        }
    }

    fn next_phase(&mut self, stage: &mut Stage, context: &mut Context) -> Phase {
        let is_free = self.actor.figure.is_at_rest();
        match (self.phase, stage.game.verdict().filter(|_| is_free && !self.is_stale)) {
            (Phase::Offstage, _) if !context.is_dark && !context.is_covered => {
                context.sound.play(effects::ARRIVE);
                Phase::Entering
            }
            (Phase::Entering, _) if is_free => {
                self.speech.say(self.script.greeting);
                Phase::Fighting(TALKING_FRAMES)
            }
            (Phase::Fighting(_), Some(Verdict::Won)) => {
                self.speech.say(self.script.defeated);
                scatter(&STAR, self.actor.figure.centre(), stage, context);
                context.sound.play(effects::DEFEAT);
                context.shake(12);
                Phase::Over(Verdict::Won, ENDING_FRAMES)
            }
            (Phase::Fighting(_), Some(Verdict::Lost)) => {
                self.speech.say(self.script.gloating);
                Phase::Over(Verdict::Lost, ENDING_FRAMES)
            }
            (Phase::Fighting(frames), None) => Phase::Fighting(frames.saturating_sub(1)),
            (Phase::Over(verdict, frames), _) => Phase::Over(verdict, frames.saturating_sub(1)),
            (phase, _) => phase,
        }
    }

    fn pose(&self, frame: u32) -> Pose {
        let resting = self.act.resting_pose(self.weariness);
        // One who is tired is seen to be so between wind-ups too.
        let catches_breath = resting == Pose::Tired && frame % 128 < 48;
        match self.phase {
            Phase::Over(Verdict::Won, _) => Pose::Defeated,
            Phase::Over(Verdict::Lost, _) => Pose::Gloating,
            Phase::Fighting(1..) => Pose::Talking,
            _ if self.act.is_winding_up(&self.actor) && !catches_breath => Pose::WindingUp,
            _ => resting,
        }
    }

    fn lose_stamina(&mut self, loss: u8, stage: &mut Stage, context: &mut Context) -> u8 {
        self.stamina = self.stamina.saturating_sub(loss);
        for heart in 0..loss.min(MOST_LOST_HEARTS) * u8::from(!context.save.options.less_motion) {
            let speed = vec2(4 * i32::from(heart) - 6, 8);
            stage.particles.throw(&LOST_HEART, self.slate.heart_centre(self.stamina + heart), speed);
        }
        self.speech.say(self.script.foiled);
        self.act.suffer(&mut self.actor, stage, context)
    }

    fn standing(&self) -> Standing {
        Standing { stamina: self.stamina, deed: self.act.deed(), countdown: self.actor.countdown }
    }

    /// Such a one speaks from the margin, over a picture of their head.
    fn is_among_fruit(&self) -> bool {
        self.visitor == Visitor::Burr
    }
}

impl Layer for Fight {
    fn paint(&mut self, _: &Tree, context: &mut Context) {
        self.speech.forget();
        self.slate.paint(&mut context.overlay, self.standing());
    }

    fn landed(&mut self, impact: &Impact, stage: &mut Stage, _: &mut Context) {
        self.is_stale = true;
        self.act.landed(impact, &mut self.actor, stage);
    }

    fn take(&mut self, tile: Tile, centre: Point, _: &mut Particles, _: &mut Context) -> bool {
        self.act.take(tile, centre, &mut self.actor)
    }

    fn before(&mut self, happening: &Happening, stage: &mut Stage, context: &mut Context) -> u8 {
        if let Happening::Shifted(Shift::Grow(_)) = happening {
            self.actor.marks = CellSet::default();
        }
        self.act.before(happening, &mut self.actor, stage, context)
    }

    fn after(&mut self, happening: &Happening, stage: &mut Stage, context: &mut Context) -> u8 {
        match happening {
            Happening::Foiled(loss) => return self.lose_stamina(*loss, stage, context),
            Happening::Put(cell, _) | Happening::Stolen(cell) => _ = self.actor.marks.remove(*cell),
            _ => {}
        }
        self.act.after(happening, &mut self.actor, stage, context)
    }

    fn update(&mut self, stage: &mut Stage, context: &mut Context) {
        if let Some(visit) = stage.game.visit().filter(|_| self.is_stale && stage.has_caught_up) {
            self.follow(visit, stage.game, context);
        }
        self.phase = self.next_phase(stage, context);
        let last_place =
            if let Phase::Over(..) = self.phase { self.act.last_place(stage.tree) } else { None };
        let place = last_place.unwrap_or_else(|| self.act.place(stage.tree));
        if self.phase != Phase::Offstage {
            self.actor.figure.update(place, self.act.looks_right());
        }
        self.actor.figure.pose = self.pose(context.frame);
        self.actor.throws.update();
        self.act.update(&mut self.actor, stage, context);
        self.callout.take_if(|callout| callout.update(stage, context));
        if !context.is_covered {
            let head = last_place.map_or_else(|| self.act.head(stage.tree), |place| place.y - SIZE / 2);
            self.speech.update(&mut context.overlay, head);
            self.slate.follow(&mut context.overlay, self.standing());
        }
        let awaits_end = stage.game.verdict().is_some() && !matches!(self.phase, Phase::Over(_, 0));
        self.is_at_rest = self.actor.figure.is_at_rest() && self.act.is_at_rest(stage.tree) && !awaits_end;
    }

    fn sprites(&self, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        sprites.set_depth(Depth::OverBoard);
        if !sprites.is_covered() {
            self.callout.iter().for_each(|callout| callout.sprites(sprites));
            if let Some(tip) = self.speech.tip().filter(|_| self.is_among_fruit()) {
                sprites.show(head_of(self.visitor), tip + vec2(0, 8));
            }
        }
        self.actor.throws.sprites(sprites);
        let is_tight = self.actor.countdown == 1 && idle_frame(context) % 32 < 16;
        for cell in self.actor.marks.iter() {
            let mark = if tree.board().filled().contains(cell) { &art::MARK } else { &art::SPOT };
            sprites.show(&mark[usize::from(is_tight)], tree.centre(cell));
        }
        self.act.sprites(&self.actor, sprites, tree, context);
    }

    fn decoration(&self, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        if sprites.has_room_for_decoration() {
            self.act.decoration(&self.actor, sprites, tree, context);
        }
    }

    fn is_at_rest(&self) -> bool {
        self.is_at_rest && !self.is_stale && self.actor.throws.is_empty()
    }

    fn report(&self, values: &mut Values) {
        values.add("stamina", self.stamina).add("countdown", self.actor.countdown);
    }
}
