//! When the store is full, replays give way, and then the player is told.

use boughfall_logic::level::LevelId;
use boughfall_logic::profile::{LevelBest, RecordKind, Replay};
use save::{ChipKind, Protection, Store};

use crate::cartridge::{Cartridge, made};
use crate::format_1::fullest;

fn win(cartridge: &mut Cartridge, level: u32) {
    let best = LevelBest { acorns: 3, moves: Some(30), score: 100_000, has_gold_leaf: false };
    cartridge.profile.record_win(LevelId(level.wrapping_mul(2_654_435_761)), best);
    cartridge.flush();
}

#[test]
fn last_games_give_way_before_best_ones_and_the_oldest_first() {
    for kind in ChipKind::ALL {
        let mut cartridge = Cartridge::holding(kind, &*fullest());
        cartridge.flush();
        let (mut replays, mut gone) = (cartridge.seen().replays, Vec::<Replay>::new());
        for level in 0.. {
            win(&mut cartridge, level);
            let left = cartridge.seen().replays;
            gone.extend(replays.extract_if(.., |replay| !left.contains(replay)));
            if level == 500 - 160 {
                println!("with 500 bests, {} replays are left", left.len());
                assert!(left.iter().filter(|replay| replay.is_best).count() == 5);
            }
            if left.is_empty() {
                break;
            }
        }
        assert!(gone.len() == 10 && gone.is_sorted_by_key(|replay| (replay.is_best, replay.sequence)));
        assert_eq!(cartridge.profile.troubles().not_kept, [RecordKind::Replay]);
        cartridge.profile.accept_not_kept();
        assert!(cartridge.restarted().seen() == cartridge.seen());
    }
}

#[test]
fn what_finds_no_room_is_told_once_and_is_written_when_there_is_room() {
    let Cartridge { mut chip, .. } = Cartridge::holding(ChipKind::Sram, &[]);
    let mut store = Store::open(&mut chip);
    // Keys that only a later version knows.
    for (key, pages) in [(14, 240), (15, 240)] {
        store.write(key, vec![0; pages * 52], Protection::Checksum).unwrap();
        store.finish(&mut chip);
    }
    let mut cartridge = Cartridge::switch_on(chip);
    let slot = (0..16).find(|&slot| {
        cartridge.profile.put_round(slot, made(1));
        cartridge.flush();
        cartridge.profile.has_troubles()
    });
    let slot = slot.unwrap();
    assert_eq!(cartridge.profile.troubles().not_kept, [RecordKind::WorkshopRound]);
    assert!(
        cartridge.profile.workshop[slot].is_some() && cartridge.restarted().profile.workshop[slot].is_none()
    );

    cartridge.profile.accept_not_kept();
    cartridge.profile.put_round(slot, made(2));
    cartridge.flush();
    assert!(!cartridge.profile.has_troubles());

    cartridge.profile.workshop[0].take();
    cartridge.flush();
    assert_eq!(*cartridge.restarted().profile.workshop[slot], Some(made(2)));
}

/// Packs can hold more levels than the save has room for.
#[test]
fn wins_fill_the_save_only_after_some_two_thousand_and_none_is_lost_then() {
    let mut cartridge = Cartridge::holding(ChipKind::Sram, &[]);
    let wins = (0..).find(|&level| {
        win(&mut cartridge, level);
        cartridge.profile.has_troubles()
    });
    println!("the save holds {wins:?} wins");
    assert_eq!(cartridge.profile.troubles().not_kept, [RecordKind::Progress]);
    assert!(wins > Some(2000) && wins == Some(cartridge.restarted().profile.bests().count() as u32));
}
