//! Mixes four voices of music and four of effects into eight-bit samples. agb's tracker plays the music.
//!
//! agb has a mixer too, but it works in stereo, and all of Boughfall's sound is centred. This one takes less
//! of the processor, and runs on the desktop as well, where tunes are measured with it.
#![no_std]

extern crate alloc;

mod loops;
mod section;
mod voice;

use loops::{Sums, Window};
pub use section::{Section, VOICES, VoiceId};
pub use voice::Voice;

/// Samples a second.
pub const RATE: u32 = 32_768;
/// A frame of the console lasts for 548⅝ samples.
const EIGHTHS_PER_FRAME: usize = 4389;

pub const BLOCK_SAMPLES: usize = 8;
const MOST_BLOCKS: usize = EIGHTHS_PER_FRAME.div_ceil(8 * BLOCK_SAMPLES);

/// Signed bytes, as they lie in a little-endian memory.
pub type Block = [u32; BLOCK_SAMPLES / 4];

/// How many samples the first `frames` frames come to.
pub const fn samples_in(frames: usize) -> usize {
    frames * EIGHTHS_PER_FRAME / (8 * BLOCK_SAMPLES) * BLOCK_SAMPLES
}

/// On the console, this belongs in fast RAM.
pub struct Mixer {
    pub music: Section,
    pub effects: Section,
    /// What earlier frames left over of a block.
    eighths_owed: usize,
    window: Window,
    /// Zero between frames.
    sums: [Sums; MOST_BLOCKS],
    output: [Block; MOST_BLOCKS],
}

impl Mixer {
    pub const fn new() -> Self {
        Self {
            music: Section::new(),
            effects: Section::new(),
            eighths_owed: 0,
            window: [[0; _]; _],
            sums: [[0; _]; _],
            output: [[0; _]; _],
        }
    }

    /// The next frame of sound. What is too loud is clipped, as far as three times the range of a byte.
    pub fn frame(&mut self) -> &[Block] {
        let eighths = self.eighths_owed + EIGHTHS_PER_FRAME;
        let blocks = eighths / (8 * BLOCK_SAMPLES);
        self.eighths_owed = eighths % (8 * BLOCK_SAMPLES);
        let (sums, output) = (&mut self.sums[..blocks], &mut self.output[..blocks]);
        let gains = self.music.add_to(sums, &mut self.window) + self.effects.add_to(sums, &mut self.window);
        loops::drain(sums, output, gains);
        output
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new()
    }
}

/// The samples of some blocks, in order.
pub fn samples(blocks: &[Block]) -> impl Iterator<Item = i8> {
    blocks.as_flattened().iter().flat_map(|word| word.to_le_bytes()).map(u8::cast_signed)
}
