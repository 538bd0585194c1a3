//! The kind of console on which a playtest runs.

use std::cell::Cell;

use save::ChipKind;

/// How the consoles that a playtest switches on are fitted out. It applies to a whole stretch of code, so that any
/// walk, trial or helper can be run on any rig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rig {
    /// Decoration stands still, nothing is left to chance, and the processor's work takes no time. Pictures then
    /// depend on the buttons alone. Load and sound mean nothing.
    pub is_frozen: bool,
    /// What the game saves to.
    pub chip: ChipKind,
    /// Flash only clears bits, takes its time, and is half erased if the power goes in an erase. Otherwise the
    /// chip is mGBA's own, and mGBA is not told that it is SRAM.
    pub is_chip_strict: bool,
    /// How long strict flash takes to erase a sector.
    pub erase_frames: u32,
    /// Flash that is blank, or is given a save that was made for SRAM, starts as after long play: it has to erase
    /// in order to go on.
    pub is_worn: bool,
    /// What flash says that it is, in place of mGBA's answer.
    pub flash_id: Option<u16>,
    /// The ROM sets `WAITCNT` to 3, as after a SuperCard's patcher: the longest waits for the ROM, and no prefetch.
    pub has_slow_memory: bool,
}

thread_local! {
    static CURRENT: Cell<Rig> = const { Cell::new(Rig::USUAL) };
}

impl Rig {
    /// SRAM, and real time.
    pub const USUAL: Self = Self {
        is_frozen: false,
        chip: ChipKind::Sram,
        is_chip_strict: true,
        erase_frames: 3,
        is_worn: false,
        flash_id: None,
        has_slow_memory: false,
    };
    /// For pictures that are compared.
    pub const FROZEN: Self = Self { is_frozen: true, ..Self::USUAL };
    /// Its erases take 40 ms, as the quickest chips' may.
    pub const FLASH_64: Self = Self { chip: ChipKind::Flash64, ..Self::USUAL };
    /// Its erases take two seconds, as the slowest chips' may.
    pub const FLASH_128: Self = Self { chip: ChipKind::Flash128, erase_frames: 120, ..Self::USUAL };
    /// SRAM, and the two sizes of flash.
    pub const EACH_CHIP: [Self; 3] = [Self::USUAL, Self::FLASH_64, Self::FLASH_128];

    /// See [`Self::is_worn`].
    pub const fn worn(self) -> Self {
        Self { is_worn: true, ..self }
    }

    /// See [`Self::has_slow_memory`].
    pub const fn slow(self) -> Self {
        Self { has_slow_memory: true, ..self }
    }

    /// The same console with the chip of another rig.
    pub const fn with_chip_of(self, other: Self) -> Self {
        Self { has_slow_memory: self.has_slow_memory, ..other }
    }

    /// Takes `--chip NAME` out of a command's arguments.
    pub fn from_arguments(arguments: &mut Vec<String>) -> Result<Option<Self>, String> {
        const NAMES: [&str; 3] = ["sram", "flash64", "flash128"];
        let Some(at) = arguments.iter().position(|argument| argument == "--chip") else { return Ok(None) };
        let index = arguments.get(at + 1).and_then(|name| NAMES.iter().position(|known| known == name));
        let index = index.ok_or_else(|| format!("--chip takes one of {}", NAMES.join(", ")))?;
        arguments.drain(at..at + 2);
        Ok(Some(Self::EACH_CHIP[index].worn()))
    }

    /// Each console that `play` switches on in this thread is fitted out like this.
    pub fn run<T>(self, play: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self);
        let outcome = play();
        CURRENT.set(outer);
        outcome
    }

    /// That of the innermost [`Self::run`], or else the usual one.
    pub fn current() -> Self {
        CURRENT.get()
    }
}
