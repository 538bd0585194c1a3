//! The map of the year: its gates, its news, its bests, and what a released save finds on it.

use boughfall_playtest::games::levels::{SEASONS, YEAR};
use boughfall_playtest::games::map::{round_at, stop};
use boughfall_playtest::games::{Entry, PauseRow, profiles, saves, seasons};
use boughfall_playtest::{Keys, Player};
use logic::Character;
use logic::bough::Season::{Autumn, Spring, Summer};
use logic::campaign::{Route, STOPS, YearProgress};
use logic::level::Level;
use logic::profile::Profile;
use logic::save::Guide;

use crate::sight::says;

fn on_the_map(round: Level, acorns: fn(usize) -> u8, more: impl FnOnce(&mut Profile)) -> Player {
    let mut player = Player::with_profile(|save| {
        profiles::reach_round(save, round.index(), acorns);
        save.milestones.edit().lessons_seen = u128::MAX;
        more(save);
    });
    player.enter(Entry::Seasons).expect("map");
    player
}

fn win(player: &mut Player, round: Level) -> &mut Player {
    player.walk_to(round).open_round().play_proof(seasons::file_of(round)).expect("won")
}

#[test]
fn a_gate_names_its_price_and_opens_with_news_when_that_is_won() {
    let [lane, ..] = Route::byways(Spring);
    let player = &mut on_the_map(stop(Spring, 3), |_| 1, |_| {});
    assert!(says(player.walk_to_gate(lane).wait(4), "3 more acorns open this byway"));
    assert_eq!(player.press(Keys::A).route(), Route::main_path(Spring));

    win(player, stop(Spring, 0)).press(Keys::B).expect("map");
    assert!(!player.is("news") && says(player.walk_to_gate(lane).wait(4), "One more acorn"));
    assert!(says(win(player, stop(Spring, 1)), "On the map"));
    assert!(says(player.press(Keys::B).expect("map"), "Primrose Lane is open!"));
    assert_eq!(player.walk_to_gate(lane).press(Keys::A).place(), Some(YEAR.place_of(round_at(lane, 0))));
    assert_eq!(player.press(Keys::B).value("gate"), lane.index() as i32);
    player.assert_smooth();
    assert!(!player.finish_saving().cut_power().enter(Entry::Seasons).expect("map").is("news"));
}

#[test]
fn next_round_follows_a_byway_and_goes_back_to_the_map_at_its_end() {
    let [lane, ..] = Route::byways(Spring);
    let [before, last] = [2, 1].map(|back| round_at(lane, YEAR.rounds(lane).len() - back));
    let player = &mut on_the_map(before, |_| 3, |_| {});
    win(player, before).press(Keys::A).expect("bough");
    assert!(says(player.press(Keys::START), &YEAR.place_of(last).to_string()));
    player.press(Keys::B).play_proof(seasons::file_of(last)).expect("won").press(Keys::A).expect("map");
    assert_eq!(player.place(), Some(YEAR.place_of(last)));
}

#[test]
fn a_visitor_bars_the_way_until_beaten_and_can_then_be_played() {
    let (burr, beyond) = (stop(Spring, 7), stop(Spring, 8));
    let player = &mut on_the_map(burr, |_| 3, |_| {});
    assert_eq!(player.press(Keys::RIGHT).place(), Some(YEAR.place_of(burr)));
    win(player, burr).press(Keys::B).expect("map");
    assert_eq!(player.place(), Some(YEAR.place_of(beyond)));
    player.walk_to(stop(Spring, 0)).press(Keys::SELECT).finish_saving();
    assert_eq!(player.profile().character(), Character::Burr);
}

#[test]
fn the_slate_has_the_best_shots_and_score() {
    let (first, player) = (stop(Spring, 0), &mut Player::new());
    player.start_seasons().play_proof(seasons::file_of(first)).expect("won").press(Keys::B).expect("map");
    let mut game = seasons::file_of(first).begin();
    seasons::file_of(first).proof.iter().for_each(|&turn| _ = game.play(turn));
    let best = format!("Best {}, {} pts", game.game().shots(), game.game().score());
    assert!(!says(player, &best) && says(player.walk_to(first).wait(4), &best));
}

#[test]
fn a_gold_leaf_takes_par_without_the_full_guide_whatever_the_power_does() {
    let first = stop(Spring, 0);
    let proof = seasons::file_of(first).plain_proof().unwrap();
    let set_guide = |guide| move |save: &mut Profile| save.options.edit().guide = guide;
    for (at_first, is_earned) in [(Guide::Short, true), (Guide::Full, false)] {
        let player = &mut on_the_map(first, |_| 3, set_guide(at_first));
        player.open_round().play_turns(&proof[..1]).finish_saving();
        let player = &mut Player::with_save(&profiles::edited(&player.sram(), set_guide(Guide::Off)));
        assert_eq!(player.carry_on().play_turns(&proof[1..]).expect("won").is("gold"), is_earned);
        let kept = YearProgress::of(&YEAR, &player.finish_saving().profile());
        assert_eq!((kept.acorns(first), kept.gold_leaves()), (3, is_earned.into()));
    }
}

#[test]
fn every_page_is_reached_without_a_dropped_frame() {
    let player = &mut on_the_map(seasons::in_order().last().unwrap(), |_| 3, |_| {});
    player.take_figures();
    for route in Route::all() {
        player.walk_to(YEAR.rounds(route).last().unwrap()).walk_to(round_at(route, 0));
    }
    player.walk_to(stop(Summer, 0));
    assert_eq!(player.press(Keys::LEFT).place(), Some(YEAR.place_of(stop(Spring, STOPS - 1))));
    assert_eq!(player.press(Keys::LEFT).place(), Some(YEAR.place_of(stop(Summer, 0))));
    player.open_round().pause_and_choose(PauseRow::Leave).expect("map").assert_smooth();
}

#[test]
fn a_released_save_lands_on_its_next_round_and_has_all_that_it_had() {
    const WON: usize = 70;
    let released = |index| Level::at(*SEASONS, index).unwrap();
    let player = &mut Player::with_save(&saves::edited(saves::BLANK, |save| {
        (0..WON).for_each(|round| save.journey.edit().seasons.record(round, 1));
        save.choices.edit().round = WON as u8 - 1;
    }));
    assert_eq!(player.enter(Entry::Seasons).expect("map").value("round"), WON as i32);
    for round in [released(WON + 2), released(29), stop(Autumn, 0), stop(Summer, 0)] {
        player.walk_to(round);
    }
    assert_eq!(player.press_times(Keys::R, 3).route().season, Autumn, "winter is shut");
    player.assert_smooth();
}
