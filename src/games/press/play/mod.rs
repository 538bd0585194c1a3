//! A vat being played.

mod moves;

use alloc::boxed::Box;
use alloc::format;

use gba::draw::{Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Intake, Keys, Pad};
use logic::press::{Deal, Game, Group, Hint};
use logic::save::{Contest, Controlled};

use super::hud::{Footer, Hud, HudValues, juice_for};
use super::layout::Layout;
use super::orders::{Order, Orders};
use super::source::Source;
use super::view::View;
use super::{lessons, renumbered, results};
use crate::scenery::{self, Scenery};
use crate::screens::checkpoint::Checkpoint;
use crate::screens::last_look::LastLook;
use crate::screens::pause::Pause;
use crate::screens::results::Choice;
use crate::screens::troubles;
use crate::sounds::tunes;
use crate::ui::lesson::Lesson;
use crate::ui::medlar::{Mood, MoodTimer};
use crate::ui::{Answer, Context, Nav, Screen};

const MEDLAR: Point = vec2(224, 134);
/// From the last move to the results.
const LAST_LOOK_FRAMES: u8 = 55;

/// A column and a row.
type Cursor = (usize, usize);

pub struct Play {
    deal: Deal,
    source: Option<Source>,
    /// None while the source works, or if it came to nothing.
    game: Option<Box<Game>>,
    hint: Option<Box<Hint>>,
    view: Box<View>,
    hud: Hud,
    orders: Orders,
    checkpoint: Option<Checkpoint<(Box<Game>, Cursor)>>,
    cursor: Cursor,
    /// The cursor or the vat has changed since a group was lit.
    needs_light: bool,
    worth: Option<u32>,
    juice: u32,
    /// What the bottom line says in place of the buttons, and for how many frames.
    remark: Option<(Footer, u8)>,
    mood_timer: MoodTimer,
    /// So that undoing the last move and making it again does not fill the table.
    score_entered: u32,
    rank: Option<usize>,
    is_taught: bool,
    is_over: bool,
    is_result_due: bool,
    last_look: LastLook,
}

impl Play {
    pub fn new(context: &mut Context) -> Self {
        let deal = context.save.choices.deal;
        Self::from_source(deal, Source::dealer(deal))
    }

    pub fn continued(context: &mut Context) -> Self {
        let kept = context.save.press_game.game().expect("a game is waiting");
        Self::from_source(kept.deal, Source::save(kept.clone()))
    }

    fn from_source(deal: Deal, source: Source) -> Self {
        let (columns, rows) = (deal.columns.into(), deal.rows.into());
        Self {
            deal,
            source: Some(source),
            game: None,
            hint: None,
            view: Box::new(View::new(Layout::new(columns, rows))),
            hud: Hud::default(),
            orders: Orders::default(),
            checkpoint: None,
            cursor: (columns / 2, rows / 2),
            needs_light: true,
            worth: None,
            juice: 0,
            remark: None,
            mood_timer: MoodTimer::default(),
            score_entered: 0,
            rank: None,
            is_taught: false,
            is_over: false,
            is_result_due: false,
            last_look: LastLook::default(),
        }
    }

    fn contest(&self) -> Contest {
        Contest::Press { columns: self.deal.columns, rows: self.deal.rows, kinds: self.deal.kinds }
    }

    fn forget_position(&mut self) {
        (self.hint, self.remark, self.worth) = (None, None, None);
        (self.needs_light, self.is_over, self.is_result_due) = (true, false, false);
        self.last_look = LastLook::default();
    }

    fn work_on_deal(&mut self, context: &mut Context) {
        if context.has_time_to_think()
            && let Some(game) = self.source.as_mut().and_then(Source::step)
        {
            (self.source, self.game) = (None, game.ok().filter(|game| !game.is_over()));
            self.game.iter().for_each(|game| self.view.pour(game.vat(), context));
        }
    }

    fn start_again(&mut self, with_next_deal: bool, context: &mut Context) {
        self.forget_position();
        self.orders.waiting.clear();
        self.view.drain(context);
        (self.score_entered, self.checkpoint) = (0, None);
        context.save.press_game.forget();
        if with_next_deal {
            self.deal = renumbered(self.deal, 1);
            context.save.choices.edit().deal = self.deal;
            (self.source, self.game) = (Some(Source::dealer(self.deal)), None);
        } else if let Some(game) = &mut self.game {
            game.restart();
            self.view.pour(game.vat(), context);
        } else {
            self.source = Some(Source::dealer(self.deal));
        }
    }

    fn score_and_fruit(&self) -> (u32, u32) {
        self.game
            .as_ref()
            .map_or((0, self.deal.cells() as u32), |game| (game.score(), game.vat().left() as u32))
    }

    fn reading(&self) -> HudValues {
        let (score, fruit) = self.score_and_fruit();
        let can_redo = self.game.as_ref().is_some_and(|game| game.undone() > 0);
        let buttons = if can_redo { Footer::ButtonsWithRedo } else { Footer::Buttons };
        let footer = self.remark.map_or(buttons, |(footer, _)| footer);
        HudValues { score, fruit, worth: self.worth, juice: self.juice, footer }
    }

    fn juice_earned(&self) -> u32 {
        let (score, fruit) = self.score_and_fruit();
        juice_for(score, fruit, self.deal)
    }

    fn results(&mut self) -> Nav {
        self.orders.waiting.clear();
        let (score, fruit) = self.score_and_fruit();
        results::open(score, fruit, self.rank.map(|rank| (self.contest(), rank)))
    }

    fn is_busy(&self) -> bool {
        !self.view.is_at_rest() || !self.orders.waiting.is_empty() || self.needs_light || self.hint.is_some()
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "press"
    }

    fn report(&self, values: &mut Values) {
        let ((column, row), (score, fruit)) = (self.cursor, self.score_and_fruit());
        values.add("column", column).add("row", row).add("fruit", fruit).add("score", score);
        values.add("busy", self.is_busy());
        values.add("hint given", matches!(self.remark, Some((Footer::Hint, _))));
        values.add("no hint known", matches!(self.remark, Some((Footer::NoHint, _))));
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(Controlled::Press)
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::CELLAR)
    }

    /// An undo from the results may well be repeated.
    fn intake(&self) -> Intake {
        if self.is_over { Intake::TypeAhead } else { Intake::AfterTapping }
    }

    fn set_checkpoint(&mut self, context: &Context) {
        let game = self.game.as_ref().filter(|_| !self.is_over);
        self.checkpoint = game.map(|game| Checkpoint::new((game.clone(), self.cursor), context));
    }

    fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        self.orders.waiting.clear();
        let Some((game, cursor)) = self.checkpoint.take().map(|it| it.restore(context)) else { return };
        if self.game.as_ref().is_some_and(|now| now.suspended() != game.suspended()) {
            self.view.drain(context);
            self.view.pour(game.vat(), context);
        }
        (self.game, self.cursor) = (Some(game), cursor);
        self.forget_position();
    }

    fn pause(&self) -> Option<Nav> {
        (!self.is_over).then(|| {
            let pause = Pause {
                caption: format!("Deal {}", self.deal.number),
                how_to_play: lessons::HOW_TO_PLAY,
                is_timed: false,
                is_kept: true,
                // A game that is still being restored has moves that cannot be seen yet.
                has_progress: self
                    .game
                    .as_ref()
                    .map_or(matches!(self.source, Some(Source::Save(_))), |game| {
                        game.moves() + game.undone() > 0
                    }),
                restart: &Choice::Restart,
                next: Some(("New deal", &Choice::NextGame)),
                leave: &Choice::Leave,
            };
            pause.open()
        })
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.layout.paint_staves(&mut context.board);
    }

    fn paint(&mut self, context: &mut Context) {
        self.hud.paint(&mut context.overlay, self.reading());
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START) {
            match self.pause() {
                Some(pause) => return pause,
                None => self.last_look.hurry(),
            }
        }
        self.orders.read(
            &context.pad_for(Controlled::Press, pad),
            context.save.options.repeat,
            self.view.is_ready(),
        );
        self.steer(context);
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if !core::mem::replace(&mut self.is_taught, true) {
            return Lesson::first_meeting(lessons::FIRST, context);
        }
        if self.source.is_none() && self.game.is_none() {
            context.save.press_game.forget();
            return troubles::impossible_game();
        }
        self.conclude(context);
        self.obey(context);
        self.remark = self.remark.and_then(|(footer, frames)| Some((footer, frames.checked_sub(1)?)));
        // The slate is never asked for more than it can keep up with.
        if context.overlay.is_at_rest() {
            if context.frame.is_multiple_of(4) {
                self.juice = self.juice_earned().clamp(self.juice.saturating_sub(4), self.juice + 2);
            }
            self.hud.update(&mut context.overlay, self.reading());
        }
        let length = if self.view.is_at_rest() { LAST_LOOK_FRAMES } else { u8::MAX };
        if self.is_over && !self.is_result_due && self.last_look.tick(length) {
            self.results()
        } else {
            Nav::Stay
        }
    }

    fn animate(&mut self, context: &mut Context) {
        self.mood_timer.update();
        let Some(game) = &self.game else { return self.work_on_deal(context) };
        if self.view.is_ready() && core::mem::take(&mut self.needs_light) {
            let group = Some(game.vat().group(self.cursor.0, self.cursor.1)).filter(Group::can_be_pressed);
            self.worth = group.as_ref().map(Group::worth);
            self.view.light(group.as_ref());
        }
        self.view.animate(game.vat(), !self.orders.waiting.is_empty(), context);
    }

    fn suspend(&mut self, context: &mut Context) {
        let (stamp, slot) = (context.save.next_stamp(), &mut context.save.press_game);
        match &self.game {
            Some(_) if self.is_over => slot.forget(),
            Some(game) => slot.keep(stamp, game.suspended()),
            None => {}
        }
    }

    fn resume(&mut self, answer: Answer, context: &mut Context) -> Nav {
        match answer.downcast_ref() {
            // An impossible game is forgotten when the player is told of it, which a lesson can put off.
            _ if self.source.is_none() && self.game.is_none() && context.save.press_game.is_none() => {
                return Nav::BACK;
            }
            Some(Choice::Leave) => return Nav::BACK,
            None => {}
            Some(Choice::Restart) => self.start_again(false, context),
            Some(Choice::NextGame) => self.start_again(true, context),
            Some(Choice::Undo) => {
                self.last_look = LastLook::default();
                self.orders.waiting.push(Order::Undo);
            }
        }
        context.sound.play_tune(&tunes::PRESS);
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let (layout, frame) = (&self.view.layout, context.frame);
        if !sprites.is_covered() && !self.is_over {
            layout.show_cursor(sprites, self.cursor, frame);
        }
        let mood = match (self.is_over, self.score_and_fruit()) {
            (true, (_, 0)) => Mood::Cheering,
            (true, _) => Mood::Asleep,
            _ if self.hint.is_some() => Mood::Watching(-45),
            _ => self.mood_timer.or(Mood::Idle),
        };
        mood.show(sprites, MEDLAR, frame);
        self.view.sprites(sprites);
    }
}
