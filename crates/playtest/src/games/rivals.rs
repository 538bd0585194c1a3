//! Matches against the rivals.

use logic::bough::duel::Duel;
use logic::bough::{AimSpeed, Input, Move, greediest};
use logic::cartload::DEFAULT_REPEAT;
use logic::rivals::Rival;
use logic::rivals::bough::DuelPlayer;
use logic::versus::Outcome;

use super::{Entry, PLAY_KEYS};
pub use crate::deprecated::rivals::*;
use crate::thumbs::Thumbs;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player, Report};

/// Rows of the hall.
pub const GAME_ROW: usize = 2;
const HANDICAP_ROWS: [usize; 2] = [3, 4];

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

    pub fn await_play(&mut self) -> &mut Self {
        self.wait_until("play", |report| report.screen == "bout" && report.value("steps") >= 1)
    }

    /// Plays a game of Duel well, in step with the same game on the desktop, and gives its outcome.
    pub fn duel_well(&mut self, rival: Rival, is_done: impl Fn(&Duel) -> bool) -> Option<Outcome> {
        let report = self.report();
        let seed = report.value("seed") as u32;
        let (mut duel, mut rival, mut thumbs) =
            (Duel::new(seed, [0; 2]), DuelPlayer::new(rival, seed), Thumbs::default());
        let (mut theirs, mut plan) = (Input::default(), None);
        while duel.outcome().is_none() && !is_done(&duel) {
            let is_behind = duel.frames() < report.value("steps") as u32;
            let keys = if is_behind { Keys::empty() } else { next_keys(&duel, &thumbs, &mut plan) };
            duel.steer(0, Input::read(thumbs.hold(keys), AimSpeed::Normal, DEFAULT_REPEAT));
            duel.steer(1, theirs);
            duel.advance();
            theirs = rival.play(&duel, 1);
            if !is_behind {
                assert_eq!(self.hold(keys, 1).value("steps"), duel.frames() as i32);
            }
        }
        duel.outcome()
    }
}

fn next_keys(duel: &Duel, thumbs: &Thumbs, plan: &mut Option<Move>) -> Keys {
    let game = duel.side(0).game();
    if game.in_the_air().is_some() || game.verdict().is_some() {
        return Keys::empty();
    }
    let turn = plan.get_or_insert_with(|| greediest(game));
    let keys = match turn.aim.degrees() - game.aim().degrees() {
        ..-6 => return Keys::LEFT,
        7.. => return Keys::RIGHT,
        _ if !thumbs.are_lifted() => return Keys::empty(),
        _ if std::mem::take(&mut turn.swap) => Keys::B,
        -6..0 => Keys::L,
        1..7 => Keys::R,
        0 => Keys::A,
    };
    plan.take_if(|_| keys == Keys::A);
    keys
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

pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Duel, full boards against Vesper",
        start: || against_vesper(0),
        lag_key: Some(Keys::LEFT),
        play: fidget,
    },
    Trial {
        name: "Side by side against Vesper",
        start: || against_vesper(1),
        lag_key: Some(Keys::LEFT),
        play: fidget,
    },
];

pub fn walk(album: &mut Album) {
    let player = &mut Player::before_rival(Rival::Sixpence);
    album.take("hall", player.wait(2));
    album.take("duel-lesson", player.choose(0).expect("lesson").wait(100));
    album.take("duel-ready", player.tap(Keys::A).wait(20));
    player.await_play().duel_well(Rival::Sixpence, |duel| duel.side(1).waiting().len() > 3);
    album.take("duel", player.wait(20));
    while player.screen() == "bout" {
        player.tap(Keys::A).wait(8);
    }
    album.take("duel-result", player.wait(20));
}
