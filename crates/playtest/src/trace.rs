//! What can only be learnt by watching every instruction.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use crate::Cartridge;
use crate::hardware::STACK_TOP;
use crate::mgba::Step;

const IWRAM: Range<u32> = 0x0300_0000..0x0300_8000;
/// What agb may take from fast RAM while a sprite is loaded, rounded up.
const FAST_HEAP: u32 = 3 * 1024;

type Cycles = HashMap<u32, u64>;

/// Where the processor's cycles went, and how deep the stack grew.
pub struct Trace {
    lowest_stack_pointer: u32,
    /// Cycles by address.
    all_frames: Cycles,
    this_frame: Cycles,
    worst_frame: Cycles,
}

impl Trace {
    pub(crate) fn new() -> Self {
        Self {
            lowest_stack_pointer: IWRAM.end,
            all_frames: Cycles::new(),
            this_frame: Cycles::new(),
            worst_frame: Cycles::new(),
        }
    }

    pub(crate) fn record(&mut self, step: &Step) {
        // The other modes have small stacks of their own.
        if step.in_system_mode && IWRAM.contains(&step.stack_pointer) {
            self.lowest_stack_pointer = self.lowest_stack_pointer.min(step.stack_pointer);
        }
        if step.cycles_awake > 0 {
            *self.this_frame.entry(step.address).or_default() += u64::from(step.cycles_awake);
        }
    }

    pub(crate) fn end_frame(&mut self) {
        let frame = std::mem::take(&mut self.this_frame);
        frame.iter().for_each(|(&address, cycles)| *self.all_frames.entry(address).or_default() += cycles);
        if frame.values().sum::<u64>() > self.worst_frame.values().sum() {
            self.worst_frame = frame;
        }
    }

    /// The bytes of stack that were used, and the bytes that there are.
    pub fn stack_use(&self, cartridge: &Cartridge) -> (u32, u32) {
        (STACK_TOP - self.lowest_stack_pointer, STACK_TOP - cartridge.symbol("__iwram_end") - FAST_HEAP)
    }

    /// Cycles by function, the largest first: of all frames, and of the worst.
    pub fn profiles(&self, cartridge: &Cartridge) -> [Vec<(String, u64)>; 2] {
        [&self.all_frames, &self.worst_frame].map(|by_address| {
            let mut totals = BTreeMap::new();
            for (&address, cycles) in by_address {
                *totals.entry(cartridge.function_at(address)).or_default() += cycles;
            }
            let mut totals: Vec<_> = totals.into_iter().collect();
            totals.sort_by_key(|&(_, cycles)| Reverse(cycles));
            totals
        })
    }
}
