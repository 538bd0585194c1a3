//! Riddles, from any place in their list.

use formats::round::RoundFile;
use logic::bough::{Move, Round};

use super::bough::{round_files, worst_turns};
use super::profiles;
use super::{Entry, PLAY_KEYS};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// In the order of their map, each with its proof.
pub fn all() -> Vec<RoundFile> {
    round_files("levels/riddles")
}

/// The one with the most shots, and its place in the list.
pub fn longest() -> (usize, RoundFile) {
    all().into_iter().enumerate().max_by_key(|(_, file)| file.proof.len()).expect("there are riddles")
}

/// Turns that spend every shot, each leaving as much hanging as it can.
pub fn wasted_turns(round: &Round) -> Vec<Move> {
    worst_turns(round, |after| (after.rows_to_spare() >= 0, after.board().filled().len()))
}

impl Player {
    /// At the title, with all the riddles before this one won.
    pub fn before_riddle(index: usize) -> Self {
        Self::with_profile(|save| profiles::reach_riddle(save, index, |won| 3 - (won % 3) as u8))
    }

    /// The one that the map opens on, with its lessons put away.
    pub fn start_riddle(&mut self) -> &mut Self {
        self.enter(Entry::Riddles).expect("map").press(Keys::A).skip_lessons().expect("bough")
    }
}

fn in_the_longest() -> Player {
    let mut player = Player::before_riddle(longest().0);
    player.start_riddle();
    player
}

/// The longest riddle, solved and played at random.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Riddles, the longest solved",
        start: in_the_longest,
        lag_key: Some(Keys::LEFT),
        play: |player| _ = player.play_turns(&longest().1.proof).expect("won"),
    },
    Trial {
        name: "Riddles, random play with undo and hints",
        start: in_the_longest,
        lag_key: Some(Keys::LEFT),
        // Without L, which with R and SELECT would put the console to sleep.
        play: |player| {
            _ = player.fidget(1, 3600, (PLAY_KEYS | Keys::SELECT) - Keys::DOWN - Keys::UP - Keys::L)
        },
    },
];

/// Pictures of the map, the lesson, a hint and both results.
pub fn walk(album: &mut Album) {
    let (index, file) = longest();
    let player = &mut Player::before_riddle(index);
    album.take("riddle-map", player.enter(Entry::Riddles).expect("map").wait(4));
    album.take("riddle-lesson", player.press(Keys::A).expect("lesson").press(Keys::A).wait(20));
    album.take("riddle-start", player.press(Keys::B).expect("bough"));
    album.take("riddle-hint", player.press(Keys::SELECT).wait(200));
    album.take("riddle-lost", player.play_turns(&wasted_turns(&file.round)).expect("lost"));
    player.press(Keys::A).expect("bough");
    album.take("riddle-won", player.play_turns(&file.proof).expect("won").wait(80));
}
