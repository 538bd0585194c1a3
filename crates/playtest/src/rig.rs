//! The kind of console on which a playtest runs.

use std::cell::Cell;

/// How the consoles that a playtest switches on are fitted out. It applies to a whole stretch of code, so that any
/// walk, trial or helper can be run on any rig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rig {
    /// Decoration stands still, nothing is left to chance, and the processor's work takes no time. Pictures then
    /// depend on the buttons alone. Load and sound mean nothing.
    pub is_frozen: bool,
}

thread_local! {
    static CURRENT: Cell<Rig> = const { Cell::new(Rig::USUAL) };
}

impl Rig {
    pub const USUAL: Self = Self { is_frozen: false };
    pub const FROZEN: Self = Self { is_frozen: true };

    /// Each console that `play` switches on in this thread is fitted out like this.
    pub fn run<T>(self, play: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self);
        let outcome = play();
        CURRENT.set(outer);
        outcome
    }

    pub(crate) fn current() -> Self {
        CURRENT.get()
    }
}
