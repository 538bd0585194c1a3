//! The dialog on which a best score is given its initials.

use gba::draw::{Area, Canvas, Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::profile::Rank;
use logic::save::Initials;

use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::HEADING;
use crate::ui::{Colour, Context, Nav, Screen, marks};

const NOTICE: Area = Area::new(48, 36, 144, 76);

pub struct InitialsEntry {
    rank: Rank,
    initials: Initials,
    cursor: usize,
    is_stale: bool,
}

impl InitialsEntry {
    pub fn open(rank: Rank) -> Nav {
        Nav::dialog(move |context| {
            let initials = context.save.score_at(rank).map(|best| best.initials).unwrap_or_default();
            Self { rank, initials, cursor: 0, is_stale: false }
        })
    }

    fn paint_letters(&mut self, canvas: &mut Canvas) {
        self.is_stale = false;
        for index in 0..self.initials.0.len() {
            let pen = if index == self.cursor { LABEL } else { CHALK }.in_font(&HEADING).centred();
            canvas.fill(slate(index).inset(4), Colour::Slate);
            canvas.text(&self.initials.as_str()[index..=index], slate(index).centre() - vec2(0, 6), pen);
        }
    }
}

fn slate(index: usize) -> Area {
    Area::around(NOTICE.centre() + vec2((index as i32 - 1) * 32, 4), 28, 28)
}

impl Screen for InitialsEntry {
    fn name(&self) -> &'static str {
        "initials"
    }

    fn report(&self, values: &mut Values) {
        values.add("caret", self.cursor);
        report_initials(self.initials, values);
    }

    /// Its strip of buttons would cover Medlar.
    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        panels::titled_notice(canvas, NOTICE, "Your initials");
        (0..self.initials.0.len()).for_each(|index| panels::slate(canvas, slate(index)));
        panels::hints(canvas, "↕ Letter    ↔ Move    Ⓐ Sign    Ⓑ Back");
        self.paint_letters(canvas);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let (down, across) = (pad.step(Axis::DOWNWARD, Repeat::MENU), pad.step(Axis::ACROSS, Repeat::MENU));
        if pad.pressed(Keys::A) {
            context.sound.play(effects::CONFIRM);
            context.save.sign(self.rank, self.initials);
            return Nav::BACK;
        } else if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        } else if down != 0 {
            let letter = &mut self.initials.0[self.cursor];
            let index = Initials::ALPHABET.iter().position(|known| known == letter).unwrap_or(0);
            *letter = Initials::ALPHABET[cycled(index, -down, Initials::ALPHABET.len())];
        } else if across != 0 {
            self.cursor = cycled(self.cursor, across, self.initials.0.len());
        } else {
            return Nav::Stay;
        }
        context.sound.play(effects::CURSOR);
        self.is_stale = true;
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if self.is_stale && context.overlay.is_at_rest() {
            self.paint_letters(&mut context.overlay);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        sprites.set_depth(Depth::Front);
        let reach = vec2(0, 20 + wave(context.frame * 2, 1));
        sprites.show(marks::UP, slate(self.cursor).centre() - reach);
        sprites.show(marks::DOWN, slate(self.cursor).centre() + reach);
    }
}

pub fn report_initials(Initials([first, second, third]): Initials, values: &mut Values) {
    values.add("initial 1", first).add("initial 2", second).add("initial 3", third);
}
