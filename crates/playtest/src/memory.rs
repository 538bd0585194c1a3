//! How much of the console's memory is in use, read from outside.

use std::ops::Range;

use crate::Emulator;

const WORK_RAM_END: u32 = 0x0204_0000;
const FAST_RAM: Range<u32> = 0x0300_0000..0x0300_7F00;
const SPRITE_TILES: u32 = 1024;
const TILE_BYTES: u32 = 32;

/// Bytes that are used, out of those that there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    /// It comes first, so that the greater of two is the one that uses more.
    pub used: u32,
    /// The size of the region.
    pub room: u32,
}

impl Use {
    /// Rounded up, so that a limit errs on the safe side.
    pub fn percent(self) -> u32 {
        (100 * self.used).div_ceil(self.room.max(1))
    }
}

/// An allocator that hands out memory from the start of its region, and may leave holes.
pub struct Heap {
    /// Up to the last byte that is handed out, holes included.
    pub extent: Use,
    /// Without the holes.
    pub live: u32,
}

impl Emulator {
    /// The part of work RAM that lies after the ROM's statics.
    pub fn heap(&self) -> Heap {
        self.allocator(
            "agb::agb_alloc::GLOBAL_ALLOC",
            self.cartridge().symbol("__ewram_data_end")..WORK_RAM_END,
        )
    }

    /// The tiles that the cache of sprites holds.
    pub fn sprite_memory(&self) -> Heap {
        let bits = self.read_bytes(self.cartridge().symbol("boughfall_gba::draw::tile_map::IN_USE"), 128);
        let tiles: Vec<_> =
            (0..SPRITE_TILES).filter(|tile| bits[*tile as usize / 8] >> (tile % 8) & 1 != 0).collect();
        let used = tiles.last().map_or(0, |last| (last + 1) * TILE_BYTES);
        Heap { extent: Use { used, room: SPRITE_TILES * TILE_BYTES }, live: tiles.len() as u32 * TILE_BYTES }
    }

    /// The compiler orders its fields as it likes, so they are told apart by where they point.
    fn allocator(&self, symbol: &str, region: Range<u32>) -> Heap {
        let words =
            |address: u32, count: u32| (0..count).map(move |index| self.read_u32(address + 4 * index));
        let mut pointers: Vec<u32> =
            words(self.cartridge().symbol(symbol), 4).filter(|word| region.contains(word)).collect();
        pointers.sort_unstable();
        let used = pointers.pop().map_or(0, |tip| tip - region.start);
        let holes =
            std::iter::successors(pointers.pop(), |&hole| words(hole, 2).find(|word| region.contains(word)));
        let free: u32 = holes.filter_map(|hole| words(hole, 2).find(|size| (1..=used).contains(size))).sum();
        Heap { extent: Use { used, room: region.len() as u32 }, live: used.saturating_sub(free) }
    }

    /// The most that has been used since power-on: of the stack, and of all fast RAM.
    ///
    /// Fast RAM starts as zeros. The longest run of them that is left lies just below the stack.
    pub fn stack_and_fast_ram(&self) -> (Use, Use) {
        let words: Vec<(u32, bool)> = FAST_RAM.step_by(4).map(|at| (at, self.read_u32(at) == 0)).collect();
        let runs = words.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
        let gap = runs.max_by_key(|run| run.len()).map_or(0..0, |run| run[0].0..run[run.len() - 1].0 + 4);
        let room = FAST_RAM.len() as u32;
        (
            Use { used: FAST_RAM.end - gap.end, room: FAST_RAM.end - gap.start },
            Use { used: room - gap.len() as u32, room },
        )
    }
}
