//! A vat being played.

mod moves;

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use gba::draw::{Point, Sprites, vec2};
use gba::report::Values;
use logic::Verdict;
use logic::keys::Pad;
use logic::modes::press::Press;
use logic::press::{Command, Commands, Deal, EMPTY_BONUS, Group};
use logic::save::Controlled;
use logic::session::{Lifecycle, Mode, Sequel, Session};

use super::hud::{Footer, Hud, HudValues, juice_for};
use super::layout::Layout;
use super::view::View;
use super::{lessons, replay};
use crate::scenery::{self, Scenery};
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, PauseText, Presenter, SoloGame, Summary};
use crate::ui::cast::{Mood, MoodTimer};
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav, ScreenBuilder};

const MEDLAR: Point = vec2(224, 134);

pub static SOLO: SoloMode = SoloMode::of::<PressPresenter>(replay::open);

/// With the deal that was last chosen.
pub fn start() -> ScreenBuilder {
    play::start::<PressPresenter>(|context| Press::new(context.save.choices.deal))
}

/// A column and a row.
type Cursor = (usize, usize);

struct PressPresenter {
    session: Session<Press>,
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
}

impl PressPresenter {
    fn press(&self) -> &Press {
        self.session.game()
    }

    fn forget_position(&mut self) {
        (self.remark, self.worth, self.needs_light) = (None, None, true);
    }

    /// Does nothing until the game is ready.
    fn pour(&mut self, context: &mut Context) {
        self.session.game().game().inspect(|game| self.view.pour(game.vat(), context));
    }

    fn hud_values(&self) -> HudValues {
        let can_redo = self.press().game().is_some_and(|game| game.undone() > 0);
        let buttons = if can_redo { Footer::ButtonsWithRedo } else { Footer::Buttons };
        let footer = self.remark.map_or(buttons, |(footer, _)| footer);
        HudValues { worth: self.worth, juice: self.juice, ..HudValues::of(self.press(), footer) }
    }
}

impl SoloGame for PressPresenter {
    type Rules = Press;
    const SHOWS_PREPARING: bool = true;

    fn new(session: Session<Press>, _: &Context) -> Self {
        let (columns, rows) = (session.game().deal().columns.into(), session.game().deal().rows.into());
        Self {
            session,
            view: Box::new(View::new(Layout::new(columns, rows))),
            hud: Hud::default(),
            commands: Commands::default(),
            cursor: (columns / 2, rows / 2),
            checkpoint: Default::default(),
            needs_light: true,
            worth: None,
            juice: 0,
            remark: None,
            mood_timer: MoodTimer::default(),
        }
    }

    fn describe(press: &Press) -> String {
        let Deal { number, columns, rows, .. } = press.deal();
        format!("Cider Press\nDeal {number}, {columns} by {rows}")
    }
}

impl Presenter for PressPresenter {
    fn session(&self) -> &dyn Lifecycle {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn Lifecycle {
        &mut self.session
    }

    fn name(&self) -> &'static str {
        "press"
    }

    fn report(&self, values: &mut Values) {
        let is_idle = self.view.is_at_rest() && self.commands.queue.is_empty() && !self.needs_light;
        values.add("column", self.cursor.0).add("row", self.cursor.1);
        values.add("fruit", self.press().fruit_left()).add("score", self.press().score());
        values.add("busy", !is_idle || self.press().is_thinking());
        values.add("hint given", matches!(self.remark, Some((Footer::Hint, _))));
        values.add("no hint known", matches!(self.remark, Some((Footer::NoHint, _))));
    }

    fn controlled(&self) -> Controlled {
        Controlled::Press
    }

    fn scenery(&self) -> Scenery {
        scenery::CELLAR
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.layout.paint_staves(&mut context.board);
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
                self.juice = juice_for(self.press()).clamp(self.juice.saturating_sub(4), self.juice + 2);
            }
            self.hud.update(&mut context.overlay, self.hud_values());
        }
    }

    fn animate(&mut self, context: &mut Context) {
        self.mood_timer.update();
        let Some(game) = self.session.game().game() else {
            if context.has_time_to_think() {
                self.session.prepare();
                self.pour(context);
            }
            return;
        };
        if self.view.is_ready() && core::mem::take(&mut self.needs_light) {
            let group = Some(game.vat().group(self.cursor.0, self.cursor.1)).filter(Group::can_be_pressed);
            self.worth = group.as_ref().map(Group::worth);
            self.view.light(group.as_ref());
        }
        self.view.animate(game.vat(), !self.commands.queue.is_empty(), context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let verdict = self.press().outcome().map(|outcome| outcome.verdict);
        if !sprites.is_covered() && verdict.is_none() {
            self.view.layout.show_cursor(sprites, self.cursor, context.frame);
        }
        let mood =
            if self.press().is_thinking() { Mood::Watching(-45) } else { self.mood_timer.or(Mood::Idle) };
        verdict.map_or(mood, Mood::after).show(sprites, MEDLAR, context.frame);
        self.view.sprites(sprites);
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
        lessons::FIRST.into()
    }

    fn pause_text(&self) -> PauseText {
        let caption = format!("Deal {}", self.press().deal().number);
        PauseText { caption, how_to_play: lessons::HOW_TO_PLAY.into(), next: Some("New deal") }
    }

    fn hints_left(&self) -> i32 {
        MEDLAR.x - 105
    }

    fn frames_to_results(&self) -> u8 {
        if self.view.is_at_rest() { 55 } else { u8::MAX }
    }

    fn summary(&mut self, verdict: Verdict, _: &mut Context) -> Summary {
        const NEW_DEAL: (Choice, &str) = (Choice::Next, "New deal");
        self.commands.queue.clear();
        match verdict {
            Verdict::Won => Summary {
                title: "Pressed dry!",
                lines: vec![("With a bonus of", EMPTY_BONUS.to_string())],
                choices: &[NEW_DEAL, (Choice::Again, "Play again")],
            },
            Verdict::Lost => Summary {
                title: "No groups left",
                lines: vec![("Fruit left", self.press().fruit_left().to_string())],
                choices: &[
                    (Choice::Again, "Try again"),
                    (Choice::Undo, "Undo"),
                    NEW_DEAL,
                    (Choice::Leave, "Leave"),
                ],
            },
        }
    }

    fn undo(&mut self) {
        self.commands.queue.push(Command::Undo);
    }

    /// The vat is drained and filled again, in plain sight.
    fn follow(&mut self, sequel: Sequel, context: &mut Context) -> Nav {
        if let Some(next) = self.press().sequel(sequel, &mut context.save, &mut context.rng) {
            self.session = Session::start(next, &mut context.save);
        }
        self.forget_position();
        self.commands.queue.clear();
        self.view.drain(context);
        self.pour(context);
        Nav::Stay
    }
}
