//! A gold leaf is for par without help.

use boughfall_logic::Fruit;
use boughfall_logic::bough::{self, Round};
use boughfall_logic::modes::bough::Input;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::profile::Profile;
use boughfall_logic::save::Guide::{self, Full, Off, Short};
use boughfall_logic::session::{Lifecycle, Session};

use crate::levels::{self, easy_round, first};

/// The guide is as `guides` say: at the start, while the sling is turned, and at the shot after a Continue.
fn earns_one(guides: [Guide; 3], is_gentle: bool, par: u8) -> bool {
    let (profile, list) =
        (&mut Profile::default(), levels::rounds([Round { par: Some(par), ..easy_round(Fruit::Apple) }]));
    let steer = |session: &mut Session<Seasons>, guide, input: bough::Input, profile: &mut Profile| {
        profile.options.edit().guide = guide;
        session.play(Input::Steer(input.into()), profile);
    };
    profile.options.edit().gentle = is_gentle;
    let session = &mut Session::start(Seasons::new(first(list), &profile.options), profile);
    steer(session, guides[0], bough::Input::default(), profile);
    steer(session, guides[1], bough::Input { turn: 3, ..Default::default() }, profile);
    session.suspend(profile);
    let session = &mut Session::resume(list, profile).unwrap();
    steer(session, guides[2], bough::Input { shoot: true, ..Default::default() }, profile);
    while !session.is_over() {
        session.play(Input::Advance, profile);
    }
    session.update(profile);
    profile.best(levels::id_at(list, 0)).unwrap().has_gold_leaf
}

#[test]
fn the_full_guide_must_not_have_helped_to_aim_any_shot() {
    let games = [[Off, Short, Off], [Full, Short, Short], [Off, Full, Off], [Off, Off, Full]];
    assert_eq!(games.map(|guides| earns_one(guides, false, 1)), [true, true, false, false]);
}

#[test]
fn a_gentle_game_earns_none_and_nor_does_one_over_par() {
    assert!(!earns_one([Off; 3], true, 1) && !earns_one([Off; 3], false, 0));
}
