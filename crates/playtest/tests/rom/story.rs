//! When the scenes of Seasons are played, and how a player gets through them.

use boughfall_playtest::games::story::Scene;
use boughfall_playtest::games::{Entry, PauseRow, profiles, seasons};
use boughfall_playtest::{Keys, Player, SLEEP};
use logic::bough::Season;
use logic::bough::twist::Visitor;

const ENDING: Scene = Scene::Ending { has_all_acorns: false };

fn what_follows(scene: Scene) -> &'static str {
    if scene.follows_its_round() { "map" } else { "bough" }
}

/// Gives the count of its lines.
fn read_through(player: &mut Player, scene: Scene) -> usize {
    let mut lines = 0;
    while player.is_at(scene) {
        assert_eq!(player.value("line"), lines as i32, "a press takes one line of {scene:?}");
        player.press(Keys::A);
        lines += 1;
    }
    lines
}

/// At the results of a visitor's round that has been won for the first time.
fn after_beating(visitor: Visitor) -> Player {
    let round = Scene::Parting(visitor).round();
    let mut player = Player::before_round(round.index());
    player.open_round().play_proof(seasons::file_of(round)).expect("won");
    player
}

/// A line that does not fit its bubble fails this too, as it does any playtest.
#[test]
fn every_scene_plays_through_without_a_dropped_frame_and_only_once() {
    for scene in Scene::all() {
        let mut player = Player::at_scene(scene);
        assert!(read_through(&mut player, scene) >= 3, "{scene:?}");
        player.expect(what_follows(scene)).assert_smooth();
        player.finish_saving().cut_power().enter(Entry::Seasons).expect("map");
        if !scene.follows_its_round() {
            player.press(Keys::A).expect("bough");
        }
    }
}

#[test]
fn start_skips_every_scene_for_good() {
    for scene in Scene::all() {
        let mut player = Player::at_scene(scene);
        player.tap(Keys::A).tap(Keys::START).expect(what_follows(scene)).assert_smooth();
        assert_eq!(player.finish_saving().profile().milestones.lessons_seen, u128::MAX, "{scene:?}");
    }
}

#[test]
fn a_tapping_thumb_hurries_a_scene_and_does_not_shoot_in_the_round() {
    for scene in [Scene::Opening, Scene::Arrival(Visitor::Frost), Scene::TurnInto(Season::Winter)] {
        let mut player = Player::at_scene(scene);
        for _ in 0..80 {
            player.tap(Keys::A).wait(6);
        }
        assert_eq!(player.expect("bough").value("shots"), 0, "{scene:?}");
        player.assert_smooth();
    }
}

#[test]
fn the_tapping_that_starts_a_round_takes_nothing_from_its_scene() {
    for key in [Keys::A, Keys::START] {
        let mut player = Player::new();
        player.enter(Entry::Seasons).expect("map").tap_times(key, 60);
        assert!(player.expect("story").is_at(Scene::Opening));
        assert_eq!(player.value("line"), 0);
    }
}

#[test]
fn a_scene_that_a_power_cut_breaks_off_is_played_again() {
    for scene in [Scene::Opening, Scene::Parting(Visitor::Tansy), ENDING] {
        let mut player = Player::at_scene(scene);
        player.press(Keys::A).finish_saving().cut_power().go_to_scene(scene);
    }
}

#[test]
fn a_line_is_still_up_after_a_sleep() {
    let mut player = Player::at_scene(Scene::Arrival(Visitor::Burr));
    let words = player.press(Keys::A).signs_canvas();
    player.hold(SLEEP, 40).wait(60).hold(SLEEP, 10).expect("story");
    assert!(player.signs_canvas() == words);
}

#[test]
fn a_save_that_is_under_way_gets_the_opening_only_at_the_first_stop() {
    let second = seasons::in_order().nth(1).unwrap();
    let mut player = Player::before_round(second.index());
    assert_ne!(player.twin().press(Keys::A).screen(), "story");
    assert!(player.walk_to(Scene::Opening.round()).press(Keys::A).is_at(Scene::Opening));
}

#[test]
fn a_parting_follows_the_win_whichever_way_the_player_goes() {
    let (won, parting) = (after_beating(Visitor::Tansy), Scene::Parting(Visitor::Tansy));

    let mut goes_on = won.twin();
    assert!(goes_on.press(Keys::A).is_at(parting));
    assert!(goes_on.press(Keys::START).is_at(Scene::TurnInto(Season::Summer)));
    goes_on.skip_lessons().expect("bough");

    let mut leaves = won.twin();
    assert!(leaves.press(Keys::B).is_at(parting));
    leaves.press(Keys::START).expect("map");

    let mut plays_again = won.twin();
    assert!(
        plays_again.choose(1).skip_lessons().expect("bough").pause_and_choose(PauseRow::Leave).is_at(parting)
    );

    won.twin().finish_saving().cut_power().go_to_scene(parting);
}

#[test]
fn the_ending_and_the_credits_follow_every_win_of_the_last_round() {
    let mut first_time = after_beating(Visitor::Frost);
    assert!(first_time.press(Keys::A).is_at(Scene::Parting(Visitor::Frost)));
    first_time.press(Keys::START).expect("ending").press(Keys::START).expect("credits");
    first_time.press(Keys::START).expect("map");

    let mut again = Player::with_profile(|save| {
        profiles::reach_round(save, ENDING.round().index(), |_| 1);
        save.milestones.edit().lessons_seen = u128::MAX;
    });
    again.enter(Entry::Seasons).open_round().play_proof(seasons::file_of(ENDING.round())).expect("won");
    for key in [Keys::A, Keys::B] {
        again
            .twin()
            .press(key)
            .expect("ending")
            .press(Keys::START)
            .expect("credits")
            .press(Keys::START)
            .expect("map");
    }
}
