//! The campaign from its middle, and walks through its places and scenes.

use formats::round::{LevelFile, RoundFile};
use logic::bough::basket::{Gift, Turn};
use logic::bough::{Game, Move, Piece, Season};
use logic::campaign::{Route, STOPS};
use logic::level::Level;

use super::levels::{self, SEASONS, YEAR, YEAR_FILES};
use super::{Entry, PauseRow, bough, map, profiles};
use crate::tour::Album;
use crate::{Keys, Player};

/// In `levels/seasons`, without those of `levels/year`.
pub const ROUNDS_A_SEASON: usize = 30;
const NAMES: [&str; 4] = ["spring", "summer", "autumn", "winter"];

/// The 120 plain rounds of `levels/seasons`, which are the first of [`SEASONS`].
pub fn rounds() -> Vec<RoundFile> {
    NAMES.iter().flat_map(|season| bough::round_files(&format!("levels/seasons/{season}"))).collect()
}

/// Every round, in an order in which each is open once those before it are won: a season's path, and then its byways.
pub fn in_order() -> impl Iterator<Item = Level> {
    Route::all().flat_map(|route| YEAR.rounds(route))
}

/// What the file of a round of [`SEASONS`] says, with its proof.
pub fn file_of(round: Level) -> &'static LevelFile {
    &YEAR_FILES.rounds[round.index()].file
}

/// `path` starts at `levels/`, as in `year/spring/08-burr.round`.
#[track_caller]
pub fn round_of_file(path: &str) -> Level {
    let index = YEAR_FILES.rounds.iter().position(|round| round.path == path);
    levels::at(*SEASONS, index.unwrap_or_else(|| panic!("Seasons has no {path}")))
}

impl Player {
    /// On the map at the round of [`SEASONS`] with this index, with those before it won, and no lesson or scene seen.
    pub fn before_round(index: usize) -> Self {
        let mut player =
            Self::with_profile(|save| profiles::reach_round(save, index, |won| 3 - (won % 3) as u8));
        player.enter(Entry::Seasons).expect("map");
        player
    }

    /// At the first shot of the round in this file, as [`round_of_file`] finds it. Gives what the file says too.
    #[track_caller]
    pub fn in_round(path: &str) -> (Self, &'static LevelFile) {
        let round = round_of_file(path);
        let mut player = Self::before_round(round.index());
        player.open_round();
        (player, file_of(round))
    }

    /// At the results of winter's last stop, which the ending follows.
    pub fn after_last_round() -> Self {
        let last = map::stop(Season::Winter, STOPS - 1);
        let mut player = Self::before_round(last.index());
        player.open_round().play_proof(file_of(last)).expect("won");
        player
    }

    /// With its gifts, and each turn when the last has been shown out.
    pub fn play_proof(&mut self, file: &LevelFile) -> &mut Self {
        for &Turn { swap, gift, aim } in &file.proof {
            if gift {
                self.tap(Keys::DOWN);
            }
            self.play_turns(&[Move { swap, aim }]);
        }
        self
    }

    /// From the map, past any scene and lessons.
    pub fn open_round(&mut self) -> &mut Self {
        self.press(Keys::A).skip_lessons().expect("bough")
    }
}

/// Pictures of a round in each season, and of a conker and of frost as they go.
pub fn walk(album: &mut Album) {
    for (season, name) in NAMES.iter().enumerate() {
        let player = &mut Player::before_round(season * ROUNDS_A_SEASON + 14);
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

/// Pictures of the story's scenes.
#[deprecated = "it is `story::walk`"]
pub fn story_walk(album: &mut Album) {
    super::story::walk(album);
}

/// A picture of each page of How to play.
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
