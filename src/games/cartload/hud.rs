//! The slates beside the cart: the next figure, the one set aside, and three numbers.

use alloc::format;
use alloc::string::{String, ToString};

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use gba::video::WIDTH;
use logic::cartload::{FigureSet, Game, Mode, RUSH_ROWS};
use logic::clock;

use super::show_lantern;
use super::wagon::{SLATE_ROOM, Wagon};
use super::window::Window;
use crate::ui::cast::Mood;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::{Colour, Context};

/// The end of the bracket in the barn's backdrop.
const LANTERN_HOOK: Point = vec2(200, 112);
const WINDOW_SLATE: i32 = 43;
const NUMBER_SLATE: i32 = 24;
/// Narrower than this, a slate takes short words.
const NARROW: i32 = 44;

pub struct Hud {
    /// The next figure's, and that of the one set aside.
    windows: [Window; 2],
    number_slates: [Area; 3],
    /// What they show now.
    numbers: [Option<u32>; 3],
    /// Where Medlar stands and the lantern hangs, if there is room for them.
    pub company: Option<(Point, Point)>,
}

impl Hud {
    pub fn new(wagon: &Wagon) -> Self {
        let right_room = WIDTH - wagon.area.right;
        let width = (right_room - 4).min(SLATE_ROOM - 4);
        let slate = |left: i32, top: i32, height: i32| Area::new(left, top, width, height);
        let right = (wagon.area.right + 11).min(WIDTH - width - 1);
        let (window_slates, number_slates, company) = if wagon.area.left >= SLATE_ROOM {
            let left = WIDTH - right - width;
            (
                [slate(right, 4, WINDOW_SLATE), slate(left, 4, WINDOW_SLATE)],
                [
                    slate(left, 51, NUMBER_SLATE),
                    slate(right, 51, NUMBER_SLATE),
                    slate(left, 79, NUMBER_SLATE),
                ],
                Some((vec2(left + 16, 143), LANTERN_HOOK)),
            )
        } else {
            let numbers = [0, 1, 2]
                .map(|index| slate(right, 2 * WINDOW_SLATE + 1 + index * NUMBER_SLATE, NUMBER_SLATE));
            ([slate(right, 1, WINDOW_SLATE), slate(right, 1 + WINDOW_SLATE, WINDOW_SLATE)], numbers, None)
        };
        let windows = window_slates.map(|slate| Window::new(slate, 13));
        Self { windows, number_slates, numbers: [None; 3], company }
    }

    fn is_narrow(&self) -> bool {
        self.number_slates[0].width() < NARROW
    }

    pub fn paint(&mut self, game: &Game, set: &FigureSet, context: &mut Context) {
        let [next, aside, labels @ ..] = match (game.mode(), self.is_narrow()) {
            (Mode::Rush, false) => ["Next", "Ⓛ Aside", "Time", "Level", "To go"],
            (Mode::Rush, true) => ["Nxt", "Ⓛ", "Sec", "Lvl", "Left"],
            (_, false) => ["Next", "Ⓛ Aside", "Score", "Level", "Rows"],
            (_, true) => ["Nxt", "Ⓛ", "Pts", "Lvl", "Row"],
        };
        self.windows.iter_mut().zip([next, aside]).for_each(|(window, label)| window.paint(label, context));
        for (slate, label) in self.number_slates.into_iter().zip(labels) {
            panels::slate(&mut context.overlay, slate);
            context.overlay.text(label, vec2(slate.centre().x, slate.top + 4), LABEL.centred());
        }
        self.numbers = [None; 3];
        self.refresh(game, set, context);
    }

    pub fn shut_windows(&self, board: &mut Canvas) {
        self.windows.iter().for_each(|window| window.shut(board));
    }

    /// Medlar is in this `mood` until the game is over.
    pub fn sprites(&self, sprites: &mut Sprites, game: &Game, mood: Mood, frame: u32) {
        if let Some((medlar, lantern)) = self.company {
            game.verdict().map_or(mood, Mood::after).show(sprites, medlar, frame);
            show_lantern(sprites, lantern, frame);
        }
    }

    /// Paints what has changed.
    pub fn refresh(&mut self, game: &Game, set: &FigureSet, context: &mut Context) {
        for (window, figure) in self.windows.iter_mut().zip([Some(game.next()), game.aside()]) {
            window.show(figure, set, &mut context.board);
        }
        let numbers = match game.mode() {
            Mode::Rush => {
                [clock::seconds(game.frames()), game.level(), RUSH_ROWS.saturating_sub(game.rows())]
            }
            Mode::Delivery | Mode::Endless => [game.score(), game.level(), game.rows()],
        };
        for (index, number) in numbers.into_iter().enumerate() {
            if self.numbers[index].replace(number) != Some(number) {
                let slate = self.number_slates[index];
                let line = Area { top: slate.top + 13, bottom: slate.top + 21, ..slate.inset(3) };
                context.overlay.fill(line, Colour::Slate);
                context.overlay.text(
                    &self.spell(index, number, game, set),
                    vec2(line.centre().x, line.top),
                    CHALK.centred(),
                );
            }
        }
    }

    fn spell(&self, index: usize, number: u32, game: &Game, set: &FigureSet) -> String {
        match (index, game.mode(), number) {
            (_, _, 1_000_000..) if self.is_narrow() => format!("{}M", number / 1_000_000),
            (_, _, 10_000..) if self.is_narrow() => format!("{}k", number / 1000),
            _ if self.is_narrow() => number.to_string(),
            (0, Mode::Rush, _) => clock::Seconds(number).to_string(),
            (1, Mode::Delivery, _) => format!("{number}/{}", set.levels),
            _ => number.to_string(),
        }
    }
}
