//! Carries out the player's orders.

use alloc::boxed::Box;

use logic::press::{Advice, Group, Hint, Pressed};
use logic::replay::Ending;
use logic::save::{Solo, Tally};

use super::Play;
use crate::games::press::hud::Footer;
use crate::games::press::orders::Order;
use crate::games::press::view::GREAT_GROUP;
use crate::sounds::effects;
use crate::ui::medlar::Mood;
use crate::ui::menu::cycled;
use crate::ui::{Context, Screen};

const REMARK_FRAMES: u8 = 180;

impl Play {
    /// Carries out the next order if it only moves the cursor, which need not wait for the picture.
    pub(super) fn steer(&mut self, context: &mut Context) {
        let (column, row) = self.cursor;
        let cell = match (self.orders.waiting.iter().next(), &self.game) {
            (Some(Order::Step(step)), _) => Some((
                cycled(column, step.x, self.deal.columns.into()),
                cycled(row, step.y, self.deal.rows.into()),
            )),
            (Some(Order::Jump(1)), Some(game)) => game.vat().next_group(column, row),
            (Some(Order::Jump(_)), Some(game)) => game.vat().previous_group(column, row),
            _ => return,
        };
        self.orders.waiting.pop_if(|_| true);
        self.point_at(cell);
        context.sound.play(effects::AIM);
    }

    fn point_at(&mut self, cell: Option<(usize, usize)>) {
        (self.cursor, self.needs_light) = (cell.unwrap_or(self.cursor), true);
        self.remark.take_if(|(footer, _)| *footer != Footer::Thinking);
    }

    /// Carries out the next order, once the picture has caught up with the last.
    pub(super) fn obey(&mut self, context: &mut Context) {
        let Some(game) = self.game.as_mut().filter(|_| self.view.is_ready()) else { return };
        match self.orders.waiting.pop_if(|order| !matches!(order, Order::Step(_) | Order::Jump(_))) {
            Some(Order::Press) => match game.press(self.cursor.0, self.cursor.1) {
                Some(pressed) => {
                    let fruit = pressed.group.len();
                    context.save.tallies.edit().add(Tally::Pressed, fruit).raise(Tally::LargestGroup, fruit);
                    self.pressed(&pressed, context);
                }
                None => {
                    self.remark = Some((Footer::Alone, REMARK_FRAMES));
                    context.sound.play(effects::BACK);
                }
            },
            Some(Order::Undo) => match game.undo() {
                Some(Pressed { group, .. }) => {
                    self.view.undone(game.vat(), &group, context);
                    self.moved(&group, context);
                }
                None => context.sound.play(effects::BACK),
            },
            Some(Order::Redo) => match game.redo() {
                Some(pressed) => self.pressed(&pressed, context),
                None => context.sound.play(effects::BACK),
            },
            Some(Order::Hint) if self.hint.is_none() => {
                self.hint = Some(Box::new(Hint::new(game)));
                self.remark = Some((Footer::Thinking, REMARK_FRAMES));
            }
            // Thinking and painting in one frame would be too much.
            _ if self.view.is_at_rest() && !self.needs_light && context.has_time_to_think() => {
                self.think(context)
            }
            _ => {}
        }
    }

    fn pressed(&mut self, pressed: &Pressed, context: &mut Context) {
        self.moved(&pressed.group, context);
        self.view.pressed(pressed, self.view.layout.centre(self.cursor.0, self.cursor.1), context);
        let is_great = pressed.group.len() >= GREAT_GROUP;
        self.mood_timer
            .feel(if is_great { Mood::Cheering } else { Mood::Eating }, if is_great { 64 } else { 24 });
    }

    /// The game has changed, and the cursor goes to the group that it was about.
    fn moved(&mut self, group: &Group, context: &mut Context) {
        let is_there = group.contains(self.cursor.0, self.cursor.1);
        self.point_at(if is_there { None } else { group.iter().next() });
        self.forget_position();
        self.is_over = self.game.as_ref().is_some_and(|game| game.is_over());
        (self.is_result_due, self.rank) = (self.is_over, None);
        if !self.is_over {
            self.suspend(context);
        }
    }

    /// Saves what the last move has earned. Not in the frame of that move, which has enough to do.
    pub(super) fn conclude(&mut self, context: &mut Context) {
        let Some(game) = self.game.as_ref().filter(|_| self.is_result_due && self.checkpoint.is_none())
        else {
            return;
        };
        self.is_result_due = false;
        let (score, fruit) = self.score_and_fruit();
        if score > self.score_entered {
            self.score_entered = score;
            self.rank = context.save.enter_score(self.contest(), score, false);
            context.save.tallies.edit().add(Tally::VatsEmptied, (fruit == 0).into());
        }
        context.tape.begin(Solo::Press, &game.suspended().rewound(), 0);
        context.replays.keep(&mut context.tape, Ending { score, frames: 0, can_be_best: true });
        self.suspend(context);
    }

    fn think(&mut self, context: &mut Context) {
        let (Some(hint), Some(game)) = (&mut self.hint, &mut self.game) else { return };
        let footer = match hint.step(game) {
            None => return,
            Some(Advice::Press { column, row }) => {
                self.point_at(Some((column, row)));
                context.sound.play(effects::HINT);
                Footer::Hint
            }
            Some(Advice::NoneKnown) => {
                self.mood_timer.feel(Mood::Fretting, 96);
                context.sound.play(effects::BACK);
                Footer::NoHint
            }
        };
        (self.hint, self.remark) = (None, Some((footer, REMARK_FRAMES)));
    }
}
