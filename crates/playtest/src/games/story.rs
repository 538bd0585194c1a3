//! The scenes of Seasons: how a [`Player`] comes to each, and gets past it.

use logic::bough::Season;
use logic::bough::twist::Visitor;
use logic::campaign::STOPS;
use logic::level::Level;
use logic::profile::{LevelBest, Profile};

use super::levels::{SEASONS, YEAR};
use super::{Entry, map, profiles, seasons};
use crate::tour::Album;
use crate::{Keys, Player};

/// A scene of the story, by what brings it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// Before spring's first stop.
    Opening,
    /// Before the first stop of a later season.
    TurnInto(Season),
    /// Before the visitor's round.
    Arrival(Visitor),
    /// After that round is won.
    Parting(Visitor),
    /// After winter's last stop is won.
    Ending {
        /// The scene is another if not one of the year's is missing.
        has_all_acorns: bool,
    },
    /// After the ending.
    Credits,
}

impl Scene {
    /// With both endings.
    pub fn all() -> impl Iterator<Item = Self> {
        let turns = Season::ALL[1..].iter().map(|&season| Self::TurnInto(season));
        let visits = Visitor::ALL.into_iter().flat_map(|it| [Self::Arrival(it), Self::Parting(it)]);
        let endings = [false, true].map(|has_all_acorns| Self::Ending { has_all_acorns });
        [Self::Opening].into_iter().chain(turns).chain(visits).chain(endings).chain([Self::Credits])
    }

    /// Among the lessons that a save has seen. The scene reports it too.
    pub fn bit(self) -> i32 {
        match self {
            Self::TurnInto(season) => 32 + season as i32,
            Self::Opening => 72,
            Self::Arrival(visitor) => 73 + visitor as i32,
            Self::Parting(visitor) => 81 + visitor as i32,
            Self::Ending { .. } => 89,
            Self::Credits => 90,
        }
    }

    /// The round that it comes before or after.
    pub fn round(self) -> Level {
        match self {
            Self::Opening => map::stop(Season::Spring, 0),
            Self::TurnInto(season) => map::stop(season, 0),
            Self::Arrival(visitor) | Self::Parting(visitor) => seasons::in_order()
                .find(|&round| YEAR.outline(round).visitor == Some(visitor))
                .expect("each visitor has a round"),
            Self::Ending { .. } | Self::Credits => map::stop(Season::Winter, STOPS - 1),
        }
    }

    /// Otherwise it comes before the round.
    pub fn follows_its_round(self) -> bool {
        matches!(self, Self::Parting(_) | Self::Ending { .. } | Self::Credits)
    }

    /// Makes it due, and all else seen. After a round, that is what a power cut at the results leaves.
    pub fn prepare(self, save: &mut Profile) {
        profiles::reach_round(save, self.round().index(), |_| 3);
        let with = |acorns| LevelBest { acorns, ..LevelBest::default() };
        if self.follows_its_round() {
            save.record_win(self.round().id(), with(2));
        }
        if let Self::Ending { has_all_acorns } = self {
            // Otherwise just one is missing.
            let perfect = SEASONS.ids().filter(|&level| has_all_acorns || level != self.round().id());
            perfect.for_each(|level| save.record_win(level, with(3)));
        }
        save.milestones.edit().lessons_seen = !(1 << self.bit());
    }

    fn picture_name(self) -> String {
        match self {
            Self::Opening => "story-opening".into(),
            Self::TurnInto(season) => format!("story-into-{}", season.name().to_lowercase()),
            Self::Arrival(visitor) => format!("story-{}-arrives", visitor.word()),
            Self::Parting(visitor) => format!("story-{}-parts", visitor.word()),
            Self::Ending { has_all_acorns: false } => "ending".into(),
            Self::Ending { has_all_acorns: true } => "ending-all-acorns".into(),
            Self::Credits => "credits".into(),
        }
    }
}

impl Player {
    /// At its first line.
    pub fn at_scene(scene: Scene) -> Self {
        let mut player = Self::with_profile(|save| scene.prepare(save));
        player.go_to_scene(scene);
        player
    }

    /// From the title, with a save that it has [prepared](Scene::prepare).
    #[track_caller]
    pub fn go_to_scene(&mut self, scene: Scene) -> &mut Self {
        self.enter(Entry::Seasons);
        if !scene.follows_its_round() {
            self.expect("map").press(Keys::A);
        }
        assert!(self.is_at(scene), "{scene:?} is due, but this is {:?}", self.report());
        self
    }

    /// Whether this scene is up. It does not tell the two endings apart.
    pub fn is_at(&self, scene: Scene) -> bool {
        self.report().values.get("scene") == Some(scene.bit())
    }

    /// As many as are up or follow.
    pub fn skip_scenes(&mut self) -> &mut Self {
        self.wait(2).wait_until("rest", |report| report.at_rest);
        while self.report().values.get("scene").is_some() {
            self.press(Keys::START).wait(2).wait_until("rest", |report| report.at_rest);
        }
        self
    }
}

/// A picture of each scene, some lines in.
pub fn walk(album: &mut Album) {
    /// The speaker has finished.
    const PAUSE: u32 = 90;
    for scene in Scene::all() {
        let lines_before = match scene {
            Scene::Ending { .. } => 6,
            Scene::Arrival(Visitor::Frost) => 5,
            Scene::Credits => 1,
            _ => 3,
        };
        let player = &mut Player::at_scene(scene);
        album.take(&scene.picture_name(), player.press_times(Keys::A, lines_before).wait(PAUSE));
    }
    album.take("last-round-won", Player::after_last_round().wait(80));
}
