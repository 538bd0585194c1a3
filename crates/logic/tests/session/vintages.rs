//! Set vats and their medals. The reference is the plain rules, played beside the session.

use boughfall_logic::level::{Level, LevelList};
use boughfall_logic::modes::press::{Event, Input, Press, PressPlayback};
use boughfall_logic::modes::vintages::Vintages;
use boughfall_logic::press::{Deal, Vintage};
use boughfall_logic::profile::Profile;
use boughfall_logic::replay::Which;
use boughfall_logic::save::Tallies;
use boughfall_logic::session::{Lifecycle, Mode, Playback, Readiness, Sequel, Session};
use boughfall_logic::{Rng, Verdict};

use crate::levels::{self, first};
use crate::players::prepared;
use crate::reference::Plain;

/// A session, and the plain vat and score before each of its moves and after the last.
struct Twins {
    session: Session<Vintages>,
    plain: Vec<(Plain, u32)>,
}

impl Twins {
    fn start(list: LevelList, profile: &mut Profile) -> Self {
        let plain = vec![(Plain::of(&first(list).read::<Vintage>().vat()), 0)];
        Self { session: Session::start(Vintages::new(first(list)), profile), plain }
    }

    /// Gives the plain score and its medal.
    fn play_out(&mut self, profile: &mut Profile, rng: &mut Rng) -> (u32, u8) {
        loop {
            let (mut vat, score) = self.plain.last().unwrap().clone();
            let moves = vat.moves();
            assert_eq!(self.session.is_over(), moves.is_empty());
            if moves.is_empty() {
                return (score, [200, 400, 1300].iter().filter(|&&least| score >= least).count() as u8);
            }
            let (column, row) = moves[rng.below(moves.len())];
            let points = vat.press((column, row)).unwrap();
            self.plain.push((vat, score + points));
            self.session.play(Input::Press { column, row }, profile);
            self.session.update(profile);
        }
    }

    fn undo(&mut self) {
        assert_eq!(self.session.undo().is_some(), self.plain.len() > 1);
        self.plain.truncate((self.plain.len() - 1).max(1));
    }
}

#[test]
fn every_ending_earns_its_medal_the_best_is_kept_and_only_gold_cannot_be_undone() {
    // By medal, and by whether the vat was empty.
    let mut endings = [[0; 2]; 4];
    for seed in 1..=40 {
        let (list, profile, rng) =
            (levels::vintages([seed]), &mut Profile::default(), &mut Rng::new(seed.into()));
        let (mut twins, mut best) = (Twins::start(list, profile), None);
        for _ in 0..30 {
            let (score, medal) = twins.play_out(profile, rng);
            endings[usize::from(medal)][usize::from(twins.session.game().press().fruit_left() == 0)] += 1;
            let outcome = twins.session.conclusion().unwrap().outcome;
            assert_eq!((outcome.score, outcome.verdict == Verdict::Won), (score, medal > 0));
            best = best.max((medal > 0).then_some((medal, score)));
            assert_eq!(profile.best(levels::id_at(list, 0)).map(|it| (it.acorns, it.score)), best);
            let scores = profile.scores(Vintages::ID, Vintages::TABLE).iter().map(|it| it.value);
            assert!(scores.eq(best.map(|(_, score)| score)));

            let mut playback =
                PressPlayback::open(profile.replay(Vintages::ID, Which::Last).unwrap(), list).unwrap();
            while !playback.is_over() {
                playback.step(true);
            }
            assert_eq!(Plain::of(playback.press().game().unwrap().vat()), twins.plain.last().unwrap().0);

            if medal == 3 {
                assert!(twins.session.undo().is_none() && profile.waiting(Vintages::ID, list).is_none());
                break;
            }
            // As after a power cut at the results.
            twins.session = prepared(Session::resume(list, profile).unwrap(), profile);
            assert_eq!(twins.session.conclusion().unwrap().outcome, outcome);
            (0..rng.between(1, 25)).for_each(|_| twins.undo());
        }
        assert_eq!(profile.emptied.count(), 0);
    }
    let [[lost, _], [bronze, _], [silver, emptied_for_silver], [_, gold]] = endings;
    assert!([lost, bronze, silver, emptied_for_silver, gold].iter().all(|&count| count > 0), "{endings:?}");
}

#[test]
fn a_vintage_and_a_deal_wait_side_by_side() {
    let (list, profile) = (levels::vintages([1]), &mut Profile::default());
    prepared(Session::start(Press::new(Deal::default()), profile), profile).suspend(profile);
    Session::start(Vintages::new(first(list)), profile).suspend(profile);
    assert!(
        profile.waiting(Press::ID, LevelList::EMPTY).is_some()
            && profile.waiting(Vintages::ID, list).is_some()
    );
}

#[test]
fn trying_again_fills_the_same_vat_and_next_leads_to_the_end_of_the_list() {
    let (list, profile, rng) = (levels::vintages([1, 2]), &mut Profile::default(), &mut Rng::new(1));
    let vat_of = |game: &Vintages| *game.press().game().unwrap().vat();
    let mut twins = Twins::start(list, profile);
    twins.play_out(profile, rng);
    let [again, next] =
        [Sequel::Again, Sequel::Next].map(|it| twins.session.game().sequel(it, profile, rng).unwrap());
    assert!(!again.has_progress() && vat_of(&again) == first(list).read::<Vintage>().vat());
    assert_eq!(vat_of(&next), Level::at(list, 1).unwrap().read::<Vintage>().vat());
    assert!(next.sequel(Sequel::Next, profile, rng).is_none());
}

#[test]
fn no_hint_is_given() {
    let profile = &mut Profile::default();
    let mut session = Twins::start(levels::vintages([1]), profile).session;
    for input in [Input::Hint].into_iter().chain([Input::Think; 300]) {
        assert!(matches!(session.play(input, profile), Event::Nothing));
    }
}

#[test]
fn the_moves_of_another_vat_are_refused() {
    let (list, profile) = (levels::vintages([1, 2]), &mut Profile::default());
    let restored = |snapshot, level| Vintages::restore(snapshot, level, Tallies::default());
    let mut twins = Twins::start(list, profile);
    twins.play_out(profile, &mut Rng::new(1));
    let snapshot = twins.session.game().snapshot();

    let mut on_another = Session::start(restored(snapshot.clone(), Level::at(list, 1)).unwrap(), profile);
    while on_another.prepare() == Readiness::Preparing {}
    assert_eq!(on_another.readiness(), Readiness::Impossible);
    assert!(restored(snapshot.clone(), None).is_none() && PressPlayback::new(snapshot, &[], None).is_none());
    assert!(restored(Press::new(Deal::default()).snapshot().game, Some(first(list))).is_none());
}
