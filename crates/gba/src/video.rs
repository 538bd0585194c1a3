//! The four background layers.
//!
//! agb's own backgrounds use half of video memory and look each tile up in a hash map. Two full-screen
//! canvases and a painted backdrop need all of it, so it is laid out once, here:
//!
//! | Tiles | What |
//! | --- | --- |
//! | 0..600 | the board canvas |
//! | 600 | a clear tile |
//! | 601..1201 | the overlay |
//! | 1201..1792 | the backdrop |
//! | 1792..2048 | the four maps |

use agb::fixnum::Vector2D;

use crate::brightness;
use crate::register::Register;

/// Of the screen, in pixels.
pub const WIDTH: i32 = 240;
/// Of the screen, in pixels.
pub const HEIGHT: i32 = 160;
/// A canvas is stored as upright strips, each one word wide.
pub(crate) const STRIPS: usize = WIDTH as usize / 8;
pub(crate) const STRIP_WORDS: usize = HEIGHT as usize;

pub(crate) const VIDEO_MEMORY: usize = 0x0600_0000;
const PALETTE_MEMORY: usize = 0x0500_0000;
const TILE_BYTES: usize = 32;
/// A layer numbers its tiles from one of these.
const BLOCK_TILES: usize = 512;
const CLEAR_TILE: usize = 600;
const BACKDROP_TILE: usize = 1201;
const MAPS_TILE: usize = 1792;
const MAP_BYTES: usize = 2048;
const MAP_SIDE: usize = 32;

pub(crate) const DISPLAY_CONTROL: Register<u16> = unsafe { Register::at(0x0400_0000) };
pub(crate) const FORCED_BLANK: u16 = 1 << 7;
pub(crate) const BLEND_CONTROL: Register<u16> = unsafe { Register::at(0x0400_0050) };
const BLEND_DARKNESS: Register<u16> = unsafe { Register::at(0x0400_0054) };
const SPRITES_WITH_TILES_IN_ORDER: u16 = 1 << 12 | 1 << 6;
const DARKEN: u16 = 3 << 6;
const EVERYTHING: u16 = 0x3F;

/// Sixteen colours of five bits a channel. The first is clear.
pub type Palette = [u16; 16];

/// From front to back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// The canvas for text, panels and dialogs.
    Overlay,
    /// The canvas for what is played on.
    Board,
    /// The backdrop's near layer.
    Land,
    /// The backdrop's far layer, which can drift.
    Sky,
}

impl Layer {
    const fn first_tile(self) -> usize {
        match self {
            Self::Board => 0,
            Self::Overlay => CLEAR_TILE + 1,
            Self::Land | Self::Sky => BACKDROP_TILE,
        }
    }

    /// A tile's number as this layer's map counts.
    const fn tile_number(self, tile: usize) -> usize {
        tile - self.first_tile() / BLOCK_TILES * BLOCK_TILES
    }

    const fn map_address(self) -> usize {
        VIDEO_MEMORY + MAPS_TILE * TILE_BYTES + self as usize * MAP_BYTES
    }

    /// The canvases take the last two palettes, and leave the rest to the backdrop.
    const fn canvas_palette(self) -> usize {
        15 - self as usize
    }

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// Two layers of scenery: their tiles, their maps (two entries to a word) and their palettes.
pub struct Backdrop {
    /// Eight words for each 8×8 tile, and at most 591 tiles.
    pub tiles: &'static [u32],
    /// At most 14, since the canvases take two.
    pub palettes: &'static [Palette],
    /// Twenty rows of 32 entries.
    pub sky: &'static [u32; 320],
    /// The same for the near layer.
    pub land: &'static [u32; 320],
}

/// The palettes that the canvases leave to a backdrop.
pub const BACKDROP_PALETTES: usize = 14;
/// See [`load_backdrop_part`].
pub const BACKDROP_PARTS: usize = 5;

/// What may change from one frame to the next.
#[derive(Clone, Copy, Default)]
pub struct View {
    /// How many pixels the sky has moved to the left.
    pub sky_drift: i32,
    /// How far the board canvas is from where it belongs.
    pub board_shake: Vector2D<i32>,
    /// Turns the board canvas off.
    pub hides_board: bool,
    /// From 0 to [`BLACK`], for the whole picture.
    pub fade: u8,
    /// The same for all that lies behind the overlay.
    pub shade: u8,
}

/// The darkest fade.
pub const BLACK: u8 = 16;

/// Turns off every layer, window and effect, and leaves the screen black.
pub(crate) fn reset() {
    // The gaps are the line counter, and an address that has no register.
    let registers = [0x0400_0000..0x0400_0006, 0x0400_0008..0x0400_004E, 0x0400_0050..0x0400_0056];
    for address in registers.into_iter().flatten().step_by(2).chain([PALETTE_MEMORY]) {
        // SAFETY: the screen's registers, and the colour behind all layers.
        unsafe { Register::at(address) }.set(0_u16);
    }
}

/// Lays out the layers. The screen stays black.
pub fn start() {
    for layer in [Layer::Overlay, Layer::Board, Layer::Land, Layer::Sky] {
        let map_block = (layer.map_address() - VIDEO_MEMORY) / MAP_BYTES;
        let control = map_block << 8 | (layer.first_tile() / BLOCK_TILES) << 2 | layer as usize;
        // SAFETY: the layer's control register.
        unsafe { Register::at(0x0400_0008 + 2 * layer as usize) }.set(control as u16);
    }
    copy(&[0; 8], VIDEO_MEMORY + CLEAR_TILE * TILE_BYTES);
    lay_out_canvas(Layer::Overlay);
    lay_out_canvas(Layer::Board);
    show(View { fade: BLACK, ..View::default() });
}

/// Tiles run down each column, so that a strip's words follow each other in memory.
fn lay_out_canvas(layer: Layer) {
    for row in 0..MAP_SIDE {
        let entry = |column: usize| {
            let on_screen = column < STRIPS && row < STRIP_WORDS / 8;
            let tile =
                if on_screen { layer.first_tile() + column * STRIP_WORDS / 8 + row } else { CLEAR_TILE };
            (layer.canvas_palette() << 12 | layer.tile_number(tile)) as u32
        };
        let words: [u32; MAP_SIDE / 2] =
            core::array::from_fn(|pair| entry(2 * pair) | entry(2 * pair + 1) << 16);
        copy(&words, layer.map_address() + row * MAP_SIDE * 2);
    }
}

/// Only while the screen is black.
pub fn load_backdrop(backdrop: &Backdrop) {
    (0..BACKDROP_PARTS).for_each(|part| load_backdrop_part(backdrop, part));
}

/// The same in [`BACKDROP_PARTS`] steps, each short enough for a frame of play. The backdrop is garbled until the last.
pub fn load_backdrop_part(backdrop: &Backdrop, part: usize) {
    const MOST_WORDS: usize = (MAPS_TILE - BACKDROP_TILE) * 8;
    const WORDS: usize = MOST_WORDS.div_ceil(BACKDROP_PARTS);
    assert!(backdrop.tiles.len() <= MOST_WORDS);
    if let Some(words) = backdrop.tiles.chunks(WORDS).nth(part) {
        copy(words, VIDEO_MEMORY + BACKDROP_TILE * TILE_BYTES + part * WORDS * 4);
    }
    for (layer, map) in [(Layer::Sky, backdrop.sky), (Layer::Land, backdrop.land)] {
        let first = layer.tile_number(BACKDROP_TILE) as u32;
        let rows = map.as_chunks::<{ MAP_SIDE / 2 }>().0.iter().enumerate();
        for (row, pairs) in rows.skip(part).step_by(BACKDROP_PARTS) {
            copy(&pairs.map(|pair| pair + (first | first << 16)), layer.map_address() + row * MAP_SIDE * 2);
        }
    }
}

/// Sets one of the 16 background palettes, at the chosen [`brightness`].
pub fn load_palette(bank: usize, colours: &Palette) {
    assert!(bank < 16);
    transfer(&brightness::lit(colours), PALETTE_MEMORY + bank * 32);
}

pub(crate) fn load_canvas_palette(layer: Layer, colours: &Palette) {
    load_palette(layer.canvas_palette(), colours);
}

/// Shows some rows of one strip of a canvas.
pub(crate) fn load_strip(layer: Layer, strip: usize, top: usize, words: &[u32]) {
    assert!(strip < STRIPS && top + words.len() <= STRIP_WORDS);
    copy(words, VIDEO_MEMORY + layer.first_tile() * TILE_BYTES + (strip * STRIP_WORDS + top) * 4);
}

/// Sets the fades and the layers' places, in the vertical blank.
pub fn show(view: View) {
    let behind_overlay = Layer::Board.bit() | Layer::Land.bit() | Layer::Sky.bit();
    let (darkened, darkness) =
        if view.fade > 0 { (EVERYTHING, view.fade.max(view.shade)) } else { (behind_overlay, view.shade) };
    BLEND_CONTROL.set(DARKEN | darkened);
    BLEND_DARKNESS.set(darkness.into());
    let hidden = if view.hides_board { Layer::Board.bit() } else { 0 };
    let layers = (Layer::Overlay.bit() | behind_overlay) & !hidden;
    DISPLAY_CONTROL.set(SPRITES_WITH_TILES_IN_ORDER | layers << 8);
    scroll(Layer::Sky, Vector2D::new(view.sky_drift, 0));
    scroll(Layer::Board, -view.board_shake);
}

fn scroll(layer: Layer, by: Vector2D<i32>) {
    // SAFETY: the layer's two scroll registers.
    unsafe { Register::at(0x0400_0010 + 4 * layer as usize) }.set(by.x as u16 as u32 | (by.y as u32) << 16);
}

/// In short bursts: a long one would hold up the speaker's interrupt, and the music would click.
fn copy(words: &[u32], address: usize) {
    const BURST: usize = 80;
    for (index, burst) in words.chunks(BURST).enumerate() {
        transfer(burst, address + index * BURST * 4);
    }
}

/// DMA channel 3 stops the processor until it is done. `words` is not empty, and `address` is in video memory.
pub(crate) fn transfer(words: &[u32], address: usize) {
    const START_WORD_TRANSFER: u32 = 1 << 31 | 1 << 26;
    // SAFETY: it reads a live slice, and writes to video memory, which no Rust value occupies. It is
    // assembly so that the compiler knows that `words` is read.
    unsafe {
        core::arch::asm!(
            "str {from}, [{channel}]",
            "str {to}, [{channel}, #4]",
            "str {control}, [{channel}, #8]",
            // The transfer takes two cycles to start.
            "nop",
            "nop",
            channel = in(reg) 0x0400_00D4,
            from = in(reg) words.as_ptr(),
            to = in(reg) address,
            control = in(reg) START_WORD_TRANSFER | words.len() as u32,
            options(nostack),
        );
    }
}
