//! A scripted way to each screen, so that the soak's reach does not depend on luck.
//!
//! `tests/lead_ins.rs` fails when the ROM's source names a screen that has none.

mod alone;
mod linked;
mod workshop;

use crate::{Pair, Player};

/// The way from power-on to one screen. It works on every save chip.
pub struct LeadIn {
    /// As the ROM reports it. Screens that share a name may each have a lead-in.
    pub screen: &'static str,
    pub(super) script: Script,
}

/// A start, and the buttons that follow it.
pub(super) enum Script {
    Alone(fn() -> Player, fn(&mut Player) -> &mut Player),
    /// The console at place 0 comes to the screen.
    Linked(fn() -> Pair, fn(&mut Pair) -> &mut Pair),
}

impl LeadIn {
    /// Between them, they name every scene and dialog of the ROM.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [alone::MENUS, alone::GAMES, alone::SAVES, workshop::ALL, linked::ALL].into_iter().flatten()
    }

    const fn alone(
        screen: &'static str,
        start: fn() -> Player,
        steps: fn(&mut Player) -> &mut Player,
    ) -> Self {
        Self { screen, script: Script::Alone(start, steps) }
    }

    /// For a start that is at the screen already.
    const fn at(screen: &'static str, start: fn() -> Player) -> Self {
        Self::alone(screen, start, |player| player)
    }

    /// From the title of a new cartridge.
    const fn fresh(screen: &'static str, steps: fn(&mut Player) -> &mut Player) -> Self {
        Self::alone(screen, Player::new, steps)
    }

    const fn linked(screen: &'static str, start: fn() -> Pair, steps: fn(&mut Pair) -> &mut Pair) -> Self {
        Self { screen, script: Script::Linked(start, steps) }
    }
}
