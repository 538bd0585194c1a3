//! The part of a view that only a round with twists or a visitor has: its happenings, and the layers that hear them.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;

use gba::draw::Canvas;
use gba::timing;
use logic::bough::Piece;
use logic::bough::basket::{BasketGame, Controls};
use logic::bough::twist::{Happening, Loss, Shift, TwistGame};
use logic::modes::bough::Event;

use super::View;
use super::changes::Change;
use crate::games::bough::carry::Carry;
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::patience::Patience;
use crate::games::bough::tree::Viewport;
use crate::games::bough::twists;
use crate::scenery::Scenery;
use crate::ui::{Context, boxed};

/// A step may lift a whole wheel, so it waits for a frame that has done no more than this.
const STEP_LINE: u32 = timing::line_at_percent(23);

/// How far the first of the happenings has come.
#[derive(Clone, Copy)]
enum Step {
    Announce,
    Show,
    Conclude,
    Leave,
}

pub struct Twisting {
    pub layers: Vec<Box<dyn Layer>>,
    /// One for each [`Change::Happening`] in the queue. They are too large to be in it themselves.
    happenings: VecDeque<Happening>,
    step: Step,
    patience: Patience,
    pub carry: Option<Carry>,
    is_answer_due: bool,
    is_covered: bool,
    /// A press of A that came before the board was shown, and the presses that have followed it.
    held: Controls,
    /// The round is lost, but not to the grass.
    pub spares_bough: bool,
}

impl View {
    /// Of a game that is played alone, with its twists if it has any.
    pub fn solo(game: &BasketGame, twist_game: Option<&TwistGame>, scenery: Scenery) -> Box<Self> {
        let mut view = boxed(|| Self::new(game, scenery, Viewport::Alone));
        if let Some(game) = twist_game.filter(|game| !game.twists().is_plain()) {
            view.tree.rig(game);
            let layers = twists::layers(game, &view.tree);
            view.twisting = Some(Box::new(Twisting {
                layers,
                happenings: VecDeque::new(),
                step: Step::Announce,
                patience: Patience::default(),
                carry: None,
                is_answer_due: game.is_answer_due(),
                held: Controls::default(),
                spares_bough: false,
                is_covered: true,
            }));
        }
        view
    }

    /// Whether the twists have changed the board, or are about to, in a way that is yet to be shown.
    pub fn is_behind_twists(&self) -> bool {
        self.twisting.as_ref().is_some_and(|it| it.is_answer_due || !it.happenings.is_empty())
    }

    /// Keeps back a shot at a board that is not shown yet, and gives it up when it is. Aiming goes on.
    pub fn hold_shot(&mut self, mut controls: Controls) -> Controls {
        let is_behind = self.is_behind_twists();
        let Some(Twisting { held, .. }) = self.twisting.as_deref_mut() else { return controls };
        if !is_behind {
            // The shot first, so that what was in the sling at the press is what flies.
            if core::mem::take(&mut held.sling.shoot) {
                (held.sling.swap, held.gift) =
                    (held.sling.swap | controls.sling.swap, held.gift | controls.gift);
                (controls.sling.shoot, controls.sling.swap, controls.gift) = (true, false, false);
            } else {
                controls.sling.swap |= core::mem::take(&mut held.sling.swap);
                controls.gift |= core::mem::take(&mut held.gift);
            }
        } else if held.sling.shoot || controls.sling.shoot {
            (held.sling.shoot, controls.sling.shoot) = (true, false);
            held.sling.swap ^= core::mem::take(&mut controls.sling.swap);
            held.gift ^= core::mem::take(&mut controls.gift);
        }
        controls
    }

    /// The layers' part of the overlay. A press from before a dialog is forgotten.
    pub fn paint_overlay(&mut self, context: &mut Context) {
        if let Some(twisting) = &mut self.twisting {
            twisting.held = Controls::default();
            twisting.layers.iter_mut().for_each(|layer| layer.paint(&self.tree, context));
        }
    }

    /// As [`Self::show`], for a game that may have twists.
    pub fn show_solo(
        &mut self,
        game: &BasketGame,
        twist_game: Option<&TwistGame>,
        event: &Event,
        context: &mut Context,
    ) {
        // Most frames bring neither a landing nor an answer.
        let has_news = |twisting: &&mut Twisting| {
            twisting.is_answer_due || event.landing().is_some() || !event.happenings().is_empty()
        };
        let Some((twisting, twist_game)) = self.twisting.as_deref_mut().filter(has_news).zip(twist_game)
        else {
            return self.show(game, event, context);
        };
        twisting.happenings.extend(event.happenings().iter().cloned());
        twisting.spares_bough = twist_game.loss().is_some_and(|loss| loss != Loss::TooLow);
        let was_due = core::mem::replace(&mut twisting.is_answer_due, twist_game.is_answer_due());
        self.show(game, event, context);
        self.changes.extend(event.happenings().iter().map(|_| Change::Happening));
        if let Some((.., rows_left)) = self.deed.as_mut().filter(|_| !event.happenings().is_empty()) {
            // Its word stays clear of fruit that is about to come lower.
            *rows_left = (*rows_left).max(game.game().board().hanging_depth() as u8);
        }
        if was_due {
            // The wind may have changed, of which no happening tells.
            self.guide.forget();
        }
        if let Some(impact) = event.landing() {
            self.tell_layers(twist_game, |layer, stage| layer.landed(impact, stage, context));
        }
    }

    /// Follows [`Self::animate`].
    pub fn animate_twists(&mut self, twist_game: Option<&TwistGame>, context: &mut Context) {
        let Some(game) = twist_game.filter(|_| self.twisting.is_some()) else { return };
        self.twisting.iter_mut().for_each(|twisting| twisting.is_covered = context.is_covered);
        self.go_on_shifting(&mut context.board);
        while matches!(self.changes.front(), Some(Change::Happening))
            && self.wait == 0
            && !self.is_shifting()
            && self.twisting.as_mut().is_some_and(|twisting| twisting.patience.has_time(STEP_LINE))
        {
            self.take_step(game, context);
        }
        self.tell_layers(game, |layer, stage| layer.update(stage, context));
    }

    fn is_shifting(&self) -> bool {
        self.tree.is_growing()
            || self.tree.is_tilting()
            || self.twisting.as_ref().is_some_and(|it| it.carry.is_some())
    }

    fn go_on_shifting(&mut self, canvas: &mut Canvas) {
        if self.tree.is_tilting() && canvas.is_at_rest() {
            self.tree.lean_over(canvas);
        }
        if let Some(twisting) = &mut self.twisting {
            twisting.carry.take_if(|carry| carry.update(&mut self.tree, canvas));
        }
    }

    /// The happening stays in the queue until the changes that it puts in front of itself have been shown.
    fn take_step(&mut self, game: &TwistGame, context: &mut Context) {
        let Some(twisting) = &mut self.twisting else { return };
        let (Some(happening), step) = (twisting.happenings.front().cloned(), twisting.step) else { return };
        twisting.step = match step {
            Step::Announce => Step::Show,
            Step::Show => Step::Conclude,
            Step::Conclude => Step::Leave,
            Step::Leave => Step::Announce,
        };
        let mut wait = 0;
        match step {
            Step::Announce => {
                self.hanging.put_back(&mut self.tree, &mut context.board);
                self.tell_layers(game, |layer, stage| {
                    wait = wait.max(layer.before(&happening, stage, context))
                });
            }
            Step::Show => self.plan_happening(&happening, context),
            Step::Conclude => {
                self.tell_layers(game, |layer, stage| {
                    wait = wait.max(layer.after(&happening, stage, context))
                });
            }
            Step::Leave => {
                twisting.happenings.pop_front();
                self.changes.pop_front();
                self.guide.forget();
            }
        }
        self.wait = wait;
    }

    fn plan_happening(&mut self, happening: &Happening, context: &mut Context) {
        let queued = self.changes.len();
        match happening {
            Happening::Shifted(Shift::Grow(codes)) => self.changes.push_back(Change::Grow(*codes)),
            Happening::Shifted(Shift::Tilt(rows)) => self.tree.tilt(*rows),
            Happening::Shifted(shift) => {
                if let Some(twisting) = &mut self.twisting {
                    twisting.carry = Some(Carry::begin(*shift, &self.tree));
                }
            }
            Happening::Dropped(cells) => self.plan_fall(cells, false),
            Happening::Put(cell, tile) => _ = self.tree.set_tile(&mut context.board, *cell, Some(*tile)),
            Happening::Stolen(cell) => _ = self.tree.set(&mut context.board, *cell, None),
            Happening::Thrown { cell, fruit, harvest } => {
                self.changes.push_back(Change::Land(*cell, Piece::Fruit(*fruit)));
                self.changes.extend(harvest.removed().iter().map(|cell| Change::Pop(cell, None)));
                self.changes.extend(harvest.thawed.iter().map(Change::Thaw));
                self.plan_fall(&harvest.windfall, false);
                self.popped = 0;
            }
            Happening::Covered(cells) => self.tree.set_covered(&mut context.board, cells, true),
            Happening::Uncovered(cells) => self.tree.set_covered(&mut context.board, cells, false),
            Happening::Gift(Some(friend)) => {
                self.basket.iter_mut().for_each(|basket| basket.hand_to(*friend))
            }
            Happening::Eaten(eaten) => self.eat(*eaten),
            _ => {}
        }
        self.changes.rotate_left(queued);
    }

    fn tell_layers(&mut self, game: &TwistGame, mut tell: impl FnMut(&mut dyn Layer, &mut Stage)) {
        let has_caught_up = self.changes.is_empty() && !game.is_answer_due() && !self.tree.is_growing();
        let Self { tree, particles, mood_timer: mood, twisting: Some(twisting), .. } = self else { return };
        let stage =
            &mut Stage { game, tree, particles, mood, has_caught_up, is_covered: twisting.is_covered };
        twisting.layers.iter_mut().for_each(|layer| tell(layer.as_mut(), stage));
    }

    pub fn has_busy_layer(&self) -> bool {
        self.layers().iter().any(|layer| !layer.is_at_rest())
    }

    pub(super) fn layers(&self) -> &[Box<dyn Layer>] {
        self.twisting.as_ref().map_or(&[], |twisting| &twisting.layers)
    }
}
