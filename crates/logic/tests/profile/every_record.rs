//! The fixture that has every kind of record and every mode, as release 0.2.0 writes them.

use boughfall_logic::bough::twist::Visitor;
use boughfall_logic::bough::{Cell, Prop, RoundLevel};
use boughfall_logic::cartload::{Depth, Goal, Start};
use boughfall_logic::level::{LevelId, LevelList, Pack, StoredLevel};
use boughfall_logic::modes::bough::{Input, RoundPlayback};
use boughfall_logic::modes::cartload::{Cartload, DigOut, MarketDay};
use boughfall_logic::modes::overgrowth::Survival;
use boughfall_logic::modes::parcels::Parcels;
use boughfall_logic::modes::press::Press;
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::modes::seasons::{AddedRound, Seasons};
use boughfall_logic::modes::vintages::Vintages;
use boughfall_logic::press::Deal;
use boughfall_logic::profile::{CartloadPreferences, LevelBest, Milestones, Profile};
use boughfall_logic::replay::Which;
use boughfall_logic::rivals::Rival;
use boughfall_logic::save::{Choices, Options, Tally};
use boughfall_logic::session::{Lifecycle, Mode, Playback, Session};
use boughfall_logic::{Character, Rng, bough};
use save::ChipKind;

use crate::cartridge::{Cartridge, play, twisted_level};
use crate::fixture::{assert_workshop, continue_and_watch, open, versions};
use crate::levels::{self, first};
use crate::players::{play_out, prepared};

const MILESTONES: Milestones = Milestones {
    lessons_seen: 1 << 100 | 5,
    rivals_beaten: [4, 2],
    visitors_beaten: 0b110,
    byways_told: 0x2002,
    released_rounds_open: 33,
    acorns_told: 300,
};
const CARTLOAD: CartloadPreferences = CartloadPreferences {
    goal: Some(Goal::DigOut(Depth::Deep)),
    start: Start { level: 7, deal: Some(4321) },
    next_figures: 2,
};
const GOLD: (LevelId, LevelBest) =
    (LevelId(78), LevelBest { acorns: 3, moves: Some(9), score: 4000, has_gold_leaf: true });

/// A visit from the Wasp Queen.
fn visit() -> LevelList {
    let mut level = RoundLevel::from(levels::round(5));
    for comb in [Cell::new(1, 2), Cell::new(1, 6)] {
        level.round.board.set_tile(comb, Some(Prop::Comb.into()));
    }
    level.twists.visitor = Some((Visitor::Queen, 9));
    LevelList::leak([StoredLevel::round(&level, "", &[])])
}

fn added_pack() -> LevelList {
    let level = StoredLevel::round(&twisted_level(), "", &[]);
    Pack::trusted(Pack::write(&"Added".parse().unwrap(), &Default::default(), &[level]).leak())
}

fn leave_after_a_shot(game: impl Mode<Input = Input>, profile: &mut Profile) {
    let mut session = Session::start(game, profile);
    session.play(Input::Steer(bough::Input { shoot: true, ..Default::default() }.into()), profile);
    (0..60).for_each(|_| _ = session.play(Input::Advance, profile));
    session.leave(profile);
}

pub fn written() -> Cartridge {
    let mut cartridge = Cartridge::well_played(ChipKind::Sram);
    let profile = &mut cartridge.profile;
    *profile.milestones.edit() = MILESTONES;
    let preferences = profile.preferences.edit();
    (preferences.rumble, preferences.plain_duel, preferences.cartload) = (true, true, CARTLOAD);
    profile.record_win(GOLD.0, GOLD.1);
    for play in [play::<MarketDay>, play::<DigOut>, play::<Parcels>, play::<Vintages>] {
        play(profile);
    }
    let visit = Seasons::new(first(visit()), &profile.options);
    play_out(&mut prepared(Session::start(visit.clone(), profile), profile), profile, &mut Rng::new(1));
    leave_after_a_shot(visit, profile);
    leave_after_a_shot(AddedRound::new(first(added_pack()), &profile.options), profile);
    cartridge.flush();
    cartridge
}

#[test]
fn settings_progress_and_made_rounds_open() {
    for kind in ChipKind::ALL {
        let seen = open(kind, "every-record-2.sav").seen();
        assert_eq!(seen.troubles, Default::default());
        let (options, choices) =
            (Options { music: 1, ..Default::default() }, Choices { pace: 2, ..Default::default() });
        assert_eq!(seen.settings, (options, choices, MILESTONES));
        let chosen = &seen.preferences;
        assert_eq!((chosen.character, chosen.cartload), (Character::Tansy, CARTLOAD));
        assert_eq!((chosen.plain_overgrowth, chosen.rumble, chosen.plain_duel), (false, true, true));
        let counts = [Tally::Shots, Tally::Figures, Tally::Pressed, Tally::MatchesWon];
        assert_eq!(counts.map(|tally| seen.tallies.get(tally)), [146, 120, 311, 6]);
        let matches = [seen.matches.get(0, Some(Rival::Loam)), seen.matches.get(1, None)];
        assert_eq!(matches.map(|count| (count.played, count.won)), [(1, 1), (1, 0)]);
        assert!(seen.emptied.contains(Deal::default()) && seen.emptied.count() == 1);
        assert!(seen.bests.contains(&GOLD));
        assert_workshop(&seen);
    }
}

#[test]
fn every_modes_scores_game_and_replay_open() {
    let mut cartridge = open(ChipKind::Sram, "every-record-2.sav");
    assert_eq!(versions(&cartridge), [5].into());
    let profile = &mut cartridge.profile;
    // With the games that have ended, and the sum of the scores in the tables.
    let standings = profile.modes().map(|mode| {
        let scores = mode.standing.tables.iter().flat_map(|table| &table.scores).map(|score| score.value);
        (mode.number, mode.standing.name.as_str(), mode.standing.games, scores.sum::<u32>())
    });
    assert_eq!(
        standings.collect::<Vec<_>>(),
        [
            (0, "seasons", 4, 0),
            (1, "overgrowth", 2, 2350),
            (2, "riddles", 2, 0),
            (3, "cartload", 2, 10),
            (4, "press", 2, 147),
            (6, "market day", 2, 200),
            (7, "dig out", 2, 0),
            (8, "parcels", 2, 0),
            (9, "vintages", 2, 0),
            (10, "packs", 0, 0)
        ]
    );
    let modes = [
        continue_and_watch::<Survival>,
        continue_and_watch::<Riddles>,
        continue_and_watch::<Cartload>,
        continue_and_watch::<Press>,
        continue_and_watch::<MarketDay>,
        continue_and_watch::<DigOut>,
        continue_and_watch::<Parcels>,
        continue_and_watch::<Vintages>,
    ];
    assert_eq!(modes.map(|mode| mode(profile)), [1910, 150, 0, 88, 0, 0, 100, 185]);
}

#[test]
fn a_visit_and_a_packs_twisted_round_play_on() {
    let profile = &mut open(ChipKind::Sram, "every-record-2.sav").profile;
    let added = Session::<AddedRound>::resume(added_pack(), profile).unwrap();
    let game = added.game().twist_game();
    assert_eq!((game.twists(), game.shots_left(), game.winds()), (&twisted_level().twists, Some(19), [0, 1]));

    let waiting = Session::<Seasons>::resume(visit(), profile).unwrap();
    let queen = waiting.game().twist_game().visit().unwrap();
    assert_eq!((queen.visitor(), queen.stamina(), queen.countdown()), (Visitor::Queen, 9, 4));

    let replay = profile.replay(Seasons::ID, Which::Last).unwrap();
    let mut playback = RoundPlayback::open(replay, visit()).unwrap();
    while !playback.is_over() {
        playback.step(true);
    }
    assert!(playback.twist_game().visit().is_some());
    assert_eq!((playback.score(), replay.score), (350, 350));
}
