//! Measurements on recordings of the ROM. `--nocapture` shows the figures.

mod loops;
mod recording;
mod tune;

use std::collections::BTreeMap;
use std::f64::consts::PI;

use boughfall_playtest::games::options::Setting;
use boughfall_playtest::games::{Entry, bough, profiles, thicket};
use boughfall_playtest::{Cartridge, Emulator, Keys, Player, SLEEP, project_path};
use logic::Fruit;
use logic::bough::{Aim, Game, Move, Piece};

use recording::Recording;
use tune::{SOLO_PACE, Slot, Tune};

const STINGS: [&str; 2] = ["lose", "win"];
const DRUMS: [&str; 4] = ["dum", "tak", "block", "shake"];
/// The mixer clips at 128. The rest allows for the emulator's filter, which shifts peaks a little.
const HIGHEST_PEAK: f64 = 120.0;
/// The row of Options in the pause menu.
const FROM_PAUSE: usize = 3;
const ROM_START: u32 = 0x0800_0000;

fn effect(name: &str) -> Vec<u8> {
    formats::wav::read(&project_path(&format!("sfx/effects/{name}.wav")), 32_768).unwrap()
}

/// In the main menu. Effects still take their channels, but only the music is heard.
fn with_silent_effects(cartridge: &Cartridge) -> Player {
    let mut player = Player::switch_on(Emulator::new(cartridge));
    player.emulator.set_drawing(false);
    player.emulator.steady_sound();
    player.enter(Entry::Options).adjust(Setting::Effects, -3).press(Keys::B).expect("menu");
    player
}

/// What is heard during `play`, and what would have been heard with no press at all.
fn with_and_without(
    start: impl Fn() -> Player,
    play: impl FnOnce(&mut Player) -> &mut Player,
) -> (Recording, Recording) {
    let with = Recording::of(&mut start(), play);
    let without = Recording::of(&mut start(), |player| player.wait(with.frames() as u32 + 1));
    assert!(without.rms() > 4.0, "no music was playing");
    (with, without)
}

#[track_caller]
fn assert_same_music((with, without): (Recording, Recording)) {
    let difference = with.minus(&without).peak();
    println!("over {} frames the music differs by {difference:.2}", with.frames());
    let by_frame: Vec<_> = with.minus(&without).each_frame().map(|frame| frame.peak()).collect();
    assert!(difference < 1.0, "frame by frame, the music differs by {by_frame:.1?}");
}

#[test]
fn tunes_are_equally_loud_and_loop_without_a_click() {
    let cartridge = Cartridge::built();
    let (title, tunes) = (Tune::named(&cartridge, "title"), Tune::all(&cartridge));
    assert_eq!(tunes.len(), 25 + STINGS.len());
    for tune in tunes {
        let (name, (restart, end)) = (tune.name.as_str(), tune.repeat());
        let recording = Recording::of_title(&tune.in_place_of(&title), end + 60);
        let (dbfs, peak) = (recording.part(0..end).dbfs(), recording.peak());
        // A downbeat is sharp by itself, so the seam is held against the first time that it was played.
        let [first, seam] =
            [restart, end].map(|frame| recording.part(frame.saturating_sub(2)..frame + 2).steps().peak());
        println!("{name}: {dbfs:.1} dBFS, peak {peak:.0}, step {seam:.1} at the seam and {first:.1} before");
        assert!((dbfs + 26.0).abs() < 1.5, "{name} is at {dbfs} dBFS");
        assert!(peak < HIGHEST_PEAK, "{name} peaks at {peak}");
        assert!(seam <= first + 4.0, "{name} clicks");

        let [first, again] = [restart, end].map(|frame| recording.part(frame + 10..frame + 60).rms());
        if STINGS.contains(&name) {
            assert!(again < 0.1, "{name} drones on");
        } else {
            assert!((0.7..1.4).contains(&(again / first)), "{name} comes round at {again}, not {first}");
        }
    }
}

#[test]
fn every_note_of_every_tune_is_within_15_cents() {
    let cartridge = Cartridge::built();
    let title = Tune::named(&cartridge, "title");
    let (mut worst, mut count) = (BTreeMap::new(), 0);
    for tune in Tune::all(&cartridge) {
        let (notes, slots): (Vec<_>, Vec<_>) =
            tune.notes().into_iter().filter(|((instrument, _), _)| !DRUMS.contains(instrument)).unzip();
        let recording = Recording::of_title(&tune.solo_in_place_of(&title, &slots), slots.len() * SOLO_PACE);
        for (row, (instrument, note)) in notes.into_iter().enumerate() {
            let cents = recording.part(row * SOLO_PACE + 2..(row + 1) * SOLO_PACE - 1).cents_from(note);
            assert!(cents.abs() <= 15, "{}: note {note} of the {instrument} is {cents} cents off", tune.name);
            let worst = worst.entry(instrument.to_owned()).or_insert(0);
            (*worst, count) = (cents.abs().max(*worst), count + 1);
        }
    }
    println!("{count} notes, worst in cents: {worst:?}");
    assert_eq!(worst.len(), 10, "seven instruments and three kinds of chord");
}

#[test]
fn a_full_board_comes_down_at_the_loudest_volumes_without_clipping() {
    for board in [bough::great_windfall(), bough::full_board(|_| Some(Piece::Fruit(Fruit::Fig)))] {
        let (mut player, _) = Player::on_board(board);
        player.emulator.set_drawing(false);
        player.press(Keys::START).choose(FROM_PAUSE).adjust(Setting::Music, 1).adjust(Setting::Effects, 1);
        player.press(Keys::B).press(Keys::B).expect("bough");
        let shot = Move { swap: false, aim: Aim::STRAIGHT_UP };
        let peak = Recording::of(&mut player, |player| player.shoot(shot).expect("won").wait(180)).peak();
        println!("a full board peaks at {peak:.0}");
        assert!((40.0..HIGHEST_PEAK).contains(&peak), "{peak}");
    }
}

#[test]
fn menus_and_their_fades_leave_no_gap_in_the_tune() {
    assert_same_music(with_and_without(
        || with_silent_effects(&Cartridge::built()),
        |player| {
            player.enter(Entry::Options).press(Keys::B).press(Keys::B).expect("title");
            player.press(Keys::START).expect("menu")
        },
    ));
}

#[test]
fn starting_and_pausing_a_round_leave_no_gap_in_the_tune() {
    let on_map = || {
        let mut player = with_silent_effects(&Cartridge::built());
        player.enter(Entry::Seasons).expect("map").wait(30);
        player
    };
    assert_same_music(with_and_without(on_map, |player| {
        player.press(Keys::A).skip_lessons().expect("bough").press(Keys::START).expect("pause");
        player.choose(FROM_PAUSE).expect("options").press(Keys::B).press(Keys::B).expect("bough")
    }));
}

#[test]
fn a_flood_of_effects_takes_no_note_from_the_tune() {
    // With a long sound for the cursor, a dozen effects want to play at once.
    let cartridge = Cartridge::built();
    let (short, long) = (effect("cursor"), effect("pour"));
    let rom = cartridge.bytes();
    let address_and_length = |effect: &[u8]| {
        let at = rom.windows(effect.len()).position(|bytes| bytes == effect).expect("it is in the ROM");
        [ROM_START + at as u32, effect.len() as u32].map(u32::to_le_bytes)
    };
    let (short, long) = (address_and_length(&short), address_and_length(&long));
    let mut patched = cartridge.clone();
    for order in [[0, 1], [1, 0]] {
        let [short, long] = [short, long].map(|words| order.map(|word| words[word]).concat());
        // Each use has its own copy, told apart by the code before it.
        for at in (0..rom.len()).filter(|&at| rom[at..].starts_with(&short)) {
            let before = &patched.bytes()[at - 256..at];
            patched = patched.patched(&[before, &short].concat(), &[before, &long].concat());
        }
    }
    assert!(patched.bytes() != rom, "no use of the cursor's sound was found");
    assert_same_music(with_and_without(
        || with_silent_effects(&patched),
        |player| player.tap_times(Keys::DOWN, 150),
    ));
}

#[test]
fn the_speaker_loses_no_sample_before_or_after_a_sleep() {
    // In a low, pure tone, a sample that is skipped or played twice is a sharp step.
    let confirm = effect("confirm");
    let tone = (0..confirm.len()).map(|time| {
        let swell = (PI * time as f64 / confirm.len() as f64).sin();
        ((120.0 * swell * (time as f64 / 30.0).sin()) as i8).cast_unsigned()
    });
    let mut player = Player::with_patch(&confirm, &tone.collect::<Vec<_>>());
    player.enter(Entry::Options).adjust(Setting::Music, -3).press(Keys::B);
    for sleeps in 0..8 {
        player.expect("menu").wait(30 + sleeps);
        let recording = Recording::of(&mut player, |player| player.tap(Keys::A).wait(24));
        let (peak, step) = (recording.peak(), recording.steps().peak());
        println!("after {sleeps} sleeps: peak {peak:.0}, step {step:.1}");
        assert!(peak > 55.0 && step < 4.0, "after {sleeps} sleeps: peak {peak}, step {step}");
        player.press(Keys::B).hold(SLEEP, 4).wait(60).hold(SLEEP, 4).wait(20);
    }
}

#[test]
fn a_tune_fades_out_before_the_next_and_leaves_no_drone() {
    // With silence for the next tune, the end of the last is heard alone.
    let cartridge = Cartridge::built();
    let spring = Tune::named(&cartridge, "spring");
    let cartridge = spring.solo_in_place_of(&spring, &[Slot::default()]);
    let (with, without) = with_and_without(
        || with_silent_effects(&cartridge),
        |player| player.enter(Entry::Seasons).expect("map").wait(60),
    );
    let frames = with.each_frame().zip(without.each_frame());
    let shares: Vec<_> = frames.map(|(with, without)| with.steps().rms() / without.steps().rms()).collect();
    let fading: Vec<_> = shares.iter().filter(|share| (0.05..0.95).contains(*share)).collect();
    println!("fading: {fading:.2?}");
    assert!(fading.len() >= 5, "the tune is cut dead: {fading:?}");
    assert!(with.steps().peak() <= without.steps().peak() + 1.0, "it clicks");
    assert!(with.part(with.frames() - 40..with.frames()).peak() < 0.5, "a note drones on");
}

#[test]
fn the_tune_is_a_fifth_faster_near_the_grass_line() {
    // A drum on every row makes the tune a metronome.
    let cartridge = Cartridge::built();
    let (title, spring) = (Tune::named(&cartridge, "title"), Tune::named(&cartridge, "spring"));
    let (_, drum) = title.notes().into_iter().find(|((name, _), _)| *name == "dum").expect("a drum");
    let mut player = with_silent_effects(&title.solo_in_place_of(&spring, &[drum]));
    let beats = |player: &mut Player| {
        let recording = Recording::of(player, |player| player.wait(30 * SOLO_PACE as u32 + 2));
        let is_loud: Vec<_> = recording.each_frame().map(|frame| frame.steps().peak() > 0.5).collect();
        is_loud.windows(2).filter(|pair| pair == &[false, true]).count()
    };
    let calm = beats(player.start_seasons());

    let round = &bough::season_rounds()[0].round;
    let mut game = Game::new(round);
    for turn in bough::losing_turns(round) {
        if !game.is_near_the_line() {
            game.play(turn);
            player.play_turns(&[turn]);
        }
    }
    let urgent = beats(player.expect("bough"));
    println!("{calm} beats became {urgent}");
    assert!((30..=31).contains(&calm) && (36..=37).contains(&urgent), "{calm} beats became {urgent}");
}

#[test]
fn the_band_plays_more_with_each_hit_of_a_streak_and_stops_for_a_pause() {
    const ROWS: usize = 24;
    // Six strings of apples between knots make six hits, and with a tune of rests only the percussion is heard.
    let strings = bough::full_board(|cell| {
        (cell.row() < 4).then_some(if cell.column() % 2 == 0 {
            Piece::Fruit(Fruit::Apple)
        } else {
            Piece::Knot
        })
    });
    let (patched, round) = Player::on_board(strings);
    let spring = Tune::named(patched.emulator.cartridge(), "spring");
    let mut player = with_silent_effects(&spring.solo_in_place_of(&spring, &[Slot::default(); ROWS]));
    player.start_seasons();
    let strokes = |player: &mut Player| {
        let recording = Recording::of(player, |player| player.wait((ROWS * SOLO_PACE) as u32 + 2));
        let is_loud: Vec<_> = recording.each_frame().map(|frame| frame.steps().peak() > 0.5).collect();
        let starts: Vec<_> = (0..ROWS * SOLO_PACE).filter(|&at| !is_loud[at] && is_loud[at + 1]).collect();
        assert!(starts.iter().all(|at| (at + 1 - starts[0]) % SOLO_PACE <= 2), "out of time: {starts:?}");
        starts.len()
    };
    let mut game = Game::new(&round);
    let counts = [(); 5].map(|()| {
        let takes_one_string = |&turn: &Move| {
            let mut after = game.clone();
            after.play(turn);
            after.board().filled().len() + 4 == game.board().filled().len()
        };
        let turn = Aim::all().map(|aim| Move { swap: false, aim }).find(takes_one_string).expect("a hit");
        game.play(turn);
        strokes(player.play_turns(&[turn]).wait(90))
    });
    println!("strokes in two bars, after each hit: {counts:?}");
    assert!(counts[0] == 0 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    assert_eq!(strokes(player.tap(Keys::START).wait(10)), 0);
    assert_eq!(strokes(player.press(Keys::B).expect("bough").wait(30)), counts[4]);
}

#[test]
fn the_tune_of_overgrowth_turns_with_the_season() {
    let (built, rules) = (Cartridge::built(), thicket::before_row(|it| it.rows() == 5));
    let save = profiles::made(|save| thicket::keep(save, &rules));
    let record = |cartridge: &Cartridge| {
        let mut player = Player::switch_on(Emulator::with_save(cartridge, &save));
        player.emulator.steady_sound();
        player.carry_on().press(Keys::START).expect("bough");
        Recording::of(&mut player, |player| player.wait(200))
    };
    let usual = record(&built);
    // A tune is heard where it makes a difference that another has taken its place.
    for (name, is_heard) in [("spring", [true, false]), ("summer", [false, true])] {
        let other = Tune::named(&built, "press").in_place_of(&Tune::named(&built, name));
        let difference = record(&other).minus(&usual);
        assert_eq!([0..50, 120..190].map(|frames| difference.part(frames).rms() > 1.0), is_heard, "{name}");
    }
}
