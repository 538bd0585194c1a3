use boughfall_playtest::games::levels::{self, VINTAGES};
use boughfall_playtest::games::records::Page;
use boughfall_playtest::games::vintages::{all, ending_with, largest, poured};
use boughfall_playtest::games::{Entry, PauseRow};
use boughfall_playtest::{Keys, Player};
use logic::replay::Which;

#[test]
fn every_vintage_is_won_with_gold_by_its_proof_and_leads_to_the_next() {
    let mut player = Player::new();
    player.emulator.set_drawing(false);
    player.open_shelf().press(Keys::A).skip_lessons();
    for (vintage, proof) in all() {
        let mut game = poured(&vintage);
        player.expect("vintage").settle().assert_shows_vat(&game);
        for (column, row) in proof {
            game.press(column, row);
            player.press_cells(&[(column, row)]).assert_shows_vat(&game);
            assert_eq!(
                player.value("medal"),
                vintage.medals.earned_by(game.score()).into(),
                "{}",
                vintage.name
            );
        }
        assert_eq!(player.expect("won").value("acorns"), 3, "{}", vintage.name);
        let figures = player.press(Keys::A).assert_smooth();
        assert!(figures.worst <= 70.0, "{}: {figures}", vintage.name);
    }
    player.expect("vintage shelf").finish_saving().cut_power().open_shelf().press(Keys::L);
    for index in 0..VINTAGES.len() as i32 {
        assert_eq!([player.value("vintage"), player.value("medal")], [index, 3]);
        player.press(Keys::RIGHT);
    }
}

#[test]
fn three_are_open_on_a_new_shelf_and_a_win_opens_another() {
    let mut player = Player::new();
    assert_eq!(player.open_shelf().press(Keys::R).press(Keys::DOWN).value("vintage"), 2);
    player.press(Keys::A).skip_lessons().settle().press_cells(&all()[2].1).expect("won").press(Keys::B);
    assert_eq!(player.expect("vintage shelf").press(Keys::R).value("vintage"), 3);
    assert_eq!([player.value("medal"), player.press(Keys::LEFT).value("medal")], [0, 3]);
}

#[test]
fn bronze_is_kept_and_can_be_undone_for_gold() {
    let (index, moves) = ending_with(1);
    let (mut player, (vintage, proof)) = (Player::in_vintage(index), &all()[index]);
    let medal_kept = |player: &mut Player| {
        player.finish_saving().profile().best(levels::at(*VINTAGES, index).id()).map(|it| it.acorns)
    };
    assert_eq!(player.press_cells(&moves).expect("won").value("acorns"), 1);
    assert_eq!(medal_kept(&mut player), Some(1));

    player.press(Keys::B).expect("vintage").settle();
    moves.iter().skip(1).for_each(|_| _ = player.tap(Keys::B).settle());
    player.assert_shows_vat(&poured(vintage));
    assert_eq!(player.value("medal"), 0);
    player.press_cells(proof).expect("won").assert_smooth();
    assert_eq!(medal_kept(&mut player), Some(3));
}

#[test]
fn a_game_without_a_medal_is_lost_and_bottles_nothing() {
    let (index, moves) = ending_with(0);
    let mut player = Player::in_vintage(index);
    player
        .press_cells(&moves)
        .expect("lost")
        .press(Keys::A)
        .settle()
        .assert_shows_vat(&poured(&all()[index].0));
    player.pause_and_choose(PauseRow::Leave).expect("vintage shelf");
    assert_eq!([player.value("vintage"), player.value("medal")], [index as i32, 0]);
}

#[test]
fn undoing_an_emptied_vat_lets_the_juice_out() {
    let (index, moves) = ending_with(2);
    let (mut player, (&last, others)) =
        (Player::in_vintage(index), moves.split_last().expect("it has moves"));
    player.press_cells(others);
    let before = player.steer(player.cursor(), last).settle().board_canvas();
    assert_eq!(player.tap(Keys::A).settle().value("fruit"), 0);
    assert!(player.expect("won").press(Keys::B).settle().board_canvas() == before);
}

#[test]
fn a_vintage_goes_on_after_a_power_cut_and_its_replay_comes_to_gold() {
    let (mut player, (vintage, proof)) = (Player::in_vintage(largest()), &all()[largest()]);
    let (mut game, (first, rest)) = (poured(vintage), proof.split_at(proof.len() / 2));
    first.iter().for_each(|&(column, row)| _ = game.press(column, row));
    player.press_cells(first);
    let canvas = player.steer(player.cursor(), (0, 0)).settle().board_canvas();
    player.finish_saving().cut_power().carry_on().expect("vintage").settle().assert_shows_vat(&game);
    assert!(player.steer(player.cursor(), (0, 0)).settle().board_canvas() == canvas);

    player.press_cells(rest).expect("won").assert_smooth();
    player.finish_saving().cut_power().enter(Entry::Records).turn_to(Page::Vintages);
    assert_eq!(player.winner(), Some((vintage.medals.gold, "MED".into())));
    assert_eq!(player.start_replay(Which::Best).tap(Keys::R).watch_to_the_end().0, vintage.medals.gold);
    player.assert_smooth();
}

#[test]
fn every_name_and_tip_fits() {
    let mut player = Player::at_shelf(VINTAGES.len() - 1);
    player.emulator.set_drawing(false);
    for index in 0..VINTAGES.len() {
        assert_eq!(player.press(Keys::L).tap_times(Keys::RIGHT, index).value("vintage"), index as i32);
        player.press(Keys::A);
        if player.screen() == "game waiting" {
            player.choose(1);
        }
        player.skip_lessons().expect("vintage").settle().pause_and_choose(PauseRow::Leave);
    }
    player.expect("vintage shelf").assert_smooth();
}
