use boughfall_playtest::games::cartload::{FRAMES, Mirror, figure_set, posts};
use boughfall_playtest::{Keys, Player, canvas_pixel};
use logic::cartload::Mode;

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
    assert!(player.report().figures[FRAMES] < 20);
}

#[test]
fn a_pause_hides_the_cart_and_stops_the_clock() {
    let mut player = Player::in_delivery();
    let before = player.report().figures[FRAMES];
    player.press(Keys::START).expect("pause").wait(300);
    assert_eq!(player.emulator.read_u16(0x0400_0000) >> 9 & 1, 0, "the board's layer is off");
    assert!(player.press(Keys::START).report().figures[FRAMES] < before + 10);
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
