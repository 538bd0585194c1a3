//! Seeded random buttons through every screen, with sleep, resets and power cuts.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use logic::Rng;

use crate::games::saves;
use crate::memory::Use;
use crate::player::BLANK_LINES;
use crate::{Keys, Player, RESET, SLEEP};

/// A cartridge is played for this many frames, and then the next starts from its own save.
pub const FRAMES_A_CARTRIDGE: u32 = 50_000;
/// Random buttons leave any screen sooner than this.
const STUCK_FRAMES: u32 = 30_000;
/// Percentages.
const WORST_LOAD: f64 = 70.0;
const FULLEST_MEMORY: u32 = 75;
/// What queues and lists may keep of the room that they once needed.
const HEAP_SLACK: u32 = 24 * 1024;

#[derive(Clone, Copy, Debug, Default)]
pub struct Visits {
    pub frames: u32,
    pub worst_load: f64,
    pub latest_line: u32,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub screens: BTreeMap<String, Visits>,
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

struct Soak {
    player: Player,
    seed: u32,
    chance: Rng,
    findings: Findings,
    frame: u32,
    screen: String,
    screen_since: u32,
    /// The live heap on the title, after the last start.
    heap_at_title: u32,
}

/// Plays one cartridge. A panic or an emulator fault ends that, and is among the findings like any other.
pub fn play(seed: u32, frames: u32) -> Findings {
    let mut chance = Rng::new(seed);
    let mut player = Player::with_save(&saves::edited(saves::BLANK, |save| {
        // Random buttons win little, so most cartridges start some way in.
        let journey = save.journey.edit();
        let (rounds, riddles) = (chance.below(5) * 30, chance.below(40));
        (0..rounds).for_each(|round| journey.seasons.record(round, 3));
        (0..riddles).for_each(|riddle| journey.riddles.record(riddle, 3));
        journey.rivals_beaten = [chance.below(6) as u8; 2];
        (save.choices.edit().round, save.choices.edit().riddle) = (rounds as u8, riddles as u8);
    }));
    player.emulator.set_drawing(false);
    let heap_at_title = player.emulator.heap().live;
    let findings = Findings::default();
    let mut soak = Soak {
        player,
        seed,
        chance,
        findings,
        frame: 0,
        screen: String::new(),
        screen_since: 0,
        heap_at_title,
    };
    let played = catch_unwind(AssertUnwindSafe(|| {
        while soak.frame < frames {
            soak.stretch();
        }
    }));
    if let Err(panic) = played {
        soak.note_fault(panic.downcast_ref::<String>().map_or("a panic", String::as_str));
    }
    soak.measure_memory();
    soak.findings
}

impl Soak {
    fn stretch(&mut self) {
        match self.chance.below(60) {
            0 => {
                self.measure_memory();
                self.player.cut_power().emulator.set_drawing(false);
                self.findings.power_cuts += 1;
                self.heap_at_title = self.player.emulator.heap().live;
            }
            1 => self.hold(RESET, 4),
            2 => [(SLEEP, 4), (Keys::empty(), 60), (SLEEP, 4)]
                .into_iter()
                .for_each(|(keys, frames)| self.hold(keys, frames)),
            // Backs out, and goes down a menu, so that its last rows are chosen as often as its first.
            3..12 => {
                let (back, down) = (self.chance.below(6), self.chance.below(10));
                let keys = [
                    (Keys::START, 1),
                    (Keys::UP, 1),
                    (Keys::A, 1),
                    (Keys::B, back),
                    (Keys::DOWN, down),
                    (Keys::A, 1),
                ];
                for key in keys.into_iter().flat_map(|(key, times)| std::iter::repeat_n(key, times)) {
                    self.hold(key, 2);
                    self.hold(Keys::empty(), 8);
                }
            }
            _ => self.fidget(),
        }
    }

    /// A few seconds with one choice of buttons. Those that leave a screen are seldom among them.
    fn fidget(&mut self) {
        let seldom = [Keys::B, Keys::START, Keys::SELECT].into_iter().filter(|_| self.chance.below(4) > 0);
        let allowed = seldom.fold(Keys::all(), Keys::difference);
        for _ in 0..30 {
            let keys =
                Keys::from_bits_truncate((self.chance.next_u32() & self.chance.next_u32()) as u16) & allowed;
            let frames = self.chance.between(1, 14) as u32;
            self.hold(keys, frames);
        }
    }

    fn hold(&mut self, keys: Keys, frames: u32) {
        for _ in 0..frames {
            self.frame += 1;
            let screen = self.player.hold(keys, 1).screen();
            if screen.is_empty() {
                // A reset has wiped the report. Start-up is not held to the frame rate.
                self.player.wait_until("the title", |report| report.at_rest).take_figures();
                self.findings.resets += 1;
                self.heap_at_title = self.player.emulator.heap().live;
            } else {
                self.watch(screen);
            }
        }
    }

    fn watch(&mut self, screen: String) {
        let (figures, line) = self.player.take_figures();
        let fault = if figures.dropped > 0 {
            Some("a dropped frame")
        } else if line >= BLANK_LINES {
            Some("a torn picture")
        } else if figures.worst > WORST_LOAD {
            Some("too high a load")
        } else if screen != self.screen {
            self.screen_since = self.frame;
            self.measure_memory();
            (screen == "title" && self.player.emulator.heap().live > self.heap_at_title + HEAP_SLACK)
                .then_some("a leak")
        } else {
            (self.frame - self.screen_since == STUCK_FRAMES).then_some("a hang")
        };
        if let Some(fault) = fault {
            self.note_fault(&format!("{fault} on {screen}"));
        }
        self.findings
            .visit(screen.clone(), Visits { frames: 1, worst_load: figures.worst, latest_line: line });
        self.screen = screen;
    }

    fn note_fault(&mut self, fault: &str) {
        let (seed, frame, screen) = (self.seed, self.frame, &self.screen);
        self.findings.faults.push(format!("seed {seed}, frame {frame}, after {screen}: {fault}"));
    }

    fn measure_memory(&mut self) {
        let emulator = &self.player.emulator;
        let (stack, fast_ram) = emulator.stack_and_fast_ram();
        let heap = emulator.heap().extent;
        self.findings.note_memory([heap, emulator.sprite_memory().extent, stack, fast_ram]);
        if [heap, stack, fast_ram].iter().any(|memory| memory.percent() > FULLEST_MEMORY) {
            self.note_fault("less than a quarter of a memory is free");
        }
    }
}
