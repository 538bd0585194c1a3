//! The brighter palette, for screens without a light. Every colour passes through here on its way out.

use agb::external::portable_atomic::{AtomicBool, Ordering};

/// 31 × (level / 31) to the power of 0.68: it lifts the darks most, and leaves black and white alone.
const CURVE: [u8; 32] = [
    0, 3, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21, 22, 23, 24, 25, 25, 26, 27, 28, 28,
    29, 30, 30, 31,
];

static IS_BRIGHT: AtomicBool = AtomicBool::new(false);

/// Says whether that is a change, after which the palettes in use must be loaded again.
pub fn set_bright(is_bright: bool) -> bool {
    let was_bright = IS_BRIGHT.load(Ordering::Relaxed);
    IS_BRIGHT.store(is_bright, Ordering::Relaxed);
    was_bright != is_bright
}

/// A palette as it is to be shown, with two colours in each word.
pub(crate) fn lit(colours: &[u16; 16]) -> [u32; 8] {
    let colours = if IS_BRIGHT.load(Ordering::Relaxed) { &colours.map(brightened) } else { colours };
    core::array::from_fn(|at| u32::from(colours[2 * at]) | u32::from(colours[2 * at + 1]) << 16)
}

fn brightened(colour: u16) -> u16 {
    let channel = |shift: u16| u16::from(CURVE[usize::from(colour >> shift & 31)]) << shift;
    channel(0) | channel(5) | channel(10)
}
