//! Mixes four voices of music and four of effects into eight-bit samples. agb's tracker plays the music.
//!
//! agb has a mixer too, but it works in stereo, and all of Boughfall's sound is centred. This one takes less
//! of the processor, and runs on the desktop as well, where tunes are measured with it.
//!
//! ```
//! use boughfall_mixer::{Mixer, Voice, samples};
//!
//! let mut mixer = Mixer::new();
//! mixer.effects.play(Voice::of(&[40, 80]));
//! mixer.effects.play(Voice::of(&[20]));
//! // At full volume, each is heard at half its height.
//! assert!(samples(mixer.frame()).take(3).eq([30, 40, 0]));
//! ```
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod accompanist;
mod loops;
mod section;
mod voice;

use core::mem::MaybeUninit;

pub use accompanist::Accompanist;
use loops::MOST_PARTS;
pub use section::{Section, VOICES, VoiceId};
pub use voice::Voice;

/// Samples a second.
pub const RATE: u32 = 32_768;
/// A frame of the console lasts for 548⅝ samples.
const EIGHTHS_PER_FRAME: usize = 4389;

/// The music leaves room for this many effects before the sum can clip.
const ROOM_FOR_EFFECTS: usize = 3;

/// Sound is mixed in [`Block`]s of so many.
pub const BLOCK_SAMPLES: usize = 8;
const MOST_BLOCKS: usize = EIGHTHS_PER_FRAME.div_ceil(8 * BLOCK_SAMPLES);

/// Signed bytes, as they lie in a little-endian memory.
pub type Block = [u32; BLOCK_SAMPLES / 4];
type Frame = [Block; MOST_BLOCKS];

/// How many samples the first `frames` frames come to.
pub const fn samples_in(frames: usize) -> usize {
    frames * EIGHTHS_PER_FRAME / (8 * BLOCK_SAMPLES) * BLOCK_SAMPLES
}

/// On the console, this belongs in fast RAM.
pub struct Mixer {
    /// For the tracker.
    pub music: Section,
    /// They take no seat from the music.
    pub effects: Section,
    /// See [`Self::strike`].
    stroke: Option<Voice>,
    /// What earlier frames left over of a block.
    eighths_owed: usize,
    output: Frame,
}

impl Mixer {
    /// Silent, with both sections at full volume.
    pub const fn new() -> Self {
        Self {
            music: Section::new(),
            effects: Section::new(),
            stroke: None,
            eighths_owed: 0,
            output: [[0; _]; _],
        }
    }

    /// Plays a stroke of percussion at the music's volume, in the place of the last. It takes no other voice's
    /// seat. It uses an effect's share of the loudness, so it is dropped when the effects need all of that.
    pub fn strike(&mut self, stroke: Voice) {
        self.stroke = Some(stroke);
    }

    /// The next frame of sound. What is too loud is clipped, as far as three times the range of a byte.
    #[inline(never)] // So that the spare frames are on the stack only meanwhile.
    pub fn frame(&mut self) -> &[Block] {
        let eighths = self.eighths_owed + EIGHTHS_PER_FRAME;
        let blocks = eighths / (8 * BLOCK_SAMPLES);
        self.eighths_owed = eighths % (8 * BLOCK_SAMPLES);
        self.stroke.take_if(|stroke| stroke.is_over() || self.effects.sounding() >= ROOM_FOR_EFFECTS);
        let mut spares = [const { MaybeUninit::uninit() }; MOST_PARTS];
        let (mut spares, mut parts) = (spares.iter_mut(), heapless::Vec::<_, MOST_PARTS>::new());
        let mut add = |voice, volume| parts.extend(Voice::next_part(voice, blocks, volume, &mut spares));
        let (music_volume, effects_volume) = (self.music.volume, self.effects.volume);
        self.music.voices().for_each(|voice| add(voice, music_volume));
        self.effects.voices().for_each(|voice| add(voice, effects_volume));
        self.stroke.iter_mut().for_each(|voice| add(voice, music_volume));
        loops::mix(&parts, &mut self.output[..blocks]);
        &self.output[..blocks]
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
