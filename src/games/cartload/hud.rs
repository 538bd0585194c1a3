//! The slates beside the cart: the figures to come, the one set aside, three numbers, and the market's stall.

use alloc::format;
use alloc::string::{String, ToString};

use gba::draw::{Canvas, Point, Sprites, vec2};
use logic::cartload::{DigOut, Goal, Market, Mode, RUSH_ROWS};
use logic::clock::{self, Seconds};
use logic::modes::cartload::Trip;

use super::coming::Coming;
use super::gauge::Gauge;
use super::layout::Layout;
use super::show_lantern;
use super::stall::Stall;
use super::wagon::Wagon;
use super::window::Window;
use crate::ui::Context;
use crate::ui::cast::Mood;

/// The end of the bracket in the barn's backdrop.
const LANTERN_HOOK: Point = vec2(200, 112);
/// A slate that is narrower has no room for seven digits.
const WIDTH_FOR_MILLIONS: i32 = 48;

/// What a gauge shows.
#[derive(Clone, Copy)]
enum Reading {
    Count(u32),
    Bonus(u32),
    Time(u32),
    OutOf(u32, u8),
}

impl Reading {
    fn number(self) -> u32 {
        let (Self::Count(number) | Self::Bonus(number) | Self::Time(number) | Self::OutOf(number, _)) = self;
        number
    }

    fn spell(self, width: i32) -> String {
        match self {
            Self::Count(count @ 1_000_000..) if width < WIDTH_FOR_MILLIONS => format!("{}k", count / 1000),
            Self::Count(count) => count.to_string(),
            Self::Bonus(points) => format!("+{points}"),
            Self::Time(seconds) => Seconds(seconds).to_string(),
            Self::OutOf(count, all) => format!("{count}/{all}"),
        }
    }
}

fn readings(trip: &Trip) -> [(&'static str, Reading); 3] {
    use Reading::{Bonus, Count, OutOf, Time};
    let (game, score) = (trip.game(), Count(trip.score()));
    let (time, level) = (("Time", Time(clock::seconds(game.frames()))), ("Level", Count(game.level())));
    let rows = ("Rows", Count(game.rows()));
    match trip.goal() {
        Goal::Plain(Mode::Delivery) => {
            [("Score", score), rows, ("Level", OutOf(game.level(), trip.set().levels))]
        }
        Goal::Plain(Mode::Endless) => [("Score", score), rows, level],
        Goal::Plain(Mode::Rush) => [time, ("To go", Count(RUSH_ROWS.saturating_sub(game.rows()))), level],
        Goal::MarketDay => {
            let run = trip.market().map(Market::run_bonus).filter(|&bonus| bonus > 0);
            [
                ("Score", score),
                ("Time", Time(Market::seconds_left(game))),
                run.map_or(level, |it| ("Run", Bonus(it))),
            ]
        }
        Goal::DigOut(_) => [time, ("To dig", Count(trip.dig_out().map_or(0, DigOut::rows_left))), level],
    }
}

pub struct Hud {
    coming: Coming,
    /// A figure has been dealt since they were painted.
    is_coming_stale: bool,
    aside: Window,
    gauges: heapless::Vec<Gauge, 3>,
    stall: Option<Stall>,
    /// Where he stands, if there is room for him.
    pub medlar: Option<Point>,
}

impl Hud {
    pub fn new(wagon: &Wagon, trip: &Trip, next_figures: u8) -> Self {
        let Layout { coming, aside, gauges, stall, medlar } =
            Layout::new(wagon, next_figures.into(), trip.market().is_some());
        let gauges = gauges.into_iter().filter(|&slate| trip.market().is_none() || slate != stall);
        Self {
            coming: Coming::new(coming, next_figures.into()),
            is_coming_stale: true,
            aside: Window::new(aside, 13),
            gauges: gauges.map(Gauge::new).collect(),
            stall: trip.market().map(|market| Stall::new(stall, market)),
            medlar,
        }
    }

    pub fn paint(&mut self, trip: &Trip, context: &mut Context) {
        self.coming.window.paint("Next", context);
        self.aside.paint("Ⓛ Aside", context);
        self.gauges.iter_mut().for_each(|gauge| gauge.paint(&mut context.overlay));
        if let Some(stall) = &self.stall {
            stall.paint(trip.game().cart(), &mut context.overlay);
        }
        self.note_deal();
        self.refresh(trip, context);
    }

    /// The figures to come have moved up.
    pub fn note_deal(&mut self) {
        self.is_coming_stale = true;
    }

    pub fn shut_windows(&self, board: &mut Canvas) {
        self.coming.window.shut(board);
        self.aside.shut(board);
    }

    /// Medlar is in this `mood` until the game is over. The stall's sprites come last, since they are in front.
    pub fn sprites(&self, sprites: &mut Sprites, trip: &Trip, mood: Mood, frame: u32) {
        if let Some(medlar) = self.medlar {
            trip.game().verdict().map_or(mood, Mood::after).show(sprites, medlar, frame);
        }
        match &self.stall {
            Some(stall) => stall.sprites(sprites, frame),
            None if self.medlar.is_some() => show_lantern(sprites, LANTERN_HOOK, frame),
            None => {}
        }
    }

    /// Once a frame: paints what has changed.
    pub fn refresh(&mut self, trip: &Trip, context: &mut Context) {
        if core::mem::take(&mut self.is_coming_stale) {
            self.coming.show(trip.game(), trip.set(), &mut context.board);
        }
        self.aside.show(trip.game().aside(), trip.set(), &mut context.board);
        for (gauge, (label, reading)) in self.gauges.iter_mut().zip(readings(trip)) {
            let width = gauge.slate.width();
            gauge.show(label, reading.number(), || reading.spell(width), &mut context.overlay);
        }
        if let Some((stall, market)) = self.stall.as_mut().zip(trip.market()) {
            stall.follow(market);
        }
    }
}
