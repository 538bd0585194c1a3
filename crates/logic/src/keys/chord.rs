//! The two chords, whose buttons never go down in quite the same frame.

use super::Keys;

/// The most frames from a chord's first button to its last, for the first to cost nothing.
pub const CHORD_FRAMES: u8 = 6;
/// People hold SELECT down and then look for the rest, so one that is held back waits longer.
const SELECT_FRAMES: u8 = 30;

/// Buttons that work together on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Sleep,
    Reset,
}

impl Chord {
    pub const ALL: [Self; 2] = [Self::Sleep, Self::Reset];
    /// Those of either.
    pub const KEYS: Keys = Self::Sleep.keys().union(Self::Reset.keys());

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
    Completed(Chord),
}

/// Follows the buttons that may yet turn out to be a chord.
#[derive(Clone, Debug, Default)]
pub(super) struct Attempt {
    /// None while there is no attempt.
    pub keys: Keys,
    age: u8,
}

impl Attempt {
    /// `held_back` are those of its buttons that no screen has seen.
    pub fn update(&mut self, down: Keys, pressed: Keys, held_back: Keys) -> Option<ChordEvent> {
        let is_complete = |chord: &Chord| down.contains(chord.keys()) && pressed.intersects(chord.keys());
        if let Some(chord) = Chord::ALL.into_iter().find(is_complete) {
            self.keys = Keys::empty();
            return Some(ChordEvent::Completed(chord));
        }
        let (old, new) = (self.keys, pressed & Chord::KEYS);
        let patience = if held_back.contains(Keys::SELECT) { SELECT_FRAMES } else { CHORD_FRAMES };
        self.age = self.age.saturating_add(1);
        // Any other button would have to wait behind those that are held back, so it lets them go.
        let joining = if held_back.is_empty() { new } else { pressed };
        let fits = joining.is_empty() || Chord::ALL.iter().any(|chord| chord.keys().contains(old | joining));
        if !old.is_empty() && down.contains(old) && self.age < patience && fits {
            self.keys |= new;
            return None;
        }
        (self.keys, self.age) = (new, 0);
        if new.is_empty() {
            (!old.is_empty()).then_some(ChordEvent::Abandoned)
        } else {
            Some(ChordEvent::Begun)
        }
    }
}
