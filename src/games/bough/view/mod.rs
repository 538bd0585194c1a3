//! Shows one game of Bough: its events go in, and motion and sound come out.

mod changes;

use alloc::collections::VecDeque;

use gba::draw::{Area, Image, Point, Sprites, vec2};
use gba::timing;
use gba::video::WIDTH;
use logic::bough::{Cell, Event, Game, Grown, Piece, Steered};
use logic::{Fruit, modes};

use super::fruit_image;
use super::hanging::Hanging;
use super::sling::Sling;
use super::tree::{Tree, Viewport};
use super::windfall::Windfall;
use crate::art::board as art;
use crate::scenery::Scenery;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::medlar::{Mood, MoodTimer};
use crate::ui::particles::Particles;
use changes::Change;

/// From the sling.
const MEDLAR: Point = vec2(-27, -3);
const BASKETS: [Point; 2] = [vec2(-56, 5), vec2(56, 5)];
/// Pieces in the baskets for each step of fullness.
const HALF_A_BASKET: usize = 8;
/// A guide that is not traced by this line of the blank follows the sling a frame later.
const LAST_TRACING_LINE: u32 = 18;
/// A frame that is as busy as this, as when a shot settles, leaves the guide to the next.
const BUSY_LINE: u32 = timing::line_at_percent(34);
const SNACK_FRAMES: u8 = 16;

/// A fruit on its way to Medlar's mouth.
struct Snack {
    image: &'static Image,
    from: Point,
    frames_left: u8,
}

pub struct View {
    viewport: Viewport,
    tree: Tree,
    sling: Sling,
    hanging: Hanging,
    windfall: Windfall,
    particles: Particles,
    mood_timer: MoodTimer,
    snacks: [Option<Snack>; 2],
    changes: VecDeque<Change>,
    /// Frames until the next fate, or until the bough moves.
    wait: u8,
    popped: usize,
    gathered: usize,
    last_tick: u32,
}

impl View {
    pub fn new(game: &Game, scenery: Scenery, viewport: Viewport) -> Self {
        let tree = Tree::new(game, scenery.season, viewport);
        let mut sling = Sling::new(&tree, viewport);
        sling.steer(game, Steered::default());
        let baskets = match viewport {
            Viewport::Alone => BASKETS.map(|basket| sling.pivot + basket - vec2(0, 2)),
            // It bounces right over to the other side's bough.
            Viewport::Left | Viewport::Right => [vec2(WIDTH - sling.pivot.x + 32, 4); 2],
        };
        Self {
            viewport,
            windfall: Windfall::new(baskets),
            tree,
            sling,
            hanging: Hanging::new(),
            particles: Particles::default(),
            mood_timer: MoodTimer::default(),
            snacks: [None, None],
            changes: VecDeque::with_capacity(128),
            wait: 0,
            popped: 0,
            gathered: 0,
            last_tick: 0,
        }
    }

    pub fn paint(&self, context: &mut Context) {
        self.tree.paint_trunks(&mut context.board);
        self.tree.paint(&mut context.board);
    }

    /// Whether everything that the game has done has been shown.
    pub fn is_at_rest(&self, game: &Game) -> bool {
        self.changes.is_empty()
            && self.hanging.is_at_rest()
            && self.windfall.is_empty()
            && self.tree.is_at(game.sunk())
    }

    /// Half a frame of a solo game.
    pub fn show(&mut self, game: &Game, event: &modes::bough::Event, context: &mut Context) {
        match event {
            modes::bough::Event::Steered(steered) => self.steered(game, *steered, context),
            modes::bough::Event::Hinted { .. } => self.sling.steer(game, Steered::default()),
            modes::bough::Event::Advanced { shot, grown, bonus } => {
                shot.iter().for_each(|shot| self.happened(game, shot, context));
                grown.inspect(|&grown| self.grew(game, grown));
                if let Some(points) = *bonus {
                    self.particles.float_points(points, false, self.tree.area().centre());
                    context.sound.play(effects::LEVEL);
                }
            }
            _ => {}
        }
    }

    /// Answers what the sling did, in the same frame.
    pub fn steered(&mut self, game: &Game, steered: Steered, context: &mut Context) {
        self.sling.steer(game, steered);
        if self.viewport == Viewport::Right {
            // The opponent is heard only when fruit comes down.
        } else if steered.shot {
            context.sound.play(effects::SHOOT);
            self.mood_timer.feel(Mood::Shooting, 10);
        } else if steered.swapped {
            context.sound.play(effects::SWAP);
            self.mood_timer.feel(Mood::Pulling, 8);
        } else if steered.turned {
            // A tick for each nudge, but not for each degree of a sweep.
            if context.frame.wrapping_sub(self.last_tick) >= 4 {
                self.last_tick = context.frame;
                context.sound.play(effects::AIM);
            }
            self.sling.trace_guide(game, &self.tree, LAST_TRACING_LINE);
        }
    }

    pub fn happened(&mut self, game: &Game, event: &Event, context: &mut Context) {
        match event {
            Event::Bounced => context.sound.play(effects::BOUNCE),
            Event::Landed(landing) => self.landed(game, landing, context),
        }
    }

    /// New rows have pushed in. They are shown when all before them has been.
    pub fn grew(&mut self, game: &Game, grown: Grown) {
        let fruit = |row, column| {
            game.board().get(Cell::new(row, column)).and_then(Piece::fruit).unwrap_or(Fruit::Apple)
        };
        let rows = (0..grown.rows.into()).rev();
        self.changes.extend(rows.map(|row| Change::Grow(core::array::from_fn(|column| fruit(row, column)))));
        self.eat(grown.eaten);
    }

    /// Fruit from the other side has landed.
    pub fn pelted(&mut self, fruit: &[(Cell, Fruit)], eaten: [Option<Fruit>; 2]) {
        self.changes.extend(fruit.iter().map(|&(cell, fruit)| Change::Land(cell, fruit)));
        self.eat(eaten);
    }

    /// Between the trunks.
    pub fn area(&self) -> Area {
        self.tree.area()
    }

    pub fn pivot(&self) -> Point {
        self.sling.pivot
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.tree.centre(cell)
    }

    fn eat(&mut self, eaten: [Option<Fruit>; 2]) {
        for (index, fruit) in eaten.into_iter().enumerate() {
            let from = self.sling.pivot + self.sling.waiting * index as i32;
            let snack =
                fruit.map(|fruit| Snack { image: fruit_image(fruit), from, frames_left: SNACK_FRAMES });
            self.snacks[index] = snack.or(self.snacks[index].take());
        }
        self.sling.forget_guide();
    }

    /// Moves everything on by a frame.
    pub fn animate(&mut self, game: &Game, leaves: u8, context: &mut Context) {
        self.sling.update();
        if self.viewport != Viewport::Right && timing::lines_used() < BUSY_LINE {
            self.sling.trace_guide(game, &self.tree, u32::MAX);
        }
        self.hanging.update(&mut self.tree, &mut context.board);
        self.particles.update();
        self.mood_timer.update();
        self.nibble(context);
        let basketed = self.windfall.update();
        self.gathered += basketed;
        if basketed > 0 && (self.gathered < 8 || self.gathered.is_multiple_of(3)) {
            context.sound.play(effects::BASKET);
        }
        self.limit_changes(context);
        if self.wait > 0 {
            self.wait -= 1;
        } else if context.board.is_at_rest() {
            self.catch_up(game, leaves, context);
        }
    }

    fn nibble(&mut self, context: &mut Context) {
        for snack in &mut self.snacks {
            let is_eaten = |snack: &mut Snack| {
                snack.frames_left -= 1;
                snack.frames_left == 0
            };
            if snack.take_if(is_eaten).is_some() {
                context.sound.play(effects::EAT);
                self.mood_timer.feel(Mood::Eating, 48);
            }
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, game: &Game, context: &Context) {
        let frame = context.frame;
        let (pivot, mood) = (self.sling.pivot, self.mood(game));
        let mouth = pivot + if self.viewport == Viewport::Right { vec2(-MEDLAR.x, MEDLAR.y) } else { MEDLAR };
        for Snack { image, from, frames_left } in self.snacks.iter().flatten() {
            let (left, whole) = (i32::from(*frames_left), i32::from(SNACK_FRAMES));
            let way = (*from - mouth) * left / whole - vec2(0, left * (whole - left) / 4);
            sprites.show(image, mouth + way);
        }
        self.sling.sprites(sprites, game, &self.tree, mood == Mood::Pulling);
        self.hanging.sprites(sprites, &self.tree);
        if self.viewport == Viewport::Alone {
            mood.show(sprites, pivot + MEDLAR, frame);
            let fullness = self.gathered.div_ceil(HALF_A_BASKET).min(art::BASKET.len() - 1);
            // In a riddle, the slate of coming shots stands in front of the right one.
            let baskets = &BASKETS[..if game.can_swap() { 2 } else { 1 }];
            baskets.iter().for_each(|&basket| sprites.show(&art::BASKET[fullness], pivot + basket));
        }
        if !sprites.is_covered() {
            self.sling.guide_sprites(sprites, &context.save.options, frame);
        }
    }

    /// The sprites that give way when there are too many.
    pub fn decoration(&self, sprites: &mut Sprites) {
        self.particles.sprites(sprites);
        self.windfall.sprites(sprites);
    }

    fn mood(&self, game: &Game) -> Mood {
        match game.verdict() {
            Some(verdict) => Mood::after(verdict),
            None if game.is_near_the_line() => self.mood_timer.or(Mood::Fretting),
            None => self.mood_timer.or(Mood::Watching(game.aim().degrees())),
        }
    }
}
