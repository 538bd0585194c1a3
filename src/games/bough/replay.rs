//! A game of Bough that plays itself.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use gba::draw::Sprites;
use logic::Character;
use logic::bough::basket::BasketGame;
use logic::bough::twist::TwistGame;
use logic::bough::{RoundLevel, Thicket};
use logic::level::{Level, LevelList};
use logic::modes::bough::{Event, RoundPlayback};
use logic::modes::overgrowth::SurvivalPlayback;
use logic::profile::Replay;
use logic::session::{GameEvent, Playback};

use super::almanac::{self, Almanac};
use super::slates::{LEFT_SLATE, Score};
use super::view::View;
use super::{leaves_to_row, pace_name, twists};
use crate::levels;
use crate::scenery::{self, Scenery};
use crate::screens::mode::ReplayView;
use crate::ui::{Context, panels};

trait BoughPlayback: Playback<Event = [Event; 2]> + 'static {
    fn game(&self) -> &BasketGame;

    /// Only Overgrowth has one.
    fn thicket(&self) -> Option<&Thicket> {
        None
    }

    /// Only a round has one.
    fn twist_game(&self) -> Option<&TwistGame> {
        None
    }

    /// Those on the bough.
    fn leaves(&self) -> u8 {
        self.game().game().leaves()
    }
}

impl BoughPlayback for RoundPlayback {
    fn game(&self) -> &BasketGame {
        self.basket_game()
    }

    fn twist_game(&self) -> Option<&TwistGame> {
        Some(self.twist_game())
    }
}

impl BoughPlayback for SurvivalPlayback {
    fn game(&self) -> &BasketGame {
        self.thicket().basket_game()
    }

    fn thicket(&self) -> Option<&Thicket> {
        Some(self.thicket())
    }

    fn leaves(&self) -> u8 {
        leaves_to_row(self.thicket())
    }
}

struct BoughReplay<P> {
    playback: P,
    caption: fn(&P) -> Option<String>,
    scenery: Scenery,
    view: Box<View>,
    score: Score,
    almanac: Option<Almanac>,
}

pub fn of_round(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    let playback = RoundPlayback::open(replay, levels::SEASONS)?;
    let scenery = playback.level.map_or(scenery::SEASONS[0], scenery::of_round);
    let scenery = twists::scenery(scenery, playback.twist_game());
    Some(view_of(playback, scenery, |playback| playback.level.map(levels::describe_round)))
}

pub fn of_riddle(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    Some(view_of(RoundPlayback::open(replay, levels::RIDDLES)?, scenery::RIDDLES, |playback| {
        playback.level.map(|level| format!("Riddle {}\n{}", level.index() + 1, level.outline().name))
    }))
}

pub fn of_overgrowth(replay: &Replay) -> Option<Box<dyn ReplayView>> {
    let playback = SurvivalPlayback::open(replay, LevelList::EMPTY)?;
    let scenery = almanac::scenery_of(playback.thicket());
    Some(view_of(playback, scenery, |playback| {
        let rules = playback.thicket();
        let plain = if rules.basket_game().basket().is_none() { "Plain " } else { "" };
        Some(format!("{plain}Overgrowth\n{}, deal {}", pace_name(rules.pace()), rules.number()))
    }))
}

pub fn demonstration() -> Box<dyn ReplayView> {
    const ROUND: usize = 7;
    let round = Level::at(levels::SEASONS, ROUND).expect("spring has more rounds than this");
    view_of(playback_of_proof(round), scenery::SEASONS[0], |_| None)
}

/// Of a round of a pack.
pub fn of_proof(round: Level) -> Option<Box<dyn ReplayView>> {
    let playback = playback_of_proof(round);
    let scenery = twists::scenery_in_pack(round, playback.twist_game());
    Some(view_of(playback, scenery, |playback| {
        playback.level.map(|round| format!("One way to win\n{}", round.outline().name))
    }))
}

fn playback_of_proof(round: Level) -> RoundPlayback {
    RoundPlayback::of(round.read::<RoundLevel>().begin(Character::Medlar, false), round.proof(), Some(round))
}

fn view_of<P: BoughPlayback>(
    playback: P,
    scenery: Scenery,
    caption: fn(&P) -> Option<String>,
) -> Box<dyn ReplayView> {
    Box::new(BoughReplay {
        view: View::solo(playback.game(), playback.twist_game(), scenery),
        score: Score::new(playback.game().game()),
        almanac: playback.thicket().and_then(Almanac::of),
        playback,
        caption,
        scenery,
    })
}

impl<P: BoughPlayback> ReplayView for BoughReplay<P> {
    fn caption(&self) -> String {
        (self.caption)(&self.playback).unwrap_or_default()
    }

    fn scenery(&self) -> Scenery {
        self.scenery
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.almanac.iter().for_each(|almanac| almanac.prepare(&mut self.view, &mut context.board));
        self.view.paint(context);
    }

    fn paint(&mut self, context: &mut Context) {
        panels::slate(&mut context.overlay, LEFT_SLATE);
        self.score = Score::new(self.playback.game().game());
        self.score.chalk(&mut context.overlay);
        self.view.paint_overlay(context);
        self.almanac.iter_mut().for_each(|almanac| almanac.paint(&mut context.overlay));
    }

    fn step(&mut self, is_fast: bool, context: &mut Context) -> bool {
        // As in play, no shot leaves for a board that is not shown yet.
        if self.view.is_behind_twists() && !self.playback.twist_game().is_some_and(TwistGame::is_busy) {
            return false;
        }
        let [steered, advanced] = self.playback.step(is_fast || self.view.is_at_rest(self.playback.game()));
        for event in [&steered, &advanced] {
            self.view.show_solo(self.playback.game(), self.playback.twist_game(), event, context);
        }
        if let Some((almanac, thicket)) = self.almanac.as_mut().zip(self.playback.thicket()) {
            almanac.follow(thicket, advanced.landing(), &mut self.view, context);
            self.scenery = context.coming_scenery.unwrap_or(self.scenery);
        }
        if advanced.landing().is_none() && !self.view.awaits_points() {
            self.score.count_up(self.playback.game().game(), context);
        }
        !advanced.is_move() && !self.view.is_far_behind()
    }

    fn animate(&mut self, context: &mut Context) {
        self.view.animate(self.playback.game(), self.playback.leaves(), context);
        self.view.animate_twists(self.playback.twist_game(), context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, self.playback.game(), context);
        if !sprites.is_covered() {
            self.almanac.iter().for_each(|almanac| almanac.sprites(sprites, context));
        }
    }

    fn score(&self) -> u32 {
        self.playback.score()
    }

    /// A visitor's defeat is seen to its end.
    fn is_over(&self) -> bool {
        self.playback.is_over() && !self.view.is_behind_twists() && !self.view.has_busy_layer()
    }
}
