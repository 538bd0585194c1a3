use std::fs;

use boughfall_playtest::games::cartload::{Mirror, SetupRow};
use boughfall_playtest::games::packs::{self, EXAMPLE, FULLEST, example_files, example_round, example_with};
use boughfall_playtest::games::{Entry, PLAY_KEYS, PauseRow, profiles};
use boughfall_playtest::{Cartridge, Keys, Pair, Player, Rig, project_path};
use logic::Rng;
use logic::cartload::Mode;
use logic::level::MAX_PACKS;

use crate::sight::says;

const SHIPPED_SETS: usize = 4;

fn text(path: impl AsRef<std::path::Path>) -> String {
    fs::read_to_string(project_path("").join(path)).unwrap()
}

#[test]
fn the_main_menu_has_packs_after_the_workshop_only_if_there_are_some() {
    let row = Entry::Workshop as usize + 1;
    Player::new().press(Keys::START).choose(row).expect("records");
    let player = &mut Player::of(&EXAMPLE, &[]);
    player.press(Keys::START).choose(row).expect("packs").press(Keys::B).choose(row + 1).expect("records");
}

#[test]
fn next_leads_through_every_kind_of_level_and_the_list_shows_each_win() {
    let (player, mut files) = (&mut Player::in_example(0), example_files());
    files.remove(example_with("<").0);
    for file in &files {
        player.solve(file).press(Keys::A).skip_lessons();
    }
    assert_eq!(player.expect("pack").value("solved"), files.len() as i32);
    let first = example_round(0);
    player.finish_saving().cut_power().open_pack(0).point_at(0);
    let words = ["all 6 solved", "by The Boughfall studio", &format!("1. {}", first.round.name)];
    let figures = [format!("Par {}", first.round.par.unwrap()), format!("Best: {} shot", first.proof.len())];
    for words in words.into_iter().chain(figures.iter().map(String::as_str)) {
        assert!(says(player, words), "{words}");
    }
    assert!(player.profile().modes().map(|mode| mode.standing.name.as_str()).eq(["packs"]));
}

#[test]
fn a_game_of_each_kind_waits_through_a_power_cut_and_while_its_pack_is_away() {
    let moves = [("sag:", Keys::A, "shots"), ("shots:", Keys::A, "shots"), ("figure:", Keys::UP, "placed")];
    for (key, button, value) in moves.into_iter().chain([("gold:", Keys::A, "fruit")]) {
        let mut player = Player::in_example(example_with(key).0);
        let (screen, start) = (player.screen(), player.wait(90).value(value));
        if screen == "vintage" {
            player.press(Keys::R);
        }
        let moved = player.tap(button).wait(120).finish_saving().value(value);
        assert_ne!(moved, start, "{key}");
        let mut without = Player::with_file(&player.emulator.save());
        assert!(!without.is_offered_continue(), "{key}");
        let save = without.start_seasons().tap(Keys::A).wait(90).finish_saving().emulator.save();
        let mut player = Player::of(&EXAMPLE, &save);
        assert!(says(player.open_pack(0), "Waiting"), "{key}");
        player.press(Keys::A).expect("game waiting");
        assert!(says(&player, "Tea in the Orchard"));
        assert_eq!(player.press(Keys::A).expect(&screen).wait(60).value(value), moved, "{key}");
    }
}

#[test]
fn next_goes_on_from_a_game_that_the_main_menu_has_continued() {
    let (row, _) = example_with("shots:");
    let (mut player, proof) = (Player::in_example(row), example_round(row).plain_proof().unwrap());
    player.play_turns(&proof[..1]).finish_saving().cut_power().carry_on().expect("bough");
    player.play_turns(&proof[1..]).expect("won").press(Keys::A).skip_lessons().expect("parcel");
}

#[test]
fn there_are_hints_only_where_there_is_a_proof() {
    let files = ["sag:", "shots:", "figure:"].map(|key| example_with(key).1);
    let unproven = files
        .iter()
        .map(|it| (it.file_name().unwrap().display().to_string(), text(it).replace("proof:", ";")));
    let cartridge = packs::packed(&[packs::read(packs::EXAMPLE_FOLDER), packs::folder("Bare", unproven)]);
    let mut player = Player::of(&cartridge, &[]);

    for (row, _) in ["sag:", "wind:", "gold:"].map(example_with) {
        let player = &mut player.twin();
        assert!(says(player.open_pack(0).point_at(row), "Hint"));
        player.press(Keys::SELECT).expect("replay").press(Keys::R).watch_to_the_end();
        assert!(player.profile().bests().next().is_none(), "watching is no win");
    }
    for (pack, rows) in [["shots:", "figure:"].map(|key| example_with(key).0), [1, 2]].into_iter().enumerate()
    {
        for row in rows {
            let player = &mut player.twin();
            assert!(says(player.open_pack(pack).point_at(row), ["with hints", "no hints"][pack]));
            let hints =
                player.press(Keys::A).skip_lessons().wait(30).press(Keys::SELECT).wait(9).value("hints");
            assert_eq!((hints, pack == 0 || !says(player, "Hint")), (1 - pack as i32, true));
        }
    }
    assert!(!says(player.open_pack(1).press(Keys::SELECT).expect("pack"), "Hint"));
}

#[test]
fn a_hint_plays_each_twist_and_visitor_to_its_win() {
    let path = text("levels/year/autumn/path.txt") + &text("levels/year/winter/path.txt");
    let stops: Vec<_> = path.lines().filter(|line| line.starts_with("year/")).step_by(3).collect();
    let files = stops
        .iter()
        .enumerate()
        .map(|(at, it)| (format!("{at}.round"), text(format!("levels/{}", it.split(' ').next().unwrap()))));
    let files: Vec<_> = files.collect();
    let mut player = Player::of(&packs::packed(&[packs::folder("Year", files.clone())]), &[]);
    player.emulator.set_drawing(false);
    player.open_pack(0);
    for (row, (name, text)) in files.iter().enumerate() {
        let file = formats::round::parse_level(text, name).unwrap();
        let mut game = file.begin();
        file.proof.iter().for_each(|&turn| _ = game.play(turn));
        player.point_at(row).press(Keys::SELECT).expect("replay").press(Keys::R);
        assert_eq!(player.watch_to_the_end().0, game.game().score(), "{}", file.round.name);
        player.press(Keys::A).expect("pack");
    }
}

#[test]
fn a_packs_figure_set_is_played_in_cartload_and_against_a_rival() {
    let (row, file) = example_with("<");
    let (set, mut player) = (formats::figures::read(file).unwrap().set, Player::of(&EXAMPLE, &[]));
    let mut from_the_list = player.twin();
    assert!(says(from_the_list.open_pack(0).choose(row).expect("cartload setup"), &set.name));
    assert!(says(from_the_list.choose(SetupRow::SideBySide as usize).expect("hall"), &set.name));

    player.start_cartload(Mode::Endless, SHIPPED_SETS);
    let mut mirror = Mirror::new(&player, set, Mode::Endless);
    mirror.play_well(&mut player, |game| game.score() > 0);
    mirror.assert_shown(&player);
    let score = player.press(Keys::START).finish_saving().press(Keys::START).value("score");
    assert_eq!(player.cut_power().carry_on().press(Keys::START).expect("cartload").value("score"), score);
}

#[test]
fn consoles_with_different_packs_meet_and_are_offered_only_the_cartridges_own_sets() {
    let mut pair = Pair::new([Player::of(&EXAMPLE, &[]), Player::new()].map(Player::point_at_cable), 1);
    pair.meet(0, 0).press(0, Keys::DOWN);
    let mut names = Vec::new();
    for _ in 0..8 {
        pair.press(0, Keys::RIGHT).wait(10);
        let shown =
            [0, 1].map(|place| ["Market", "Kindling", "Timber"].map(|it| says(pair.player(place), it)));
        assert_eq!(shown[0], shown[1]);
        names.push(shown[0]);
    }
    assert!(names.contains(&[false, false, true]), "{names:?}");
}

#[test]
fn seeded_damage_names_the_pack_and_leaves_the_others_to_be_played() {
    let built = Cartridge::built();
    let folders =
        [packs::rounds("Before", 0, 3), packs::read(packs::EXAMPLE_FOLDER), packs::rounds("After", 3, 3)];
    let (whole, rng) = (packs::packed(&folders).bytes().to_vec(), &mut Rng::new(18));
    let [before, length, _] = folders.each_ref().map(|folder| size_of_val(folder.pack().words()));
    let start = built.bytes().len() + before;
    for seed in 0..40 {
        // Half of the time it starts in the header or the index.
        let at = rng.below(if seed % 2 == 0 { 160 } else { length });
        let (end, mut bytes) = (length.min(at + [1, 1, 4, 64][seed % 4]), whole.clone());
        bytes[start + at..start + end].iter_mut().for_each(|byte| *byte ^= 1 + rng.below(255) as u8);
        let player = &mut Player::of(&built.with_bytes(bytes), &[]);
        assert!(player.open_packs().choose(1).expect("packs").is("damaged"), "seed {seed}");
        let is_name_whole = at >= 52 || end <= 20;
        assert!(
            says(player, "Damaged") && (!is_name_whole || says(player, "Tea in the Orchard")),
            "seed {seed}"
        );
        assert!(!says(player, "Open") && says(player.point_at(0), "Open"), "seed {seed}");
        player.choose(seed % 2 * 2).expect("pack").press(Keys::A).skip_lessons().expect("bough");
        player.fidget(seed as u32, 60, PLAY_KEYS);
    }
}

#[test]
fn a_rom_that_is_cut_short_or_has_lost_the_length_of_its_packs_starts() {
    let (built, whole) = (Cartridge::built(), EXAMPLE.bytes());
    let with_length = |length: u32| [&whole[..0xD8], &length.to_le_bytes(), &whole[0xDC..]].concat();
    let cut = [built.bytes().len(), whole.len() - 100].map(|length| whole[..length].to_vec());
    for bytes in cut.into_iter().chain([with_length(8), with_length(0x1_0000), with_length(u32::MAX)]) {
        let player = &mut Player::of(&built.with_bytes(bytes), &[]);
        assert!(says(player.open_packs(), "Damaged"));
    }
}

#[test]
fn the_fullest_rom_starts_soon_reaches_its_last_level_and_leaves_a_quarter_of_the_heap() {
    let thousand = packs::packed(&[packs::rounds("Thousand", 0, 1000)]);
    let frames = [&Cartridge::built(), &thousand, &FULLEST].map(|it| Player::of(it, &[]).frames_to_title);
    println!("frames to the title with no pack, 1,000 levels and 5,000: {frames:?}");
    assert!(frames[1] <= 30 && frames[2] <= 60);

    let player = &mut Player::of(&FULLEST, &packs::save_with_wins(1500));
    println!("with 1,500 wins: {}", player.frames_to_title);
    assert_eq!(player.open_packs().value("solved"), 1500);
    assert_eq!(player.press(Keys::UP).value("row"), MAX_PACKS as i32 - 1);
    player
        .press(Keys::A)
        .press(Keys::UP)
        .press(Keys::A)
        .expect("cartload setup")
        .press(Keys::A)
        .skip_lessons();
    player.expect("cartload").pause_and_choose(PauseRow::Leave).choose(SetupRow::SideBySide as usize);
    player.expect("hall").press_times(Keys::B, 3).press(Keys::DOWN).press(Keys::A);
    assert_eq!(player.press(Keys::UP).value("row"), 4303);
    player.press(Keys::A).skip_lessons().tap(Keys::A).wait(90).pause_and_choose(PauseRow::Leave);
    player.press_times(Keys::B, 2).expect("menu").point_at(0);
    assert!(says(player, "Round 4303"));
    assert!(player.finish_saving().emulator.heap().extent.percent() <= 75);
    player.assert_smooth();
}

#[test]
fn a_save_holds_two_thousand_wins() {
    let save = packs::save_with_wins(2000);
    assert_eq!(profiles::read(&save).bests().count(), 2000);
    for rig in Rig::EACH_CHIP {
        let player = &mut rig.run(|| Player::of(&EXAMPLE, &save));
        player.open_pack(0).press(Keys::A).skip_lessons().solve(&example_files()[0]).finish_saving();
        assert_eq!(player.profile().bests().count(), 2001);
        player.assert_smooth();
    }
}

/// The emulator fails any text that leaves its box.
#[test]
fn the_widest_words_and_the_least_and_largest_levels_are_shown_and_played() {
    let (words, rows) = (|count| "W".repeat(count), |row: &str, count| format!("{row}\n").repeat(count));
    let named = |name, keys: &str| format!("name: {}\n{keys}\n", words(name));
    let (by, note) = (format!("author: {}", words(24)), format!("note: {}", words(34)));
    let market = text("levels/cartload/market.xml").replace("Market", &words(14));
    let levels = [
        (
            "round",
            named(20, &by) + "width: 12\nsag: 1\npar: 255\nwind: 1\norder: 9 A\nlimit: 99\nAAAAAAAAAAAA\n",
        ),
        ("round", named(20, &by) + "width: 8\nshots: A\nA.......\n"),
        ("parcel", named(16, &note) + "width: 4\nheight: 6\nfigure:\nA\n"),
        ("board", named(16, &note) + "11\n"),
        ("board", named(16, &note) + &rows("1", 15)),
        ("board", named(16, &note) + &rows(&"1".repeat(20), 15)),
        ("xml", market),
    ];
    let small =
        (0..1000).map(|at| (format!("{at}.round"), format!("name: {at}\nwidth: 8\nsag: 5\nLL......\n")));
    let files =
        levels.iter().enumerate().map(|(at, (kind, text))| (format!("{}.{kind}", 1000 + at), text.clone()));
    let title = ("pack.txt".into(), named(32, &by.replace('W', "M")));
    let cartridge = packs::packed(&[packs::folder("Wide", small.chain(files).chain([title]))]);
    let mut player = Player::of(&cartridge, &[]);
    player.open_pack(0);
    for back in (1..=levels.len()).rev() {
        let player = &mut player.twin();
        player.press_times(Keys::UP, back).press(Keys::A).skip_lessons().wait(60);
        if back > 1 {
            player.press(Keys::START).expect("pause").finish_saving();
            assert!(player.switched_off_and_on().is_offered_continue());
            player.press(Keys::B).tap(if back == 5 { Keys::UP } else { Keys::A }).wait(400);
            assert!(["won", "lost"].contains(&player.screen().as_str()), "{back}: {}", player.screen());
        }
        let figures = player.fidget(back as u32, 600, Keys::all() - Keys::SELECT).assert_smooth();
        assert!(figures.worst <= 70.0, "{back}: {figures}");
    }
}
