//! Cartload played alone, in any of its modes against the clock.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use gba::draw::{Point, Sprites};
use gba::report::Values;
use logic::Verdict;
use logic::cartload::{Game, Goal, Input, Market};
use logic::keys::Pad;
use logic::modes::cartload::{Carting, Cartload, DigOut, MarketDay, Trip};
use logic::save::Controlled;
use logic::session::{Lifecycle, Mode, Sequel, Session};

use super::card::ButtonsCard;
use super::choices::{chosen_set, goal_name};
use super::stage::Stage;
use super::{is_near_the_top, lessons, replay, results};
use crate::levels;
use crate::scenery::Scenery;
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, PauseText, Presenter, SoloGame, Summary};
use crate::screens::waiting;
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav, panels};

/// The band hurries for the last of Market Day's seconds.
const CLOSING_SECONDS: u32 = 15;

const CARTLOAD_NUMBER: u8 = Cartload::ID.number;
const MARKET_DAY_NUMBER: u8 = MarketDay::ID.number;
const DIG_OUT_NUMBER: u8 = DigOut::ID.number;

pub static SOLO: SoloMode = solo::<CARTLOAD_NUMBER>();
pub static MARKET_DAY: SoloMode = solo::<MARKET_DAY_NUMBER>();
pub static DIG_OUT: SoloMode = solo::<DIG_OUT_NUMBER>().race();

const fn solo<const MODE: u8>() -> SoloMode {
    SoloMode::of::<TripPresenter<MODE>>(replay::open).with_levels(levels::find_set)
}

/// With the set and the start that were last chosen.
pub fn start(goal: Goal) -> Nav {
    match goal {
        Goal::Plain(_) => start_in::<CARTLOAD_NUMBER>(&SOLO, goal),
        Goal::MarketDay => start_in::<MARKET_DAY_NUMBER>(&MARKET_DAY, goal),
        Goal::DigOut(_) => start_in::<DIG_OUT_NUMBER>(&DIG_OUT, goal),
    }
}

fn start_in<const MODE: u8>(solo: &'static SoloMode, goal: Goal) -> Nav {
    let new_game = play::start::<TripPresenter<MODE>>(move |context| {
        let (set, start) = (chosen_set(context).level, context.save.preferences.cartload.start);
        Carting::begin(set, goal, start, || context.new_seed())
    });
    waiting::start(solo, Nav::Scene(new_game))
}

struct TripPresenter<const MODE: u8> {
    session: Session<Carting<MODE>>,
    stage: Stage,
    card: ButtonsCard,
}

impl<const MODE: u8> TripPresenter<MODE> {
    fn trip(&self) -> &Trip {
        self.session.game().trip()
    }

    fn game(&self) -> &Game {
        self.trip().game()
    }
}

impl<const MODE: u8> SoloGame for TripPresenter<MODE> {
    type Rules = Carting<MODE>;

    fn new(session: Session<Carting<MODE>>, context: &Context) -> Self {
        let game = session.game();
        let stage = Stage::new(game.trip(), context.save.preferences.cartload.next_figures);
        let is_new_and_empty = game.seed.is_some() && game.game().cart().height() == 0;
        let card = is_new_and_empty.then(|| ButtonsCard::new(stage.view.wagon(), &context.save));
        Self { stage, card: card.unwrap_or_default(), session }
    }

    fn describe(game: &Carting<MODE>) -> String {
        let (trip, name) = (game.trip(), goal_name(game.trip().goal()));
        match trip.dig_out() {
            Some(dig) => format!("Cartload, {name}\n{} to dig", dig.rows_left()),
            None => format!("Cartload, {name}\nScore {}", trip.score()),
        }
    }
}

impl<const MODE: u8> Presenter for TripPresenter<MODE> {
    fn session(&self) -> &dyn Lifecycle {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn Lifecycle {
        &mut self.session
    }

    fn name(&self) -> &'static str {
        Carting::<MODE>::ID.name
    }

    fn report(&self, values: &mut Values) {
        values.add("frames", self.game().frames()).add("score", self.trip().score());
        values.add("seed", self.session.game().seed.unwrap_or(0)).add("busy", !self.stage.view.is_at_rest());
    }

    fn controlled(&self) -> Controlled {
        Controlled::Cartload
    }

    fn scenery(&self) -> Scenery {
        self.stage.scenery(self.trip())
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.stage.paint_board(self.trip(), context);
    }

    fn paint(&mut self, context: &mut Context) {
        let trip = self.session.game().trip();
        self.stage.hud.paint(trip, context);
        self.card.paint(&mut context.overlay, goal_name(trip.goal()));
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) {
        let input = Input::from_thumbs(pad, &context.key_map, context.save.options.repeat, self.game());
        let step = self.session.play(input, &mut context.save);
        self.stage.happened(self.session.game().trip(), &step, context);
    }

    fn work(&mut self, context: &mut Context) {
        let trip = self.session.game().trip();
        self.stage.hud.refresh(trip, context);
        self.card.update(trip.game(), self.stage.view.wagon(), &mut context.overlay);
    }

    fn animate(&mut self, context: &mut Context) {
        self.stage.animate(context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.stage.sprites(sprites, self.trip(), context.frame);
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if self.session.restore_checkpoint(&mut context.save) {
            self.stage = Stage::new(self.trip(), context.save.preferences.cartload.next_figures);
            context.board.wipe();
            self.paint_board(context);
        }
    }

    fn first_lessons(&self, _: &Context) -> Vec<&'static Page> {
        [lessons::BASICS, lessons::particular_to(self.trip().goal())].concat()
    }

    fn pause_text(&self) -> PauseText {
        let trip = self.trip();
        let deal = trip.start().deal.map(|deal| format!("deal {deal}"));
        PauseText {
            caption: format!("{}, {}", goal_name(trip.goal()), deal.as_deref().unwrap_or(&trip.set().name)),
            how_to_play: lessons::how_to_play(trip.goal()),
            next: deal.map(|_| "Next deal"),
        }
    }

    fn countdown_centre(&self) -> Point {
        self.stage.view.wagon().countdown_centre(self.game())
    }

    /// A customer stands in the corner.
    fn hints_left(&self) -> i32 {
        if self.trip().market().is_some() { 76 } else { panels::HINTS_IN_CORNER }
    }

    fn is_urgent(&self) -> bool {
        let is_closing =
            self.trip().market().is_some() && Market::seconds_left(self.game()) <= CLOSING_SECONDS;
        is_closing || is_near_the_top(self.game().cart().height(), self.game().cart())
    }

    fn frames_to_results(&self) -> u8 {
        45
    }

    fn summary(&mut self, verdict: Verdict, context: &mut Context) -> Summary {
        self.stage.hud.shut_windows(&mut context.board);
        results::summary(self.trip(), verdict)
    }

    fn follow(&mut self, sequel: Sequel, _: &mut Context) -> Nav {
        Nav::Replace(play::sequel::<Self>(self.session.game(), sequel))
    }
}
