//! Choosing a mode and a figure set, with a window on the set's figures.

use alloc::format;

use gba::draw::{Area, Sprites, vec2};
use gba::report::Values;
use logic::cartload::{FigureSet, Mode, RUSH_ROWS};
use logic::keys::Pad;
use logic::save::Choices;

use super::choices::{MODES, chosen_set, mode_name};
use super::crates::{paint_figure, pitch_for};
use super::wagon::fits_half_the_screen;
use super::window::Window;
use super::{BARN, lessons, play, show_lantern};
use crate::levels::{FIGURE_SETS, SET_OUTLINES};
use crate::scenery::Scenery;
use crate::screens::waiting;
use crate::ui::cast::Mood;
use crate::ui::lesson::Lesson;
use crate::ui::menu::{Action, Look, Menu, cycled};
use crate::ui::panels::{self, FAINT, LABEL};
use crate::ui::question::Question;
use crate::ui::{Colour, Context, Nav, Screen};

const NOTICE: Area = Area::new(2, 11, 146, 112);
const ROWS: Area = Area::new(16, 28, 124, 65);
const ABOUT: Area = Area::new(10, 94, 130, 23);
const SLATE: Area = Area::new(150, 11, 88, 112);
const WINDOW: Window = Window::new(SLATE, 14);
const HOLE: Area = WINDOW.hole;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Mode,
    Set,
    HowToPlay,
    SideBySide,
}

pub struct Setup {
    side_by_side: fn() -> Nav,
    menu: Menu<Row>,
    /// Those of the chosen set.
    levels: u32,
    /// The row that the caption is about.
    described: Row,
    is_stale: bool,
}

impl Setup {
    pub fn new(side_by_side: fn() -> Nav) -> Self {
        let rows = [
            (Row::Play, "Play"),
            (Row::Mode, "Mode"),
            (Row::Set, "Set"),
            (Row::HowToPlay, "How to play"),
            (Row::SideBySide, "Side by side"),
        ];
        Self {
            side_by_side,
            menu: Menu::new(Look::Notice, ROWS, rows),
            levels: 0,
            described: Row::Play,
            is_stale: true,
        }
    }

    fn show_about(&mut self, context: &mut Context) {
        self.described = self.menu.chosen();
        let about = match (self.described, context.save.choices.cartload_mode) {
            (Row::HowToPlay, _) => "The rules, and\nwhat each button does.".into(),
            (Row::SideBySide, _) => "Against a rival, or\na friend on the cable.".into(),
            (_, Mode::Delivery) => format!("Cart off rows until\nlevel {} is passed.", self.levels),
            (_, Mode::Endless) => "Ever faster, until\nthe cart is full.".into(),
            (_, Mode::Rush) => format!("Cart off {RUSH_ROWS} rows\nagainst the clock."),
        };
        context.overlay.fill(ABOUT, Colour::Paper);
        panels::lines(&mut context.overlay, &about, vec2(ABOUT.centre().x, ABOUT.top), FAINT.centred());
    }

    /// A set that is too large for it gives way to another only if the player agrees.
    fn open_side_by_side(&self, context: &Context) -> Nav {
        let (set, open) = (&SET_OUTLINES[chosen_set(context).index()], self.side_by_side);
        if fits_half_the_screen(set) {
            return open();
        }
        let text = format!("{}\nis too large for half the screen.", set.name);
        match SET_OUTLINES.iter().find(|set| fits_half_the_screen(set)) {
            Some(other) => Question::new("set too large", "No room", format!("{text}\nTake {}?", other.name))
                .action("Yes, go on", move |_| open()),
            None => Question::new("set too large", "No room", text),
        }
        .dismiss("Back")
        .ask()
    }

    fn show_settings(&mut self, context: &mut Context) {
        let (mode, set) = (context.save.choices.cartload_mode, chosen_set(context).read::<FigureSet>());
        self.is_stale = false;
        self.menu.set_value(Row::Mode, mode_name(mode));
        self.menu.set_value(Row::Set, set.name.as_str());
        self.levels = set.levels.into();
        self.show_about(context);
        let heading = Area { top: SLATE.top + 4, bottom: HOLE.top, ..HOLE };
        context.overlay.fill(heading, Colour::Slate);
        let size = format!("{} by {} cart", set.columns, set.rows);
        context.overlay.text(&size, vec2(heading.centre().x, heading.top + 1), LABEL.centred());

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
            _ => choices.figure_set = cycled(choices.figure_set.into(), step, FIGURE_SETS.len()) as u8,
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

    fn scenery(&self) -> Option<Scenery> {
        Some(BARN)
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, "Cartload");
        WINDOW.cut(&mut context.overlay);
        panels::hints(&mut context.overlay, panels::SETTING_BUTTONS);
        self.show_settings(context);
        self.menu.paint(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(Row::HowToPlay)) => return Lesson::open(lessons::HOW_TO_PLAY),
            Some(Action::Chose(Row::SideBySide)) => return self.open_side_by_side(context),
            Some(Action::Chose(_)) => return waiting::start(&play::SOLO, Nav::Scene(play::start())),
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Adjusted(row, step)) => self.adjust(row, step, context.save.choices.edit()),
            _ => {}
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if self.is_stale && context.board.is_at_rest() {
            self.show_settings(context);
            self.menu.paint_stale_rows(&mut context.overlay);
        } else if self.described != self.menu.chosen() && context.overlay.is_at_rest() {
            self.show_about(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        Mood::Idle.show(sprites, vec2(30, 134), context.frame);
        show_lantern(sprites, vec2(200, 122), context.frame);
        self.menu.sprites(sprites, context.frame);
    }
}
