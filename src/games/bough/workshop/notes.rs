//! The slates beside the editor's tree, for what of a round's twists cannot be seen on it.

use gba::draw::{Area, Canvas, Depth, Sprites, vec2};
use gba::video::WIDTH;
use logic::Fruit;
use logic::bough::twist::MAX_ORDERED_KINDS;
use logic::bough::{FRUIT_SIZE, MAX_WIDTH, RoundLevel};

use crate::art::board as art;
use crate::games::bough::twists::margins::{self, Margins, SLATE_HEIGHT, Side};
use crate::games::bough::twists::{chalk_weights, wind_arrow};
use crate::ui::Colour;
use crate::ui::panels::{self, CHALK, LABEL};

const WIDEST_BOARD: i32 = MAX_WIDTH as i32 * FRUIT_SIZE;
const LINE_PITCH: i32 = 12;
const ARROW_PITCH: i32 = 8;
/// There is room for no more.
const WINDS_SHOWN: usize = 3;

/// What changes as the board is painted.
#[derive(Default, PartialEq, Eq)]
struct Counts {
    weights: Option<[usize; 2]>,
    /// For each kind in the order, whether the board has too few.
    is_short: heapless::Vec<bool, MAX_ORDERED_KINDS>,
}

impl Counts {
    fn of(RoundLevel { round, twists, .. }: &RoundLevel) -> Self {
        let stock = if twists.order.is_empty() { [0; Fruit::ALL.len()] } else { round.board.stock() };
        Self {
            weights: twists.seesaw.map(|_| round.board.weights_of_halves()),
            is_short: twists
                .order
                .iter()
                .map(|&(kind, wanted)| stock[kind as usize] < wanted.into())
                .collect(),
        }
    }
}

#[derive(Default)]
pub struct Notes {
    counts: Counts,
    weights: Option<[Area; 2]>,
    order: Option<Area>,
    limit: Option<Area>,
    winds: Option<Area>,
}

impl Notes {
    pub fn paint(&mut self, canvas: &mut Canvas, level: &RoundLevel) {
        let twists = &level.twists;
        // They stay where they are when undo changes the width.
        let mut margins = Margins::beside(Area::new((WIDTH - WIDEST_BOARD) / 2, 0, WIDEST_BOARD, 0));
        let mut slate = |side, title, height| {
            let area = margins.take(side, SLATE_HEIGHT + height);
            panels::slate(canvas, area);
            canvas.text(title, vec2(area.centre().x, area.top + 5), LABEL.centred());
            area
        };
        let (kinds, winds) = (twists.order.len() as i32, twists.winds.len().min(WINDS_SHOWN) as i32);
        *self = Self {
            counts: Counts::of(level),
            weights: twists.seesaw.map(|_| [Side::Left, Side::Right].map(|side| slate(side, "", 0))),
            order: (kinds > 0).then(|| slate(Side::Left, "Order", kinds * LINE_PITCH + 1)),
            limit: twists.limit.map(|_| slate(Side::Right, "Shots", LINE_PITCH - 1)),
            winds: (winds > 0).then(|| slate(Side::Right, "Wind", winds * ARROW_PITCH + 1)),
        };
        if let Some((slate, limit)) = self.limit.zip(twists.limit) {
            margins::chalk_count(canvas, margins::last_line(slate), limit);
        }
        self.chalk_counts(canvas, level);
    }

    /// After a change on the board.
    pub fn follow(&mut self, canvas: &mut Canvas, level: &RoundLevel) {
        let counts = Counts::of(level);
        if counts.weights.is_some() != self.counts.weights.is_some() {
            let slates = self
                .weights
                .into_iter()
                .flatten()
                .chain([self.order, self.limit, self.winds].into_iter().flatten());
            slates.for_each(|slate| canvas.clear(slate));
            self.paint(canvas, level);
        } else if counts != self.counts {
            self.counts = counts;
            self.chalk_counts(canvas, level);
        }
    }

    fn chalk_counts(&self, canvas: &mut Canvas, level: &RoundLevel) {
        if let Some((slates, weights)) = self.weights.zip(self.counts.weights) {
            chalk_weights(canvas, slates, weights);
        }
        for ((line, (_, wanted)), &is_short) in
            self.order_lines().zip(&level.twists.order).zip(&self.counts.is_short)
        {
            let room = Area { left: line.left + 18, right: line.right - 4, ..line };
            canvas.fill(room, if is_short { Colour::Red } else { Colour::Slate });
            canvas.text(
                itoa::Buffer::new().format(*wanted),
                vec2(room.centre().x, room.top + 2),
                CHALK.centred(),
            );
        }
    }

    fn order_lines(&self) -> impl Iterator<Item = Area> {
        self.order.into_iter().flat_map(|slate| {
            let tops = (slate.top + 15..).step_by(LINE_PITCH as usize).take(MAX_ORDERED_KINDS);
            tops.map(move |top| Area { top, bottom: top + LINE_PITCH - 1, ..slate })
        })
    }

    pub fn sprites(&self, sprites: &mut Sprites, level: &RoundLevel) {
        sprites.set_depth(Depth::Front);
        for (line, &(kind, _)) in self.order_lines().zip(&level.twists.order) {
            sprites.show(&art::SMALL[kind as usize], vec2(line.left + 11, line.centre().y));
        }
        if let Some(slate) = self.winds {
            for (&wind, index) in level.twists.winds.iter().take(WINDS_SHOWN).zip(0..) {
                sprites.show(wind_arrow(wind), vec2(slate.centre().x, slate.top + 18 + index * ARROW_PITCH));
            }
        }
    }
}
