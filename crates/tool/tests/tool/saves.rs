//! `save` on both formats and all three chips, and the release's own save against the shipped levels.

use logic::level::{LevelId, LevelList, StoredLevel};
use logic::modes::bough::RoundPlayback;
use logic::modes::cartload::{Cartload, CartloadPlayback};
use logic::modes::overgrowth::{Survival, SurvivalPlayback};
use logic::modes::press::{Press, PressPlayback};
use logic::modes::riddles::Riddles;
use logic::modes::seasons::Seasons;
use logic::profile::{Profile, Step};
use logic::replay::{Shelf, Which};
use logic::rivals::Rival;
use logic::save::{SAVE_BYTES, SaveData, Solo};
use logic::session::{Mode, Playback, Readiness, Session};
use save::{ChipKind, Model, Protection, Store};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::sharing::numbered_round;
use crate::shipped;

const ROUND: &str = "name: Low Branch\nwidth: 8\nsag: 6\n\nA A P P L L B B\n";
const RELEASED: &[u8; SAVE_BYTES] = include_bytes!("../../../playtest/tests/fixtures/release-1.sav");

fn desk_with(save: &[u8]) -> Desk {
    Desk::new().with("a.round", ROUND).with("a.sav", save)
}

fn show(save: &[u8]) -> Value {
    let desk = desk_with(save);
    let shown = serde_json::from_str(&desk.result("save show a.sav")).unwrap();
    assert!(desk.bytes("a.sav") == save && desk.file_count() == 2);
    shown
}

/// The console, switched on for so many steps of saving.
fn console(kind: ChipKind, save: &[u8], steps: usize) -> (Profile, Model) {
    let (mut profile, mut chip) = (Profile::default(), Model::with_image(kind, save));
    profile.load(&mut chip, LevelList::EMPTY);
    (0..steps).any(|_| profile.step(&mut chip) == Step::Idle);
    chip.restart();
    (profile, chip)
}

fn migrated(kind: ChipKind, steps: usize) -> Vec<u8> {
    console(kind, RELEASED, steps).1.image().into()
}

#[test]
fn show_gives_what_the_release_saved() {
    let shown = show(RELEASED);
    assert_eq!((&shown["format"], &shown["acorns"]), (&json!(1), &json!({ "seasons": 60, "riddles": 3 })));
    assert_eq!(shown["waiting"], json!(["seasons", "overgrowth", "riddles", "cartload", "press"]));
    assert_eq!((&shown["tallies"]["shots"], &shown["tallies"]["rounds_won"]), (&json!(376), &json!(21)));
    let score = json!({ "score": 228, "initials": "MED", "gentle": false, "hinted": false, "head_start": false, "deal": null });
    let vats = json!({ "mode": "press", "variant": "14x10, 4 kinds", "level": null, "timed": false, "scores": [score] });
    assert_eq!((&shown["records"][1]["variant"], &shown["records"][3]), (&json!("growing"), &vats));
    let best = json!({ "mode": "seasons", "which": "best", "score": 15840, "level": "Bumper Crop" });
    assert_eq!((&shown["replays"][1], &shown["replays"][6]["level"]), (&best, &json!("Market")));
    assert_eq!(shown["workshop"][2], json!({ "slot": 3, "state": "cleared", "name": "Garden Spider" }));
}

#[test]
fn a_save_shows_the_same_during_and_after_its_migration_on_every_chip() {
    let mut expected = show(RELEASED);
    expected["format"] = 2.into();
    for (kind, steps) in
        ChipKind::ALL.into_iter().flat_map(|kind| [(kind, 60), (kind, 200), (kind, usize::MAX)])
    {
        assert_eq!(show(&migrated(kind, steps)), expected, "{kind:?} after {steps} steps");
    }
}

#[test]
fn show_gives_the_matches_and_the_preferences() {
    let (mut profile, mut chip) = console(ChipKind::Sram, RELEASED, usize::MAX);
    profile.preferences.edit().character = logic::Character::Burr;
    for (game, rival, is_won) in
        [(1, None, false), (0, Some(Rival::Loam), true), (0, Some(Rival::Loam), false)]
    {
        profile.matches.edit().add(game, rival, is_won);
    }
    while profile.step(&mut chip) != Step::Idle {}
    let shown = show(chip.image());
    let matches = json!([
        { "game": "duel", "against": "Loam", "played": 2, "won": 1 },
        { "game": "side by side", "against": "link cable", "played": 1, "won": 0 },
    ]);
    assert_eq!((&shown["matches"], &shown["preferences"]["character"]), (&matches, &json!("Burr")));
}

#[test]
fn a_blank_save_shows_nothing() {
    let shown = show(&[0; 2 * SAVE_BYTES]);
    assert_eq!((&shown["format"], &shown["acorns"]), (&Value::Null, &json!({ "seasons": 0, "riddles": 0 })));
    ["waiting", "matches", "records", "replays", "workshop"]
        .into_iter()
        .for_each(|key| assert_eq!(shown[key], json!([])));
}

#[test]
fn an_import_into_a_blank_file_opens_on_every_chip() {
    for (blank, size) in
        [0, 0xFF].into_iter().flat_map(|blank| ChipKind::ALL.map(|kind| (blank, kind.bytes())))
    {
        let mut desk = desk_with(&vec![blank; size]);
        for slot in 1..=16 {
            desk = desk.with("a.round", numbered_round(slot));
            assert_eq!(desk.result("save import a.sav a.round"), format!("slot={slot}\n"));
        }
        let file = desk.bytes("a.sav");
        assert_eq!((file.len(), &show(&file)["format"]), (size, &json!(2)));
        for kind in ChipKind::ALL {
            let (mut profile, mut chip) = console(kind, &file, 0);
            profile.options.edit().music = 0;
            while profile.step(&mut chip) != Step::Idle {}
            let profile = console(kind, chip.image(), 0).0;
            assert!(profile.workshop.iter().all(|made| made.is_some()) && profile.options.music == 0);
        }
    }
}

/// So long that flash has gone round, and has records in its second half.
fn played_for_long(kind: ChipKind) -> Vec<u8> {
    let (mut profile, mut chip) = console(kind, RELEASED, usize::MAX);
    for music in (0..3).cycle().take(1500) {
        profile.options.edit().music = music;
        while profile.step(&mut chip) != Step::Idle {}
    }
    assert_eq!(Store::open(&mut chip).fits_sram(), kind == ChipKind::Sram);
    chip.image().into()
}

#[test]
fn an_import_adds_its_round_and_keeps_the_rest_the_format_and_the_size() {
    let sram = played_for_long(ChipKind::Sram);
    let mut files = vec![(ChipKind::Sram, RELEASED.to_vec()), (ChipKind::Sram, sram.repeat(2))];
    for kind in ChipKind::ALL {
        let with_clock = [&played_for_long(kind)[..], b"the time of day."].concat();
        files.extend([played_for_long(kind), with_clock, migrated(kind, 200)].map(|file| (kind, file)));
    }
    for (kind, before) in files {
        let (desk, mut expected) = (desk_with(&before), show(&before));
        assert_eq!(desk.result("save import a.sav a.round"), "slot=4\n");
        assert_eq!(desk.result("save export a.sav 4"), ROUND);
        let (after, slots) = (desk.bytes("a.sav"), expected["workshop"].as_array_mut().unwrap());
        slots.push(json!({ "slot": 4, "state": "uncleared", "name": "Low Branch" }));
        assert_eq!((show(&after), after.len()), (expected, before.len()));
        assert!(after[kind.bytes()..] == before[kind.bytes()..]);
        assert_eq!(
            console(kind, &after, 0).0.workshop[3].as_ref().map(|made| made.name()),
            Some("Low Branch")
        );
    }
}

/// Records under keys that only a later version knows take all but two pages.
fn filled_up(save: &[u8]) -> Vec<u8> {
    let mut chip = Model::with_image(ChipKind::Sram, save);
    let mut store = Store::open(&mut chip);
    for key in 10..16 {
        let pages = store.free_pages().saturating_sub(2).min(100);
        if pages > 0 {
            store.write(key, vec![0; 52 * pages], Protection::Checksum).unwrap();
            store.finish(&mut chip);
        }
    }
    chip.image().into()
}

#[test]
fn a_full_save_gives_up_a_replay_with_a_warning_or_is_refused() {
    let desk = desk_with(&filled_up(&migrated(ChipKind::Sram, usize::MAX)));
    let warning = "a.sav:1: warning: the save was full, so a replay has given way\n";
    assert_eq!(desk.run("save import a.sav a.round"), (0, "slot=4\n".into(), warning.into()));

    let (before, desk) = (filled_up(&[]), desk_with(&filled_up(&[])));
    assert!(desk.refusal("save import a.sav a.round").starts_with("a.sav:1: the save is full"));
    assert!(desk.bytes("a.sav") == before);
}

#[test]
fn every_place_of_format_1_is_a_shipped_level() {
    let (mut image, mut data) = ([0xFF; SAVE_BYTES], SaveData::default());
    let journey = data.journey.edit();
    (0..120).for_each(|place| journey.seasons.record(place, 1 + (place == 119) as u8));
    (0..40).for_each(|place| journey.riddles.record(place, 1 + 2 * (place == 8) as u8));
    while data.step(&mut image) {}
    assert_eq!(show(&image)["acorns"], json!({ "seasons": 121, "riddles": 42 }));

    let profile = console(ChipKind::Sram, &image, 0).0;
    let acorns = |path| profile.best(LevelId::of_round(&shipped::round(path).round)).unwrap().acorns;
    assert_eq!(
        ["seasons/winter/30-the-great-thaw.round", "riddles/09-let-low-fruit-lie.round"].map(acorns),
        [2, 3]
    );
}

/// The waiting game goes on, and the replays play to the scores that format 1 has for them.
fn assert_plays<M: Mode, P: Playback>(profile: &mut Profile, solo: Solo, levels: LevelList) -> usize {
    let mut session = Session::<M>::resume(levels, profile).unwrap();
    while session.prepare() == Readiness::Preparing {}
    assert!(session.game().readiness() == Readiness::Ready && session.game().has_progress());

    let mut shelf = Shelf::default();
    shelf.load(RELEASED);
    let scores = [Which::Last, Which::Best].map(|which| {
        let score = profile.replay(M::ID, which).map(|replay| {
            let mut playback = P::open(replay, levels).unwrap();
            while !playback.is_over() {
                playback.step(true);
            }
            playback.score()
        });
        assert_eq!(score, shelf.score(solo, which), "{solo:?}");
        score
    });
    scores.iter().flatten().count()
}

#[test]
fn the_released_saves_games_go_on_and_its_replays_play_to_their_scores() {
    let seasons =
        LevelList::leak(shipped::rounds("seasons").iter().map(|it| StoredLevel::round(&it.level(), "", &[])));
    let riddles = LevelList::leak(shipped::rounds("riddles").into_iter().map(|it| {
        let proof = it.plain_proof().unwrap();
        StoredLevel::riddle(&logic::bough::riddle::Riddle::new(it.round, &proof).unwrap(), "")
    }));
    // Under other names, as only the frozen table knows them.
    let sets = LevelList::leak(["barn-floor.xml", "kindling.xml", "market.xml", "timber.xml"].map(|file| {
        StoredLevel::set(&logic::cartload::FigureSet {
            name: file.parse().unwrap(),
            ..shipped::figure_set(file)
        })
    }));
    let profile = &mut console(ChipKind::Sram, &migrated(ChipKind::Sram, usize::MAX), 0).0;
    let replays = [
        assert_plays::<Seasons, RoundPlayback>(profile, Solo::Seasons, seasons),
        assert_plays::<Survival, SurvivalPlayback>(profile, Solo::Overgrowth, LevelList::EMPTY),
        assert_plays::<Riddles, RoundPlayback>(profile, Solo::Riddles, riddles),
        assert_plays::<Cartload, CartloadPlayback>(profile, Solo::Cartload, sets),
        assert_plays::<Press, PressPlayback>(profile, Solo::Press, LevelList::EMPTY),
    ];
    assert!(replays.iter().all(|&count| count > 0), "{replays:?}");
}

#[test]
fn every_set_of_the_release_keeps_its_scores() {
    for file in ["barn-floor.xml", "kindling.xml", "market.xml", "timber.xml"] {
        let (set, mode) = (shipped::figure_set(file), logic::cartload::Mode::Endless);
        let (mut image, mut data) = ([0xFF; SAVE_BYTES], SaveData::default());
        data.enter_score(logic::save::Contest::Cartload { mode, set: set.mark() }, 70, false);
        while data.step(&mut image) {}
        let table = Cartload::table(mode, LevelId::of_set(&set));
        assert_eq!(console(ChipKind::Sram, &image, 0).0.scores(Cartload::ID, table).len(), 1, "{file}");
    }
}
