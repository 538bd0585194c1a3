//! The set-up's slate: a picture and a few words about the chosen row, or the chosen set's figures.

use alloc::format;

use gba::draw::{Area, Canvas, Depth, Sprites, vec2};
use logic::cartload::{FigureSet, Goal};

use super::super::crates::{paint_figure, pitch_for};
use super::super::window::Window;
use crate::art::cartload as art;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::{Colour, Context};

const SLATE: Area = Area::new(141, 6, 99, 137);
const WINDOW: Window = Window::new(SLATE, 14);
const HOLE: Area = WINDOW.hole;
/// The words under a picture start this far down.
const PICTURE_HEIGHT: i32 = 56;

#[derive(Clone, Copy)]
pub enum Picture {
    Of(Goal),
    Parcels,
    SideBySide,
}

impl Picture {
    fn frame(self) -> usize {
        match self {
            Self::Of(Goal::Plain(mode)) => mode as usize,
            Self::Of(Goal::MarketDay) => 3,
            Self::Of(Goal::DigOut(_)) => 4,
            Self::Parcels => 5,
            Self::SideBySide => 6,
        }
    }
}

#[derive(Default)]
pub struct Showcase {
    /// What goes with the canvases as they are being painted, and as they are seen.
    painted: Option<Picture>,
    shown: Option<Picture>,
    has_figures: bool,
}

impl Showcase {
    pub fn paint(&mut self, context: &mut Context) {
        WINDOW.cut(&mut context.overlay);
        WINDOW.darken(&mut context.board);
    }

    fn clear(&mut self, heading: &str, context: &mut Context) {
        let head = Area { top: SLATE.top + 4, bottom: HOLE.top, ..HOLE };
        context.overlay.fill(head, Colour::Slate);
        context.overlay.text(heading, vec2(head.centre().x, head.top + 1), LABEL.centred());
        context.overlay.clear(Area { top: HOLE.top + PICTURE_HEIGHT, ..HOLE });
        if core::mem::take(&mut self.has_figures) {
            WINDOW.darken(&mut context.board);
        }
    }

    /// Four lines of `text` at most, and a `footnote` in gold.
    pub fn explain(
        &mut self,
        heading: &str,
        picture: Picture,
        text: &str,
        footnote: &str,
        context: &mut Context,
    ) {
        self.clear(heading, context);
        let middle = HOLE.centre().x;
        panels::lines(
            &mut context.overlay,
            text,
            vec2(middle, HOLE.top + PICTURE_HEIGHT + 1),
            CHALK.centred(),
        );
        context.overlay.text(footnote, vec2(middle, HOLE.bottom - 11), LABEL.centred());
        self.painted = Some(picture);
    }

    pub fn show_set(&mut self, set: &FigureSet, context: &mut Context) {
        let size = format!("{} by {} cart", set.columns, set.rows);
        self.clear(&size, context);
        paint_figures(set, &mut context.board);
        (self.painted, self.shown, self.has_figures) = (None, None, true);
    }

    /// Both canvases show what was painted last.
    pub fn catch_up(&mut self) {
        self.shown = self.painted;
    }

    pub fn sprites(&self, sprites: &mut Sprites) {
        if let Some(picture) = self.shown.filter(|_| !sprites.is_covered()) {
            sprites.set_depth(Depth::Front);
            sprites.show(&art::MODES[picture.frame()], vec2(HOLE.centre().x, HOLE.top + PICTURE_HEIGHT / 2));
        }
    }
}

/// The cell of a figure, in a grid for `count` of them that is so many across.
fn cell(at: i32, count: i32, across: i32) -> Area {
    let size = vec2(HOLE.width() / across, HOLE.height() / ((count + across - 1) / across));
    Area::new(HOLE.left + at % across * size.x, HOLE.top + at / across * size.y, size.x, size.y)
}

fn paint_figures(set: &FigureSet, board: &mut Canvas) {
    let count = set.figures.len() as i32;
    // The window is tall, and most figures are wide.
    let across = (1..).find(|across| across * (2 * across + 1) >= count).unwrap_or(1);
    let room = cell(0, count, across).inset(1);
    let pitch = set.figures.iter().map(|figure| pitch_for(figure, room)).min().unwrap_or(1);
    for (figure, at) in set.figures.iter().zip(0..) {
        paint_figure(board, figure, cell(at, count, across), pitch);
    }
}
