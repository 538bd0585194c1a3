//! Choosing a mode, a figure set and a start.

mod rows;
mod showcase;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Sprites};
use gba::report::Values;
use logic::cartload::{DigOut, FigureSet, Goal};
use logic::clock::Time;
use logic::keys::Pad;
use logic::modes::cartload::{mode_of, table_of};

use super::choices::{chosen_set, goal_name};
use super::wagon::fits_half_the_screen;
use super::{BARN, lessons, parcels, play};
use crate::levels::{self, PARCELS};
use crate::scenery::Scenery;
use crate::ui::lesson::Lesson;
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::question::Question;
use crate::ui::{Context, Nav, Screen, panels};
use rows::{ROWS, Row};
use showcase::{Picture, Showcase};

const NOTICE: Area = Area::new(0, 11, 141, 133);
const MENU: Area = Area::new(19, 28, 115, 108);

pub struct Setup {
    side_by_side: fn() -> Nav,
    menu: Menu<Row>,
    set: Box<FigureSet>,
    showcase: Showcase,
    /// The row that the showcase is about, unless a choice has changed since.
    described: Option<Row>,
    /// The row whose value has changed.
    adjusted: Option<Row>,
}

impl Setup {
    pub fn new(side_by_side: fn() -> Nav, context: &Context) -> Self {
        Self {
            side_by_side,
            menu: Menu::new(Look::Crowded, MENU, ROWS),
            set: Box::new(chosen_set(context).level.read()),
            showcase: Showcase::default(),
            described: None,
            adjusted: None,
        }
    }

    fn set_values(&mut self, context: &Context) {
        for (row, _) in ROWS {
            if let Some(value) = row.value(&context.save, &self.set) {
                self.menu.set_value(row, value);
            }
        }
    }

    fn describe(&mut self, context: &mut Context) {
        let (row, goal) = (self.menu.chosen(), context.save.cartload_goal());
        self.described = Some(row);
        let (heading, picture, footnote) = match row {
            Row::Set => return self.showcase.show_set(&self.set, context),
            Row::Parcels => {
                let won = context.save.progress(parcels::SOLO.id, PARCELS).levels_won();
                ("Parcels", Picture::Parcels, format!("{won} of {} opened", PARCELS.len()))
            }
            Row::SideBySide => ("Side by side", Picture::SideBySide, String::new()),
            _ => (goal_name(goal), Picture::Of(goal), best(goal, context)),
        };
        self.showcase.explain(heading, picture, &row.about(goal, &self.set), &footnote, context);
    }

    fn play(&self, context: &Context) -> Nav {
        let goal = context.save.cartload_goal();
        if matches!(goal, Goal::DigOut(_)) && !DigOut::suits(&self.set) {
            let text = format!("No figure of {}\nfits a gap of one crate.", self.set.name);
            return Question::new("set too broad", "No way down", text).dismiss("Back").ask();
        }
        play::start(goal)
    }

    /// A set that is too large for it gives way to another only if the player agrees.
    fn open_side_by_side(&self, context: &Context) -> Nav {
        let (set, open) = (chosen_set(context), self.side_by_side);
        if fits_half_the_screen(set) {
            return open();
        }
        let text = format!("{}\nis too large for half the screen.", set.name);
        match levels::sets().iter().find(|set| fits_half_the_screen(set)) {
            Some(other) => Question::new("set too large", "No room", format!("{text}\nTake {}?", other.name))
                .action("Yes, go on", move |_| open()),
            None => Question::new("set too large", "No room", text),
        }
        .dismiss("Back")
        .ask()
    }
}

/// The record to beat with the chosen set, if there is one.
fn best(goal: Goal, context: &Context) -> String {
    match context.save.scores(mode_of(goal), table_of(goal, chosen_set(context).level.id())).first() {
        Some(best) if goal.is_timed() => format!("Best {}", Time(best.value)),
        Some(best) => format!("Best {}", best.value),
        None => String::new(),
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
        panels::hints(&mut context.overlay, panels::SETTING_BUTTONS);
        self.showcase.paint(context);
        self.set_values(context);
        self.menu.paint(&mut context.overlay);
        self.describe(context);
        self.showcase.catch_up();
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.menu.handle_setup(Row::Deal, pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(Row::HowToPlay)) => {
                return Lesson::open(&lessons::how_to_play(context.save.cartload_goal()));
            }
            Some(Action::Chose(Row::Parcels)) => return parcels::open(),
            Some(Action::Chose(Row::SideBySide)) => return self.open_side_by_side(context),
            Some(Action::Chose(_)) => return self.play(context),
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Adjusted(row, step)) => {
                row.adjust(step, &mut context.save, &self.set);
                self.adjusted = Some(row);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if let Some(row) = self.adjusted.take() {
            if row == Row::Set {
                *self.set = chosen_set(context).level.read();
            }
            self.described.take_if(|_| matches!(row, Row::Mode | Row::Set));
            self.set_values(context);
        } else if context.overlay.is_at_rest() && context.board.is_at_rest() {
            self.showcase.catch_up();
            if self.described != Some(self.menu.chosen()) {
                self.describe(context);
            }
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        self.showcase.sprites(sprites);
    }
}
