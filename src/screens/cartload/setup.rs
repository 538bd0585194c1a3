//! Choosing a mode and a figure set, with a window on the set's figures.

use alloc::boxed::Box;
use alloc::format;

use logic::cartload::{FigureSet, Mode, RUSH_ROWS};
use logic::keys::Pad;
use logic::save::{Choices, Solo};

use super::crates::{paint_figure, pitch_for};
use super::play::Play;
use super::window::Window;
use super::{BARN, lessons, show_lantern};
use crate::console::report::Values;
use crate::draw::medlar::Mood;
use crate::draw::menu::{Action, Look, Menu, cycled};
use crate::draw::signs::{self, FAINT, LABEL};
use crate::draw::{Area, Colour, Sprites, vec2};
use crate::levels::{self, FIGURE_SETS};
use crate::places::Place;
use crate::screens::lesson::Lesson;
use crate::screens::{Context, Go, Screen, waiting};

const NOTICE: Area = Area::new(2, 11, 146, 112);
const ROWS: Area = Area::new(16, 28, 124, 65);
const ABOUT: Area = Area::new(10, 94, 130, 23);
const SLATE: Area = Area::new(150, 11, 88, 112);
const WINDOW: Window = Window::new(SLATE, 14);
const HOLE: Area = WINDOW.hole;
pub const MODES: [Mode; 3] = [Mode::Delivery, Mode::Endless, Mode::Rush];

/// The figure set that was last chosen.
pub fn chosen_set(context: &Context) -> Box<FigureSet> {
    levels::figure_set(usize::from(context.save.choices.figure_set) % FIGURE_SETS)
}

pub fn mode_name(mode: Mode) -> &'static str {
    ["Delivery", "Endless", "Rush"][mode as usize]
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Mode,
    Set,
    HowToPlay,
    SideBySide,
}

pub struct Setup {
    menu: Menu<Row>,
    is_stale: bool,
}

impl Setup {
    pub fn new(_: &mut Context) -> Self {
        let rows = [
            (Row::Play, "Play"),
            (Row::Mode, "Mode"),
            (Row::Set, "Set"),
            (Row::HowToPlay, "How to play"),
            (Row::SideBySide, "Side by side"),
        ];
        Self { menu: Menu::new(Look::Notice, ROWS, rows), is_stale: true }
    }

    fn show_settings(&mut self, context: &mut Context) {
        let (mode, set) = (context.save.choices.cartload_mode, chosen_set(context));
        self.is_stale = false;
        self.menu.set_value(Row::Mode, mode_name(mode));
        self.menu.set_value(Row::Set, set.name.as_str());
        let about = match mode {
            Mode::Delivery => format!("Cart off rows until\nlevel {} is passed.", set.levels),
            Mode::Endless => "Ever faster, until\nthe cart is full.".into(),
            Mode::Rush => format!("Cart off {RUSH_ROWS} rows\nagainst the clock."),
        };
        context.signs.fill(ABOUT, Colour::Paper);
        signs::lines(&mut context.signs, &about, vec2(ABOUT.centre().x, ABOUT.top), FAINT.centred());
        let heading = Area { top: SLATE.top + 4, bottom: HOLE.top, ..HOLE };
        context.signs.fill(heading, Colour::Slate);
        let size = format!("{} by {} cart", set.columns, set.rows);
        context.signs.text(&size, vec2(heading.centre().x, heading.top + 1), LABEL.centred());

        WINDOW.darken(&mut context.board);
        let count = set.figures.len() as i32;
        let across = (1..).find(|side| side * side >= count).unwrap_or(1);
        let size = vec2(HOLE.width() / across, HOLE.height() / ((count + across - 1) / across));
        let cell = |at: i32| {
            Area::new(HOLE.left + at % across * size.x, HOLE.top + at / across * size.y, size.x, size.y)
        };
        let pitch = set.figures.iter().map(|figure| pitch_for(figure, cell(0).inset(1))).min().unwrap_or(1);
        for (figure, at) in set.figures.iter().zip(0..) {
            paint_figure(&mut context.board, figure, cell(at), pitch);
        }
    }

    fn adjust(&mut self, row: Row, step: i32, choices: &mut Choices) {
        match row {
            Row::Mode => {
                choices.cartload_mode = MODES[cycled(choices.cartload_mode as usize, step, MODES.len())]
            }
            _ => choices.figure_set = cycled(choices.figure_set.into(), step, FIGURE_SETS) as u8,
        }
        self.is_stale = true;
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "cartload setup"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position());
    }

    fn place(&self) -> Option<Place> {
        Some(BARN)
    }

    fn paint(&mut self, context: &mut Context) {
        signs::titled_notice(&mut context.signs, NOTICE, "Cartload");
        WINDOW.cut(&mut context.signs);
        signs::hints(&mut context.signs, signs::SETTING_BUTTONS);
        self.show_settings(context);
        self.menu.paint(&mut context.signs);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        match self.menu.steer(pad, &mut context.sound, &mut context.signs) {
            Some(Action::Chose(Row::HowToPlay)) => return Lesson::open(lessons::HOW_TO_PLAY),
            Some(Action::Chose(Row::SideBySide)) => return crate::screens::versus::open_side_by_side(),
            Some(Action::Chose(_)) => return waiting::start(Solo::Cartload, Go::scene(Play::new)),
            Some(Action::Back) => return Go::BACK,
            Some(Action::Adjusted(row, step)) => self.adjust(row, step, context.save.choices.edit()),
            _ => {}
        }
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        if self.is_stale && context.board.is_at_rest() {
            self.show_settings(context);
            self.menu.paint_stale_rows(&mut context.signs);
        }
        Go::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        Mood::Idle.show(sprites, vec2(30, 134), context.frame);
        show_lantern(sprites, vec2(200, 122), context.frame);
        self.menu.sprites(sprites, context.frame);
    }
}
