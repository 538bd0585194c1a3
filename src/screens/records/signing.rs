//! The sign on which a best score is given its initials.

use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::save::{Contest, Initials};

use crate::console::report::Values;
use crate::draw::menu::cycled;
use crate::draw::signs::{self, CHALK, LABEL};
use crate::draw::{Area, Canvas, Colour, Depth, Sprites, marks, vec2, wave};
use crate::screens::{Context, Go, Screen};
use crate::sounds::effects;

const NOTICE: Area = Area::new(48, 36, 144, 76);

pub struct Signing {
    contest: Contest,
    place: usize,
    initials: Initials,
    cursor: usize,
    is_stale: bool,
}

impl Signing {
    pub fn open(contest: Contest, place: usize) -> Go {
        Go::sign(move |context| {
            let initials =
                context.save.table(contest).get(place).map(|best| best.initials).unwrap_or_default();
            Self { contest, place, initials, cursor: 0, is_stale: false }
        })
    }

    fn paint_letters(&mut self, canvas: &mut Canvas) {
        self.is_stale = false;
        for index in 0..self.initials.0.len() {
            let pen = if index == self.cursor { LABEL } else { CHALK }
                .in_font(&crate::draw::text::HEADING)
                .centred();
            canvas.fill(slate(index).inset(4), Colour::Slate);
            canvas.text(&self.initials.as_str()[index..=index], slate(index).centre() - vec2(0, 6), pen);
        }
    }
}

fn slate(index: usize) -> Area {
    Area::around(NOTICE.centre() + vec2((index as i32 - 1) * 32, 4), 28, 28)
}

impl Screen for Signing {
    fn name(&self) -> &'static str {
        "initials"
    }

    fn report(&self, values: &mut Values) {
        values.add("caret", self.cursor);
        super::report_initials(self.initials, values);
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.signs;
        signs::titled_notice(canvas, NOTICE, "Your initials");
        (0..self.initials.0.len()).for_each(|index| signs::slate(canvas, slate(index)));
        signs::hints(canvas, "↕ Letter    ↔ Move    Ⓐ Sign    Ⓑ Back");
        self.paint_letters(canvas);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        let (down, across) = (pad.step(Axis::DOWNWARD, Repeat::MENU), pad.step(Axis::ACROSS, Repeat::MENU));
        if pad.pressed(Keys::A) {
            context.sound.play(effects::CONFIRM);
            context.save.sign(self.contest, self.place, self.initials);
            return Go::BACK;
        } else if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Go::BACK;
        } else if down != 0 {
            let letter = &mut self.initials.0[self.cursor];
            let index = Initials::ALPHABET.iter().position(|known| known == letter).unwrap_or(0);
            *letter = Initials::ALPHABET[cycled(index, -down, Initials::ALPHABET.len())];
        } else if across != 0 {
            self.cursor = cycled(self.cursor, across, self.initials.0.len());
        } else {
            return Go::Stay;
        }
        context.sound.play(effects::CURSOR);
        self.is_stale = true;
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        if self.is_stale && context.signs.is_at_rest() {
            self.paint_letters(&mut context.signs);
        }
        Go::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        sprites.set_depth(Depth::OverSigns);
        let reach = vec2(0, 20 + wave(context.frame * 2, 1));
        sprites.show(marks::UP, slate(self.cursor).centre() - reach);
        sprites.show(marks::DOWN, slate(self.cursor).centre() + reach);
    }
}
