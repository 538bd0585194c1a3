//! A small slate with a label and a number.

use alloc::string::String;

use gba::draw::{Area, Canvas, Pen, vec2};

use crate::ui::Colour;
use crate::ui::panels::{self, CHALK, LABEL};

pub const HEIGHT: i32 = 24;

pub struct Gauge {
    pub slate: Area,
    label: &'static str,
    number: Option<u32>,
}

impl Gauge {
    pub fn new(slate: Area) -> Self {
        Self { slate, label: "", number: None }
    }

    /// Paints it empty.
    pub fn paint(&mut self, canvas: &mut Canvas) {
        panels::slate(canvas, self.slate);
        *self = Self::new(self.slate);
    }

    /// Paints what has changed.
    pub fn show(
        &mut self,
        label: &'static str,
        number: u32,
        spell: impl FnOnce() -> String,
        canvas: &mut Canvas,
    ) {
        // By address, since this is asked in every frame.
        if !core::ptr::eq(self.label, label) {
            (self.label, self.number) = (label, None);
            self.write(4, label, LABEL, canvas);
        }
        if self.number.replace(number) != Some(number) {
            self.write(13, &spell(), CHALK, canvas);
        }
    }

    fn write(&self, down: i32, text: &str, pen: Pen, canvas: &mut Canvas) {
        let top = self.slate.top + down;
        canvas.fill(Area { top, bottom: top + 8, ..self.slate.inset(3) }, Colour::Slate);
        canvas.text(text, vec2(self.slate.centre().x, top), pen.centred());
    }
}
