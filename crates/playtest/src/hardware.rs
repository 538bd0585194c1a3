//! The ways in which real consoles, their loaders and other emulators differ from mGBA.

use std::ops::Range;

use logic::Rng;

use crate::{Emulator, Keys};

const IO: u32 = 0x0400_0000;
/// The screen, the sound, the timers, the serial port, the keypad and the interrupts.
const REGISTERS: [Range<u32>; 6] =
    [0x000..0x056, 0x060..0x0A8, 0x100..0x110, 0x120..0x12C, 0x132..0x136, 0x200..0x202];
const HANDLERS_ON: u32 = IO + 0x208;
const DMA_CHANNELS: [u32; 4] = [IO + 0xB0, IO + 0xBC, IO + 0xC8, IO + 0xD4];
/// Work RAM, fast RAM, the palettes, video memory and the sprites' entries.
const MEMORIES: [Range<u32>; 5] = [
    0x0200_0000..0x0204_0000,
    0x0300_0000..0x0300_8000,
    0x0500_0000..0x0500_0400,
    0x0600_0000..0x0601_8000,
    0x0700_0000..0x0700_0400,
];
/// Where the BIOS leaves the stack pointer.
pub const STACK_TOP: u32 = 0x0300_7F00;

impl Emulator {
    /// Before the first frame, as some emulators start without a BIOS.
    pub fn turn_interrupts_off(&mut self) {
        self.console().set_processor(false, STACK_TOP);
    }

    /// Before the first frame, as a careless loader might leave things.
    pub fn leave_rubbish(&mut self, seed: u32) {
        let (console, mut rng) = (self.console(), Rng::new(seed));
        let registers = REGISTERS.into_iter().flatten().map(|offset| IO + offset);
        for address in MEMORIES.into_iter().flatten().chain(registers).step_by(2) {
            console.write_half(address, rng.next_u32() as u16);
        }
        for channel in DMA_CHANNELS {
            const AT_EVERY_LINE: u16 = 0xA260;
            // Into the start of work RAM, where the ROM keeps its statics.
            let [from, to] = [(); 2].map(|()| rng.next_u32() as u16 & 0x0FFC);
            for (address, half) in (channel..).step_by(2).zip([from, 0x0200, to, 0x0200, 8, AT_EVERY_LINE]) {
                console.write_half(address, half);
            }
        }
        // An interrupt that is due already would never let the cartridge begin.
        console.write_half(IO + 0x132, rng.next_u32() as u16 & 0xFC00 | Keys::A.bits());
        console.write_half(IO + 0x202, u16::MAX);
        console.set_processor(seed.is_multiple_of(2), 0x0300_0000 + (rng.next_u32() & 0x7FFC));
        console.write_half(HANDLERS_ON, (seed % 4 < 2).into());
    }

    /// Before the first frame, as a reset that does not cut the cartridge's power might leave its flash.
    pub fn leave_erasing(&mut self, sector: usize) {
        self.console().begin_erase(sector);
    }

    /// From here on, Stop lasts until an armed button is down, and leaves no interrupt raised.
    pub fn fit_true_stop(&mut self) {
        self.console().fit_true_stop();
    }

    /// Whether it is in such a Stop.
    pub fn is_stopped(&mut self) -> bool {
        self.console().is_stopped()
    }

    /// From here on, no button raises an interrupt or ends a Stop.
    pub fn cut_keypad_interrupt(&mut self) {
        self.console().cut_keypad_interrupt();
    }

    /// From here on, the cartridge has a rumble motor on its port.
    pub fn fit_motor(&mut self) {
        self.console().fit_motor();
    }

    /// Whether that motor is running.
    pub fn is_rumbling(&mut self) -> bool {
        self.console().is_rumbling()
    }

    /// How often the port has been written since the motor was fitted.
    pub fn port_writes(&mut self) -> u32 {
        self.console().port_writes()
    }

    /// Runs a frame an instruction at a time. `change` is told each one's address, and may change the buttons after it.
    #[track_caller]
    pub fn frame_by_steps(&mut self, keys: Keys, mut change: impl FnMut(u32) -> Option<Keys>) {
        self.begin_frame(keys);
        while let Some(step) = self.console().step() {
            if let Some(keys) = Some(step.address).filter(|_| step.cycles_awake > 0).and_then(&mut change) {
                self.console().set_keys(keys.bits());
            }
        }
        self.end_frame();
    }
}
