use boughfall_playtest::games::duel::Mirror;
use boughfall_playtest::games::rivals::{CHARACTER_ROW, GAME_ROW, TO_PLAIN_DUEL, TO_SIDE_BY_SIDE};
use boughfall_playtest::games::{Entry, rivals};
use boughfall_playtest::{Keys, Player};
use logic::Character;
use logic::rivals::Rival;
use logic::save::Controlled;
use logic::versus::Outcome;

#[test]
fn a_match_won_by_key_presses_opens_the_next_rival_for_good() {
    let mut player = Player::before_rival(Rival::Burr);
    player.emulator.set_drawing(false);
    player.start_bout();
    for result in ["game won", "match won"] {
        assert_eq!(player.await_play().duel_well(Rival::Burr, |_| false), Some(Outcome::Winner(0)));
        player.expect(result).press(Keys::A);
    }
    assert_eq!([player.expect("hall").value("rival"), player.value("beaten")], [Rival::Tansy as i32, 1]);
    player.assert_smooth();
    assert_eq!(player.cut_power().enter(Entry::Duel).value("beaten"), 1);
    let count = player.profile().matches.get(0, Some(Rival::Burr));
    assert_eq!((count.won, count.played), (1, 1));
}

#[test]
fn a_lost_match_of_either_game_opens_nobody() {
    for (game_steps, reckless) in [(0, Keys::A), (TO_SIDE_BY_SIDE, Keys::UP)] {
        let mut player = Player::before_rival(Rival::Vesper);
        player.emulator.set_drawing(false);
        player.step_right(GAME_ROW, game_steps).start_bout();
        for result in ["game lost", "match lost"] {
            player.await_play();
            while player.screen() == "bout"
                && player.report().wins()[1] < 1 + i32::from(result == "match lost")
            {
                player.tap(reckless).wait(14);
            }
            player.expect(result).press(if result == "game lost" { Keys::A } else { Keys::B });
        }
        assert_eq!(player.expect("hall").value("beaten"), 4);
        player.assert_smooth();
    }
}

#[test]
fn two_full_boards_and_vesper_stay_within_their_load() {
    for trial in rivals::TRIALS {
        let mut player = (trial.start)();
        player.take_figures();
        (trial.play)(&mut player);
        let figures = player.take_figures().0;
        assert!(figures.median <= 35.0 && figures.p99 <= 70.0, "{}: {figures}", trial.name);
    }
}

#[test]
fn each_character_fires_gifts_in_a_game_and_each_rival_fires_back() {
    for (character, rival) in Character::ALL.into_iter().zip(Rival::ALL.into_iter().rev().cycle()) {
        let player = &mut Player::before_duel(character, rival);
        player.emulator.set_drawing(false);
        assert_eq!(player.start_bout().report().characters(), [character, rival.into()]);
        let is_spent = |mirror: &Mirror, side| {
            mirror.gifts_fired[side] > 0 && mirror.duel.side(side).basket_game().gift_in_the_air().is_none()
        };
        player.duel_until(rival, |mirror| is_spent(mirror, 0) && is_spent(mirror, 1));
        player.assert_smooth();
    }
}

#[test]
fn plain_duel_has_the_released_rules_and_is_remembered() {
    let player = &mut Player::before_duel(Character::Loam, Rival::Tansy);
    player.emulator.set_drawing(false);
    let mut mirror = player.step_right(GAME_ROW, TO_PLAIN_DUEL).start_bout().mirror(Rival::Tansy);
    assert!(mirror.duel.side(0).basket_game().basket().is_none());
    assert!(mirror.play(player, |_| false).duel.outcome().is_some());
    player.assert_smooth();
    assert!(player.cut_power().enter(Entry::Duel).start_bout().is("variant"));
}

#[test]
fn only_medlar_and_the_beaten_are_offered_and_the_choice_outlives_a_power_cut() {
    let player = &mut Player::before_rival(Rival::Sixpence);
    let offered = [(); 4].map(|()| player.step_right(CHARACTER_ROW, 1).value("character"));
    assert_eq!(offered, [1, 2, 0, 1]);
    player.finish_saving().cut_power().enter(Entry::Duel).start_bout();
    assert_eq!(player.report().characters(), [Character::Burr, Character::Sixpence]);
}

#[test]
fn the_gifts_button_is_the_one_that_the_player_has_chosen() {
    let player = &mut Player::with_profile(|save| {
        save.options.edit().key_maps[Controlled::Bough as usize].assign(Keys::DOWN, Keys::UP);
    });
    player.enter(Entry::Duel).start_bout();
    player.duel_well(Rival::Burr, |duel| duel.side(0).basket_game().has_gift());
    let mut gift_after = |keys| player.wait(3).tap(keys).value("gift of side 0");
    assert_eq!([Keys::DOWN, Keys::UP, Keys::UP].map(&mut gift_after), [1, 2, 1]);
}
