//! The bandstand, where any tune that acorns have opened can be heard.

mod band;

use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Canvas, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};

use super::rewards::{self, News, ORNAMENTS, Occasion, TUNES};
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::LINE;
use crate::ui::{Colour, Context, Nav, Screen};

const SLATE: Area = Area::new(26, 113, 188, 33);
const TALLY: Area = Area::new(188, 3, 48, 17);
const GARDEN: Area = Area::new(4, 3, 72, 17);
/// Under the roof, and over the band's heads.
const NEWS: Area = Area::new(30, 40, 180, 2 * LINE + 7);

pub fn open() -> Nav {
    Nav::scene(|context| {
        let acorns = rewards::acorns(&context.save);
        let news = News::with(acorns, &context.save);
        if news.is_some() {
            context.save.milestones.edit().acorns_told = acorns as u16;
        }
        let chosen = news.as_ref().and_then(|news| news.tunes.clone().next()).unwrap_or(0);
        Bandstand { acorns, news, chosen, playing: 0, is_slate_stale: false }
    })
}

struct Bandstand {
    acorns: u32,
    /// It stays up until the first press.
    news: Option<News>,
    chosen: usize,
    playing: usize,
    is_slate_stale: bool,
}

impl Bandstand {
    fn is_open(&self) -> bool {
        TUNES[self.chosen].price <= self.acorns
    }

    fn chalk_slate(&self, canvas: &mut Canvas) {
        let (tune, top) = (&TUNES[self.chosen], SLATE.top + 6);
        let (title, about) = match &tune.heard_in {
            _ if !self.is_open() => (format!("Opens at ★ {}", tune.price), "Not yet"),
            Occasion::Place(place) => (tune.title.into(), *place),
            Occasion::Visit(visitor) => (tune.title.into(), visitor.name()),
        };
        let [left, right] = [SLATE.left + 8, SLATE.right - 8];
        canvas.fill(SLATE.inset(3), Colour::Slate);
        canvas.text("←", vec2(left, top), CHALK);
        canvas.text(&title, vec2(SLATE.centre().x, top), CHALK.centred());
        canvas.text("→", vec2(right, top), CHALK.right_aligned());
        canvas.text(about, vec2(left, top + LINE + 1), LABEL);
        let state = if self.chosen == self.playing { "Playing   " } else { "" };
        let count = format!("{state}{}/{}", self.chosen + 1, TUNES.len());
        canvas.text(&count, vec2(right, top + LINE + 1), LABEL.right_aligned());
    }
}

fn announcement(News { tunes, ornaments }: &News) -> String {
    let tunes = match tunes.len() {
        0 => "Medlar's garden has grown!".into(),
        1 => "The band has a new tune!".into(),
        count => format!("The band has {count} new tunes!"),
    };
    let garden = match &ORNAMENTS[ornaments.clone()] {
        [] => "Press Ⓐ to hear.".into(),
        [one] => format!("On the title: {}", one.name),
        several => format!("On the title: {} new things", several.len()),
    };
    format!("{tunes}\n{garden}")
}

impl Screen for Bandstand {
    fn name(&self) -> &'static str {
        "bandstand"
    }

    fn report(&self, values: &mut Values) {
        values.add("tune", self.chosen).add("playing", self.playing).add("is open", self.is_open());
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(Scenery { tune: TUNES[self.playing].track, ..scenery::BANDSTAND })
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        let garden = format!("Garden {}/{}", rewards::ornaments_open(self.acorns), ORNAMENTS.len());
        for (slate, text) in [(GARDEN, garden), (TALLY, format!("★ {}", self.acorns))] {
            panels::slate(canvas, slate);
            panels::chalk(canvas, slate, &text);
        }
        if let Some(news) = &self.news {
            panels::note(canvas, NEWS.corner(), NEWS.width(), &announcement(news));
        }
        panels::hints(canvas, "↔ Choose    Ⓐ Play    Ⓑ Back");
        panels::slate(canvas, SLATE);
        self.chalk_slate(canvas);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        if self.news.take_if(|_| !pad.all_pressed().is_empty()).is_some() {
            context.overlay.clear(NEWS);
        }
        let step = pad.step(Axis::ACROSS, Repeat::MENU);
        if step != 0 {
            context.sound.play(effects::CURSOR);
            self.chosen = cycled(self.chosen, step, TUNES.len());
            self.is_slate_stale = true;
        }
        if pad.pressed(Keys::A | Keys::START) {
            if self.is_open() {
                (self.playing, self.is_slate_stale) = (self.chosen, true);
                context.sound.play_tune(TUNES[self.playing].track);
            } else {
                context.sound.play(effects::REFUSE);
            }
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if context.overlay.is_at_rest() && core::mem::take(&mut self.is_slate_stale) {
            self.chalk_slate(&mut context.overlay);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        band::show(&TUNES[self.playing], sprites, context);
    }
}
