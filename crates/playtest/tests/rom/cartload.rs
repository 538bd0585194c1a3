use boughfall_playtest::games::cartload::{Mirror, figure_set, posts};
use boughfall_playtest::games::profiles;
use boughfall_playtest::{Keys, Player, canvas_pixel};
use logic::cartload::{Game, Mode};
use logic::modes::cartload::Cartload;
use logic::save::Tally;

#[test]
fn delivery_and_rush_are_won_by_key_presses() {
    for mode in [Mode::Delivery, Mode::Rush] {
        let mut player = Player::new();
        player.emulator.set_drawing(false);
        let mut mirror = Mirror::new(player.start_cartload(mode, 0), figure_set("market"), mode);
        mirror.play_well(&mut player, |_| false);
        player.expect("won").assert_smooth();
    }
}

#[test]
fn delivery_is_lost_and_one_press_starts_it_again() {
    let mut player = Player::in_delivery();
    player.fill_cart().expect("lost").press(Keys::A).expect("cartload").assert_smooth();
    assert!(player.value("frames") < 20);
}

#[test]
fn a_pause_hides_the_cart_and_stops_the_clock() {
    let mut player = Player::in_delivery();
    let before = player.value("frames");
    player.press(Keys::START).expect("pause").wait(300);
    assert_eq!(player.emulator.read_u16(0x0400_0000) >> 9 & 1, 0, "the board's layer is off");
    assert!(player.press(Keys::START).value("frames") < before + 10);
}

#[test]
fn a_desktop_sized_cart_plays_and_five_rows_leave_it_as_it_began() {
    let set = posts(30, 22, 21);
    let mut player = Player::with_set(&set);
    let empty = player.board_canvas();
    Mirror::new(&player, set, Mode::Delivery).stand_posts(&mut player);
    assert!(player.board_canvas() != empty);
    assert!(player.wait(60).board_canvas() == empty);
    player.assert_smooth();
}

#[test]
fn after_a_long_game_the_painted_cart_is_the_one_that_the_rules_have() {
    let mut player = Player::in_delivery();
    let mut mirror = Mirror::new(&player, figure_set("market"), Mode::Delivery);
    mirror.play_well(&mut player, |game| game.rows() >= 25 && game.cart().height() >= 3);
    let canvas = player.wait(40).board_canvas();
    for (column, row) in (0..9).flat_map(|column| (0..13).map(move |row| (column, row))) {
        let is_filled = mirror.game.cart().get(column, row).is_some();
        for down in [2, 9] {
            let pixel = canvas_pixel(&canvas, 66 + column * 12 + 6, 144 - row * 12 + down);
            assert_eq!(pixel != 0, is_filled, "{column}, {row}");
        }
    }
}

/// After these buttons, each held for so many frames.
fn figures_settled(player: &Player, holds: &[(Keys, u32)]) -> u32 {
    let mut player = player.twin();
    holds.iter().for_each(|&(keys, frames)| _ = player.hold(keys, frames));
    player.wait(30).profile().lifetime().get(Tally::Figures)
}

#[test]
fn a_bouncing_or_late_up_drops_no_second_figure() {
    const NONE: Keys = Keys::empty();
    let player = &mut Player::in_delivery();
    for (gap, figures) in [(1, 1), (2, 1), (3, 1), (6, 2)] {
        assert_eq!(figures_settled(player, &[(Keys::UP, 2), (NONE, gap), (Keys::UP, 3)]), figures, "{gap}");
    }
    let mut mirror = Mirror::new(player, figure_set("market"), Mode::Delivery);
    while !mirror.hold(player, Keys::DOWN) {}
    for late in 0..14 {
        assert_eq!(figures_settled(player, &[(NONE, late), (Keys::UP, 3)]), 1 + late / 12, "{late}");
    }
    assert_eq!(figures_settled(player, &[(Keys::DOWN, 120)]), 1, "Down has carried over");
    assert_eq!(figures_settled(player, &[(NONE, 2), (Keys::DOWN, 60)]), 2);
}

#[test]
fn a_thumb_that_rolls_over_up_drops_nothing() {
    let player = Player::in_delivery();
    for (from, to) in [(Keys::LEFT, Keys::LEFT), (Keys::RIGHT, Keys::UP)] {
        assert_eq!(figures_settled(&player, &[(from, 4), (from | Keys::UP, 2), (to, 4)]), 0);
    }
    assert_eq!(figures_settled(&player, &[(Keys::LEFT, 4), (Keys::UP, 2)]), 1);
}

#[test]
fn a_turn_or_move_in_the_wait_after_a_full_row_acts_on_the_new_figure() {
    let set = posts(9, 13, 12);
    let player = &mut Player::with_set(&set);
    Mirror::new(player, set.clone(), Mode::Delivery).stand_posts(player);
    let next_figure = |early: Keys, late: Keys| {
        let mut player = player.twin();
        player.wait(8).hold(early, 4).wait(20).hold(late, 4).wait(4).press(Keys::START).wait(20);
        let game: Game =
            profiles::snapshot::<Cartload>(&player.profile()).unwrap().game.restore(&set).unwrap();
        game.falling().map(|figure| (figure.quarters(), figure.corner().0))
    };
    for key in [Keys::A, Keys::B, Keys::LEFT, Keys::RIGHT] {
        assert_eq!(next_figure(key, Keys::empty()), next_figure(Keys::empty(), key), "{key:?}");
        assert_ne!(next_figure(key, Keys::empty()), next_figure(Keys::empty(), Keys::empty()), "{key:?}");
    }
}
