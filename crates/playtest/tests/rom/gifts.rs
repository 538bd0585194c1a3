//! The basket and its gifts, in Seasons.

use boughfall_playtest::games::gifts::Earning;
use boughfall_playtest::games::levels::{self, SEASONS};
use boughfall_playtest::games::map;
use boughfall_playtest::games::options::Setting;
use boughfall_playtest::games::{Entry, profiles};
use boughfall_playtest::{Keys, Player, Rig};
use logic::Character;
use logic::bough::Season;
use logic::bough::basket::{BasketGame, Controls};
use logic::modes::seasons::Seasons;
use logic::replay::Which;
use logic::save::Solo;
use logic::session::Mode;

fn kept(player: &Player) -> BasketGame {
    profiles::snapshot::<Seasons>(&player.profile()).expect("a game is waiting").basket_game().clone()
}

fn is_earned_aimed_shot_and_replayed(character: Character) {
    let earning = Earning::of(character);
    let (player, turn, mut game) = (&mut earning.play(), earning.best_turn(), earning.game.clone());
    player.assert_shows_basket(&game);
    assert_eq!(player.value("gift"), 1);

    let mut flight = game.gift_flight(turn.aim).unwrap();
    let (board, cell) = (game.game().board(), flight.finish(game.game().board()));
    let reach = board.reach(&flight.strike(board, cell)).len();
    assert!(reach >= 2);
    assert_eq!(player.tap(Keys::DOWN).aim(turn.aim).wait(4).value("marks"), reach as i32);
    assert_eq!(player.tap(Keys::DOWN).wait(4).value("marks"), 0, "it is back in the basket");

    player.play_with_basket(&mut game, turn).assert_shows_basket(&game);
    assert_eq!(player.value("basket"), 0);
    let mut afresh = player.finish_saving().switched_off_and_on();
    assert!(player.board_canvas() == afresh.carry_on().expect("bough").board_canvas());

    player.play_round_out(&mut game).wait_until("the results", |now| now.screen != "bough").assert_smooth();
    player.finish_saving().cut_power().open_page(Solo::Seasons).start_replay(Which::Last);
    assert_eq!(player.tap(Keys::R).watch_to_the_end().0, game.game().score());
    player.assert_smooth();
}

#[test]
fn medlars_conker() {
    is_earned_aimed_shot_and_replayed(Character::Medlar);
}

#[test]
fn burrs_thorn() {
    is_earned_aimed_shot_and_replayed(Character::Burr);
}

#[test]
fn tansys_honey() {
    is_earned_aimed_shot_and_replayed(Character::Tansy);
}

#[test]
fn sixpences_coin() {
    is_earned_aimed_shot_and_replayed(Character::Sixpence);
}

#[test]
fn loams_hoe() {
    is_earned_aimed_shot_and_replayed(Character::Loam);
}

#[test]
fn vespers_blossom() {
    is_earned_aimed_shot_and_replayed(Character::Vesper);
}

#[test]
fn a_gift_in_the_sling_is_there_after_a_power_cut() {
    for (character, rig) in Character::ALL.into_iter().zip(Rig::EACH_CHIP.into_iter().cycle()) {
        let earning = Earning::of(character);
        let (mut player, mut game) = (rig.run(|| earning.play()), earning.game.clone());
        game.steer(Controls::GIFT);
        player.tap(Keys::DOWN).finish_saving().cut_power().carry_on().expect("bough");
        assert_eq!(kept(&player), game);
        player.assert_shows_basket(&game);
        assert_eq!(player.value("gift"), 2);

        let turn = earning.best_turn();
        game.play(turn);
        player
            .aim(turn.aim)
            .tap(Keys::A)
            .wait_until("the gift", |now| !now.is("busy"))
            .assert_shows_basket(&game);
    }
}

#[test]
fn a_gift_that_was_paused_in_the_air_lands_after_a_power_cut() {
    for character in Character::ALL {
        let earning = Earning::of(character);
        let (player, turn, mut game) = (&mut earning.play(), earning.best_turn(), earning.game.clone());
        player.tap(Keys::DOWN).aim(turn.aim).hold(Keys::A, 1).press(Keys::START).expect("pause");
        assert!(kept(player.finish_saving().cut_power()).gift_in_the_air().is_some());
        game.play(turn);
        player
            .carry_on()
            .expect("bough")
            .wait_until("the gift", |now| !now.is("busy"))
            .assert_shows_basket(&game);
    }
}

#[test]
fn the_gifts_button_can_be_changed_and_a_rolling_thumb_does_not_press_it() {
    let earning = Earning::of(Character::Medlar);
    let player = &mut earning.play();
    assert_eq!(player.hold(Keys::LEFT, 3).tap(Keys::LEFT | Keys::DOWN).value("gift"), 1);

    // The last row before Reset.
    player.finish_saving().cut_power().enter(Entry::Options).choose(Setting::SlingButtons as usize);
    player.press_times(Keys::UP, 2).press(Keys::A).press(Keys::R).finish_saving();
    player.cut_power().carry_on().expect("bough");
    assert_eq!(player.tap(Keys::DOWN).value("gift"), 1);
    assert_eq!(player.hold(Keys::LEFT, 3).tap(Keys::LEFT | Keys::R).value("gift"), 2);
}

#[test]
fn only_a_beaten_rival_is_played_and_only_in_a_round_that_has_been_won() {
    let character_in = |won: usize, beaten: u8| {
        let player = &mut Player::with_profile(|save| {
            profiles::reach_round(save, map::stop(Season::Spring, 2).index(), |_| 3);
            save.milestones.edit().rivals_beaten = [beaten, 5];
        });
        player.enter(Entry::Seasons).press(Keys::LEFT).press_times(Keys::SELECT, 2);
        player.press_times(Keys::RIGHT, 2 - won).open_round().press(Keys::START);
        kept(player.finish_saving()).basket().unwrap().character()
    };
    assert_eq!(character_in(2, 2), Character::Tansy);
    assert_eq!(character_in(1, 2), Character::Medlar, "the round has not been won");
    assert_eq!(character_in(2, 0), Character::Medlar, "Side by side opens nobody");
}

#[test]
fn a_round_from_before_the_basket_goes_on_by_its_own_rules_into_its_own_table() {
    let file = boughfall_playtest::games::bough::season_rounds().remove(0);
    let mut game = logic::bough::Game::new(&file.round);
    let (level, plain) = (levels::at(*SEASONS, 0), BasketGame::plain(game.clone()));
    let player = &mut Player::with_profile(|save| profiles::keep::<Seasons>(save, plain.into(), Some(level)));
    file.proof.iter().for_each(|&turn| _ = game.play(turn));
    let save =
        player.carry_on().expect("bough").play_turns(&file.proof).expect("won").finish_saving().profile();
    assert_eq!(save.scores(Seasons::ID, Seasons::PLAIN_TABLE)[0].value, game.score());
    assert!(save.scores(Seasons::ID, Seasons::TABLE).is_empty());
}
