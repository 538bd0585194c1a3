//! Games that can go on after they are lost.

use boughfall_logic::level::LevelList;
use boughfall_logic::modes::bough::Input;
use boughfall_logic::modes::parcels::Parcels;
use boughfall_logic::modes::press::{self, Press};
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::press::Advice;
use boughfall_logic::profile::{Marks, Profile};
use boughfall_logic::save::{Tallies, Tally};
use boughfall_logic::session::{Lifecycle, Mode, Sequel, Session};
use boughfall_logic::{Fruit, Rng, Verdict, bough};

use crate::levels;
use crate::players::{Played, play_out, prepared};

fn a_lost_game_waits_and_can_be_undone_to_nothing<M: Played>() {
    let profile = &mut Profile::default();
    let (game, levels) = M::sample(3);
    let mut session = prepared(Session::start(game, profile), profile);
    play_out(&mut session, profile, &mut Rng::new(3));
    let lost = session.conclusion().unwrap().outcome;
    assert_eq!(lost.verdict, Verdict::Lost);
    assert_ne!(profile.lifetime(), Tallies::default());

    // As after a power cut: the game was never left.
    let mut session = prepared(Session::<M>::resume(levels, profile).unwrap(), profile);
    assert_eq!(session.conclusion().unwrap().outcome, lost);
    while session.undo().is_some() {}
    session.update(profile);
    assert!(!session.is_over() && session.conclusion().is_none());
    assert_eq!(profile.lifetime(), Tallies::default());
}

#[test]
fn a_stuck_vat_waits() {
    a_lost_game_waits_and_can_be_undone_to_nothing::<Press>();
}

#[test]
fn a_lost_parcel_waits() {
    a_lost_game_waits_and_can_be_undone_to_nothing::<Parcels>();
}

#[test]
fn a_lost_riddle_waits() {
    a_lost_game_waits_and_can_be_undone_to_nothing::<Riddles>();
}

#[test]
fn a_vat_has_one_entry_however_often_it_ends() {
    for seed in 1..=10 {
        let (profile, rng) = (&mut Profile::default(), &mut Rng::new(seed.into()));
        let mut session = prepared(Session::start(Press::sample(seed).0, profile), profile);
        let mut endings = Vec::new();
        while endings.len() < 8 && session.game().offers_undo() {
            session = prepared(Session::resume(LevelList::EMPTY, profile).unwrap_or(session), profile);
            (0..rng.between(1, 6)).for_each(|_| _ = session.undo());
            play_out(&mut session, profile, rng);
            endings.push(session.game().score());
        }
        let scores = profile.scores(Press::ID, Press::table(10, 8, 4));
        assert_eq!(scores.iter().map(|it| it.value).collect::<Vec<_>>(), [*endings.iter().max().unwrap()]);
        assert_eq!(profile.lifetime().get(Tally::Pressed) as usize, 80 - session.game().fruit_left());
    }
}

fn take_hint(session: &mut Session<Press>, profile: &mut Profile) -> (usize, usize) {
    session.play(press::Input::Hint, profile);
    loop {
        if let press::Event::Advised(advice) = session.play(press::Input::Think, profile) {
            let Advice::Press { column, row } = advice else { panic!("the dealer knows a way") };
            return (column, row);
        }
    }
}

fn empty_the_vat(session: &mut Session<Press>, profile: &mut Profile) -> Marks {
    for (column, row) in session.game().game().unwrap().solution().collect::<Vec<_>>() {
        session.play(press::Input::Press { column, row }, profile);
    }
    session.update(profile);
    let rank = session.conclusion().unwrap().rank.unwrap();
    profile.scores(rank.mode, rank.table)[rank.index].marks
}

#[test]
fn a_hint_marks_the_score_even_after_continuing_and_trying_again() {
    let profile = &mut Profile::default();
    let mut session = prepared(Session::start(Press::sample(1).0, profile), profile);
    take_hint(&mut session, profile);
    session.update(profile);
    let session = prepared(Session::<Press>::resume(LevelList::EMPTY, profile).unwrap(), profile);
    let again = session.game().sequel(Sequel::Again, profile, &mut Rng::new(0)).unwrap();
    let mut session = Session::start(again, profile);
    assert_eq!(empty_the_vat(&mut session, profile), Marks::HINTED);

    let next = session.game().sequel(Sequel::Next, profile, &mut Rng::new(0)).unwrap();
    let mut session = prepared(Session::start(next, profile), profile);
    assert_eq!(empty_the_vat(&mut session, profile), Marks::empty());
}

#[test]
fn an_emptied_vat_has_ended_for_good() {
    let profile = &mut Profile::default();
    let mut session = prepared(Session::start(Press::sample(1).0, profile), profile);
    empty_the_vat(&mut session, profile);
    assert!(session.undo().is_none());
    session.suspend(profile);
    session.leave(profile);
    assert_eq!(
        (profile.waiting(Press::ID, LevelList::EMPTY), profile.lifetime().get(Tally::VatsEmptied)),
        (None, 1)
    );
}

#[test]
fn only_an_emptied_deal_is_marked() {
    let (profile, rng) = (&mut Profile::default(), &mut Rng::new(3));
    let mut session = prepared(Session::start(Press::sample(3).0, profile), profile);
    let deal = session.game().deal();
    play_out(&mut session, profile, rng);
    assert_eq!(profile.emptied.count(), 0);
    while session.undo().is_some() {}
    empty_the_vat(&mut session, profile);
    assert!(profile.emptied.contains(deal) && profile.emptied.count() == 1);
}

#[test]
fn a_riddles_hint_costs_one_acorn_and_marks_the_score() {
    let profile = &mut Profile::default();
    let list = levels::riddle(levels::easy_round(Fruit::Pear).board, &[Fruit::Pear]);
    let mut session = Session::start(Riddles::new(levels::first(list)), profile);
    for input in
        [Input::Hint, Input::Hint, Input::Steer(bough::Input { shoot: true, ..Default::default() }.into())]
    {
        session.play(input, profile);
    }
    while !session.is_over() {
        session.play(Input::Advance, profile);
    }
    session.update(profile);
    assert_eq!(profile.progress(Riddles::ID, list).all_acorns(), 2);
    assert_eq!(profile.scores(Riddles::ID, Riddles::TABLE)[0].marks, Marks::HINTED);
}
