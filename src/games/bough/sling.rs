//! The sling, what is in hand, and the shot.

use gba::draw::{Point, Sprites, Transform, vec2};
use logic::bough::basket::{BasketGame, Gift, Handling};
use logic::bough::{Aim, SLING_DEPTH};

use super::fruit_image;
use super::gifts::Look;
use super::tree::{BOUGH, Tree, Viewport};
use crate::art::board as art;

/// From the sling to where the next fruit waits.
pub const WAITING: Point = vec2(24, 4);
/// Frames that a fruit takes to hop into the sling.
const HOP: u8 = 6;

/// Why what is in hand is on the move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hop {
    Reload,
    Swap,
    /// The gift and the loaded fruit change places, or the gift has been shot.
    Basket,
}

pub struct Sling {
    pub pivot: Point,
    /// From there to the next fruit.
    pub waiting: Point,
    transform: (Aim, Transform),
    /// A thorn points the way that it flies.
    heading: Option<((i32, i32), Transform)>,
    /// These count down to rest.
    recoil: u8,
    hopping: u8,
    hop: Hop,
}

impl Sling {
    pub fn new(tree: &Tree, viewport: Viewport) -> Self {
        let pivot = vec2(tree.area().centre().x, BOUGH + SLING_DEPTH);
        let transform = (Aim::default(), Transform::turned(Aim::default().sin_cos()));
        let waiting = viewport.mirrored(WAITING);
        Self { pivot, waiting, transform, heading: None, recoil: 0, hopping: 0, hop: Hop::Reload }
    }

    /// Follows a frame's input at once.
    pub fn steer(&mut self, game: &BasketGame, Handling { sling, moved_gift, .. }: Handling) {
        let aim = game.game().aim();
        if self.transform.0 != aim {
            self.transform = (aim, Transform::turned(aim.sin_cos()));
        }
        if sling.shot {
            self.recoil = HOP;
        }
        self.hop = match () {
            () if moved_gift || sling.shot && game.gift_in_the_air().is_some() => Hop::Basket,
            () if sling.swapped => Hop::Swap,
            () if sling.shot => Hop::Reload,
            () => return,
        };
        self.hopping = HOP;
    }

    pub fn update(&mut self, game: &BasketGame) {
        self.recoil = self.recoil.saturating_sub(1);
        self.hopping = self.hopping.saturating_sub(1);
        let heading =
            game.gift_in_the_air().filter(|it| it.gift() == Gift::Thorn).map(|it| it.flight().heading());
        if self.heading.as_ref().map(|(heading, _)| *heading) != heading {
            self.heading = heading.map(|heading| (heading, Transform::turned(heading)));
        }
    }

    pub fn shot_sprite(&self, sprites: &mut Sprites, basket_game: &BasketGame, tree: &Tree, frame: u32) {
        let game = basket_game.game();
        if let Some((fruit, flight)) = game.in_the_air() {
            sprites.show(fruit_image(*fruit), tree.on_screen(flight.position(), game.sunk()));
        } else if let Some(flying) = basket_game.gift_in_the_air() {
            let image = Look::of(flying.gift()).in_flight(frame);
            let centre = tree.on_screen(flying.flight().position(), game.sunk());
            match &self.heading {
                _ if flying.gift() != Gift::Thorn => sprites.show(image, centre),
                Some((_, heading)) => sprites.show_transformed(image, centre, heading),
                None => sprites.show_transformed(image, centre, &self.transform.1),
            }
        }
    }

    /// While the gift is in the sling, the loaded fruit waits in its place at the `basket`.
    pub fn sprites(&self, sprites: &mut Sprites, basket_game: &BasketGame, basket: Point, is_pulled: bool) {
        let game = basket_game.game();
        if game.verdict().is_none() {
            let (sin, cos) = game.aim().sin_cos();
            let pouch = self.pivot + if is_pulled { vec2(-sin, cos) * 2 / 4096 } else { vec2(0, 0) };
            let (gift, next) = (basket_game.basket().filter(|it| it.is_loaded()), self.pivot + self.waiting);
            let home = if gift.is_some() { basket } else { pouch };
            if let Some(loaded) = game.loaded() {
                if let Some(gift) = gift.map(|basket| basket.gift()) {
                    let centre = if self.hop == Hop::Basket { self.hopped(basket, pouch) } else { pouch };
                    match gift {
                        Gift::Thorn => {
                            sprites.show_transformed(Look::of(gift).image, centre, &self.transform.1)
                        }
                        Gift::Honey => sprites.show(&art::SMALL[loaded as usize], centre + vec2(6, 5)),
                        _ => {}
                    }
                    if gift != Gift::Thorn {
                        sprites.show(Look::of(gift).image, centre);
                    }
                }
                let from = match self.hop {
                    Hop::Basket if gift.is_some() => pouch,
                    Hop::Basket => basket,
                    Hop::Reload | Hop::Swap => next,
                };
                sprites.show(fruit_image(loaded), self.hopped(from, home));
            }
            if let Some(fruit) = game.next() {
                let centre = match self.hop {
                    Hop::Reload => next + vec2(0, i32::from(self.hopping) * 3),
                    Hop::Swap => self.hopped(home, next) + self.arc() * 2,
                    Hop::Basket => next,
                };
                sprites.show(fruit_image(fruit), centre);
            }
        }
        let frame = if self.recoil > 0 { 2 } else { usize::from(is_pulled) };
        sprites.show_transformed(&art::SLING[frame], self.pivot, &self.transform.1);
    }

    /// How far a hop has come.
    fn hopped(&self, from: Point, to: Point) -> Point {
        if self.hopping == 0 {
            to
        } else {
            to + (from - to) * i32::from(self.hopping) / i32::from(HOP) - self.arc()
        }
    }

    fn arc(&self) -> Point {
        vec2(0, i32::from(self.hopping * (HOP - self.hopping)) / 2)
    }
}
