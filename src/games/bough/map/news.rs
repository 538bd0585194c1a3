//! What the map has to tell as it opens. It takes no press to put away.

use alloc::format;
use alloc::vec::Vec;

use gba::draw::{Sprites, vec2};
use logic::campaign::{Route, YearProgress};

use super::page::{Page, Spot};
use super::slate::Words;
use crate::art::board;
use crate::sounds::effects;
use crate::ui::Context;

const FRAMES: u32 = 240;
/// Among the lessons that have been seen.
const GOLD_LEAVES_TOLD: u128 = 1 << 96;
/// Gold leaves are for a player who knows the sling.
const ROUNDS_BEFORE_GOLD_LEAVES: usize = 4;

pub struct News {
    pub words: Words,
    opened: Vec<Route>,
    age: u32,
}

impl News {
    /// Each piece of news is given once.
    pub fn take(progress: &YearProgress, context: &mut Context) -> Option<Self> {
        let save = &mut context.save;
        let opened: Vec<_> = progress.new_byways(save).collect();
        progress.note_byways_told(save);
        let words = match opened[..] {
            [byway] => {
                let way = format!("A byway off the path of {}", byway.season.name());
                Words::plain(format!("{} is open!", byway.name()), way)
            }
            [_, ..] => {
                Words::plain(format!("{} byways are open!", opened.len()), "Their gates are beside the path")
            }
            [] if progress.rounds_won() >= ROUNDS_BEFORE_GOLD_LEAVES
                && save.milestones.lessons_seen & GOLD_LEAVES_TOLD == 0 =>
            {
                save.milestones.edit().lessons_seen |= GOLD_LEAVES_TOLD;
                Words::plain("❧ Win a gold leaf!", "Make par without the Full aim guide")
            }
            [] => return None,
        };
        Some(Self { words, opened, age: 0 })
    }

    /// Says whether it has been up for long enough.
    pub fn update(&mut self, context: &mut Context) -> bool {
        if self.age == 0 {
            context.sound.play(if self.opened.is_empty() { effects::HINT } else { effects::GATE });
        }
        self.age += 1;
        self.age >= FRAMES
    }

    pub fn sprites(&self, sprites: &mut Sprites, page: &Page) {
        for gate in page.gates().filter(|byway| self.opened.contains(byway)) {
            for (corner, delay) in [(vec2(-9, -8), 0), (vec2(9, -5), 16), (vec2(0, 3), 32)] {
                if let Some(sparkle) = board::SPARKLE.get((self.age as usize + delay) / 8 % 6) {
                    sprites.show(sparkle, Spot::Gate(gate).centre() + corner);
                }
            }
        }
    }
}
