//! Saves that earlier versions wrote. A fixture is never made again: if its test fails, players lose data.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;

use boughfall_logic::Character;
use boughfall_logic::cartload::{Depth, Start};
use boughfall_logic::level::LevelId;
use boughfall_logic::modes::cartload::{Cartload, DigOut, MarketDay};
use boughfall_logic::modes::overgrowth::Survival;
use boughfall_logic::modes::press::Press;
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::modes::vintages::Vintages;
use boughfall_logic::profile::{DealName, LevelBest, Marks, Milestones, Owner, Profile};
use boughfall_logic::replay::Which;
use boughfall_logic::save::Tally;
use boughfall_logic::session::{Mode, Playback, Session};
use save::{ChipKind, Store};

use crate::cartridge::{Cartridge, JO, Seen, made, twisted_level};
use crate::format_1::RELEASED;
use crate::players::{Played, prepared};
use crate::{every_record, levels};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/profile/fixtures");

#[test]
#[ignore = "writes the fixture of a new format"]
fn write_fixture() {
    let mut file = File::create_new(format!("{FIXTURES}/new.sav")).unwrap();
    file.write_all(every_record::written().chip.image()).unwrap();
}

pub fn open(kind: ChipKind, file: &str) -> Cartridge {
    Cartridge::holding(kind, &fs::read(format!("{FIXTURES}/{file}")).unwrap())
}

/// Continues the mode's waiting game, and gives the score that its last replay plays to.
pub fn continue_and_watch<M: Played>(profile: &mut Profile) -> u32 {
    let levels = M::sample(3).1;
    let session = prepared(Session::<M>::resume(levels, profile).unwrap(), profile);
    assert!(session.game().has_progress());
    // Each sample may have a level of its own.
    let replay = profile.replay(M::ID, Which::Last).unwrap();
    let mut playback =
        M::Playback::open(replay, levels).or(M::Playback::open(replay, M::sample(2).1)).unwrap();
    while !playback.is_over() {
        playback.step(true);
    }
    playback.score()
}

#[test]
fn format_2_opens() {
    for kind in ChipKind::ALL {
        let mut cartridge = open(kind, "format-2.sav");
        let (seen, profile) = (cartridge.seen(), &mut cartridge.profile);
        assert!(!profile.has_troubles());
        assert_eq!((profile.options.music, profile.options.effects, profile.choices.pace), (1, 3, 2));
        assert_eq!(
            *profile.milestones,
            Milestones { lessons_seen: 5, rivals_beaten: [4, 2], ..Default::default() }
        );
        let counts = [Tally::Shots, Tally::Figures, Tally::Pressed, Tally::MatchesWon];
        assert_eq!(counts.map(|tally| seen.tallies.get(tally)), [104, 44, 151, 6]);
        assert_eq!((&seen.workshop[2], &seen.workshop[3]), (&None, &Some(made(3))));
        assert_eq!(seen.draft.as_ref().map(|draft| (draft.slot, draft.round())), Some((4, levels::round(9))));
        assert_eq!(
            seen.bests,
            [(LevelId(77), LevelBest { acorns: 2, moves: Some(14), score: 900, has_gold_leaf: false })]
        );

        assert_eq!(seen.standings[0].last_level, Some(LevelId(2_500_088_652)));
        let vats = profile.scores(Press::ID, Press::table(10, 8, 4)).iter();
        let vats: Vec<_> = vats.map(|it| (it.value, it.initials.as_str(), it.marks, it.owner)).collect();
        assert_eq!(
            vats,
            [(88, "MED", Marks::empty(), Owner::Game(2)), (59, "MED", Marks::empty(), Owner::Game(1))]
        );
        let waiting: Vec<_> = seen.waiting.iter().map(|game| (game.serial, game.stamp)).collect();
        assert_eq!(waiting, [(3, 0), (3, 1), (3, 2), (3, 3), (3, 4)]);
        let replays: Vec<_> = seen.replays.iter().map(|replay| (replay.is_best, replay.score)).collect();
        assert_eq!(replays, [(false, 540), (true, 230), (false, 0), (false, 30), (true, 20), (true, 88)]);

        let modes = [
            continue_and_watch::<Seasons>,
            continue_and_watch::<Survival>,
            continue_and_watch::<Riddles>,
            continue_and_watch::<Cartload>,
            continue_and_watch::<Press>,
        ];
        assert_eq!(modes.map(|mode| mode(profile)), [540, 0, 30, 20, 88]);
    }
}

/// The versions of the snapshots in a save's replays and waiting games.
pub fn versions(cartridge: &Cartridge) -> BTreeSet<u8> {
    let seen = cartridge.seen();
    seen.replays.iter().map(|it| it.version).chain(seen.waiting.iter().map(|it| it.version)).collect()
}

#[test]
fn games_and_replays_of_versions_2_and_3_play_on() {
    for (file, version, scores) in [("format-2.sav", 2, [540, 0, 30]), ("replays-3.sav", 3, [880, 1910, 150])]
    {
        let mut cartridge = open(ChipKind::Sram, file);
        assert_eq!(versions(&cartridge), [version].into());
        let profile = &mut cartridge.profile;
        let waiting = Session::<Seasons>::resume(Seasons::sample(3).1, profile).unwrap();
        assert_eq!(waiting.game().basket_game().basket().is_some(), version == 3);
        let modes =
            [continue_and_watch::<Seasons>, continue_and_watch::<Survival>, continue_and_watch::<Riddles>];
        assert_eq!(modes.map(|mode| mode(profile)), scores, "{file}");
    }
}

#[test]
fn games_scores_and_preferences_from_before_cartloads_starts_open() {
    let mut cartridge = open(ChipKind::Sram, "replays-4.sav");
    assert_eq!(versions(&cartridge), [4].into());
    let profile = &mut cartridge.profile;
    assert!(!profile.has_troubles());
    assert_eq!(
        (profile.preferences.character, profile.preferences.cartload),
        (Character::Tansy, Default::default())
    );
    let vats = profile.scores(Press::ID, Press::table(10, 8, 4)).iter();
    assert_eq!(vats.map(|it| (it.value, it.deal)).collect::<Vec<_>>(), [(88, None), (59, None)]);
    let modes = [
        continue_and_watch::<Seasons>,
        continue_and_watch::<Survival>,
        continue_and_watch::<Riddles>,
        continue_and_watch::<Cartload>,
        continue_and_watch::<Press>,
    ];
    let kept = [Seasons::ID, Survival::ID, Riddles::ID, Cartload::ID, Press::ID]
        .map(|mode| profile.replay(mode, Which::Last).unwrap().score);
    assert_eq!(modes.map(|mode| mode(profile)), kept);
    assert!(kept.iter().all(|&score| score > 0), "{kept:?}");
}

#[test]
fn games_and_replays_of_version_5_play_on() {
    let mut cartridge = open(ChipKind::Sram, "replays-5.sav");
    assert_eq!(versions(&cartridge), [5].into());
    let profile = &mut cartridge.profile;
    assert!(!profile.has_troubles());
    assert_eq!(profile.scores(Press::ID, Press::table(10, 8, 4))[0].deal, Some(DealName::Clearable(2)));
    let modes = [
        continue_and_watch::<Cartload>,
        continue_and_watch::<MarketDay>,
        continue_and_watch::<DigOut>,
        continue_and_watch::<Vintages>,
    ];
    assert_eq!(modes.map(|mode| mode(profile)), [0, 0, 0, 185]);
    let market = Session::<MarketDay>::waiting_game(MarketDay::ID, MarketDay::sample(3).1, profile).unwrap();
    assert_eq!(market.trip().start(), Start { level: 2, deal: Some(3) });
    let dig = Session::<DigOut>::waiting_game(DigOut::ID, DigOut::sample(3).1, profile).unwrap();
    assert_eq!(dig.trip().dig_out().map(|dig| dig.depth()), Some(Depth::Deep));
}

#[test]
fn workshop_rounds_of_version_2_open() {
    assert_workshop(&open(ChipKind::Sram, "workshop-2.sav").seen());
}

/// A round made here, a received one with twists, and a draft.
pub fn assert_workshop(seen: &Seen) {
    let received = seen.workshop[6].as_ref().unwrap();
    assert_eq!((received.maker, received.cleared, received.fewest_shots), (Some(JO), true, Some(9)));
    assert_eq!((received.level(), &seen.workshop[3]), (twisted_level(), &Some(made(3))));
    assert_eq!(seen.draft.as_ref().map(|draft| (draft.slot, draft.level())), Some((4, twisted_level())));
}

/// The release's save, with the power cut while the store had taken over only some of it.
#[test]
fn a_migration_that_was_broken_off_goes_on() {
    const MIGRATION_KEY: u8 = 6;
    let whole = Cartridge::holding(ChipKind::Sram, RELEASED).seen();
    let is_migrating = |cartridge: &mut Cartridge| Store::open(&mut cartridge.chip).contains(MIGRATION_KEY);
    let mut cartridge = open(ChipKind::Sram, "migrating-2.sav");
    assert!(is_migrating(&mut cartridge) && cartridge.seen() == whole);
    cartridge.flush();
    assert!(!is_migrating(&mut cartridge) && cartridge.restarted().seen() == whole);
}
