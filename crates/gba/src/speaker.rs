//! Plays a ring of samples for ever: a timer clocks them out of a queue, which DMA keeps full.

use agb::interrupt::{Interrupt, InterruptHandler, add_interrupt_handler};
use mixer::{BLOCK_SAMPLES, Block};

use crate::register::Register;
use crate::timing;

const TONE_ROUTES: Register<u16> = unsafe { Register::at(0x0400_0080) };
const ROUTES: Register<u16> = unsafe { Register::at(0x0400_0082) };
const POWER: Register<u16> = unsafe { Register::at(0x0400_0084) };
const BIAS: Register<u16> = unsafe { Register::at(0x0400_0088) };
const DMA_SOURCE: Register<usize> = unsafe { Register::at(0x0400_00BC) };
const DMA_TARGET: Register<usize> = unsafe { Register::at(0x0400_00C0) };
const DMA_CONTROL: Register<u16> = unsafe { Register::at(0x0400_00C6) };
/// A timer counts up from what is written here, and starts from that again when it overflows.
const SAMPLE_TIMER: Register<u16> = unsafe { Register::at(0x0400_0100) };
const SAMPLE_TIMER_CONTROL: Register<u16> = unsafe { Register::at(0x0400_0102) };
const LAP_TIMER: Register<u16> = unsafe { Register::at(0x0400_0104) };
const LAP_TIMER_CONTROL: Register<u16> = unsafe { Register::at(0x0400_0106) };
const QUEUE_A: usize = 0x0400_00A0;

const ON: u16 = 1 << 7;
const A_LOUD_ON_BOTH_SIDES: u16 = 1 << 2 | 3 << 8;
const EMPTY_A: u16 = 1 << 11;
const MIDDLE_LEVEL: u16 = 0x200;
const EIGHT_BITS: u16 = 1 << 14;
const FEED_THE_QUEUE: u16 = 0xB640;
const COUNT_SAMPLES_AND_INTERRUPT: u16 = ON | 1 << 6 | 1 << 2;

const CYCLES_A_SAMPLE: u32 = (1 << 24) / mixer::RATE;
const RING_SAMPLES: usize = 2048;
const RING_BLOCKS: usize = RING_SAMPLES / BLOCK_SAMPLES;
/// DMA fetches 16 samples at a time, and is up to 32 ahead. Half way between two fetches is the time to send it
/// back to the start, since the interrupt may then be three lines late.
const DMA_LEAD: u16 = 24;
/// When a frame starts, this many samples are waiting: enough for all of it, whenever in it more are written.
const WAITING: usize = 640;

/// With silence after it, for a DMA that is sent back too late.
#[unsafe(link_section = ".iwram.ring")]
static mut RING: [Block; RING_BLOCKS + 4] = [[0; _]; _];

pub struct Speaker {
    next_block: usize,
    _at_each_lap: InterruptHandler,
}

impl Speaker {
    pub fn new() -> Self {
        // SAFETY: the handler does not allocate.
        let handler = unsafe { add_interrupt_handler(Interrupt::Timer1, |_| rewind()) };
        switch_on();
        Self { next_block: 0, _at_each_lap: handler }
    }

    /// Takes one frame of sound, once in each frame.
    pub fn queue(&mut self, blocks: &[Block]) {
        self.keep_in_step();
        let (before_the_end, after) = blocks.split_at(blocks.len().min(RING_BLOCKS - self.next_block));
        for (first, blocks) in [(self.next_block, before_the_end), (0, after)] {
            // SAFETY: they end within the ring, and nothing holds a reference to it.
            unsafe {
                (&raw mut RING)
                    .cast::<Block>()
                    .add(first)
                    .copy_from_nonoverlapping(blocks.as_ptr(), blocks.len())
            }
        }
        self.next_block = (self.next_block + blocks.len()) % RING_BLOCKS;
    }

    /// The screen and the timers share a clock, so this only has work after a start, a sleep or a lost frame.
    fn keep_in_step(&mut self) {
        const SLACK: usize = 4;
        let played_this_frame = (timing::lines_used() * timing::CYCLES_A_LINE / CYCLES_A_SAMPLE) as usize;
        let due = (usize::from(LAP_TIMER.get()) + WAITING - played_this_frame) / BLOCK_SAMPLES;
        if (due + SLACK).wrapping_sub(self.next_block) % RING_BLOCKS > 2 * SLACK {
            self.next_block = due % RING_BLOCKS;
        }
    }
}

/// Starts with silence.
pub(crate) fn switch_on() {
    // SAFETY: nothing holds a reference to it.
    unsafe { (&raw mut RING).write_bytes(0, 1) }
    POWER.set(ON);
    BIAS.set(MIDDLE_LEVEL | EIGHT_BITS);
    TONE_ROUTES.set(0);
    ROUTES.set(A_LOUD_ON_BOTH_SIDES | EMPTY_A);
    let lap = (RING_SAMPLES as u16).wrapping_neg();
    LAP_TIMER.set(lap + DMA_LEAD);
    LAP_TIMER_CONTROL.set(COUNT_SAMPLES_AND_INTERRUPT);
    rewind();
    LAP_TIMER.set(lap);
    SAMPLE_TIMER.set((CYCLES_A_SAMPLE as u16).wrapping_neg());
    SAMPLE_TIMER_CONTROL.set(ON);
}

pub(crate) fn switch_off() {
    for register in [SAMPLE_TIMER_CONTROL, LAP_TIMER_CONTROL, DMA_CONTROL, ROUTES, POWER] {
        register.set(0);
    }
}

fn rewind() {
    DMA_CONTROL.set(0);
    DMA_SOURCE.set((&raw const RING).expose_provenance());
    DMA_TARGET.set(QUEUE_A);
    DMA_CONTROL.set(FEED_THE_QUEUE);
}
