//! One fight, whoever it is with.

use serde::{Deserialize, Serialize};

use super::bout::{Bout, Ways};
use super::burr::Burr;
use super::frost::Frost;
use super::gale::Gale;
use super::loam::Loam;
use super::queen::Queen;
use super::sixpence::Sixpence;
use super::tansy::Tansy;
use super::vesper::Vesper;
use super::{Tell, Visitor};
use crate::Rng;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::{Aim, Board, Cell, CellSet, Game, Piece, Point, ROWS};

/// A visitor's side of a round: their stamina, and the deed that they plan.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Visit {
    bout: Bout,
    fight: Fight,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Fight {
    Burr(Burr),
    Tansy(Tansy),
    Sixpence(Sixpence),
    Queen(Queen),
    Loam(Loam),
    Gale(Gale),
    Vesper(Vesper),
    Frost(Frost),
}

/// One `match` for both kinds of reference.
macro_rules! ways_of {
    ($fight:expr) => {
        match $fight {
            Fight::Burr(ways) => ways,
            Fight::Tansy(ways) => ways,
            Fight::Sixpence(ways) => ways,
            Fight::Queen(ways) => ways,
            Fight::Loam(ways) => ways,
            Fight::Gale(ways) => ways,
            Fight::Vesper(ways) => ways,
            Fight::Frost(ways) => ways,
        }
    };
}

impl Fight {
    fn ways(&self) -> &dyn Ways {
        ways_of!(self)
    }

    fn ways_mut(&mut self) -> &mut dyn Ways {
        ways_of!(self)
    }
}

impl Visit {
    /// Whom the fight is with.
    pub fn visitor(&self) -> Visitor {
        match self.fight {
            Fight::Burr(_) => Visitor::Burr,
            Fight::Tansy(_) => Visitor::Tansy,
            Fight::Sixpence(_) => Visitor::Sixpence,
            Fight::Queen(_) => Visitor::Queen,
            Fight::Loam(_) => Visitor::Loam,
            Fight::Gale(_) => Visitor::Gale,
            Fight::Vesper(_) => Visitor::Vesper,
            Fight::Frost(_) => Visitor::Frost,
        }
    }

    /// The round is won when it is gone.
    pub fn stamina(&self) -> u8 {
        self.bout.stamina
    }

    /// What they came with.
    pub fn full_stamina(&self) -> u8 {
        self.bout.full_stamina
    }

    /// From half of their stamina on, they change their ways.
    pub fn is_tired(&self) -> bool {
        self.bout.is_tired()
    }

    /// The shots until their next deed: at 1, it follows the next shot. Zero if they have none in mind.
    pub fn countdown(&self) -> u8 {
        self.bout.countdown
    }

    /// The cells that the next deed is meant for.
    pub fn marks(&self) -> &CellSet {
        &self.bout.marks
    }

    /// What to draw of them, on the game's board as it stands.
    pub fn tell(&self, board: &Board) -> Tell {
        self.fight.ways().tell(&self.bout, board)
    }

    /// How many friends have had their turn at the sling against Old Frost.
    pub fn friends(&self) -> u8 {
        if let Fight::Frost(frost) = &self.fight { frost.friends } else { 0 }
    }

    /// The fruit that the Gale's leaves hide.
    pub fn covered(&self) -> CellSet {
        self.gale().map_or_else(CellSet::default, |gale| gale.covered)
    }
}

/// What the game asks of it.
impl Visit {
    pub(in crate::bough::twist) fn begin(visitor: Visitor, stamina: u8, scene: &mut Scene) -> Self {
        let rng = Rng::from_bytes(scene.board().pieces().map(|(_, piece)| Piece::code(piece)));
        let bout = Bout { stamina, full_stamina: stamina, rng, countdown: 0, marks: CellSet::default() };
        let fight = match visitor {
            Visitor::Burr => Fight::Burr(Burr::new()),
            Visitor::Tansy => Fight::Tansy(Tansy::default()),
            Visitor::Sixpence => Fight::Sixpence(Sixpence::default()),
            Visitor::Queen => Fight::Queen(Queen::new(scene.board())),
            Visitor::Loam => Fight::Loam(Loam::default()),
            Visitor::Gale => Fight::Gale(Gale::default()),
            Visitor::Vesper => Fight::Vesper(Vesper::default()),
            Visitor::Frost => Fight::Frost(Frost::default()),
        };
        let mut visit = Self { bout, fight };
        if let Fight::Queen(queen) = &visit.fight {
            queen.wall_in(&mut visit.bout, scene);
        }
        visit.plan(scene);
        visit
    }

    pub(in crate::bough::twist) fn watch(&mut self, shot: Point, scene: &mut Scene) {
        self.fight.ways_mut().watch(shot, scene);
    }

    pub(in crate::bough::twist) fn take_stock(&mut self, shot: &Shot, scene: &mut Scene) {
        let loss = self.fight.ways_mut().take_stock(shot, &mut self.bout, scene);
        self.bout.lose_stamina(loss, scene);
    }

    pub(in crate::bough::twist) fn act(&mut self, scene: &mut Scene) -> bool {
        self.fight.ways_mut().act(&mut self.bout, scene)
    }

    pub(in crate::bough::twist) fn plan(&mut self, scene: &mut Scene) {
        self.fight.ways_mut().plan(&mut self.bout, scene);
    }

    pub(in crate::bough::twist) fn move_down_a_row(&mut self) {
        self.bout.marks.lower(ROWS);
        self.fight.ways_mut().move_down_a_row();
    }

    pub(in crate::bough::twist) fn work_left(&self, game: &Game) -> i32 {
        self.fight.ways().work_left(&self.bout, game)
    }

    pub(in crate::bough::twist) fn is_valid(&self, board: &Board) -> bool {
        (1..=self.bout.full_stamina).contains(&self.bout.stamina)
            && self.bout.marks.iter().all(|cell| board.has_cell(cell))
            && self.fight.ways().is_valid(board)
    }

    pub(in crate::bough::twist) fn heaved(&self) -> u8 {
        if let Fight::Loam(loam) = &self.fight { loam.heaved } else { 0 }
    }

    pub(in crate::bough::twist) fn has_robbed(&self) -> bool {
        matches!(&self.fight, Fight::Sixpence(sixpence) if sixpence.has_robbed())
    }

    fn gale(&self) -> Option<&Gale> {
        if let Fight::Gale(gale) = &self.fight { Some(gale) } else { None }
    }

    /// Where a shot lands, if it flies through the Gale's eye.
    pub fn landing_by_way_of_eye(&self, game: &Game, aim: Aim) -> Option<Cell> {
        Some(self.gale()?.flight_to_eye(game, aim)?.finish(game.board()))
    }

    /// Whether it does. This is quicker, since the shot is not followed any further.
    pub fn passes_eye(&self, game: &Game, aim: Aim) -> bool {
        self.gale().is_some_and(|gale| gale.flight_to_eye(game, aim).is_some())
    }
}
