//! Consoles on one link cable: two as a rule, though there is room for gatecrashers.
//!
//! They take turns on one thread in short slices of time, so a run is the same every time. As with real consoles,
//! their frames do not start together.

use logic::Rng;

use crate::figures::FRAME_CYCLES;
use crate::mgba::PLACES;
use crate::player::PATIENCE;
use crate::wire::{Faults, Wire};
use crate::{Keys, Picture, Player, Report};

/// Well under the pause between two transfers, and a whole number of them make a frame.
const SLICE_CYCLES: u32 = 1232;
const SLICES: u32 = FRAME_CYCLES / SLICE_CYCLES;

struct Seat {
    player: Player,
    /// As of the end of this console's last frame. In mid-frame it could be half written.
    report: Report,
    picture: Option<Picture>,
}

impl Seat {
    #[track_caller]
    fn run_slice(&mut self, keys: Keys) {
        self.player.emulator.console().begin_slice(SLICE_CYCLES);
        while !self.player.emulator.console().finish_slice() {
            self.player.emulator.end_frame();
            self.report = self.player.watch_frame();
            self.picture = self.player.emulator.is_drawing().then(|| self.player.emulator.picture());
            self.player.emulator.begin_frame(keys);
        }
    }
}

/// Places on the cable are numbered from 0, which is the parent's.
pub struct Pair {
    seats: [Option<Seat>; PLACES],
    wire: Wire,
    phases: Rng,
}

impl Pair {
    /// A cable with nobody on it yet. The seed decides how far apart the frames start, and which words are damaged.
    pub fn empty(seed: u32) -> Self {
        Self {
            seats: Default::default(),
            wire: Wire { luck: Rng::new(!seed), ..Wire::new() },
            phases: Rng::new(seed),
        }
    }

    /// At places 0 and 1. The seed is that of [`Self::empty`].
    pub fn new(players: [Player; 2], seed: u32) -> Self {
        let mut pair = Self::empty(seed);
        for (place, player) in players.into_iter().enumerate() {
            pair.seat(place, player);
        }
        pair
    }

    /// Puts a console that is switched on at this place.
    pub fn seat(&mut self, place: usize, mut player: Player) -> &mut Self {
        player.emulator.set_drawing(false);
        player.emulator.console().fit_socket();
        player.emulator.begin_frame(Keys::empty());
        let mut seat = Seat { report: player.report(), player, picture: None };
        // Never none, so that each of the cable's frames holds exactly one start of this console's.
        for _ in 0..self.phases.between(1, SLICES as i32 - 1) {
            seat.run_slice(Keys::empty());
        }
        self.seats[place] = Some(seat);
        self
    }

    /// Takes a console off the cable, to be dropped as if switched off, or to play on alone.
    #[track_caller]
    pub fn unseat(&mut self, place: usize) -> Player {
        let mut player = self.seats[place].take().expect("nobody is at that place").player;
        player.emulator.console().set_line_levels(1, false);
        player.emulator.console().finish_frame();
        player.emulator.end_frame();
        player
    }

    /// For its save and its figures. It must not be made to run frames of its own.
    #[track_caller]
    pub fn player(&mut self, place: usize) -> &mut Player {
        &mut self.seats[place].as_mut().expect("nobody is at that place").player
    }

    /// As of the end of that console's last frame.
    #[track_caller]
    pub fn report(&self, place: usize) -> &Report {
        &self.seats[place].as_ref().expect("nobody is at that place").report
    }

    /// The console runs on, but no word reaches it or leaves it.
    pub fn pull_plug(&mut self, place: usize) -> &mut Self {
        self.wire.is_plugged[place] = false;
        self
    }

    /// Undoes [`Self::pull_plug`]. Every place starts plugged in.
    pub fn plug_in(&mut self, place: usize) -> &mut Self {
        self.wire.is_plugged[place] = true;
        self
    }

    /// Leaves a port busy with a transfer that never ends, as a plug that is pulled at a bad moment might.
    pub fn hang_transfer(&mut self, place: usize) -> &mut Self {
        self.player(place).emulator.console().hang_transfer();
        self
    }

    /// From here on, this share of the words has a bit flipped, turns to noise, or is lost.
    pub fn damage_words(&mut self, percent: u32) -> &mut Self {
        self.wire.damaged_percent = percent;
        self
    }

    /// From here on, in place of any earlier ones.
    pub fn set_faults(&mut self, faults: Faults) -> &mut Self {
        self.wire.faults = faults;
        self
    }

    /// How many transfers the parent has started while the SD line was low.
    pub fn rash_transfers(&self) -> u32 {
        self.wire.rash_transfers
    }

    /// How many [`Self::damage_words`] has hit so far.
    pub fn words_damaged(&self) -> u32 {
        self.wire.words_damaged
    }

    /// Runs for the length of a frame. Each console gets its `keys` as its own next frame starts.
    #[track_caller]
    pub fn frame(&mut self, keys: &[Keys]) -> &mut Self {
        for _ in 0..SLICES {
            for (place, seat) in self.seats.iter_mut().enumerate() {
                if let Some(seat) = seat {
                    seat.run_slice(keys.get(place).copied().unwrap_or_default());
                }
            }
            self.wire.carry(self.seats.each_mut().map(|seat| Some(seat.as_mut()?.player.emulator.console())));
        }
        self
    }

    /// One player holds `keys`, and the others nothing.
    pub fn hold(&mut self, place: usize, keys: Keys, frames: u32) -> &mut Self {
        let mut all_keys = [Keys::empty(); PLACES];
        all_keys[place] = keys;
        for _ in 0..frames {
            self.frame(&all_keys);
        }
        self
    }

    /// Runs so many frames with no button down on any console.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(0, Keys::empty(), frames)
    }

    /// Down for a frame, and up for long enough that the report tells of it.
    pub fn tap(&mut self, place: usize, keys: Keys) -> &mut Self {
        self.hold(place, keys, 1).wait(2)
    }

    /// Returns the number of frames that it took.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_there: impl Fn(&Self) -> bool) -> u32 {
        for frames in 0..PATIENCE {
            if is_there(self) {
                return frames;
            }
            self.wait(1);
        }
        panic!("waited in vain for {what}: {:?}", self.reports().collect::<Vec<_>>());
    }

    /// Waits until every console is at rest on this screen.
    #[track_caller]
    pub fn expect(&mut self, screen: &str) -> &mut Self {
        self.wait_until(screen, |pair| {
            pair.reports().all(|report| report.screen == screen && report.at_rest)
        });
        self
    }

    /// Of the places that are taken, from the parent's.
    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.seats.iter().flatten().map(|seat| &seat.report)
    }

    /// Runs two frames, to have a whole one drawn on every console.
    pub fn pictures(&mut self) -> Vec<Picture> {
        self.set_drawing(true).wait(2).set_drawing(false);
        self.seats.iter_mut().flatten().filter_map(|seat| seat.picture.take()).collect()
    }

    fn set_drawing(&mut self, drawing: bool) -> &mut Self {
        for seat in self.seats.iter_mut().flatten() {
            seat.player.emulator.set_drawing(drawing);
        }
        self
    }
}
