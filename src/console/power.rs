//! Sleep, and starting again as if switched on.

use core::arch::asm;

use agb::interrupt::{Interrupt, add_interrupt_handler};
use logic::keys::Keys;

use super::beam::DISPLAY_STATUS;
use super::register::Register;
use super::video::{DISPLAY_CONTROL, FORCED_BLANK};
use super::{serial, speaker};

const KEY_CONTROL: Register<u16> = unsafe { Register::at(0x0400_0132) };
const INTERRUPTS_ENABLED: Register<u16> = unsafe { Register::at(0x0400_0200) };
/// Writing a one clears that interrupt.
const INTERRUPTS_RAISED: Register<u16> = unsafe { Register::at(0x0400_0202) };
const HANDLERS_ON: Register<u16> = unsafe { Register::at(0x0400_0208) };

const KEYPAD_INTERRUPT: u16 = 1 << 12;
const INTERRUPT_WHEN_ANY_IS_DOWN: u16 = 1 << 14;

/// Stops the picture, the sound and the processor until all of `waking_keys` are down.
pub fn sleep(waking_keys: Keys) {
    // SAFETY: the handler does not allocate. It disarms the keypad, which would go on interrupting.
    let _alarm = unsafe { add_interrupt_handler(Interrupt::Keypad, |_| KEY_CONTROL.set(0)) };
    speaker::switch_off();
    let settings = [
        (INTERRUPTS_ENABLED, KEYPAD_INTERRUPT),
        (KEY_CONTROL, 0),
        (DISPLAY_CONTROL, DISPLAY_CONTROL.get() | FORCED_BLANK),
    ];
    let awake = settings.map(|(register, asleep)| {
        let awake = register.get();
        register.set(asleep);
        (register, awake)
    });
    while !super::keys().contains(waking_keys) {
        // Any button that is still missing stirs it. Mednafen never wakes for all of several at once.
        KEY_CONTROL.set(INTERRUPT_WHEN_ANY_IS_DOWN | (waking_keys - super::keys()).bits());
        // SAFETY: the BIOS's Stop, which the keypad interrupt ends.
        unsafe { asm!("swi 0x03", clobber_abi("C")) }
        // Some emulators come straight back from Stop.
        if KEY_CONTROL.get() != 0 {
            // SAFETY: the BIOS's Halt, which ends in the same way.
            unsafe { asm!("swi 0x02", clobber_abi("C")) }
        }
    }
    for (register, value) in awake.iter().rev() {
        register.set(*value);
    }
    speaker::switch_on();
}

/// Turns off all that runs behind the processor's back: interrupts, timers, sound and the cable.
pub(super) fn stop_everything() {
    for register in [HANDLERS_ON, INTERRUPTS_ENABLED, DISPLAY_STATUS] {
        register.set(0);
    }
    speaker::switch_off();
    serial::switch_off();
    INTERRUPTS_RAISED.set(u16::MAX);
}

/// The BIOS's own SoftReset freezes Mednafen, so this jumps to the start of the cartridge.
pub fn reset() -> ! {
    const STACK_TOP: usize = 0x0300_7F00;
    const CARTRIDGE_START: usize = 0x0800_0000;
    stop_everything();
    // SAFETY: nothing runs behind the processor's back any more, and start-up sets every static afresh.
    unsafe { asm!("mov sp, {}", "bx {}", in(reg) STACK_TOP, in(reg) CARTRIDGE_START, options(noreturn)) }
}
