//! Which stops and byways of the year are open.

use boughfall_logic::bough::Season::{self, Autumn, Spring, Summer, Winter};
use boughfall_logic::campaign::{Campaign, Place, RoundOutline, Route, STOPS, YearProgress};
use boughfall_logic::editor::blank_round;
use boughfall_logic::level::{Level, LevelId, LevelList, StoredLevel};
use boughfall_logic::profile::{LevelBest, Profile};

const ROUNDS_A_BYWAY: usize = 5;

struct Walker {
    year: &'static Campaign,
    profile: Profile,
}

impl Walker {
    /// In a year whose byways have the released rounds, in order.
    fn new() -> Self {
        let (mut levels, mut outlines, mut routes, mut released) = (Vec::new(), Vec::new(), Vec::new(), 0..);
        for route in Route::all() {
            let first = levels.len() as u16;
            for _ in 0..if route.is_main_path() { STOPS } else { ROUNDS_A_BYWAY } {
                let mut level = StoredLevel::round(&blank_round("").into(), "", &[]);
                level.id = LevelId(levels.len() as u32);
                levels.push(level);
                let released_place = route.byway().and_then(|_| released.next());
                outlines.push(RoundOutline { released_place, ..RoundOutline::default() });
            }
            routes.push(&*(first..levels.len() as u16).collect::<Vec<_>>().leak());
        }
        let year = Campaign {
            levels: LevelList::leak(levels),
            outlines: outlines.leak(),
            routes: routes.try_into().unwrap(),
        };
        Self { year: Box::leak(Box::new(year)), profile: Profile::default() }
    }

    fn round(&self, route: Route, step: usize) -> Level {
        self.year.round_at(Place { route, step }).unwrap()
    }

    fn win(&mut self, route: Route, steps: impl IntoIterator<Item = usize>, acorns: u8) -> &mut Self {
        for step in steps {
            let round = self.round(route, step);
            assert!(self.progress().is_open(round), "{} is closed", Place { route, step });
            self.profile.record_win(round.id(), LevelBest { acorns, moves: Some(9), ..LevelBest::default() });
        }
        self
    }

    fn progress(&self) -> YearProgress {
        YearProgress::of(self.year, &self.profile)
    }

    fn open(&self, route: Route) -> Vec<usize> {
        let progress = self.progress();
        self.year
            .rounds(route)
            .enumerate()
            .filter(|&(_, it)| progress.is_open(it))
            .map(|(step, _)| step)
            .collect()
    }

    fn next(&self, route: Route, step: usize) -> Option<String> {
        self.progress().next(self.round(route, step)).map(|next| self.year.place_of(next).to_string())
    }
}

fn path(season: Season) -> Route {
    Route::main_path(season)
}

#[test]
fn a_hard_round_stops_nobody_but_three_do() {
    let walker = &mut Walker::new();
    assert_eq!(Route::all().flat_map(|route| walker.open(route)).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(walker.win(path(Spring), [2, 3], 1).open(path(Spring)), [0, 1, 2, 3, 4]);
}

#[test]
fn a_visitor_bars_the_way_and_the_rounds_left_behind_him_no_longer_count() {
    let walker = &mut Walker::new();
    assert_eq!(walker.win(path(Spring), 0..7, 1).open(path(Spring)).last(), Some(&7));
    let walker = &mut Walker::new();
    assert_eq!(walker.win(path(Spring), 2..8, 1).open(path(Spring)).last(), Some(&10));
    assert!(walker.win(path(Spring), 8..15, 1).open(path(Summer)).is_empty());
    assert_eq!(walker.win(path(Spring), [15], 1).open(path(Summer)), [0, 1, 2]);
}

#[test]
fn a_byway_takes_both_its_price_and_the_way_to_its_fork() {
    let [lane, lea, copse] = Route::byways(Spring);
    let walker = &mut Walker::new();
    assert!(walker.win(path(Spring), 0..5, 1).open(lane).is_empty());
    assert_eq!(walker.progress().acorns_wanted(lane), 1);
    assert_eq!(walker.win(path(Spring), [5], 1).open(lane), [0, 1, 2]);

    walker.win(lane, 0..5, 3).win(lea, 0..5, 3);
    assert!(walker.progress().acorns_wanted(copse) == 0 && walker.open(copse).is_empty());
    assert_eq!(walker.win(path(Spring), [7], 1).open(copse), [0, 1, 2]);
}

#[test]
fn two_acorns_a_stop_open_each_seasons_byways_before_it_ends() {
    let walker = &mut Walker::new();
    for season in Season::ALL {
        let progress = walker.win(path(season), 0..STOPS - 1, 2).progress();
        assert!(Route::byways(season).iter().all(|&byway| progress.can_enter(byway)), "{season:?}");
        walker.win(path(season), [STOPS - 1], 2);
    }
}

#[test]
fn next_follows_the_path_or_the_byway_and_stops_at_what_is_closed() {
    let (walker, [lane, ..]) = (&mut Walker::new(), Route::byways(Spring));
    assert_eq!(walker.next(path(Spring), 2), None);
    walker.win(path(Spring), 0..STOPS, 3).win(lane, 0..ROUNDS_A_BYWAY, 3);
    assert_eq!(walker.next(path(Spring), 2).unwrap(), "Spring 4");
    assert_eq!(walker.next(path(Spring), STOPS - 1).unwrap(), "Summer 1");
    assert_eq!(walker.next(lane, 0).unwrap(), "Primrose Lane 2");
    assert_eq!(walker.next(lane, ROUNDS_A_BYWAY - 1), None);

    let year = walker.year;
    let finales = Route::all().flat_map(|route| year.rounds(route)).filter(|&round| year.is_finale(round));
    assert_eq!(
        finales.map(|round| year.place_of(round)).collect::<Vec<_>>(),
        [Place { route: path(Winter), step: 15 }]
    );
}

#[test]
fn a_released_save_keeps_its_rounds_and_starts_each_season_that_it_had_come_to() {
    let walker = &mut Walker::new();
    walker.profile.milestones.edit().released_rounds_open = 32;
    let [first, second, _] = Route::byways(Autumn);
    assert_eq!(walker.open(Route::byways(Summer)[2]), [0, 1, 2, 3, 4]);
    assert_eq!((walker.open(first), walker.open(second)), (vec![0, 1], vec![]));
    assert_eq!(Season::ALL.map(|season| walker.open(path(season)).len()), [3, 3, 3, 0]);
}

#[test]
fn a_byway_is_announced_once() {
    let (walker, [lane, lea, _]) = (&mut Walker::new(), Route::byways(Spring));
    for (steps, new) in [(0..1, vec![]), (1..2, vec![lane]), (2..3, vec![]), (3..5, vec![lea])] {
        let progress = walker.win(path(Spring), steps, 3).progress();
        assert_eq!(progress.new_byways(&walker.profile).collect::<Vec<_>>(), new);
        progress.note_byways_told(&mut walker.profile);
    }
}
