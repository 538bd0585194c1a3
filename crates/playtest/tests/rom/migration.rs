//! The first release's save, on every chip. What is expected comes from format 1's own reader.

use boughfall_playtest::games::levels::{RIDDLES, SEASONS};
use boughfall_playtest::games::profiles::{self, Contents};
use boughfall_playtest::games::saves::{self, RELEASE_1};
use boughfall_playtest::games::stores::{game_of, record};
use boughfall_playtest::games::{Entry, cartload, riddles};
use boughfall_playtest::{Cartridge, Emulator, Keys, Player, Rig};
use logic::bough::{Game, Move};
use logic::modes::riddles::Riddles;
use logic::modes::seasons::Seasons;
use logic::press::Restorer;
use logic::replay::{Shelf, Which};
use logic::save::{Contest, SaveData, Solo};
use logic::session::Mode;

/// After the ROM has taken it over, and the power has been cut.
fn migrated(rig: Rig) -> Player {
    let mut player = rig.run(|| Player::with_save(RELEASE_1));
    player.emulator.set_drawing(false);
    player.finish_saving().assert_smooth();
    assert!(is_migrated(&player.emulator.save()), "{rig:?}");
    player.switched_off_and_on()
}

/// The store has records, and its note of what is left of format 1 is gone.
fn is_migrated(save: &[u8]) -> bool {
    const NOTE: u8 = 6;
    record(save, game_of(Seasons::ID)).is_some() && record(save, NOTE).is_none()
}

/// Those that the pages of the records open at.
fn contests(old: &SaveData) -> [Contest; 5] {
    let (deal, set) = (old.choices.deal, cartload::figure_set("market").mark());
    [
        Contest::Seasons,
        Contest::Overgrowth { pace: old.choices.pace },
        Contest::Riddles,
        Contest::Cartload { mode: old.choices.cartload_mode, set },
        Contest::Press { columns: deal.columns, rows: deal.rows, kinds: deal.kinds },
    ]
}

#[test]
fn acorns_options_counts_and_the_workshop_are_kept() {
    let old = saves::read(RELEASE_1);
    for rig in Rig::EACH_CHIP {
        let new = migrated(rig).profile();
        let (seasons, riddles) = (new.progress(Seasons::ID, *SEASONS), new.progress(Riddles::ID, *RIDDLES));
        assert_eq!((seasons.all_acorns(), riddles.all_acorns()), (60, 3));
        assert!((0..SEASONS.len()).all(|round| seasons.acorns(round) == old.journey.seasons.acorns(round)));
        assert_eq!((&*new.options, &new.lifetime()), (&*old.options, &*old.tallies));
        assert_eq!(new.workshop.iter().filter(|made| made.is_some()).count(), 3);
        assert!(
            new.workshop.iter().zip(&old.workshop).all(|(new, old)| **new == (**old).clone().map(Into::into))
        );
    }
}

#[test]
fn the_records_show_the_same_winners() {
    let old = saves::read(RELEASE_1);
    let winners = contests(&old)
        .map(|it| old.table(it).first().map(|best| (best.score, best.initials.as_str().into())));
    assert!(winners.iter().flatten().count() >= 3, "{winners:?}");
    for rig in Rig::EACH_CHIP {
        let player = migrated(rig);
        assert_eq!(Solo::ALL.map(|solo| player.twin().open_page(solo).winner()), winners);
    }
}

#[test]
fn the_five_waiting_games_go_on_where_they_were() {
    let old = saves::read(RELEASE_1);
    let in_hand = old.riddle_game.game().unwrap();
    let mut riddle = Game::new(&riddles::all()[usize::from(in_hand.riddle)].round);
    in_hand.aims.iter().for_each(|&aim| _ = riddle.play(Move { swap: false, aim }));
    let cart = old.cartload_game.game().unwrap().restore(&cartload::figure_set("market")).unwrap();
    let vat = Restorer::new(old.press_game.game().unwrap().clone()).and_then(Restorer::finish).unwrap();
    for rig in Rig::EACH_CHIP {
        let player = migrated(rig);
        let continued = |entry, screen| {
            let mut player = player.twin();
            player.enter(entry).press(Keys::A).expect("game waiting").choose(0).skip_lessons();
            if player.screen() == "pause" {
                player.tap(Keys::START);
            } else {
                player.settle();
            }
            assert_eq!(player.screen(), screen);
            player
        };
        continued(Entry::Seasons, "bough").assert_shows_round(&old.seasons_game.game().unwrap().game);
        continued(Entry::Overgrowth, "bough").assert_shows_round(old.overgrowth_game.game().unwrap().game());
        let shown = continued(Entry::Riddles, "bough").report();
        assert_eq!(
            [shown.value("shots"), shown.value("score")],
            [riddle.shots().into(), riddle.score() as i32]
        );
        let shown = continued(Entry::Cartload, "cartload").report();
        assert_eq!(
            [shown.value("frames"), shown.value("score")],
            [cart.frames() as i32, cart.score() as i32]
        );
        continued(Entry::CiderPress, "press").assert_shows_vat(&vat);
    }
}

/// That release had no guards in front of Cartload's rules.
#[test]
fn each_replay_plays_to_its_score() {
    let mut shelf = Shelf::default();
    shelf.load(RELEASE_1);
    assert!(shelf.score(Solo::Cartload, Which::Last).is_some());
    for player in Rig::EACH_CHIP.map(migrated) {
        for (solo, which) in Solo::ALL.into_iter().flat_map(|solo| [(solo, Which::Last), (solo, Which::Best)])
        {
            let Some(score) = shelf.score(solo, which) else { continue };
            let watched = player.twin().open_page(solo).start_replay(which).tap(Keys::R).watch_to_the_end();
            assert_eq!(watched.0, score, "{solo:?}, {which:?}");
        }
    }
}

#[test]
fn a_cut_in_any_frame_of_the_migration_loses_nothing() {
    let whole = Contents::of(&profiles::edited(RELEASE_1, |_| ()));
    assert_eq!(whole.waiting.len(), 5);
    for rig in Rig::EACH_CHIP {
        let mut emulator = rig.run(|| Emulator::with_save(&Cartridge::built(), RELEASE_1));
        emulator.set_drawing(false);
        let mut saves = vec![emulator.save()];
        for frame in 0.. {
            assert!(frame < 10_000, "the migration does not end");
            emulator.frame(Keys::empty());
            let save = emulator.save();
            if is_migrated(&save) {
                println!("{:?}: {frame} frames, {} different cuts", rig.chip, saves.len());
                break;
            } else if saves.last() != Some(&save) {
                assert!(Contents::of(&save) == whole, "{rig:?}, frame {frame}");
                saves.push(save);
            }
        }
        assert!(saves.len() >= 10);
        // The ROM itself takes some of them up again, which is much slower.
        for save in saves.iter().step_by(saves.len() / 8) {
            let player = &mut rig.run(|| Player::with_file(save));
            player.emulator.set_drawing(false);
            assert_eq!(player.wait(5).screen(), "title");
            let save = player.finish_saving().emulator.save();
            assert!(is_migrated(&save) && Contents::of(&save) == whole, "{rig:?}");
        }
    }
}

#[test]
fn the_helper_that_reads_format_1_finds_the_same_after_the_migration() {
    let seen = |save: SaveData| {
        let games = (save.seasons_game.game(), save.overgrowth_game.game(), save.riddle_game.game());
        let others = (save.cartload_game.game(), save.press_game.game(), save.latest_game());
        let tables = contests(&save).map(|contest| save.table(contest));
        format!("{games:?} {others:?} {tables:?} {:?}", (&*save.journey, &*save.tallies, &*save.options))
    };
    assert_eq!(seen(saves::read(&migrated(Rig::USUAL).sram())), seen(saves::read(RELEASE_1)));
}
