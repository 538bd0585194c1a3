//! Bough played alone, in any of its modes.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use gba::draw::{Point, Sprites, vec2};
use gba::report::Values;
use logic::bough::basket::{BasketGame, Controls};
use logic::keys::{Keys, Pad};
use logic::modes::bough::{Event, Input};
use logic::save::Controlled;
use logic::session::{Lifecycle, Sequel, Session};
use logic::{Verdict, bough, clock};

use super::BoughMode;
use crate::games::bough::almanac::Almanac;
use crate::games::bough::labels::Labels;
use crate::games::bough::view::View;
use crate::games::bough::{lessons, slates, twists};
use crate::scenery::Scenery;
use crate::screens::play::{self, PauseText, Presenter, SoloGame, Summary};
use crate::sounds::effects;
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav};

/// Under the fruit, or beside the board if they hang that low.
const COUNTDOWN: [Point; 2] = [vec2(120, 102), vec2(210, 102)];
const AIM_AND_SHOOT: &str = "↔\nAim\nⒶ\nShoot";

/// Too slow for the vertical blank, since the board is painted afresh.
#[derive(Clone, Copy)]
enum Request {
    Undo,
    Hint,
}

pub struct BoughPresenter<M> {
    session: Session<M>,
    view: Box<View>,
    labels: Labels,
    almanac: Option<Almanac>,
    score: slates::Score,
    request: Option<Request>,
    /// What the clock's slate shows.
    seconds: Option<u32>,
}

fn view_of(mode: &impl BoughMode) -> Box<View> {
    View::solo(mode.basket_game(), mode.twist_game(), mode.scenery())
}

impl<M: BoughMode> BoughPresenter<M> {
    fn game(&self) -> &bough::Game {
        self.session.game().game()
    }

    fn basket_game(&self) -> &BasketGame {
        self.session.game().basket_game()
    }

    fn twist_lessons(&self) -> impl Iterator<Item = &'static Page> {
        self.session.game().twist_game().into_iter().flat_map(|game| lessons::of_twists(game.twists()))
    }

    /// After the game has jumped.
    fn paint_afresh(&mut self, context: &mut Context) {
        self.view = view_of(self.session.game());
        context.board.wipe();
        self.paint_board(context);
        self.view.paint_overlay(context);
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Event {
        let event = self.session.play(input, &mut context.save);
        let mode = self.session.game();
        self.view.show_solo(mode.basket_game(), mode.twist_game(), &event, context);
        event
    }

    /// Says whether shots were taken back.
    fn grant(&mut self, request: Request, context: &mut Context) -> bool {
        let event = match request {
            Request::Undo => self.session.undo(),
            Request::Hint => Some(self.play(Input::Hint, context)),
        };
        match event {
            Some(Event::Undone) => context.sound.play(effects::UNDO),
            Some(Event::Hinted { .. }) => context.sound.play(effects::HINT),
            Some(Event::Nothing) | None => context.sound.play(effects::REFUSE),
            _ => {}
        }
        matches!(event, Some(Event::Undone | Event::Hinted { has_undone: true }))
    }

    fn chalk_clock(&mut self, context: &mut Context) {
        if let Some(seconds) = self.session.clock().map(clock::seconds)
            && self.seconds.replace(seconds) != Some(seconds)
        {
            slates::chalk_time(&mut context.overlay, seconds);
        }
    }
}

impl<M: BoughMode> SoloGame for BoughPresenter<M> {
    type Rules = M;

    fn new(session: Session<M>, _: &Context) -> Self {
        let view = view_of(session.game());
        let is_visit = session.game().twist_game().is_some_and(|game| game.visit().is_some());
        Self {
            labels: if is_visit {
                Labels::none()
            } else {
                Labels::new(view.area(), session.game().game(), session.game().thicket().is_some())
            },
            almanac: session.game().thicket().and_then(Almanac::of),
            score: slates::Score::new(session.game().game()),
            view,
            session,
            request: None,
            seconds: None,
        }
    }

    fn describe(game: &M) -> String {
        game.describe()
    }
}

impl<M: BoughMode> Presenter for BoughPresenter<M> {
    fn session(&self) -> &dyn Lifecycle {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn Lifecycle {
        &mut self.session
    }

    fn name(&self) -> &'static str {
        "bough"
    }

    fn report(&self, values: &mut Values) {
        let game = self.game();
        values.add("aim", game.aim().degrees()).add("shots", game.shots()).add("score", game.score());
        values.add("busy", self.basket_game().is_flying() || !self.view.is_at_rest(self.basket_game()));
        self.view.report(self.basket_game(), values);
        self.session.game().report(values);
    }

    fn controlled(&self) -> Controlled {
        Controlled::Bough
    }

    fn scenery(&self) -> Scenery {
        self.session.game().scenery()
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.almanac.iter().for_each(|almanac| almanac.prepare(&mut self.view, &mut context.board));
        self.view.paint(context);
    }

    fn paint(&mut self, context: &mut Context) {
        slates::paint(&mut context.overlay, self.game());
        self.session.game().label_slates(&mut context.overlay);
        self.session.game().chalk_slates(&mut context.overlay);
        self.score = slates::Score::new(self.game());
        if self.game().can_swap() {
            self.score.chalk(&mut context.overlay);
        }
        self.seconds = None;
        self.chalk_clock(context);
        self.almanac.iter_mut().for_each(|almanac| almanac.paint(&mut context.overlay));
        self.view.paint_overlay(context);
        let buttons = self.session.game().buttons(&context.save).map(|right| [AIM_AND_SHOOT, right]);
        self.labels.paint(&mut context.overlay, &self.session.game().caption(), buttons);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) {
        let options = &context.save.options;
        let map = &options.key_maps[Controlled::Bough as usize];
        let controls = Controls::read(pad, map, options.aim_speed, options.repeat);
        if self.session.game().offers_undo() {
            let hint = pad.pressed(map.button_for(Keys::SELECT)).then_some(Request::Hint);
            self.request = self.request.or(controls.sling.swap.then_some(Request::Undo)).or(hint);
        }
        let controls = self.view.hold_shot(controls);
        self.play(Input::Steer(controls), context);
    }

    fn work(&mut self, context: &mut Context) {
        if self.request.take().is_some_and(|request| self.grant(request, context)) {
            return self.paint_afresh(context);
        }
        self.labels.update(self.session.game().basket_game(), &mut context.overlay);
        let event = self.play(Input::Advance, context);
        if let Some((almanac, thicket)) = self.almanac.as_mut().zip(self.session.game().thicket()) {
            almanac.follow(thicket, event.landing(), &mut self.view, context);
        }
        if event.landing().is_some() && self.game().can_swap() {
            self.session.game().chalk_slates(&mut context.overlay);
        } else if self.game().can_swap() && !self.view.awaits_points() {
            self.score.count_up(self.session.game().game(), context);
        }
        self.chalk_clock(context);
    }

    fn animate(&mut self, context: &mut Context) {
        self.view.animate(self.session.game().basket_game(), self.session.game().leaves(), context);
        self.view.animate_twists(self.session.game().twist_game(), context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, self.basket_game(), context);
        if !sprites.is_covered() {
            self.session.game().sprites(sprites, &self.view, context.frame);
            slates::show_queue(sprites, self.game());
            self.almanac.iter().for_each(|almanac| almanac.sprites(sprites, context));
        }
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if self.session.restore_checkpoint(&mut context.save) {
            self.request = None;
            self.paint_afresh(context);
        }
    }

    fn first_lessons(&self, context: &Context) -> Vec<&'static Page> {
        let mut pages = lessons::for_game(self.session.game().lessons().0, self.basket_game(), context);
        pages.extend(self.twist_lessons());
        pages
    }

    fn pause_text(&self) -> PauseText {
        let mode = self.session.game();
        let how_to_play = self.twist_lessons().chain(mode.lessons().1.iter().copied()).collect();
        PauseText { caption: mode.caption(), how_to_play, next: None }
    }

    fn countdown_centre(&self) -> Point {
        COUNTDOWN[usize::from(self.game().rows_to_spare() < 4)]
    }

    fn is_urgent(&self) -> bool {
        self.game().can_swap() && self.game().is_near_the_line()
            || self.session.game().twist_game().is_some_and(twists::is_running_out)
    }

    /// A long windfall goes on behind the results.
    fn frames_to_results(&self) -> u8 {
        let bough_breaks = self.view.breaks_bough(self.game());
        let is_still = self.view.is_at_rest(self.basket_game()) && !self.view.is_calling_out();
        match () {
            () if self.view.has_busy_layer() => u8::MAX,
            () if is_still && !bough_breaks => 40,
            () => 130,
        }
    }

    fn summary(&mut self, verdict: Verdict, context: &mut Context) -> Summary {
        self.session.game().summary(verdict, &context.save)
    }

    fn undo(&mut self) {
        self.request = Some(Request::Undo);
    }

    fn way_out(&self, context: &Context) -> Nav {
        self.session.game().way_out(&context.save).map_or(Nav::BACK, Nav::Replace)
    }

    fn follow(&mut self, sequel: Sequel, context: &mut Context) -> Nav {
        let mode = self.session.game();
        Nav::Replace(mode.lead_to(sequel, play::sequel::<Self>(mode, sequel), context))
    }
}
