//! What is written comes back, and what cannot be used is told.

use boughfall_logic::level::LevelId;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::profile::{LevelBest, Profile, RecordKind, SlotTrouble, Step};
use boughfall_logic::save::{Options, Tally};
use boughfall_logic::session::{Lifecycle, Session};
use boughfall_logic::{Fruit, Rng};
use save::{ChipKind, Key, Protection, Store};

use crate::cartridge::{Cartridge, Seen, made};
use crate::levels;
use crate::players::{Played, play_out};

const OPTIONS: Key = 1;
/// Only a later version has this key.
const UNKNOWN: Key = 15;
pub const FIRST_WORKSHOP_SLOT: Key = 16;

/// Writes a record as some other version might have.
pub fn with_record(cartridge: Cartridge, key: Key, bytes: &[u8]) -> Cartridge {
    let Cartridge { mut chip, .. } = cartridge;
    let mut store = Store::open(&mut chip);
    store.write(key, bytes.into(), Protection::Parity).unwrap();
    store.finish(&mut chip);
    Cartridge::switch_on(chip)
}

pub fn record(cartridge: &mut Cartridge, key: Key) -> Option<Vec<u8>> {
    Store::open(&mut cartridge.chip).read(&mut cartridge.chip, key).ok()
}

#[test]
fn every_record_comes_back_on_every_chip_and_loading_writes_nothing() {
    for kind in ChipKind::ALL {
        let cartridge = Cartridge::well_played(kind);
        let (seen, mut after) = (cartridge.seen(), cartridge.restarted());
        assert!(seen.waiting.len() == 5 && seen.replays.len() >= 5);
        assert_eq!(after.seen(), seen);
        assert_eq!(after.profile.step(&mut after.chip), Step::Idle);
    }
}

#[test]
fn a_move_writes_one_record() {
    let mut cartridge = Cartridge::well_played(ChipKind::Sram);
    let mut session = Session::<Seasons>::resume(Seasons::sample(3).1, &mut cartridge.profile).unwrap();
    cartridge.flush();
    let (rng, before) = (&mut Rng::new(1), cartridge.chip.operations());
    while !cartridge.profile.has_unwritten_changes() {
        Seasons::fidget(&mut session, &mut cartridge.profile, rng);
        session.update(&mut cartridge.profile);
    }
    cartridge.flush();
    let pages = Protection::Parity.pages_for(record(&mut cartridge, 65).unwrap().len());
    assert_eq!(cartridge.chip.operations() - before, (pages * save::PAGE_BYTES) as u64);
}

#[test]
fn a_cut_never_forgets_a_game_before_what_it_earned_nor_counts_it_twice() {
    for kind in ChipKind::ALL {
        let (mut cartridge, list) =
            (Cartridge::holding(kind, &[]), levels::rounds([levels::easy_round(Fruit::Pear)]));
        let game = Seasons::new(levels::first(list), &Options::default());
        let mut session = Session::start(game, &mut cartridge.profile);
        cartridge.flush();
        play_out(&mut session, &mut cartridge.profile, &mut Rng::new(1));
        let mut has_ended = false;
        cartridge.flush_with_every_cut(|after| {
            let seen = after.seen();
            has_ended = seen.standings[0].games == 1;
            assert_eq!(seen.tallies.get(Tally::RoundsWon), has_ended.into());
            assert!(!has_ended || (seen.bests.len(), seen.standings[0].tables.len()) == (1, 1));
            assert!(has_ended || seen.replays.is_empty());
        });
        assert!(has_ended);
    }
}

#[test]
fn a_cut_leaves_a_made_round_or_its_draft() {
    let mut cartridge = Cartridge::well_played(ChipKind::Sram);
    cartridge.profile.put_round(4, made(9));
    cartridge.flush_with_every_cut(|after| {
        assert!(after.profile.workshop[4].is_some() || after.profile.draft.is_some())
    });
    assert!(cartridge.restarted().profile.draft.is_none());
}

#[test]
fn erasing_is_one_change_and_takes_what_later_versions_wrote() {
    for kind in ChipKind::ALL {
        let mut cartridge =
            with_record(with_record(Cartridge::well_played(kind), UNKNOWN, b"?"), OPTIONS, &[2]);
        let (seen, blank) = (cartridge.restarted().seen(), Seen::of(&Profile::default()));
        cartridge.profile.erase();
        assert_eq!(cartridge.seen(), blank);
        cartridge.flush_with_every_cut(|after| assert!([&seen, &blank].contains(&&after.seen())));
        assert_eq!((cartridge.restarted().seen(), record(&mut cartridge, UNKNOWN)), (blank, None));
    }
}

#[test]
fn a_later_versions_records_are_left_alone_without_leave() {
    let cartridge = with_record(Cartridge::well_played(ChipKind::Sram), UNKNOWN, b"unknown");
    let mut cartridge = with_record(cartridge, FIRST_WORKSHOP_SLOT + 3, &[3, 7, 7]);
    assert_eq!(cartridge.profile.troubles().newer, [RecordKind::WorkshopRound]);
    assert_eq!(cartridge.profile.workshop_trouble(3), Some(SlotTrouble::Newer));
    cartridge.profile.put_round(3, made(5));
    cartridge.flush();
    assert_eq!(record(&mut cartridge, FIRST_WORKSHOP_SLOT + 3), Some(vec![3, 7, 7]));

    cartridge.profile.overwrite_newer();
    cartridge.flush();
    let mut after = cartridge.restarted();
    assert_eq!((&*after.profile.workshop[3], after.profile.has_troubles()), (&Some(made(5)), false));
    assert_eq!(record(&mut after, UNKNOWN), Some(b"unknown".into()));
}

#[test]
fn what_the_game_cannot_have_written_is_lost_and_told_once() {
    let encoded = |value: &dyn Fn(Vec<u8>) -> postcard::Result<Vec<u8>>| value(vec![1]).unwrap();
    let score = |value: u32, initials: &[u8; 3]| (value, *initials, 0_u8, 0_u8);
    let standing = |scores: &[_]| {
        let tables = [((0_u16, None::<u32>, false), scores)];
        encoded(&|to| postcard::to_extend(&("seasons", 1, [0; 20], None::<u32>, &tables[..]), to))
    };
    let matches = |played_and_won: [u16; 2]| encoded(&|to| postcard::to_extend(&[played_and_won; 12], to));
    let best = (LevelId(0), LevelBest { acorns: 4, moves: None, score: 0, has_gold_leaf: false });
    let cases = [
        (
            OPTIONS,
            encoded(&|to| postcard::to_extend(&Options { music: 9, ..Default::default() }, to)),
            RecordKind::Options,
        ),
        (2, vec![], RecordKind::Choices),
        (3, vec![1, 0, 0, 200], RecordKind::Progress),
        (4, vec![0], RecordKind::Tallies),
        (5, vec![1, 1, 99], RecordKind::Draft),
        (7, vec![1, 99, 0, 0], RecordKind::Options),
        (8, matches([2, 3]), RecordKind::Tallies),
        (8, matches([1000, 0]), RecordKind::Tallies),
        (FIRST_WORKSHOP_SLOT, vec![1, 1, 200], RecordKind::WorkshopRound),
        (32, encoded(&|to| postcard::to_extend(&[best][..], to)), RecordKind::Progress),
        (64, standing(&[score(5, b"AAA"), score(6, b"AAA")]), RecordKind::Scores),
        (64, standing(&[score(5, b"a\xFF?")]), RecordKind::Scores),
        (65, vec![1, 1], RecordKind::WaitingGame),
    ];
    let blank = || Cartridge::holding(ChipKind::Sram, &[]);
    assert!(
        !with_record(blank(), 64, &standing(&[score(6, b"AAA"), score(5, b"AAA")])).profile.has_troubles()
    );
    assert_eq!(with_record(blank(), 8, &matches([3, 2])).profile.matches.get(1, None).won, 2);
    assert!(!with_record(blank(), 66, &[1]).profile.has_troubles(), "a replay goes without a word");
    for (key, bytes, kind) in cases {
        let mut cartridge = with_record(blank(), key, &bytes);
        assert_eq!(cartridge.restarted().profile.troubles().lost, [kind]);
        cartridge.profile.accept_losses();
        cartridge.flush();
        assert!(!cartridge.profile.has_troubles() && !cartridge.restarted().profile.has_troubles());
    }
}

#[test]
fn no_contents_under_any_key_make_loading_panic() {
    let (mut played, rng) = (Cartridge::well_played(ChipKind::Sram), &mut Rng::new(1));
    let mut losses = 0;
    for key in (1..=Key::MAX).cycle().take(5000) {
        let mut bytes = record(&mut played, key).unwrap_or_else(|| vec![1; 40]);
        let at = rng.below(bytes.len());
        bytes[at] = rng.next_u32() as u8;
        losses +=
            with_record(Cartridge::holding(ChipKind::Sram, &[]), key, &bytes).seen().troubles.lost.len();
    }
    assert!(losses > 100);
}
