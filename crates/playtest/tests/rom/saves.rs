use boughfall_playtest::games::cartload::{Mirror, figure_set, posts};
use boughfall_playtest::games::saves::{self, BLANK, Sram, damaged, edited, from_the_future, read};
use boughfall_playtest::games::{Entry, bough, press};
use boughfall_playtest::{Emulator, Keys, Player, SAVE_BYTES};
use logic::cartload::Mode;
use logic::press::{Deal, Size};
use logic::save::{Contest, PLACES, RoundInHand, SaveData, Slot, Solo, Tally};
use logic::{Rng, TOP_SCORE};

fn first_round_in_hand(round: u8) -> Sram {
    let file = bough::season_rounds().remove(0);
    let mut game = logic::bough::Game::new(&file.round);
    game.play(bough::losing_turns(&file.round)[0]);
    edited(BLANK, |save| save.seasons_game.keep(0, RoundInHand { round, game }))
}

fn bytes_of(slot: Slot, sram: &Sram) -> &[u8] {
    &sram[slot.address(0)..][..2 * slot.copy_size()]
}

fn win_first_round(player: &mut Player) {
    let proof = bough::season_rounds().remove(0).proof;
    let (last, others) = proof.split_last().unwrap();
    player.play_turns(others).shoot(*last).wait_until("the results", |report| report.screen != "bough");
}

#[test]
fn blank_zeroed_and_random_memory_are_a_new_cartridge_and_start_up_writes_nothing() {
    let mut rng = Rng::new(4);
    for sram in [BLANK, [0; SAVE_BYTES], std::array::from_fn(|_| rng.next_u32() as u8)] {
        let player = &mut Player::with_save(&sram);
        assert!(!player.wait(30).is_offered_continue());
        assert!(player.wait(30).sram() == sram);
        player.start_seasons().tap(Keys::A).wait(90).assert_smooth();
        player.cut_power().carry_on().expect("bough");
    }
}

#[test]
fn start_up_writes_nothing_to_a_used_save() {
    let sram = first_round_in_hand(0);
    let player = &mut Player::with_save(&sram);
    assert!(player.is_offered_continue());
    assert!(player.wait(30).sram() == sram);
}

#[test]
fn a_round_counts_when_the_power_goes_on_the_first_frame_of_its_results() {
    let player = &mut Player::in_first_round();
    win_first_round(player);
    player.assert_smooth();
    let save = read(&player.cut_power().sram());
    assert_eq!((save.journey.seasons.acorns(0), save.tallies.get(Tally::RoundsWon)), (3, 1));
    assert_eq!(save.table(Contest::Seasons).len(), 1);
    assert!(!player.is_offered_continue());
}

#[test]
fn a_vat_counts_even_when_its_results_are_hurried() {
    let game = saves::vat_nearly_empty();
    let player = &mut Player::with_save(&edited(BLANK, |save| save.press_game.keep(0, game.suspended())));
    player.carry_on().skip_lessons().settle();
    player.steer(player.cursor(), game.vat().next_group(0, 0).unwrap()).settle();
    player.hold(Keys::A, 1).hold(Keys::START, 1).wait_until("the results", |report| report.screen != "press");
    let Deal { columns, rows, kinds, .. } = game.deal();
    assert_eq!(read(&player.sram()).table(Contest::Press { columns, rows, kinds }).len(), 1);
}

#[test]
fn another_mode_keeps_the_waiting_game_and_the_same_mode_asks() {
    let sram = first_round_in_hand(0);
    let player = &mut Player::with_save(&sram);
    player.start_cartload(Mode::Delivery, 0).tap(Keys::UP).wait(30).assert_smooth();
    let save = read(&player.cut_power().sram());
    assert_eq!(save.latest_game(), Some(Solo::Cartload));
    assert_eq!(save.seasons_game.game(), read(&sram).seasons_game.game());

    player.enter(Entry::Seasons).press(Keys::A).expect("game waiting").press(Keys::B).expect("map");
    player.press(Keys::A).expect("game waiting").choose(0).skip_lessons().expect("bough").assert_smooth();
    assert_eq!(player.value("shots"), 1);

    player.cut_power().enter(Entry::Seasons).press(Keys::A).expect("game waiting").choose(1);
    assert_eq!(player.skip_lessons().expect("bough").value("shots"), 0);
    let save = read(&player.sram());
    assert!(save.is_waiting(Solo::Cartload) && !save.is_waiting(Solo::Seasons));
}

#[test]
fn cartload_and_cider_press_ask_too() {
    let player = &mut Player::in_delivery();
    player.tap(Keys::UP).wait(30).cut_power();
    player.enter(Entry::Cartload).choose(0).expect("game waiting").choose(0).expect("pause").assert_smooth();
    let player = &mut Player::at_vat(Deal::default());
    player.tap(Keys::R).tap(Keys::A).settle().cut_power();
    player.enter(Entry::CiderPress).choose(0).expect("game waiting").choose(0).expect("press").settle();
    assert!(player.value("fruit") < Deal::default().cells() as i32);
}

#[test]
fn with_no_save_memory_or_writes_that_do_not_stick_play_goes_on_and_the_player_is_told_once() {
    for sram in [BLANK, edited(BLANK, SaveData::erase)] {
        let player = &mut Player::with_save(&sram);
        player.emulator.jam_save();
        player.enter(Entry::Seasons).press(Keys::A).skip_lessons().expect("cannot save");
        win_first_round(player.press(Keys::A).expect("bough"));
        assert_ne!(player.screen(), "cannot save");
        player.wait(60).assert_smooth();
        assert!(player.sram() == sram);
    }
}

#[test]
fn two_damaged_copies_cost_only_their_record_and_are_told_of_once() {
    let sram = edited(first_round_in_hand(0), |save| save.journey.edit().seasons.record(0, 2));
    let player = &mut Player::with_save(&damaged(sram, &[Slot::Journey]));
    player.expect("damaged save").press(Keys::A).wait(30).expect("title").assert_smooth();
    assert!(player.cut_power().wait(30).is_offered_continue());
}

#[test]
fn damage_is_told_of_once_however_the_notice_is_closed() {
    let player = &mut Player::with_save(&damaged(edited(BLANK, SaveData::erase), &[Slot::Records]));
    player.expect("damaged save").press(Keys::B).wait(30).cut_power();
    assert_eq!(player.wait(30).screen(), "title");
}

#[test]
fn a_newer_record_is_kept_unless_the_player_agrees() {
    let sram = from_the_future(&[Slot::Journey]);
    for key in [Keys::A, Keys::B] {
        let player = &mut Player::with_save(&sram);
        win_first_round(player.expect("newer save").press(key).start_seasons());
        player.assert_smooth();
        assert_eq!(bytes_of(Slot::Journey, &player.sram()), bytes_of(Slot::Journey, &sram));
        player.cut_power().expect("newer save").choose(1).wait(30).cut_power();
        assert_eq!(player.wait(30).screen(), "title");
    }
}

#[test]
fn impossible_games_are_refused() {
    let mut cart =
        logic::cartload::Game::new(&figure_set("market"), Mode::Endless, 1).suspended(&figure_set("market"));
    cart.score = TOP_SCORE + 1;
    for sram in [first_round_in_hand(u8::MAX), edited(BLANK, |save| save.cartload_game.keep(0, cart))] {
        let player = &mut Player::with_save(&sram);
        assert!(!player.expect("damaged save").press(Keys::A).is_offered_continue());
    }
    let player = &mut Player::with_save(&saves::with_impossible_vat());
    player.carry_on().skip_lessons().expect("damaged save").press(Keys::A).expect("menu").assert_smooth();
    assert!(!player.cut_power().is_offered_continue());
}

/// Every table that there is room for is full of long scores, but for a last place in `open`.
fn fill_tables(save: &mut SaveData, open: Contest) {
    let carts = (0..40).map(|set| Contest::Cartload { mode: Mode::Endless, set: u16::MAX - set });
    let vats = (0..40).map(|kinds| Contest::Press { columns: 1, rows: 1, kinds });
    for contest in [open].into_iter().chain(carts).chain(vats) {
        (usize::from(contest == open)..PLACES).for_each(|_| _ = save.enter_score(contest, TOP_SCORE, true));
    }
}

#[test]
fn the_longest_vat_and_the_fullest_tables_are_saved_without_a_dropped_frame() {
    let deals = (1..10).map(|number| Deal::new(Size::Huge, 5, number));
    let (deal, mut moves) =
        deals.map(|deal| (deal, press::dead_end(deal))).max_by_key(|it| it.1.len()).unwrap();
    let (mut game, last_moves) = (press::dealt(deal), moves.split_off(moves.len() - 3));
    moves.iter().for_each(|&(column, row)| _ = game.press(column, row));
    let contest = Contest::Press { columns: deal.columns, rows: deal.rows, kinds: deal.kinds };
    let player = &mut Player::with_save(&edited(BLANK, |save| {
        fill_tables(save, contest);
        save.press_game.keep(0, game.suspended());
    }));
    player.carry_on().skip_lessons().settle().press_cells(&last_moves).wait(60).assert_smooth();
    assert_eq!(read(&player.sram()).table(contest).len(), PLACES);
}

#[test]
fn the_largest_cart_and_the_fullest_tables_are_saved_without_a_dropped_frame() {
    let set = posts(32, 24, 12);
    let contest = Contest::Cartload { mode: Mode::Delivery, set: set.mark() };
    let sram = edited(BLANK, |save| fill_tables(save, contest));
    let mut player =
        Player::switch_on(Emulator::with_save(Player::with_set(&set).emulator.cartridge(), &sram));
    Mirror::new(player.start_cartload(Mode::Delivery, 0), set.clone(), Mode::Delivery)
        .stand_posts(&mut player);
    player.wait(60);
    (0..4).for_each(|_| _ = player.tap(Keys::LEFT).tap(Keys::UP).wait(30));
    player.assert_smooth();
    let kept = read(&player.cut_power().sram()).cartload_game.game().unwrap().restore(&set).unwrap();
    assert_eq!(kept.cart().height(), 20);
    player.carry_on().expect("pause").press(Keys::START);
    (0..6).for_each(|_| _ = player.tap(Keys::UP).wait(30));
    player.assert_smooth();
    assert_eq!(read(&player.sram()).table(contest).len(), PLACES);
}
