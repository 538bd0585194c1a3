//! A dialog comes and goes in one frame.

use boughfall_playtest::games::cartload::SetupRow;
use boughfall_playtest::games::{Entry, PauseRow};
use boughfall_playtest::{Keys, Player};
use logic::cartload::Mode;
use logic::save::Solo;

use super::{faces, in_calm, sprites};

const DISPLAY_CONTROL: u32 = 0x0400_0000;

#[derive(PartialEq)]
struct Layers {
    overlay: Vec<u8>,
    /// Unless it is turned off.
    board: Option<Vec<u8>>,
    /// Medlar and the rivals.
    characters: usize,
}

fn layers(player: &Player) -> Layers {
    let has_board = player.emulator.read_u16(DISPLAY_CONTROL) >> 9 & 1 != 0;
    let characters = faces(player).len();
    Layers { overlay: player.signs_canvas(), board: has_board.then(|| player.board_canvas()), characters }
}

/// That of the brightest pixel, in sixteenths.
fn light(player: &Player) -> u32 {
    let picture = player.emulator.picture();
    let pixels = (0..160).flat_map(|y| (0..240).map(move |x| (x, y)));
    pixels.map(|(x, y)| u32::from(picture.pixel(x, y)[0])).max().unwrap_or(0) / 16
}

/// Every frame after the press is the picture before it, or the one after.
#[track_caller]
fn assert_turns_at_once(player: &mut Player, keys: Keys, screen: &str) {
    let (from, before) = (player.screen(), layers(player));
    player.hold(keys, 1);
    let frames: Vec<_> = (0..40).map(|_| layers(player.wait(1))).collect();
    let after = frames.last().expect("there are frames");
    assert!(*after != before && player.screen() == screen, "{from} did not lead to {screen}");
    let mixed: Vec<_> =
        (0..frames.len()).filter(|&at| frames[at] != before && frames[at] != *after).collect();
    assert!(mixed.is_empty(), "frames {mixed:?} from {from} to {screen} are half painted");
    player.expect(screen);
}

#[test]
fn dialogs_come_and_go_whole_in_every_game() {
    for entry in
        [Entry::Seasons, Entry::Riddles, Entry::Overgrowth, Entry::Duel, Entry::Cartload, Entry::CiderPress]
    {
        let player = &mut in_calm();
        player.enter(entry);
        while player.screen() != "lesson" {
            player.press(Keys::A);
        }
        let game = player.press(Keys::B).wait(60).screen();
        player.press(Keys::START).expect("pause");
        for (row, screen) in [(PauseRow::HowToPlay, "lesson"), (PauseRow::Options, "options")] {
            player.point_at(row as usize - usize::from(entry != Entry::CiderPress)).wait(5);
            assert_turns_at_once(player, Keys::A, screen);
            assert_turns_at_once(player, Keys::B, "pause");
        }
        assert_turns_at_once(player, Keys::B, &game);
        player.assert_smooth();
    }
}

#[test]
fn a_pause_that_hides_the_board_comes_whole() {
    let player = &mut in_calm();
    player.start_cartload(Mode::Delivery, 0).wait(10);
    assert_turns_at_once(player, Keys::START, "pause");
}

#[test]
fn dialogs_come_and_go_whole_over_the_menus_and_the_workshop() {
    let player = &mut in_calm();
    player.enter(Entry::Cartload).point_at(SetupRow::HowToPlay as usize).wait(10);
    assert_turns_at_once(player, Keys::A, "lesson");
    assert_turns_at_once(player, Keys::B, "cartload setup");
    player.press(Keys::B).enter(Entry::Options).press(Keys::B).wait(10);
    assert_turns_at_once(player, Keys::A, "options");
    assert_turns_at_once(player, Keys::B, "menu");

    let player = &mut Player::at_stocked_shelf();
    let shelf = player.wait(20).screen();
    let slot = player.twin().press(Keys::A).screen();
    assert_turns_at_once(player, Keys::A, &slot);
    assert_turns_at_once(player, Keys::B, &shelf);
    assert!(player.assert_smooth().worst <= 70.0);
    let player = &mut Player::in_editor();
    let (editor, tools) = (player.wait(20).screen(), player.twin().press(Keys::START).screen());
    assert_turns_at_once(player, Keys::START, &tools);
    assert_turns_at_once(player, Keys::B, &editor);
}

#[test]
fn the_offer_of_replays_comes_and_goes_whole() {
    let (mut player, _) = Player::after_game(Solo::Seasons);
    player.cut_power().open_page(Solo::Seasons);
    assert_turns_at_once(&mut player, Keys::A, "replays");
    assert_turns_at_once(&mut player, Keys::B, "records");
}

#[test]
fn a_game_that_opens_with_a_lesson_fades_in_on_the_lesson() {
    for entry in [Entry::Overgrowth, Entry::Duel, Entry::Cartload, Entry::CiderPress] {
        let player = &mut in_calm();
        player.enter(entry).tap(Keys::A).wait_until("the lesson", |report| report.screen == "lesson");
        let frames: Vec<_> = (0..30).map(|_| (light(player.wait(1)), player.signs_canvas())).collect();
        let lesson = player.expect("lesson").signs_canvas();
        assert!(frames.iter().all(|(light, overlay)| *light <= 2 || *overlay == lesson), "{entry:?}");
    }
}

#[test]
fn a_pause_that_leaves_the_game_fades_out_with_it() {
    let player = &mut in_calm();
    player.start_cartload(Mode::Delivery, 0).press(Keys::START).press(Keys::UP).wait(5);
    let pause = layers(player);
    player.hold(Keys::A, 1);
    while light(player.wait(1)) > 0 {
        assert!(layers(player) == pause);
    }
    player.expect("cartload setup");
}

#[test]
fn no_crate_of_a_lesson_turns_into_a_blank_block() {
    let (mut alone, mut side_by_side) = (in_calm(), in_calm());
    alone.enter(Entry::Cartload).press(Keys::A).expect("lesson");
    side_by_side.choose_side_by_side(0);
    for player in [&mut alone, &mut side_by_side] {
        for frame in 0..160 {
            let picture = player.wait(1).emulator.picture();
            for crate_ in sprites(player).iter().filter(|sprite| sprite.pixels.len() > 100) {
                let mut colours = crate_.pixels.iter().map(|&(x, y)| picture.pixel(x, y));
                let first = colours.next();
                assert!(colours.any(|colour| Some(colour) != first), "frame {frame}");
            }
        }
    }
}
