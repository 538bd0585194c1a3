//! One game of a match. Everything in it counts steps and not frames, so two linked consoles agree.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use logic::Rng;
use logic::keys::{Keys, Pad};
use logic::save::{Controlled, Tally};
use logic::versus::{Command, Outcome, Standing};

use super::aftermath::{Aftermath, Words};
use super::cast::{self, Spirits};
use super::line::{self, Line};
use super::{Arena, Terms};
use crate::draw::{Area, Sprites, signs};
use crate::places::Place;
use crate::screens::lesson::Lesson;
use crate::screens::pause::Pause;
use crate::screens::{Context, Go, Reply, Screen};
use crate::sounds::{effects, tunes};

const CARD: Area = Area::new(30, 84, 180, 34);
const STEPS_TO_START: u32 = 100;
const LAST_LOOK_STEPS: u32 = 80;
const STEPS_A_CHECK: u32 = 8;

pub struct Bout<A> {
    arena: Box<A>,
    terms: Terms,
    standing: Standing,
    line: Line,
    rival_command: Command,
    steps: u32,
    /// The arena has been steered in this frame, and has yet to advance.
    is_due: bool,
    /// How it ended, and at which step.
    end: Option<(Outcome, u32)>,
    is_taught: bool,
}

impl<A: Arena> Bout<A> {
    pub fn new(terms: Terms, standing: Standing) -> Self {
        let (arena, line, rival_command) = (Box::new(A::new(&terms)), Line::default(), Command::NOTHING);
        Self {
            arena,
            terms,
            standing,
            line,
            rival_command,
            steps: 0,
            is_due: false,
            end: None,
            is_taught: false,
        }
    }

    fn their_side(&self) -> usize {
        1 - self.terms.our_side
    }

    fn their_name(&self) -> &'static str {
        self.terms.rival.map_or("Partner", |rival| rival.name())
    }

    fn our_command(pad: &Pad, context: &Context) -> Command {
        if pad.pressed(Keys::START) { Command::Menu(Keys::START) } else { A::command(pad, context) }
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

    fn pause(&self) -> Go {
        if self.terms.rival.is_some() {
            return Pause::open_unsaved(self.score_line(), A::HOW_TO_PLAY);
        }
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

    /// The steps of play so far, the wins of side 0 and of side 1, and the seed.
    fn figures(&self) -> [i32; 4] {
        let [first, second] = self.standing.wins;
        [
            self.steps as i32 - STEPS_TO_START as i32,
            first.into(),
            second.into(),
            self.terms.seed.cast_signed(),
        ]
    }

    fn place(&self) -> Option<Place> {
        Some(A::PLACE)
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(A::CONTROLLED)
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.arena.paint_board(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.arena.paint(&self.standing, context);
        if self.steps < STEPS_TO_START {
            let greeting = self
                .terms
                .rival
                .filter(|_| self.standing.games == 0)
                .map(|rival| cast::line(rival, Spirits::Calm));
            let line = greeting.map_or_else(|| self.score_line(), |line| format!("\"{line}\""));
            let title = format!("Game {}. Get ready!", self.standing.games.saturating_add(1));
            signs::card(&mut context.signs, CARD, &title, &line);
        }
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        let commands = match self.terms.rival {
            Some(_) => Some([Self::our_command(pad, context), self.rival_command]),
            None => self.line.exchange(pad, context, Self::our_command),
        };
        let Some(commands) = commands else { return Go::Stay };
        if self.end.is_none() && commands.iter().any(|command| command.presses().contains(Keys::START)) {
            return self.pause();
        }
        self.steps += 1;
        match self.end {
            Some((outcome, step)) if self.steps >= step + LAST_LOOK_STEPS => {
                self.arena.clear_for_result(context);
                return self.result(outcome);
            }
            None if self.steps == STEPS_TO_START => {
                context.sound.play(effects::LEVEL);
                return Go::Repaint;
            }
            None if self.steps > STEPS_TO_START => {
                self.arena.steer(commands, context);
                self.is_due = true;
            }
            _ => {}
        }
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
            if let Some(outcome) = self.arena.outcome() {
                self.finish(outcome, context);
            }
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
            Reply::Back | Reply::Undo => Go::Stay,
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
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
