//! Random rounds of every mix of twists that a round file allows, and of every visitor.

use boughfall_logic::Fruit::{self, Apple, Lemon, Pear};
use boughfall_logic::bough::twist::Twist::{self, Climb, Fledglings, Order, Seesaw, Twigs, Wind};
use boughfall_logic::bough::twist::{Growth, Twists, Visitor, Wheel};
use boughfall_logic::bough::{Board, Cell, CellSet, MAX_WIDTH, Piece, Prop, Round, RoundLevel, Rule, Tile};
use boughfall_logic::{Character, Rng};

use super::reference::{Canopy, Spots, spot, touch, unreached};

const KINDS: [Fruit; 3] = [Apple, Lemon, Pear];

#[derive(Clone, Debug, Default)]
pub struct Recipe {
    twists: Vec<Twist>,
    visitor: Option<Visitor>,
}

/// Each mix once, and each visitor `visits` times.
pub fn recipes(visits: usize) -> Vec<Recipe> {
    let subset = |bits: u32| Twist::ALL.into_iter().filter(|&twist| bits >> twist as u32 & 1 == 1).collect();
    let is_legal = |twists: &Vec<Twist>| {
        let count = |among: &[Twist]| among.iter().filter(|twist| twists.contains(twist)).count();
        count(&[Twigs, Climb, Seesaw, Twist::Wheel]) <= 1
            && (count(&[Climb]) == 0 || count(&[Fledglings, Order]) == 0)
    };
    let mixes = (1..1 << Twist::ALL.len()).map(subset).filter(is_legal);
    // A climb mixes with little, and would be rare.
    let climbs = std::iter::repeat_n(vec![Climb], 3);
    let visitors = Visitor::ALL.repeat(visits).into_iter().map(Some);
    let mixes = mixes.chain(climbs).map(|twists| Recipe { twists, visitor: None });
    mixes.chain(visitors.map(|visitor| Recipe { twists: Vec::new(), visitor })).collect()
}

/// Up to so many of each recipe. The others have what the rules bear, but a maker may not ask for.
pub fn levels_that_fit(count: usize, rng: &mut Rng) -> Vec<RoundLevel> {
    let recipes = recipes(1);
    let levels = recipes.iter().cycle().take(count * recipes.len()).map(|recipe| recipe.level(rng));
    levels.filter(|level| level.check().is_ok()).collect()
}

pub fn one_of<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}

impl Recipe {
    fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    fn is(&self, visitor: Visitor) -> bool {
        self.visitor == Some(visitor)
    }

    pub fn level(&self, rng: &mut Rng) -> RoundLevel {
        std::iter::repeat_with(|| self.attempt(rng)).flatten().next().unwrap()
    }

    fn attempt(&self, rng: &mut Rng) -> Option<RoundLevel> {
        let width = if self.has(Seesaw) { one_of(&[8, 10, 12], rng) } else { 8 + rng.below(5) };
        let (mut board, mut twists) = (Board::new(width).unwrap(), Twists::default());
        let rows = 3 + rng.below(3);
        (0..rows).for_each(|_| board.push_codes(&self.row(rng)));
        if board.is_short(0) && !self.has(Climb) {
            board.push_codes(&self.row(rng));
        }
        if self.has(Climb) || self.visitor.is_some() && !self.is(Visitor::Queen) {
            twists.growth = Some(self.growth(rows as u8, rng));
        }
        if self.has(Twist::Wheel) {
            twists.wheel = Some(self.wheel(&mut board, rng));
        }
        for (prop, is_wanted) in [(Prop::Twig, self.has(Twigs)), (Prop::Comb, self.is(Visitor::Queen))] {
            (0..3).filter(|_| is_wanted).for_each(|_| self.island(prop, &mut board, rng));
        }
        self.prune(&mut board);

        let canopy = Canopy::from(&board);
        (twists.has_fledglings, twists.has_twigs) = (self.has(Fledglings), self.has(Twigs));
        if self.has(Order) {
            let line = |&kind| (kind, canopy.count(kind).min(3 + rng.below(9)) as u8);
            twists.order = KINDS[..=width % 3].iter().map(line).collect();
        }
        if self.has(Order) || self.has(Climb) || self.visitor.is_none() && rng.below(4) == 0 {
            twists.limit = Some(rng.between(4, 24) as u8);
        }
        if self.has(Wind) || self.is(Visitor::Gale) {
            twists.winds = (0..1 + rng.below(5)).map(|_| rng.between(-3, 3) as i8).collect();
        }
        twists.seesaw = self.has(Seesaw).then(|| rng.between(1, 5) as u8);
        twists.visitor = self.visitor.map(|visitor| (visitor, rng.between(4, 12) as u8));

        let rule = Rule::Sag(rng.between(2, 7) as u8);
        let mut level = RoundLevel::from(Round { name: Default::default(), board, rule, par: Some(20) });
        level.twists = twists;
        self.is_playable(&level).then_some(level)
    }

    fn is_playable(&self, level: &RoundLevel) -> bool {
        let canopy = Canopy::from(&level.round.board);
        let holds = |&twig: &_| canopy.hanging().iter().any(|&it| touch(it, twig));
        level.round.check().is_ok()
            && level.twists.order.iter().all(|&(_, wanted)| wanted > 0)
            && canopy.props(Prop::Chick).is_empty() != self.has(Fledglings)
            && canopy.props(Prop::Twig).iter().all(holds)
            && (!self.is(Visitor::Queen) || canopy.props(Prop::Comb).len() >= 2)
            && level.begin(Character::Medlar, false).game().rows_to_spare() >= 0
    }

    fn tile(&self, rng: &mut Rng) -> Option<Tile> {
        let kind = one_of(&KINDS, rng);
        Some(match rng.below(40) {
            0..=7 => return None,
            8 => one_of(&[Piece::Knot, Piece::Blossom, Piece::Conker], rng).into(),
            9 | 10 => Piece::Frosted(kind).into(),
            11..=18 if self.is(Visitor::Frost) => Piece::Frosted(kind).into(),
            11..=13 if self.has(Fledglings) => Prop::Chick.into(),
            11 if self.has(Climb) => Prop::Hollow.into(),
            12 if self.has(Climb) || self.is(Visitor::Sixpence) => Prop::Nest.into(),
            _ => Piece::Fruit(kind).into(),
        })
    }

    /// It has a fruit, however narrow the board.
    fn row(&self, rng: &mut Rng) -> [u8; MAX_WIDTH] {
        let mut codes = [(); MAX_WIDTH].map(|()| self.tile(rng).map_or(0, Tile::code));
        codes[rng.below(3)] = Piece::Fruit(one_of(&KINDS, rng)).code();
        codes
    }

    fn growth(&self, view: u8, rng: &mut Rng) -> Growth {
        let count = if self.has(Climb) { 1 + rng.below(6) } else { 2 + 2 * rng.below(3) };
        let mut growth = Growth { view, rows: (0..count).map(|_| self.row(rng)).collect() };
        // A row with a wide gap, which does not hold all that is under it.
        growth.rows[rng.below(count)][3..8].fill(0);
        if self.has(Climb) {
            growth.rows[count - 1][3 + rng.below(4)] = Tile::Prop(Prop::Crown).code();
        }
        growth
    }

    fn wheel(&self, board: &mut Board, rng: &mut Rng) -> Wheel {
        let cells: Vec<_> = board.cells().collect();
        let wheels =
            std::iter::repeat_with(|| Wheel { hub: one_of(&cells, rng), radius: 2 + rng.below(3) as u8 });
        let wheel = { wheels }.find(|wheel| wheel.fits(board)).unwrap();
        self.surround(wheel.hub, Prop::Hub, board, rng);
        wheel
    }

    fn island(&self, prop: Prop, board: &mut Board, rng: &mut Rng) {
        self.surround(Cell::new(2 + rng.below(5), rng.below(board.width() - 1)), prop, board, rng);
    }

    fn surround(&self, cell: Cell, prop: Prop, board: &mut Board, rng: &mut Rng) {
        let around = board.neighbours(cell).collect::<CellSet>() - *board.fixed();
        around.iter().for_each(|next| board.set_tile(next, self.tile(rng)));
        board.set_tile(cell, Some(prop.into()));
    }

    /// Takes away what would not hang.
    fn prune(&self, board: &mut Board) {
        let (canopy, middle) = (Canopy::from(&*board), board.pixel_width() / 2);
        let mut loose = canopy.loose();
        if self.has(Seesaw) {
            let sides = canopy.hanging().into_iter().filter(|&(_, x)| x != middle);
            let (left, right): (Spots, _) = sides.partition(|&(_, x)| x < middle);
            loose.extend(canopy.hanging().into_iter().filter(|&(_, x)| x == middle));
            for side in [left, right] {
                loose.extend(unreached(side.iter().copied().filter(|&(row, _)| row == 0).collect(), side));
            }
        }
        let cells: Vec<_> = board.cells().filter(|&cell| loose.contains(&spot(board, cell))).collect();
        cells.into_iter().for_each(|cell| board.set(cell, None));
    }
}
