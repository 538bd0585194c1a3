//! A share code as a QR code, made in small steps, which no library offers.
//!
//! It is the little of ISO/IEC 18004 that a code needs: capitals and digits, the lowest error correction, versions 1 to
//! 6, and the first mask. A test holds it to a library's modules.

use alloc::vec;
use alloc::vec::Vec;

use super::LONGEST_CODE;
use crate::job::breathe;

/// The bytes of a version. Each of its blocks has an equal share of the data, and check bytes of its own.
struct Capacity {
    data: usize,
    blocks: usize,
    check: usize,
}

const VERSIONS: [Capacity; 6] = [
    Capacity { data: 19, blocks: 1, check: 7 },
    Capacity { data: 34, blocks: 1, check: 10 },
    Capacity { data: 55, blocks: 1, check: 15 },
    Capacity { data: 80, blocks: 1, check: 20 },
    Capacity { data: 108, blocks: 1, check: 26 },
    Capacity { data: 136, blocks: 2, check: 18 },
];
const _: () = assert!(bits_for(LONGEST_CODE) <= 8 * VERSIONS[5].data);

/// Says that the error correction is the lowest and the mask the first, with check bits of its own.
const FORMAT: u16 = 0x77C4;
const CAPITALS_AND_DIGITS: u16 = 2;
/// The row and the column of alternating modules.
const TIMING: usize = 6;

/// The rows of the smallest square that holds `code`, each with a bit for every dark module from the left. There are at
/// most 41.
///
/// # Panics
/// If it is longer than a share code. It must have only capitals and digits.
pub async fn modules(code: &str) -> Vec<u64> {
    let index = VERSIONS.iter().position(|version| bits_for(code.len()) <= 8 * version.data);
    let index = index.expect("a share code fits");
    let data = data(code.as_bytes(), VERSIONS[index].data).await;
    let bytes = with_check_bytes(&data, &VERSIONS[index]).await;
    let mut square = Square::with_marks(21 + 4 * index).await;
    square.fill(&bytes).await;
    square.dark
}

const fn bits_for(letters: usize) -> usize {
    4 + 9 + (11 * letters).div_ceil(2)
}

/// The letters in pairs, after their kind and number, and padded to so many bytes.
async fn data(letters: &[u8], length: usize) -> Vec<u8> {
    let (mut bytes, mut waiting, mut bits_waiting) = (Vec::with_capacity(length + 1), 0_u32, 0);
    let mut push = |number: u16, bits: usize| {
        (waiting, bits_waiting) = (waiting << bits | u32::from(number), bits_waiting + bits);
        while bits_waiting >= 8 {
            bits_waiting -= 8;
            bytes.push((waiting >> bits_waiting) as u8);
        }
    };
    push(CAPITALS_AND_DIGITS, 4);
    push(letters.len() as u16, 9);
    for pair in letters.chunks(2) {
        let value = |letter: &u8| char::from(*letter).to_digit(36).unwrap_or(0) as u16;
        push(pair.iter().fold(0, |number, letter| number * 45 + value(letter)), 1 + 5 * pair.len());
        breathe().await;
    }
    // Four zeros end it, and more fill the last byte.
    push(0, 4 + 7);
    bytes.into_iter().chain([0xEC, 0x11].into_iter().cycle()).take(length).collect()
}

/// Adds each block's Reed-Solomon remainder. The blocks take turns, byte by byte.
async fn with_check_bytes(data: &[u8], capacity: &Capacity) -> Vec<u8> {
    let &Capacity { blocks, check, .. } = capacity;
    // The product of x - 2^i for each i below `check`, from the highest power down.
    let mut divisor = vec![0; check + 1];
    divisor[0] = 1;
    for (degree, &root) in POWERS[..check].iter().enumerate() {
        (0..=degree).rev().for_each(|at| divisor[at + 1] ^= times(divisor[at], root));
        breathe().await;
    }
    let mut bytes = vec![0; data.len() + blocks * check];
    for (index, block) in data.chunks(data.len() / blocks).enumerate() {
        let mut rest = [block, &vec![0; check]].concat();
        for at in 0..block.len() {
            let factor = rest[at];
            rest[at..].iter_mut().zip(&divisor).for_each(|(byte, &term)| *byte ^= times(term, factor));
            breathe().await;
        }
        let whole = block.iter().chain(&rest[block.len()..]);
        bytes[index..].iter_mut().step_by(blocks).zip(whole).for_each(|(place, &byte)| *place = byte);
    }
    bytes
}

/// The powers of two in the field of 256 elements, twice over, so that a sum of two logarithms is an index.
static POWERS: [u8; 512] = {
    let (mut powers, mut at) = ([1_u8; 512], 1);
    while at < powers.len() {
        powers[at] = powers[at - 1] << 1 ^ ((powers[at - 1] >> 7) * 0x1D);
        at += 1;
    }
    powers
};

static LOGARITHMS: [u8; 256] = {
    let (mut logarithms, mut at) = ([0; 256], 0);
    while at < 255 {
        logarithms[POWERS[at] as usize] = at as u8;
        at += 1;
    }
    logarithms
};

fn times(a: u8, b: u8) -> u8 {
    let logarithm = |number: u8| usize::from(LOGARITHMS[usize::from(number)]);
    if a == 0 || b == 0 { 0 } else { POWERS[logarithm(a) + logarithm(b)] }
}

struct Square {
    dark: Vec<u64>,
    /// The modules that carry no data.
    marks: Vec<u64>,
}

impl Square {
    /// With all that a reader finds its way by.
    async fn with_marks(size: usize) -> Self {
        let mut square = Self { dark: vec![0; size], marks: vec![0; size] };
        for along in 0..size {
            square.mark(TIMING, along, along % 2 == 0);
            square.mark(along, TIMING, along % 2 == 0);
        }
        for (x, y) in [(3, 3), (size - 4, 3), (3, size - 4)] {
            square.mark_rings(x, y, &[true, true, false, true, false]).await;
        }
        if size > 21 {
            square.mark_rings(size - 7, size - 7, &[true, false, true]).await;
        }
        for bit in 0..15 {
            let past_timing = |along: usize| along + usize::from(along >= TIMING);
            let places = if bit < 8 {
                [(8, past_timing(bit)), (size - 1 - bit, 8)]
            } else {
                [(past_timing(14 - bit), 8), (8, size - 15 + bit)]
            };
            places.into_iter().for_each(|(x, y)| square.mark(x, y, FORMAT >> bit & 1 != 0));
        }
        square.mark(8, size - 8, true);
        square
    }

    /// Squares around a module, from the inside out, as far as they are within this one.
    async fn mark_rings(&mut self, centre_x: usize, centre_y: usize, are_dark: &[bool]) {
        let size = self.dark.len();
        let around =
            |centre: usize| (centre + 1).saturating_sub(are_dark.len())..size.min(centre + are_dark.len());
        for y in around(centre_y) {
            for x in around(centre_x) {
                self.mark(x, y, are_dark[x.abs_diff(centre_x).max(y.abs_diff(centre_y))]);
            }
            breathe().await;
        }
    }

    fn mark(&mut self, x: usize, y: usize, is_dark: bool) {
        self.marks[y] |= 1 << x;
        self.dark[y] = self.dark[y] & !(1 << x) | u64::from(is_dark) << x;
    }

    /// Two columns at a time from the right, up and then down, with every other module flipped by the mask.
    async fn fill(&mut self, bytes: &[u8]) {
        let (size, mut bit) = (self.dark.len(), 0);
        let right_columns = (TIMING + 2..size).rev().step_by(2).chain([5, 3, 1]);
        for (pair, right) in right_columns.enumerate() {
            let columns = [right, right - 1].map(|x| (x, 1_u64 << x));
            for step in 0..size {
                let y = if pair % 2 == 0 { size - 1 - step } else { step };
                for &(x, module) in columns.iter().filter(|(_, module)| self.marks[y] & module == 0) {
                    let is_set = bytes.get(bit / 8).is_some_and(|byte| byte << (bit % 8) & 0x80 != 0);
                    if is_set != (x + y).is_multiple_of(2) {
                        self.dark[y] |= module;
                    }
                    bit += 1;
                }
                if step % 16 == 0 {
                    breathe().await;
                }
            }
        }
    }
}
