//! How long a [`GiftPlayer`] lasts in a thicket, at a person's pace.

use super::basket::{Controls, ShotEvent, Turn};
use super::{GiftPlayer, Input, Spending, Thicket};

/// A shot in two seconds.
const FRAMES_A_SHOT: u32 = 120;

/// What one game came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Endurance {
    /// Until the game was lost.
    pub frames: u32,
    /// From 1, or 0 in a thicket that has no year.
    pub level: u16,
    /// Gifts included.
    pub shots: u16,
    /// Those that were shot and have landed.
    pub gifts: u16,
    /// The gifts that took enough to hold rows back.
    pub prunings: u16,
}

impl Endurance {
    /// Plays until the game is lost. The deal's number seeds the wobble.
    pub fn of(mut thicket: Thicket, spending: Spending) -> Self {
        let mut player = GiftPlayer::new(thicket.number().into(), spending);
        let (mut gifts, mut prunings) = (0, 0);
        while !thicket.is_over() {
            for controls in player.controls(&thicket).into_iter().flatten() {
                thicket.steer(controls);
            }
            if let (Some(ShotEvent::Landed(impact)), _) = thicket.advance()
                && let Some(basket) = thicket.basket_game().basket().filter(|_| impact.is_gift())
            {
                gifts += 1;
                prunings += u16::from(basket.gift().prunes(&impact.harvest));
            }
        }
        let (frames, shots) = (thicket.frames(), thicket.game().shots());
        Self { frames, level: thicket.level().unwrap_or(0), shots, gifts, prunings }
    }
}

impl GiftPlayer {
    /// All that it does in this frame, which is a whole turn or nothing.
    pub fn controls(&mut self, thicket: &Thicket) -> Option<[Controls; 2]> {
        let is_time = thicket.frames() % FRAMES_A_SHOT == FRAMES_A_SHOT - 1;
        (is_time && thicket.game().verdict().is_none()).then(|| {
            let Turn { swap, gift, aim } = self.choose(thicket.basket_game());
            [
                Controls { sling: Input { centre: true, swap, ..Input::default() }, gift },
                Input { turn: aim.degrees() as i8, shoot: true, ..Input::default() }.into(),
            ]
        })
    }
}
