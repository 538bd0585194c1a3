//! No dialog that leaves the board in sight covers a face, and no label covers the aim guide.

use boughfall_playtest::games::rivals::{GAME_ROW, TO_SIDE_BY_SIDE};
use boughfall_playtest::games::workshop::{Tool, greedy_turns};
use boughfall_playtest::games::{Entry, bough, profiles, riddles, seasons};
use boughfall_playtest::{Keys, Player};
use logic::replay::LONGEST_TAPE;
use logic::rivals::Rival;
use logic::save::Solo;

use super::{faces, says, sprites};

/// Through every picture of the faces' moods, and the whole of a hop.
#[track_caller]
fn assert_faces_show(player: &mut Player, count: usize) {
    player.wait_until("rest", |report| report.at_rest);
    for _ in 0..64 {
        let overlay = player.wait(2).signs_canvas();
        let faces = faces(player);
        assert!(faces.len() >= count, "{} has {} faces", player.screen(), faces.len());
        assert!(!faces.iter().any(|face| face.is_covered(&overlay)), "{} covers a face", player.screen());
    }
}

#[test]
fn no_pause_covers_medlar() {
    let mut riddle = Player::before_riddle(0);
    riddle.start_riddle();
    for mut player in [Player::in_first_round(), riddle, Player::at_vat(Default::default())] {
        assert_faces_show(player.press(Keys::START).expect("pause"), 1);
    }
}

#[test]
fn no_results_cover_medlar_and_nor_do_their_initials() {
    for solo in Solo::ALL {
        let (mut player, _) = Player::after_game(solo);
        assert_faces_show(&mut player, 1);
        assert_faces_show(player.press(Keys::UP).press(Keys::A).expect("initials"), 0);
    }
}

#[test]
fn the_tallest_results_do_not_cover_medlar() {
    let mut player = Player::in_first_round();
    player.tap_times(Keys::B, LONGEST_TAPE).play_turns(&bough::season_rounds()[0].proof).expect("won");
    assert!(says(&player, "Too long") && says(&player, "Change initials"));
    assert_faces_show(&mut player, 1);

    let mut player = Player::before_riddle(0);
    player.start_riddle().play_turns(&riddles::wasted_turns(&riddles::all()[0].round));
    assert_faces_show(player.expect("lost"), 1);

    let mut player = Player::in_editor();
    let round = player.paint_two_rows().draft().expect("it has been painted");
    assert_faces_show(
        player.use_tool(Tool::TryOut).skip_lessons().play_turns(&greedy_turns(&round)).expect("won"),
        1,
    );
}

#[test]
fn no_result_of_a_match_covers_either_face() {
    for (game_steps, reckless) in [(0, Keys::A), (TO_SIDE_BY_SIDE, Keys::UP)] {
        let mut player = Player::before_rival(Rival::Vesper);
        player.step_right(GAME_ROW, game_steps).start_bout();
        while player.report().wins() == [0, 0] {
            player.tap(reckless).wait(14);
        }
        assert_faces_show(player.expect("game lost"), 2);
    }
}

#[test]
fn the_name_of_a_round_covers_no_dot_of_the_guide() {
    let rounds = seasons::rounds();
    let longest =
        (0..rounds.len()).max_by_key(|&index| rounds[index].round.name.len()).expect("there are rounds");
    for (index, keys) in [(0, Keys::LEFT), (0, Keys::RIGHT), (longest, Keys::LEFT), (longest, Keys::RIGHT)] {
        let mut player = Player::with_profile(|save| {
            profiles::reach_round(save, index, |_| 1);
            save.options.edit().less_motion = true;
        });
        player.enter(Entry::Seasons).open_round();
        for word in rounds[index].round.name.split(' ') {
            assert!(says(&player, word), "{word} is not on the tag");
        }
        for _ in 0..90 {
            let overlay = player.signs_canvas();
            let mut dots = sprites(&player);
            dots.retain(|sprite| {
                sprite.size == (8, 8) && sprite.pixels.iter().all(|&(_, y)| (100..140).contains(&y))
            });
            assert!(!dots.iter().any(|dot| dot.is_covered(&overlay)), "at {} degrees", player.value("aim"));
            player.hold(keys, 1);
        }
    }
}
