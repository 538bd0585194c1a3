//! The ladder of rivals, and the way to the cable.

use logic::keys::Pad;
use logic::rivals::Rival;

use super::cast::{self, Spirits};
use super::lobby::Lobby;
use super::setup::{Row, Setup, Sport};
use crate::art::ui;
use crate::console::report::Values;
use crate::draw::menu::{Action, Look, Menu, cycled};
use crate::draw::signs::{self, CHALK, FAINT, LABEL};
use crate::draw::{Area, Colour, Depth, Sprites, marks, vec2};
use crate::places::{self, Place};
use crate::screens::{Context, Go, Reply, Screen};

const NOTICE: Area = Area::new(2, 16, 158, 124);
const ROWS: Area = Area::new(18, 34, 134, 78);
const ABOUT: Area = Area::new(10, 118, 142, 11);
const SLATE: Area = Area::new(162, 22, 76, 108);
const CAPTION: Area = Area::new(166, 64, 68, 62);

pub struct Hall {
    menu: Menu<Row>,
    setup: Setup,
    rival: Rival,
    /// At the chosen game, when it was last looked at.
    beaten: usize,
    is_stale: bool,
}

impl Hall {
    pub fn new(sport: Sport, context: &mut Context) -> Self {
        let rows = [
            (Row::Play, "Play"),
            (Row::Rival, "Rival"),
            (Row::Game, "Game"),
            (Row::Handicap(0), "Our handicap"),
            (Row::Handicap(1), "Theirs"),
            (Row::Cable, "Link cable"),
        ];
        let menu = Menu::new(Look::Notice, ROWS, rows);
        let mut hall =
            Self { menu, setup: Setup::new(sport), rival: Rival::Burr, beaten: 0, is_stale: false };
        hall.climb(context);
        hall
    }

    /// Goes to the next rival on the ladder, if that is another than it was.
    fn climb(&mut self, context: &Context) {
        let beaten = context.save.journey.rivals_beaten[self.setup.sport() as usize].into();
        if core::mem::replace(&mut self.beaten, beaten) != beaten {
            self.rival = Rival::ALL[self.rivals_met() - 1];
        }
    }

    fn rivals_met(&self) -> usize {
        (self.beaten + 1).min(Rival::ALL.len())
    }

    fn show_settings(&mut self, context: &mut Context) {
        self.is_stale = false;
        self.setup.show_in(&mut self.menu);
        self.menu.set_value(Row::Rival, self.rival.name());
        let canvas = &mut context.signs;
        let about =
            if self.setup.handicaps[1] > 0 { "A free match: no climbing." } else { self.setup.about() };
        canvas.fill(ABOUT, Colour::Paper);
        canvas.text(about, vec2(ABOUT.centre().x, ABOUT.top), FAINT.centred());
        canvas.fill(CAPTION, Colour::Slate);
        let top = vec2(CAPTION.centre().x, CAPTION.top + 1);
        canvas.text(self.rival.name(), top, LABEL.centred());
        signs::lines(canvas, cast::habit(self.rival), top + vec2(0, 14), CHALK.centred());
        for rung in 0..Rival::ALL.len() {
            let image = match rung {
                _ if rung < self.beaten => &ui::ACORN_SMALL[0],
                _ if rung == self.beaten => &ui::ACORN_SMALL[1],
                _ => &ui::TICK[1],
            };
            canvas.image_around(image, vec2(top.x + (rung as i32 - 2) * 12, CAPTION.bottom - 14));
        }
    }
}

impl Screen for Hall {
    fn name(&self) -> &'static str {
        "hall"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position()).add("rival", self.rival as u8).add("beaten", self.beaten);
    }

    fn place(&self) -> Option<Place> {
        Some(places::DUEL)
    }

    fn paint(&mut self, context: &mut Context) {
        signs::titled_notice(&mut context.signs, NOTICE, "Duel");
        signs::slate(&mut context.signs, SLATE);
        signs::hints(&mut context.signs, signs::SETTING_BUTTONS);
        self.show_settings(context);
        self.menu.paint(&mut context.signs);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        match self.menu.steer(pad, &mut context.sound, &mut context.signs) {
            Some(Action::Back) => return Go::BACK,
            Some(Action::Chose(Row::Cable)) => return Go::scene(Lobby::new),
            Some(Action::Chose(_)) => return self.setup.start(context.new_seed(), 0, Some(self.rival)),
            Some(Action::Adjusted(Row::Rival, step)) => {
                self.rival = Rival::ALL[cycled(self.rival as usize, step, self.rivals_met())]
            }
            Some(Action::Adjusted(row, step)) => self.setup.adjust(row, step),
            _ => return Go::Stay,
        }
        self.climb(context);
        self.is_stale = true;
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        if self.is_stale {
            self.show_settings(context);
            self.menu.paint_stale_rows(&mut context.signs);
        }
        Go::Stay
    }

    fn resume(&mut self, _: Reply, context: &mut Context) -> Go {
        context.cable = None;
        self.climb(context);
        Go::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        sprites.set_depth(Depth::OverSigns);
        cast::show_opponent(
            sprites,
            Some(self.rival),
            Spirits::Calm,
            vec2(SLATE.centre().x, SLATE.top + 23),
            context.frame,
        );
        sprites.show(marks::UP, vec2(CAPTION.centre().x + (self.rival as i32 - 2) * 12, CAPTION.bottom - 5));
    }
}
