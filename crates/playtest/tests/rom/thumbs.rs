//! Thumbs that tap on, hold on and hurry, as screens come and go.

use boughfall_playtest::games::profiles;
use boughfall_playtest::games::{Entry, PauseRow, bough, press, saves, seasons};
use boughfall_playtest::{Keys, Player, RESET, canvas_pixel};
use logic::bough::{Board, Pace};
use logic::cartload::Mode;
use logic::modes::overgrowth::Survival;
use logic::press::Deal;
use logic::save::Tally;

/// Four times a second, for two seconds.
fn tap_on(player: &mut Player, key: Keys) -> &mut Player {
    (0..8).fold(player, |player, _| player.hold(key, 3).wait(12))
}

/// Each solo game and a match, a move or more in.
fn games_under_way() -> Vec<Player> {
    let mut players: Vec<_> = (0..5).map(|_| Player::new()).collect();
    players[0].start_seasons().tap(Keys::A);
    players[1].start_overgrowth(Pace::Rampant);
    players[1].tap(Keys::A);
    players[2].start_cartload(Mode::Rush, 0).tap(Keys::UP);
    players[3].enter(Entry::CiderPress).press(Keys::A).skip_lessons().settle().tap(Keys::R).tap(Keys::A);
    players[4].enter(Entry::Duel).start_bout().tap(Keys::A);
    players.iter_mut().for_each(|player| player.wait(60).emulator.set_drawing(false));
    players
}

/// Each game, in the frames between its last move and its results.
fn games_just_lost() -> Vec<Player> {
    let mut round = Player::in_first_round();
    let turns = bough::losing_turns(&bough::season_rounds()[0].round);
    let (last, others) = turns.split_last().unwrap();
    round.play_turns(others).shoot(*last);
    let mut vat = Player::at_vat(Deal::default());
    let cells = press::dead_end(Deal::default());
    let (last, others) = cells.split_last().unwrap();
    let cursor = vat.press_cells(others).cursor();
    vat.steer(cursor, *last).tap(Keys::A);
    vec![round, vat]
}

#[test]
fn results_outlast_a_thumb_that_is_still_tapping() {
    let (mut cart, mut duel) = (Player::in_delivery(), Player::new());
    cart.fill_cart();
    duel.enter(Entry::Duel).start_bout();
    while duel.screen() == "bout" {
        duel.hold(Keys::A, 3).wait(12);
    }
    for player in games_just_lost().into_iter().chain([cart, duel]) {
        for key in [Keys::A, Keys::START, Keys::DOWN] {
            let player = &mut player.twin();
            player.wait_until("the results", |report| report.screen.ends_with("lost"));
            let report = tap_on(player, key).report();
            assert!(report.screen.ends_with("lost") && report.value("row") == 0, "{key:?}: {report:?}");
        }
    }
}

#[test]
fn a_deliberate_player_is_back_in_play_about_a_second_after_a_loss() {
    let mut cart = Player::in_delivery();
    cart.fill_cart();
    for (mut player, countdown) in games_just_lost().into_iter().map(|player| (player, 0)).chain([(cart, 48)])
    {
        player.wait_until("the results", |report| report.screen == "lost").take_figures();
        let screen = player
            .expect("lost")
            .hold(Keys::A, 4)
            .wait(1)
            .wait_until("play", |report| report.at_rest)
            .screen();
        let frames = player.assert_smooth().frames - countdown;
        println!("{screen}: {frames} frames, and a countdown of {countdown}");
        assert!(screen != "lost" && frames <= 70, "{screen}: {frames} frames");
    }
}

#[test]
fn the_pause_ignores_a_button_that_was_held_in_play() {
    for mut player in games_under_way() {
        player.hold(Keys::DOWN, 10).hold(Keys::DOWN | Keys::START, 3).hold(Keys::DOWN, 60);
        assert_eq!((player.screen(), player.value("row")), ("pause".into(), 0));
    }
}

#[test]
fn restart_asks_once_a_move_has_been_made_and_tapping_on_keeps_the_game() {
    for mut player in games_under_way() {
        player.press(Keys::START).choose(PauseRow::Restart as usize).expect("throw game away");
        let before = player.wait(30).sram();
        assert!(["pause", "throw game away"].contains(&&*tap_on(&mut player, Keys::A).screen()));
        assert!(player.sram() == before);
    }
    let restarted = Player::in_first_round().press(Keys::START).choose(PauseRow::Restart as usize).screen();
    assert_eq!(restarted, "bough");
}

#[test]
fn a_bouncing_contact_shoots_once_and_pauses_once() {
    let bounce =
        |player: &mut Player, key| _ = player.hold(key, 1).wait(1).hold(key, 8).wait(1).hold(key, 1).wait(90);
    let player = &mut Player::in_first_round();
    bounce(player, Keys::A);
    assert_eq!(player.value("shots"), 1);
    bounce(player, Keys::START);
    assert_eq!(player.screen(), "pause");
}

#[test]
fn presses_that_were_meant_for_a_lesson_do_not_shoot() {
    let player = &mut Player::new();
    player.enter(Entry::Riddles).tap(Keys::A);
    assert_eq!(tap_on(player, Keys::A).screen(), "lesson", "it has appeared by itself");
    tap_on(player.expect("lesson"), Keys::A);
    assert_eq!((player.screen(), player.value("shots")), ("bough".into(), 0));
    assert_eq!(player.wait(20).tap(Keys::A).value("shots"), 1);
}

#[test]
fn an_aimed_shot_flies_however_soon_after_the_pause_the_aiming_began() {
    let mut paused = Player::in_first_round();
    paused.press(Keys::START).expect("pause").wait(30);
    for delay in 0..20 {
        let player = &mut paused.twin();
        player.hold(Keys::A, 3).wait(delay).hold(Keys::LEFT, 22).tap(Keys::A);
        let report = player.wait(10).report();
        assert!(report.value("aim") < 0 && report.value("shots") == 1, "{delay}: {report:?}");
    }
}

/// The pixels of the signs canvas that are not clear.
fn covered(player: &Player) -> Vec<(usize, usize)> {
    let canvas = player.signs_canvas();
    let pixels = (0..240).flat_map(|x| (0..160).map(move |y| (x, y)));
    pixels.filter(|&(x, y)| canvas_pixel(&canvas, x, y) != 0).collect()
}

fn in_deepest_round() -> (Player, Board) {
    let deepest = seasons::rounds()
        .into_iter()
        .enumerate()
        .max_by_key(|(_, file)| (file.round.board.filled().depth(), file.round.board.width()));
    let (index, file) = deepest.unwrap();
    let mut player = Player::before_round(index);
    player.open_round();
    (player, file.round.board)
}

#[test]
fn the_name_gives_way_to_aiming_where_a_shot_may_land_under_it() {
    let has_name =
        |player: &Player| covered(player).iter().any(|&(x, y)| x == 140 && (100..140).contains(&y));
    for (mut player, stays) in [(in_deepest_round().0, false), (Player::in_first_round(), true)] {
        assert!(has_name(&player));
        assert_eq!(has_name(player.tap(Keys::LEFT)), stays);
    }
}

#[test]
fn opening_labels_hide_no_piece_and_name_the_buttons_only_while_they_are_new() {
    let full = bough::great_windfall();
    for (player, board) in [in_deepest_round(), (Player::on_board(full.clone()).0, full)] {
        let (half_width, bottom) = (board.pixel_width() as usize / 2, 10 + board.filled().depth() * 12);
        let covered = covered(&player);
        assert!(covered.iter().any(|&(_, y)| y < 100), "the buttons are named");
        assert!(
            covered.iter().all(|&(x, y)| y > bottom || !(120 - half_width..120 + half_width).contains(&x))
        );
    }
    let practised = profiles::made(|save| {
        save.tallies.edit().add(Tally::Shots, 12).add(Tally::Figures, 12);
    });
    let covered_in =
        |sram, start: fn(&mut Player) -> &mut Player| covered(start(&mut Player::with_save(sram))).len();
    for start in [Player::start_seasons as fn(&mut Player) -> &mut Player, |player| {
        player.start_cartload(Mode::Rush, 0)
    }] {
        assert!(covered_in(&practised, start) + 2000 < covered_in(&saves::BLANK, start));
    }
}

#[test]
fn timed_games_count_down_at_the_start_and_after_a_pause() {
    type Clock = fn(&Player) -> i32;
    let games: [(Entry, Clock); 3] = [
        (Entry::Overgrowth, |player| player.value("frames")),
        (Entry::Cartload, |player| player.value("frames")),
        (Entry::Duel, |player| player.value("steps")),
    ];
    for (entry, clock) in games {
        let player = &mut Player::new();
        player.enter(entry).press(Keys::A).expect("lesson").tap(Keys::B);
        assert_eq!(clock(player.wait(45)), 0, "{entry:?}");
        let before = clock(player.wait(120));
        assert!(before > 0, "{entry:?}");
        player.press(Keys::START).expect("pause").tap(Keys::A);
        assert_eq!(clock(player.wait(90)), before, "{entry:?}");
        assert!(clock(player.wait(30)) > before, "{entry:?}");
    }
}

#[test]
fn the_same_timing_after_power_on_or_a_reset_gives_another_deal() {
    type Deal = fn(&mut Player) -> i32;
    let deals: [Deal; 3] = [
        |player| player.start_cartload(Mode::Delivery, 0).value("seed"),
        |player| player.enter(Entry::Duel).start_bout().value("seed"),
        |player| {
            player.enter(Entry::Overgrowth).press(Keys::A).skip_lessons().press(Keys::START).wait(30);
            profiles::snapshot::<Survival>(&player.profile()).unwrap().thicket.number().into()
        },
    ];
    for deal in deals {
        // Only the count of deals is carried over, so that the way to each game is the same to the frame.
        let mut sram = saves::BLANK;
        let mut seen: Vec<_> = (0..4)
            .map(|round| {
                let player = &mut Player::with_save(&sram);
                if round >= 2 {
                    player.tap(RESET).wait(30).expect("title");
                }
                let seed = deal(player);
                let tallies = player.wait(30).profile().tallies.clone();
                sram = profiles::made(|save| *save.tallies.edit() = tallies);
                seed
            })
            .collect();
        seen.dedup();
        assert_eq!(seen.len(), 4, "{seen:?}");
    }
}

#[test]
fn a_second_b_on_the_way_out_of_a_menu_erases_and_undoes_nothing() {
    let mut editor = Player::in_editor();
    editor.paint_two_rows();
    for mut player in [editor, games_under_way().remove(3)] {
        let before = player.report();
        tap_on(player.press(Keys::START), Keys::B).wait(40);
        assert_eq!((player.screen(), &player.report().values), (before.screen, &before.values));
        assert_ne!(player.press(Keys::B).wait(20).report().values, before.values);
    }
}
