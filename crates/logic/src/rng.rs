use serde::{Deserialize, Serialize};

/// A seeded generator whose whole state is one word, any value of which is valid.
///
/// Proofs, numbered deals and saved games depend on its exact output, so it is ours and must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rng(u32);

impl Rng {
    /// Neighbouring seeds give unrelated numbers.
    pub const fn new(seed: u32) -> Self {
        Self(scramble(seed))
    }

    /// Seeds from everything in `bytes`, in order.
    pub fn from_bytes(bytes: impl IntoIterator<Item = u8>) -> Self {
        Self::new(
            bytes.into_iter().fold(0, |hash: u32, byte| hash.wrapping_mul(65_599).wrapping_add(byte.into())),
        )
    }

    /// Each value comes once in 2³² calls.
    pub fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        scramble(self.0)
    }

    /// A number in `0..limit`, for limits up to 65,536. It multiplies, because the console cannot divide.
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.next_u32() >> 16) * limit as u32) >> 16) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    /// Fisher and Yates's way, from the last item to the first.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// MurmurHash3's finaliser: neighbouring inputs give unrelated outputs.
const fn scramble(mut x: u32) -> u32 {
    x = (x ^ (x >> 16)).wrapping_mul(0x85EB_CA6B);
    x = (x ^ (x >> 13)).wrapping_mul(0xC2B2_AE35);
    x ^ (x >> 16)
}
