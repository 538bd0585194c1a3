//! Shows one game of Bough: its events go in, and motion and sound come out.

mod breaking;
mod changes;
mod moments;
mod sprites;
mod twisting;
mod year;

use alloc::boxed::Box;
use alloc::collections::VecDeque;

use gba::draw::{Area, Image, Point, vec2};
use gba::report::Values;
use gba::sound::Effect;
use gba::timing;
use gba::video::WIDTH;
use logic::bough::basket::{BasketGame, Handling, ShotEvent};
use logic::bough::{Cell, CellSet, Game, Grown, Piece};
use logic::{Fruit, modes};

use super::basket::BasketView;
use super::fruit_image;
use super::guide::Guide;
use super::hanging::Hanging;
use super::patience::Patience;
use super::sling::Sling;
use super::tree::{Tree, Viewport};
use super::windfall::Windfall;
use crate::scenery::Scenery;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::cast::{Mood, MoodTimer};
use crate::ui::cheer::Deed;
use crate::ui::particles::Particles;
use changes::Change;
use twisting::Twisting;

/// A game without gifts has two, which are only for show.
const BASKETS: [Point; 2] = [vec2(-56, 5), vec2(56, 5)];
/// A guide that is not traced by this line of the blank follows the sling a frame later.
const LAST_TRACING_LINE: u32 = 18;
/// A frame that is as busy as this, as when a shot settles, leaves the guide to the next.
const BUSY_LINE: u32 = timing::line_at_percent(26);
/// One that is as full as this also leaves the changes.
const FULL_LINE: u32 = timing::line_at_percent(31);
/// A frame that has done no more than the usual.
pub const QUIET_LINE: u32 = timing::line_at_percent(18);
/// In changes that are yet to be shown.
const FAR_BEHIND: usize = 32;
const SNACK_FRAMES: u8 = 16;

/// A fruit on its way to be eaten.
struct Snack {
    image: &'static Image,
    from: Point,
    frames_left: u8,
}

pub struct View {
    viewport: Viewport,
    tree: Tree,
    sling: Sling,
    guide: Guide,
    basket: Option<BasketView>,
    hanging: Hanging,
    windfall: Windfall,
    particles: Particles,
    mood_timer: MoodTimer,
    snacks: [Option<Snack>; 2],
    changes: VecDeque<Change>,
    /// Frames until the next change, or until the bough moves.
    wait: u8,
    popped: usize,
    /// Those of a thorn's pieces that are among the changes already.
    pierced: CellSet,
    /// What is about to be celebrated, where it was done, and the rows that it has left.
    deed: Option<(Deed, Point, u8)>,
    /// The frames since the bough has cracked.
    breaking: Option<u8>,
    gathered: usize,
    last_tick: u32,
    guide_patience: Patience,
    marks_patience: Patience,
    count_patience: Patience,
    changes_patience: Patience,
    twisting: Option<Box<Twisting>>,
}

impl View {
    pub fn new(game: &BasketGame, scenery: Scenery, viewport: Viewport) -> Self {
        let tree = Tree::new(game.game(), scenery.season, viewport);
        let mut sling = Sling::new(&tree, viewport);
        sling.steer(game, Handling::default());
        let basket = game.basket().map(|&basket| BasketView::new(basket, sling.pivot, viewport));
        let baskets = match (viewport, &basket) {
            (_, Some(basket)) => [basket.mouth + vec2(0, 4); 2],
            (Viewport::Alone, None) => BASKETS.map(|basket| sling.pivot + basket - vec2(0, 2)),
            // It bounces right over to the other side's bough.
            (Viewport::Left | Viewport::Right, None) => [vec2(WIDTH - sling.pivot.x + 32, 4); 2],
        };
        Self {
            viewport,
            windfall: Windfall::new(baskets),
            tree,
            sling,
            guide: Guide::default(),
            basket,
            hanging: Hanging::new(),
            particles: Particles::default(),
            mood_timer: MoodTimer::default(),
            snacks: [None, None],
            changes: VecDeque::with_capacity(128),
            wait: 0,
            popped: 0,
            pierced: CellSet::default(),
            deed: None,
            breaking: None,
            gathered: 0,
            last_tick: 0,
            guide_patience: Patience::default(),
            marks_patience: Patience::default(),
            count_patience: Patience::default(),
            changes_patience: Patience::default(),
            twisting: None,
        }
    }

    pub fn paint(&self, context: &mut Context) {
        self.tree.paint_trunks(&mut context.board);
        self.tree.paint(&mut context.board);
    }

    /// Whether everything that the game has done has been shown.
    pub fn is_at_rest(&self, game: &BasketGame) -> bool {
        self.has_shown_board(game.game())
            && self.windfall.is_empty()
            && !self.is_behind_twists()
            && !self.has_busy_layer()
            && self.basket.as_ref().zip(game.basket()).is_none_or(|(view, basket)| view.is_at(basket))
    }

    fn has_shown_board(&self, game: &Game) -> bool {
        self.changes.is_empty() && self.hanging.is_at_rest() && self.tree.is_at(game.sunk())
    }

    /// Whether a game that is hurried had better let it catch up.
    pub fn is_far_behind(&self) -> bool {
        self.changes.len() > FAR_BEHIND
    }

    /// Whether the points of the latest shot have yet to appear.
    pub fn awaits_points(&self) -> bool {
        self.deed.is_some()
    }

    pub fn is_calling_out(&self) -> bool {
        self.particles.cheer.is_calling_out()
    }

    /// Half a frame of a solo game.
    fn show(&mut self, game: &BasketGame, event: &modes::bough::Event, context: &mut Context) {
        match event {
            modes::bough::Event::Steered(handling) => self.steered(game, *handling, context),
            modes::bough::Event::Hinted { .. } => self.sling.steer(game, Handling::default()),
            modes::bough::Event::Advanced { shot, grown, bonus, .. } => {
                shot.iter().for_each(|shot| self.happened(game, shot, context));
                grown.inspect(|&grown| self.grew(game, grown));
                if let Some(((deed, ..), bonus)) = self.deed.as_mut().zip(*bonus) {
                    deed.points += bonus;
                }
            }
            _ => {}
        }
    }

    /// Answers what the sling did, in the same frame. It is called in every frame of play.
    pub fn steered(&mut self, game: &BasketGame, handling: Handling, context: &mut Context) {
        let Handling { sling, moved_gift, lacks_gift } = handling;
        self.sling.steer(game, handling);
        if sling.shot || moved_gift || sling.swapped && game.is_gift_loaded() {
            self.guide.forget();
        }
        let has_shot_gift = sling.shot && game.gift_in_the_air().is_some();
        if let Some((view, &basket)) = self.basket.as_mut().zip(game.basket())
            && (moved_gift || has_shot_gift)
        {
            view.catch_up(basket);
        }
        if sling.shot {
            self.mood_timer.feel(Mood::Shooting, 10);
        } else if sling.swapped || moved_gift {
            self.mood_timer.feel(Mood::Pulling, 8);
        }
        if has_shot_gift {
            context.sound.play(effects::GIFT_THROW);
        }
        if !self.is_all_heard() {
            return;
        }
        context.sound.set_accompaniment(game.basket().map_or(0, |basket| basket.multiplier() - 1));
        if sling.shot {
            context.sound.play(effects::SHOOT);
        } else if moved_gift {
            context.sound.play(if game.is_gift_loaded() { effects::GIFT_LOAD } else { effects::GIFT_STOW });
        } else if lacks_gift {
            context.sound.play(effects::REFUSE);
        } else if sling.swapped {
            context.sound.play(effects::SWAP);
        } else if sling.turned && context.frame.wrapping_sub(self.last_tick) >= 4 {
            // A tick for each nudge, but not for each degree of a sweep.
            self.last_tick = context.frame;
            context.sound.play(effects::AIM);
        }
        if (sling.turned || moved_gift) && !self.is_behind_twists() {
            self.guide.trace(game, &self.tree, LAST_TRACING_LINE);
            self.particles.cheer.keep_clear = self.guide.ring(&context.save.options);
        }
    }

    pub fn happened(&mut self, game: &BasketGame, event: &ShotEvent, context: &mut Context) {
        match event {
            ShotEvent::Bounced => self.murmur(effects::BOUNCE, context),
            ShotEvent::Landed(impact) => self.landed(game, impact, context),
        }
    }

    /// New rows have pushed in. They are shown when all before them has been.
    pub fn grew(&mut self, game: &BasketGame, grown: Grown) {
        let code = |row, column| game.game().board().get(Cell::new(row, column)).map_or(0, Piece::code);
        let rows = (0..grown.rows.into()).rev();
        self.changes.extend(rows.map(|row| Change::Grow(core::array::from_fn(|column| code(row, column)))));
        self.eat(grown.eaten);
    }

    /// Pieces from outside the game have landed.
    pub fn pelted(&mut self, pieces: impl IntoIterator<Item = (Cell, Piece)>, eaten: [Option<Fruit>; 2]) {
        self.changes.extend(pieces.into_iter().map(|(cell, piece)| Change::Land(cell, piece)));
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

    /// The opponent is heard only in what matters to the player: gifts, bursts, windfall and new rows.
    fn is_all_heard(&self) -> bool {
        self.viewport != Viewport::Right
    }

    fn murmur(&self, effect: Effect, context: &mut Context) {
        if self.is_all_heard() {
            context.sound.play(effect);
        }
    }

    fn eat(&mut self, eaten: [Option<Fruit>; 2]) {
        for (index, fruit) in eaten.into_iter().enumerate() {
            let from = self.sling.pivot + self.sling.waiting * index as i32;
            let snack =
                fruit.map(|fruit| Snack { image: fruit_image(fruit), from, frames_left: SNACK_FRAMES });
            self.snacks[index] = snack.or(self.snacks[index].take());
        }
        self.guide.forget();
    }

    /// Moves everything on by a frame.
    pub fn animate(&mut self, game: &BasketGame, leaves: u8, context: &mut Context) {
        self.animate_beside_another(game, leaves, false, context);
    }

    /// The same on a canvas that two views share. If that `was_at_rest` before either moved, neither waits for the other.
    pub fn animate_beside_another(
        &mut self,
        game: &BasketGame,
        leaves: u8,
        was_at_rest: bool,
        context: &mut Context,
    ) {
        self.sling.update(game);
        if self.viewport != Viewport::Right
            && !self.is_behind_twists()
            && self.guide_patience.has_time(BUSY_LINE)
        {
            self.guide.trace(game, &self.tree, u32::MAX);
            if self.guide.awaits_count() {
                if self.count_patience.has_time(QUIET_LINE) {
                    self.guide.count(game);
                }
            } else if self.marks_patience.has_time(BUSY_LINE) {
                self.guide.mark(game);
            }
            self.particles.cheer.keep_clear = self.guide.ring(&context.save.options);
        }
        self.follow_gift(game, context);
        self.hanging.update(&mut self.tree, &mut context.board);
        self.particles.update();
        self.mood_timer.update();
        self.nibble(context);
        let basketed = self.windfall.update();
        self.gathered += basketed;
        if basketed > 0 && (self.gathered < 8 || self.gathered.is_multiple_of(3)) {
            self.murmur(effects::BASKET, context);
        }
        if let Some((view, basket)) = self.basket.as_mut().zip(game.basket()) {
            let has_arrived = basketed > 0 || self.changes.is_empty() && self.windfall.is_empty();
            view.update(basket, has_arrived, &mut self.particles, context);
        }
        self.break_bough(game.game(), context);
        self.limit_changes(context);
        if self.wait > 0 {
            self.wait -= 1;
        } else if (was_at_rest || context.board.is_at_rest()) && self.changes_patience.has_time(FULL_LINE) {
            self.catch_up(game.game(), leaves, context);
        }
    }

    fn nibble(&mut self, context: &mut Context) {
        let is_heard = self.is_all_heard();
        for snack in &mut self.snacks {
            let is_eaten = |snack: &mut Snack| {
                snack.frames_left -= 1;
                snack.frames_left == 0
            };
            if snack.take_if(is_eaten).is_some() {
                if is_heard {
                    context.sound.play(effects::EAT);
                }
                self.mood_timer.feel(Mood::Eating, 48);
            }
        }
    }

    /// For the playtests, where there is a basket.
    pub fn report(&self, game: &BasketGame, values: &mut Values) {
        self.layers().iter().for_each(|layer| layer.report(values));
        let Some(basket) = game.basket() else { return };
        values.add("basket", basket.windfall()).add("streak", basket.streak());
        values.add("gift", u8::from(basket.has_gift()) + u8::from(basket.is_loaded()));
        values.add("marks", self.guide.marks().map_or(0, CellSet::len));
    }
}
