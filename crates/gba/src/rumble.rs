//! The motor that some cartridges have on their general-purpose port.
//!
//! Other cartridges keep a clock or a sensor there, so nothing is written until the motor is first asked to run.

use agb::external::portable_atomic::{AtomicBool, Ordering};

use crate::register::Register;

// These lie over the ROM, in a gap that `start` leaves after the header.
const PINS: Register<u16> = unsafe { Register::at(0x0800_00C4) };
const OUTPUTS: Register<u16> = unsafe { Register::at(0x0800_00C6) };
const MOTOR: u16 = 1 << 3;

/// A static, so that a panic can tell.
static IS_RUNNING: AtomicBool = AtomicBool::new(false);

/// Starts or stops the motor. Sleep, a reset and the crash screen stop it by themselves.
pub fn set_running(is_running: bool) {
    if IS_RUNNING.load(Ordering::Relaxed) != is_running {
        IS_RUNNING.store(is_running, Ordering::Relaxed);
        OUTPUTS.set(MOTOR);
        PINS.set(if is_running { MOTOR } else { 0 });
    }
}
