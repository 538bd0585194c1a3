//! A vat being played.

mod moves;
mod seal;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use gba::draw::{Point, Sprites, vec2};
use gba::report::Values;
use logic::Verdict;
use logic::keys::Pad;
use logic::level::Outline;
use logic::modes::press::{Event, Input, Press};
use logic::press::{Command, Commands, Group};
use logic::save::Controlled;
use logic::session::{Lifecycle, Mode, Sequel, Session};

use super::hud::{Footer, Hud, HudValues, juice_for};
use super::layout::Layout;
use super::view::View;
use crate::scenery::{self, Scenery};
use crate::screens::play::{self, PauseText, Presenter, Prize, SoloGame, Summary};
use crate::ui::cast::{Mood, MoodTimer};
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav};
use seal::Seal;

const MEDLAR: Point = vec2(224, 134);
/// The results leave this long to look at a vat that has come to rest.
const LAST_LOOK_FRAMES: u8 = 16;
const REMARK_FRAMES: u8 = 180;

/// What a dealt game and a vintage do not share.
pub trait PressMode: Mode<Input = Input, Event = Event> {
    /// Of its screen.
    const NAME: &'static str;
    const FIRST_LESSONS: &'static [&'static Page];

    fn press(&self) -> &Press;

    fn vintage(&self) -> Option<&Outline<'static>> {
        None
    }

    fn describe(&self) -> String;
    fn pause_text(&self) -> PauseText;
    fn summary(&self, verdict: Verdict) -> Summary;
}

/// A column and a row.
type Cursor = (usize, usize);

pub struct PressPresenter<M> {
    session: Session<M>,
    view: Box<View>,
    hud: Hud,
    commands: Commands,
    cursor: Cursor,
    /// The cursor at the checkpoint, and whether a move has been shown since.
    checkpoint: (Cursor, bool),
    /// The cursor or the vat has changed since a group was lit.
    needs_light: bool,
    worth: Option<u32>,
    juice: u32,
    /// What the bottom line says in place of the buttons, and for how many frames.
    remark: Option<(Footer, u8)>,
    mood_timer: MoodTimer,
    seal: Seal,
    frames_at_rest: u8,
}

impl<M: PressMode> PressPresenter<M> {
    fn press(&self) -> &Press {
        self.session.game().press()
    }

    fn vintage(&self) -> Option<&Outline<'static>> {
        self.session.game().vintage()
    }

    /// What the score has come to, which the bottle takes a while to reach.
    fn due_juice(&self) -> u32 {
        juice_for(self.press(), self.vintage())
    }

    /// From 0 for none, which is all that a dealt game has.
    fn medal(&self) -> u8 {
        self.vintage().map_or(0, |vintage| vintage.medals.earned_by(self.press().score()))
    }

    fn forget_position(&mut self) {
        (self.remark, self.worth, self.needs_light) = (None, None, true);
    }

    /// Does nothing until the game is ready.
    fn pour(&mut self, context: &mut Context) {
        let juice = self.due_juice();
        self.session.game().press().game().inspect(|game| self.view.pour(game.vat(), juice, context));
        self.seal = Seal::at_rest(self.medal());
    }

    fn hud_values(&self) -> HudValues {
        let can_redo = self.press().game().is_some_and(|game| game.undone() > 0);
        let buttons = if can_redo { Footer::ButtonsWithRedo } else { Footer::Buttons };
        let footer = self.remark.map_or(buttons, |(footer, _)| footer);
        HudValues { worth: self.worth, juice: self.juice, ..HudValues::of(self.press(), footer) }
    }
}

impl<M: PressMode> SoloGame for PressPresenter<M> {
    type Rules = M;
    const SHOWS_PREPARING: bool = true;

    fn new(session: Session<M>, _: &Context) -> Self {
        let (deal, vintage) = (session.game().press().deal(), session.game().vintage().copied());
        let (columns, rows) = (deal.columns.into(), deal.rows.into());
        Self {
            session,
            view: Box::new(View::new(Layout::new(columns, rows))),
            hud: Hud::new(vintage),
            commands: Commands::default(),
            cursor: (columns / 2, rows / 2),
            checkpoint: Default::default(),
            needs_light: true,
            worth: None,
            juice: 0,
            remark: vintage.map(|_| (Footer::Tip, REMARK_FRAMES)),
            mood_timer: MoodTimer::default(),
            seal: Seal::at_rest(0),
            frames_at_rest: 0,
        }
    }

    fn describe(game: &M) -> String {
        game.describe()
    }
}

impl<M: PressMode> Presenter for PressPresenter<M> {
    fn session(&self) -> &dyn Lifecycle {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn Lifecycle {
        &mut self.session
    }

    fn name(&self) -> &'static str {
        M::NAME
    }

    fn report(&self, values: &mut Values) {
        let is_idle = self.view.is_at_rest() && self.commands.queue.is_empty() && !self.needs_light;
        values.add("column", self.cursor.0).add("row", self.cursor.1);
        values.add("fruit", self.press().fruit_left()).add("score", self.press().score());
        values.add("medal", self.seal.medal());
        values.add("busy", !is_idle || self.press().is_thinking());
        values.add("hint given", matches!(self.remark, Some((Footer::Hint, _))));
        values.add("no hint known", matches!(self.remark, Some((Footer::NoHint, _))));
    }

    fn controlled(&self) -> Controlled {
        Controlled::Press
    }

    fn scenery(&self) -> Scenery {
        scenery::of_vat(self.vintage().is_some())
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.staves.paint(&mut context.board);
    }

    fn paint(&mut self, context: &mut Context) {
        self.hud.paint(&mut context.overlay, self.hud_values());
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) {
        let pad = context.pad_for(Controlled::Press, pad);
        self.commands.read(&pad, context.save.options.repeat, self.view.is_ready());
        self.move_cursor(context);
    }

    fn work(&mut self, context: &mut Context) {
        self.run_command(context);
        self.remark = self.remark.and_then(|(footer, frames)| Some((footer, frames.checked_sub(1)?)));
        // The slate is never asked for more than it can keep up with.
        if context.overlay.is_at_rest() {
            if context.frame.is_multiple_of(4) {
                self.juice = self.due_juice().clamp(self.juice.saturating_sub(4), self.juice + 2);
            }
            self.hud.update(&mut context.overlay, self.hud_values());
        }
    }

    fn animate(&mut self, context: &mut Context) {
        self.mood_timer.update();
        self.seal.update();
        self.frames_at_rest = if self.view.is_at_rest() { self.frames_at_rest.saturating_add(1) } else { 0 };
        if self.view.is_drained() {
            if context.has_time_to_think() {
                self.session.prepare();
                self.pour(context);
            }
            return;
        }
        let Some(game) = self.session.game().press().game() else { return };
        if self.view.is_ready() && core::mem::take(&mut self.needs_light) {
            let group = Some(game.vat().group(self.cursor.0, self.cursor.1)).filter(Group::can_be_pressed);
            self.worth = group.as_ref().map(Group::worth);
            self.view.light(group.as_ref());
        }
        self.view.animate(game.vat(), !self.commands.queue.is_empty(), context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let verdict = self.session.game().outcome().map(|outcome| outcome.verdict);
        if !sprites.is_covered() && verdict.is_none() {
            self.view.layout().show_cursor(sprites, self.cursor, context.frame);
        }
        let mood =
            if self.press().is_thinking() { Mood::Watching(-45) } else { self.mood_timer.or(Mood::Idle) };
        verdict.map_or(mood, Mood::after).show(sprites, MEDLAR, context.frame);
        self.view.sprites(sprites);
        self.seal.sprites(sprites);
    }

    fn set_checkpoint(&mut self, context: &Context) {
        self.session.set_checkpoint(&context.save);
        self.checkpoint = (self.cursor, false);
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        self.commands.queue.clear();
        if self.session.restore_checkpoint(&mut context.save) {
            let (cursor, has_moved) = self.checkpoint;
            if has_moved {
                self.view.drain(context);
                self.pour(context);
            }
            self.cursor = cursor;
            self.forget_position();
        }
    }

    fn first_lessons(&self, _: &Context) -> Vec<&'static Page> {
        M::FIRST_LESSONS.into()
    }

    fn pause_text(&self) -> PauseText {
        self.session.game().pause_text()
    }

    fn hints_left(&self) -> i32 {
        MEDLAR.x - 105
    }

    fn frames_to_results(&self) -> u8 {
        if self.frames_at_rest >= LAST_LOOK_FRAMES { 55 } else { u8::MAX }
    }

    fn summary(&mut self, verdict: Verdict, _: &mut Context) -> Summary {
        self.commands.queue.clear();
        self.session.game().summary(verdict)
    }

    fn prize(&self) -> Prize {
        if self.vintage().is_some() { Prize::Medals } else { Prize::Acorns }
    }

    fn undo(&mut self) {
        self.commands.queue.push(Command::Undo);
    }

    /// The vat is filled again, in plain sight. The next vintage has a vat of its own.
    fn follow(&mut self, sequel: Sequel, context: &mut Context) -> Nav {
        if sequel == Sequel::Next && self.vintage().is_some() {
            return Nav::Replace(play::sequel::<Self>(self.session.game(), sequel));
        }
        if let Some(next) = self.session.game().sequel(sequel, &mut context.save, &mut context.rng) {
            self.session = Session::start(next, &mut context.save);
        }
        self.forget_position();
        self.commands.queue.clear();
        if self.press().game().is_some() {
            self.view.forget();
        } else {
            self.view.drain(context);
        }
        self.pour(context);
        Nav::Stay
    }
}
