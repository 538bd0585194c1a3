//! The five rivals. They press the same buttons as a player, at a human pace, and see only what a player sees.

pub mod bough;
pub mod cartload;

/// From the foot of the ladder to its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// Slow, and seldom off the mark.
    Burr,
    /// Quick, and careless.
    Tansy,
    /// Shows off: with bank shots, and with needless turns.
    Sixpence,
    /// Saves up for a large attack.
    Loam,
    /// Quick, and hardly ever wrong.
    Vesper,
}

impl Rival {
    /// Indexed by `rival as usize`.
    pub const ALL: [Self; 5] = [Self::Burr, Self::Tansy, Self::Sixpence, Self::Loam, Self::Vesper];

    /// As the player reads it.
    pub const fn name(self) -> &'static str {
        ["Burr", "Tansy", "Sixpence", "Loam", "Vesper"][self as usize]
    }
}

/// Who plays a side when the ladder is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// The yardstick: it has learnt the rules and no more.
    Simple,
    /// With the habits that they have on the ladder.
    Rival(Rival),
}
