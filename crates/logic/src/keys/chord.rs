//! The two chords, whose buttons never go down in quite the same frame.

use super::Keys;

/// For this many frames, a press is held back from a screen that could not take it back.
pub const CHORD_FRAMES: u8 = 6;
/// How long held buttons may wait for the next of a chord. People hold SELECT and then look for the rest, so that
/// one is held back for all of this.
const SLOW_CHORD_FRAMES: u8 = 30;

/// Buttons that work together on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    /// L, R and SELECT.
    Sleep,
    /// A, B, START and SELECT.
    Reset,
}

impl Chord {
    /// In the order in which they are looked for.
    pub const ALL: [Self; 2] = [Self::Sleep, Self::Reset];
    /// Those of either.
    pub const KEYS: Keys = Self::Sleep.keys().union(Self::Reset.keys());

    /// They must all be down at once.
    pub const fn keys(self) -> Keys {
        match self {
            Self::Sleep => Keys::L.union(Keys::R).union(Keys::SELECT),
            Self::Reset => Keys::A.union(Keys::B).union(Keys::START).union(Keys::SELECT),
        }
    }
}

/// What has become of a possible chord in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChordEvent {
    /// This frame's press may be the first of one. Whatever came before was not.
    Begun,
    /// The presses since then were ordinary ones.
    Abandoned,
    /// Its last button has gone down.
    Completed(Chord),
}

/// Follows the buttons that may yet turn out to be a chord.
#[derive(Clone, Debug, Default)]
pub(super) struct Attempt {
    /// None while there is no attempt.
    pub keys: Keys,
    /// Frames since the latest of them went down.
    age: u8,
}

impl Attempt {
    /// Those of its buttons that a screen with these `held_back` has to wait for.
    pub fn undecided(&self, held_back: Keys) -> Keys {
        let waiting = self.keys & held_back;
        if self.age < CHORD_FRAMES || waiting.contains(Keys::SELECT) { waiting } else { Keys::empty() }
    }

    pub fn update(&mut self, down: Keys, pressed: Keys, held_back: Keys) -> Option<ChordEvent> {
        let is_complete = |chord: &Chord| down.contains(chord.keys()) && pressed.intersects(chord.keys());
        if let Some(chord) = Chord::ALL.into_iter().find(is_complete) {
            self.keys = Keys::empty();
            return Some(ChordEvent::Completed(chord));
        }
        let (old, new) = (self.keys, pressed & Chord::KEYS);
        // Any other button would have to wait behind those that are held back, so it lets them go.
        let joining = if self.undecided(held_back).is_empty() { new } else { pressed };
        let fits = joining.is_empty() || Chord::ALL.iter().any(|chord| chord.keys().contains(old | joining));
        let goes_on = !old.is_empty() && down.contains(old) && self.age + 1 < SLOW_CHORD_FRAMES && fits;
        self.age = if goes_on && new.is_empty() { self.age + 1 } else { 0 };
        if goes_on {
            self.keys |= new;
            None
        } else if new.is_empty() {
            self.keys = Keys::empty();
            (!old.is_empty()).then_some(ChordEvent::Abandoned)
        } else {
            // SELECT is in both chords, and may have been meant for this one.
            self.keys = new | old & down & Keys::SELECT;
            Some(ChordEvent::Begun)
        }
    }
}
