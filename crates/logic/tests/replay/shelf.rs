use boughfall_logic::Rng;
use boughfall_logic::replay::{Ending, FIRST_BYTE, LONGEST_TAPE, Shelf, Tape, Which};
use boughfall_logic::save::{Memory, SAVE_BYTES, Solo};

/// Save memory that loses its power after so many bytes.
#[derive(Clone)]
struct Chip {
    bytes: Vec<u8>,
    bytes_left: usize,
}

impl Chip {
    fn blank() -> Self {
        Self { bytes: vec![0xff; SAVE_BYTES], bytes_left: usize::MAX }
    }

    fn shelf(&self) -> Shelf {
        let mut shelf = Shelf::default();
        shelf.load(self);
        shelf
    }

    /// Gives the tape that was offered.
    fn keep(&mut self, solo: Solo, score: u32, can_be_best: bool, length: usize) -> Option<Vec<u8>> {
        let (mut shelf, mut tape) = (self.shelf(), Tape::default());
        tape.begin(solo, &(score, &vec![score as u8; length][..]), 0);
        shelf.keep(&mut tape, Ending { score, frames: 0, can_be_best });
        while shelf.step(self) {}
        tape.bytes().map(Vec::from)
    }

    /// Each mode's last and best, as after power-on.
    fn tapes(&self) -> [[Option<Vec<u8>>; 2]; 5] {
        let shelf = self.shelf();
        let read = |solo, which| shelf.read(self, solo, which, &mut [0; LONGEST_TAPE]).map(Vec::from);
        Solo::ALL.map(|solo| [Which::Last, Which::Best].map(|which| read(solo, which)))
    }

    /// Every mode has a best game and a later one, so only the spare slots are left.
    fn full() -> Self {
        let mut chip = Self::blank();
        for score in [40, 50, 30] {
            Solo::ALL.iter().for_each(|&solo| _ = chip.keep(solo, score, true, 200));
        }
        chip
    }
}

impl Memory for Chip {
    fn read(&self, address: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.bytes[address..][..bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        assert!(address >= FIRST_BYTE);
        let count = bytes.len().min(self.bytes_left);
        self.bytes[address..][..count].copy_from_slice(&bytes[..count]);
        self.bytes_left -= count;
    }
}

#[test]
fn each_mode_keeps_its_last_and_its_best_that_fit() {
    let (mut chip, mut rng) = (Chip::blank(), Rng::new(1));
    let (mut expected, mut best_scores, mut too_long) = (chip.tapes(), [None; 5], 0);
    for _ in 0..300 {
        let (mode, score, can_be_best) = (rng.below(5), rng.below(1000) as u32, rng.below(4) > 0);
        let length = rng.below(if mode % 2 == 1 { 3000 } else { 500 });
        match chip.keep(Solo::ALL[mode], score, can_be_best, length) {
            None => too_long += 1,
            tape if can_be_best && Some(score) > best_scores[mode] => {
                (best_scores[mode], expected[mode]) = (Some(score), [tape.clone(), tape]);
            }
            tape => expected[mode][0] = tape,
        }
        assert_eq!(chip.tapes(), expected);
    }
    assert!((10..100).contains(&too_long), "{too_long}");
}

#[test]
fn a_cut_after_any_byte_leaves_the_old_replay_or_the_new() {
    let before = Chip::full();
    for (solo, score, length) in [(Solo::Press, 60, 420), (Solo::Seasons, 10, 90), (Solo::Cartload, 70, 2660)]
    {
        let mut after = before.clone();
        after.keep(solo, score, true, length).expect("it fits");
        let (old, new, written) = (before.tapes(), after.tapes(), before.bytes_left - after.bytes_left);
        assert_ne!(old, new);
        for bytes_left in 0..written {
            let mut chip = Chip { bytes_left, ..before.clone() };
            chip.keep(solo, score, true, length);
            let found = chip.tapes();
            assert!(found == old || found == new, "{solo:?}, cut after {bytes_left} bytes");
        }
    }
}

#[test]
fn a_damaged_byte_never_changes_a_tape_or_costs_another_mode() {
    let (whole, mut rng) = (Chip::full(), Rng::new(2));
    let before = whole.tapes();
    for _ in 0..2000 {
        let mut chip = whole.clone();
        chip.bytes[FIRST_BYTE + rng.below(6000)] ^= 1 << rng.below(8);
        let after = chip.tapes();
        assert!(after.iter().zip(&before).filter(|(now, then)| now != then).count() <= 1);
        assert!(after.iter().flatten().flatten().all(|tape| tape[3..] == [tape[0]; 200]));
    }
}

#[test]
fn erasing_and_noise_leave_no_replay() {
    let (mut chip, mut rng) = (Chip::full(), Rng::new(3));
    let mut shelf = chip.shelf();
    shelf.erase();
    while shelf.step(&mut chip) {}
    assert_eq!(chip.tapes(), Chip::blank().tapes());
    for _ in 0..300 {
        chip.bytes.fill_with(|| [b'R', 0, 1, rng.next_u32() as u8][rng.below(4)]);
        assert_eq!(chip.tapes(), Chip::blank().tapes());
    }
}
