//! The tunes and effects of `sfx/`, as the build script listed them.

use gba::sound::{Effect, Percussion};

const _: () = assert!(logic::save::Options::LOUDEST == gba::sound::LOUDEST);

pub static PERCUSSION: Percussion = Percussion {
    strokes: &[effects::ALONG_1, effects::ALONG_2, effects::ALONG_3, effects::ALONG_4],
    parts: PARTS,
};

/// The mixer has a quicker way with samples that start on a word.
#[repr(align(4))]
struct Aligned<const BYTES: usize>([u8; BYTES]);

include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
include!(concat!(env!("OUT_DIR"), "/tunes.rs"));
