//! The aim guide: where a shot would go, and what a gift would take.

use gba::draw::{Area, Point, Sprites};
use gba::timing;
use logic::bough::basket::{BasketGame, GiftFlight, Strike};
use logic::bough::{Aim, CellSet, Flight, Progress};
use logic::save::{self, Options};

use super::tree::Tree;
use crate::art::{board as art, gifts};

const SUB_STEPS_A_DOT: u32 = 6;
const MOST_DOTS: usize = 14;
const SHORT_DOTS: usize = 4;
const LARGE_DOTS: usize = 3;

struct Path {
    aim: Aim,
    dots: heapless::Vec<Point, MOST_DOTS>,
    /// Some gifts do not come to rest.
    landing: Option<Point>,
    strike: Option<Strike>,
}

/// A path whose shot is still in the air.
struct Tracing {
    flight: Flight,
    gift: Option<GiftFlight>,
    dots: heapless::Vec<Point, MOST_DOTS>,
}

#[derive(Default)]
pub struct Guide {
    path: Option<Path>,
    tracing: Option<Tracing>,
    /// The pieces that a strike would take. They are worked out later than the path, and only for another strike.
    marks: Option<(Strike, CellSet)>,
    /// Whether it goes on to count all that the strike would take, to tell whether that prunes.
    pub counts_pieces: bool,
    /// That count, and its verdict. They stand until the next, so that the marks do not flicker in a sweep.
    taken: Option<(usize, bool)>,
    is_counted: bool,
}

impl Guide {
    /// The board or the sling has changed under it.
    pub fn forget(&mut self) {
        (self.path, self.tracing, self.marks, self.taken) = (None, None, None, None);
    }

    /// Traces the path again if it is out of date, by flying the shot itself. It breaks off at `last_line`, and
    /// goes on when it is next asked.
    pub fn trace(&mut self, basket_game: &BasketGame, tree: &Tree, last_line: u32) {
        let game = basket_game.game();
        if basket_game.is_flying() || game.verdict().is_some() {
            return self.forget();
        }
        if self.path.as_ref().is_some_and(|path| path.aim == game.aim()) {
            return;
        }
        let (aim, board) = (game.aim(), game.board());
        self.tracing.take_if(|tracing| tracing.flight.aim() != aim);
        let Tracing { flight, gift, dots } = self.tracing.get_or_insert_with(|| Tracing {
            flight: game.flight(aim),
            gift: basket_game.is_gift_loaded().then(|| basket_game.gift_flight(aim)).flatten(),
            dots: heapless::Vec::new(),
        });
        let cell = loop {
            // The first stretch is longer, to get clear of the sling. Later dots spread out, to reach round a bounce.
            let sub_steps = SUB_STEPS_A_DOT + if dots.is_empty() { 4 } else { dots.len() as u32 / 2 };
            let (progress, position) = match gift {
                Some(gift) => (gift.fly(board, sub_steps), gift.flight().position()),
                None => (flight.fly(board, sub_steps), flight.position()),
            };
            if let Progress::Settled(cell) = progress {
                break cell;
            }
            // Past the last dot, only the landing matters.
            let _ = dots.push(tree.on_screen(position, game.sunk()));
            if timing::lines_used() > last_line {
                return;
            }
        };
        let strike = gift.as_ref().map(|gift| gift.strike(board, cell));
        let settles = strike.is_none_or(|strike| strike.settles().is_some());
        let landing = settles.then(|| tree.on_screen(board.centre(cell), game.sunk()));
        // The last dots would lie in the ring.
        while dots.last().zip(landing).is_some_and(|(&dot, ring)| (dot - ring).manhattan_distance() <= 10) {
            dots.pop();
        }
        self.path = Some(Path { aim, dots: core::mem::take(dots), landing, strike });
        self.tracing = None;
    }

    /// Too slow for the vertical blank.
    pub fn mark(&mut self, game: &BasketGame) {
        if let Some(Path { strike: Some(strike), .. }) = &self.path
            && self.marks.as_ref().is_none_or(|(marked, _)| marked != strike)
        {
            self.marks = Some((*strike, game.game().board().reach(strike)));
            self.is_counted = false;
        }
    }

    /// Whether the marks are of the present aim, and the count is not.
    pub fn awaits_count(&self) -> bool {
        self.counts_pieces
            && !self.is_counted
            && (self.path.as_ref().zip(self.marks.as_ref()))
                .is_some_and(|(path, (marked, _))| path.strike == Some(*marked))
    }

    /// Slower still, since it floods the whole board for the windfall.
    pub fn count(&mut self, game: &BasketGame) {
        if let Some(((strike, _), basket)) = self.marks.as_ref().zip(game.basket()) {
            let harvest = game.game().board().clone().strike(strike);
            (self.taken, self.is_counted) = (Some((harvest.taken(), basket.gift().prunes(&harvest))), true);
        }
    }

    pub fn taken(&self) -> Option<usize> {
        self.taken.map(|(pieces, _)| pieces)
    }

    pub fn marks(&self) -> Option<&CellSet> {
        self.marks.as_ref().map(|(_, cells)| cells)
    }

    /// Around the cell in which the shot would land.
    pub fn ring(&self, options: &Options) -> Option<Area> {
        let landing = self.path.as_ref()?.landing.filter(|_| options.guide == save::Guide::Full)?;
        Some(Area::around(landing, 16, 16))
    }

    pub fn sprites(&self, sprites: &mut Sprites, options: &Options, frame: u32) {
        let Some(path) = &self.path else { return };
        let dots = match options.guide {
            save::Guide::Off => 0,
            save::Guide::Short => SHORT_DOTS,
            save::Guide::Full => {
                path.landing
                    .inspect(|&landing| sprites.show(&art::LANDING[frame as usize / 16 % 2], landing));
                MOST_DOTS
            }
        };
        let dots = &path.dots[..dots.min(path.dots.len())];
        let (near, far) = dots.split_at(LARGE_DOTS.min(dots.len()));
        sprites.show_at_each(&art::GUIDE[0], near);
        sprites.show_at_each(&art::GUIDE[1], far);
    }

    /// For a tree that has caught up with the game.
    pub fn mark_sprites(&self, sprites: &mut Sprites, tree: &Tree, options: &Options, frame: u32) {
        let Some(marks) = self.marks().filter(|_| options.guide == save::Guide::Full) else { return };
        let mark = if matches!(self.taken, Some((_, true))) { &gifts::PRUNING_MARK } else { &gifts::MARK };
        for cell in marks.iter() {
            if !sprites.has_room_for_decoration() {
                return;
            }
            sprites.show(&mark[frame as usize / 16 % 2], tree.centre(cell));
        }
    }
}
