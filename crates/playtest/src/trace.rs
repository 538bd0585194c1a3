//! What can only be learnt by watching every instruction.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::{Range, RangeBounds};

use rustc_hash::FxHashMap;

use crate::Cartridge;
use crate::figures::FRAME_CYCLES;
use crate::hardware::STACK_TOP;
use crate::mgba::Step;

const IWRAM: Range<u32> = 0x0300_0000..0x0300_8000;

/// Cycles by address.
type Cycles = FxHashMap<u32, u64>;

/// The cycles of some frames, by function, the largest first.
pub type Profile = Vec<(String, u64)>;

/// The stack's depth, and where the cycles went.
pub struct Trace {
    lowest_stack_pointer: u32,
    /// For each whole percentage of load: how many frames had it, and their cycles.
    by_load: BTreeMap<u64, (u64, Cycles)>,
    this_frame: Vec<(u32, u32)>,
    worst_frame: Cycles,
}

impl Trace {
    pub(crate) fn new() -> Self {
        Self {
            lowest_stack_pointer: IWRAM.end,
            by_load: BTreeMap::new(),
            this_frame: Vec::new(),
            worst_frame: Cycles::default(),
        }
    }

    pub(crate) fn record(&mut self, step: &Step) {
        // The other modes have small stacks of their own.
        if step.in_system_mode && IWRAM.contains(&step.stack_pointer) {
            self.lowest_stack_pointer = self.lowest_stack_pointer.min(step.stack_pointer);
        }
        if step.cycles_awake > 0 {
            self.this_frame.push((step.address, step.cycles_awake));
        }
    }

    pub(crate) fn end_frame(&mut self) {
        let add_to = |cycles: &mut Cycles| {
            for &(address, more) in &self.this_frame {
                *cycles.entry(address).or_default() += u64::from(more);
            }
        };
        let total: u64 = self.this_frame.iter().map(|&(_, cycles)| u64::from(cycles)).sum();
        let is_near_worst = self.by_load.last_key_value().is_none_or(|(&most, _)| load_of(total) >= most);
        if is_near_worst && total > self.worst_frame.values().sum() {
            self.worst_frame.clear();
            add_to(&mut self.worst_frame);
        }
        let (frames, cycles) = self.by_load.entry(load_of(total)).or_default();
        *frames += 1;
        add_to(cycles);
        self.this_frame.clear();
    }

    /// The bytes of stack that were used, and the bytes that there are.
    pub fn stack_use(&self, cartridge: &Cartridge) -> (u32, u32) {
        (STACK_TOP - self.lowest_stack_pointer, STACK_TOP - cartridge.symbol("__iwram_end"))
    }

    /// Of all frames, and of the worst.
    pub fn profiles(&self, cartridge: &Cartridge) -> [Profile; 2] {
        [
            by_function(self.by_load.values().map(|(_, cycles)| cycles), cartridge),
            by_function([&self.worst_frame], cartridge),
        ]
    }

    /// The average of the frames whose load, in whole percent, is among these.
    pub fn profile_at(&self, loads: impl RangeBounds<u64> + Clone, cartridge: &Cartridge) -> Profile {
        let chosen = || self.by_load.range(loads.clone()).map(|(_, frames)| frames);
        let frames: u64 = chosen().map(|(frames, _)| frames).sum();
        let totals = by_function(chosen().map(|(_, cycles)| cycles), cartridge);
        totals.into_iter().map(|(function, cycles)| (function, cycles / frames)).collect()
    }
}

fn load_of(cycles: u64) -> u64 {
    100 * cycles / u64::from(FRAME_CYCLES)
}

fn by_function<'a>(parts: impl IntoIterator<Item = &'a Cycles>, cartridge: &Cartridge) -> Profile {
    let mut by_address = Cycles::default();
    parts
        .into_iter()
        .flatten()
        .for_each(|(&address, cycles)| *by_address.entry(address).or_default() += cycles);
    let mut totals = BTreeMap::new();
    for (address, cycles) in by_address {
        *totals.entry(cartridge.function_at(address)).or_default() += cycles;
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|&(_, cycles)| Reverse(cycles));
    totals
}
