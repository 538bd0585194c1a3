//! The story of Seasons, acted on a small stage, and when each of its scenes is due.

mod actor;
mod figure;
mod performance;
mod scenes;
mod script;
mod stage;
mod words;

use alloc::vec::Vec;

use logic::level::Level;
use logic::modes::seasons::Seasons;
use logic::profile::Profile;
use logic::session::Mode;

use crate::levels::{self, YEAR};
use crate::ui::ScreenBuilder;
use scenes::Visit;
use script::Scene;

/// Scenes that are played one after the other.
#[derive(Default)]
pub struct Programme(Vec<&'static Scene>);

impl Programme {
    /// What has not been seen of the opening, the turn into the round's season, and its visitor's arrival.
    pub fn before(round: Level, save: &Profile) -> Self {
        let place = YEAR.place_of(round);
        let is_first_stop = place.route.is_main_path() && place.step == 0;
        let lead_in = match (place.route.season as usize).checked_sub(1) {
            Some(season_before) => Some(scenes::TURNS[season_before]),
            // One who is under way already gets the opening by going back to the start.
            None => (is_first_stop || !save.has_won_any(levels::SEASONS)).then_some(&scenes::OPENING),
        };
        let due = lead_in.into_iter().chain(visit_in(round).map(|visit| &visit.arrival));
        Self(due.filter(|scene| !is_seen(scene, save)).collect())
    }

    /// For a round that has just been won: the visitor's parting once, and the ending every time.
    pub fn after(round: Level, save: &Profile) -> Self {
        let parting = visit_in(round).map(|visit| &visit.parting);
        let mut due: Vec<_> = parting.filter(|scene| !is_seen(scene, save)).into_iter().collect();
        if YEAR.is_finale(round) {
            due.extend([&scenes::ENDING, &scenes::CREDITS]);
        }
        Self(due)
    }

    /// What a win of the last round that was played has earned, and a power cut or another try has put off.
    pub fn owed(save: &Profile) -> Self {
        let won = save.last_level(Seasons::ID).filter(|&id| save.best(id).is_some());
        let Some(round) = won.and_then(|id| Level::find(levels::SEASONS, id)) else {
            return Self::default();
        };
        let mut programme = Self::after(round, save);
        programme.0.retain(|scene| !is_seen(scene, save));
        programme
    }

    /// Plays the scenes, and then goes on.
    pub fn then(self, next: ScreenBuilder) -> ScreenBuilder {
        self.0.into_iter().rfold(next, |next, scene| performance::open(scene, Some(next)))
    }

    /// Plays the scenes, if there are any, and then goes back.
    pub fn then_back(mut self) -> Option<ScreenBuilder> {
        let last = performance::open(self.0.pop()?, None);
        Some(self.then(last))
    }
}

fn visit_in(round: Level) -> Option<&'static Visit> {
    YEAR.outline(round).visitor.map(|visitor| scenes::VISITS[visitor as usize])
}

fn is_seen(scene: &Scene, save: &Profile) -> bool {
    save.milestones.lessons_seen >> scene.seen_bit & 1 != 0
}
