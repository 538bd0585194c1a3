use boughfall_playtest::games::bough::{self};
use boughfall_playtest::{Keys, Player};
use logic::Fruit;
use logic::bough::{Aim, Move, Piece};

#[test]
fn a_round_is_lost_and_one_press_starts_it_again_within_a_second() {
    let mut player = Player::in_first_round();
    player.play_turns(&bough::losing_turns(&bough::season_rounds()[0].round)).expect("lost").assert_smooth();
    player.press(Keys::A).expect("bough");
    assert_eq!(player.value("shots"), 0);
    assert!(player.take_figures().0.frames < 60);
}

/// The sprites that are on, as (x, y, is affine).
fn sprites(player: &Player) -> Vec<(u16, u16, bool)> {
    let attribute = |entry: u32, index: u32| player.emulator.read_u16(0x0700_0000 + entry * 8 + index * 2);
    let is_on = |entry: &u32| attribute(*entry, 0) >> 8 & 3 != 2;
    let read = |entry| (attribute(entry, 1) & 511, attribute(entry, 0) & 255, attribute(entry, 0) & 256 != 0);
    (0..128).filter(is_on).map(read).collect()
}

#[test]
fn a_full_board_comes_down_in_a_shower_that_spares_the_sling_and_leaves_nothing() {
    // One fruit stays, so that play goes on, and a second shot flies through the shower.
    let mut board = bough::great_windfall();
    board.set(logic::bough::Cell::new(0, 0), Some(Piece::Frosted(Fruit::Apple)));
    board.set(logic::bough::Cell::new(1, 0), None);
    let (mut player, _) = Player::on_board(board);
    player.shoot(Move::STRAIGHT_UP).wait(40).tap(Keys::A);
    let (mut most_tumbling, mut frames_with_the_shot) = (0, 0);
    for _ in 0..300 {
        let sprites = sprites(player.wait(1));
        assert!(sprites.contains(&(104, 130, true)), "the sling");
        most_tumbling = most_tumbling.max(sprites.iter().filter(|sprite| sprite.2).count());
        frames_with_the_shot += usize::from(matches!(sprites[0], (112, ..130, false)));
    }
    assert!(most_tumbling > 20, "{most_tumbling}");
    assert!(frames_with_the_shot >= 13, "{frames_with_the_shot}");
    assert_eq!(sprites(&player).iter().filter(|sprite| sprite.2).count(), 1, "only the sling still turns");
    player.assert_smooth();
}

#[test]
fn a_cleared_board_leaves_no_pixel_of_fruit_behind() {
    let canvas_after = |fruit| {
        let (mut player, _) = Player::on_board(bough::full_board(|_| Some(Piece::Fruit(fruit))));
        player.shoot(Move::STRAIGHT_UP).expect("won").wait(200).board_canvas()
    };
    assert!(canvas_after(Fruit::Lemon) == canvas_after(Fruit::Fig));
}

#[test]
fn the_deepest_flood_fill_leaves_half_of_the_stack() {
    // From a corner of a full board the fill winds to and fro along the rows, with every cell on the stack at once.
    let (mut player, _) = Player::on_board(bough::full_board(|_| Some(Piece::Fruit(Fruit::Fig))));
    player.emulator.start_trace();
    player.aim(Aim::new(80)).tap(Keys::A).expect("won");
    let (used, room) = player.emulator.take_trace().stack_use(player.emulator.cartridge());
    println!("{used} of {room} bytes");
    assert!(used > 100 * 16, "{used} bytes are too few for a hundred calls");
    assert!(used * 2 <= room, "{used} of {room} bytes");
}
