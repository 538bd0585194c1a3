//! The campaign from its middle, and walks through its places and scenes.

use formats::round::{LevelFile, RoundFile};
use logic::bough::basket::Gift;
use logic::bough::{Game, Piece};

use super::profiles;
use super::{Entry, PauseRow, bough};
use crate::tour::Album;
use crate::{Keys, Player};

pub const ROUNDS_A_SEASON: usize = 30;
const NAMES: [&str; 4] = ["spring", "summer", "autumn", "winter"];

pub fn rounds() -> Vec<RoundFile> {
    NAMES.iter().flat_map(|season| bough::round_files(&format!("levels/seasons/{season}"))).collect()
}

/// With all that they say about the basket.
pub fn level_files() -> Vec<LevelFile> {
    let paths = NAMES.iter().flat_map(|season| bough::round_paths(&format!("levels/seasons/{season}")));
    paths.map(|path| formats::round::read_level(path).expect("the build read it too")).collect()
}

impl Player {
    /// On the map, with all the rounds before this one won, and no lesson or scene seen.
    pub fn before_round(index: usize) -> Self {
        let mut player =
            Self::with_profile(|save| profiles::reach_round(save, index, |won| 3 - (won % 3) as u8));
        player.enter(Entry::Seasons).expect("map");
        player
    }

    /// At the results of the campaign's last round, which the ending follows.
    pub fn after_last_round() -> Self {
        let rounds = rounds();
        let mut player = Self::before_round(rounds.len() - 1);
        player.open_round().play_turns(&rounds[rounds.len() - 1].proof).expect("won");
        player
    }

    /// From the map, past any scene and lessons.
    pub fn open_round(&mut self) -> &mut Self {
        while self.press(Keys::A).screen() == "story" {}
        self.skip_lessons().expect("bough")
    }
}

pub fn walk(album: &mut Album) {
    for (season, name) in NAMES.iter().enumerate() {
        let player = &mut Player::before_round(season * ROUNDS_A_SEASON + 14);
        album.take(&format!("map-{name}"), player.wait(4));
        album.take(&format!("round-{name}"), player.open_round().wait(200));
    }
    let rounds = rounds();
    let count = |game: &Game, is_it: fn(Piece) -> bool| {
        game.board().pieces().filter(|&(_, piece)| is_it(piece)).count()
    };
    let pieces: [fn(Piece) -> bool; 2] =
        [|piece| piece == Piece::Conker, |piece| matches!(piece, Piece::Frosted(_))];
    for (name, is_it) in ["conker", "frost"].into_iter().zip(pieces) {
        let index = rounds.iter().position(|file| count(&Game::new(&file.round), is_it) > 0);
        let index = index.expect("the campaign has every piece");
        let (player, mut game) = (&mut Player::before_round(index), Game::new(&rounds[index].round));
        album.take(&format!("{name}-before"), player.open_round().wait(200));
        for &turn in &rounds[index].proof {
            let before = count(&game, is_it);
            game.play(turn);
            if count(&game, is_it) < before {
                let score = player.value("score");
                player.shoot(turn).wait_until(name, |now| now.value("score") > score);
                album.take(&format!("{name}-goes"), player.wait(9));
                break;
            }
            player.play_turns(&[turn]);
        }
    }
}

pub fn story_walk(album: &mut Album) {
    for (season, name) in NAMES.iter().enumerate().skip(1) {
        let player = &mut Player::before_round(season * ROUNDS_A_SEASON);
        for beat in ["farewell", "welcome"] {
            album.take(&format!("story-{name}-{beat}"), player.press(Keys::A).expect("story").wait(100));
        }
    }
    let player = &mut Player::after_last_round();
    album.take("last-round-won", player.wait(80));
    for (page, screen) in ["ending", "ending", "credits", "credits", "credits"].iter().enumerate() {
        album.take(&format!("{screen}-{page}"), player.press(Keys::A).expect(screen).wait(100));
    }
}

pub fn lessons_walk(album: &mut Album) {
    let player = &mut Player::in_first_round();
    player.pause_and_choose(PauseRow::HowToPlay).expect("lesson");
    let rules = [
        "match", "sling", "windfall", "sag", "knot", "blossom", "conker", "frost", "lift", "par", "streak",
        "basket",
    ];
    let gifts = Gift::ALL.map(|gift| format!("gift-{}", gift.name().to_lowercase()));
    for page in rules.map(String::from).iter().chain(&gifts) {
        album.take(
            &format!("how-to-{page}"),
            player.wait(if page.starts_with("gift") {
                16
            } else if page == "par" || page == "basket" {
                100
            } else if page == "streak" {
                140
            } else {
                44
            }),
        );
        player.press(Keys::RIGHT);
    }
}
