//! What the session promises in every mode. The reference is the same game, played straight through.

use boughfall_logic::Rng;
use boughfall_logic::level::LevelList;
use boughfall_logic::modes::cartload::{Cartload, DigOut, MarketDay};
use boughfall_logic::modes::overgrowth::Survival;
use boughfall_logic::modes::parcels::Parcels;
use boughfall_logic::modes::press::Press;
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::modes::vintages::Vintages;
use boughfall_logic::profile::Profile;
use boughfall_logic::replay::Which;
use boughfall_logic::save::Tallies;
use boughfall_logic::session::{Lifecycle, Outcome, Playback, Session};

use crate::players::{Played, prepared};

const SEEDS: std::ops::RangeInclusive<u16> = 1..=12;

/// All that a game leaves behind.
#[derive(Debug, PartialEq)]
struct Traces {
    outcome: Outcome,
    lifetime: Tallies,
    scores: Vec<u32>,
    watched_score: u32,
}

/// Plays a game to its end, with a `disturbance` now and then, and leaves it.
fn play<M: Played>(
    seed: u16,
    mut disturbance: impl FnMut(Session<M>, LevelList, &mut Profile) -> Session<M>,
) -> Traces {
    let (profile, rng, timing) = (&mut Profile::default(), &mut Rng::new(seed.into()), &mut Rng::new(0));
    let (game, levels) = M::sample(seed);
    let mut session = prepared(Session::start(game, profile), profile);
    while !session.is_over() {
        if timing.below(10) == 0 {
            session = disturbance(session, levels, profile);
        }
        M::fidget(&mut session, profile, rng);
        session.update(profile);
    }
    let outcome = session.conclusion().unwrap().outcome;
    session.leave(profile);
    assert_eq!(profile.waiting(M::ID, levels), None);

    let mut playback = M::Playback::open(profile.replay(M::ID, Which::Last).unwrap(), levels).unwrap();
    while !playback.is_over() {
        playback.step(true);
    }
    let scores =
        outcome.table.iter().flat_map(|&table| profile.scores(M::ID, table)).map(|it| it.value).collect();
    Traces { outcome, lifetime: profile.lifetime(), scores, watched_score: playback.score() }
}

fn straight<M: Played>(seed: u16) -> Traces {
    play::<M>(seed, |session, _, _| session)
}

fn a_replay_gives_the_score<M: Played>() {
    let games = SEEDS.map(straight::<M>).inspect(|game| assert_eq!(game.watched_score, game.outcome.score));
    assert!(games.filter(|game| game.outcome.score > 0 && game.lifetime != Tallies::default()).count() > 3);
}

fn leaving_and_continuing_changes_nothing<M: Played>() {
    let mut breaks = 0;
    for seed in SEEDS {
        let continued = play::<M>(seed, |mut session, levels, profile| {
            if !session.game().resumes_frame_for_frame() {
                return session;
            }
            breaks += 1;
            session.suspend(profile);
            session.leave(profile);
            prepared(Session::resume(levels, profile).unwrap(), profile)
        });
        assert_eq!(continued, straight::<M>(seed), "seed {seed}");
    }
    assert!(breaks > 50);
}

fn a_checkpoint_takes_everything_back<M: Played>() {
    for seed in SEEDS {
        let slips = &mut Rng::new(7);
        let restored = play::<M>(seed, |mut session, _, profile| {
            session.set_checkpoint(profile);
            for _ in 0..40 {
                M::fidget(&mut session, profile, slips);
                session.update(profile);
            }
            assert!(session.restore_checkpoint(profile));
            session
        });
        assert_eq!(restored, straight::<M>(seed), "seed {seed}");
    }
}

fn a_game_that_is_thrown_away_keeps_its_counts<M: Played>() {
    let (profile, rng) = (&mut Profile::default(), &mut Rng::new(1));
    let (game, levels) = M::sample(1);
    let mut session = prepared(Session::start(game.clone(), profile), profile);
    while profile.lifetime() == Tallies::default() {
        M::fidget(&mut session, profile, rng);
        session.update(profile);
    }
    let counted = profile.lifetime();
    assert!(profile.waiting(M::ID, levels).is_some());
    Session::start(game, profile);
    assert_eq!((profile.waiting(M::ID, levels), profile.lifetime()), (None, counted));
}

macro_rules! in_every_mode {
    ($($test:ident),*) => {$(
        mod $test {
            use super::*;

            #[test]
            fn seasons() {
                $test::<Seasons>();
            }

            #[test]
            fn overgrowth() {
                $test::<Survival>();
            }

            #[test]
            fn parcels() {
                $test::<Parcels>();
            }

            #[test]
            fn riddles() {
                $test::<Riddles>();
            }

            #[test]
            fn cartload() {
                $test::<Cartload>();
            }

            #[test]
            fn market_day() {
                $test::<MarketDay>();
            }

            #[test]
            fn dig_out() {
                $test::<DigOut>();
            }

            #[test]
            fn press() {
                $test::<Press>();
            }

            #[test]
            fn vintages() {
                $test::<Vintages>();
            }
        }
    )*};
}

in_every_mode!(
    a_replay_gives_the_score,
    leaving_and_continuing_changes_nothing,
    a_checkpoint_takes_everything_back,
    a_game_that_is_thrown_away_keeps_its_counts
);
