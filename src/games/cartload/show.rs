//! A game of Cartload that plays itself from a tape.

use alloc::boxed::Box;
use alloc::vec::Vec;

use gba::draw::{Area, Sprites};
use logic::cartload::{FigureSet, Game, Suspended};
use logic::replay::cartload::Playback;
use logic::replay::{fingerprint, split};

use super::BARN;
use super::hud::Hud;
use super::view::View;
use super::wagon::Wagon;
use crate::levels;
use crate::scenery::Scenery;
use crate::screens::mode::{BADGE, Show};
use crate::ui::Context;
use crate::ui::medlar::Mood;

struct CartloadShow {
    set: Box<FigureSet>,
    game: Game,
    moves: Vec<u8>,
    playback: Playback,
    view: View,
    hud: Hud,
    /// Since the last picture.
    steps: u8,
}

pub fn of_tape(tape: &[u8]) -> Option<Box<dyn Show>> {
    let ((print, start), moves) = split::<(u32, Suspended)>(tape)?;
    let set = levels::marked_figure_set(start.set).filter(|set| fingerprint(&**set) == print)?;
    let (game, wagon) = (start.restore(&set)?, Wagon::new(&set));
    let (playback, view, hud) = (Playback::new(&game), View::new(wagon, &game), Hud::new(&wagon));
    Some(Box::new(CartloadShow { set, game, moves: moves.into(), playback, view, hud, steps: 0 }))
}

impl Show for CartloadShow {
    fn scenery(&self) -> Scenery {
        BARN
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.wagon().paint(&mut context.board, self.game.cart());
    }

    fn paint(&mut self, context: &mut Context) {
        self.hud.paint(&self.game, &self.set, context);
    }

    /// Beside a wide cart, the slates reach down to the usual corner.
    fn badge(&self) -> Area {
        if self.hud.company.is_some() { BADGE } else { Area::new(1, 1, BADGE.width(), BADGE.height()) }
    }

    fn step(&mut self, _: bool, context: &mut Context) -> bool {
        if self.steps > 0 {
            self.view.animate(context);
        }
        self.steps += 1;
        let input = self.playback.input(&self.moves, &self.game);
        let events = self.game.step(&self.set, input);
        self.view.happened(&self.game, &self.set, &events, context);
        // The canvas keeps up with a carting at double speed, and no more.
        self.steps < 2 || self.view.is_at_rest()
    }

    fn animate(&mut self, context: &mut Context) {
        self.steps = 0;
        self.view.animate(context);
        self.hud.refresh(&self.game, &self.set, context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, &self.game, &self.set);
        self.hud.sprites(sprites, &self.game, Mood::Watching(45), context.frame);
    }

    fn score(&self) -> u32 {
        self.game.score()
    }

    fn is_over(&self) -> bool {
        self.game.verdict().is_some()
    }
}
