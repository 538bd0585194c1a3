use boughfall_playtest::games::cartload::{Mirror, figure_set, posts};
use boughfall_playtest::games::levels::{self, SEASONS};
use boughfall_playtest::games::profiles::{self, Contents, snapshot, waiting};
use boughfall_playtest::games::saves::{self, BLANK, Sram};
use boughfall_playtest::games::{Entry, bough, press, stores};
use boughfall_playtest::{Emulator, Keys, Player, Rig, SAVE_BYTES};
use logic::Character;
use logic::bough::RoundLevel;
use logic::bough::basket::BasketGame;
use logic::cartload::Mode;
use logic::level::{LevelId, StoredLevel};
use logic::modes::cartload::Cartload;
use logic::modes::overgrowth::Survival;
use logic::modes::press::Press;
use logic::modes::seasons::Seasons;
use logic::press::{Deal, Size};
use logic::profile::{Marks, ModeId, Owner, Profile, TableId};
use logic::replay::Which;
use logic::save::{Options, PLACES, RoundInHand, Slot, Solo, Tally};
use logic::session::Mode as _;
use logic::{Rng, TOP_SCORE};

fn first_round_after_a_shot() -> BasketGame {
    let file = bough::season_rounds().remove(0);
    let mut game = RoundLevel::from(file.round.clone()).start(Character::Medlar, false);
    game.play(bough::losing_turns(&file.round)[0].into());
    game
}

fn first_round_in_hand() -> Sram {
    let level = levels::at(*SEASONS, 0);
    profiles::made(|save| profiles::keep::<Seasons>(save, first_round_after_a_shot().into(), Some(level)))
}

fn with_rivals_beaten(sram: &Sram) -> Sram {
    profiles::edited(sram, |save| save.milestones.edit().rivals_beaten = [2, 1])
}

fn table_of(Deal { columns, rows, kinds, .. }: Deal) -> TableId {
    Press::table(columns, rows, kinds)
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
    let sram = first_round_in_hand();
    let player = &mut Player::with_save(&sram);
    assert!(player.is_offered_continue());
    assert!(player.wait(30).sram() == sram);
}

#[test]
fn a_round_counts_when_the_power_goes_on_the_first_frame_of_its_results() {
    let player = &mut Player::in_first_round();
    win_first_round(player);
    player.assert_smooth();
    let save = player.cut_power().profile();
    assert_eq!(
        (save.progress(Seasons::ID, *SEASONS).acorns(0), save.lifetime().get(Tally::RoundsWon)),
        (3, 1)
    );
    assert_eq!(save.scores(Seasons::ID, Seasons::TABLE).len(), 1);
    assert!(!player.is_offered_continue());
}

#[test]
fn a_vat_counts_even_when_its_results_are_hurried() {
    let game = saves::vat_nearly_empty();
    let player = &mut Player::with_profile(|save| profiles::keep_vat(save, &game));
    player.carry_on().skip_lessons().settle();
    player.steer(player.cursor(), game.vat().next_group(0, 0).unwrap()).settle();
    player.hold(Keys::A, 1).hold(Keys::START, 1).wait_until("the results", |report| report.screen != "press");
    assert_eq!(player.profile().scores(Press::ID, table_of(game.deal())).len(), 1);
}

#[test]
fn another_mode_keeps_the_waiting_game_and_the_same_mode_asks() {
    let sram = first_round_in_hand();
    let player = &mut Player::with_save(&sram);
    player.start_cartload(Mode::Delivery, 0).tap(Keys::UP).wait(30).assert_smooth();
    let save = player.cut_power().profile();
    assert!(waiting::<Cartload>(&save).unwrap().stamp > waiting::<Seasons>(&save).unwrap().stamp);
    assert_eq!(snapshot::<Seasons>(&save), Some(first_round_after_a_shot().into()));

    player.enter(Entry::Seasons).press(Keys::A).expect("game waiting").press(Keys::B).expect("map");
    player.press(Keys::A).expect("game waiting").choose(0).skip_lessons().expect("bough").assert_smooth();
    assert_eq!(player.value("shots"), 1);

    player.cut_power().enter(Entry::Seasons).press(Keys::A).expect("game waiting").choose(1);
    assert_eq!(player.skip_lessons().expect("bough").value("shots"), 0);
    let save = player.profile();
    assert!(waiting::<Cartload>(&save).is_some() && waiting::<Seasons>(&save).is_none());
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
    for sram in [BLANK, with_rivals_beaten(&BLANK)] {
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
fn a_ruined_record_of_either_format_costs_only_itself_and_is_told_of_once() {
    let old = saves::edited(BLANK, |save| {
        save.seasons_game.keep(0, RoundInHand { round: 0, game: first_round_after_a_shot().game().clone() });
        save.journey.edit().seasons.record(0, 2);
    });
    // Damage to the very last write would pass for a power cut.
    let new =
        profiles::edited(&with_rivals_beaten(&first_round_in_hand()), |save| save.options.edit().music = 1);
    for sram in [saves::damaged(old, &[Slot::Journey]), stores::damaged(&new, stores::MILESTONES)] {
        let player = &mut Player::with_save(&sram);
        player.expect("damaged save").press(Keys::A).wait(30).expect("title").assert_smooth();
        assert!(player.cut_power().wait(30).is_offered_continue());
    }
}

#[test]
fn damage_is_told_of_once_however_the_notice_is_closed() {
    let player =
        &mut Player::with_save(&stores::damaged(&first_round_in_hand(), stores::scores_of(Seasons::ID)));
    player.expect("damaged save").press(Keys::B).wait(30).cut_power();
    assert_eq!(player.wait(30).screen(), "title");
}

#[test]
fn a_newer_record_is_kept_unless_the_player_agrees() {
    let sram = stores::from_the_future(&BLANK, stores::MILESTONES);
    for key in [Keys::A, Keys::B] {
        let player = &mut Player::with_save(&sram);
        win_first_round(player.expect("newer save").press(key).start_seasons());
        player.assert_smooth();
        assert_eq!(
            stores::record(&player.sram(), stores::MILESTONES),
            stores::record(&sram, stores::MILESTONES)
        );
        player.cut_power().expect("newer save").choose(1).wait(30).cut_power();
        assert_eq!(player.wait(30).screen(), "title");
    }
}

#[test]
fn impossible_games_are_refused() {
    let market = figure_set("market");
    let mut cart = logic::cartload::Game::new(&market, Mode::Endless, 1).suspended(&market);
    cart.score = TOP_SCORE + 1;
    let (sram, key) = (first_round_in_hand(), stores::game_of(Seasons::ID));
    let mut cut_short = stores::record(&sram, key).unwrap();
    cut_short.truncate(cut_short.len() - 20);
    let old = saves::edited(BLANK, |save| save.cartload_game.keep(0, cart));
    for sram in [old, stores::with_record(&sram, key, cut_short)] {
        let player = &mut Player::with_save(&sram);
        assert!(!player.expect("damaged save").press(Keys::A).is_offered_continue());
    }
    let player = &mut Player::with_save(&saves::with_impossible_vat());
    player
        .carry_on()
        .skip_lessons()
        .expect("damaged save")
        .press(Keys::A)
        .expect("press setup")
        .assert_smooth();
    assert!(!player.cut_power().is_offered_continue());
}

#[test]
fn a_game_in_a_level_that_this_rom_lacks_is_not_offered_and_is_kept() {
    let mut round = bough::season_rounds().remove(0).round;
    round.board = bough::great_windfall();
    let round = RoundLevel::from(round);
    let (game, level) =
        (round.start(Character::Medlar, false), levels::lone(StoredLevel::round(&round, "", &[])));
    let player =
        &mut Player::with_profile(|save| profiles::keep::<Seasons>(save, game.clone().into(), Some(level)));
    assert!(!player.is_offered_continue());
    assert_eq!(snapshot::<Seasons>(&player.finish_saving().profile()), Some(game.into()));
}

#[test]
fn a_full_store_lets_a_replay_go_first_and_tells_the_player_once() {
    let (mut player, _) = Player::after_game(Solo::Overgrowth);
    let sram = stores::crowded(&player.finish_saving().sram(), 0);
    for rig in Rig::EACH_CHIP {
        let player = &mut rig.run(|| Player::with_save(&sram));
        assert!(player.profile().replay(Survival::ID, Which::Last).is_some());
        player.overfill_save().press(Keys::A);
        assert_eq!(player.finish_saving().screen(), "menu");
        player.assert_smooth();
        let save = player.cut_power().profile();
        assert!(save.replay(Survival::ID, Which::Last).is_none());
        assert_eq!(save.options.music, Options::default().music - 1);
        assert_eq!(player.wait(30).screen(), "title");
    }
}

#[test]
fn with_no_replay_left_to_go_a_full_store_says_so_and_keeps_what_it_has() {
    let sram = stores::crowded(&first_round_in_hand(), 0);
    for rig in Rig::EACH_CHIP {
        let player = &mut rig.run(|| Player::with_save(&sram));
        player.overfill_save().press(Keys::A);
        player.expect("menu").finish_saving().assert_smooth();
        assert!(Contents::of(&player.emulator.save()) == Contents::of(&sram));
    }
}

/// Forty tables of the mode are full of long scores, and so is `open` but for its last place.
fn fill_tables(save: &mut Profile, mode: ModeId, open: TableId) {
    let others = (0..40).map(|number| TableId { variant: u16::MAX - number, ..open });
    for table in others.chain([open]) {
        for place in usize::from(table == open)..PLACES {
            save.enter_score(mode, table, TOP_SCORE, Marks::all(), Owner::Game(u32::MAX - place as u32));
        }
    }
}

#[test]
fn the_longest_vat_and_the_fullest_tables_are_saved_without_a_dropped_frame() {
    let deals = (1..10).map(|number| Deal::new(Size::Huge, 5, number));
    let (deal, mut moves) =
        deals.map(|deal| (deal, press::dead_end(deal))).max_by_key(|it| it.1.len()).unwrap();
    let (mut game, last_moves) = (press::dealt(deal), moves.split_off(moves.len() - 3));
    moves.iter().for_each(|&(column, row)| _ = game.press(column, row));
    let sram = profiles::made(|save| {
        fill_tables(save, Press::ID, table_of(deal));
        profiles::keep_vat(save, &game);
    });
    for rig in Rig::EACH_CHIP {
        let player = &mut rig.worn().run(|| Player::with_save(&sram));
        player.carry_on().skip_lessons().settle().press_cells(&last_moves).finish_saving().assert_smooth();
        assert_eq!(player.profile().scores(Press::ID, table_of(deal)).len(), PLACES);
    }
}

#[test]
fn the_largest_cart_and_the_fullest_tables_are_saved_without_a_dropped_frame() {
    let set = posts(32, 24, 12);
    // The patched ROM still knows the set as Market.
    let table = Cartload::table(Mode::Delivery, LevelId::of_set(&figure_set("market")));
    let sram = profiles::made(|save| fill_tables(save, Cartload::ID, table));
    let mut player =
        Player::switch_on(Emulator::with_save(Player::with_set(&set).emulator.cartridge(), &sram));
    Mirror::new(player.start_cartload(Mode::Delivery, 0), set.clone(), Mode::Delivery)
        .stand_posts(&mut player);
    player.wait(60);
    (0..4).for_each(|_| _ = player.tap(Keys::LEFT).tap(Keys::UP).wait(30));
    player.assert_smooth();
    let kept = snapshot::<Cartload>(&player.cut_power().profile()).unwrap().game.restore(&set).unwrap();
    assert_eq!(kept.cart().height(), 20);
    player.carry_on().expect("pause").press(Keys::START);
    (0..6).for_each(|_| _ = player.tap(Keys::UP).wait(30));
    player.assert_smooth();
    assert_eq!(player.profile().scores(Cartload::ID, table).len(), PLACES);
}
