//! Chooses a deal. The choice is saved for the next time.

use alloc::format;
use alloc::string::ToString;

use gba::draw::{Area, Depth, Point, Sprites, vec2, wave};
use gba::report::Values;
use logic::Rng;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::press::{Deal, Size};

use super::play;
use crate::art::board as art;
use crate::scenery::{self, Scenery};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::menu::{Action, Look, Menu, cycled};
use crate::ui::panels::{self, FAINT};
use crate::ui::{Colour, Context, Nav, Screen};

const NOTICE: Area = Area::new(10, 16, 158, 124);
const ROWS: Area = Area::new(32, 35, 124, 65);
const ABOUT: Area = Area::new(18, 106, 142, 24);
const SLATE: Area = Area::new(174, 30, 60, 72);
const MEDLAR: Point = vec2(202, 126);
/// How far L and R take the deal's number.
const LEAP: i32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Size,
    Kinds,
    Number,
    Mix,
}

pub struct Setup {
    menu: Menu<Row>,
    /// What is written under the rows.
    about: &'static str,
    has_changed: bool,
}

impl Setup {
    pub fn new(_: &mut Context) -> Self {
        let rows = [
            (Row::Play, "Play"),
            (Row::Size, "Vat"),
            (Row::Kinds, "Kinds"),
            (Row::Number, "Deal"),
            (Row::Mix, "Mix"),
        ];
        Self { menu: Menu::new(Look::Notice, ROWS, rows), about: "", has_changed: false }
    }

    fn set_values(&mut self, deal: Deal) {
        self.menu.set_value(Row::Size, format!("{} by {}", deal.columns, deal.rows));
        self.menu.set_value(Row::Kinds, deal.kinds.to_string());
        self.menu.set_value(Row::Number, deal.number.to_string());
        self.menu.set_value(Row::Mix, if deal.clearable { "Clearable" } else { "Random" });
    }

    fn describe(&mut self, context: &mut Context) {
        let about = match self.menu.chosen() {
            Row::Play => "Press groups of fruit,\nand leave the vat empty.",
            Row::Size => "A larger vat holds\ngreater groups.",
            Row::Kinds => "More kinds make\na harder puzzle.",
            Row::Number => "ⓁⓇ leap by 100.\nⒶ picks one by chance.",
            Row::Mix if context.save.choices.deal.clearable => "There is always a way\nto empty the vat.",
            Row::Mix => "Plainly shuffled. There may\nbe no way to empty it.",
        };
        if core::mem::replace(&mut self.about, about) != about {
            context.overlay.fill(ABOUT, Colour::Paper);
            panels::lines(
                &mut context.overlay,
                about,
                vec2(ABOUT.centre().x, ABOUT.top + 1),
                FAINT.centred(),
            );
        }
    }
}

fn adjusted(deal: Deal, row: Row, by: i32) -> Deal {
    let wrapped = |index: usize, count: usize| cycled(index, by, count);
    match row {
        Row::Play => deal,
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
        values.add("row", self.menu.position());
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::CELLAR)
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, "Cider Press");
        panels::slate(&mut context.overlay, SLATE);
        panels::hints(&mut context.overlay, panels::SETTING_BUTTONS);
        self.set_values(context.save.choices.deal);
        self.menu.paint(&mut context.overlay);
        self.about = "";
        self.describe(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let leap = pad.step(Axis::SHOULDERS, Repeat::MENU);
        let deal = match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Chose(Row::Number)) => {
                let by = Rng::new(context.new_seed()).between(1, Deal::NUMBERS.len() as i32 - 1);
                context.save.choices.deal.renumbered(by)
            }
            Some(Action::Chose(_)) => return waiting::start(&play::SOLO, Nav::Scene(play::start())),
            Some(Action::Adjusted(row, by)) => adjusted(context.save.choices.deal, row, by),
            _ if pad.pressed(Keys::START) => {
                context.sound.play(effects::CONFIRM);
                return waiting::start(&play::SOLO, Nav::Scene(play::start()));
            }
            _ if leap != 0 => {
                context.sound.play(effects::CURSOR);
                context.save.choices.deal.renumbered(leap * LEAP)
            }
            _ => return Nav::Stay,
        };
        context.save.choices.edit().deal = deal;
        self.has_changed = true;
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if core::mem::take(&mut self.has_changed) {
            self.set_values(context.save.choices.deal);
        }
        if context.overlay.is_at_rest() {
            self.describe(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        sprites.set_depth(Depth::Front);
        let kinds = i32::from(context.save.choices.deal.kinds);
        let across = if kinds > 4 { 3 } else { 2 };
        let rows = (kinds + across - 1) / across;
        for (first, row) in (0..kinds).step_by(across as usize).zip(0..) {
            let in_row = across.min(kinds - first);
            for index in 0..in_row {
                let bob = wave(context.frame + (first + index) as u32 * 9, 1);
                let offset = vec2((2 * index + 1 - in_row) * 8, (2 * row + 1 - rows) * 10 + bob);
                sprites.show(&art::PIECE[(first + index) as usize], SLATE.centre() + offset);
            }
        }
        Mood::Idle.show(sprites, MEDLAR, context.frame);
    }
}
