//! The eight visits: a walk through each, and a trial of each.

use logic::Verdict;
use logic::bough::basket::Turn;
use logic::bough::twist::{Happening, Visitor};
use logic::level::Level;

use super::{PauseRow, seasons, twists};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

const THOUGHT_FRAMES: u32 = 45;

/// Each visit is lost, and then won.
pub const TRIALS: &[Trial] = &[
    trial::<{ Visitor::Burr as usize }>("Visits, Burr"),
    trial::<{ Visitor::Tansy as usize }>("Visits, Tansy"),
    trial::<{ Visitor::Sixpence as usize }>("Visits, Sixpence"),
    trial::<{ Visitor::Queen as usize }>("Visits, the Wasp Queen"),
    trial::<{ Visitor::Loam as usize }>("Visits, Loam"),
    trial::<{ Visitor::Gale as usize }>("Visits, the Gale"),
    trial::<{ Visitor::Vesper as usize }>("Visits, Vesper"),
    trial::<{ Visitor::Frost as usize }>("Visits, Old Frost"),
];

/// The round is lost, which shows the most of the visitor's deeds, and then won.
const fn trial<const VISITOR: usize>(name: &'static str) -> Trial {
    Trial {
        name,
        start: || Player::in_visit(Visitor::ALL[VISITOR]),
        lag_key: Some(Keys::LEFT),
        play: |player| {
            let visitor = Visitor::ALL[VISITOR];
            for turn in losing_turns(visitor) {
                player.wait(THOUGHT_FRAMES).shoot_turn(turn).see_out();
            }
            player.try_again().play_at_leisure(round_of(visitor));
        },
    }
}

/// The round of Seasons to which this visitor comes.
#[track_caller]
pub fn round_of(visitor: Visitor) -> Level {
    twists::rounds_with(|twists| twists.visitor() == Some(visitor)).next().expect("every visitor has a round")
}

/// The [idle turns](twists::idle_turns) of that round, which must lose it.
#[track_caller]
pub fn losing_turns(visitor: Visitor) -> Vec<Turn> {
    let (turns, end) = twists::idle_turns(round_of(visitor));
    assert_eq!(end.verdict(), Some(Verdict::Lost), "{visitor:?} is beaten by doing nothing");
    turns
}

impl Player {
    /// When the visitor has come in.
    pub fn in_visit(visitor: Visitor) -> Self {
        let mut player = Self::starting(round_of(visitor));
        player.see_out();
        player
    }

    fn try_again(&mut self) -> &mut Self {
        self.expect("lost").wait(60).press(Keys::A).skip_lessons().expect("bough").see_out()
    }
}

/// The visit is lost, and then won.
pub fn walk(visitor: Visitor, album: &mut Album) {
    let (file, mut taken) = (seasons::file_of(round_of(visitor)), Vec::new());
    // Only the first time that a moment comes.
    let mut take = |moment: &'static str, player: &mut Player| {
        if !taken.contains(&moment) {
            taken.push(moment);
            album.take(&format!("{}-{moment}", visitor.word()), player);
        }
    };
    let player = &mut Player::in_visit(visitor);
    take("greets", player.wait(8));
    take("lesson", player.pause_and_choose(PauseRow::HowToPlay).expect("lesson").wait(40));
    if visitor == Visitor::Burr {
        take("hearts", player.press(Keys::RIGHT).wait(40));
    }
    player.press(Keys::B).press(Keys::B).expect("bough");

    let mut game = file.begin();
    for turn in losing_turns(visitor) {
        let mut acts = false;
        game.play_telling(turn, &mut |happening| acts |= happening == Happening::Acted);
        player.shoot_turn(turn);
        if acts {
            take("acts", player.wait(30));
        }
        player.see_out();
    }
    take("gloats", player);
    player.try_again();

    let mut game = file.begin();
    for &turn in &file.proof {
        let stamina = player.value("stamina");
        game.play(turn);
        let visit = game.visit().expect("it is a visit");
        player.shoot_turn(turn);
        if i32::from(visit.stamina()) < stamina {
            take("foiled", player.wait_until("the foil", |now| now.value("stamina") < stamina).wait(8));
        }
        player.see_out();
        if visit.is_tired() {
            take("tires", player);
        }
    }
    take("defeated", player);
    take("results", player.expect("won").wait(80));
}
