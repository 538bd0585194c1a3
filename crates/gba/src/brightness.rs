//! The brighter palette, for screens without a light. Every colour passes through here on its way out.

use agb::external::portable_atomic::{AtomicBool, Ordering};

use crate::register::Register;

/// 31 × (level / 31) to the power of 0.68: it lifts the darks most, and leaves black and white alone.
const CURVE: [u8; 32] = [
    0, 3, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21, 22, 23, 24, 25, 25, 26, 27, 28, 28,
    29, 30, 30, 31,
];
const SPRITE_PALETTES: usize = 0x0500_0200;

static IS_BRIGHT: AtomicBool = AtomicBool::new(false);

/// Says whether that is a change, after which the palettes in use must be loaded again.
pub fn set_bright(is_bright: bool) -> bool {
    let was_bright = IS_BRIGHT.load(Ordering::Relaxed);
    IS_BRIGHT.store(is_bright, Ordering::Relaxed);
    was_bright != is_bright
}

/// A palette as it is to be shown.
pub fn lit(colours: &[u16; 16]) -> [u16; 16] {
    if IS_BRIGHT.load(Ordering::Relaxed) { brightened(colours) } else { *colours }
}

fn brightened(colours: &[u16; 16]) -> [u16; 16] {
    colours.map(|colour| {
        let channel = |shift: u16| u16::from(CURVE[usize::from(colour >> shift & 31)]) << shift;
        channel(0) | channel(5) | channel(10)
    })
}

/// Follows a change of brightness. agb does not tell where it put a palette, so it is found by its old colours.
pub(crate) fn relight_sprite_palette(colours: &[u16; 16]) {
    let bright = &brightened(colours);
    let (old, new) = if IS_BRIGHT.load(Ordering::Relaxed) { (colours, bright) } else { (bright, colours) };
    for bank in 0..16 {
        // SAFETY: a colour of a sprite palette, which no Rust value occupies.
        let entry = |index: usize| unsafe { Register::<u16>::at(SPRITE_PALETTES + bank * 32 + index * 2) };
        if (0..16).all(|index| entry(index).get() == old[index]) {
            (0..16).for_each(|index| entry(index).set(new[index]));
        }
    }
}
