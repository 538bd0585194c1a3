//! The sling, the fruit in hand, the shot and the aim guide.

use gba::draw::{Point, Sprites, Transform, vec2};
use gba::timing;
use logic::bough::{Aim, Game, Progress, SLING_DEPTH, Steered};
use logic::save::{self, Options};

use super::fruit_image;
use super::tree::{BOUGH, Tree, Viewport};
use crate::art::board as art;

const SUB_STEPS_A_DOT: u32 = 6;
const MOST_DOTS: usize = 14;
const SHORT_DOTS: usize = 4;
/// From the sling to where the next fruit waits.
pub const WAITING: Point = vec2(24, 4);
/// Frames that a fruit takes to hop into the sling.
const HOP: u8 = 6;

/// Where a shot would go.
struct Guide {
    aim: Aim,
    dots: heapless::Vec<Point, MOST_DOTS>,
    landing: Point,
}

pub struct Sling {
    pub pivot: Point,
    /// From there to the next fruit.
    pub waiting: Point,
    guide: Option<Guide>,
    transform: (Aim, Transform),
    /// These count down to rest.
    recoil: u8,
    loading: u8,
    is_swapping: bool,
}

impl Sling {
    pub fn new(tree: &Tree, viewport: Viewport) -> Self {
        let pivot = vec2(tree.area().centre().x, BOUGH + SLING_DEPTH);
        let transform = (Aim::default(), Transform::turned(Aim::default().sin_cos()));
        let waiting = if viewport == Viewport::Right { vec2(-WAITING.x, WAITING.y) } else { WAITING };
        Self { pivot, waiting, guide: None, transform, recoil: 0, loading: 0, is_swapping: false }
    }

    /// Follows a frame's input at once.
    pub fn steer(&mut self, game: &Game, steered: Steered) {
        if self.transform.0 != game.aim() {
            self.transform = (game.aim(), Transform::turned(game.aim().sin_cos()));
        }
        if steered.shot {
            (self.recoil, self.guide) = (HOP, None);
        }
        if steered.shot || steered.swapped {
            (self.loading, self.is_swapping) = (HOP, steered.swapped);
        }
    }

    pub fn update(&mut self) {
        self.recoil = self.recoil.saturating_sub(1);
        self.loading = self.loading.saturating_sub(1);
    }

    /// The board has changed under the guide.
    pub fn forget_guide(&mut self) {
        self.guide = None;
    }

    /// Traces the guide again if it is out of date, by flying the shot itself. It gives up at `last_line`.
    pub fn trace_guide(&mut self, game: &Game, tree: &Tree, last_line: u32) {
        if game.in_the_air().is_some() || game.verdict().is_some() {
            self.guide = None;
            return;
        }
        if self.guide.as_ref().is_some_and(|guide| guide.aim == game.aim()) {
            return;
        }
        let mut flight = game.flight(game.aim());
        let mut dots = heapless::Vec::new();
        // The first stretch is longer, to get clear of the sling.
        let mut sub_steps = SUB_STEPS_A_DOT + 4;
        let cell = loop {
            if let Progress::Settled(cell) = flight.fly(game.board(), sub_steps) {
                break cell;
            }
            if timing::lines_used() > last_line {
                return;
            }
            // Past the last dot, only the landing matters.
            let _ = dots.push(tree.on_screen(flight.position(), game.sunk()));
            // Dots spread out as they go, so that they reach round a bounce.
            sub_steps = SUB_STEPS_A_DOT + dots.len() as u32 / 2;
        };
        let landing = tree.on_screen(game.board().centre(cell), game.sunk());
        self.guide = Some(Guide { aim: game.aim(), dots, landing });
    }

    pub fn is_recoiling(&self) -> bool {
        self.recoil > 0
    }

    /// The shot, the fruit in hand and the sling: what the player cannot do without.
    pub fn sprites(&self, sprites: &mut Sprites, game: &Game, tree: &Tree, is_pulled: bool) {
        if let Some((fruit, flight)) = game.in_the_air() {
            sprites.show(fruit_image(*fruit), tree.on_screen(flight.position(), game.sunk()));
        }
        let (sin, cos) = game.aim().sin_cos();
        let pulled = if is_pulled { vec2(-sin, cos) * 2 / 4096 } else { vec2(0, 0) };
        let hopped = self.waiting * i32::from(self.loading) / i32::from(HOP);
        let arc = vec2(0, i32::from(self.loading * (HOP - self.loading)) / 2);
        if game.verdict().is_none() {
            if let Some(loaded) = game.loaded() {
                sprites.show(fruit_image(loaded), self.pivot + pulled + hopped - arc);
            }
            if let Some(next) = game.next() {
                // After a swap it comes from the sling, and after a shot from below the screen.
                let away = if self.is_swapping { arc - hopped } else { vec2(0, i32::from(self.loading) * 3) };
                sprites.show(fruit_image(next), self.pivot + self.waiting + away);
            }
        }
        let frame = if self.is_recoiling() { 2 } else { usize::from(is_pulled) };
        sprites.show_transformed(&art::SLING[frame], self.pivot, &self.transform.1);
    }

    pub fn guide_sprites(&self, sprites: &mut Sprites, options: &Options, frame: u32) {
        let Some(guide) = &self.guide else { return };
        let dots = match options.guide {
            save::Guide::Off => 0,
            save::Guide::Short => SHORT_DOTS,
            save::Guide::Full => {
                sprites.show(&art::LANDING[frame as usize / 16 % 2], guide.landing);
                MOST_DOTS
            }
        };
        for (index, &dot) in guide.dots.iter().take(dots).enumerate() {
            if (dot - guide.landing).manhattan_distance() > 10 {
                sprites.show(&art::GUIDE[usize::from(index >= 3)], dot);
            }
        }
    }
}
