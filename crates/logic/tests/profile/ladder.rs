//! Which rivals are open, and what a match earns.

use boughfall_logic::Character;
use boughfall_logic::profile::{Matches, Profile};
use boughfall_logic::rivals::Rival;
use boughfall_logic::save::Tally;
use boughfall_logic::versus::{MatchConfig, Standing};

const WON: Standing = Standing { wins: [2, 1], games: 3 };

fn against(rival: Rival) -> MatchConfig {
    let characters = [Character::Medlar, rival.into()];
    MatchConfig {
        seed: 1,
        handicaps: [0; 2],
        characters,
        game: 0,
        variant: 0,
        our_side: 0,
        rival: Some(rival),
    }
}

/// The rivals beaten at each game, and the matches won.
fn after(config: MatchConfig, standing: Standing) -> ([usize; 2], u32) {
    let mut profile = Profile::default();
    profile.record_match(&config, &standing);
    ([0, 1].map(|game| profile.ladder(game).beaten()), profile.lifetime().get(Tally::MatchesWon))
}

#[test]
fn each_win_opens_the_next_rival_and_a_rematch_closes_none() {
    let mut profile = Profile::default();
    for (rung, rival) in Rival::ALL.into_iter().enumerate() {
        assert_eq!(profile.ladder(0).open_rivals(), &Rival::ALL[..=rung]);
        assert_eq!(profile.ladder(0).next_rival(), rival);
        profile.record_match(&against(rival), &WON);
    }
    profile.record_match(&against(Rival::Burr), &WON);
    assert_eq!((profile.ladder(0).beaten(), profile.ladder(0).next_rival()), (5, Rival::Vesper));
}

#[test]
fn only_a_whole_match_won_from_a_rival_without_a_handicap_climbs() {
    let burr = against(Rival::Burr);
    assert_eq!(after(burr, WON), ([1, 0], 1));
    assert_eq!(after(MatchConfig { game: 1, ..burr }, WON), ([0, 1], 1));
    assert_eq!(after(MatchConfig { handicaps: [3, 0], ..burr }, WON), ([1, 0], 1));
    assert_eq!(after(MatchConfig { handicaps: [0, 1], ..burr }, WON), ([0, 0], 1));
    assert_eq!(after(MatchConfig { rival: None, ..burr }, WON), ([0, 0], 1));
    assert_eq!(after(MatchConfig { rival: None, our_side: 1, ..burr }, WON), ([0, 0], 0));
    assert_eq!(after(burr, Standing { wins: [1, 0], games: 1 }), ([0, 0], 0));
}

#[test]
fn whole_matches_are_counted_by_game_and_opponent() {
    let (mut profile, loam) = (Profile::default(), against(Rival::Loam));
    let linked = MatchConfig { game: 1, rival: None, our_side: 1, ..loam };
    profile.record_match(&loam, &Standing { wins: [1, 1], games: 2 });
    profile.record_match(&loam, &Standing { wins: [0, 2], games: 2 });
    profile.record_match(&loam, &WON);
    profile.record_match(&linked, &WON);
    let counts = |profile: &Profile, game| {
        let opponents = Rival::ALL.map(Some).into_iter().chain([None]);
        opponents
            .map(|rival| profile.matches.get(game, rival))
            .map(|it| [it.won, it.played])
            .collect::<Vec<_>>()
    };
    assert_eq!(counts(&profile, 0), [[0, 0], [0, 0], [0, 0], [1, 2], [0, 0], [0, 0]]);
    assert_eq!(counts(&profile, 1), [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 1]]);

    (0..2000).for_each(|_| profile.record_match(&loam, &WON));
    assert_eq!(counts(&profile, 0)[3], [Matches::MOST; 2]);
}
