//! The cartridge's motor, as libmgba passes it on.

use std::panic::{AssertUnwindSafe, catch_unwind};

use boughfall_playtest::games::options::{RUMBLE_ROW, Setting};
use boughfall_playtest::games::{Entry, bough};
use boughfall_playtest::{Keys, Player, RESET, SLEEP};
use logic::Fruit;
use logic::bough::{Aim, Move, Piece};
use logic::cartload::Mode;
use logic::replay::Which;
use logic::save::Solo;

/// How long it buzzes when it is switched on.
const TRIAL_FRAMES: usize = 15;
/// The row of Options in the pause menu.
const FROM_PAUSE: usize = 3;

fn with_motor(mut player: Player) -> Player {
    player.emulator.fit_motor();
    player
}

/// In how many of these frames the motor runs.
fn running(player: &mut Player, keys: Keys, frames: usize) -> usize {
    (0..frames).filter(|_| player.hold(keys, 1).emulator.is_rumbling()).count()
}

/// In Options, in the first frame of the trial.
fn just_switched_on(player: &mut Player) -> &mut Player {
    player.emulator.fit_motor();
    assert!(player.expect("options").point_at(RUMBLE_ROW).hold(Keys::RIGHT, 1).emulator.is_rumbling());
    player
}

/// At the title, after a power cut.
fn with_rumble_on(mut player: Player) -> Player {
    with_motor(just_switched_on(player.enter(Entry::Options)).wait(30).switched_off_and_on())
}

/// In the first frame of the rumble of a hard drop.
fn slamming(player: &mut Player) -> &mut Player {
    player.expect("cartload").hold(Keys::UP, 1);
    assert!(player.emulator.is_rumbling());
    player
}

#[test]
fn with_the_option_off_the_port_is_never_written() {
    let mut player = with_motor(Player::new());
    player.start_cartload(Mode::Delivery, 0).tap(Keys::UP).wait(30);
    player.hold(SLEEP, 4).wait(60).hold(SLEEP, 4).expect("pause").hold(RESET, 60).expect("title");
    assert_eq!(player.emulator.port_writes(), 0);
}

#[test]
fn it_buzzes_when_it_is_switched_on_and_stops_when_it_is_switched_off() {
    let mut player = Player::new();
    just_switched_on(player.enter(Entry::Options));
    assert_eq!(1 + running(&mut player, Keys::empty(), 60), TRIAL_FRAMES);
    assert!(player.tap(Keys::RIGHT).tap(Keys::RIGHT).emulator.is_rumbling());
    assert_eq!(running(&mut player, Keys::RIGHT, 1) + running(&mut player, Keys::empty(), 60), 0);
}

#[test]
fn each_game_rumbles_at_a_large_moment_even_with_less_motion() {
    type Moment = fn(&mut Player) -> &mut Player;
    let conkers = bough::full_board(|cell| {
        Some(if cell.row() == 0 { Piece::Fruit(Fruit::Fig) } else { Piece::Conker })
    });
    let moments: [(Player, Moment); 3] = [
        (Player::on_board(conkers).0, |player| player.shoot(Move { swap: false, aim: Aim::STRAIGHT_UP })),
        (Player::in_delivery(), |player| player.hold(Keys::UP, 1)),
        (Player::at_vat_of_apples(), |player| player.hold(Keys::A, 1)),
    ];
    for (mut player, moment) in moments {
        let game = player.screen();
        player
            .press(Keys::START)
            .choose(FROM_PAUSE + usize::from(game == "press"))
            .adjust(Setting::LessMotion, 1);
        just_switched_on(&mut player).wait(30).press(Keys::B).press(Keys::B).expect(&game);
        assert_eq!(running(&mut player, Keys::empty(), 20), 0, "{game}");
        let frames = running(moment(&mut player), Keys::empty(), 300);
        println!("{game}: {frames} frames");
        assert!(frames >= 4 && !player.emulator.is_rumbling(), "{game}: {frames} frames");
    }
}

#[test]
fn a_pause_stops_it() {
    let mut player = with_rumble_on(Player::new());
    slamming(player.start_cartload(Mode::Delivery, 0));
    assert_eq!(running(&mut player, Keys::START, 30), 0);
    player.expect("pause");
}

#[test]
fn sleep_and_reset_stop_it_and_the_game_goes_on() {
    for chord in [SLEEP, RESET] {
        let mut player = Player::new();
        let frames = running(just_switched_on(player.enter(Entry::Options)), chord, 90);
        assert!(frames < TRIAL_FRAMES / 2, "{chord:?}: {frames} frames");
        if chord == SLEEP {
            assert_eq!(running(&mut player, Keys::empty(), 60) + running(&mut player, SLEEP, 60), 0);
            player.expect("options").press(Keys::B);
        } else {
            player.expect("title").wait(40);
        }
        slamming(player.start_cartload(Mode::Delivery, 0));
    }
}

#[test]
fn a_panic_stops_it() {
    const MIXER: &str = "boughfall_gba::sound::MIXER";
    let mut player = Player::new();
    let emulator = &mut just_switched_on(player.enter(Entry::Options)).emulator;
    // With rubbish in it, the mixer fails a check of bounds.
    let cartridge = emulator.cartridge().clone();
    for address in (cartridge.symbol(MIXER)..).take_while(|&address| cartridge.function_at(address) == MIXER)
    {
        emulator.write_u8(address, 0x7F);
    }
    let failure = catch_unwind(AssertUnwindSafe(|| emulator.hold(Keys::empty(), 30))).unwrap_err();
    assert!(failure.downcast_ref::<String>().unwrap().contains("panicked at"));
    assert!(!emulator.is_rumbling());
}

#[test]
fn it_does_not_run_in_a_replay_or_the_demonstration() {
    let mut player = with_rumble_on(Player::after_game(Solo::Cartload).0.wait(120).switched_off_and_on());
    player.wait(1150).expect("demonstration");
    assert!((0..6000).any(|_| player.wait(1).is("over")));
    player.expect("title").open_page(Solo::Cartload).start_replay(Which::Last).watch_to_the_end();
    assert_eq!(player.emulator.port_writes(), 0);
}
