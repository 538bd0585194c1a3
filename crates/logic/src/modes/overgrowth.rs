//! Survival against rows that grow ever sooner.

use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::bough::{Event, Input};
use crate::bough::basket::ShotEvent;
use crate::bough::{EMPTIED_BONUS, Overgrowth, Pace, Thicket};
use crate::level::Level;
use crate::profile::{ModeId, Profile, TableId};
use crate::replay::bough::TimedPlayback;
use crate::replay::{Tape, split};
use crate::save::Tallies;
use crate::session::{self, Mode, Outcome, Playback, Sequel};
use crate::{Character, Rng, Verdict};

/// A stored game has its shot back in the sling. Against the clock, it matters how far that had come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// It is flown on for this many when the game is restored.
    pub frames_in_the_air: u8,
    /// With its clock, and its year if it has one.
    pub thicket: Thicket,
}

impl session::Snapshot for Snapshot {
    /// Version 2 had only the Plain rules.
    fn upgrade(version: u8, bytes: &[u8]) -> Option<(Self, &[u8])> {
        if version > 2 {
            return split(bytes);
        }
        let ((frames_in_the_air, plain), rest) = split::<(u8, Overgrowth)>(bytes)?;
        Some((Self { frames_in_the_air, thicket: plain.into() }, rest))
    }
}

impl Snapshot {
    fn restore(mut self) -> Option<Thicket> {
        let game = self.thicket.basket_game_mut();
        let is_on_its_way = |_| game.is_flying() && !matches!(game.advance(), Some(ShotEvent::Landed(_)));
        let is_valid = (0..self.frames_in_the_air).all(is_on_its_way);
        (is_valid && self.thicket.is_valid() && !self.thicket.is_over()).then_some(self.thicket)
    }
}

fn advance(thicket: &mut Thicket) -> Event {
    let (shot, grown) = thicket.advance();
    let is_emptied = shot.is_some() && thicket.game().verdict() == Some(Verdict::Won);
    Event::Advanced {
        shot: shot.map(Box::new),
        grown,
        bonus: is_emptied.then_some(EMPTIED_BONUS),
        happenings: Vec::new(),
    }
}

/// A game of Overgrowth.
#[derive(Clone)]
pub struct Survival {
    thicket: Thicket,
    frames_in_the_air: u8,
    counts: Tallies,
}

impl Survival {
    /// For games with a basket.
    pub const fn table(pace: Pace) -> TableId {
        TableId::points((Pace::ALL.len() + pace as usize) as u16)
    }

    /// For games by the Plain rules.
    pub const fn plain_table(pace: Pace) -> TableId {
        TableId::points(pace as u16)
    }

    /// Without a character, it has the Plain rules.
    pub fn new(pace: Pace, deal: u16, character: Option<Character>) -> Self {
        let thicket = match character {
            Some(character) => Thicket::new(pace, deal, character),
            None => Overgrowth::new(pace, deal).into(),
        };
        Self { thicket, frames_in_the_air: 0, counts: Tallies::default() }
    }

    /// A deal's number, left to chance.
    pub fn any_deal(profile: &mut Profile, rng: &mut Rng) -> u16 {
        Overgrowth::any_number(&mut Rng::new(profile.new_seed(rng)))
    }

    /// The board and its clock.
    pub fn thicket(&self) -> &Thicket {
        &self.thicket
    }

    /// Nobody, by the Plain rules.
    pub fn character(&self) -> Option<Character> {
        self.thicket.basket_game().basket().map(|basket| basket.character())
    }
}

impl Mode for Survival {
    const ID: ModeId = ModeId { number: 1, name: "overgrowth" };

    type Input = Input;
    type Event = Event;
    type Snapshot = Snapshot;

    fn play(&mut self, input: Input, tape: &mut Tape) -> Event {
        match input {
            Input::Steer(input) => {
                let steered = self.thicket.steer(input);
                tape.note_thicket(&self.thicket, steered);
                Event::Steered(steered)
            }
            Input::Advance => {
                let event = advance(&mut self.thicket).counted(&mut self.counts);
                let is_flying = self.thicket.basket_game().is_flying();
                self.frames_in_the_air = if is_flying { self.frames_in_the_air.saturating_add(1) } else { 0 };
                event
            }
            Input::Hint => Event::Nothing,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let table = if self.character().is_some() { Self::table } else { Self::plain_table };
        self.thicket.is_over().then(|| Outcome {
            table: Some(table(self.thicket.pace())),
            ..Outcome::new(Verdict::Lost, self.thicket.game().score())
        })
    }

    fn counts(&self) -> Tallies {
        self.counts.clone()
    }

    fn has_progress(&self) -> bool {
        self.thicket.game().shots() > 0
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { frames_in_the_air: self.frames_in_the_air, thicket: self.thicket.clone() }
    }

    fn restore(snapshot: Snapshot, _: Option<Level>, counts: Tallies) -> Option<Self> {
        Some(Self { frames_in_the_air: snapshot.frames_in_the_air, thicket: snapshot.restore()?, counts })
    }

    fn sequel(&self, sequel: Sequel, profile: &mut Profile, rng: &mut Rng) -> Option<Self> {
        let deal = match sequel {
            Sequel::Again => self.thicket.number(),
            Sequel::Next => Self::any_deal(profile, rng),
        };
        Some(Self::new(self.thicket.pace(), deal, self.character()))
    }

    fn clock(&self) -> Option<u32> {
        Some(self.thicket.frames())
    }
}

/// The replay of a [`Survival`], frame for frame.
pub struct SurvivalPlayback {
    thicket: Thicket,
    moves: Vec<u8>,
    cursor: TimedPlayback,
}

impl SurvivalPlayback {
    /// As it stands in the replay.
    pub fn thicket(&self) -> &Thicket {
        &self.thicket
    }
}

impl Playback for SurvivalPlayback {
    type Start = Snapshot;
    /// The two halves of a frame.
    type Event = [Event; 2];

    fn new(start: Snapshot, moves: &[u8], _: Option<Level>) -> Option<Self> {
        let thicket = start.restore()?;
        Some(Self { cursor: TimedPlayback::from_frame(thicket.frames()), thicket, moves: moves.into() })
    }

    fn step(&mut self, _: bool) -> [Event; 2] {
        let steered = self.cursor.steer_thicket(&self.moves, &mut self.thicket);
        [Event::Steered(steered), advance(&mut self.thicket)]
    }

    fn score(&self) -> u32 {
        self.thicket.game().score()
    }

    fn is_over(&self) -> bool {
        self.thicket.is_over()
    }
}
