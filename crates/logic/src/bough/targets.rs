//! The cells that a shot can reach.

use heapless::Vec;

use super::{Aim, Cell, Game};

/// A cell that only one step of the sling reaches is a fluke, and nothing may depend on it.
const NARROWEST_RUN: u8 = 2;

/// A cell, and the widest run of neighbouring aims that land in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// It is empty.
    pub cell: Cell,
    first: Aim,
    /// The aims in the run, which are a degree apart.
    pub width: u8,
}

impl Target {
    /// The middle of the run, which forgives the most.
    pub fn aim(&self) -> Aim {
        Aim::new(self.first.degrees() + i32::from(self.width / 2))
    }
}

/// Every [`Target`] of a game as it stands. It takes many frames' work, so it is for the desktop.
#[derive(Clone, Debug)]
pub struct Survey {
    targets: Vec<Target, 64>,
}

impl Survey {
    /// Flies a shot at every aim.
    pub fn of(game: &Game) -> Self {
        Self::among(|aim| Some(game.flight(aim).finish(game.board())))
    }

    /// Of the aims for which `landing` gives a cell.
    pub(super) fn among(mut landing: impl FnMut(Aim) -> Option<Cell>) -> Self {
        let mut survey = Self { targets: Vec::new() };
        let mut run: Option<Target> = None;
        for aim in Aim::all() {
            match (&mut run, landing(aim)) {
                (Some(run), Some(cell)) if run.cell == cell => run.width += 1,
                (_, cell) => {
                    let next = cell.map(|cell| Target { cell, first: aim, width: 1 });
                    survey.end_run(core::mem::replace(&mut run, next));
                }
            }
        }
        survey.end_run(run);
        survey
    }

    fn end_run(&mut self, run: Option<Target>) {
        let Some(run) = run.filter(|run| run.width >= NARROWEST_RUN) else { return };
        match self.targets.iter_mut().find(|known| known.cell == run.cell) {
            Some(known) if known.width < run.width => *known = run,
            Some(_) => {}
            None => _ = self.targets.push(run),
        }
    }

    /// The shots that a person can make, from left to right.
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }
}
