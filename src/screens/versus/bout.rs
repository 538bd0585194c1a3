//! One game of a match. Everything in it counts steps and not frames, so two linked consoles agree.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use logic::Rng;
use logic::keys::{Chord, Intake, Keys, Pad};
use logic::save::{Controlled, Tally};
use logic::versus::{Command, Outcome, Standing};

use super::aftermath::{Aftermath, Words};
use super::cast::{self, Spirits};
use super::line::{self, Line};
use super::{Arena, Terms};
use crate::console::report::Values;
use crate::draw::{Sprites, signs};
use crate::places::Place;
use crate::screens::countdown::Countdown;
use crate::screens::lesson::Lesson;
use crate::screens::pause::Pause;
use crate::screens::{Context, Go, Reply, Screen};
use crate::sounds::{effects, tunes};

const LAST_LOOK_STEPS: u32 = 80;
const STEPS_A_CHECK: u32 = 8;
/// Has both consoles count down again, after one has had a sign up that the other may not have seen.
const RECOUNT: Command = Command::Menu(Keys::SELECT);

pub struct Bout<A: Arena> {
    arena: Box<A>,
    terms: Terms,
    standing: Standing,
    line: Line,
    rival_command: Command,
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

impl<A: Arena> Bout<A> {
    pub fn new(terms: Terms, standing: Standing) -> Self {
        Self {
            arena: Box::new(A::new(&terms, A::deal(&terms))),
            terms,
            standing,
            line: Line::default(),
            rival_command: Command::NOTHING,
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

    fn their_side(&self) -> usize {
        1 - self.terms.our_side
    }

    fn their_name(&self) -> &'static str {
        self.terms.rival.map_or("Partner", |rival| rival.name())
    }

    /// Both sides' commands for this step, unless the partner's is late.
    fn commands(&mut self, pad: &Pad, context: &mut Context) -> Option<[Command; 2]> {
        let mut ours = |pad: &Pad, context: &Context| {
            if self.end.is_some() {
                // A START that was still on its way would answer the result.
                Command::NOTHING
            } else if pad.pressed(Keys::START) {
                Command::Menu(Keys::START)
            } else if core::mem::take(&mut self.wants_recount) {
                RECOUNT
            } else {
                self.arena.command(pad, context)
            }
        };
        match self.terms.rival {
            Some(_) => Some([ours(pad, context), self.rival_command]),
            None => self.line.exchange(pad, context, ours),
        }
    }

    fn spirits(&self, side: usize) -> Spirits {
        let (is_down, is_up) = match self.end {
            Some((outcome, _)) => (outcome != Outcome::Winner(side), outcome == Outcome::Winner(side)),
            None => (self.arena.is_in_danger(side), self.arena.is_in_danger(1 - side)),
        };
        match (is_down, is_up) {
            (true, _) => Spirits::Dismayed,
            (_, true) => Spirits::Gleeful,
            _ => Spirits::Calm,
        }
    }

    fn score_line(&self) -> String {
        let wins = self.standing.wins;
        format!("You {}, {} {}", wins[self.terms.our_side], self.their_name(), wins[self.their_side()])
    }

    fn pause_both(&mut self) -> Go {
        self.is_paused = true;
        let choices = &[(Reply::Back, "Resume"), (Reply::Next, "To the lobby")];
        Aftermath::open(Words {
            name: "link pause",
            title: "Paused".into(),
            text: self.score_line(),
            choices,
            b_choice: 0,
            hides_board: true,
        })
    }

    fn paint_notes(&self, context: &mut Context) {
        let greeting = self.terms.rival.filter(|_| self.standing.games == 0);
        let notes = [
            format!("Game {}\nGet ready!", self.standing.games.saturating_add(1)),
            greeting.map_or_else(
                || self.score_line(),
                |rival| format!("\"{}\"", cast::line(rival, Spirits::Calm)),
            ),
        ];
        for (edge, text) in A::NOTES.into_iter().zip(notes) {
            let text = signs::wrapped(&text, edge.width() - 8);
            signs::note(&mut context.signs, edge.corner(), edge.width(), &text);
        }
    }

    /// Counts the game, and saves what a won match has earned.
    fn finish(&mut self, outcome: Outcome, context: &mut Context) {
        self.end = Some((outcome, self.steps));
        self.standing.record(outcome);
        context.sound.play_tune(if outcome == Outcome::Winner(self.terms.our_side) {
            &tunes::WIN
        } else {
            &tunes::LOSE
        });
        if self.standing.winner() == Some(self.terms.our_side) {
            context.save.tallies.edit().add(Tally::MatchesWon, 1);
            if let Some(rival) = self.terms.rival.filter(|_| self.terms.handicaps[self.their_side()] == 0) {
                let beaten = &mut context.save.journey.edit().rivals_beaten
                    [usize::from(A::CONTROLLED != Controlled::Bough)];
                *beaten = (rival as u8 + 1).max(*beaten);
            }
        }
    }

    fn result(&self, outcome: Outcome) -> Go {
        let (is_over, is_ours) =
            (self.standing.winner().is_some(), outcome == Outcome::Winner(self.terms.our_side));
        let (name, title) = match (outcome, is_ours, is_over) {
            (Outcome::Draw, ..) => ("game drawn", "A draw!".into()),
            (_, true, true) => ("match won", "Match won!".into()),
            (_, true, false) => ("game won", "Your game!".into()),
            (_, false, true) => ("match lost", format!("{} wins", self.their_name())),
            (_, false, false) => ("game lost", "Their game".into()),
        };
        let mut text = self.score_line();
        if let Some(rival) = self.terms.rival {
            text += &format!("\n\"{}\"", cast::line(rival, self.spirits(self.their_side())));
        }
        let choices: &[_] = match (is_over, self.terms.rival) {
            (false, _) => &[(Reply::Restart, "Next game"), (Reply::Next, "Leave")],
            (true, Some(_)) if is_ours => &[(Reply::Next, "To the ladder"), (Reply::Restart, "Play again")],
            (true, _) => &[(Reply::Restart, "Play again"), (Reply::Next, "Leave")],
        };
        let b_choice = choices.iter().position(|&(reply, _)| reply == Reply::Next).unwrap_or(0);
        Aftermath::open(Words { name, title, text, choices, b_choice, hides_board: false })
    }
}

impl<A: Arena> Screen for Bout<A> {
    fn name(&self) -> &'static str {
        "bout"
    }

    fn report(&self, values: &mut Values) {
        values.add("steps", self.steps).add("seed", self.terms.seed);
        values.add("wins of side 0", self.standing.wins[0]).add("wins of side 1", self.standing.wins[1]);
    }

    fn place(&self) -> Option<Place> {
        Some(A::PLACE)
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
        let moves = if self.terms.rival.is_some() { Keys::empty() } else { A::MOVES };
        moves.iter().map(|job| context.key_map.button_for(job)).collect::<Keys>() & Chord::Sleep.keys()
    }

    fn set_checkpoint(&mut self, _: &Context) {
        let can_go_back = self.terms.rival.is_some() && self.arena.outcome().is_none();
        self.checkpoint = can_go_back.then(|| (Box::new(self.arena.rules().clone()), self.steps));
    }

    fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if let Some((rules, steps)) = self.checkpoint.take() {
            (*self.arena, self.steps) = (A::new(&self.terms, rules), steps);
            self.rival_command = Command::NOTHING;
            context.board.wipe();
            self.paint_board(context);
        }
    }

    /// A linked game pauses only by a command, so that both consoles do.
    fn pause(&self) -> Option<Go> {
        (self.terms.rival.is_some() && self.arena.outcome().is_none()).then(|| {
            let pause = Pause {
                caption: self.score_line(),
                how_to_play: A::HOW_TO_PLAY,
                is_timed: true,
                is_kept: false,
                has_progress: self.steps > 0 || self.standing.games > 0,
                next: None,
            };
            pause.open()
        })
    }

    fn is_counting_down(&self) -> bool {
        !self.countdown.is_over()
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.arena.paint_board(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.arena.paint(&self.standing, context);
        if self.steps == 0 && !self.countdown.is_over() {
            self.paint_notes(context);
        }
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        let Some(commands) = self.commands(pad, context) else { return Go::Stay };
        if let Some((outcome, step)) = self.end {
            self.steps += 1;
            if self.steps < step + LAST_LOOK_STEPS {
                return Go::Stay;
            }
            self.arena.clear_for_result(context);
            return self.result(outcome);
        }
        if self.arena.outcome().is_some() {
            return Go::Stay;
        }
        if commands.iter().any(|command| command.presses().contains(Keys::START)) {
            return self.pause().unwrap_or_else(|| self.pause_both());
        }
        if commands.contains(&RECOUNT) {
            self.countdown = Countdown::STEADY;
        }
        if self.countdown.tick(&mut context.sound) {
            let clears_notes = self.steps == 0 && self.countdown.is_over();
            return if clears_notes { Go::Repaint } else { Go::Stay };
        }
        self.steps += 1;
        self.arena.steer(commands, context);
        self.is_due = true;
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        if core::mem::take(&mut self.is_due) {
            self.arena.advance(context);
            match &mut context.cable {
                Some(cable) if self.steps.is_multiple_of(STEPS_A_CHECK) => {
                    cable.link.check(self.arena.fingerprint())
                }
                Some(_) => {}
                None => self.rival_command = self.arena.rival_command(),
            }
            if context.sound.set_urgent(self.arena.is_in_danger(self.terms.our_side)) {
                context.sound.play(effects::WARNING);
            }
        }
        if let Some(outcome) =
            self.arena.outcome().filter(|_| self.end.is_none() && self.checkpoint.is_none())
        {
            self.finish(outcome, context);
        }
        if !core::mem::replace(&mut self.is_taught, true) && self.terms.rival.is_some() {
            return Lesson::first_meeting([A::FIRST_LESSON], context);
        }
        line::watch(context)
    }

    fn animate(&mut self, context: &mut Context) {
        self.arena.animate(context);
    }

    /// `Restart` leads to another game, `Next` back to where the match was set up, and `Leave` off the cable.
    fn resume(&mut self, reply: Reply, _: &mut Context) -> Go {
        match reply {
            Reply::Restart => {
                let goes_on = self.end.is_some() && self.standing.winner().is_none();
                let standing = if goes_on { self.standing } else { Standing::default() };
                let terms = Terms { seed: Rng::new(self.terms.seed).next_u32(), ..self.terms };
                Go::instead(move |_| Self::new(terms, standing))
            }
            Reply::Next | Reply::Leave => Go::Close(reply),
            Reply::Back | Reply::Undo => {
                let is_in_step = core::mem::take(&mut self.is_paused) || self.terms.rival.is_some();
                if is_in_step && self.arena.outcome().is_none() {
                    self.countdown = Countdown::STEADY;
                }
                self.wants_recount = !is_in_step;
                Go::Stay
            }
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.countdown.sprites(sprites, || A::COUNTDOWN);
        self.spirits(self.terms.our_side).mood().show(sprites, A::FACES[0], context.frame);
        cast::show_opponent(
            sprites,
            self.terms.rival,
            self.spirits(self.their_side()),
            A::FACES[1],
            context.frame,
        );
        self.arena.sprites(sprites, context);
    }
}
