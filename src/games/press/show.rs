//! A vat that is pressed again from a tape, which holds a suspended game with all its moves undone.

use alloc::boxed::Box;

use gba::draw::{Area, Sprites};
use logic::press::{Game, Pressed, Suspended};
use logic::replay::split;

use super::hud::{Footer, Hud, HudValues, juice_for};
use super::layout::Layout;
use super::source::Source;
use super::view::View;
use crate::scenery::{self, Scenery};
use crate::screens::mode::{BADGE, Show};
use crate::ui::Context;

/// A group is lit for this long before it is pressed.
const LIT_FRAMES: u8 = 32;

struct PressShow {
    source: Option<Source>,
    game: Option<Box<Game>>,
    view: Box<View>,
    hud: Hud,
    /// The move that the game has made and the view has not, and for how long it has been lit.
    lit: Option<(Pressed, u8)>,
    reading: HudValues,
    is_fast: bool,
}

pub fn of_tape(tape: &[u8]) -> Option<Box<dyn Show>> {
    let (start, _) = split::<Suspended>(tape).filter(|(start, _)| start.deal.is_offered())?;
    let deal = start.deal;
    Some(Box::new(PressShow {
        source: Some(Source::save(start)),
        game: None,
        view: Box::new(View::new(Layout::new(deal.columns.into(), deal.rows.into()))),
        hud: Hud::default(),
        lit: None,
        reading: HudValues {
            score: 0,
            fruit: deal.cells() as u32,
            worth: None,
            juice: 0,
            footer: Footer::Replay,
        },
        is_fast: false,
    }))
}

impl Show for PressShow {
    fn scenery(&self) -> Scenery {
        scenery::CELLAR
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.layout.paint_staves(&mut context.board);
    }

    fn paint(&mut self, context: &mut Context) {
        self.hud.paint(&mut context.overlay, self.reading);
    }

    /// On the line that names the buttons, and so clear of the fruit.
    fn badge(&self) -> Area {
        Area::new(BADGE.left + 1, 143, BADGE.width(), BADGE.height())
    }

    fn step(&mut self, is_fast: bool, context: &mut Context) -> bool {
        self.is_fast = is_fast;
        let Some(game) = &mut self.game else {
            if let Some(game) = self.source.as_mut().and_then(Source::step) {
                (self.source, self.game) = (None, game.ok());
                self.game.iter().for_each(|game| self.view.pour(game.vat(), context));
            }
            return false;
        };
        match &mut self.lit {
            Some((_, frames)) if *frames < LIT_FRAMES => {
                *frames += if is_fast { 2 } else { 1 };
                return true;
            }
            Some((pressed, _)) => {
                let (column, row) = pressed.group.iter().next().unwrap_or_default();
                self.view.pressed(pressed, self.view.layout.centre(column, row), context);
                let (score, fruit) = (game.score(), game.vat().left() as u32);
                let juice = juice_for(score, fruit, game.deal());
                (self.lit, self.reading) =
                    (None, HudValues { score, fruit, worth: None, juice, ..self.reading });
            }
            None if self.view.is_at_rest() => {
                self.lit = game.redo().map(|pressed| (pressed, 0));
                let group = self.lit.as_ref().map(|(pressed, _)| &pressed.group);
                self.reading.worth = group.map(|group| group.worth());
                self.view.light(group);
            }
            None if context.overlay.is_at_rest() => self.hud.update(&mut context.overlay, self.reading),
            None => {}
        }
        false
    }

    fn animate(&mut self, context: &mut Context) {
        if let Some(game) = &self.game {
            self.view.animate(game.vat(), self.is_fast, context);
        }
        if self.lit.is_some() && self.view.is_at_rest() && context.overlay.is_at_rest() {
            self.hud.update(&mut context.overlay, self.reading);
        }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        self.view.sprites(sprites);
    }

    fn score(&self) -> u32 {
        self.reading.score
    }

    fn is_over(&self) -> bool {
        self.source.is_none()
            && self.lit.is_none()
            && self.game.as_ref().is_none_or(|game| game.undone() == 0)
    }
}
