//! Looks at one console after each frame, for anything that must not happen.

use logic::Rng;
use logic::keys::REST_FRAMES;

use super::habits::Hold;
use super::{Findings, LeadIn, Visits, next_habit};
use crate::player::BLANK_LINES;
use crate::{Keys, Player};

/// Random buttons leave any screen sooner than this.
const STUCK_FRAMES: u32 = 30_000;
const RESULTS: [&str; 2] = ["won", "lost"];
/// Percentages.
const WORST_LOAD: f64 = 70.0;
const FULLEST_MEMORY: u32 = 75;
/// What queues and lists may keep of the room that they once needed.
const HEAP_SLACK: u32 = 24 * 1024;

#[derive(Default)]
pub struct Watch {
    pub findings: Findings,
    pub frame: u32,
    /// What a fault calls this play, so that it can be played again.
    name: String,
    seed: u32,
    screen: String,
    screen_since: u32,
    /// The live heap after the last start.
    heap_at_start: u32,
    keys: Keys,
    /// Since the results came up, the longest that the buttons have rested, and for how long they do now.
    rests: (u32, u32),
}

impl Watch {
    pub fn new(name: &str, seed: u32) -> Self {
        Self { name: name.to_owned(), seed, ..Self::default() }
    }

    /// Start-up is not held to the frame rate.
    pub fn note_start(&mut self, player: &mut Player) {
        self.screen.clear();
        player.take_figures();
        player.emulator.set_drawing(false);
        self.heap_at_start = player.emulator.heap().live;
    }

    /// A few seconds of buttons for this console.
    pub fn next_holds(&mut self, allowed: Keys, chance: &mut Rng) -> Vec<Hold> {
        let habit = next_habit(self.seed, chance);
        self.findings.habits.insert(habit);
        habit.play(allowed, chance)
    }

    pub fn note_frame(&mut self, player: &mut Player, screen: &str, keys: Keys) {
        self.frame += 1;
        let (figures, line) = player.take_figures();
        let is_new = screen != self.screen;
        let rest = if std::mem::replace(&mut self.keys, keys) == keys { self.rests.1 + 1 } else { 0 };
        let is_skipped = is_new && RESULTS.contains(&&*self.screen) && self.rests.0 + 1 < REST_FRAMES.into();
        self.rests = match is_new {
            // A seed may start at results that have had their rest.
            true if self.screen.is_empty() => (REST_FRAMES.into(), 0),
            true => (0, 0),
            false => (self.rests.0.max(rest), rest),
        };
        if is_new {
            self.screen_since = self.frame;
            self.note_memory(player);
        }
        let is_unlisted = is_new && LeadIn::all().all(|lead_in| lead_in.screen != screen);
        let has_leaked = || player.emulator.heap().live > self.heap_at_start + HEAP_SLACK;
        let faults = [
            (is_unlisted, "no lead-in"),
            (is_skipped, "results that were tapped away"),
            (figures.dropped > 0, "a dropped frame"),
            (line >= BLANK_LINES, "a torn picture"),
            (figures.worst > WORST_LOAD, "too high a load"),
            (is_new && screen == "title" && has_leaked(), "a leak"),
            (self.frame - self.screen_since == STUCK_FRAMES, "a hang"),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(is_so, _)| *is_so) {
            self.note_fault(&format!("{fault} on {screen}"));
        }
        self.screen = screen.to_owned();
        self.findings
            .visit(screen.to_owned(), Visits { frames: 1, worst_load: figures.worst, latest_line: line });
    }

    pub fn note_memory(&mut self, player: &Player) {
        let (heap, (stack, fast_ram)) = (player.emulator.heap().extent, player.emulator.stack_and_fast_ram());
        self.findings.note_memory([heap, player.emulator.sprite_memory().extent, stack, fast_ram]);
        if [heap, stack, fast_ram].iter().any(|memory| memory.percent() > FULLEST_MEMORY) {
            self.note_fault("less than a quarter of a memory is free");
        }
    }

    pub fn note_fault(&mut self, fault: &str) {
        let Self { name, frame, screen, .. } = self;
        self.findings.faults.push(format!("{name}, frame {frame}, after {screen}: {fault}"));
    }
}
