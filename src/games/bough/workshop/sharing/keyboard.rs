//! An on-screen keyboard, and the field that it types into.

use gba::draw::{Area, Canvas, vec2};
use gba::report::Values;
use gba::sound::Sound;
use logic::keys::{Axis, Keys, Pad, Repeat};

use super::field::Field;
use crate::sounds::effects;
use crate::ui::Colour;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, FAINT, INK};

const KEY_HEIGHT: i32 = 14;

pub struct Keycaps {
    /// In reading order. They fill every row.
    pub letters: &'static [u8],
    pub columns: usize,
    pub width: i32,
    pub top: i32,
}

/// How typing ends.
pub enum Exit {
    Finish,
    Leave,
}

pub struct Keyboard {
    pub field: Field,
    caps: Keycaps,
    /// Whether a text is short enough.
    fits: fn(&str) -> bool,
    chosen: usize,
    lit: usize,
    is_stale: bool,
}

impl Keyboard {
    pub fn new(caps: Keycaps, field: Field, fits: fn(&str) -> bool) -> Self {
        Self { field, caps, fits, chosen: 0, lit: 0, is_stale: false }
    }

    pub fn report(&self, values: &mut Values) {
        values.add("letter", self.caps.letters[self.chosen]).add("columns", self.caps.columns);
        values.add("caret", self.field.caret()).add("length", self.field.text().len());
    }

    pub fn handle(&mut self, pad: &Pad, sound: &mut Sound) -> Option<Exit> {
        if pad.pressed(Keys::START) {
            return Some(Exit::Finish);
        }
        if pad.pressed(Keys::SELECT) || pad.pressed(Keys::B) && self.field.text().is_empty() {
            sound.play(effects::BACK);
            return Some(Exit::Leave);
        }
        let (has_moved, caret_step) = (self.move_choice(pad), pad.step(Axis::SHOULDERS, Repeat::MENU));
        let effect = if pad.pressed(Keys::A) {
            if self.type_letter() { effects::SETTLE } else { effects::REFUSE }
        } else if pad.repeated(Keys::B, Repeat::MENU) && self.field.erase() {
            effects::UNDO
        } else if has_moved || self.field.move_caret(caret_step) {
            effects::CURSOR
        } else {
            return None;
        };
        sound.play(effect);
        self.is_stale = true;
        None
    }

    fn move_choice(&mut self, pad: &Pad) -> bool {
        let (down, across) = (pad.step(Axis::DOWNWARD, Repeat::MENU), pad.step(Axis::ACROSS, Repeat::MENU));
        if (down, across) == (0, 0) {
            return false;
        }
        let Keycaps { letters, columns, .. } = self.caps;
        let row = cycled(self.chosen / columns, down, letters.len() / columns);
        self.chosen = row * columns + cycled(self.chosen % columns, across, columns);
        true
    }

    fn type_letter(&mut self) -> bool {
        self.field.insert(self.caps.letters[self.chosen].into());
        let fits = (self.fits)(self.field.text());
        if !fits {
            self.field.erase();
        }
        fits
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        panels::hints(canvas, "Ⓑ Erase   ⓁⓇ Move   ⏵ Done   ⏏ Leave");
        self.field.paint(canvas);
        self.lit = self.chosen;
        // Row by row, since key by key would take a third of a frame.
        for (row, letters) in self.caps.letters.chunks(self.caps.columns).enumerate() {
            let first = self.key(row * self.caps.columns);
            let letters = str::from_utf8(letters).unwrap_or_default();
            canvas.text(letters, vec2(first.left, first.centre().y - 4), INK.spaced(self.caps.width as u8));
        }
        if let Some(space) = self.caps.letters.iter().position(|&letter| letter == b' ') {
            self.paint_key(canvas, space);
        }
        self.paint_key(canvas, self.chosen);
    }

    /// It waits for the canvas, which a held button could otherwise keep from ever catching up.
    pub fn paint_changes(&mut self, canvas: &mut Canvas) {
        if !canvas.is_at_rest() || !core::mem::take(&mut self.is_stale) {
            return;
        }
        self.field.paint_changes(canvas);
        if self.lit != self.chosen {
            self.paint_key(canvas, self.lit);
            self.paint_key(canvas, self.chosen);
            self.lit = self.chosen;
        }
    }

    fn paint_key(&self, canvas: &mut Canvas, index: usize) {
        let (key, is_chosen) = (self.key(index), index == self.chosen);
        canvas.fill(key, Colour::Paper);
        if is_chosen {
            canvas.fill(Area { left: key.left + 1, right: key.right - 1, ..key }, Colour::Red);
            canvas.fill(Area { top: key.top + 1, bottom: key.bottom - 1, ..key }, Colour::Red);
        }
        let letter = self.caps.letters[index];
        let (label, pen) = if letter == b' ' { ('_', FAINT) } else { (letter.into(), INK) };
        let pen = if is_chosen { CHALK } else { pen };
        canvas.text(label.encode_utf8(&mut [0; 4]), key.centre() - vec2(0, 4), pen.centred());
    }

    fn key(&self, index: usize) -> Area {
        let Keycaps { columns, width, top, .. } = self.caps;
        let left = Area::SCREEN.centre().x - columns as i32 * width / 2 + (index % columns) as i32 * width;
        Area::new(left, top + (index / columns) as i32 * KEY_HEIGHT, width, KEY_HEIGHT)
    }
}
