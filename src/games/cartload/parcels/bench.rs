//! All that shows a parcel, whether it is played or watched: the cart, the list of figures and the slates.

use alloc::string::ToString;
use core::ops::RangeInclusive;

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use logic::cartload::parcel::Game;
use logic::cartload::{Cart, Events, Falling, Figure, FigureSet, Shape};

use super::super::crates::{paint_figure, show_crate};
use super::super::gauge::{self, Gauge};
use super::super::layout::Columns;
use super::super::view::{Loading, View, word_for_rows};
use super::super::wagon::Wagon;
use super::super::window::Window;
use crate::ui::cast::{Mood, MoodTimer};
use crate::ui::{Context, panels};

const NOTE: Area = Area::new(2, 0, 236, 17);
/// For the cart, between the slates and under the note.
const ROOM: Point = vec2(116, 130);
const TOP: i32 = NOTE.bottom + 1;
/// The list ends above the cart's wheel.
const LIST_HEIGHTS: RangeInclusive<i32> = 32..=118;
const LIST_GAP: i32 = 4;
const LARGEST_LIST_PITCH: i32 = 10;

impl Loading for Game {
    fn cart(&self) -> &Cart {
        self.cart()
    }

    fn falling(&self) -> Option<&Falling> {
        self.falling()
    }
}

pub struct Bench {
    pub view: View,
    list: Window,
    list_pitch: i32,
    /// The first figure of the list as it is painted.
    listed: Option<usize>,
    gauge: Gauge,
    /// From 1.
    number: u32,
    medlar: Point,
    mood_timer: MoodTimer,
}

/// A window that is just tall enough for these figures, and the largest pitch at which they fit.
fn list_of(figures: &[Figure], columns: &Columns) -> (Window, i32) {
    let window = |height| Window::new(Area::new(columns.right, TOP, columns.width, height), 13);
    let shapes = figures.iter().map(|figure| Shape::new(figure, 0));
    let (widest, rows) =
        shapes.fold((1, 0), |(widest, rows), it| (widest.max(it.width()), rows + it.height()));
    let hole = window(*LIST_HEIGHTS.end()).hole;
    let room = hole.height() - LIST_GAP * figures.len() as i32;
    let pitch = (hole.width() / widest).min(room / rows.max(1)).clamp(1, LARGEST_LIST_PITCH);
    let spare = (room - rows * pitch).max(0);
    (window((LIST_HEIGHTS.end() - spare).max(*LIST_HEIGHTS.start())), pitch)
}

impl Bench {
    pub fn new(index: usize, game: &Game, set: &FigureSet) -> Self {
        let wagon = Wagon::within(set, ROOM);
        let columns = Columns::beside(&wagon);
        let (list, list_pitch) = list_of(&set.figures[1..], &columns);
        Self {
            view: View::new(wagon, game),
            list_pitch,
            list,
            listed: None,
            gauge: Gauge::new(Area::new(columns.left.unwrap_or(0), TOP, columns.width, gauge::HEIGHT)),
            number: index as u32 + 1,
            medlar: columns.medlar().unwrap_or_default(),
            mood_timer: MoodTimer::default(),
        }
    }

    /// The top left of the room that is left above Medlar, and its width.
    pub fn spare_room(&self) -> (Point, i32) {
        let above = self.gauge.slate;
        (vec2(above.left, above.bottom + 1), above.width())
    }

    pub fn paint_board(&self, game: &Game, board: &mut Canvas) {
        self.view.wagon().paint(board, game.cart());
    }

    pub fn paint(&mut self, game: &Game, set: &FigureSet, note: &str, context: &mut Context) {
        panels::slate(&mut context.overlay, NOTE);
        Self::write_note(note, &mut context.overlay);
        self.list.paint("Next", context);
        self.listed = None;
        self.gauge.paint(&mut context.overlay);
        self.gauge.show("Parcel", self.number, || self.number.to_string(), &mut context.overlay);
        self.refresh(game, set, context);
    }

    pub fn write_note(note: &str, canvas: &mut Canvas) {
        panels::chalk(canvas, NOTE, &panels::shortened(note, NOTE.inset(4).width()));
    }

    /// Paints what has changed.
    pub fn refresh(&mut self, game: &Game, set: &FigureSet, context: &mut Context) {
        // The first figure is as good as in the cart from the start.
        let first = (game.placed() + usize::from(game.falling().is_some())).max(1);
        if self.listed.replace(first) != Some(first) {
            self.list.darken(&mut context.board);
            let mut top = self.list.hole.top;
            for figure in set.figures.iter().skip(first) {
                let bottom = top + Shape::new(figure, 0).height() * self.list_pitch + LIST_GAP;
                paint_figure(
                    &mut context.board,
                    figure,
                    Area { top, bottom, ..self.list.hole },
                    self.list_pitch,
                );
                top = bottom;
            }
        }
    }

    pub fn happened(&mut self, game: &Game, set: &FigureSet, events: &Events, context: &mut Context) {
        self.view.happened(game, set, events, context);
        if let Some(settled) = events.settled.as_ref().filter(|settled| !settled.full_rows.is_empty()) {
            self.mood_timer.feel(Mood::Cheering, 32);
            self.view.cheer(settled.points, game.cart(), word_for_rows(settled.full_rows.len()), context);
        }
    }

    /// The game has gone back.
    pub fn show_anew(&mut self, game: &Game, board: &mut Canvas) {
        self.view = View::new(*self.view.wagon(), game);
        self.view.wagon().paint_load(board, game.cart());
    }

    pub fn shut_window(&self, board: &mut Canvas) {
        self.list.shut(board);
    }

    pub fn animate(&mut self, context: &mut Context) {
        self.view.animate(context);
        self.mood_timer.update();
    }

    /// The cells blink in which a hint would have the figure.
    pub fn show_hint(&self, sprites: &mut Sprites, hint: &Falling, frame: u32) {
        let wagon = self.view.wagon();
        if frame % 48 < 30 {
            hint.cells().for_each(|cell| show_crate(sprites, wagon.crates.flash(), wagon.corner(cell)));
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, game: &Game, set: &FigureSet, frame: u32) {
        self.view.sprites(sprites, game, set);
        game.verdict().map_or(self.mood_timer.or(Mood::Watching(45)), Mood::after).show(
            sprites,
            self.medlar,
            frame,
        );
    }
}
