//! A rule taught by a moving picture and two lines. How to play is several of these in a row.

use alloc::format;
use alloc::vec::Vec;

use gba::draw::{Area, Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Axis, KeyMap, Keys, Pad, Repeat};

use super::menu::cycled;
use super::panels::{self, INK};
use super::{Context, Nav, Screen};
use crate::sounds::effects;

const NOTICE: Area = Area::new(14, 18, 212, 122);
const SLATE: Area = Area::new(50, 35, 140, 70);

pub struct Page {
    /// Its bit among the lessons that the player has seen. No two pages share one, and none ever changes.
    pub number: u8,
    pub title: &'static str,
    pub text: &'static str,
    /// Names the picture's sprites, given the middle of its slate and the frames since the page appeared.
    pub picture: fn(&mut Sprites, Point, u32),
}

impl Page {
    pub fn is_seen(&self, context: &Context) -> bool {
        context.save.milestones.lessons_seen >> self.number & 1 != 0
    }
}

pub struct Lesson {
    pages: Vec<&'static Page>,
    page: usize,
    age: u32,
}

impl Lesson {
    pub fn open(pages: &[&'static Page]) -> Nav {
        let pages = pages.to_vec();
        if pages.is_empty() { Nav::Stay } else { Nav::dialog(|_| Self { pages, page: 0, age: 0 }) }
    }

    /// Shows those of `pages` that the player has not met yet, if there are any.
    pub fn first_meeting(pages: impl IntoIterator<Item = &'static Page>, context: &mut Context) -> Nav {
        let new: Vec<_> = pages.into_iter().filter(|page| !page.is_seen(context)).collect();
        new.iter().for_each(|page| context.save.milestones.edit().lessons_seen |= 1 << page.number);
        Self::open(&new)
    }
}

impl Screen for Lesson {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn report(&self, values: &mut Values) {
        values.add("page", self.page).add("pages", self.pages.len());
    }

    /// Its picture needs the sprites, and a timed game must stay hidden.
    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        let (canvas, page) = (&mut context.overlay, self.pages[self.page]);
        panels::titled_notice(canvas, NOTICE, page.title);
        panels::slate(canvas, SLATE);
        canvas.use_key_map(context.key_map);
        panels::lines(canvas, page.text, vec2(NOTICE.centre().x, SLATE.bottom + 4), INK.centred());
        canvas.use_key_map(KeyMap::default());
        match (self.page + 1, self.pages.len()) {
            (_, 1) => panels::hints(canvas, "Ⓐ Go on"),
            (page, pages) => {
                panels::hints(canvas, &format!("↔ Page {page} of {pages}    Ⓐ Go on    Ⓑ Close"))
            }
        }
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        self.age += 1;
        let is_last = self.page + 1 == self.pages.len();
        if pad.pressed(Keys::B | Keys::START) || is_last && pad.pressed(Keys::A) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        let step = if pad.pressed(Keys::A) { 1 } else { pad.step(Axis::ACROSS, Repeat::MENU) };
        let page = cycled(self.page, step, self.pages.len());
        if page == self.page {
            return Nav::Stay;
        }
        (self.page, self.age) = (page, 0);
        context.sound.play(effects::CURSOR);
        Nav::Repaint
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        (self.pages[self.page].picture)(sprites, SLATE.centre(), self.age);
    }
}
