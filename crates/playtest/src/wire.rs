//! The link cable: who is plugged in, and what happens to a word on its way.

use logic::Rng;

use crate::mgba::{Console, PLACES};

/// What is read from a place where nobody sends.
const NOBODY: u16 = 0xFFFF;

/// What real cables and other emulators do, besides damaging words.
#[derive(Clone, Copy, Debug, Default)]
pub struct Faults {
    /// The SD line is low. A transfer that is started all the same goes wrong.
    pub is_sd_low: bool,
    /// This share of the transfers ends with the error bit. The partner's word is whole, and the empty places have
    /// noise, so that a console that heeds either gives itself away.
    pub error_percent: u32,
    /// Places where nobody sends read as zero, and a console with no cable is a parent whose SD line is high.
    pub has_zeros: bool,
}

pub struct Wire {
    pub faults: Faults,
    /// Those that were asked for while the SD line was low.
    pub rash_transfers: u32,
    pub is_ready: bool,
    pub is_plugged: [bool; PLACES],
    pub damaged_percent: u32,
    pub luck: Rng,
    pub words_damaged: u32,
}

impl Wire {
    pub fn new() -> Self {
        Self {
            faults: Faults::default(),
            rash_transfers: 0,
            is_ready: false,
            is_plugged: [true; PLACES],
            damaged_percent: 0,
            luck: Rng::new(0),
            words_damaged: 0,
        }
    }

    /// Starts a transfer if the parent has asked for one. A console that is switched off is `None`.
    pub fn carry(&mut self, mut consoles: [Option<&mut Console>; PLACES]) {
        let is_asked_for = consoles[0].as_mut().is_some_and(|parent| parent.take_wish_to_transfer());
        let mut sent = [None; PLACES];
        let mut all_ready = !self.faults.is_sd_low;
        for (place, console) in consoles.iter().enumerate() {
            if let Some(console) = console.as_ref().filter(|_| self.is_plugged[place]) {
                sent[place] = console.outgoing_word();
                all_ready &= sent[place].is_some();
            }
        }
        let was_ready = std::mem::replace(&mut self.is_ready, all_ready);
        self.rash_transfers += u32::from(is_asked_for && !was_ready);
        let is_bad = is_asked_for && (!all_ready || self.is_unlucky(self.faults.error_percent));
        let nobody = if self.faults.has_zeros { 0 } else { NOBODY };
        for (place, console) in consoles.iter_mut().enumerate() {
            let Some(console) = console else { continue };
            // It is the plug that makes a console the parent.
            let is_joined = self.is_plugged[place] || self.faults.has_zeros && place == 0;
            console.set_line_levels(if is_joined { place } else { 1 }, all_ready && is_joined);
            if is_asked_for && place == 0 && !self.is_plugged[0] {
                console.begin_transfer(&[nobody; PLACES], 1, false);
            } else if is_asked_for && self.is_plugged[0] && sent[place].is_some() {
                let words = std::array::from_fn(|from| match sent[from] {
                    Some(word) if from == place => word,
                    Some(word) => self.deliver(word),
                    None if is_bad => self.luck.next_u32() as u16,
                    None => nobody,
                });
                console.begin_transfer(&words, sent.iter().flatten().count(), is_bad);
            }
        }
    }

    fn is_unlucky(&mut self, percent: u32) -> bool {
        percent > 0 && self.luck.next_u32() % 100 < percent
    }

    fn deliver(&mut self, word: u16) -> u16 {
        if !self.is_unlucky(self.damaged_percent) {
            return word;
        }
        self.words_damaged += 1;
        let noise = self.luck.next_u32();
        match self.luck.next_u32() % 3 {
            0 => word ^ 1 << (noise % 16),
            1 => noise as u16,
            _ => NOBODY,
        }
    }
}
