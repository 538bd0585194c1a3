//! The rules for presses. Every press passes through here on its way to a screen.

use super::chord::Attempt;
use super::{Backlog, ChordEvent, Keys, Pad};

/// Half a second.
pub const REST_FRAMES: u8 = 30;
/// A rest may pass in a fade, but at least this much of it is spent with the screen in sight.
const SHORTEST_LOOK: u8 = 15;
/// The buttons with which a player hurries through signs.
const TAPPED: Keys = Keys::A.union(Keys::B);

/// What a screen makes of the buttons as it comes to the top. None sees what was held when it opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intake {
    /// It takes the presses that came on the way to it, in order.
    TypeAhead,
    /// It takes only what is pressed from now on.
    Fresh,
    /// For a game that starts at once. The A or B that led to it may still be being tapped, and counts again only
    /// after a rest or another button. It takes presses from on the way only after a single B, as from a pause.
    AfterTapping,
    /// It takes nothing until all buttons have rested since it opened.
    AfterRest,
}

/// Turns the contacts' states into the [`Pad`] that a screen sees.
///
/// - A contact that opens for one frame has bounced, and is not pressed anew.
/// - Presses wait in a [`Backlog`] until they are [delivered](Self::deliver).
/// - A new screen takes them by its [`Intake`].
/// - A screen that cannot take a press back does not get it while it may be part of a chord.
///
/// ```
/// use boughfall_logic::keys::{Gate, Keys};
///
/// let mut gate = Gate::default();
/// let presses = [Keys::UP, Keys::empty(), Keys::UP].map(|contacts| {
///     gate.read(contacts, Keys::empty());
///     gate.deliver(Keys::empty()).pressed(Keys::UP)
/// });
/// assert_eq!(presses, [true, false, false]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Gate {
    contacts: Keys,
    /// The contacts of this frame and the last.
    down: Keys,
    /// No screen sees these until they have been let go.
    ignored: Keys,
    /// These are ignored until they have rested.
    restless: Keys,
    /// Frames until the buttons have rested.
    rest_left: u8,
    /// The presses that have been ignored for want of that.
    refusals: u8,
    /// The press by which the last screen was left.
    way_out: Keys,
    backlog: Backlog<Keys>,
    attempt: Attempt,
    /// How many presses of the backlog came before that attempt.
    earlier: usize,
    /// What the pad counts as down, which a bounce does not interrupt.
    seen: Keys,
    pad: Pad,
}

impl Gate {
    /// For start-up and waking: buttons that are down already do not count as pressed.
    pub fn ignoring(contacts: Keys) -> Self {
        Self { contacts, down: contacts, ignored: contacts, ..Self::default() }
    }

    /// Takes a new frame's buttons. `held_back` is as for [`Self::deliver`].
    pub fn read(&mut self, contacts: Keys, held_back: Keys) -> Option<ChordEvent> {
        let before = core::mem::replace(&mut self.contacts, contacts);
        let down = contacts | before;
        let pressed = down - core::mem::replace(&mut self.down, down);
        self.follow_rest(contacts == before, pressed);
        self.ignored = (self.ignored | self.restless) & down;
        if (pressed | self.attempt.keys).is_empty() {
            return None;
        }
        let event = self.attempt.update(down, pressed, held_back);
        if event == Some(ChordEvent::Begun) {
            self.earlier =
                self.backlog.iter().take_while(|keys| !keys.intersects(self.attempt.keys - pressed)).count();
        }
        if matches!(event, Some(ChordEvent::Completed(_))) {
            self.discard();
        } else if !(pressed - self.ignored).is_empty() {
            self.backlog.push(pressed - self.ignored);
        }
        event
    }

    fn follow_rest(&mut self, is_still: bool, pressed: Keys) {
        self.rest_left = if is_still { self.rest_left.saturating_sub(1) } else { REST_FRAMES };
        if self.rest_left == 0 || !self.restless.contains(pressed) {
            (self.restless, self.refusals) = (Keys::empty(), 0);
        } else if !pressed.is_empty() {
            self.refusals = self.refusals.saturating_add(1);
        }
    }

    /// The pad for a screen that is ready for it, with the oldest press that is waiting.
    ///
    /// A press of a button in `held_back` comes only when it can no longer be part of a chord.
    pub fn deliver(&mut self, held_back: Keys) -> &Pad {
        let undecided = if self.earlier > 0 { Keys::empty() } else { self.attempt.undecided(held_back) };
        self.earlier = self.earlier.saturating_sub(1);
        let pressed = self.backlog.pop_if(|keys| !keys.intersects(undecided)).unwrap_or_default();
        let seen = self.without_waiting(self.down - self.ignored);
        self.pad.held = core::mem::replace(&mut self.seen, seen);
        self.pad.update(seen);
        (self.pad.held, self.pad.pressed) = (seen & self.contacts, pressed);
        &self.pad
    }

    fn without_waiting(&self, keys: Keys) -> Keys {
        self.backlog.iter().fold(keys, |keys, &waiting| keys - waiting)
    }

    /// A screen has closed, or opened another. What is held now was meant for it, unless it came after the way out.
    pub fn leave_screen(&mut self) {
        self.ignored |= self.without_waiting(self.down);
        (self.restless, self.rest_left) = (Keys::empty(), REST_FRAMES);
        (self.way_out, self.refusals) = (self.pad.pressed, 0);
    }

    /// The new screen is ready for its first frame.
    pub fn enter_screen(&mut self, intake: Intake) {
        (self.seen, self.pad) = Default::default();
        let has_backed_out =
            self.way_out == Keys::B && self.backlog.iter().all(|keys| !keys.contains(Keys::B));
        if !(intake == Intake::TypeAhead || intake == Intake::AfterTapping && has_backed_out) {
            self.backlog.clear();
        }
        // A direction that went down on the way is not pressed again, but it steers.
        let is_steering = !(self.down - self.ignored - TAPPED).is_empty();
        match intake {
            Intake::AfterTapping if self.rest_left > 0 && self.backlog.is_empty() && !is_steering => {
                self.restless = self.way_out & TAPPED;
            }
            Intake::AfterRest => {
                (self.restless, self.rest_left) = (Keys::all(), self.rest_left.max(SHORTEST_LOOK))
            }
            _ => {}
        }
    }

    /// Forgets the presses that are waiting, and ignores the buttons that are down.
    pub fn discard(&mut self) {
        self.backlog.clear();
        self.ignored = self.down;
    }

    /// Whether the screen is being kept from all presses.
    pub fn awaits_rest(&self) -> bool {
        self.restless.is_all()
    }

    /// Whether the player keeps pressing in vain, and had better be told to stop.
    pub fn is_refusing(&self) -> bool {
        self.refusals >= 3
    }

    /// Whether no press is waiting or undecided, and no button has yet to rest.
    pub fn is_at_rest(&self) -> bool {
        (self.restless | self.attempt.keys).is_empty() && self.backlog.is_empty()
    }
}
