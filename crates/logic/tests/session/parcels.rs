//! Parcels in a session: undo, hints, saved games and replays.

use boughfall_logic::cartload::Falling;
use boughfall_logic::cartload::parcel::Press::{self, Anticlockwise, Clockwise, Drop, Left, Lower, Right};
use boughfall_logic::level::LevelList;
use boughfall_logic::modes::parcels::{Event, Input, Parcels, ParcelsPlayback, Snapshot};
use boughfall_logic::profile::{Marks, Profile};
use boughfall_logic::save::{Tallies, Tally};
use boughfall_logic::session::{Lifecycle, Mode, Playback, Readiness, Sequel, Session};
use boughfall_logic::{Rng, Verdict};

use crate::levels::{ROUTES, first, parcel};
use crate::players::{Played, idle, prepared, tap};

struct Player {
    session: Session<Parcels>,
    profile: Profile,
}

impl Player {
    fn after(presses: &[Press]) -> Self {
        let mut profile = Profile::default();
        let mut player = Self { session: Session::start(Parcels::sample(0).0, &mut profile), profile };
        idle(&mut player.session, &mut player.profile, 1);
        player.tap(presses);
        player
    }

    fn tap(&mut self, presses: &[Press]) {
        tap(&mut self.session, &mut self.profile, presses);
        self.session.update(&mut self.profile);
    }

    fn ask(&mut self) -> Event {
        self.session.play(Input::Hint, &mut self.profile)
    }

    fn mode(&self) -> &Parcels {
        self.session.game()
    }

    fn hinted_cells(&self) -> Option<Vec<(i32, i32)>> {
        self.mode().hint().map(|hint| hint.cells().collect())
    }

    /// The figures that have settled, and where the next is.
    fn position(&self) -> (usize, Option<(i32, i32)>) {
        (self.mode().game().placed(), self.mode().game().falling().map(Falling::corner))
    }
}

#[test]
fn a_win_earns_three_acorns_and_is_final() {
    let mut player = Player::after(&ROUTES.concat());
    let outcome = player.session.conclusion().unwrap().outcome;
    assert_eq!((outcome.verdict, outcome.score, outcome.acorns), (Verdict::Won, 400 + 100, Some(3)));
    assert_eq!((outcome.table, outcome.marks), (Some(Parcels::TABLE), Marks::empty()));
    let mut counts = Tallies::default();
    counts.add(Tally::Figures, 4).add(Tally::Rows, 3);
    assert_eq!(player.profile.lifetime(), counts);
    assert_eq!((player.session.undo(), player.ask()), (None, Event::Nothing));
}

#[test]
fn undo_raises_a_lowered_figure_before_it_takes_one_back() {
    let mut player = Player::after(&[Drop, Left, Lower]);
    assert_eq!(player.position(), (1, Some((1, 5))));
    for position in [(1, Some((2, 6))), (0, Some((2, 7)))] {
        assert_eq!((player.session.undo(), player.position()), (Some(Event::Undone), position));
    }
    assert_eq!(player.session.undo(), None);
}

#[test]
fn a_hint_goes_back_to_where_the_proof_was_left() {
    let mut player = Player::after(&[ROUTES[0], &[Drop, Drop, Drop]].concat());
    assert_eq!(player.session.conclusion().unwrap().outcome.verdict, Verdict::Lost);
    assert_eq!(player.ask(), Event::Hinted { has_undone: true });
    assert_eq!(
        (player.position(), player.hinted_cells()),
        ((1, Some((2, 6))), Some(vec![(3, 1), (2, 1), (3, 0)]))
    );

    player.tap(&[Lower]);
    assert_eq!(player.ask(), Event::Hinted { has_undone: false });
    assert_eq!(
        (player.position(), player.mode().hints_taken()),
        ((1, Some((2, 6))), 1),
        "asking again is free"
    );

    player.tap(ROUTES[1]);
    assert_eq!(player.hinted_cells(), None);
    player.tap(&ROUTES[2..].concat());
    let outcome = player.session.conclusion().unwrap().outcome;
    assert_eq!((outcome.acorns, outcome.marks), (Some(2), Marks::HINTED));
    let again = player.mode().sequel(Sequel::Again, &mut Profile::default(), &mut Rng::new(0)).unwrap();
    assert_eq!((again.hints_taken(), again.game().placed()), (1, 0));
}

#[test]
fn the_same_cells_by_other_presses_agree_with_the_proof() {
    let others = [Anticlockwise, Anticlockwise, Right, Drop, Clockwise, Clockwise, Right, Right, Drop];
    let mut player = Player::after(&[ROUTES[0], &others].concat());
    assert_eq!(player.mode().game().placements()[2].quarters, 2);
    assert_eq!(player.ask(), Event::Hinted { has_undone: false });
    assert_eq!(player.hinted_cells(), Some(vec![(0, 0), (1, 0)]));
}

#[test]
fn presses_in_the_wait_are_kept_and_a_bounce_of_up_is_not() {
    let Player { mut session, mut profile } = Player::after(&[ROUTES[0], &ROUTES[1][..3]].concat());
    for press in [Drop, Drop, Left, Left, Drop] {
        session.play(Input::Steer(press.input()), &mut profile);
    }
    idle(&mut session, &mut profile, 30);
    assert_eq!(Player { session, profile }.position(), (2, Some((0, 7))));

    let Player { mut session, mut profile } = Player::after(&[]);
    (0..5).for_each(|_| _ = session.play(Input::Steer(Drop.input()), &mut profile));
    assert_eq!(session.game().game().placed(), 1);
}

#[test]
fn a_continued_game_keeps_its_hints_and_its_undo() {
    let mut player = Player::after(&ROUTES[..2].concat());
    player.ask();
    player.tap(&[Left, Lower]);
    let session = prepared(Session::resume(parcel(), &mut player.profile).unwrap(), &mut player.profile);
    let mut player = Player { session, ..player };
    assert_eq!((player.mode().hints_taken(), player.mode().game().score()), (1, 400));
    player.session.undo();
    assert_eq!(player.mode().game(), Player::after(ROUTES[0]).mode().game());
}

fn restored(presses: Vec<Press>, list: LevelList) -> Option<Parcels> {
    let mut mode = Parcels::restore(Snapshot { presses, hints: 0 }, Some(first(list)), Tallies::default())?;
    while mode.readiness() == Readiness::Preparing {
        assert_eq!(mode.outcome(), None);
        mode.prepare();
    }
    Some(mode).filter(|mode| mode.readiness() == Readiness::Ready)
}

#[test]
fn a_snapshot_that_no_play_leads_to_is_refused() {
    let list = parcel();
    for presses in [vec![Right, Drop], vec![Drop, Left], vec![Drop; 5], ROUTES.concat()] {
        assert!(restored(presses.clone(), list).is_none(), "{presses:?}");
    }
    assert_eq!(restored(vec![Drop; 4], list).unwrap().outcome().unwrap().verdict, Verdict::Lost);
}

#[test]
fn a_damaged_snapshot_or_replay_never_panics_or_hangs() {
    let (list, rng, mut accepted) = (parcel(), &mut Rng::new(5), 0);
    for _ in 0..500 {
        let mut presses = ROUTES[..3].concat();
        for _ in 0..=rng.below(3) {
            presses.insert(rng.below(presses.len() + 1), Press::ALL[rng.below(6)]);
        }
        accepted += usize::from(restored(presses.clone(), list).is_some());
        let mut playback =
            ParcelsPlayback::new(Snapshot { presses, hints: 0 }, &[], Some(first(list))).unwrap();
        (0..1000).for_each(|_| _ = playback.step(true));
        assert!(playback.is_over());
    }
    assert!((50..450).contains(&accepted), "{accepted}");
}

#[test]
fn a_replay_can_be_followed_and_waits_for_the_watcher() {
    let end = Snapshot { presses: ROUTES.concat(), hints: 0 };
    let mut playback = ParcelsPlayback::new(end, &[], Some(first(parcel()))).unwrap();
    (0..100).for_each(|_| _ = playback.step(false));
    assert_eq!(playback.game().falling().map(Falling::corner), Some((2, 7)));
    let drops: Vec<_> = (0..1000).filter(|_| playback.step(true).settled.is_some()).collect();
    assert_eq!((drops.len(), playback.game().verdict()), (4, Some(Verdict::Won)));
    assert!(drops.windows(2).all(|pair| (40..200).contains(&(pair[1] - pair[0]))), "{drops:?}");
}
