//! The ladder of rivals, and the way to the cable.

use gba::draw::{Area, Canvas, Depth, Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::Pad;
use logic::rivals::Rival;
use logic::versus::Ladder;

use super::lobby::Lobby;
use super::rivals::{self, Expression};
use super::roster::Roster;
use super::setup::{Row, Setup, VersusGame};
use crate::art::ui;
use crate::scenery::{self, Scenery};
use crate::ui::cast::Mood;
use crate::ui::menu::{Action, Look, Menu, cycled};
use crate::ui::panels::{self, CHALK, FAINT, LABEL};
use crate::ui::{Answer, Colour, Context, Nav, Screen, marks};

const NOTICE: Area = Area::new(0, 11, 164, 133);
const ROWS: Area = Area::new(19, 28, 137, 91);
const ABOUT: Area = Area::new(8, 123, 148, 11);
const SLATE: Area = Area::new(165, 3, 74, 104);
const CAPTION: Area = Area::new(169, 43, 66, 60);
const FIGURE: Point = vec2(202, 127);

pub struct LadderScreen {
    menu: Menu<Row>,
    setup: Setup,
    roster: Roster,
    rival: Rival,
    /// At the chosen game, when it was last looked at.
    ladder: Ladder,
    /// The row that the caption is about.
    described: Row,
    is_stale: bool,
}

impl LadderScreen {
    pub fn new(games: &'static [&'static VersusGame], first: usize, context: &mut Context) -> Self {
        let rows = [
            (Row::Play, "Play"),
            (Row::Rival, "Rival"),
            (Row::Game, "Game"),
            (Row::Character, "Play as"),
            (Row::Handicap(0), "Our handicap"),
            (Row::Handicap(1), "Theirs"),
            (Row::Cable, "Link cable"),
        ];
        let menu = Menu::new(Look::Notice, ROWS, rows);
        let (setup, ladder) = (Setup::new(games, first).at_usual_variant(&context.save), Ladder::default());
        let roster = Roster::of(&context.save);
        let mut screen =
            Self { menu, setup, roster, rival: Rival::Burr, ladder, described: Row::Play, is_stale: false };
        screen.climb(context);
        screen
    }

    /// Goes to the next rival on the ladder, if that is another than it was.
    fn climb(&mut self, context: &Context) {
        let ladder = context.save.ladder(self.setup.game());
        if core::mem::replace(&mut self.ladder, ladder) != ladder {
            self.rival = ladder.next_rival();
        }
    }

    fn show_about(&mut self, canvas: &mut Canvas) {
        let row = self.menu.chosen();
        self.described = row;
        let about = if row == Row::Character && self.roster.is_alone() {
            "Beat rivals to play as them.".into()
        } else if matches!(row, Row::Cable | Row::Character)
            || Ladder::is_climbed_against(self.setup.handicaps[1])
        {
            self.setup.about(row, self.roster.chosen())
        } else {
            "A free match: no climbing.".into()
        };
        canvas.fill(ABOUT, Colour::Paper);
        canvas.text(&about, vec2(ABOUT.centre().x, ABOUT.top), FAINT.centred());
    }

    fn show_settings(&mut self, context: &mut Context) {
        self.is_stale = false;
        self.setup.show_in(&mut self.menu, self.roster.chosen());
        self.menu.set_value(Row::Rival, self.rival.name());
        let canvas = &mut context.overlay;
        self.show_about(canvas);
        canvas.fill(CAPTION, Colour::Slate);
        let top = vec2(CAPTION.centre().x, CAPTION.top + 1);
        canvas.text(self.rival.name(), top, LABEL.centred());
        panels::lines(canvas, rivals::habit(self.rival), top + vec2(0, 14), CHALK.centred());
        for rung in 0..Rival::ALL.len() {
            let image = match rung {
                _ if rung < self.ladder.beaten() => &ui::ACORN_SMALL[0],
                _ if rung == self.ladder.beaten() => &ui::ACORN_SMALL[1],
                _ => &ui::TICK[1],
            };
            canvas.image_around(image, vec2(top.x + (rung as i32 - 2) * 12, CAPTION.bottom - 14));
        }
    }
}

impl Screen for LadderScreen {
    fn name(&self) -> &'static str {
        "hall"
    }

    fn report(&self, values: &mut Values) {
        values
            .add("row", self.menu.position())
            .add("rival", self.rival as u8)
            .add("character", self.roster.chosen() as u8)
            .add("beaten", self.ladder.beaten());
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::DUEL)
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, self.setup.games[self.setup.game()].name);
        panels::slate(&mut context.overlay, SLATE);
        panels::hints(&mut context.overlay, panels::SETTING_BUTTONS);
        self.show_settings(context);
        self.menu.paint(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let game = self.setup.game();
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Chose(Row::Cable)) => {
                let games = self.setup.games;
                return Nav::scene(move |context| Lobby::new(games, context));
            }
            Some(Action::Chose(_)) => {
                self.setup.keep_variant(&mut context.save);
                let characters = [self.roster.chosen(), self.rival.into()];
                return self.setup.start(context.new_seed(), characters, 0, Some(self.rival));
            }
            Some(Action::Adjusted(Row::Character, step)) => {
                self.roster.turn(step);
                self.roster.keep(&mut context.save);
            }
            Some(Action::Adjusted(Row::Rival, step)) => {
                self.rival = Rival::ALL[cycled(self.rival as usize, step, self.ladder.open_rivals().len())]
            }
            Some(Action::Adjusted(row, step)) => self.setup.adjust(row, step),
            _ => return Nav::Stay,
        }
        self.climb(context);
        self.is_stale = true;
        // The banner names the game.
        if self.setup.game() == game { Nav::Stay } else { Nav::Repaint }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if self.is_stale {
            self.show_settings(context);
            self.menu.paint_stale_rows(&mut context.overlay);
        } else if self.described != self.menu.chosen() && context.overlay.is_at_rest() {
            self.show_about(&mut context.overlay);
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        context.cable = None;
        self.roster = Roster::of(&context.save);
        self.climb(context);
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        sprites.set_depth(Depth::Front);
        let portrait = vec2(SLATE.centre().x, SLATE.top + 22);
        rivals::show_portrait(sprites, self.rival, Expression::Calm, portrait, context.frame);
        Mood::Idle.show_as(self.roster.chosen(), sprites, FIGURE, context.frame, true);
        sprites.show(marks::UP, vec2(CAPTION.centre().x + (self.rival as i32 - 2) * 12, CAPTION.bottom - 5));
    }
}
