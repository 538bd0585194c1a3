//! Chooses a deal. The choice is saved for the next time.

use alloc::format;
use alloc::string::{String, ToString};

use gba::draw::{Area, Depth, Point, Sprites, vec2, wave};
use gba::report::Values;
use logic::keys::Pad;
use logic::press::{Deal, Size};
use logic::profile::Profile;
use logic::{Character, Fruit, Rng};

use super::model::Model;
use super::shelf::{self, Shelf};
use super::{dealt, lessons, staves};
use crate::art::{board as art, ui};
use crate::scenery::{self, Scenery};
use crate::screens::waiting;
use crate::ui::cast::Mood;
use crate::ui::lesson::Lesson;
use crate::ui::menu::{Action, Look, Menu, cycled};
use crate::ui::panels::{self, FAINT};
use crate::ui::{Colour, Context, Nav, Screen};

const NOTICE: Area = Area::new(0, 11, 156, 136);
const ROWS: Area = Area::new(21, 28, 124, 84);
const ABOUT: Area = Area::new(8, 115, 140, 24);
const SLATE: Area = Area::new(157, 61, 82, 41);
const KINDS_A_ROW: i32 = 5;
/// It is full for a deal that has been emptied.
const BOTTLE: Point = vec2(167, 131);
const MEDLAR: Point = vec2(192, 131);
const MODEL_WAIT: u8 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Size,
    Kinds,
    Number,
    Mix,
    Vintages,
    HowToPlay,
}

pub struct Setup {
    menu: Menu<Row>,
    /// What the words under the rows are about: a row, and whether the deal is clearable and has been emptied.
    described: Option<(Row, bool, bool)>,
    model: Model,
    /// Until the model is filled. It waits for a held button to be let go.
    wait: u8,
    is_emptied: bool,
    has_changed: bool,
}

impl Setup {
    pub fn new(context: &mut Context) -> Self {
        let rows = [
            (Row::Play, "Play"),
            (Row::Size, "Vat"),
            (Row::Kinds, "Kinds"),
            (Row::Number, "Deal"),
            (Row::Mix, "Mix"),
            (Row::Vintages, "Vintages"),
            (Row::HowToPlay, "How to play"),
        ];
        let model = model_of(context.save.choices.deal);
        Self {
            menu: Menu::new(Look::Crowded, ROWS, rows),
            described: None,
            model,
            wait: 0,
            is_emptied: false,
            has_changed: false,
        }
    }

    fn set_values(&mut self, save: &Profile) {
        let deal = save.choices.deal;
        self.is_emptied = save.emptied.contains(deal);
        self.menu.set_value(Row::Size, format!("{} by {}", deal.columns, deal.rows));
        self.menu.set_value(Row::Kinds, deal.kinds.to_string());
        self.menu
            .set_value(Row::Number, format!("{}{}", if self.is_emptied { "✓ " } else { "" }, deal.number));
        self.menu.set_value(Row::Mix, if deal.clearable { "Clearable" } else { "Random" });
    }

    fn describe(&mut self, context: &mut Context) {
        let (row, is_clearable) = (self.menu.chosen(), context.save.choices.deal.clearable);
        let subject = (row, is_clearable, self.is_emptied);
        if self.described.replace(subject) == Some(subject) {
            return;
        }
        let vintages: String;
        let about = match row {
            Row::Play if self.is_emptied => "You have emptied this deal.\nIts bottle is full.",
            Row::Play => "Press groups of fruit,\nand leave the vat empty.",
            Row::Size => "A larger vat holds\ngreater groups.",
            Row::Kinds => "More kinds make\na harder puzzle.",
            Row::Number => "ⓁⓇ leap by 100.\nⒶ picks one by chance.",
            Row::Mix if is_clearable => "There is always a way\nto empty the vat.",
            Row::Mix => "Plainly shuffled. There may\nbe no way to empty it.",
            Row::HowToPlay => "The rules, and what\neach button does.",
            Row::Vintages => {
                vintages = format!("Puzzles with medals.\n{}", shelf::describe(&context.save));
                &vintages
            }
        };
        context.overlay.fill(ABOUT, Colour::Paper);
        panels::lines(&mut context.overlay, about, vec2(ABOUT.centre().x, ABOUT.top + 1), FAINT.centred());
    }
}

fn model_of(deal: Deal) -> Model {
    Model::new(deal.columns, deal.rows)
}

fn adjusted(deal: Deal, row: Row, by: i32) -> Deal {
    let wrapped = |index: usize, count: usize| cycled(index, by, count);
    match row {
        Row::Play | Row::Vintages | Row::HowToPlay => deal,
        Row::Size => {
            let size = Size::ALL[wrapped(deal.size().unwrap_or_default() as usize, Size::ALL.len())];
            Deal { columns: size.columns(), rows: size.rows(), ..deal }
        }
        Row::Kinds => {
            let fewest = *Deal::KINDS.start();
            Deal { kinds: fewest + wrapped((deal.kinds - fewest).into(), Deal::KINDS.len()) as u8, ..deal }
        }
        Row::Number => deal.renumbered(by),
        Row::Mix => Deal { clearable: !deal.clearable, ..deal },
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "press setup"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position()).add("emptied", self.is_emptied);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::BOTTLE_STORE)
    }

    fn is_under_way(&self) -> bool {
        !self.model.is_painted()
    }

    fn paint_board(&mut self, context: &mut Context) {
        staves::use_palette(&mut context.board);
        self.model = model_of(context.save.choices.deal);
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, "Cider Press");
        panels::slate(&mut context.overlay, SLATE);
        panels::hints(&mut context.overlay, panels::SETTING_BUTTONS);
        self.set_values(&context.save);
        self.menu.paint(&mut context.overlay);
        self.described = None;
        self.describe(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let deal = match self.menu.handle_setup(Row::Number, pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Chose(Row::Number)) => {
                let by = Rng::new(context.new_seed()).between(1, Deal::NUMBERS.len() as i32 - 1);
                context.save.choices.deal.renumbered(by)
            }
            Some(Action::Chose(Row::Vintages)) => return Nav::scene(Shelf::new),
            Some(Action::Chose(Row::HowToPlay)) => return Lesson::open(lessons::HOW_TO_PLAY),
            Some(Action::Chose(_)) => return waiting::start(&dealt::SOLO, Nav::Scene(dealt::start())),
            Some(Action::Adjusted(row, by)) => adjusted(context.save.choices.deal, row, by),
            _ => return Nav::Stay,
        };
        context.save.choices.edit().deal = deal;
        self.has_changed = true;
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        let deal = context.save.choices.deal;
        if core::mem::take(&mut self.has_changed) {
            self.set_values(&context.save);
            self.model = model_of(deal);
            self.wait = MODEL_WAIT;
        } else if self.wait > 0 {
            self.wait -= 1;
        } else if context.overlay.is_at_rest() {
            // Stripes, so that nobody takes it for the deal, which would take most of a second to make.
            let stripe = |column: usize, row: usize| Fruit::ALL[(column + row) % usize::from(deal.kinds)];
            self.model.paint_some(&mut context.board, stripe);
        }
        if context.overlay.is_at_rest() {
            self.describe(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        sprites.set_depth(Depth::Front);
        Mood::Idle.show_as(Character::Medlar, sprites, MEDLAR, context.frame, true);
        sprites.show(&ui::BOTTLE[usize::from(self.is_emptied)], BOTTLE);
        if sprites.is_covered() {
            return;
        }
        match self.menu.chosen() {
            Row::Vintages => show_medals(sprites),
            _ => show_kinds(sprites, context.save.choices.deal.kinds.into(), context.frame),
        }
    }
}

/// A bottle of each medal, on the slate.
fn show_medals(sprites: &mut Sprites) {
    for (bottle, across) in ui::VINTAGE[1..=3].iter().zip([-20, 0, 20]) {
        sprites.show(bottle, SLATE.centre() + vec2(across, 0));
    }
}

/// The deal's fruit, on the slate.
fn show_kinds(sprites: &mut Sprites, kinds: i32, frame: u32) {
    let across = if kinds > KINDS_A_ROW { (kinds + 1) / 2 } else { kinds };
    let rows = (kinds + across - 1) / across;
    for (first, row) in (0..kinds).step_by(across as usize).zip(0..) {
        let in_row = across.min(kinds - first);
        for index in 0..in_row {
            let bob = wave(frame + (first + index) as u32 * 9, 1);
            let offset = vec2((2 * index + 1 - in_row) * 15 / 2, (2 * row + 1 - rows) * 8 + bob);
            sprites.show(&art::PIECE[(first + index) as usize], SLATE.centre() + offset);
        }
    }
}
