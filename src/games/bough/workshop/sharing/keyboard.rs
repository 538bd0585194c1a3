//! The dialog on which text is typed, with an on-screen keyboard.

use alloc::boxed::Box;

use gba::draw::{Area, Canvas, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};

use super::field::{Field, Layout};
use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, FAINT, INK};
use crate::ui::question::Question;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const KEY_HEIGHT: i32 = 14;

pub struct Keycaps {
    /// In reading order. They fill every row.
    pub letters: &'static [u8],
    pub columns: usize,
    pub width: i32,
    pub top: i32,
}

/// What is being asked for, and how that is laid out.
pub struct Form {
    /// For the playtests.
    pub name: &'static str,
    pub title: &'static str,
    pub notice: Area,
    pub layout: Layout,
    pub caps: Keycaps,
    /// Whether a text is short enough.
    pub fits: fn(&str) -> bool,
    /// The player is asked before what has been typed is thrown away.
    pub guards_text: bool,
}

impl Form {
    /// START gives the text to `finish`, in the vertical blank. That closes the dialog if it is content.
    pub fn open(&'static self, text: &str, finish: impl FnMut(&str, &mut Context) -> Nav + 'static) -> Nav {
        let (field, finish) = (Field::new(&self.layout, text), Box::new(finish));
        Nav::dialog(move |_| Keyboard { form: self, field, finish, chosen: 0, lit: 0, is_stale: false })
    }
}

struct Leave;

type Finish = dyn FnMut(&str, &mut Context) -> Nav;

struct Keyboard {
    form: &'static Form,
    field: Field,
    finish: Box<Finish>,
    chosen: usize,
    lit: usize,
    is_stale: bool,
}

impl Screen for Keyboard {
    fn name(&self) -> &'static str {
        self.form.name
    }

    fn report(&self, values: &mut Values) {
        values.add("letter", self.form.caps.letters[self.chosen]).add("columns", self.form.caps.columns);
        values.add("caret", self.field.caret()).add("length", self.field.text().len());
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        panels::titled_notice(canvas, self.form.notice, self.form.title);
        panels::hints(canvas, "Ⓑ Erase   ⓁⓇ Move   ⏵ Done   ⏏ Leave");
        self.field.paint(canvas);
        self.lit = self.chosen;
        // Row by row, since key by key would take a third of a frame.
        for (row, letters) in self.form.caps.letters.chunks(self.form.caps.columns).enumerate() {
            let first = self.key(row * self.form.caps.columns);
            let letters = str::from_utf8(letters).unwrap_or_default();
            canvas.text(
                letters,
                vec2(first.left, first.centre().y - 4),
                INK.spaced(self.form.caps.width as u8),
            );
        }
        if let Some(space) = self.form.caps.letters.iter().position(|&letter| letter == b' ') {
            self.paint_key(canvas, space);
        }
        self.paint_key(canvas, self.chosen);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START) {
            return (self.finish)(self.field.text(), context);
        }
        let is_empty = self.field.text().is_empty();
        if pad.pressed(Keys::SELECT) || pad.pressed(Keys::B) && is_empty {
            context.sound.play(effects::BACK);
            if is_empty || !self.form.guards_text {
                return Nav::BACK;
            }
            let question = Question::new("drop code", "Leave?", "What you have typed will be lost.");
            return question.dismiss("Keep typing").answer("Leave", &Leave).ask();
        }
        let (has_moved, caret_step) = (self.move_choice(pad), pad.step(Axis::SHOULDERS, Repeat::MENU));
        let effect = if pad.pressed(Keys::A) {
            if self.type_letter() { effects::SETTLE } else { effects::REFUSE }
        } else if pad.repeated(Keys::B, Repeat::MENU) && self.field.erase() {
            effects::UNDO
        } else if has_moved || self.field.move_caret(caret_step) {
            effects::CURSOR
        } else {
            return Nav::Stay;
        };
        context.sound.play(effect);
        self.is_stale = true;
        Nav::Stay
    }

    /// It waits for the canvas, which a held button could otherwise keep from ever catching up.
    fn work(&mut self, context: &mut Context) -> Nav {
        let canvas = &mut context.overlay;
        if canvas.is_at_rest() && core::mem::take(&mut self.is_stale) {
            self.field.paint_changes(canvas);
            if self.lit != self.chosen {
                self.paint_key(canvas, self.lit);
                self.paint_key(canvas, self.chosen);
                self.lit = self.chosen;
            }
        }
        Nav::Stay
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        if answer.is::<Leave>() { Nav::BACK } else { Nav::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        self.field.sprites(sprites);
    }
}

impl Keyboard {
    fn move_choice(&mut self, pad: &Pad) -> bool {
        let (down, across) = (pad.step(Axis::DOWNWARD, Repeat::MENU), pad.step(Axis::ACROSS, Repeat::MENU));
        if (down, across) == (0, 0) {
            return false;
        }
        let Keycaps { letters, columns, .. } = self.form.caps;
        let row = cycled(self.chosen / columns, down, letters.len() / columns);
        self.chosen = row * columns + cycled(self.chosen % columns, across, columns);
        true
    }

    fn type_letter(&mut self) -> bool {
        self.field.insert(self.form.caps.letters[self.chosen].into());
        let fits = (self.form.fits)(self.field.text());
        if !fits {
            self.field.erase();
        }
        fits
    }

    fn paint_key(&self, canvas: &mut Canvas, index: usize) {
        let (key, is_chosen) = (self.key(index), index == self.chosen);
        canvas.fill(key, Colour::Paper);
        if is_chosen {
            canvas.fill(Area { left: key.left + 1, right: key.right - 1, ..key }, Colour::Red);
            canvas.fill(Area { top: key.top + 1, bottom: key.bottom - 1, ..key }, Colour::Red);
        }
        let letter = self.form.caps.letters[index];
        let (label, pen) = if letter == b' ' { ('_', FAINT) } else { (letter.into(), INK) };
        let pen = if is_chosen { CHALK } else { pen };
        canvas.text(label.encode_utf8(&mut [0; 4]), key.centre() - vec2(0, 4), pen.centred());
    }

    fn key(&self, index: usize) -> Area {
        let Keycaps { columns, width, top, .. } = self.form.caps;
        let left = Area::SCREEN.centre().x - columns as i32 * width / 2 + (index % columns) as i32 * width;
        Area::new(left, top + (index / columns) as i32 * KEY_HEIGHT, width, KEY_HEIGHT)
    }
}
