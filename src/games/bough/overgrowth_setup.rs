//! Choosing a pace and a deal for Overgrowth.

use alloc::format;
use alloc::string::ToString;

use gba::draw::{Area, Sprites, vec2};
use gba::report::Values;
use logic::bough::{LAST_DEAL, Pace};
use logic::keys::{Axis, Pad, Repeat};
use logic::modes::overgrowth::Survival;

use super::lessons;
use super::modes::overgrowth;
use super::pace_name;
use crate::scenery::{self, Scenery};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::lesson::Lesson;
use crate::ui::medlar::Mood;
use crate::ui::menu::{Action, Look, Menu, cycled};
use crate::ui::panels::{self, FAINT};
use crate::ui::{Colour, Context, Nav, Screen};

const NOTICE: Area = Area::new(42, 22, 156, 96);
const ROWS: Area = Area::new(62, 40, 124, 52);
const BEST: Area = Area::new(52, 98, 136, 11);
/// How far L and R take the deal's number.
const LEAP: i32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Pace,
    Deal,
    HowToPlay,
}

pub struct Setup {
    menu: Menu<Row>,
    /// Zero for one picked by chance.
    number: usize,
}

fn chosen_pace(context: &Context) -> Pace {
    Pace::ALL.get(usize::from(context.save.choices.pace)).copied().unwrap_or_default()
}

impl Setup {
    pub fn new(_: &mut Context) -> Self {
        let rows =
            [(Row::Play, "Play"), (Row::Pace, "Pace"), (Row::Deal, "Deal"), (Row::HowToPlay, "How to play")];
        Self { menu: Menu::new(Look::Notice, ROWS, rows), number: 0 }
    }

    fn show_settings(&mut self, context: &mut Context) {
        let pace = chosen_pace(context);
        self.menu.set_value(Row::Pace, pace_name(pace));
        self.menu
            .set_value(Row::Deal, if self.number == 0 { "Any".to_string() } else { self.number.to_string() });
        let best = context.save.scores(overgrowth::SOLO.id, Survival::table(pace)).first();
        let line = best.map_or("No best score yet".into(), |best| {
            format!("Best: {}, {}", best.value, best.initials.as_str())
        });
        context.overlay.fill(BEST, Colour::Paper);
        context.overlay.text(&line, vec2(BEST.centre().x, BEST.top), FAINT.centred());
    }

    fn renumber(&mut self, by: i32) {
        self.number = cycled(self.number, by, usize::from(LAST_DEAL) + 1);
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "overgrowth setup"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position());
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::OVERGROWTH)
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, "Overgrowth");
        panels::hints(&mut context.overlay, "↔ Change   ⓁⓇ Deal by 100   Ⓐ Go   Ⓑ Back");
        self.show_settings(context);
        self.menu.paint(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let (pace, leap) = (chosen_pace(context), pad.step(Axis::SHOULDERS, Repeat::MENU));
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Chose(Row::HowToPlay)) => return Lesson::open(lessons::HOW_TO_SURVIVE),
            Some(Action::Chose(_)) => {
                let deal = (self.number > 0).then_some(self.number as u16);
                return waiting::start(&overgrowth::SOLO, Nav::Scene(overgrowth::start(pace, deal)));
            }
            Some(Action::Adjusted(Row::Pace, step)) => {
                context.save.choices.edit().pace = cycled(pace as usize, step, Pace::ALL.len()) as u8;
            }
            Some(Action::Adjusted(_, step)) => self.renumber(step),
            _ if leap != 0 => {
                context.sound.play(effects::CURSOR);
                self.renumber(leap * LEAP);
            }
            _ => return Nav::Stay,
        }
        self.show_settings(context);
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        Mood::Idle.show(sprites, vec2(56, 133), context.frame);
        self.menu.sprites(sprites, context.frame);
    }
}
