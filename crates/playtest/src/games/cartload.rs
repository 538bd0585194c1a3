//! Cartload, played on the ROM and on the desktop at once.

use logic::Fruit;
use logic::cartload::bot::{Bot, Style};
use logic::cartload::{DEFAULT_REPEAT, Figure, FigureSet, Game, Goal, Guard, Input, Mode, Start};
use logic::keys::KeyMap;
use logic::modes::cartload::{Trip, mode_of};

use super::{Entry, PLAY_KEYS, PauseRow};
pub use crate::deprecated::cartload::*;
use crate::thumbs::Thumbs;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player, project_path};

/// Rows of the setup screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupRow {
    /// Starts a game with the settings below.
    Play,
    /// Steps through [`Goal::ALL`].
    Mode,
    /// Steps through the cartridge's figure sets, and then those of packs.
    Set,
    /// The one to start at, from 1.
    Level,
    /// Any, and then the numbered ones from 1.
    Deal,
    /// How many of the figures to come are shown.
    Next,
    /// Opens the chosen mode's lesson.
    HowToPlay,
    /// Opens "parcel shelves".
    Parcels,
    /// Opens "hall", or asks first if the set is too large.
    SideBySide,
}

/// By the name of its file in `levels/cartload`, without `.xml`.
pub fn figure_set(name: &str) -> FigureSet {
    formats::figures::read(project_path(&format!("levels/cartload/{name}.xml")))
        .expect("the build read it too")
        .set
}

/// A cart of this size, and one figure: five crates, upright.
pub fn posts(columns: u8, rows: u8, pitch: u16) -> FigureSet {
    let post = Figure { kind: Fruit::Orange, blocks: (-2..=2).map(|y| (0, y)).collect() };
    FigureSet { columns, rows, pitch, figures: [post].into_iter().collect(), ..figure_set("market") }
}

/// The game on the ROM, played along on the desktop frame for frame, so that a bot can see it.
#[derive(Clone)]
pub struct Mirror {
    /// The one that the ROM must be playing.
    pub set: FigureSet,
    /// A copy of the trip's.
    pub game: Game,
    trip: Trip,
    thumbs: Thumbs,
    guard: Guard,
}

impl Mirror {
    /// Catches up with a game in which nothing has been pressed yet.
    pub fn new(player: &Player, set: FigureSet, mode: Mode) -> Self {
        Self::of(player, set, Goal::Plain(mode), Start::default())
    }

    /// The same for any goal and start.
    pub fn of(player: &Player, set: FigureSet, goal: Goal, start: Start) -> Self {
        let trip = Trip::new(set.clone(), goal, start, player.value("seed") as u32);
        let mut mirror =
            Self { set, game: trip.game().clone(), trip, thumbs: Thumbs::default(), guard: Guard::default() };
        mirror.catch_up(player);
        mirror
    }

    /// The game with its mode's own rules, and the score that the ROM shows.
    pub fn trip(&self) -> &Trip {
        &self.trip
    }

    /// Plays the frames that have gone by on the ROM with no button down.
    pub fn catch_up(&mut self, player: &Player) {
        self.thumbs = Thumbs::default();
        for _ in self.game.frames()..player.value("frames") as u32 {
            self.step(Keys::empty());
        }
    }

    /// Plays a frame of both, and says whether a figure settled in it.
    pub fn hold(&mut self, player: &mut Player, keys: Keys) -> bool {
        player.hold(keys, 1);
        self.step(keys)
    }

    fn step(&mut self, keys: Keys) -> bool {
        let input =
            Input::from_thumbs(self.thumbs.hold(keys), &KeyMap::default(), DEFAULT_REPEAT, &self.game);
        let step = self.trip.step(self.guard.filter(input, &self.game));
        self.game.clone_from(self.trip.game());
        step.events.settled.is_some()
    }

    /// Plays a frame of what `wish` wants. It is not asked while a press would be taken for a bounce.
    pub fn follow(&mut self, player: &mut Player, wish: impl FnOnce(&FigureSet, &Game) -> Input) -> bool {
        let may_press = self.thumbs.are_lifted() || self.game.falling().is_none();
        self.hold(player, if may_press { buttons_for(wish(&self.set, &self.game)) } else { Keys::empty() })
    }

    /// The game has been continued from the save, which keeps no guard.
    pub fn rejoin(&mut self, player: &Player) {
        self.guard = Guard::default();
        self.catch_up(player);
    }

    /// The ROM reports the same frame and score.
    #[track_caller]
    pub fn assert_shown(&self, player: &Player) {
        let report = player.report();
        assert_eq!(
            [report.value("frames"), report.value("score")],
            [self.game.frames(), self.trip.score()].map(u32::cast_signed)
        );
    }

    /// Presses the buttons for what `wish` wants, until the game `is_done` or over.
    pub fn play(
        &mut self,
        player: &mut Player,
        mut wish: impl FnMut(&FigureSet, &Game) -> Input,
        is_done: impl Fn(&Game) -> bool,
    ) {
        while self.game.verdict().is_none() && !is_done(&self.game) {
            self.follow(player, &mut wish);
            self.assert_shown(player);
        }
    }

    /// The same with the careful bot at the buttons.
    pub fn play_well(&mut self, player: &mut Player, is_done: impl Fn(&Game) -> bool) {
        let mut bot = Bot::new(Style::CAREFUL);
        self.play(player, |set, game| bot.play(set, game), is_done);
    }

    /// Stands a post in each column, from the left, so that the last fills five rows.
    pub fn stand_posts(&mut self, player: &mut Player) {
        let wish = |_: &FigureSet, game: &Game| match game.falling() {
            Some(post) => {
                let way = game.cart().filled()[0].trailing_ones() as i32 - post.corner().0;
                Input { shift: way.signum() as i8, hard_drop: way == 0, ..Input::default() }
            }
            None => Input::default(),
        };
        self.play(player, wish, |game| game.rows() > 0);
        assert_eq!(self.game.rows(), 5);
    }
}

/// By the usual key map.
pub fn buttons_for(input: Input) -> Keys {
    let wanted = [
        (Keys::LEFT, input.shift < 0),
        (Keys::RIGHT, input.shift > 0),
        (Keys::A, input.turn > 0),
        (Keys::B, input.turn < 0),
        (Keys::DOWN, input.soft_drop),
        (Keys::UP, input.hard_drop),
        (Keys::L, input.set_aside),
    ];
    wanted.into_iter().filter_map(|(key, is_wanted)| is_wanted.then_some(key)).collect()
}

impl Player {
    /// From the title or the main menu, with the settings as on a new cartridge, to the set at this place in the list.
    pub fn start_cartload(&mut self, mode: Mode, set: usize) -> &mut Self {
        self.start_trip(Goal::Plain(mode), set)
    }

    /// The same for any goal.
    pub fn start_trip(&mut self, goal: Goal, set: usize) -> &mut Self {
        self.set_up_trip(goal, set).choose(SetupRow::Play as usize).skip_lessons().expect(mode_of(goal).name)
    }

    /// From the title or the main menu. It stays in the setup.
    pub fn set_up_trip(&mut self, goal: Goal, set: usize) -> &mut Self {
        let mode = Goal::ALL.iter().position(|&it| it == goal).expect("it is one of all");
        self.enter(Entry::Cartload).expect("cartload setup");
        self.step_right(SetupRow::Mode as usize, mode).step_right(SetupRow::Set as usize, set)
    }

    /// Drops figure upon figure, until the results are called up.
    pub fn fill_cart(&mut self) -> &mut Self {
        while Goal::ALL.into_iter().any(|goal| self.screen() == mode_of(goal).name) {
            self.tap(Keys::UP);
        }
        self
    }

    /// On a new cartridge, with the first set and the lessons put away.
    pub fn in_delivery() -> Self {
        let mut player = Self::new();
        player.start_cartload(Mode::Delivery, 0);
        player
    }

    /// In Delivery, on a ROM that has this set in the place of Market. It must take no more bytes.
    pub fn with_set(set: &FigureSet) -> Self {
        let stored = |set: &FigureSet| postcard::to_allocvec(set).expect("a set can be stored");
        let (market, mut other) = (stored(&figure_set("market")), stored(set));
        other.resize(market.len().max(other.len()), 0);
        let mut player = Self::with_patch(&market, &other);
        player.start_cartload(Mode::Delivery, 0);
        player
    }
}

fn five_rows(player: &mut Player, set: FigureSet) {
    Mirror::new(player, set, Mode::Delivery).stand_posts(player);
    player.wait(40);
}

/// Random play, a bot, and the most rows that can go at once.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Cartload, random play",
        start: Player::in_delivery,
        lag_key: Some(Keys::LEFT),
        play: |player| _ = player.fidget(3, 3600, PLAY_KEYS - Keys::B - Keys::UP - Keys::DOWN),
    },
    Trial {
        name: "Cartload, a bot at full speed",
        start: Player::in_delivery,
        lag_key: Some(Keys::UP),
        play: |player| Mirror::new(player, figure_set("market"), Mode::Delivery).play_well(player, |_| false),
    },
    Trial {
        name: "Cartload, five rows of the widest cart",
        start: || Player::with_set(&posts(32, 24, 12)),
        lag_key: None,
        play: |player| five_rows(player, posts(32, 24, 12)),
    },
];

/// Pictures of the setup, the lessons, and games with narrow and wide carts.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("cartload-setup", player.enter(Entry::Cartload));
    album.take("cartload-setup-last-set", player.point_at(SetupRow::Set as usize).press(Keys::LEFT));
    album.take("cartload-lesson", player.press(Keys::RIGHT).choose(0).expect("lesson").wait(20));
    album.take("cartload-buttons", player.press(Keys::A));
    album.take("cartload-start", player.tap(Keys::A).wait(20));
    player.expect("cartload");
    let mut mirror = Mirror::new(player, figure_set("market"), Mode::Delivery);
    mirror.play_well(player, |game| game.rows() >= 12 && game.cart().height() >= 4);
    album.take("cartload", player.wait(30).tap(Keys::L).wait(130));
    let mut resumed = player.twin();
    album.take("cartload-resumed", resumed.tap_times(Keys::UP, 13).press(Keys::START).tap(Keys::A).wait(50));
    album.take("cartload-restart", resumed.press(Keys::START).choose(PauseRow::Restart as usize));
    album.take("cartload-lost", player.fill_cart().expect("lost"));

    let player = &mut Player::new();
    let mut mirror = Mirror::new(player.start_cartload(Mode::Rush, 1), figure_set("barn-floor"), Mode::Rush);
    mirror.play_well(player, |game| game.rows() >= 3);
    album.take("cartload-wide", player.wait(60));

    let desktop = posts(30, 22, 21);
    let player = &mut Player::with_set(&desktop);
    Mirror::new(player, desktop, Mode::Delivery).stand_posts(player);
    album.take("cartload-desktop-set", player.wait(10));
}
