//! Progress follows a level, wherever it moves and whatever it is called.

use boughfall_logic::bough::{self, Round, Rule};
use boughfall_logic::cartload::{self, FigureSet};
use boughfall_logic::level::{Level, LevelId, LevelList};
use boughfall_logic::modes::bough::Input;
use boughfall_logic::modes::cartload::{Cartload, CartloadPlayback};
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::profile::{LevelBest, Profile};
use boughfall_logic::replay::Which;
use boughfall_logic::session::{Lifecycle, Mode, Playback, Session};
use boughfall_logic::{Fruit, Rng};

use crate::levels::{self, easy_round, figure_set, first, round};
use crate::players::play_out;

fn start_round(list: LevelList, index: usize, profile: &mut Profile) -> Session<Seasons> {
    Session::start(Seasons::new(Level::at(list, index).unwrap(), &profile.options), profile)
}

pub fn win_easy_round(list: LevelList, index: usize, profile: &mut Profile) {
    shoot_to_the_end(&mut start_round(list, index, profile), profile);
}

pub fn shoot_to_the_end(session: &mut Session<impl Mode<Input = Input>>, profile: &mut Profile) {
    session.play(Input::Steer(bough::Input { shoot: true, ..Default::default() }.into()), profile);
    while !session.is_over() {
        session.play(Input::Advance, profile);
    }
    session.update(profile);
}

/// Every save depends on these numbers.
#[test]
fn identities_never_change() {
    assert_eq!(LevelId::of_round(&easy_round(Fruit::Apple)), LevelId(2_119_406_523));
    assert_eq!(LevelId::of_set(&figure_set("Test", 6)), LevelId(3_482_343_546));
}

#[test]
fn an_identity_is_of_what_plays() {
    let id = |round: Round| LevelId::of_round(&round);
    assert_eq!(id(Round { name: "Other".try_into().unwrap(), par: None, ..round(1) }), id(round(1)));
    assert_ne!(id(Round { rule: Rule::Sag(4), ..round(1) }), id(round(1)));
    assert_ne!(id(round(2)), id(round(1)));

    let (id, set) = (|set: FigureSet| LevelId::of_set(&set), || figure_set("Test", 6));
    assert_eq!(id(FigureSet { pitch: 12, ..figure_set("Other", 6) }), id(set()));
    assert_ne!(id(FigureSet { points_per_line: 11, ..set() }), id(set()));
    assert_ne!(id(figure_set("Test", 7)), id(set()));
}

#[test]
fn inserting_rounds_moves_no_acorn_and_no_waiting_game() {
    let profile = &mut Profile::default();
    let before = levels::rounds([easy_round(Fruit::Apple), round(1)]);
    win_easy_round(before, 0, profile);
    start_round(before, 1, profile).suspend(profile);

    let after = levels::rounds((2..7).map(round).chain([round(1), easy_round(Fruit::Apple), round(7)]));
    let progress = profile.progress(Seasons::ID, after);
    assert_eq!((0..8).map(|index| progress.acorns(index)).collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 3, 0]);
    assert_eq!((progress.open(), progress.suggested()), (7, 5));
    assert_eq!(Session::<Seasons>::resume(after, profile).unwrap().game().level.index(), 5);
}

#[test]
fn a_game_comes_back_with_its_level() {
    let (profile, list) = (&mut Profile::default(), levels::rounds([round(1)]));
    start_round(list, 0, profile).suspend(profile);
    assert!(Session::<Seasons>::resume(levels::rounds([round(2)]), profile).is_none());
    assert!(Session::<Seasons>::resume(list, profile).is_some());
}

#[test]
fn three_levels_that_are_not_won_are_open() {
    let (profile, list) = (&mut Profile::default(), levels::rounds((1..=8).map(round)));
    assert_eq!(profile.progress(Seasons::ID, list).open(), 3);
    for level in list.ids().skip(2).take(2) {
        profile.record_win(level, LevelBest { acorns: 1, ..Default::default() });
    }
    assert_eq!(profile.progress(Seasons::ID, list).open(), 5);
}

#[test]
fn a_worse_win_takes_nothing_away() {
    let (mut profile, level) = (Profile::default(), LevelId(1));
    profile.record_win(level, LevelBest { acorns: 3, moves: None, score: 0, has_gold_leaf: false });
    profile.record_win(level, LevelBest { acorns: 2, moves: Some(9), score: 50, has_gold_leaf: false });
    profile.record_win(level, LevelBest { acorns: 1, moves: Some(12), score: 70, has_gold_leaf: false });
    assert_eq!(
        profile.best(level),
        Some(LevelBest { acorns: 3, moves: Some(9), score: 70, has_gold_leaf: false })
    );
}

#[test]
fn a_renamed_set_keeps_its_game_and_its_replay() {
    let profile = &mut Profile::default();
    let (before, after) = (levels::sets([figure_set("Old", 4)]), levels::sets([figure_set("New", 4)]));
    let game = Cartload::new(first(before), cartload::Mode::Endless, 1);
    play_out(&mut Session::start(game.clone(), profile), profile, &mut Rng::new(1));
    Session::start(game, profile).suspend(profile);
    assert_eq!(Session::<Cartload>::resume(after, profile).unwrap().game().trip().set().name, "New");
    assert!(CartloadPlayback::open(profile.replay(Cartload::ID, Which::Last).unwrap(), after).is_some());
}

#[test]
fn two_sets_with_one_name_are_told_apart() {
    let (profile, list) =
        (&mut Profile::default(), levels::sets([figure_set("Twin", 4), figure_set("Twin", 9)]));
    Session::start(Cartload::new(Level::at(list, 1).unwrap(), cartload::Mode::Rush, 1), profile)
        .suspend(profile);
    assert_eq!(Session::<Cartload>::resume(list, profile).unwrap().game().trip().set().columns, 9);
}
