//! What acorns open: the bandstand, and the cottage's garden.

use logic::profile::{LevelBest, Profile};

use super::levels::SEASONS;
use super::{Entry, seasons};
use crate::tour::Album;
use crate::{Keys, Player};

/// The most that the year gives.
pub fn all_acorns() -> usize {
    3 * SEASONS.len()
}

/// From the start of the year, three to a round. Every lesson and scene has been seen.
pub fn win_acorns(save: &mut Profile, acorns: usize) {
    for (round, before) in seasons::in_order().zip((0..acorns).step_by(3)) {
        save.record_win(
            round.id(),
            LevelBest { acorns: (acorns - before).min(3) as u8, ..LevelBest::default() },
        );
    }
    let milestones = save.milestones.edit();
    (milestones.lessons_seen, milestones.byways_told) = (u128::MAX, u16::MAX);
}

impl Player {
    /// At the title.
    pub fn with_acorns(acorns: usize) -> Self {
        Self::with_profile(|save| win_acorns(save, acorns))
    }

    /// From the title or the main menu.
    pub fn enter_bandstand(&mut self) -> &mut Self {
        self.enter(Entry::Seasons).expect("map").walk_to_bandstand().press(Keys::A).expect("bandstand")
    }
}

/// Pictures of the garden and the bandstand, as acorns open them.
pub fn walk(album: &mut Album) {
    let player = &mut Player::with_acorns(30);
    album.take("garden-begun", player);
    album.take("map-bandstand-news", player.enter(Entry::Seasons).expect("map").walk_to_bandstand().wait(60));
    album.take("bandstand-news", player.press(Keys::A).expect("bandstand"));
    album.take("bandstand-soloist", player.press_times(Keys::RIGHT, 2).press(Keys::A).wait(20));
    album.take("bandstand-closed", player.press(Keys::RIGHT).wait(20));
    let player = &mut Player::with_acorns(all_acorns());
    album.take("garden-full", player);
    album.take("garden-menu", player.press(Keys::START));
}
