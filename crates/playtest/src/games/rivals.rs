//! Matches against the rivals.

use logic::Character;
use logic::bough::duel::Duel;
use logic::rivals::Rival;
use logic::versus::Outcome;

use super::duel::Mirror;
use super::link::Sport;
use super::{Entry, PLAY_KEYS};
pub use crate::deprecated::rivals::*;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Pair, Player, Report};

/// The hall's row that steps through the rivals who are open.
pub const RIVAL_ROW: usize = 1;
/// Steps through the kinds of Duel, and then the sets of Side by side.
pub const GAME_ROW: usize = 2;
/// Steps through the characters who have been won.
pub const CHARACTER_ROW: usize = 3;
/// Ours, and the rival's. One step to the left is the heaviest.
pub const HANDICAP_ROWS: [usize; 2] = [4, 5];

/// Steps to the right in the Game row, from Duel.
pub const TO_PLAIN_DUEL: usize = 1;
/// The same to Side by side, with its first set.
pub const TO_SIDE_BY_SIDE: usize = 2;

const MOST_GAMES: usize = 12;

impl Report {
    /// The games of a match that each side has won.
    #[track_caller]
    pub fn wins(&self) -> [i32; 2] {
        [self.value("wins of side 0"), self.value("wins of side 1")]
    }
}

impl Player {
    /// In the hall, with the rivals below this one beaten at both games.
    pub fn before_rival(rival: Rival) -> Self {
        let mut player = Self::with_profile(|save| save.milestones.edit().rivals_beaten = [rival as u8; 2]);
        player.enter(Entry::Duel).expect("hall");
        player
    }

    /// From the hall, to the moment at which play begins.
    pub fn start_bout(&mut self) -> &mut Self {
        self.choose(0).skip_lessons().await_play()
    }

    /// Sits out the countdown before a game of a match.
    pub fn await_play(&mut self) -> &mut Self {
        self.wait_until("play", |report| report.screen == "bout" && report.value("steps") >= 1)
    }

    /// Plays a game of Duel well, in step with the same game on the desktop, and gives its outcome.
    pub fn duel_well(&mut self, rival: Rival, is_done: impl Fn(&Duel) -> bool) -> Option<Outcome> {
        self.mirror(rival).play(self, |mirror| is_done(&mirror.duel)).duel.outcome()
    }

    /// Of a game of Duel without handicaps that has just begun.
    pub fn mirror(&self, rival: Rival) -> Mirror {
        Mirror::new(&self.report(), Some(rival), [0; 2])
    }

    /// Plays one game after another, until the moment `has_come` in one of them.
    #[track_caller]
    pub fn duel_until(&mut self, rival: Rival, has_come: impl Fn(&Mirror) -> bool) -> &mut Self {
        for _ in 0..MOST_GAMES {
            if self.await_play().mirror(rival).play(self, &has_come).duel.outcome().is_none() {
                return self;
            }
            self.wait_until("the result", |report| report.screen != "bout" && report.at_rest);
            self.choose(usize::from(self.screen() == "match won"));
        }
        panic!("the moment has not come in {MOST_GAMES} games against {rival:?}");
    }

    /// In the hall with every rival beaten and every lesson seen, and these two chosen.
    pub fn before_duel(character: Character, rival: Rival) -> Self {
        let mut player = Self::with_profile(|save| {
            let milestones = save.milestones.edit();
            (milestones.rivals_beaten, milestones.lessons_seen) = ([Rival::ALL.len() as u8; 2], u128::MAX);
        });
        player.enter(Entry::Duel).step_right(RIVAL_ROW, (rival as usize + 1) % Rival::ALL.len());
        player.step_right(CHARACTER_ROW, character as usize);
        player
    }
}

/// Both boards as full as they can start, against the rival who thinks the most.
fn against_vesper(game_steps: usize) -> Player {
    let mut player = Player::before_rival(Rival::Vesper);
    for row in HANDICAP_ROWS {
        player.point_at(row).press(Keys::LEFT);
    }
    player.step_right(GAME_ROW, game_steps).start_bout();
    player
}

fn fidget(player: &mut Player) {
    player.fidget(5, 3600, PLAY_KEYS - Keys::B - Keys::UP - Keys::DOWN);
}

/// Random play of each game against the hardest rival.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Duel, full boards against Vesper",
        start: || against_vesper(0),
        lag_key: Some(Keys::LEFT),
        play: fidget,
    },
    Trial {
        name: "Plain Duel, full boards against Vesper",
        start: || against_vesper(TO_PLAIN_DUEL),
        lag_key: Some(Keys::LEFT),
        play: fidget,
    },
    Trial {
        name: "Side by side against Vesper",
        start: || against_vesper(TO_SIDE_BY_SIDE),
        lag_key: Some(Keys::LEFT),
        play: fidget,
    },
];

/// Pictures of the hall, the lessons, and a Duel to its result.
pub fn walk(album: &mut Album) {
    let player = &mut Player::before_rival(Rival::Sixpence);
    album.take("hall", player.wait(2));
    album.take("duel-lesson", player.choose(0).expect("lesson").wait(100));
    album.take("duel-lesson-attacks", player.press(Keys::A).wait(70));
    album.take("duel-lesson-throws", player.press(Keys::A).wait(200));
    album.take("duel-ready", player.tap(Keys::B).wait(20));
    player.await_play().duel_well(Rival::Sixpence, |duel| duel.side(1).waiting().len() > 3);
    album.take("duel", player.wait(20));
    while player.screen() == "bout" {
        player.tap(Keys::A).wait(8);
    }
    album.take("duel-result", player.wait(20));
}

/// Each stage, with the character who is met there playing the one before.
pub fn stages_walk(album: &mut Album) {
    type Moment = (&'static str, fn(&Mirror) -> bool, u32);
    let moments: [Moment; 5] = [
        ("duel-attack", |mirror| mirror.reports[0].thrown >= 3, 18),
        ("duel-gift-aimed", |mirror| mirror.duel.side(0).basket_game().is_gift_loaded(), 12),
        ("duel-shot-clock", |mirror| mirror.duel.side(0).game().shots() == 8, 330),
        ("duel-their-gift", |mirror| mirror.gifts_fired[1] == 1, 5),
        ("duel-frost", |mirror| mirror.reports[1].thrown >= 4, 50),
    ];
    for ((rival, character), (name, has_come, frames)) in
        Rival::ALL.into_iter().zip(Character::ALL).zip(moments)
    {
        let player = &mut Player::before_duel(character, rival);
        if rival == Rival::Loam {
            album.take("hall-character", player.wait(4));
        }
        player.start_bout().duel_until(rival, has_come);
        album.take(name, player.wait(frames));
    }
}

/// Pictures of the lobby, and of a result over the cable.
pub fn link_walk(album: &mut Album) {
    let mut take = |name: &str, pair: &mut Pair| album.0.push((name.to_owned(), pair.pictures().remove(0)));
    let pair = &mut Pair::in_lobby_as([Character::Tansy, Character::Medlar]);
    take("lobby-character", pair.press(0, Keys::DOWN).press(0, Keys::DOWN));
    pair.press(0, Keys::UP).press(0, Keys::UP).start(Sport::Duel).finish_game(&mut logic::Rng::new(1));
    take("link-result", pair.wait(60));
}
