//! Choosing the rules, a character, a pace and a deal for Overgrowth.

use alloc::format;
use alloc::string::ToString;

use gba::draw::{Area, Point, Sprites, vec2};
use gba::report::Values;
use logic::bough::basket::Gift;
use logic::bough::{LAST_DEAL, Pace};
use logic::keys::Pad;
use logic::modes::overgrowth::Survival;

use super::gifts;
use super::lessons;
use super::modes::overgrowth;
use super::{pace_name, players};
use crate::scenery::{self, Scenery};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::lesson::Lesson;
use crate::ui::menu::{Action, Look, Menu, cycled};
use crate::ui::panels::{self, FAINT};
use crate::ui::{Colour, Context, Nav, Screen};

const NOTICE: Area = Area::new(88, 14, 150, 124);
const ROWS: Area = Area::new(106, 33, 122, 78);
const BEST: Area = Area::new(98, 116, 130, 11);
/// Explains the chosen row or the gift, above whoever plays.
const CARD: Area = Area::new(3, 14, 82, 84);
const FIGURE: Point = vec2(36, 126);
/// How far L and R take the deal's number.

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Rules,
    Player,
    Pace,
    Deal,
    HowToPlay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Card {
    Gift(Gift),
    Basket,
    Plain,
    NoRivals,
    Pace(Pace),
    Deal,
}

pub struct Setup {
    menu: Menu<Row>,
    /// Zero for one picked by chance.
    number: usize,
    /// The one that is painted.
    card: Option<Card>,
}

fn chosen_pace(context: &Context) -> Pace {
    Pace::ALL.get(usize::from(context.save.choices.pace)).copied().unwrap_or_default()
}

/// The Plain rules are Medlar's alone.
fn change_player(step: i32, context: &mut Context) {
    if context.save.preferences.plain_overgrowth {
        return context.sound.play(effects::REFUSE);
    }
    players::turn(step, &mut context.save);
}

impl Setup {
    pub fn new(_: &mut Context) -> Self {
        let rows = [
            (Row::Play, "Play"),
            (Row::Rules, "Rules"),
            (Row::Player, "Player"),
            (Row::Pace, "Pace"),
            (Row::Deal, "Deal"),
            (Row::HowToPlay, "How to play"),
        ];
        Self { menu: Menu::new(Look::Notice, ROWS, rows), number: 0, card: None }
    }

    fn show_settings(&mut self, context: &mut Context) {
        let (pace, character) = (chosen_pace(context), context.save.overgrowth_character());
        self.menu.set_value(Row::Rules, if character.is_some() { "Basket" } else { "Plain" });
        self.menu.set_value(Row::Player, character.unwrap_or_default().name());
        self.menu.set_value(Row::Pace, pace_name(pace));
        self.menu
            .set_value(Row::Deal, if self.number == 0 { "Any".to_string() } else { self.number.to_string() });
        let table = if character.is_some() { Survival::table } else { Survival::plain_table };
        let best = context.save.scores(overgrowth::SOLO.id, table(pace)).first();
        let line = best.map_or("No best score yet".into(), |best| {
            format!("Best: {}, {}", best.value, best.initials.as_str())
        });
        context.overlay.fill(BEST, Colour::Paper);
        context.overlay.text(&line, vec2(BEST.centre().x, BEST.top), FAINT.centred());
    }

    /// Only if it has something else to say.
    fn paint_card(&mut self, context: &mut Context) {
        let card = match context.save.overgrowth_character() {
            _ if self.menu.chosen() == Row::Pace => Card::Pace(chosen_pace(context)),
            _ if self.menu.chosen() == Row::Deal => Card::Deal,
            None => Card::Plain,
            Some(_) if self.menu.chosen() == Row::Player && !players::are_offered(context) => Card::NoRivals,
            Some(_) if self.menu.chosen() == Row::Rules => Card::Basket,
            Some(character) => Card::Gift(character.gift()),
        };
        if self.card.replace(card) == Some(card) {
            return;
        }
        let (title, text) = match card {
            Card::Basket => {
                ("Basket", "Windfall earns\ngifts. A big hit\nwith a gift\nholds two new\nrows back.".into())
            }
            Card::Plain => ("Plain", "Medlar alone,\nwith no gifts,\nstreaks or\nseasons.".into()),
            Card::NoRivals => {
                ("More players", "Beat a rival, to\nplay as them,\nwith their own\ngift.".into())
            }
            Card::Pace(pace) => {
                let speed = ["slowly", "steadily", "quickly"][pace as usize];
                (pace_name(pace), format!("Rows grow\n{speed}. Each\npace has its\nown scores."))
            }
            Card::Deal => {
                ("Deal", "Each number has\nits own rows.\nAny picks\none by chance.\nⓁⓇ leap 100.".into())
            }
            Card::Gift(gift) => (
                gift.name(),
                format!("{}\nTake {} to hold\ntwo rows back.", gifts::describe(gift), gift.pieces_to_prune()),
            ),
        };
        panels::card(&mut context.overlay, CARD, title, &text);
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
        panels::hints(&mut context.overlay, panels::SETTING_BUTTONS);
        self.show_settings(context);
        self.menu.paint(&mut context.overlay);
        self.card = None;
        self.paint_card(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let pace = chosen_pace(context);
        match self.menu.handle_setup(Row::Deal, pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Chose(Row::HowToPlay)) => {
                return Lesson::open(lessons::how_to_survive(context.save.overgrowth_character()));
            }
            Some(Action::Chose(_)) => {
                let deal = (self.number > 0).then_some(self.number as u16);
                return waiting::start(&overgrowth::SOLO, Nav::Scene(overgrowth::start(pace, deal)));
            }
            Some(Action::Adjusted(Row::Rules, _)) => context.save.preferences.edit().plain_overgrowth ^= true,
            Some(Action::Adjusted(Row::Player, step)) => change_player(step, context),
            Some(Action::Adjusted(Row::Pace, step)) => {
                context.save.choices.edit().pace = cycled(pace as usize, step, Pace::ALL.len()) as u8;
            }
            Some(Action::Adjusted(_, step)) => self.renumber(step),
            _ => return Nav::Stay,
        }
        self.show_settings(context);
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if context.overlay.is_at_rest() {
            self.paint_card(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        match context.save.overgrowth_character() {
            Some(character) => players::sprites_at(sprites, character, FIGURE, context.frame),
            None => Mood::Idle.show(sprites, FIGURE, context.frame),
        }
        self.menu.sprites(sprites, context.frame);
    }
}
