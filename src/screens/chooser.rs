//! Choosing among a mode's open levels, which a screen lays out in rows.

use gba::sound::Sound;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::level::{Level, LevelList};
use logic::profile::{ListProgress, ModeId, Profile};

use crate::sounds::effects;
use crate::ui::{Context, Nav};

pub const LEVELS_A_ROW: usize = 10;
pub const LEVELS_A_FURROW: usize = 5;
pub const LEVELS_A_PAGE: usize = 2 * LEVELS_A_FURROW;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Each row runs to the right.
    Lines,
    /// Shorter rows run to and fro, two on a page.
    Furrows,
}

pub struct Chooser {
    mode: ModeId,
    levels: LevelList,
    order: Order,
    pub progress: ListProgress,
    pub chosen: usize,
    pub last_open: usize,
    /// The level that the screen's words are about.
    named: Option<usize>,
}

impl Chooser {
    pub fn new(mode: ModeId, levels: LevelList, order: Order, save: &Profile) -> Self {
        let progress = save.progress(mode, levels);
        let last_open = progress.open() - 1;
        Self {
            mode,
            levels,
            order,
            chosen: progress.suggested().min(last_open),
            progress,
            last_open,
            named: None,
        }
    }

    /// For when the screen on top has closed.
    pub fn resume(&mut self, context: &Context) {
        // Only a scene can have changed the progress, and the screen is dark after one.
        if context.is_dark {
            *self = Self::new(self.mode, self.levels, self.order, &context.save);
        }
    }

    /// Whether the screen's words are about the chosen level.
    pub fn is_named(&self) -> bool {
        self.named == Some(self.chosen)
    }

    /// They are from now on. Gives the level that they were about.
    pub fn mark_named(&mut self) -> Option<usize> {
        self.named.replace(self.chosen)
    }

    pub fn level(&self) -> Level {
        Level::at(self.levels, self.chosen).expect("an open level is within the list")
    }

    /// Answers the buttons. A leads to where `start` does.
    pub fn handle(&mut self, pad: &Pad, sound: &mut Sound, start: fn(Level) -> Nav) -> Nav {
        if pad.pressed(Keys::A | Keys::START) {
            sound.play(effects::CONFIRM);
            return start(self.level());
        }
        if pad.pressed(Keys::B) {
            sound.play(effects::BACK);
            return Nav::BACK;
        }
        if let Some(steps) = self.steps(pad) {
            let wanted = self.chosen.saturating_add_signed(steps as isize).min(self.last_open);
            sound.play(if wanted == self.chosen { effects::REFUSE } else { effects::CURSOR });
            self.chosen = wanted;
        }
        Nav::Stay
    }

    /// To the level that the pad leads to: along the row on screen, to the row above or below, or to either end.
    /// Among furrows, L and R turn the page instead.
    fn steps(&self, pad: &Pad) -> Option<i32> {
        let is_furrow = self.order == Order::Furrows;
        let (row, chosen) =
            (if is_furrow { LEVELS_A_FURROW } else { LEVELS_A_ROW } as i32, self.chosen as i32);
        Some(match [Axis::ACROSS, Axis::DOWNWARD, Axis::SHOULDERS].map(|axis| pad.step(axis, Repeat::MENU)) {
            [0, 0, 0] => return None,
            [0, 0, page] if is_furrow => page * LEVELS_A_PAGE as i32,
            [0, 0, end] => end * self.levels.len() as i32,
            [0, down, _] if is_furrow => (down + 1) * row - 1 - 2 * (chosen % row),
            [0, down, _] => down * row,
            [across, ..] if is_furrow && chosen / row % 2 == 1 => -across,
            [across, ..] => across,
        })
    }
}
