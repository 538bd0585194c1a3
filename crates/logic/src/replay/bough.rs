//! Bough on tape: a byte for each shot, swap and move of the gift, and in Overgrowth the frames between them.
//!
//! How the sling came to its aim changes nothing, so it is not kept. A playback turns it in its own way.

use super::Tape;
use crate::bough::basket::{BasketGame, Controls, Handling, Turn};
use crate::bough::twist::TwistGame;
use crate::bough::{Aim, Game, Input, Move, Overgrowth, Steered, Thicket};

/// The bytes below this are shots, from the far left.
const SWAP: u8 = 2 * Aim::LIMIT as u8 + 1;
/// It matters whether a swap comes before a landing, which may replace the fruit in hand.
const SWAP_IN_FLIGHT: u8 = SWAP + 1;
const GIFT: u8 = SWAP + 2;
/// A swap in the same flight may follow it.
const GIFT_IN_FLIGHT: u8 = SWAP + 3;
/// A wait of this many frames goes on in the next byte.
const LONG_WAIT: u8 = u8::MAX;

const DEGREES_A_FRAME: i32 = 2;
/// The sling is held on its aim for this long, so that a watcher sees the shot coming.
const STEADY_FRAMES: u8 = 16;

/// A game with a basket or without one.
trait Sling {
    fn aim(&self) -> Aim;
    fn is_flying(&self) -> bool;
    fn control(&mut self, controls: Controls) -> Handling;
}

impl Sling for Game {
    fn aim(&self) -> Aim {
        self.aim()
    }

    fn is_flying(&self) -> bool {
        self.in_the_air().is_some()
    }

    fn control(&mut self, controls: Controls) -> Handling {
        self.steer(controls.sling).into()
    }
}

impl Sling for BasketGame {
    fn aim(&self) -> Aim {
        self.game().aim()
    }

    fn is_flying(&self) -> bool {
        self.is_flying()
    }

    fn control(&mut self, controls: Controls) -> Handling {
        self.steer(controls)
    }
}

impl Sling for TwistGame {
    fn aim(&self) -> Aim {
        self.game().aim()
    }

    fn is_flying(&self) -> bool {
        self.is_busy()
    }

    fn control(&mut self, controls: Controls) -> Handling {
        self.steer(controls)
    }
}

fn shot(aim: Aim) -> u8 {
    (aim.degrees() + Aim::LIMIT) as u8
}

fn aim_of(byte: u8) -> Option<Aim> {
    (byte < SWAP).then(|| Aim::new(i32::from(byte) - Aim::LIMIT))
}

fn is_in_flight(deed: u8) -> bool {
    matches!(deed, SWAP_IN_FLIGHT | GIFT_IN_FLIGHT)
}

fn turning(degrees: i32) -> Controls {
    Input { turn: degrees.clamp(-Aim::LIMIT, Aim::LIMIT) as i8, ..Input::default() }.into()
}

/// The degrees from the sling's aim to a deed's.
fn degrees_to(deed: u8, sling: &impl Sling) -> i32 {
    aim_of(deed).map_or(0, |aim| aim.degrees() - sling.aim().degrees())
}

/// Does a deed, and adds it to what has been `done` in this frame.
fn perform(deed: u8, sling: &mut impl Sling, done: &mut Handling) {
    let now = sling.control(match deed {
        ..SWAP => Input { shoot: true, ..Input::default() }.into(),
        GIFT | GIFT_IN_FLIGHT => Controls::GIFT,
        _ => Input { swap: true, ..Input::default() }.into(),
    });
    done.sling.shot |= now.sling.shot;
    done.sling.swapped |= now.sling.swapped;
    done.moved_gift |= now.moved_gift;
}

/// Whole turns, such as a proof's, as the moves of a tape.
pub fn moves_of(turns: impl IntoIterator<Item = Move>) -> impl Iterator<Item = u8> {
    moves_with_gifts(turns.into_iter().map(Turn::from))
}

/// The same for turns that may shoot a gift.
pub fn moves_with_gifts(turns: impl IntoIterator<Item = Turn>) -> impl Iterator<Item = u8> {
    let deeds = |turn: Turn| [turn.swap.then_some(SWAP), turn.gift.then_some(GIFT), Some(shot(turn.aim))];
    turns.into_iter().flat_map(deeds).flatten()
}

impl Tape {
    /// Takes down what the sling has just done, in a game without a clock.
    pub fn note_sling(&mut self, game: &Game, steered: Steered) {
        self.note_deeds(game, steered.into(), None);
    }

    /// The same with a basket.
    pub fn note_basket_game(&mut self, game: &BasketGame, handling: Handling) {
        self.note_deeds(game, handling, None);
    }

    /// Takes down whole turns, for a tape that is written at the game's end.
    pub fn note_turns(&mut self, turns: impl IntoIterator<Item = Move>) {
        moves_of(turns).for_each(|deed| self.push(deed));
    }

    /// Takes down what the sling has just done, and when.
    pub fn note_overgrowth(&mut self, overgrowth: &Overgrowth, steered: Steered) {
        self.note_deeds(overgrowth.game(), steered.into(), Some(overgrowth.frames()));
    }

    /// The same with a basket.
    pub fn note_thicket(&mut self, thicket: &Thicket, handling: Handling) {
        self.note_deeds(thicket.basket_game(), handling, Some(thicket.frames()));
    }

    fn note_deeds(&mut self, sling: &impl Sling, handling: Handling, frame: Option<u32>) {
        if handling.sling.shot {
            self.note_deed(shot(sling.aim()), frame);
        }
        if handling.sling.swapped {
            self.note_deed(if sling.is_flying() { SWAP_IN_FLIGHT } else { SWAP }, frame);
        }
        if handling.moved_gift {
            self.note_deed(if sling.is_flying() { GIFT_IN_FLIGHT } else { GIFT }, frame);
        }
    }

    fn note_deed(&mut self, deed: u8, frame: Option<u32>) {
        if let Some(frame) = frame {
            let mut wait = self.wait_until(frame);
            while let Some(rest) = wait.checked_sub(LONG_WAIT.into()) {
                self.push(LONG_WAIT);
                wait = rest;
            }
            self.push(wait as u8);
        }
        self.push(deed);
    }
}

/// Plays the moves of a game without a clock, at a watcher's pace.
#[derive(Default)]
pub struct Playback {
    played: usize,
    steady_frames: u8,
}

impl Playback {
    /// In the place of [`Game::steer`]. No new turn is taken until the watcher `is_ready`.
    pub fn steer(&mut self, moves: &[u8], game: &mut Game, is_ready: bool) -> Steered {
        self.control(moves, game, is_ready).sling
    }

    /// In the place of [`BasketGame::steer`].
    pub fn steer_basket_game(&mut self, moves: &[u8], game: &mut BasketGame, is_ready: bool) -> Handling {
        self.control(moves, game, is_ready)
    }

    /// In the place of [`TwistGame::steer`].
    pub fn steer_twist_game(&mut self, moves: &[u8], game: &mut TwistGame, is_ready: bool) -> Handling {
        self.control(moves, game, is_ready)
    }

    fn control(&mut self, moves: &[u8], sling: &mut impl Sling, is_ready: bool) -> Handling {
        let mut done = Handling::default();
        let Some(&deed) = moves.get(self.played) else { return done };
        if !is_in_flight(deed) {
            if sling.is_flying() || !is_ready {
                return done;
            }
            let to_go = degrees_to(deed, sling);
            if to_go != 0 {
                return sling.control(turning(to_go.clamp(-DEGREES_A_FRAME, DEGREES_A_FRAME)));
            }
            self.steady_frames += 1;
            if self.steady_frames < STEADY_FRAMES {
                return done;
            }
        }
        (self.played, self.steady_frames) = (self.played + 1, 0);
        perform(deed, sling, &mut done);
        // A short flight can be over by the next frame.
        while let Some(&deed) = moves.get(self.played).filter(|&&deed| is_in_flight(deed)) {
            self.played += 1;
            perform(deed, sling, &mut done);
        }
        done
    }

    /// Whether the game has ended, or the last move has landed.
    pub fn is_over(&self, moves: &[u8], game: &Game) -> bool {
        game.verdict().is_some() || self.played >= moves.len() && game.in_the_air().is_none()
    }
}

/// Plays the moves of Overgrowth, each in its own frame.
#[derive(Clone, Copy)]
pub struct TimedPlayback {
    played: usize,
    /// The frame of the latest move.
    clock: u32,
}

impl TimedPlayback {
    /// `start` is the game as the tape has it.
    pub fn new(start: &Overgrowth) -> Self {
        Self::from_frame(start.frames())
    }

    /// For a tape that starts in this frame of its game.
    pub fn from_frame(clock: u32) -> Self {
        Self { played: 0, clock }
    }

    /// The next move, and the playback as it will be after that.
    fn next(mut self, moves: &[u8]) -> Option<(u8, Self)> {
        loop {
            let wait = *moves.get(self.played)?;
            (self.played, self.clock) = (self.played + 1, self.clock.saturating_add(wait.into()));
            if wait != LONG_WAIT {
                return Some((*moves.get(self.played)?, Self { played: self.played + 1, ..self }));
            }
        }
    }

    /// In the place of [`Overgrowth::steer`].
    pub fn steer(&mut self, moves: &[u8], overgrowth: &mut Overgrowth) -> Steered {
        self.control(moves, overgrowth.frames(), overgrowth.game_mut()).sling
    }

    /// In the place of [`Thicket::steer`].
    pub fn steer_thicket(&mut self, moves: &[u8], thicket: &mut Thicket) -> Handling {
        self.control(moves, thicket.frames(), thicket.basket_game_mut())
    }

    fn control(&mut self, moves: &[u8], frame: u32, sling: &mut impl Sling) -> Handling {
        let (mut done, aim_before) = (Handling::default(), sling.aim());
        while let Some((deed, after)) = self.next(moves) {
            let frames_left = after.clock.saturating_sub(frame);
            if frames_left > 0 {
                // The sling sets out as late as it can, and hurries if that was too late.
                let (to_go, frames_left) = (degrees_to(deed, sling), frames_left.min(1000) as i32);
                let speed = match to_go.abs() - DEGREES_A_FRAME * frames_left {
                    1.. => 3 * DEGREES_A_FRAME,
                    spare if -spare <= DEGREES_A_FRAME * i32::from(STEADY_FRAMES) => DEGREES_A_FRAME,
                    _ => 0,
                };
                sling.control(turning(to_go.clamp(-speed, speed)));
                break;
            }
            // One turn reaches only half of the way across.
            (0..2).for_each(|_| _ = sling.control(turning(degrees_to(deed, sling))));
            perform(deed, sling, &mut done);
            *self = after;
        }
        done.sling.turned = sling.aim() != aim_before;
        done
    }
}
