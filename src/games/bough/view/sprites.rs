//! All of a view that moves, in the order in which it is served.

use gba::draw::{Depth, Point, Sprites, vec2};
use logic::Character;
use logic::bough::basket::BasketGame;

use super::{BASKETS, SNACK_FRAMES, Snack, View};
use crate::art::board as art;
use crate::games::bough::tree::Viewport;
use crate::ui::Context;
use crate::ui::cast::Mood;

/// From the sling.
const FIGURE: Point = vec2(-27, -3);
/// Pieces in the baskets for each step of fullness.
const HALF_A_BASKET: usize = 8;

impl View {
    pub fn sprites(&self, sprites: &mut Sprites, game: &BasketGame, context: &Context) {
        self.player_sprites(sprites, game, context);
        self.guide_sprites(sprites, game, context);
        if let Some(carry) = self.twisting.as_ref().and_then(|twisting| twisting.carry.as_ref()) {
            carry.sprites(sprites, &context.board);
        }
        self.layers().iter().for_each(|layer| layer.sprites(sprites, &self.tree, context));
        sprites.set_depth(Depth::OverBoard);
        self.decoration(sprites);
        self.layers().iter().for_each(|layer| layer.decoration(sprites, &self.tree, context));
    }

    /// All but the guide's.
    pub fn player_sprites(&self, sprites: &mut Sprites, game: &BasketGame, context: &Context) {
        let (frame, pivot) = (context.frame, self.sling.pivot);
        let figure = pivot + self.viewport.mirrored(FIGURE);
        for Snack { image, from, frames_left } in self.snacks.iter().flatten() {
            let (left, whole) = (i32::from(*frames_left), i32::from(SNACK_FRAMES));
            let way = (*from - figure) * left / whole - vec2(0, left * (whole - left) / 4);
            sprites.show(image, figure + way);
        }
        self.sling.shot_sprite(sprites, game, &self.tree, frame);
        let mouth = self.basket.as_ref().map_or(pivot, |basket| basket.mouth);
        self.sling.sprites(sprites, game, mouth, self.mood_timer.or(Mood::Idle) == Mood::Pulling);
        self.hanging.sprites(sprites, &self.tree);
        self.broken_bough_sprites(sprites);
        if self.viewport == Viewport::Alone {
            let character = self.basket.as_ref().map_or(Character::Medlar, |basket| basket.character());
            self.mood(game).show_as(character, sprites, figure, frame, false);
        }
        if let Some(basket) = &self.basket {
            basket.sprites(sprites, context);
        } else if self.viewport == Viewport::Alone {
            let fullness = self.gathered.div_ceil(HALF_A_BASKET).min(art::BASKET.len() - 1);
            // In a riddle, the slate of coming shots stands in front of the right one.
            let baskets = &BASKETS[..if game.game().can_swap() { 2 } else { 1 }];
            baskets.iter().for_each(|&basket| sprites.show(&art::BASKET[fullness], pivot + basket));
        }
    }

    pub fn guide_sprites(&self, sprites: &mut Sprites, game: &BasketGame, context: &Context) {
        let (frame, options) = (context.frame, &context.save.options);
        if !sprites.is_covered() {
            self.guide.sprites(sprites, options, frame);
            if self.guide.marks().is_some() && self.changes.is_empty() && self.tree.is_at(game.game().sunk())
            {
                self.guide.mark_sprites(sprites, &self.tree, options, frame);
            }
        }
    }

    /// The sprites that give way when there are too many.
    pub fn decoration(&self, sprites: &mut Sprites) {
        self.particles.sprites(sprites);
        self.windfall.sprites(sprites);
    }

    /// That of whoever holds the sling.
    pub fn mood(&self, game: &BasketGame) -> Mood {
        let game = game.game();
        match game.verdict() {
            // Until the breath is let go, or the bough gives.
            Some(_) if self.awaits_points() => self.mood_timer.or(Mood::Watching(0)),
            Some(_) if self.breaking.is_some() && !self.changes.is_empty() => Mood::Fretting,
            Some(verdict) => Mood::after(verdict),
            None if game.is_near_the_line() => self.mood_timer.or(Mood::Fretting),
            None => self.mood_timer.or(Mood::Watching(game.aim().degrees())),
        }
    }
}
