//! Every order of both chords, wherever a button can cost something.

use boughfall_playtest::games::cartload::{Mirror, figure_set};
use boughfall_playtest::games::link::Sport;
use boughfall_playtest::games::options::Setting;
use boughfall_playtest::games::profiles::{self, Contents};
use boughfall_playtest::games::workshop::{Job, Tool};
use boughfall_playtest::games::{Entry, bough, riddles, saves};
use boughfall_playtest::{Keys, Pair, Player, RESET, SLEEP, Values, canvas_pixel};
use logic::Fruit;
use logic::bough::{Pace, Piece};
use logic::cartload::Mode;
use logic::keys::KeyMap;
use logic::press::Deal;
use logic::replay::Which;
use logic::save::{Made, Solo};

fn orders(keys: Keys) -> Vec<Vec<Keys>> {
    if keys.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with =
        |first| orders(keys - first).into_iter().map(move |rest| [vec![first], rest].concat());
    keys.iter().flat_map(starting_with).collect()
}

/// The buttons in each frame, with so many frames from one going down to the next.
fn frames_of(order: &[Keys], gap: usize) -> Vec<Keys> {
    (1..=order.len()).flat_map(|count| vec![order[..count].iter().copied().collect(); gap]).collect()
}

/// All in the save that a press could change.
fn kept(player: &Player) -> Contents {
    let mut contents = Contents::of(&player.emulator.save());
    // These count how often games were saved.
    contents.waiting.iter_mut().for_each(|game| game.stamp = 0);
    contents
}

/// Our half of the board canvas, where a rival does not reach. The rows' overlaps depend on the order of painting.
fn our_half(canvas: &[u8]) -> Vec<u8> {
    let rows = (0..130).filter(|y| y % 12 < 10);
    rows.flat_map(|y| (0..120).map(move |x| canvas_pixel(canvas, x, y))).collect()
}

/// The screen and its values, a little after any pause has ended.
fn played_on(player: &mut Player) -> (String, Values, Vec<u8>) {
    if player.wait_until("rest", |report| report.at_rest).screen() == "pause" {
        player.press(Keys::B);
    }
    let report = player.report();
    (report.screen, report.values, our_half(&player.wait(40).board_canvas()))
}

/// No order leaves any other trace than a pause in the chord's place would have.
#[track_caller]
fn assert_chords_cost_nothing(player: &mut Player) {
    player.emulator.set_drawing(false);
    let mut paused = player.wait(40).twin();
    let is_game = ["bough", "cartload", "press", "bout"].contains(&&*player.screen());
    if is_game {
        paused.tap(Keys::START);
    }
    let slowest = if is_game { 12 } else { 5 };
    let (save, shown) = (kept(paused.wait(40)), played_on(&mut paused));
    // Six frames in all, and much slower than that.
    for (chord, gaps) in [(SLEEP, [1, 3, slowest]), (RESET, [1, 2, slowest])] {
        for (order, gap) in orders(chord).iter().flat_map(|order| gaps.map(|gap| (order, gap))) {
            let mut player = player.twin();
            frames_of(order, gap).into_iter().for_each(|keys| _ = player.hold(keys, 1));
            if chord == SLEEP {
                player.wait(40).assert_smooth();
                assert_eq!(kept(&player), save, "{order:?}, {gap} frames apart");
                let after = played_on(player.hold(SLEEP, 3).wait(3));
                assert_eq!((&after.0, &after.1), (&shown.0, &shown.1), "{order:?}, {gap} frames apart");
                assert!(after.2 == shown.2, "{order:?}, {gap} frames apart, changed the board");
                player.assert_smooth();
            } else {
                assert_eq!(kept(player.expect("title")), save, "{order:?}, {gap} frames apart");
            }
        }
    }
}

/// With the usual buttons, and with the two jobs that cost most on L and R.
fn with_both_key_maps(jobs: [Keys; 2], start: impl Fn(&mut Player, KeyMap)) {
    let mut moved = KeyMap::default();
    jobs.into_iter().zip([Keys::L, Keys::R]).for_each(|(job, button)| moved.assign(job, button));
    for map in [KeyMap::default(), moved] {
        let mut player = Player::with_profile(|save| {
            save.options.edit().key_maps.fill(map);
            let (index, file) = riddles::longest();
            profiles::reach_riddle(save, index, |_| 3);
            *save.workshop[0].edit() = Some(Made::new(&file.round, true).into());
        });
        start(&mut player, map);
        assert_chords_cost_nothing(&mut player);
    }
}

const SLING: [Keys; 2] = [Keys::A, Keys::B];

#[test]
fn in_seasons() {
    with_both_key_maps(SLING, |player, _| _ = player.start_seasons());
}

#[test]
fn in_overgrowth() {
    with_both_key_maps(SLING, |player, _| _ = player.start_overgrowth(Pace::Rampant));
}

#[test]
fn in_a_riddle_with_a_shot_to_undo() {
    with_both_key_maps(SLING, |player, map| _ = player.start_riddle().tap(map.button_for(Keys::A)).wait(120));
}

#[test]
fn in_a_made_riddle_with_a_shot_to_undo() {
    with_both_key_maps(SLING, |player, map| {
        player.enter(Entry::Workshop).do_job(Job::Play).skip_lessons().tap(map.button_for(Keys::A)).wait(120);
    });
}

#[test]
fn where_the_next_shot_loses_at_once() {
    let board =
        bough::full_board(|cell| Some(if cell.row() == 0 { Piece::Fruit(Fruit::Fig) } else { Piece::Knot }));
    let (mut player, _) = Player::on_board(board);
    player.twin().tap(Keys::A).expect("lost");
    assert_chords_cost_nothing(&mut player);
}

#[test]
fn in_cartload() {
    with_both_key_maps([Keys::UP, Keys::A], |player, _| _ = player.start_cartload(Mode::Rush, 0));
}

#[test]
fn in_cider_press_with_moves_to_undo_and_redo() {
    with_both_key_maps(SLING, |player, map| {
        player.enter(Entry::CiderPress).press(Keys::A).skip_lessons().settle();
        for job in [Keys::R, Keys::A, Keys::R, Keys::A, Keys::B] {
            player.tap(map.button_for(job)).settle();
        }
        assert!(player.value("fruit") < Deal::default().cells() as i32);
    });
}

#[test]
fn where_the_next_move_empties_the_vat() {
    let game = saves::vat_nearly_empty();
    let player = &mut Player::with_profile(|save| profiles::keep_vat(save, &game));
    player.carry_on().skip_lessons().settle().tap(Keys::R).settle();
    player.twin().tap(Keys::A).expect("won");
    assert_chords_cost_nothing(player);
}

#[test]
fn in_a_duel() {
    with_both_key_maps(SLING, |player, _| _ = player.enter(Entry::Duel).start_bout());
}

#[test]
fn side_by_side() {
    with_both_key_maps([Keys::UP, Keys::A], |player, _| _ = player.choose_side_by_side(0).skip_lessons());
}

#[test]
fn in_the_editor_and_on_its_signs() {
    let player = &mut Player::in_editor();
    // Over a lemon, with another piece in hand.
    player.paint_two_rows().press(Keys::R);
    assert_eq!(player.twin().tap(Keys::B).value("pieces") + 1, player.value("pieces"));
    assert_chords_cost_nothing(player);
    assert_chords_cost_nothing(player.press(Keys::START).point_at(Tool::Clear as usize));
    assert_chords_cost_nothing(
        player.choose(Tool::Kind as usize).choose(Tool::Rule as usize).expect("shots"),
    );
}

#[test]
fn at_the_last_question_before_an_erasure() {
    let player = &mut Player::with_settings(&[(Setting::Gentle, 1)]);
    player.enter(Entry::Options).choose(Setting::Erase as usize).choose(1).expect("erase-again");
    assert_chords_cost_nothing(player.point_at(1));
}

#[test]
fn sleep_in_a_linked_game_sets_no_figure_aside() {
    let mut pair = Pair::new([(); 2].map(|()| Player::new().point_at_cable()), 0);
    pair.meet(0, 0).start(Sport::SideBySide).expect("bout").wait(20);
    let aside = |pair: &mut Pair| {
        let canvas = pair.player(0).board_canvas();
        (48..66)
            .flat_map(|y| (106..134).map(move |x| (x, y)))
            .map(|(x, y)| canvas_pixel(&canvas, x, y))
            .collect::<Vec<_>>()
    };
    let empty = aside(&mut pair);
    for order in orders(SLEEP) {
        frames_of(&order, 3).into_iter().for_each(|keys| _ = pair.hold(0, keys, 1));
        pair.wait(60).hold(0, SLEEP, 3).wait(20).expect("bout").wait(20);
        assert!(aside(&mut pair) == empty, "{order:?}");
    }
    assert!(aside(pair.tap(0, Keys::L).wait(20)) != empty, "L alone sets it aside");
}

#[test]
fn a_replay_leaves_out_what_was_taken_back() {
    let player = &mut Player::in_delivery();
    player.emulator.set_drawing(false);
    let mut mirror = Mirror::new(player, figure_set("market"), Mode::Delivery);
    player.hold(Keys::L, 3).hold(Keys::L | Keys::R, 3).hold(SLEEP, 3).wait(40).hold(SLEEP, 3);
    mirror.rejoin(player.expect("pause").press(Keys::B));
    mirror.play_well(player, |game| game.rows() >= 6);
    let score = player.drop_until_full();
    player.wait(60).cut_power().open_page(Solo::Cartload).start_replay(Which::Last).tap(Keys::R);
    assert!(score >= 600 && player.watch_to_the_end().0 == score);
}
