//! The best scores and the lifetime counts, a page for each mode.

mod counts;
mod pages;
mod podium;
mod signing;

use alloc::format;
use alloc::string::String;

use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::replay::Which;
use logic::save::{Best, Choices, Initials, Solo};
use pages::{Body, Dial, PAGES};
pub use signing::Signing;

use super::{Context, Go, Reply, Screen, replay};
use crate::console::report::Values;
use crate::draw::menu::cycled;
use crate::draw::{Area, Depth, Sprites, marks, signs, vec2, wave};
use crate::places::{self, Place};
use crate::sounds::effects;

const NOTICE: Area = Area::new(4, 13, 232, 131);

pub fn open() -> Go {
    Go::scene(|context| {
        let bookmark = Bookmark::at(0, &context.save.choices);
        Records { wanted: bookmark, painted: Sheet::default(), shown: Sheet::default() }
    })
}

/// A page, and the positions of its dials.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Bookmark {
    page: usize,
    positions: [usize; 2],
}

impl Bookmark {
    /// A page opens at what was last played.
    fn at(page: usize, choices: &Choices) -> Self {
        let mut bookmark = Self { page, positions: [0; 2] };
        for (index, dial) in bookmark.dials().iter().enumerate() {
            bookmark.positions[index] = (dial.start)(choices) % dial.positions;
        }
        bookmark
    }

    fn dials(self) -> &'static [Dial] {
        match PAGES[self.page].body {
            Body::Scores { dials, .. } => dials,
            Body::Counts(_) => &[],
        }
    }

    fn turned(mut self, index: usize, step: i32) -> Self {
        if let Some(dial) = self.dials().get(index) {
            self.positions[index] = cycled(self.positions[index], step, dial.positions);
        }
        self
    }

    /// The page's mode, if a game of it can be watched.
    fn watchable(self, context: &Context) -> Option<Solo> {
        let Body::Scores { solo, .. } = PAGES[self.page].body else { return None };
        context.replays.score(solo, Which::Last).map(|_| solo)
    }

    fn hints(self, can_watch: bool) -> String {
        let (watch, gap) = if can_watch { ("Ⓐ Watch  ", "  ") } else { ("", "   ") };
        let dials = self.dials().iter().zip(["↕", if can_watch { "⏏" } else { "SELECT" }]);
        let dials: String = dials.map(|(dial, button)| format!("{button} {}{gap}", dial.name)).collect();
        format!("↔ Page{gap}{dials}{watch}Ⓑ Back")
    }
}

/// What one painting holds.
#[derive(Clone, Copy, Default)]
struct Sheet {
    bookmark: Bookmark,
    winner: Option<Best>,
}

/// The buttons never wait for the canvas, and the sprites never run ahead of it.
struct Records {
    wanted: Bookmark,
    painted: Sheet,
    shown: Sheet,
}

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn report(&self, values: &mut Values) {
        let Sheet { bookmark: Bookmark { page, positions }, winner } = self.painted;
        values.add("page", page).add("first dial", positions[0]).add("second dial", positions[1]);
        if let Some(best) = winner {
            values.add("score", best.score);
            report_initials(best.initials, values);
        }
    }

    fn place(&self) -> Option<Place> {
        Some(places::TITLE)
    }

    fn paint(&mut self, context: &mut Context) {
        let can_watch = self.wanted.watchable(context).is_some();
        let (canvas, page) = (&mut context.signs, &PAGES[self.wanted.page]);
        self.painted = Sheet { bookmark: self.wanted, winner: None };
        signs::titled_notice(canvas, NOTICE, page.title);
        match page.body {
            Body::Scores { table, .. } => {
                let table = table(self.wanted.positions, &context.save);
                let scores = context.save.table(table.contest);
                self.painted.winner = scores.first().copied();
                podium::paint(canvas, &table, scores);
            }
            Body::Counts(columns) => counts::paint(canvas, columns, &context.save.tallies),
        }
        signs::hints(canvas, &self.wanted.hints(can_watch));
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Go::BACK;
        }
        if let Some(solo) = self.wanted.watchable(context).filter(|_| pad.pressed(Keys::A)) {
            context.sound.play(effects::CONFIRM);
            return Go::later(move |context| replay::offer(solo, context));
        }
        let across = pad.step(Axis::ACROSS, Repeat::MENU) + pad.step(Axis::SHOULDERS, Repeat::MENU);
        let wanted = if across == 0 {
            let down = pad.step(Axis::DOWNWARD, Repeat::MENU);
            self.wanted.turned(0, down).turned(1, pad.pressed(Keys::SELECT).into())
        } else {
            Bookmark::at(cycled(self.wanted.page, across.signum(), PAGES.len()), &context.save.choices)
        };
        if core::mem::replace(&mut self.wanted, wanted) != wanted {
            context.sound.play(effects::CURSOR);
        }
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        if context.signs.is_at_rest() {
            self.shown = self.painted;
            if self.wanted != self.painted.bookmark {
                context.signs.wipe();
                self.paint(context);
            }
        }
        Go::Stay
    }

    fn resume(&mut self, reply: Reply, context: &mut Context) -> Go {
        self.wanted.watchable(context).map_or(Go::Stay, |solo| replay::chosen(solo, reply))
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if sprites.is_covered() {
            return;
        }
        let sheet = if context.signs.is_at_rest() { self.painted } else { self.shown };
        sprites.set_depth(Depth::OverSigns);
        let reach = vec2(76 + wave(context.frame * 2, 1), 0);
        let banner = vec2(NOTICE.centre().x, NOTICE.top - 5);
        sprites.show(marks::LEFT, banner - reach);
        sprites.show(marks::RIGHT, banner + reach);
        match PAGES[sheet.bookmark.page].body {
            Body::Scores { produce, .. } => {
                podium::sprites(sprites, produce, sheet.winner.is_some(), context.frame)
            }
            Body::Counts(columns) => counts::sprites(sprites, columns, context.frame),
        }
    }
}

fn report_initials(Initials([first, second, third]): Initials, values: &mut Values) {
    values.add("initial 1", first).add("initial 2", second).add("initial 3", third);
}
