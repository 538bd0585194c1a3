//! The ways in which thumbs misuse the buttons.

use logic::Rng;
use logic::keys::REST_FRAMES;

use crate::Keys;
use crate::player::random_keys;

/// Frames that are enough for a screen that awaits a rest. One that sleeps meanwhile goes on saying that it does.
pub const REST: u32 = REST_FRAMES as u32 + 4;

/// Buttons, and for how many frames they are held.
pub type Hold = (Keys, u32);

/// A way of pressing buttons that is kept up for a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    /// Any buttons, for up to a quarter of a second.
    Random,
    /// One button, three to seven times a second, perhaps with another held.
    Tapping,
    /// A few buttons, up to thirty times a second.
    Autofire,
    /// Contacts that open for a frame as they close, and again as they part.
    Bouncing,
    /// One button that stays down while the others lead from screen to screen.
    Holding,
}

impl Habit {
    /// The seeds take them in this order.
    pub const ALL: [Self; 5] = [Self::Random, Self::Tapping, Self::Autofire, Self::Bouncing, Self::Holding];

    /// A few seconds of it.
    pub fn play(self, allowed: Keys, chance: &mut Rng) -> Vec<Hold> {
        let buttons: Vec<_> = allowed.iter().collect();
        let [first, second] = [(); 2].map(|()| buttons[chance.below(buttons.len())]);
        // A is the one that costs games.
        let favourite = if chance.below(2) == 0 { Keys::A } else { first };
        let any = |chance: &mut Rng| (random_keys(chance) & allowed, chance.between(1, 14) as u32);
        match self {
            Self::Random => (0..30).map(|_| any(chance)).collect(),
            Self::Tapping => {
                let held = if chance.below(2) == 0 { second - favourite } else { Keys::empty() };
                [(held | favourite, 4), (held, chance.between(4, 16) as u32)].repeat(16)
            }
            Self::Autofire => {
                let [down, up] = [(); 2].map(|()| chance.between(1, 3) as u32);
                [(favourite | second, down), (Keys::empty(), up)].repeat(60)
            }
            Self::Bouncing => {
                let bounced =
                    |(keys, frames)| [1, frames, 1].map(|frames| [(keys, frames), (Keys::empty(), 1)]);
                (0..20).flat_map(|_| bounced(any(chance))).flatten().collect()
            }
            Self::Holding => {
                (0..30).map(|_| any(chance)).map(|(keys, frames)| (keys | first, frames)).collect()
            }
        }
    }
}
