//! Survival against rows that grow ever sooner.

use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::bough::{Event, Input};
use crate::bough::{self, EMPTIED_BONUS, Overgrowth, Pace};
use crate::level::Level;
use crate::profile::{ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::replay::bough::TimedPlayback;
use crate::save::Tallies;
use crate::session::{Mode, Outcome, Playback, Sequel};
use crate::{Rng, Verdict};

/// A stored game has its shot back in the sling. Against the clock, it matters how far that had come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub frames_in_the_air: u8,
    pub overgrowth: Overgrowth,
}

impl Snapshot {
    fn restore(mut self) -> Option<Overgrowth> {
        let game = self.overgrowth.game_mut();
        let is_on_its_way =
            |_| game.in_the_air().is_some() && !matches!(game.advance(), Some(bough::Event::Landed(_)));
        let is_valid = (0..self.frames_in_the_air).all(is_on_its_way);
        (is_valid && self.overgrowth.is_possible() && !self.overgrowth.is_over()).then_some(self.overgrowth)
    }
}

fn advance(overgrowth: &mut Overgrowth) -> Event {
    let (shot, grown) = overgrowth.advance();
    let is_emptied = shot.is_some() && overgrowth.game().verdict() == Some(Verdict::Won);
    Event::Advanced { shot: shot.map(Box::new), grown, bonus: is_emptied.then_some(EMPTIED_BONUS) }
}

#[derive(Clone)]
pub struct Survival {
    overgrowth: Overgrowth,
    frames_in_the_air: u8,
    counts: Tallies,
}

impl Survival {
    pub const fn table(pace: Pace) -> TableId {
        TableId::points(pace as u16)
    }

    pub fn new(pace: Pace, deal: u16) -> Self {
        Self { overgrowth: Overgrowth::new(pace, deal), frames_in_the_air: 0, counts: Tallies::default() }
    }

    pub fn by_chance(pace: Pace, profile: &mut Profile, rng: &mut Rng) -> Self {
        Self::new(pace, Overgrowth::any_number(&mut Rng::new(profile.new_seed(rng))))
    }

    pub fn overgrowth(&self) -> &Overgrowth {
        &self.overgrowth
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
                let steered = self.overgrowth.steer(input);
                tape.note_overgrowth(&self.overgrowth, steered);
                Event::Steered(steered)
            }
            Input::Advance => {
                let event = advance(&mut self.overgrowth).counted(&mut self.counts);
                let is_flying = self.overgrowth.game().in_the_air().is_some();
                self.frames_in_the_air = if is_flying { self.frames_in_the_air.saturating_add(1) } else { 0 };
                event
            }
            Input::Hint => Event::Nothing,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.overgrowth.is_over().then(|| Outcome {
            table: Some(Self::table(self.overgrowth.pace())),
            ..Outcome::new(Verdict::Lost, self.overgrowth.game().score())
        })
    }

    fn counts(&self) -> Tallies {
        self.counts.clone()
    }

    fn has_progress(&self) -> bool {
        self.overgrowth.game().shots() > 0
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { frames_in_the_air: self.frames_in_the_air, overgrowth: self.overgrowth.clone() }
    }

    fn restore(snapshot: Snapshot, _: Option<Level>, counts: Tallies) -> Option<Self> {
        Some(Self { frames_in_the_air: snapshot.frames_in_the_air, overgrowth: snapshot.restore()?, counts })
    }

    fn sequel(&self, sequel: Sequel, profile: &mut Profile, rng: &mut Rng) -> Option<Self> {
        Some(match sequel {
            Sequel::Again => Self::new(self.overgrowth.pace(), self.overgrowth.number()),
            Sequel::Next => Self::by_chance(self.overgrowth.pace(), profile, rng),
        })
    }

    fn clock(&self) -> Option<u32> {
        Some(self.overgrowth.frames())
    }
}

pub struct SurvivalPlayback {
    overgrowth: Overgrowth,
    moves: Vec<u8>,
    cursor: TimedPlayback,
}

impl SurvivalPlayback {
    pub fn overgrowth(&self) -> &Overgrowth {
        &self.overgrowth
    }
}

impl Playback for SurvivalPlayback {
    type Start = Snapshot;
    /// The two halves of a frame.
    type Event = [Event; 2];

    fn new(start: Snapshot, moves: &[u8], _: Option<Level>) -> Option<Self> {
        let overgrowth = start.restore()?;
        Some(Self { cursor: TimedPlayback::new(&overgrowth), overgrowth, moves: moves.into() })
    }

    fn step(&mut self, _: bool) -> [Event; 2] {
        let steered = self.cursor.steer(&self.moves, &mut self.overgrowth);
        [Event::Steered(steered), advance(&mut self.overgrowth)]
    }

    fn score(&self) -> u32 {
        self.overgrowth.game().score()
    }

    fn is_over(&self) -> bool {
        self.overgrowth.is_over()
    }
}
