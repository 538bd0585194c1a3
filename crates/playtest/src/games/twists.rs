//! Rounds with twists. They are chosen by what they have, and all that plays them takes a visit as well.

use logic::bough::basket::Turn;
use logic::bough::twist::{Twist, TwistGame, Twists};
use logic::bough::{Aim, Move};
use logic::level::Level;
use logic::modes::seasons::Seasons;

use super::{PauseRow, profiles, seasons};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// In the order of the year.
pub fn rounds_with(wanted: impl Fn(&Twists) -> bool) -> impl Iterator<Item = Level> {
    seasons::in_order().filter(move |&round| wanted(&seasons::file_of(round).twists))
}

/// In the order of the year.
#[track_caller]
pub fn first_with(twist: Twist) -> Level {
    rounds_with(|twists| twists.has(twist)).next().expect("the year has every twist")
}

/// The one with the most twists beside it, and of those the one with the most pieces.
#[track_caller]
pub fn heaviest_with(twist: Twist) -> Level {
    let weight = |&round: &Level| {
        let file = seasons::file_of(round);
        (file.twists.kinds().count(), file.round.board.filled().len())
    };
    rounds_with(|twists| twists.has(twist)).max_by_key(weight).expect("the year has every twist")
}

/// Turns that end a round without winning it: each time, one that takes nothing, and stays as high as it can.
pub fn idle_turns(round: Level) -> (Vec<Turn>, TwistGame) {
    let (mut game, mut turns) = (seasons::file_of(round).begin(), Vec::new());
    while game.verdict().is_none() {
        let idleness = |&turn: &Turn| {
            let mut after = game.clone();
            (after.play(turn).is_some_and(|impact| impact.harvest.is_miss()), after.game().rows_to_spare())
        };
        let idlest = Aim::all().map(|aim| Move { swap: false, aim }.into()).max_by_key(idleness);
        turns.push(idlest.expect("there are aims"));
        game.play(turns[turns.len() - 1]);
    }
    (turns, game)
}

impl Player {
    /// In a game of this round that goes on from here, on a cartridge that has shown every lesson.
    pub fn continuing(round: Level, game: &TwistGame) -> Self {
        let mut player = Self::with_profile(|save| {
            save.milestones.edit().lessons_seen = u128::MAX;
            profiles::keep::<Seasons>(save, game.clone(), Some(round));
        });
        player.carry_on().expect("bough");
        player
    }

    /// At the first shot, by way of the map.
    pub fn starting(round: Level) -> Self {
        let mut player = Self::before_round(round.index());
        player.open_round();
        player
    }

    /// Lets go of a shot, and does not wait for it.
    pub fn shoot_turn(&mut self, Turn { swap, gift, aim }: Turn) -> &mut Self {
        if swap {
            self.tap(Keys::B);
        }
        if gift {
            self.tap(Keys::DOWN);
        }
        self.aim(aim).tap(Keys::A)
    }

    /// Until the shot, and all that the twists make of it, has been shown.
    pub fn see_out(&mut self) -> &mut Self {
        self.wait_until("the turn", |now| now.at_rest && (now.screen != "bough" || !now.is("busy")))
    }

    /// The tree, and the counts beside it, are pixel for pixel those of a console that has just taken up `game`.
    #[track_caller]
    pub fn assert_shows_twists(&mut self, round: Level, game: &TwistGame) {
        /// Below this are the score, which counts up, and the round's name.
        const COUNTS_HEIGHT: usize = 118;
        let counts = |player: &Self| {
            player
                .signs_canvas()
                .chunks(160 * 4)
                .flat_map(|strip| strip[..COUNTS_HEIGHT * 4].to_vec())
                .collect::<Vec<_>>()
        };
        let (mut fresh, place) =
            (Self::continuing(round, game), (&seasons::file_of(round).round.name, game.game().shots()));
        fresh.see_out();
        if game.visit().is_some() {
            /// Until what a visitor has said is gone.
            const SPEECH_FRAMES: u32 = 220;
            self.see_out().wait(SPEECH_FRAMES);
            fresh.wait(SPEECH_FRAMES);
        }
        self.see_out().wait(4).see_out().assert_shows_round(game.game());
        assert!(self.board_canvas() == fresh.board_canvas(), "the tree is not the game's in {place:?}");
        assert!(counts(self) == counts(&fresh), "the counts are not the game's in {place:?}");
    }

    /// With a moment's thought before each shot.
    pub fn play_at_leisure(&mut self, round: Level) -> &mut Self {
        const THOUGHT_FRAMES: u32 = 45;
        for &turn in &seasons::file_of(round).proof {
            self.wait(THOUGHT_FRAMES).shoot_turn(turn).see_out();
        }
        self.expect("won")
    }
}

const fn trial<const TWIST: usize>(name: &'static str) -> Trial {
    Trial {
        name,
        start: || Player::starting(heaviest_with(Twist::ALL[TWIST])),
        lag_key: Some(Keys::LEFT),
        play: |player| _ = player.play_at_leisure(heaviest_with(Twist::ALL[TWIST])),
    }
}

/// For each twist, its [heaviest](heaviest_with) round is won.
pub const TRIALS: &[Trial] = &[
    trial::<{ Twist::Fledglings as usize }>("Twists, fledglings"),
    trial::<{ Twist::Twigs as usize }>("Twists, twigs"),
    trial::<{ Twist::Order as usize }>("Twists, an order"),
    trial::<{ Twist::Climb as usize }>("Twists, a climb"),
    trial::<{ Twist::Wind as usize }>("Twists, wind"),
    trial::<{ Twist::Seesaw as usize }>("Twists, a seesaw"),
    trial::<{ Twist::Wheel as usize }>("Twists, a wheel"),
];

/// Each twist's lesson, its round as a shot is aimed and as the tree answers one, and its results.
pub fn walk(album: &mut Album) {
    for twist in Twist::ALL {
        let (round, name) = (first_with(twist), twist.word());
        let (player, file) = (&mut Player::starting(round), seasons::file_of(round));
        let page = file.twists.kinds().take_while(|&other| other != twist).count();
        player.pause_and_choose(PauseRow::HowToPlay).press_times(Keys::RIGHT, page);
        album.take(&format!("{name}-lesson"), player.wait(36));
        player.press(Keys::B).press(Keys::B).expect("bough");
        let mut game = file.begin();
        let mut taken = |&turn| game.play(turn).map_or(0, |impact| impact.harvest.taken());
        let (last, others) = file.proof.split_last().expect("a proof has turns");
        let richest = others.iter().map(&mut taken).zip(0..).max().map(|(_, index)| index);
        for (index, &turn) in others.iter().enumerate() {
            if Some(index) == richest {
                album.take(&format!("{name}-aimed"), player.wait(60).aim(turn.aim).wait(8));
                let score = player.value("score");
                player.shoot_turn(turn).wait_until("the harvest", |now| now.value("score") > score);
                album.take(&format!("{name}-harvest"), player.wait(28));
            } else {
                player.shoot_turn(turn);
            }
            player.see_out();
        }
        album.take(&format!("{name}-won"), player.shoot_turn(*last).expect("won").wait(80));
    }
}
