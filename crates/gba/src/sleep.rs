//! Sleep: no picture, no sound, and as little processor as the console allows.

use core::arch::asm;

use logic::keys::Keys;

use crate::interrupts::{self, HANDLERS_ON};
use crate::keypad::{self, Keypad};
use crate::video::{DISPLAY_CONTROL, FORCED_BLANK};
use crate::{rumble, speaker};

/// Returns when all of `waking_keys` are down. The picture must have faded to black.
///
/// No step counts on seeing a press go down, and each ends in the next blank at the latest, but for Stop.
#[inline(never)] // The playtests find it by name.
pub fn until(waking_keys: Keys, keypad: &mut Keypad) {
    speaker::switch_off();
    rumble::set_running(false);
    let enabled = interrupts::ENABLED.get();
    interrupts::ENABLED.set(interrupts::BLANK);
    loop {
        let missing = waking_keys - keypad.read();
        if missing.is_empty() {
            break;
        } else if keypad.has_interrupt() {
            stop_until_any(missing);
        } else {
            // With handlers on, since some emulators end a halt in no other way.
            agb::halt();
        }
    }
    keypad::disarm();
    interrupts::ENABLED.set(enabled);
    HANDLERS_ON.set(1);
    speaker::switch_on();
}

/// Stops the console's clock. Emulators tend to come straight back, and then this only waits for a blank.
fn stop_until_any(keys: Keys) {
    let display = DISPLAY_CONTROL.get();
    // Without handlers, an interrupt that comes too early for Stop stays raised.
    HANDLERS_ON.set(0);
    keypad::arm(keys);
    interrupts::ENABLED.set(interrupts::KEYPAD);
    // A screen that is stopped while it is on goes on drawing power. Emulators show one that is off as white, so it
    // is off for no longer than this.
    DISPLAY_CONTROL.set(display | FORCED_BLANK);
    // SAFETY: the BIOS's Stop, which an armed button ends.
    unsafe { asm!("swi 0x03", clobber_abi("C")) }
    DISPLAY_CONTROL.set(display);
    interrupts::RAISED.set(interrupts::BLANK);
    interrupts::ENABLED.set(interrupts::BLANK);
    agb::halt();
}
