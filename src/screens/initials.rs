//! Three slates on which the player sets their initials, for a best score or a shared round.

use alloc::boxed::Box;

use gba::draw::{Area, Canvas, Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::profile::Rank;
use logic::save::Initials;

use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::HEADING;
use crate::ui::{Answer, Colour, Context, Nav, Screen, marks};

const NOTICE: Area = Area::new(48, 36, 144, 76);

/// How the choosing of initials has ended.
pub enum Signing {
    Signed(Initials),
    Left,
}

/// The notice and its buttons, for a screen to show.
pub struct InitialsPicker {
    title: &'static str,
    initials: Initials,
    cursor: usize,
    is_stale: bool,
}

impl InitialsPicker {
    pub fn new(title: &'static str, initials: Initials) -> Self {
        Self { title, initials, cursor: 0, is_stale: false }
    }

    /// For the maker of a round that is about to be shared.
    pub fn for_round(context: &Context) -> Self {
        Self::new("Made by", context.save.choices.initials)
    }

    pub fn report(&self, values: &mut Values) {
        values.add("caret", self.cursor);
        report_initials(self.initials, values);
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        panels::titled_notice(canvas, NOTICE, self.title);
        (0..self.initials.0.len()).for_each(|index| panels::slate(canvas, slate(index)));
        panels::hints(canvas, "↕ Letter    ↔ Move    Ⓐ Sign    Ⓑ Back");
        self.paint_letters(canvas);
    }

    pub fn handle(&mut self, pad: &Pad, context: &mut Context) -> Option<Signing> {
        let (down, across) = (pad.step(Axis::DOWNWARD, Repeat::MENU), pad.step(Axis::ACROSS, Repeat::MENU));
        if pad.pressed(Keys::A) {
            context.sound.play(effects::CONFIRM);
            return Some(Signing::Signed(self.initials));
        } else if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Some(Signing::Left);
        } else if down != 0 {
            let letter = &mut self.initials.0[self.cursor];
            let index = Initials::ALPHABET.iter().position(|known| known == letter).unwrap_or(0);
            *letter = Initials::ALPHABET[cycled(index, -down, Initials::ALPHABET.len())];
        } else if across != 0 {
            self.cursor = cycled(self.cursor, across, self.initials.0.len());
        } else {
            return None;
        }
        context.sound.play(effects::CURSOR);
        self.is_stale = true;
        None
    }

    pub fn catch_up(&mut self, canvas: &mut Canvas) {
        if self.is_stale && canvas.is_at_rest() {
            self.paint_letters(canvas);
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, frame: u32) {
        sprites.set_depth(Depth::Front);
        let reach = vec2(0, 20 + wave(frame * 2, 1));
        sprites.show(marks::UP, slate(self.cursor).centre() - reach);
        sprites.show(marks::DOWN, slate(self.cursor).centre() + reach);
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

/// It must close the dialog.
type Sign = Box<dyn Fn(Initials, &mut Context) -> Nav>;

/// A picker as a dialog of its own.
pub struct InitialsEntry {
    picker: InitialsPicker,
    sign: Sign,
}

impl InitialsEntry {
    pub fn open(rank: Rank) -> Nav {
        Nav::dialog(move |context| {
            let initials = context.save.score_at(rank).map(|best| best.initials).unwrap_or_default();
            let sign = move |initials, context: &mut Context| {
                context.save.sign(rank, initials);
                Nav::BACK
            };
            Self { picker: InitialsPicker::new("Your initials", initials), sign: Box::new(sign) }
        })
    }

    /// Before a round is shared. It closes with `signed` once the initials are the player's.
    pub fn open_for_round(signed: Answer) -> Nav {
        let sign = move |initials, context: &mut Context| {
            context.save.choices.set(|choices| &mut choices.initials, initials);
            Nav::Close(signed)
        };
        Nav::dialog(move |context| Self { picker: InitialsPicker::for_round(context), sign: Box::new(sign) })
    }
}

impl Screen for InitialsEntry {
    fn name(&self) -> &'static str {
        "initials"
    }

    fn report(&self, values: &mut Values) {
        self.picker.report(values);
    }

    /// Its strip of buttons would cover Medlar.
    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        self.picker.paint(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.picker.handle(pad, context) {
            Some(Signing::Signed(initials)) => (self.sign)(initials, context),
            Some(Signing::Left) => Nav::BACK,
            None => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.picker.catch_up(&mut context.overlay);
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.picker.sprites(sprites, context.frame);
    }
}

pub fn report_initials(Initials([first, second, third]): Initials, values: &mut Values) {
    values.add("initial 1", first).add("initial 2", second).add("initial 3", third);
}
