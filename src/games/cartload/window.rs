//! A hole in a slate, through which a figure is seen. Crates have the board canvas's colours, so they are
//! painted behind it.

use gba::draw::{Area, Canvas, vec2};
use logic::cartload::FigureSet;

use super::crates::{paint_figure, pitch_for};
use crate::ui::panels::{self, LABEL};
use crate::ui::{Colour, Context};

pub struct Window {
    slate: Area,
    pub hole: Area,
    shown: Option<u8>,
}

impl Window {
    /// The hole starts `head` pixels down the slate.
    pub const fn new(slate: Area, head: i32) -> Self {
        Self { slate, hole: Area { top: slate.top + head, ..slate.inset(3) }, shown: None }
    }

    /// Paints it empty.
    pub fn paint(&mut self, label: &str, context: &mut Context) {
        self.cut(&mut context.overlay);
        context.overlay.text(label, vec2(self.slate.centre().x, self.slate.top + 4), LABEL.centred());
        self.darken(&mut context.board);
        self.shown = None;
    }

    pub fn cut(&self, overlay: &mut Canvas) {
        panels::slate(overlay, self.slate);
        overlay.clear(self.hole);
    }

    /// A little more than the hole, since the board canvas shakes.
    pub fn darken(&self, board: &mut Canvas) {
        board.fill(self.hole.inset(-2), Colour::Ink);
    }

    /// Paints a figure, unless it is there already.
    pub fn show(&mut self, figure: Option<u8>, set: &FigureSet, board: &mut Canvas) {
        if core::mem::replace(&mut self.shown, figure) != figure
            && let Some(figure) = figure
        {
            let figure = &set.figures[usize::from(figure)];
            self.darken(board);
            paint_figure(board, figure, self.hole, pitch_for(figure, self.hole.inset(1)));
        }
    }

    /// It would be left as a bare patch when a dialog takes its slate away.
    pub fn shut(&self, board: &mut Canvas) {
        board.clear(self.slate);
    }
}
