//! Start-up and reset. A flash cartridge's menu or an emulator may hand over the console in any state.

use core::arch::{asm, global_asm};

use crate::interrupts::{self, HANDLERS_ON};
use crate::register::Register;
use crate::timing::DISPLAY_STATUS;
use crate::{keypad, rumble, serial, speaker, video};

// agb's start-up copies code and data with interrupts and DMA as it finds them, so this runs before it.
global_asm!(
    ".section .power_on, \"ax\", %progbits",
    ".arm",
    ".balign 4",
    ".global power_on",
    "power_on:",
    "    b 1f",
    // agb-gbafix fills in the cartridge's header.
    "    .space 188",
    // The cartridge's port takes the place of some of these bytes once it is used.
    "    .space 12",
    // Where `appendix` looks: an offset from the start of the cartridge, and a length that a tool fills in.
    "    .ascii \"APPENDIX\"",
    ".global appendix_place",
    "appendix_place:",
    "    .word __program_size, 0",
    // No handlers (IME), and no interrupts (IE).
    "1:  mov r0, #0x04000000",
    "    mov r1, #0",
    "    str r1, [r0, #0x208]",
    "    str r1, [r0, #0x200]",
    // The four DMA channels stop.
    "    strh r1, [r0, #0xBA]",
    "    strh r1, [r0, #0xC6]",
    "    strh r1, [r0, #0xD2]",
    "    strh r1, [r0, #0xDE]",
    // The stacks of the supervisor, interrupt and system modes, as the BIOS sets them. The last mode stays, and
    // lets interrupts in.
    "    msr cpsr_c, #0xD3",
    "    ldr sp, =0x03007FE0",
    "    msr cpsr_c, #0xD2",
    "    ldr sp, =0x03007FA0",
    "    msr cpsr_c, #0x1F",
    "    ldr sp, =0x03007F00",
    // The functions that `start.ld` lists go to fast RAM.
    "    ldr r0, =__fast_code_in_rom",
    "    ldr r1, =__fast_code_start",
    "    ldr r2, =__fast_code_end",
    "2:  ldr r3, [r0], #4",
    "    str r3, [r1], #4",
    "    cmp r1, r2",
    "    blo 2b",
    "    b __start",
    ".pool",
);

const TIMER_CONTROLS: [Register<u16>; 4] = unsafe {
    [
        Register::at(0x0400_0102),
        Register::at(0x0400_0106),
        Register::at(0x0400_010A),
        Register::at(0x0400_010E),
    ]
};

/// Sets every register that the game relies on. It comes first in `main`.
pub fn take_over() {
    stop_everything();
    video::reset();
    HANDLERS_ON.set(1);
}

/// Turns off all that runs behind the processor's back: interrupts, timers, sound, the cable and the motor.
pub(crate) fn stop_everything() {
    for register in [HANDLERS_ON, interrupts::ENABLED, DISPLAY_STATUS].iter().chain(&TIMER_CONTROLS) {
        register.set(0);
    }
    keypad::disarm();
    speaker::switch_off();
    serial::switch_off();
    rumble::set_running(false);
    interrupts::RAISED.set(u16::MAX);
}

/// Starts again as if switched on. The BIOS's own SoftReset freezes Mednafen.
pub fn reset() -> ! {
    const CARTRIDGE_START: usize = 0x0800_0000;
    stop_everything();
    // SAFETY: nothing runs behind the processor's back any more, and start-up sets every static afresh.
    unsafe { asm!("bx {}", in(reg) CARTRIDGE_START, options(noreturn)) }
}
