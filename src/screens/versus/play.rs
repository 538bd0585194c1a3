//! One game of a match. Everything in it counts steps and not frames, so two linked consoles agree.

use alloc::boxed::Box;

use gba::draw::{Point, Sprites};
use gba::report::Values;
use logic::Rng;
use logic::keys::{Chord, Intake, Keys, Pad};
use logic::save::Controlled;
use logic::versus::{Command, Order, Outcome, Standing};

use super::commentary::{Choice, Commentary};
use super::lockstep::{self, HungUp, Lockstep};
use super::rivals::{self, Expression};
use super::{Arena, MatchConfig};
use crate::scenery::Scenery;
use crate::screens::pause::Pause;
use crate::sounds::{effects, tunes};
use crate::ui::cast::Mood;
use crate::ui::countdown::Countdown;
use crate::ui::lesson::Lesson;
use crate::ui::{Answer, Context, Nav, Screen, panels};

const LAST_LOOK_STEPS: u32 = 80;
const FIRST_STEPS: u32 = 30;
const STEPS_A_CHECK: u32 = 8;
/// Has both consoles count down again, after one has had a dialog up that the other may not have seen.
const RECOUNT: Command = Command::Menu(Keys::SELECT);

pub fn start<A: Arena>(config: MatchConfig) -> Nav {
    Nav::scene(move |context| VersusPlay::<A>::new(config, Standing::default(), context))
}

struct VersusPlay<A: Arena> {
    arena: Box<A>,
    config: MatchConfig,
    scenery: Scenery,
    standing: Standing,
    lockstep: Lockstep,
    rival_order: Order,
    greeting: Option<&'static str>,
    countdown: Countdown,
    /// Of play, and of the last look.
    steps: u32,
    /// With its steps. A linked game has none, since the other console cannot go back.
    checkpoint: Option<(Box<A::Rules>, u32)>,
    /// The arena has been steered in this frame, and has yet to advance.
    is_due: bool,
    /// How it ended, and at which step.
    end: Option<(Outcome, u32)>,
    is_taught: bool,
    /// Both consoles have the pause up.
    is_paused: bool,
    wants_recount: bool,
}

impl<A: Arena> VersusPlay<A> {
    fn new(config: MatchConfig, standing: Standing, context: &mut Context) -> Self {
        let greeter = config.rival.filter(|_| standing.games == 0);
        Self {
            arena: Box::new(A::new(&config, A::deal(&config))),
            config,
            scenery: A::scenery(&config),
            standing,
            lockstep: Lockstep::default(),
            rival_order: Order::NOTHING,
            greeting: greeter.map(|rival| rivals::next_line(rival, Expression::Calm, context)),
            countdown: Countdown::STEADY,
            steps: 0,
            checkpoint: None,
            is_due: false,
            end: None,
            is_taught: false,
            is_paused: false,
            wants_recount: false,
        }
    }

    fn commentary(&self) -> Commentary<'_> {
        Commentary { config: &self.config, standing: &self.standing }
    }

    /// Both sides' orders for this step, unless the partner's is late.
    fn orders(&mut self, pad: &Pad, context: &mut Context) -> Option<[Order; 2]> {
        let mut ours = |pad: &Pad, context: &Context| {
            if self.end.is_some() {
                // A START that was still on its way would answer the result.
                Order::NOTHING
            } else if pad.pressed(Keys::START) {
                Command::Menu(Keys::START).into()
            } else if core::mem::take(&mut self.wants_recount) {
                RECOUNT.into()
            } else {
                self.arena.order(pad, context)
            }
        };
        match self.config.rival {
            Some(_) => Some([ours(pad, context), self.rival_order]),
            None => self.lockstep.exchange(pad, context, ours),
        }
    }

    fn expression(&self, side: usize) -> Expression {
        match self.end {
            Some((outcome, _)) if outcome == Outcome::Winner(side) => Expression::Gleeful,
            Some(_) => Expression::Dismayed,
            None if self.arena.is_in_danger(side) => Expression::Dismayed,
            None if self.arena.is_in_danger(1 - side) => Expression::Gleeful,
            None => Expression::Calm,
        }
    }

    fn show_figure(&self, sprites: &mut Sprites, side: usize, centre: Point, frame: u32) {
        let is_theirs = side != self.config.our_side;
        let mood = match (self.arena.mood(side), self.config.rival.filter(|_| is_theirs)) {
            (None, Some(rival)) => {
                return rivals::show_portrait(sprites, rival, self.expression(side), centre, frame);
            }
            (Some(mood), _) if self.end.is_none() => mood,
            // A rival who has lost stays awake, having something to say.
            (Some(Mood::Asleep), None) => Mood::Asleep,
            _ => self.expression(side).mood(),
        };
        // The two do not blink together.
        let frame = frame + 100 * u32::from(is_theirs);
        mood.show_as(self.config.characters[side], sprites, centre, frame, is_theirs);
    }

    /// Counts the game, and saves what a won match has earned.
    fn finish(&mut self, outcome: Outcome, context: &mut Context) {
        self.end = Some((outcome, self.steps));
        self.standing.record(outcome);
        let is_won = outcome == Outcome::Winner(self.config.our_side);
        context.sound.play_tune(if is_won { &tunes::WIN } else { &tunes::LOSE });
        context.save.record_match(&self.config, &self.standing);
    }
}

impl<A: Arena> Screen for VersusPlay<A> {
    fn name(&self) -> &'static str {
        "bout"
    }

    fn report(&self, values: &mut Values) {
        values.add("steps", self.steps).add("seed", self.config.seed);
        values.add("wins of side 0", self.standing.wins[0]).add("wins of side 1", self.standing.wins[1]);
        // Each value costs time in every frame, and these never change.
        if self.steps < FIRST_STEPS {
            let [first, second] = self.config.characters;
            values.add("character of side 0", first as u8).add("character of side 1", second as u8);
            values.add("variant", self.config.variant);
        }
        self.arena.report(values);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.scenery)
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(A::CONTROLLED)
    }

    /// The countdown takes the presses that were meant for the screens before.
    fn intake(&self) -> Intake {
        Intake::Fresh
    }

    /// A reset ends the match anyway, but sleep does not.
    fn held_back(&self, context: &Context) -> Keys {
        let moves = if self.config.rival.is_some() { Keys::empty() } else { A::MOVES };
        moves.iter().map(|job| context.key_map.button_for(job)).collect::<Keys>() & Chord::Sleep.keys()
    }

    fn set_checkpoint(&mut self, _: &Context) {
        let can_go_back = self.config.rival.is_some() && self.arena.outcome().is_none();
        self.checkpoint = can_go_back.then(|| (Box::new(self.arena.rules().clone()), self.steps));
    }

    fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if let Some((rules, steps)) = self.checkpoint.take() {
            (*self.arena, self.steps) = (A::new(&self.config, rules), steps);
            self.rival_order = Order::NOTHING;
            context.board.wipe();
            self.paint_board(context);
        }
    }

    /// A linked game pauses only by a command, so that both consoles do.
    fn pause(&self) -> Option<Nav> {
        (self.config.rival.is_some() && self.arena.outcome().is_none()).then(|| {
            let pause = Pause {
                caption: self.commentary().score_line(),
                how_to_play: A::how_to_play(&self.config).into(),
                is_timed: true,
                is_kept: false,
                has_progress: self.steps > 0 || self.standing.games > 0,
                hints_left: panels::HINTS_IN_CORNER,
                restart: &Choice::Play,
                next: None,
                leave: &Choice::Leave,
            };
            pause.open()
        })
    }

    fn is_under_way(&self) -> bool {
        !self.countdown.is_over()
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.arena.paint_board(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.arena.paint(&self.standing, context);
        if self.steps == 0 && !self.countdown.is_over() {
            self.commentary().paint_notes(A::NOTES, self.greeting, context);
        }
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let Some(orders) = self.orders(pad, context) else { return Nav::Stay };
        if let Some((outcome, step)) = self.end {
            self.steps += 1;
            if self.steps < step + LAST_LOOK_STEPS {
                return Nav::Stay;
            }
            self.arena.clear_for_result(context);
            let expression = self.expression(self.config.their_side());
            let line = self.config.rival.map(|rival| rivals::next_line(rival, expression, context));
            return self.commentary().result(outcome, line);
        }
        if self.arena.outcome().is_some() {
            return Nav::Stay;
        }
        let commands = orders.map(Order::command);
        if commands.iter().any(|command| command.presses().contains(Keys::START)) {
            self.is_paused = self.config.rival.is_none();
            return self.pause().unwrap_or_else(|| self.commentary().linked_pause());
        }
        if commands.contains(&RECOUNT) {
            self.countdown = Countdown::STEADY;
        }
        if self.countdown.tick(&mut context.sound) {
            let clears_notes = self.steps == 0 && self.countdown.is_over();
            return if clears_notes { Nav::Repaint } else { Nav::Stay };
        }
        self.steps += 1;
        self.arena.steer(orders, context);
        self.is_due = true;
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if core::mem::take(&mut self.is_due) {
            self.arena.advance(context);
            match &mut context.cable {
                Some(cable) if self.steps.is_multiple_of(STEPS_A_CHECK) => {
                    cable.link.check(self.arena.fingerprint())
                }
                Some(_) => {}
                None => self.rival_order = self.arena.rival_order(),
            }
            if context.sound.set_urgent(self.arena.is_in_danger(self.config.our_side)) {
                context.sound.play(effects::WARNING);
            }
        }
        if let Some(outcome) =
            self.arena.outcome().filter(|_| self.end.is_none() && self.checkpoint.is_none())
        {
            self.finish(outcome, context);
        }
        if !core::mem::replace(&mut self.is_taught, true) && self.config.rival.is_some() {
            return Lesson::first_meeting(A::first_lessons(&self.config), context);
        }
        lockstep::watch(context)
    }

    fn animate(&mut self, context: &mut Context) {
        self.arena.animate(context);
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        match answer.downcast_ref() {
            Some(Choice::Play) => {
                let goes_on = self.end.is_some() && self.standing.winner().is_none();
                let standing = if goes_on { self.standing } else { Standing::default() };
                let config = MatchConfig { seed: Rng::new(self.config.seed).next_u32(), ..self.config };
                Nav::replace(move |context| Self::new(config, standing, context))
            }
            Some(Choice::Leave) => Nav::BACK,
            None if answer.is::<HungUp>() => Nav::Close(answer),
            None => {
                let is_in_step = core::mem::take(&mut self.is_paused) || self.config.rival.is_some();
                if is_in_step && self.arena.outcome().is_none() {
                    self.countdown = Countdown::STEADY;
                }
                self.wants_recount = !is_in_step;
                Nav::Stay
            }
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.countdown.sprites(sprites, || A::COUNTDOWN);
        let faces = if self.end.is_some() && sprites.is_covered() { A::FACES_AT_RESULT } else { A::FACES };
        self.show_figure(sprites, self.config.our_side, faces[0], context.frame);
        self.show_figure(sprites, self.config.their_side(), faces[1], context.frame);
        self.arena.sprites(sprites, context);
    }
}
