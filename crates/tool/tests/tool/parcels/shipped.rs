use std::collections::HashSet;
use std::path::PathBuf;

use formats::parcel;
use logic::Verdict;
use logic::cartload::parcel::Parcel;
use logic::cartload::{self, DEFAULT_REPEAT};
use logic::keys::{KeyMap, Keys, Pad};
use logic::level::{Level, LevelId, LevelList, StoredLevel};
use logic::modes::parcels::{Input, Parcels, ParcelsPlayback};
use logic::profile::Profile;
use logic::replay::Which;
use logic::session::{Lifecycle, Mode, Playback, Session};

use super::figure;
use crate::desk::Desk;
use crate::shipped::levels;

fn paths() -> Vec<PathBuf> {
    parcel::files_in(levels().join("parcels")).unwrap()
}

fn parcels() -> Vec<Parcel> {
    paths().iter().map(|path| parcel::read(path).unwrap().proven().unwrap()).collect()
}

fn stored(parcel: &Parcel) -> LevelList {
    LevelList::leak([StoredLevel::parcel(parcel)])
}

/// Holds each button for `frames`, and lets go for as long. It waits while rows are carted off.
fn play_proof(parcel: &Parcel, list: LevelList, frames: usize, profile: &mut Profile) -> Session<Parcels> {
    let mut session = Session::start(Parcels::new(Level::at(list, 0).unwrap()), profile);
    let mut pad = Pad::default();
    let mut frame = |keys| {
        pad.update(keys);
        let phase = session.game().game().phase();
        let input = cartload::Input::from_thumbs_in(&pad, &KeyMap::default(), DEFAULT_REPEAT, phase);
        session.play(Input::Steer(input), profile);
        session.update(profile);
        session.game().game().is_waiting()
    };
    for press in parcel.proof.presses() {
        for keys in [press.button(), Keys::empty()] {
            (0..frames).for_each(|_| _ = frame(keys));
        }
        while frame(Keys::empty()) {}
    }
    session
}

#[test]
fn there_are_thirty_with_names_notes_and_carts_of_their_own() {
    let parcels = parcels();
    let distinct = |part: fn(&Parcel) -> String| parcels.iter().map(part).collect::<HashSet<_>>().len();
    assert_eq!(distinct(|parcel| parcel.name.to_string()), 30);
    assert_eq!(distinct(|parcel| parcel.note.to_string()), 30);
    assert_eq!(distinct(|parcel| LevelId::of_parcel(parcel).0.to_string()), 30);
    assert!(parcels.len() == 30 && parcels.iter().all(|parcel| !parcel.note.is_empty()));
}

#[test]
fn every_proof_wins_by_quick_and_slow_thumbs_and_its_replay_ends_the_same() {
    for (parcel, frames) in parcels().iter().flat_map(|parcel| [(parcel, 3), (parcel, 10)]) {
        let (list, profile) = (stored(parcel), &mut Profile::default());
        let session = play_proof(parcel, list, frames, profile);
        let outcome = session.conclusion().map(|conclusion| conclusion.outcome);
        assert_eq!(
            outcome.map(|it| (it.verdict, it.acorns)),
            Some((Verdict::Won, Some(3))),
            "{}",
            parcel.name
        );

        let mut playback =
            ParcelsPlayback::open(profile.replay(Parcels::ID, Which::Last).unwrap(), list).unwrap();
        while !playback.is_over() {
            playback.step(true);
        }
        let (watched, played) = (playback.game(), session.game().game());
        assert_eq!((watched.verdict(), watched.score()), (played.verdict(), played.score()));
        assert_eq!(watched.placements(), played.placements());
    }
}

#[test]
fn each_takes_the_snug_player_more_tries_than_the_last_and_has_few_solutions() {
    let solved = Desk::new().command("solve").args(paths()).output().unwrap();
    assert!(solved.status.success());
    let results = String::from_utf8(solved.stdout).unwrap();
    let all = |key| results.split("\n\n").map(|result| figure(result, key)).collect::<Vec<_>>();
    let (tries, solutions) = (all("tries"), all("solutions"));
    assert!(tries.windows(2).all(|pair| pair[0] < pair[1] && pair[1] < 3.0 * pair[0]), "{tries:?}");
    assert!(tries[0] < 1.5 && tries[29] > 5000.0, "{tries:?}");
    assert!(solutions.iter().all(|&count| count <= 8.0), "{solutions:?}");

    let figures: Vec<_> = parcels().iter().map(|parcel| parcel.figures.len()).collect();
    let by_fives: Vec<usize> = figures.chunks(5).map(|five| five.iter().sum()).collect();
    assert!(by_fives.is_sorted_by(|earlier, later| earlier < later), "{figures:?}");
    assert_eq!((figures[0], figures[29]), (1, 8));
}
