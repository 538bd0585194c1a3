//! Seeded buttons, pressed as thumbs press them, through every screen, with sleep, resets and power cuts.
//!
//! A seed plays for long, and goes wherever its buttons take it. A [`LeadIn`] makes sure of one screen.

mod alone;
mod habits;
mod lead_ins;
mod linked;
mod watch;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use habits::Habit;
pub use lead_ins::LeadIn;
use lead_ins::Script;
use logic::Rng;
use logic::save::{Made, WORKSHOP_SLOTS};
use watch::Watch;

use crate::Rig;
use crate::games::profiles;
use crate::games::saves::Sram;
use crate::games::{bough, riddles, sharing};
use crate::memory::Use;

/// Each seed is played for this many frames, from a save of its own.
pub const FRAMES_A_SEED: u32 = 50_000;
/// The last of so many seeds is played by two linked consoles, which share its frames.
pub const SEEDS_TO_A_PAIR: u32 = 10;
/// The random buttons that follow each lead-in.
pub const FRAMES_A_LEAD_IN: u32 = 1200;

/// All the time that was spent on one screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visits {
    /// Each console of a pair counts its own.
    pub frames: u32,
    /// In percent of a frame.
    pub worst_load: f64,
    /// By which a picture was handed over, from the start of the vertical blank.
    pub latest_line: u32,
}

/// What some random play has come across. The frames of a lead-in's script are no part of it.
#[derive(Debug, Default)]
pub struct Findings {
    /// By the names that the ROM reports.
    pub screens: BTreeMap<String, Visits>,
    /// Those that were played at least once.
    pub habits: BTreeSet<Habit>,
    /// They come without warning, also in the middle of a write.
    pub power_cuts: u32,
    /// By the chord, whether it was meant or came by chance.
    pub resets: u32,
    /// The peaks of the heap, sprite memory, the stack and fast RAM.
    pub memory: [Use; 4],
    /// One line each, with the seed or the lead-in, and the frame.
    pub faults: Vec<String>,
}

impl Findings {
    /// Adds up the counts, and keeps the higher peaks.
    pub fn merge(mut self, other: Self) -> Self {
        other.screens.into_iter().for_each(|(screen, visits)| self.visit(screen, visits));
        self.note_memory(other.memory);
        self.habits.extend(other.habits);
        self.power_cuts += other.power_cuts;
        self.resets += other.resets;
        self.faults.extend(other.faults);
        self
    }

    /// The screens of the ROM that were never up.
    pub fn missed(&self) -> BTreeSet<&'static str> {
        let screens = LeadIn::all().map(|lead_in| lead_in.screen);
        screens.filter(|&screen| !self.screens.contains_key(screen)).collect()
    }

    fn visit(&mut self, screen: String, visit: Visits) {
        let all = self.screens.entry(screen).or_default();
        all.frames += visit.frames;
        all.worst_load = all.worst_load.max(visit.worst_load);
        all.latest_line = all.latest_line.max(visit.latest_line);
    }

    fn note_memory(&mut self, memory: [Use; 4]) {
        self.memory = std::array::from_fn(|index| self.memory[index].max(memory[index]));
    }
}

/// The seeds take the chips in turn.
pub fn rig_of(seed: u32) -> Rig {
    Rig::EACH_CHIP[seed as usize % Rig::EACH_CHIP.len()].worn()
}

/// A panic or an emulator fault ends the play, and is among the findings like any other fault.
pub fn play(seed: u32, frames: u32) -> Findings {
    watched(&format!("seed {seed}"), seed, |chance, watches| {
        if (seed + 1).is_multiple_of(SEEDS_TO_A_PAIR) {
            linked::play(chance, frames / 2, watches);
        } else {
            alone::play(chance, frames, &mut watches[0]);
        }
    })
}

/// Follows the script, and then plays random buttons from its screen. It is a fault if the script does not lead there.
pub fn play_lead_in(lead_in: &LeadIn, frames: u32) -> Findings {
    let screen = lead_in.screen;
    // Each chip gets other buttons, and a new lead-in changes none of the others'.
    let seed = Rng::from_bytes(screen.bytes().chain([Rig::current().chip as u8])).below(10_000) as u32;
    watched(&format!("the lead-in to {screen}"), seed, |chance, watches| match lead_in.script {
        Script::Alone(start, steps) => {
            let mut player = start();
            steps(&mut player).expect(screen);
            alone::play_from(player, chance, frames, &mut watches[0]);
        }
        Script::Linked(start, steps) => {
            let mut pair = start();
            steps(&mut pair)
                .wait_until(screen, |pair| pair.report(0).screen == screen && pair.report(0).at_rest);
            linked::play_from(pair, chance, frames / 2, watches);
        }
    })
}

fn watched(name: &str, seed: u32, play: impl FnOnce(Rng, &mut [Watch; 2])) -> Findings {
    let mut watches = [(); 2].map(|()| Watch::new(name, seed));
    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| play(Rng::new(seed), &mut watches))) {
        watches[0].note_fault(panic.downcast_ref::<String>().map_or("a panic", String::as_str));
    }
    let [first, second] = watches;
    first.findings.merge(second.findings)
}

/// Each seed has a habit, to which it keeps for half of the time.
fn next_habit(seed: u32, chance: &mut Rng) -> Habit {
    let count = Habit::ALL.len();
    // Linked seeds are a multiple of that count apart.
    let own = (seed + seed / SEEDS_TO_A_PAIR) as usize % count;
    Habit::ALL[if chance.below(2) == 0 { own } else { chance.below(count) }]
}

/// Random buttons win and make little, so most cartridges start some way in.
fn random_save(chance: &mut Rng) -> Sram {
    profiles::made(|save| {
        profiles::reach_round(save, chance.below(5) * 30, |_| 3);
        profiles::reach_riddle(save, chance.below(40), |_| 3);
        save.milestones.edit().rivals_beaten = [chance.below(6) as u8; 2];

        let mut made = vec![sharing::longest_round(), riddles::longest().1.round];
        made.extend(bough::season_rounds().into_iter().map(|file| file.round).step_by(12));
        for slot in &mut save.workshop[..[0, 3, 10, WORKSHOP_SLOTS][chance.below(4)]] {
            *slot.edit() = Some(Made::new(&made[chance.below(made.len())], chance.below(4) > 0).into());
        }
    })
}
