//! The basket as it is seen to fill, its gift, and the streak's tag.

use gba::draw::{Image, Point, Sprites, buttons, vec2, wave};
use logic::Character;
use logic::bough::basket::Basket;
use logic::keys::Keys;

use super::gifts::Look;
use super::tree::Viewport;
use crate::art::{cheer, gifts as art};
use crate::sounds::effects;
use crate::ui::particles::{self, Particles};
use crate::ui::{Context, text};

/// That of the basket in a game that is played alone.
pub const MOUTH: Point = vec2(176, 140);
const FRAMES_A_PIECE: u8 = 3;
/// Frame by frame, how far something is from its place as it jumps.
const JUMP: [i32; 10] = [0, -1, 0, 1, 3, 4, 5, 5, 4, 2];

pub struct BasketView {
    images: &'static [Image; 9],
    /// The player's own is felt, names its button, and has its streak heard.
    is_ours: bool,
    centre: Point,
    /// Where the gift sits.
    pub mouth: Point,
    pivot: Point,
    button: Point,
    tag: Point,
    /// It trails the game's, since the windfall takes time to arrive.
    basket: Basket,
    fullness: u8,
    /// These count down to rest.
    filling: u8,
    gift_jump: u8,
    tag_jump: u8,
    multiplier: u8,
}

impl BasketView {
    pub fn new(basket: Basket, pivot: Point, viewport: Viewport) -> Self {
        let (images, [centre, mouth, button, tag]) = match viewport {
            Viewport::Alone => (&art::BASKET, [vec2(56, -2), MOUTH - pivot, vec2(56, 9), vec2(-56, 5)]),
            Viewport::Left | Viewport::Right => {
                (&art::SMALL_BASKET, [vec2(-52, 6), vec2(-52, -4), vec2(-52, 8), vec2(47, -10)])
            }
        };
        let [centre, mouth, button, tag] =
            [centre, mouth, button, tag].map(|offset| pivot + viewport.mirrored(offset));
        let (fullness, multiplier) = (fullness(&basket), basket.multiplier());
        Self {
            images,
            is_ours: viewport != Viewport::Right,
            centre,
            mouth,
            pivot,
            button,
            tag,
            basket,
            fullness,
            filling: 0,
            gift_jump: 0,
            tag_jump: 0,
            multiplier,
        }
    }

    /// For a gift that has moved, which does not wait for the windfall.
    pub fn catch_up(&mut self, basket: Basket) {
        (self.basket, self.fullness) = (basket, fullness(&basket));
    }

    /// Whoever is seen to hold the sling.
    pub fn character(&self) -> Character {
        self.basket.character()
    }

    /// A friend takes the sling, and brings a gift.
    pub fn hand_to(&mut self, friend: Character) {
        self.catch_up(Basket::holding(friend, usize::MAX));
        self.gift_jump = JUMP.len() as u8;
    }

    pub fn is_at(&self, basket: &Basket) -> bool {
        self.basket.windfall() == basket.windfall()
    }

    /// A shot has landed.
    pub fn follow_streak(&mut self, basket: &Basket, context: &mut Context) {
        let was = core::mem::replace(&mut self.multiplier, basket.multiplier());
        if self.multiplier > 1 {
            self.tag_jump = JUMP.len() as u8;
        }
        match self.multiplier {
            2.. if self.is_ours => context.sound.play_note(effects::STREAK, basket.streak().into()),
            _ if self.is_ours && was > 1 => context.sound.play(effects::STREAK_END),
            _ => {}
        }
    }

    /// It fills a piece at a time, once the windfall `has_arrived`.
    pub fn update(
        &mut self,
        basket: &Basket,
        has_arrived: bool,
        particles: &mut Particles,
        context: &mut Context,
    ) {
        self.gift_jump = self.gift_jump.saturating_sub(1);
        self.tag_jump = self.tag_jump.saturating_sub(1);
        let goes_on = self.filling == 1;
        self.filling = self.filling.saturating_sub(1);
        let has_all = self.basket.windfall() >= basket.windfall() || self.character() != basket.character();
        if has_all || self.filling > 0 || !(has_arrived || goes_on) {
            return;
        }
        self.catch_up(Basket::holding(basket.character(), usize::from(self.basket.windfall()) + 1));
        self.filling = FRAMES_A_PIECE;
        if self.basket.has_gift() {
            self.gift_jump = JUMP.len() as u8;
            [vec2(-9, -6), vec2(9, -3)]
                .into_iter()
                .for_each(|at| particles.add(&particles::SPARKLE, self.mouth + at));
            context.sound.play(effects::GIFT_READY);
            context.rumble(if self.is_ours { 5 } else { 0 });
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        // It would peep over a dialog's slate.
        if sprites.is_covered() {
            return;
        }
        let is_still = context.save.options.less_motion;
        let jump =
            |frames: u8| vec2(0, JUMP.get(usize::from(frames)).filter(|_| !is_still).map_or(0, |by| -by));
        let shows_gift = self.basket.has_gift();
        let holds_gift = shows_gift && !self.basket.is_loaded();
        if shows_gift && self.is_ours {
            let button = text::button_image(buttons::letter(context.key_map.button_for(Keys::DOWN)));
            button.inspect(|image| {
                let off_centre = i32::from(image.width - image.ink_width) / 2;
                sprites.show(image, self.button + vec2(off_centre, 0));
            });
        }
        if holds_gift {
            let bob = vec2(0, if is_still { 0 } else { wave(context.frame, 1) });
            sprites.show(Look::of(self.basket.gift()).image, self.mouth + bob + jump(self.gift_jump));
        }
        sprites
            .show(&self.images[usize::from(self.fullness)], self.centre + vec2(0, (self.filling > 1).into()));
        if shows_gift {
            let glow = &art::GLOW[if is_still { 0 } else { context.frame as usize / 8 % 4 }];
            sprites.show(glow, if holds_gift { self.mouth } else { self.pivot });
        }
        if let Some(tag) = usize::from(self.multiplier).checked_sub(2) {
            sprites.show(&cheer::STREAK[tag], self.tag + jump(self.tag_jump));
        }
    }
}

/// Which picture it has. Only an empty basket looks empty, and only a full one full.
fn fullness(basket: &Basket) -> u8 {
    let (steps, cost) = (art::BASKET.len() as u8 - 1, basket.gift().cost());
    (u16::from(basket.windfall()) * u16::from(steps) / u16::from(cost)).max(basket.windfall().min(1).into())
        as u8
}
