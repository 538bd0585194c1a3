//! Which rounds and byways are open. It all follows from the wins, so the save holds no more than those.

use alloc::vec::Vec;

use super::{Campaign, Place, Route};
use crate::bough::Season;
use crate::level::Level;
use crate::modes::seasons::Seasons;
use crate::profile::Profile;
use crate::progress::OPEN_AHEAD;
use crate::session::Mode;

#[derive(Clone, Copy)]
struct RoundState {
    acorns: u8,
    has_gold_leaf: bool,
    is_open: bool,
}

/// How far a player has come through the year.
#[derive(Clone)]
pub struct YearProgress {
    campaign: &'static Campaign,
    /// In the order of the campaign's levels.
    rounds: Vec<RoundState>,
    acorns: u32,
}

impl YearProgress {
    /// It looks up every round, so keep the result. Later wins do not change it.
    pub fn of(campaign: &'static Campaign, profile: &Profile) -> Self {
        let inherited = profile.milestones.released_rounds_open;
        let states = campaign.levels.ids().zip(campaign.outlines).map(|(id, outline)| {
            let best = profile.best(id).unwrap_or_default();
            let is_open = best.acorns > 0 || outline.released_place.is_some_and(|place| place < inherited);
            RoundState { acorns: best.acorns, has_gold_leaf: best.has_gold_leaf, is_open }
        });
        let rounds: Vec<_> = states.collect();
        let acorns = rounds.iter().map(|round| u32::from(round.acorns)).sum();
        let mut progress = Self { campaign, rounds, acorns };
        progress.open_routes();
        progress
    }

    fn open_routes(&mut self) {
        let mut ahead = OPEN_AHEAD;
        for season in Season::ALL {
            let (path, byways) = (Route::main_path(season), Route::byways(season));
            // A released save starts each season that it had come to, without the visitors before it.
            if self.can_enter(path) || byways.iter().any(|&byway| self.can_enter(byway)) {
                ahead = OPEN_AHEAD;
            }
            ahead = self.open_along(path, ahead);
            for byway in byways {
                if self.has_reached_fork(byway) && self.acorns_wanted(byway) == 0 {
                    self.open_along(byway, OPEN_AHEAD);
                }
            }
        }
    }

    /// Opens rounds until `ahead` of them are not won, or up to a visitor. Gives what is left of `ahead`.
    fn open_along(&mut self, route: Route, mut ahead: usize) -> usize {
        for (step, &index) in self.campaign.routes[route.index()].iter().enumerate() {
            let round = &mut self.rounds[usize::from(index)];
            round.is_open |= ahead > 0;
            ahead = match (Place { route, step }.is_visit(), round.acorns > 0) {
                (true, true) => OPEN_AHEAD,
                (true, false) => 0,
                (false, true) => ahead,
                (false, false) => ahead.saturating_sub(1),
            };
        }
        ahead
    }

    /// Whether it can be played.
    pub fn is_open(&self, round: Level) -> bool {
        self.rounds[round.index()].is_open
    }

    /// None until the round is won.
    pub fn acorns(&self, round: Level) -> u8 {
        self.rounds[round.index()].acorns
    }

    /// With any number of acorns.
    pub fn is_won(&self, round: Level) -> bool {
        self.acorns(round) > 0
    }

    /// Whether par has been made without help.
    pub fn has_gold_leaf(&self, round: Level) -> bool {
        self.rounds[round.index()].has_gold_leaf
    }

    /// Of the whole year. Opening a byway spends none.
    pub fn all_acorns(&self) -> u32 {
        self.acorns
    }

    /// The rounds that have one.
    pub fn gold_leaves(&self) -> usize {
        self.rounds.iter().filter(|round| round.has_gold_leaf).count()
    }

    /// On the main path and the byways.
    pub fn rounds_won(&self) -> usize {
        self.rounds.iter().filter(|round| round.acorns > 0).count()
    }

    /// How many of its rounds are won.
    pub fn won_on(&self, route: Route) -> usize {
        self.campaign.rounds(route).filter(|&round| self.is_won(round)).count()
    }

    /// The byways' rounds too.
    pub fn is_all_won(&self) -> bool {
        self.rounds_won() == self.rounds.len()
    }

    /// Whether any of its rounds is open.
    pub fn can_enter(&self, route: Route) -> bool {
        self.campaign.routes[route.index()].iter().any(|&index| self.rounds[usize::from(index)].is_open)
    }

    /// Whether the stop at which this byway leaves is open.
    pub fn has_reached_fork(&self, route: Route) -> bool {
        let fork =
            route.byway().map(|byway| Place { route: Route::main_path(route.season), step: byway.fork });
        fork.and_then(|place| self.campaign.round_at(place)).is_some_and(|round| self.is_open(round))
    }

    /// What is missing from a byway's price.
    pub fn acorns_wanted(&self, route: Route) -> u32 {
        route.byway().map_or(0, |byway| u32::from(byway.price).saturating_sub(self.acorns))
    }

    /// The byways that can be entered, and that the player has not been told of.
    pub fn new_byways(&self, profile: &Profile) -> impl Iterator<Item = Route> {
        let told = profile.milestones.byways_told;
        Route::all().filter(move |&route| {
            !route.is_main_path() && told & 1 << route.index() == 0 && self.can_enter(route)
        })
    }

    /// After this, [`Self::new_byways`] gives none until another opens.
    pub fn note_byways_told(&self, profile: &mut Profile) {
        let new = self.new_byways(profile).fold(0, |bits, route| bits | 1 << route.index());
        let told = profile.milestones.byways_told | new;
        profile.milestones.set(|milestones| &mut milestones.byways_told, told);
    }

    /// Where "Next round" leads, unless that is closed.
    pub fn next(&self, round: Level) -> Option<Level> {
        self.campaign.after(round).filter(|&next| self.is_open(next))
    }

    /// The first round of a route that is left to win, or else the last that is open.
    pub fn suggested_on(&self, route: Route) -> Option<Level> {
        let open = || self.campaign.rounds(route).filter(|&round| self.is_open(round));
        open().find(|&round| !self.is_won(round)).or_else(|| open().last())
    }

    /// Where the map opens: at the round that was played last, or at the one after it if that was just won.
    pub fn suggested(&self, profile: &Profile) -> Level {
        let levels = self.campaign.levels;
        let last = profile.last_level(Seasons::ID).and_then(|id| Level::find(levels, id));
        let Some(last) = last.filter(|&round| self.is_open(round)) else {
            return self
                .suggested_on(Route::main_path(Season::Spring))
                .expect("the year's first stop is open");
        };
        let next = match profile.best(last.id()) {
            None => None,
            // It was won in the release, which kept no moves, and went through the rounds in their own order.
            Some(best) if best.moves.is_none() => last.next(),
            Some(_) => self.campaign.after(last),
        };
        next.filter(|&next| self.is_open(next) && !self.is_won(next)).unwrap_or(last)
    }
}
