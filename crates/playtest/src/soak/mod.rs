//! Seeded buttons, pressed as thumbs press them, through every screen, with sleep, resets and power cuts.

mod alone;
mod habits;
mod linked;
mod watch;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use habits::Habit;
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Visits {
    pub frames: u32,
    pub worst_load: f64,
    pub latest_line: u32,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub screens: BTreeMap<String, Visits>,
    pub habits: BTreeSet<Habit>,
    pub power_cuts: u32,
    pub resets: u32,
    /// The peaks of the heap, sprite memory, the stack and fast RAM.
    pub memory: [Use; 4],
    pub faults: Vec<String>,
}

impl Findings {
    pub fn merge(mut self, other: Self) -> Self {
        other.screens.into_iter().for_each(|(screen, visits)| self.visit(screen, visits));
        self.note_memory(other.memory);
        self.habits.extend(other.habits);
        self.power_cuts += other.power_cuts;
        self.resets += other.resets;
        self.faults.extend(other.faults);
        self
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
    let (chance, mut watches) = (Rng::new(seed), [(); 2].map(|()| Watch::new(seed)));
    let played = catch_unwind(AssertUnwindSafe(|| {
        if (seed + 1).is_multiple_of(SEEDS_TO_A_PAIR) {
            linked::play(chance, frames / 2, &mut watches);
        } else {
            alone::play(chance, frames, &mut watches[0]);
        }
    }));
    if let Err(panic) = played {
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
