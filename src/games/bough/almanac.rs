//! What Overgrowth's year shows beside the board: the level, the news, the rows that are held back, and how near a
//! gift comes to pruning.

use alloc::format;

use gba::draw::{Area, Canvas, Depth, Fence, Image, Point, Sprites, vec2, wave};
use logic::bough::basket::{Impact, Missile};
use logic::bough::{Calendar, Omen, Piece, Season, Thicket};
use logic::{Fruit, save};

use super::patience::Patience;
use super::view::{QUIET_LINE, View};
use super::{fruit_image, show_piece};
use crate::art::gifts as art;
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::LINE;

const LEVEL: Area = Area::new(1, 124, 47, 17);
/// The news stands on the level, and is as tall as its words need.
const NEWS: Area = Area::new(1, 61, 47, 62);
/// Where the leaves run out.
const HELD: Area = Area::new(1, 2, 47, 32);
const GAUGE: Area = Area::new(192, 2, 47, 37);
/// The lowest line of the gauge.
const READING: Area = Area { top: GAUGE.bottom - 18, bottom: GAUGE.bottom - 1, ..GAUGE };
/// From the top of a slate.
const PICTURE_DEPTH: i32 = 13;
const NEWS_FRAMES: u8 = 180;
/// The foliage changes when the mist is thickest.
const FRAMES_TO_FOLIAGE: u8 = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
enum News {
    Coming(Omen),
    Come(Omen),
    Season(Season),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gauge {
    /// The pieces that a gift needs, where the guide does not tell what it would take.
    Needs(usize),
    Takes(usize, usize),
    Prunes,
    Pruned,
}

pub struct Almanac {
    rows: u16,
    rows_held: u8,
    news: Option<News>,
    gauge: Option<Gauge>,
    /// These have yet to be painted.
    is_level_stale: bool,
    is_held_stale: bool,
    is_news_stale: bool,
    patience: Patience,
    /// A picture waits for its slate.
    news_fence: Option<Fence>,
    gauge_fence: Option<Fence>,
    /// These count down.
    news_frames: u8,
    pruned_frames: u8,
    foliage_frames: u8,
}

fn season_at(rows: u16) -> Season {
    Season::of_level(Calendar::level(rows))
}

pub fn scenery_of(thicket: &Thicket) -> Scenery {
    thicket.calendar().map_or(scenery::OVERGROWTH, |_| scenery::SEASONS[season_at(thicket.rows()) as usize])
}

/// The piece that a season's rows bring.
pub const fn piece_of(season: Season) -> Piece {
    [Piece::Blossom, Piece::Knot, Piece::Conker, Piece::Frosted(Fruit::Apple)][season as usize]
}

impl Almanac {
    /// The Plain rules have none.
    pub fn of(thicket: &Thicket) -> Option<Self> {
        thicket.calendar().map(|_| Self {
            rows: thicket.rows(),
            rows_held: thicket.rows_held(),
            news: thicket.omen().map(News::Coming),
            gauge: None,
            is_level_stale: false,
            is_held_stale: false,
            is_news_stale: false,
            patience: Patience::default(),
            news_fence: None,
            gauge_fence: None,
            news_frames: 0,
            pruned_frames: 0,
            foliage_frames: 0,
        })
    }

    /// Before a new `view` is painted.
    pub fn prepare(&self, view: &mut View, canvas: &mut Canvas) {
        view.foretell_pruning();
        view.set_resting(self.rows_held > 0, canvas);
    }

    /// On a clear overlay.
    pub fn paint(&mut self, canvas: &mut Canvas) {
        panels::slate(canvas, LEVEL);
        self.chalk_level(canvas);
        self.paint_held(canvas);
        self.paint_news(canvas);
        self.gauge = None;
    }

    /// After each frame of the game, once the `view` has been told of it.
    pub fn follow(
        &mut self,
        thicket: &Thicket,
        landing: Option<&Impact>,
        view: &mut View,
        context: &mut Context,
    ) {
        if let Some(Impact { missile: Missile::Gift(gift), harvest, .. }) = landing
            && gift.prunes(harvest)
        {
            self.pruned_frames = NEWS_FRAMES;
            view.prune(context);
        }
        if self.rows != thicket.rows() {
            self.turn_page(thicket, view, context);
        }
        if self.rows_held != thicket.rows_held() {
            if thicket.rows_held() < self.rows_held {
                view.sparkle_along_bough();
                context.sound.play(effects::SPRING);
            }
            self.rows_held = thicket.rows_held();
            self.is_held_stale = true;
            view.set_resting(self.rows_held > 0, &mut context.board);
        }
        if runs_out(&mut self.news_frames) {
            self.tell(thicket.omen().map(News::Coming));
        }
        if runs_out(&mut self.foliage_frames) {
            view.turn_season(season_at(self.rows) as usize, &mut context.board);
        }
        self.pruned_frames = self.pruned_frames.saturating_sub(1);
        self.paint_a_change(self.read_gauge(thicket, view, context), &mut context.overlay);
    }

    /// Changes come with a row or a landing, whose frame has enough to do.
    fn paint_a_change(&mut self, gauge: Option<Gauge>, canvas: &mut Canvas) {
        let is_stale = self.is_news_stale || self.is_held_stale || self.is_level_stale || self.gauge != gauge;
        if !(is_stale && canvas.is_at_rest() && self.patience.has_time(QUIET_LINE)) {
            return;
        }
        if self.is_news_stale {
            self.paint_news(canvas);
        } else if self.is_held_stale {
            self.paint_held(canvas);
        } else if self.is_level_stale {
            self.chalk_level(canvas);
        } else {
            self.show_gauge(gauge, canvas);
        }
    }

    fn tell(&mut self, news: Option<News>) {
        if self.news != news {
            (self.news, self.is_news_stale) = (news, true);
        }
    }

    /// A row has come.
    fn turn_page(&mut self, thicket: &Thicket, view: &mut View, context: &mut Context) {
        let before = core::mem::replace(&mut self.rows, thicket.rows());
        if Calendar::level(before) != Calendar::level(self.rows) {
            self.is_level_stale = true;
            context.sound.play(effects::LEVEL);
        }
        let event = thicket.calendar().and_then(|calendar| calendar.event(self.rows));
        let news = if season_at(before) != season_at(self.rows) {
            (context.coming_scenery, self.foliage_frames) = (Some(scenery_of(thicket)), FRAMES_TO_FOLIAGE);
            Some(News::Season(season_at(self.rows)))
        } else if let Some(omen) = event {
            view.fulfil(omen, thicket.game().board());
            Some(News::Come(omen))
        } else {
            thicket.omen().map(News::Coming).inspect(|_| context.sound.play(effects::OMEN))
        };
        self.news_frames = if matches!(news, None | Some(News::Coming(_))) { 0 } else { NEWS_FRAMES };
        self.tell(news);
    }

    fn chalk_level(&mut self, canvas: &mut Canvas) {
        self.is_level_stale = false;
        let level = Calendar::level(self.rows);
        let word = if level < 100 { "Level " } else { "" };
        panels::chalk(canvas, LEVEL, &[word, itoa::Buffer::new().format(level)].concat());
    }

    fn paint_held(&mut self, canvas: &mut Canvas) {
        const ROWS: [&str; logic::bough::MOST_ROWS_HELD as usize] = ["1 row", "2 rows", "3 rows", "4 rows"];
        self.is_held_stale = false;
        canvas.clear(HELD);
        if let Some(index) = usize::from(self.rows_held).checked_sub(1) {
            panels::card(canvas, HELD, ROWS[index], "held");
        }
    }

    fn paint_news(&mut self, canvas: &mut Canvas) {
        canvas.clear(NEWS);
        if let Some(news) = self.news {
            let (area, (name, remark)) = (news.area(), news.words());
            panels::slate(canvas, area);
            panels::lines(canvas, name, vec2(area.centre().x, area.top + 24), LABEL.centred());
            canvas.text(remark, vec2(area.centre().x, area.bottom - 14), CHALK.centred());
        }
        (self.news_fence, self.is_news_stale) = (Some(canvas.fence()), false);
    }

    fn read_gauge(&self, thicket: &Thicket, view: &View, context: &Context) -> Option<Gauge> {
        let Some(basket) = thicket.basket_game().basket().filter(|basket| basket.is_loaded()) else {
            // It stays up while the gift flies.
            let waiting = self.gauge.filter(|_| thicket.basket_game().gift_in_the_air().is_some());
            return if self.pruned_frames > 0 { Some(Gauge::Pruned) } else { waiting };
        };
        let needs = basket.gift().pieces_to_prune();
        Some(match view.gift_would_take() {
            _ if context.save.options.guide != save::Guide::Full => Gauge::Needs(needs),
            Some(takes) if takes >= needs => Gauge::Prunes,
            Some(takes) => Gauge::Takes(takes, needs),
            None => self.gauge.unwrap_or(Gauge::Needs(needs)),
        })
    }

    fn show_gauge(&mut self, gauge: Option<Gauge>, canvas: &mut Canvas) {
        let before = core::mem::replace(&mut self.gauge, gauge);
        let Some(gauge) = gauge else { return canvas.clear(GAUGE) };
        if before.is_none() {
            panels::slate(canvas, GAUGE);
            self.gauge_fence = Some(canvas.fence());
        }
        match gauge {
            Gauge::Needs(needs) => panels::chalk(canvas, READING, &format!("Take {needs}")),
            Gauge::Takes(takes, needs) => {
                let (mut first, mut second) = (itoa::Buffer::new(), itoa::Buffer::new());
                panels::chalk(canvas, READING, &[first.format(takes), " of ", second.format(needs)].concat());
            }
            Gauge::Prunes => panels::chalk(canvas, READING, "Prunes!"),
            Gauge::Pruned => panels::chalk(canvas, READING, "Pruned!"),
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let frame = if context.save.options.less_motion { 0 } else { context.frame };
        let is_up = |slate: Option<Fence>| slate.is_some_and(|fence| context.overlay.has_shown(fence));
        sprites.set_depth(Depth::Front);
        if let Some(news) = self.news.filter(|_| !self.is_news_stale && is_up(self.news_fence)) {
            news.sprites(sprites, picture_on(news.area()), frame);
        }
        if let Some(gauge) = self.gauge.filter(|_| is_up(self.gauge_fence)) {
            let snips = matches!(gauge, Gauge::Prunes | Gauge::Pruned) && frame / 16 % 2 == 1;
            sprites.show(&art::SHEARS[usize::from(snips)], picture_on(GAUGE));
        }
    }
}

impl News {
    /// Its name, on one line or two, and a remark.
    fn words(self) -> (&'static str, &'static str) {
        let name = |omen| match omen {
            Omen::Glut(_) => "Glut",
            Omen::ColdSnap => "Cold\nsnap",
            Omen::Lull => "Lull",
        };
        match self {
            Self::Coming(omen) => (name(omen), "coming"),
            Self::Come(omen) => (name(omen), "is here"),
            Self::Season(season) => (season.name(), "is here"),
        }
    }

    fn area(self) -> Area {
        let is_tall = matches!(self, Self::Coming(Omen::ColdSnap) | Self::Come(Omen::ColdSnap));
        Area { top: NEWS.top + if is_tall { 0 } else { LINE }, ..NEWS }
    }

    fn sprites(self, sprites: &mut Sprites, centre: Point, frame: u32) {
        let centre = centre + vec2(0, if matches!(self, Self::Coming(_)) { wave(frame * 2, 1) } else { 0 });
        match self {
            Self::Season(season) => show_piece(sprites, piece_of(season), centre),
            Self::Coming(omen @ Omen::Glut(kind)) | Self::Come(omen @ Omen::Glut(kind)) => {
                sprites.show(omen_image(omen), centre - vec2(9, 0));
                sprites.show(fruit_image(kind), centre + vec2(9, 0));
            }
            Self::Coming(omen) | Self::Come(omen) => sprites.show(omen_image(omen), centre),
        }
    }
}

pub fn omen_image(omen: Omen) -> &'static Image {
    &art::OMEN[match omen {
        Omen::Glut(_) => 0,
        Omen::ColdSnap => 1,
        Omen::Lull => 2,
    }]
}

fn picture_on(slate: Area) -> Point {
    vec2(slate.centre().x, slate.top + PICTURE_DEPTH)
}

/// Counts a frame, and says whether it was the last.
fn runs_out(frames: &mut u8) -> bool {
    core::mem::replace(frames, frames.saturating_sub(1)) == 1
}
