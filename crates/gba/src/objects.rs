//! The sprite hardware: 128 entries, 32 matrices, 1,024 tiles and 16 palettes. All are written in the vertical blank.

use agb::fixnum::Vector2D;

use crate::brightness;
use crate::register::Register;
use crate::video::{self, Palette};

pub const ENTRIES: usize = 128;
pub const MATRICES: usize = 32;
pub const TILES: usize = 1024;
pub const BANKS: usize = 16;

const TABLE: usize = 0x0700_0000;
const TILE_MEMORY: usize = 0x0601_0000;
const PALETTE_MEMORY: usize = 0x0500_0200;

const HIDDEN: u32 = 2 << 8;
const TRANSFORMED: u32 = 1 << 8;
pub const MIRRORED: u32 = 1 << 28;

/// The bits of an entry for a sprite of so many tiles each way, if the hardware has that size.
pub fn form(across: usize, down: usize) -> Option<u32> {
    const SIZES: [[(u8, u8); 4]; 3] = [
        [(1, 1), (2, 2), (4, 4), (8, 8)],
        [(2, 1), (4, 1), (4, 2), (8, 4)],
        [(1, 2), (1, 4), (2, 4), (4, 8)],
    ];
    let shape = usize::from(across > down) + 2 * usize::from(across < down);
    let size = SIZES[shape].iter().position(|&size| size == (across as u8, down as u8))?;
    Some((shape << 14 | size << 30) as u32)
}

/// The bits of an entry that is turned by this matrix.
pub const fn transformed_by(matrix: usize) -> u32 {
    TRANSFORMED | (matrix as u32) << 25
}

/// The bits of an entry that choose its pixels and their colours.
pub const fn look(first_tile: usize, bank: usize) -> u16 {
    (first_tile | bank << 12) as u16
}

/// The bits of an entry that put it in front of the layer with this number.
pub const fn in_front_of(layer: video::Layer) -> u16 {
    (layer as u16) << 10
}

/// `form` and `look` have the bits that the functions above give. The corner wraps around.
#[inline(always)]
pub fn set_entry(index: usize, Vector2D { x, y }: Vector2D<i32>, form: u32, look: u16) {
    let address = TABLE + index % ENTRIES * 8;
    // SAFETY: an entry, which no Rust value occupies.
    unsafe {
        Register::at(address).set(form | y as u32 & 0xFF | (x as u32 & 0x1FF) << 16);
        Register::at(address + 4).set(look);
    }
}

pub fn hide_entry(index: usize) {
    // SAFETY: as in `set_entry`.
    unsafe { Register::at(TABLE + index % ENTRIES * 8) }.set(HIDDEN);
}

/// A matrix lies in the spare halfwords of four entries.
pub fn set_matrix(index: usize, numbers: [i16; 4]) {
    for (place, number) in numbers.into_iter().enumerate() {
        // SAFETY: as in `set_entry`.
        unsafe { Register::at(TABLE + index % MATRICES * 32 + place * 8 + 6) }.set(number);
    }
}

/// A word for each row. Any rows that are missing become clear.
pub fn load_tile(tile: usize, rows: &[u32]) {
    let address = TILE_MEMORY + tile % TILES * 32;
    match rows.first_chunk::<8>() {
        Some(rows) => video::transfer(rows, address),
        None => video::transfer(&core::array::from_fn::<_, 8, _>(|y| *rows.get(y).unwrap_or(&0)), address),
    }
}

/// At the chosen [`brightness`].
pub fn load_palette(bank: usize, colours: &Palette) {
    video::transfer(&brightness::lit(colours), PALETTE_MEMORY + bank % BANKS * 32);
}
