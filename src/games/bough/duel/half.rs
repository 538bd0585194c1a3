//! One side's half of the screen: its game, its shot clock, its attacks, and what waits to land on it.

use gba::draw::{Point, Sprites, vec2};
use logic::bough::Piece;
use logic::bough::basket::{Handling, ShotEvent};
use logic::bough::duel::{Attack, Cause, Report, Side};

use super::callout::Callout;
use super::waiting::Waiting;
use crate::art::cheer;
use crate::games::bough::tree::Viewport;
use crate::games::bough::view::View;
use crate::scenery::Scenery;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::cheer::{Deed, Word};

/// The last seconds before a new row have a leaf each, and those of the shot clock a watch.
const WARNING_SECONDS: u16 = 3;
/// The console divides by this much faster than by 60.
const ROUGH_SECOND: u16 = 64;
/// From the sling.
const WATCH: Point = vec2(22, -10);
/// An attack of so many pieces gets a grand word in the place of its pennant.
const GRAND_WORDS: [(usize, Word); 3] = [(22, Word::Boughfall), (16, Word::Timber), (11, Word::Bumper)];

pub struct Half {
    pub view: View,
    pub waiting: Waiting,
    viewport: Viewport,
    callout: Option<Callout>,
    has_begun: bool,
}

fn last_seconds(frames: u16) -> Option<u16> {
    Some(frames.div_ceil(ROUGH_SECOND)).filter(|seconds| (1..=WARNING_SECONDS).contains(seconds))
}

fn grand_word(attack: &Attack) -> Option<Word> {
    if attack.pieces(Cause::EmptiedBoard) > 0 {
        return Some(Word::PickedClean);
    }
    let total = attack.total();
    GRAND_WORDS.iter().find(|&&(fewest, _)| total >= fewest).map(|&(_, word)| word)
}

impl Half {
    pub fn new(side: &Side, scenery: Scenery, viewport: Viewport) -> Self {
        let view = View::new(side.basket_game(), scenery, viewport);
        Self { waiting: Waiting::new(view.area()), view, viewport, callout: None, has_begun: false }
    }

    fn is_ours(&self) -> bool {
        self.viewport == Viewport::Left
    }

    pub fn steered(&mut self, side: &Side, handling: Handling, context: &mut Context) {
        self.has_begun = true;
        self.view.steered(side.basket_game(), handling, context);
        if self.is_ours() && side.clock().is_multiple_of(ROUGH_SECOND) && last_seconds(side.clock()).is_some()
        {
            context.sound.play_note(effects::ACORN, 3);
        }
    }

    /// Gives the point from which pieces are seen to be thrown, if any are.
    pub fn happened(&mut self, side: &Side, report: &Report, context: &mut Context) -> Option<Point> {
        let (game, mut thrown_from) = (side.basket_game(), None);
        if let Some(event) = &report.event {
            self.view.happened(game, event, context);
            if let ShotEvent::Landed(impact) = event {
                self.call_out(side, report, context);
                // Without a basket, it is the windfall itself that bounces over.
                let is_seen = report.thrown > 0 && game.basket().is_some();
                thrown_from = is_seen.then(|| self.view.centre(impact.cell));
            }
        }
        if let Some(grown) = report.grown {
            self.view.grew(game, grown);
        }
        if !report.pelted.is_empty() {
            self.view.pelted(report.pelted.iter().copied(), report.eaten);
            if report.pelted.iter().any(|(_, piece)| matches!(piece, Piece::Frosted(_))) {
                context.sound.play(effects::FREEZE);
            }
            if self.is_ours() {
                context.rumble(2 + report.pelted.len() as u8);
            }
        }
        thrown_from
    }

    /// A duel is played for room and not for points, so it is pieces that are counted.
    fn call_out(&mut self, side: &Side, report: &Report, context: &mut Context) {
        let pieces = report.thrown + report.cancelled;
        let word = grand_word(&report.attack).filter(|_| self.is_ours());
        self.view.celebrate_instead(word.map(|word| Deed::new(pieces.into(), Some(word))));
        if report.thrown > 0 {
            context.sound.play(effects::ATTACK);
        } else if report.cancelled > 0 {
            context.sound.play(effects::SPRING);
        }
        if word.is_some() {
            self.callout = None;
        } else if pieces > 0 {
            self.callout = Callout::new(report, self.view.area(), self.view.fruit_bottom(side.game()));
        }
    }

    pub fn animate(&mut self, side: &Side, was_at_rest: bool, context: &mut Context) {
        let leaves = last_seconds(side.frames_to_row()).unwrap_or(0) as u8;
        self.view.animate_beside_another(side.basket_game(), leaves, was_at_rest, context);
        self.waiting.update();
        self.callout.take_if(|callout| !callout.update());
    }

    pub fn sprites(&self, sprites: &mut Sprites, side: &Side, is_over: bool, context: &Context) {
        self.view.player_sprites(sprites, side.basket_game(), context);
        if is_over {
            return;
        }
        // Until play begins, the match's notes stand where the guide would.
        if self.has_begun {
            self.view.guide_sprites(sprites, side.basket_game(), context);
        }
        if let Some(seconds) = last_seconds(side.clock()) {
            let centre = self.view.pivot() + self.viewport.mirrored(WATCH);
            sprites.show(&cheer::WATCH[usize::from(seconds) - 1], centre);
        }
        if let Some(callout) = self.callout.as_ref().filter(|_| !sprites.is_covered()) {
            callout.sprites(sprites, context.save.options.less_motion);
        }
        self.waiting.sprites(sprites, side, context.frame);
    }
}
