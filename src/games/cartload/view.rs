//! Shows one game of Cartload: its events go in, and motion and sound come out.

use gba::draw::{Area, Canvas, Fence, Image, Sprites, vec2};
use logic::cartload::side_by_side::Rubble;
use logic::cartload::{Cart, Crate, Events, Falling, FigureSet, Game, RowSet, Settled};

use super::crates::show_crate;
use super::rising::Rising;
use super::wagon::Wagon;
use crate::art::board as art;
use crate::sounds::effects;
use crate::ui::cheer::{Deed, Word};
use crate::ui::particles::{self, Kind, Particles};
use crate::ui::{Colour, Context};

static DUST: Kind = Kind::in_place(&art::DUST);

/// Full rows glow, are swept away, and then those above drop: each from this frame of the carting.
const GLOW: u8 = 2;
const SWEEP: u8 = 7;
const SWEEP_FRAMES: u8 = 8;
const DROP: u8 = SWEEP + SWEEP_FRAMES;

/// What the view needs of a game.
pub trait Loading {
    fn cart(&self) -> &Cart;
    fn falling(&self) -> Option<&Falling>;
}

impl Loading for Game {
    fn cart(&self) -> &Cart {
        self.cart()
    }

    fn falling(&self) -> Option<&Falling> {
        self.falling()
    }
}

/// What is called out for so many rows at once, where they pay more.
pub fn word_for_rows(rows: usize) -> Option<Word> {
    [None, None, Some(Word::Ripe), Some(Word::Plenty), Some(Word::Bumper), Some(Word::Timber)][rows.min(5)]
}

/// Full rows on their way out.
struct Carting {
    rows: RowSet,
    age: u8,
    /// Half rows that the load above has dropped.
    dropped: usize,
    /// The top of the load, before it dropped.
    top: i32,
}

pub struct View {
    wagon: Wagon,
    /// The figure that settled last flashes as sprites until the canvas has it.
    settling: Option<(Falling, Fence)>,
    carting: Option<Carting>,
    rising: Option<Rising>,
    /// The other side's cart makes no sound, and does not shake the screen.
    is_silent: bool,
    particles: Particles,
    shadow_rows: i32,
}

fn shadow_rows(game: &dyn Loading) -> i32 {
    game.falling().map_or(0, |falling| falling.rows_to_fall(game.cart()))
}

fn sound(events: &Events, context: &mut Context) {
    if let Some(Settled { hard_drop, full_rows, level_rose, .. }) = &events.settled {
        context.sound.play(if hard_drop.is_some() { effects::SLAM } else { effects::SETTLE });
        if hard_drop.is_some() {
            context.shake(6);
        }
        if !full_rows.is_empty() {
            context.sound.play_note(effects::CART, 1 + full_rows.len());
        }
        if *level_rose {
            context.sound.play(effects::LEVEL);
        }
    } else if events.set_aside {
        context.sound.play(effects::ASIDE);
    } else if events.turned {
        context.sound.play(effects::TURN);
    } else if events.shifted {
        context.sound.play(effects::SHIFT);
    }
}

impl View {
    pub fn new(wagon: Wagon, game: &dyn Loading) -> Self {
        Self {
            wagon,
            settling: None,
            carting: None,
            rising: None,
            is_silent: false,
            particles: Particles::default(),
            shadow_rows: shadow_rows(game),
        }
    }

    pub fn one_of_two(wagon: Wagon, game: &Game, is_silent: bool) -> Self {
        Self { is_silent, ..Self::new(wagon, game) }
    }

    pub fn wagon(&self) -> &Wagon {
        &self.wagon
    }

    pub fn is_at_rest(&self) -> bool {
        self.settling.is_none() && self.carting.is_none() && self.rising.is_none()
    }

    pub fn is_carting(&self) -> bool {
        self.carting.is_some()
    }

    /// Answers what the figure did, in the same frame.
    pub fn happened(&mut self, game: &dyn Loading, set: &FigureSet, events: &Events, context: &mut Context) {
        self.shadow_rows = shadow_rows(game);
        if let Some(settled) = &events.settled {
            self.settled(game, set, settled, context);
        }
        if !self.is_silent {
            sound(events, context);
        }
    }

    /// Shows the points for full rows, above the load and the next figure's shadow.
    pub fn cheer(&mut self, points: u32, cart: &Cart, word: Option<Word>, context: &mut Context) {
        let (area, row) = (self.wagon.area, cart.height() + if word.is_some() { 4 } else { 3 });
        let centre = vec2(area.centre().x, self.wagon.row_area(row).centre().y);
        self.particles.cheer.start(Deed::new(points, word), centre, area, context);
    }

    /// Follows [`View::happened`]. The rubble slides in once the full rows have gone.
    pub fn take_rubble(&mut self, rubble: Rubble, context: &mut Context) {
        if self.rising.is_some() {
            self.catch_up(&mut context.board);
        }
        self.rising = Some(Rising::new(rubble));
    }

    /// The canvas can lag behind a very quick player, but it must take every step.
    fn catch_up(&mut self, canvas: &mut Canvas) {
        while self.carting.is_some() {
            self.cart_off(canvas);
        }
        while self.rising.is_some() {
            self.rise(canvas);
        }
    }

    fn settled(&mut self, game: &dyn Loading, set: &FigureSet, settled: &Settled, context: &mut Context) {
        let Settled { figure, hard_drop, full_rows, .. } = settled;
        self.catch_up(&mut context.board);
        let image = self.image_of(set, figure);
        figure.cells().for_each(|cell| context.board.image(image, self.wagon.corner(cell)));
        self.settling = Some((figure.clone(), context.board.fence()));
        let foot = self.wagon.corner(figure.corner()) + vec2(0, self.wagon.pitch - 4);
        let width = figure.shape().width() * self.wagon.pitch;
        if hard_drop.is_some() {
            self.particles.throw(&DUST, foot, vec2(-6, -3));
            self.particles.throw(&DUST, foot + vec2(width, 0), vec2(6, -3));
        }
        if !full_rows.is_empty() {
            let top =
                self.wagon.row_area(game.cart().height() + full_rows.len() - 1).top.max(self.wagon.area.top);
            self.carting = Some(Carting { rows: *full_rows, age: 0, dropped: 0, top });
        }
    }

    fn image_of(&self, set: &FigureSet, falling: &Falling) -> &'static Image {
        self.wagon.crates.of(Crate::Of(set.figures[usize::from(falling.figure())].kind))
    }

    /// Takes the next step of the carting.
    fn cart_off(&mut self, canvas: &mut Canvas) {
        let Some(carting) = &mut self.carting else { return };
        let rows = carting.rows.iter().map(|row| self.wagon.row_area(row));
        match carting.age {
            // Thin bars of light, so that several rows are no great flash.
            GLOW => rows.for_each(|row| canvas.fill(row.inset(self.wagon.pitch / 3), Colour::Cream)),
            age @ SWEEP..DROP => {
                let edge = |step: u8| {
                    self.wagon.area.left + self.wagon.area.width() * i32::from(step) / i32::from(SWEEP_FRAMES)
                };
                for (index, row) in rows.enumerate() {
                    let swept = Area { left: edge(age - SWEEP), right: edge(age - SWEEP + 1), ..row };
                    canvas.clear(swept);
                    if (usize::from(age) + index).is_multiple_of(3) {
                        self.particles.throw(&particles::SPARKLE, swept.centre(), vec2(10, -6));
                    }
                }
            }
            // From the highest gap down, so that the lower ones stay where they are.
            DROP.. => match rows.rev().nth(carting.dropped / 2) {
                Some(gap) => {
                    let halves = if carting.rows.len() > 3 { 2 } else { 1 };
                    let fallen = |halves: usize| self.wagon.pitch * halves as i32 / 2;
                    let step = fallen(carting.dropped + halves) - fallen(carting.dropped);
                    canvas.slide(Area { top: carting.top, ..gap }, step);
                    canvas.clear(Area { top: carting.top, bottom: carting.top + step, ..gap });
                    carting.dropped += halves;
                }
                None => return self.carting = None,
            },
            _ => {}
        }
        carting.age += 1;
    }

    fn rise(&mut self, canvas: &mut Canvas) {
        self.rising.take_if(|rising| rising.step(&self.wagon, canvas));
    }

    pub fn animate(&mut self, context: &mut Context) {
        self.particles.update();
        self.settling.take_if(|(_, fence)| context.board.has_shown(*fence));
        let was_carting = self.carting.is_some();
        self.cart_off(&mut context.board);
        if was_carting && self.carting.is_none() && !self.is_silent {
            context.shake(12);
        }
        if self.carting.is_none() && self.settling.is_none() {
            self.rise(&mut context.board);
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, game: &dyn Loading, set: &FigureSet) {
        let mut show = |falling: &Falling, image: &Image, rows_down: i32| {
            for (column, row) in falling.cells() {
                show_crate(sprites, image, self.wagon.corner((column, row - rows_down)));
            }
        };
        if let Some(falling) = game.falling() {
            show(falling, self.image_of(set, falling), 0);
            if self.shadow_rows > 0 {
                show(falling, self.wagon.crates.shadow(), self.shadow_rows);
            }
        }
        if let Some((figure, _)) = &self.settling {
            show(figure, self.wagon.crates.flash(), 0);
        }
        self.particles.sprites(sprites);
    }
}
