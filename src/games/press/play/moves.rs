//! Carries out the player's commands.

use logic::modes::press::{Event, Input};
use logic::press::{Advice, Command, Group};

use super::{Cursor, PressMode, PressPresenter, REMARK_FRAMES, Seal};
use crate::games::press::hud::Footer;
use crate::games::press::view::GREAT_GROUP;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::cast::Mood;
use crate::ui::menu::cycled;

impl<M: PressMode> PressPresenter<M> {
    /// Carries out the next command if it only moves the cursor, which need not wait for the picture.
    pub(super) fn move_cursor(&mut self, context: &mut Context) {
        let ((column, row), deal) = (self.cursor, self.press().deal());
        let cell = match (self.commands.queue.iter().next(), self.press().game()) {
            (Some(Command::Step { columns, rows }), _) => {
                Some((cycled(column, *columns, deal.columns.into()), cycled(row, *rows, deal.rows.into())))
            }
            (Some(Command::Jump(1)), Some(game)) => game.vat().next_group(column, row),
            (Some(Command::Jump(_)), Some(game)) => game.vat().previous_group(column, row),
            _ => return,
        };
        self.commands.queue.pop_if(|_| true);
        self.point_at(cell);
        context.sound.play(effects::AIM);
    }

    fn point_at(&mut self, cell: Option<Cursor>) {
        (self.cursor, self.needs_light) = (cell.unwrap_or(self.cursor), true);
        self.remark.take_if(|(footer, _)| !matches!(footer, Footer::Thinking | Footer::Medal(_)));
    }

    /// Carries out the next command, once the picture has caught up with the last.
    pub(super) fn run_command(&mut self, context: &mut Context) {
        if !self.view.is_ready() {
            return;
        }
        let (column, row) = self.cursor;
        let command =
            self.commands.queue.pop_if(|command| !matches!(command, Command::Step { .. } | Command::Jump(_)));
        // Thinking and painting in one frame would be too much.
        let may_think = self.view.is_at_rest() && !self.needs_light && context.has_time_to_think();
        let event = match command {
            Some(Command::Press) => self.session.play(Input::Press { column, row }, &mut context.save),
            Some(Command::Redo) => self.session.play(Input::Redo, &mut context.save),
            Some(Command::Undo) => self.session.undo().unwrap_or(Event::Nothing),
            Some(Command::Hint) if self.vintage().is_some() => {
                return self.remark(Footer::Tip, effects::CURSOR, context);
            }
            Some(Command::Hint) if !self.press().is_thinking() => {
                self.remark = Some((Footer::Thinking, REMARK_FRAMES));
                self.session.play(Input::Hint, &mut context.save)
            }
            _ if may_think && self.press().is_thinking() => {
                self.session.play(Input::Think, &mut context.save)
            }
            _ => return,
        };
        match (&event, command) {
            (Event::Nothing, Some(Command::Press)) => self.remark(Footer::Alone, effects::BACK, context),
            (Event::Nothing, Some(Command::Undo | Command::Redo)) => context.sound.play(effects::BACK),
            _ => self.show(&event, context),
        }
    }

    fn show(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Nothing => {}
            Event::Pressed(ref pressed) => {
                self.moved(&pressed.group);
                let at = self.view.layout().centre(self.cursor.0, self.cursor.1);
                self.view.pressed(pressed, at, self.due_juice(), context);
                let is_great = pressed.group.len() >= GREAT_GROUP;
                let (mood, frames) = if is_great { (Mood::Cheering, 64) } else { (Mood::Eating, 24) };
                self.mood_timer.feel(mood, frames);
                if self.medal() > self.seal.medal() {
                    self.award(context);
                }
            }
            Event::Undone(ref pressed) => {
                let (game, juice) = (self.session.game().press().game(), self.due_juice());
                game.inspect(|game| self.view.undone(game.vat(), &pressed.group, juice, context));
                self.seal = Seal::at_rest(self.medal());
                self.moved(&pressed.group);
            }
            Event::Advised(Advice::Press { column, row }) => {
                self.point_at(Some((column, row)));
                self.remark(Footer::Hint, effects::HINT, context);
            }
            Event::Advised(Advice::NoneKnown) => {
                self.mood_timer.feel(Mood::Fretting, 96);
                self.remark(Footer::NoHint, effects::BACK, context);
            }
        }
    }

    /// The score has just passed a medal's.
    fn award(&mut self, context: &mut Context) {
        let medal = self.medal();
        self.seal = Seal::arriving(medal, context);
        self.mood_timer.feel(Mood::Cheering, 96);
        self.remark(
            Footer::Medal(medal),
            [effects::ORDER_DONE, effects::GOLD_LEAF][usize::from(medal == 3)],
            context,
        );
    }

    fn remark(&mut self, footer: Footer, effect: gba::sound::Effect, context: &mut Context) {
        self.remark = Some((footer, REMARK_FRAMES));
        context.sound.play(effect);
    }

    /// The game has changed, and the cursor goes to the group that it was about.
    fn moved(&mut self, group: &Group) {
        let is_there = group.contains(self.cursor.0, self.cursor.1);
        self.point_at(if is_there { None } else { group.iter().next() });
        self.forget_position();
        self.checkpoint.1 = true;
    }
}
