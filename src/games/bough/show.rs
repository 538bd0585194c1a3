//! A game of Bough that plays itself from a tape.

use alloc::boxed::Box;
use alloc::vec::Vec;

use gba::draw::Sprites;
use logic::Verdict;
use logic::bough::{EMPTIED_BONUS, Event, Game, Overgrowth};
use logic::replay::bough::{Playback, TimedPlayback};
use logic::replay::split;

use super::modes::leaves_to_row;
use super::modes::slates::{LEFT_SLATE, chalk_score};
use super::tree::Viewport;
use super::view::View;
use crate::levels::{self, ROUNDS_A_SEASON, SHOWPIECE};
use crate::scenery::{self, Scenery};
use crate::screens::mode::Show;
use crate::ui::{Context, panels};

enum Rules {
    Untimed(Game, Playback),
    Timed(Overgrowth, TimedPlayback),
}

impl Rules {
    fn game(&self) -> &Game {
        match self {
            Self::Untimed(game, _) => game,
            Self::Timed(overgrowth, _) => overgrowth.game(),
        }
    }
}

struct BoughShow {
    rules: Rules,
    moves: Vec<u8>,
    scenery: Scenery,
    view: View,
}

pub fn of_round(tape: &[u8]) -> Option<Box<dyn Show>> {
    let ((round, game), moves) = split::<(u8, Game)>(tape)?;
    let scenery = *scenery::SEASONS.get(usize::from(round) / ROUNDS_A_SEASON)?;
    Some(show(Rules::Untimed(game, Playback::default()), moves, scenery))
}

pub fn of_riddle(tape: &[u8]) -> Option<Box<dyn Show>> {
    let (game, moves) = split(tape)?;
    Some(show(Rules::Untimed(game, Playback::default()), moves, scenery::RIDDLES))
}

pub fn of_overgrowth(tape: &[u8]) -> Option<Box<dyn Show>> {
    let (start, moves) = split::<Overgrowth>(tape).filter(|(start, _)| start.is_possible())?;
    let playback = TimedPlayback::new(&start);
    Some(show(Rules::Timed(start, playback), moves, scenery::OVERGROWTH))
}

pub fn of_showpiece() -> Box<dyn Show> {
    let (round, moves) = SHOWPIECE;
    let game = Game::new(&levels::season_round(round));
    show(Rules::Untimed(game, Playback::default()), moves, scenery::SEASONS[0])
}

fn show(rules: Rules, moves: &[u8], scenery: Scenery) -> Box<dyn Show> {
    Box::new(BoughShow {
        view: View::new(rules.game(), scenery, Viewport::Alone),
        rules,
        moves: moves.into(),
        scenery,
    })
}

impl Show for BoughShow {
    fn scenery(&self) -> Scenery {
        self.scenery
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.paint(context);
    }

    fn paint(&mut self, context: &mut Context) {
        panels::slate(&mut context.overlay, LEFT_SLATE);
        chalk_score(&mut context.overlay, self.rules.game());
    }

    fn step(&mut self, is_fast: bool, context: &mut Context) -> bool {
        let steered = match &mut self.rules {
            Rules::Untimed(game, playback) => {
                let is_ready = is_fast || self.view.is_at_rest(game);
                playback.steer(&self.moves, game, is_ready)
            }
            Rules::Timed(overgrowth, playback) => playback.steer(&self.moves, overgrowth),
        };
        self.view.steered(self.rules.game(), steered, context);
        let (event, grown) = match &mut self.rules {
            Rules::Untimed(game, _) => (game.advance(), None),
            Rules::Timed(overgrowth, _) => overgrowth.advance(),
        };
        let (game, has_landed) = (self.rules.game(), matches!(event, Some(Event::Landed(_))));
        if let Some(event) = &event {
            self.view.happened(game, event, context);
        }
        if let Some(grown) = grown {
            self.view.grew(game, grown);
        }
        if has_landed {
            chalk_score(&mut context.overlay, game);
            if matches!(self.rules, Rules::Timed(..)) && game.verdict() == Some(Verdict::Won) {
                self.view.celebrate(EMPTIED_BONUS, context);
            }
        }
        !has_landed && grown.is_none()
    }

    fn animate(&mut self, context: &mut Context) {
        let leaves = match &self.rules {
            Rules::Untimed(game, _) => game.leaves(),
            Rules::Timed(overgrowth, _) => leaves_to_row(overgrowth),
        };
        self.view.animate(self.rules.game(), leaves, context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, self.rules.game(), context);
        self.view.decoration(sprites);
    }

    fn score(&self) -> u32 {
        self.rules.game().score()
    }

    fn is_over(&self) -> bool {
        match &self.rules {
            Rules::Untimed(game, playback) => playback.is_over(&self.moves, game),
            Rules::Timed(overgrowth, _) => overgrowth.is_over(),
        }
    }
}
