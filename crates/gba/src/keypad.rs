//! The buttons, and their interrupt.

use logic::keys::Keys;

use crate::interrupts;
use crate::register::Register;

const INPUT: Register<u16> = unsafe { Register::at(0x0400_0130) };
const CONTROL: Register<u16> = unsafe { Register::at(0x0400_0132) };
const INTERRUPT_WHEN_ANY_IS_DOWN: u16 = 1 << 14;

/// Reads the buttons, and learns meanwhile whether they can end a [sleep](crate::sleep).
#[derive(Default)]
pub struct Keypad {
    has_interrupt: bool,
}

impl Keypad {
    /// The buttons that are down now.
    pub fn read(&mut self) -> Keys {
        let keys = Keys::from_bits_truncate(!INPUT.get());
        // Only a button that is down can show this.
        if !self.has_interrupt && !keys.is_empty() {
            arm(keys);
            // A few reads give it time to arrive.
            self.has_interrupt = (0..4).any(|_| interrupts::RAISED.get() & interrupts::KEYPAD != 0);
            disarm();
        }
        keys
    }

    /// Whether a button has been seen to raise its interrupt at once, as on a console. Some emulators raise none,
    /// and others only at the end of a frame.
    pub(crate) fn has_interrupt(&self) -> bool {
        self.has_interrupt
    }
}

/// From now on, any of these raises the interrupt.
pub(crate) fn arm(keys: Keys) {
    disarm();
    CONTROL.set(INTERRUPT_WHEN_ANY_IS_DOWN | keys.bits());
}

pub(crate) fn disarm() {
    CONTROL.set(0);
    interrupts::RAISED.set(interrupts::KEYPAD);
}
