//! Market Day's customer, the slate with their wish, and the marks on the rows that would please them.

use alloc::string::ToString;

use gba::draw::{Area, Canvas, Depth, Point, Sprites, vec2};
use logic::cartload::{Cart, Crate, Customer, Market};
use logic::rivals::Rival;

use super::crates::Crates;
use super::wagon::{RAIL, Wagon};
use crate::art::{cartload as art, ui};
use crate::ui::cast::Mood;
use crate::ui::panels::{self, CHALK, LABEL};

/// A customer who has been served cheers and then leaves, and the next has come by the last of these frames.
const CHEERING: u8 = 48;
const WALKING: u8 = 16;
const STRIDE: i32 = 3;
/// A slate this high has an awning, and room for its customer below.
const FULL_HEIGHT: i32 = 31;

pub struct Stall {
    slate: Area,
    /// The one who has just been served, and the frames since.
    leaving: Option<(Rival, u8)>,
    customer: Customer,
}

impl Stall {
    pub fn new(slate: Area, market: &Market) -> Self {
        Self { slate, leaving: None, customer: market.customer() }
    }

    fn is_full(&self) -> bool {
        self.slate.height() >= FULL_HEIGHT
    }

    /// The middle of the line that says what is wanted.
    fn wish(&self) -> Point {
        vec2(self.slate.centre().x, self.slate.bottom - if self.is_full() { 10 } else { 8 })
    }

    pub fn paint(&self, cart: &Cart, canvas: &mut Canvas) {
        panels::slate(canvas, self.slate);
        if self.is_full() {
            let height = ui::AWNING.size().y;
            let corner = self.slate.corner() + vec2(0, 3 - height);
            canvas.pattern_from(
                &ui::AWNING,
                corner,
                Area::new(corner.x, corner.y, self.slate.width(), height),
            );
        }
        canvas.text("Row with", vec2(self.slate.centre().x, self.slate.top + 4), LABEL.centred());
        let count = Market::crates_wanted(cart.columns()).to_string();
        canvas.text(&count, self.wish() + vec2(-4, -3), CHALK.right_aligned());
    }

    /// Once a frame.
    pub fn follow(&mut self, market: &Market) {
        if let Some((_, age)) = &mut self.leaving {
            *age += 1;
        }
        self.leaving.take_if(|(_, age)| *age == CHEERING + 2 * WALKING);
        let last = core::mem::replace(&mut self.customer, market.customer());
        if last.who != self.customer.who {
            self.leaving = Some((last.who, 0));
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, frame: u32) {
        if self.is_full() {
            self.show_customer(sprites, frame);
        }
        if !sprites.is_covered() {
            let pitch = if self.is_full() { 13 } else { 9 };
            let image = Crates::at_pitch(pitch).of(Crate::Of(self.customer.kind));
            sprites.set_depth(Depth::Front);
            sprites.show(image, self.wish() + vec2(-1, -pitch / 2) + image.size() / 2);
        }
    }

    fn show_customer(&self, sprites: &mut Sprites, frame: u32) {
        let (who, mood, steps_away, looks_left) = match self.leaving {
            None => (self.customer.who, Mood::Watching(-45), 0, true),
            Some((who, ..CHEERING)) => (who, Mood::Cheering, 0, true),
            Some((who, age)) if age < CHEERING + WALKING => (who, Mood::Eating, age - CHEERING, false),
            Some((_, age)) => (self.customer.who, Mood::Idle, CHEERING + 2 * WALKING - age, true),
        };
        let centre = vec2(self.slate.right - 16 + STRIDE * i32::from(steps_away), 143);
        mood.show_as(who.into(), sprites, centre, frame, looks_left);
    }
}

/// A coin on each rail, beside each row that will pay double.
pub fn mark_rich_rows(sprites: &mut Sprites, market: &Market, cart: &Cart, wagon: &Wagon, frame: u32) {
    for row in (0..cart.rows()).filter(|&row| market.is_rich(cart, row)) {
        let rails = [wagon.area.left - RAIL / 2, wagon.area.right + RAIL / 2];
        sprites.show_at_each(
            &art::RICH[frame as usize / 24 % 2],
            &rails.map(|x| vec2(x, wagon.row_area(row).centre().y)),
        );
    }
}
