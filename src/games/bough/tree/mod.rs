//! The trunks, the bough and the fruit that hangs still, on the board canvas.

mod rigging;
mod visited;

use gba::draw::{Area, Canvas, Point, vec2};
use gba::video::WIDTH;
use logic::bough::{
    Board, Cell, CellSet, FRUIT_SIZE, Game, Piece, Prop, ROW_HEIGHT, ROWS, ROWS_ABOVE_GRASS, RowCodes, Tile,
};

use super::tile_image;
use crate::art::board as art;
use rigging::Rigging;

/// The bough's thickness, and so the top of the first row before it sinks.
pub const BOUGH: i32 = 10;
pub const GRASS_LINE: i32 = BOUGH + (ROWS_ABOVE_GRASS as i32 - 1) * ROW_HEIGHT + FRUIT_SIZE;
const GRASS_TOP: i32 = GRASS_LINE - 2;
const TRUNK: i32 = 16;
const SLIDE_STEP: i32 = 3;
const LEAF_PITCH: i32 = 9;

/// Where on the screen a game is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewport {
    Alone,
    /// The player's, in a duel.
    Left,
    /// The opponent's.
    Right,
}

impl Viewport {
    /// A step from the sling, as it is on this side.
    pub fn mirrored(self, step: Point) -> Point {
        if self == Self::Right { vec2(-step.x, step.y) } else { step }
    }

    fn room(self) -> Area {
        match self {
            Self::Alone => Area::SCREEN,
            Self::Left => Area { right: WIDTH / 2, ..Area::SCREEN },
            Self::Right => Area { left: WIDTH / 2, ..Area::SCREEN },
        }
    }
}

/// What is painted. It trails the game by as long as the animations take.
pub struct Tree {
    board: Board,
    season: usize,
    room: Area,
    left: i32,
    /// Pixels that the bough has sunk.
    sag: i32,
    /// Pixels of new rows that are still behind the bough.
    hidden: i32,
    /// Pixels that Loam has heaved the grass up.
    heaved: i32,
    /// The cells in which one of the Gale's leaves is painted instead of the piece.
    covered: CellSet,
    leaves: u8,
    is_resting: bool,
    rigging: Option<Rigging>,
    /// Pixels by which new rows come at a time.
    growth_step: i32,
    /// Pixels that a seesaw's left half has yet to sink, and its right half to rise.
    lean: i32,
}

impl Tree {
    pub fn new(game: &Game, season: usize, viewport: Viewport) -> Self {
        let (mut board, sag) = (game.board().clone(), i32::from(game.sunk()) * ROW_HEIGHT);
        // A visitor is not part of the tree.
        board.props(Prop::Body).iter().for_each(|cell| board.set(cell, None));
        let left = viewport.room().centre().x - board.pixel_width() / 2;
        let heaved = i32::from(game.heaved()) * ROW_HEIGHT;
        Self {
            room: viewport.room(),
            left,
            sag,
            heaved,
            leaves: game.leaves(),
            ..Self::standing(board, season)
        }
    }

    /// Alone on the screen, with no game and no leaves.
    pub fn standing(board: Board, season: usize) -> Self {
        let left = (WIDTH - board.pixel_width()) / 2;
        Self {
            board,
            season,
            room: Area::SCREEN,
            left,
            sag: 0,
            hidden: 0,
            heaved: 0,
            covered: CellSet::default(),
            leaves: 0,
            is_resting: false,
            rigging: None,
            growth_step: SLIDE_STEP,
            lean: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Between the trunks, from the top of the screen to the grass line.
    pub fn area(&self) -> Area {
        Area::new(self.left, 0, self.board.pixel_width(), GRASS_LINE)
    }

    /// A point of the game's, on the screen, with the bough this many rows down.
    pub fn on_screen(&self, point: logic::bough::Point, sunk: u8) -> Point {
        vec2(self.left + point.x, BOUGH + i32::from(sunk) * ROW_HEIGHT + point.y)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let lean = if self.is_tilting() { self.lean_of(cell) } else { 0 };
        self.on_screen(self.board.centre(cell), 0) + vec2(0, self.sag - self.hidden + lean)
    }

    pub fn leaf_centre(&self, index: u8) -> Point {
        vec2(self.left + 6 + i32::from(index) * LEAF_PITCH, self.sag + 4)
    }

    pub fn paint_trunks(&self, canvas: &mut Canvas) {
        self.paint_trunks_within(canvas, self.room);
    }

    fn paint_trunks_within(&self, canvas: &mut Canvas, clip: Area) {
        let Area { left, right, .. } = self.area();
        for (side, edge) in [left - TRUNK, right].into_iter().enumerate() {
            let outward = |width: u8| if side == 0 { left - i32::from(width) } else { right };
            let (trunk, crown) =
                (Area::new(edge, 0, TRUNK, GRASS_LINE - 8), &art::CROWN[2 * self.season + side]);
            // Among the foliage the bark stands still, even on a climb.
            let bare = Area { top: crown.size().y, ..trunk };
            canvas.pattern_from(
                &art::TRUNK[side],
                trunk.corner(),
                Area { bottom: bare.top, ..trunk }.within(clip),
            );
            canvas.pattern_from(
                &art::TRUNK[side],
                bare.corner() - vec2(0, self.bark_offset()),
                bare.within(clip),
            );
            canvas.image_within(&art::ROOTS[side], vec2(outward(art::ROOTS[side].width), trunk.bottom), clip);
            canvas.image_within(crown, vec2(outward(crown.width), 0), clip);
        }
    }

    /// Gives another season's crowns and grass to a tree whose bough has not sunk.
    pub fn turn_season(&mut self, canvas: &mut Canvas, season: usize) {
        self.season = season;
        let (board, crowns) = (self.area(), Area { bottom: art::CROWN[0].size().y, ..self.room });
        canvas.clear(Area { right: board.left, ..crowns });
        canvas.clear(Area { left: board.right, ..crowns });
        self.paint_trunks_within(canvas, crowns);
        self.repaint_meadow(canvas, Area { top: GRASS_TOP, bottom: GRASS_LINE + 4, ..board });
    }

    /// All between the trunks, on a canvas that is clear there.
    pub fn paint(&self, canvas: &mut Canvas) {
        self.paint_canopy(canvas, self.sag);
        self.paint_bough(canvas);
        self.paint_grass(canvas, Area::SCREEN);
        self.paint_rigging(canvas, Area::SCREEN);
        self.board.filled().iter().for_each(|cell| self.paint_cell(canvas, cell, Area::SCREEN));
    }

    /// The foliage that comes down with the bough, from the top of the screen to `bottom`.
    fn paint_canopy(&self, canvas: &mut Canvas, bottom: i32) {
        let height = art::CANOPIES[0].size().y;
        canvas.pattern_from(
            &art::CANOPIES[self.season],
            vec2(self.left, self.sag % height - height),
            Area { bottom, ..self.area() },
        );
    }

    fn paint_grass(&self, canvas: &mut Canvas, clip: Area) {
        self.paint_earth(canvas, clip);
        let line = Area { top: GRASS_TOP, bottom: GRASS_TOP + art::GRASS_LINES[0].size().y, ..self.area() };
        canvas.pattern_from(&art::GRASS_LINES[self.season], line.corner(), line.within(clip));
    }

    fn paint_bough(&self, canvas: &mut Canvas) {
        let bough = Area { top: self.sag, bottom: self.sag + BOUGH, ..self.area() };
        canvas.clear(bough);
        canvas.pattern(&art::BOUGH, bough);
        let leaf =
            if self.is_resting { &art::RESTING_LEAF } else { &art::LEAF[usize::from(self.leaves == 1)] };
        for index in 0..self.leaves {
            canvas.image_around(leaf, self.leaf_centre(index));
        }
    }

    fn paint_cell(&self, canvas: &mut Canvas, cell: Cell, clip: Area) {
        let Some(tile) = self.board.tile(cell) else { return };
        let image = if self.covered.contains(cell) { &art::COVER } else { tile_image(tile) };
        let centre = self.centre(cell);
        canvas.image_within(image, image.corner_for(centre), self.square_around(centre).within(clip));
    }

    fn square(&self, cell: Cell) -> Area {
        self.square_around(self.centre(cell))
    }

    /// As much of it as is out from behind the bough.
    fn square_around(&self, centre: Point) -> Area {
        let square = Area::around(centre, FRUIT_SIZE, FRUIT_SIZE);
        Area { top: square.top.max(self.sag + BOUGH), ..square }
    }

    /// Changes one cell, and gives what it held.
    pub fn set(&mut self, canvas: &mut Canvas, cell: Cell, piece: Option<Piece>) -> Option<Tile> {
        self.set_tile(canvas, cell, piece.map(Tile::Piece))
    }

    /// The same with a prop or a piece.
    pub fn set_tile(&mut self, canvas: &mut Canvas, cell: Cell, tile: Option<Tile>) -> Option<Tile> {
        let old = self.board.tile(cell);
        self.board.set_tile(cell, tile);
        // Rows overlap by two pixels, and the lower is in front, so up to four others are painted again.
        let square = self.square(cell);
        if old.is_some() {
            canvas.clear(square);
            self.paint_grass(canvas, square);
            self.paint_rigging(canvas, square);
        }
        let neighbours = || self.board.neighbours(cell).filter(|&other| self.board.filled().contains(other));
        if old.is_some() {
            neighbours()
                .filter(|other| other.row() < cell.row())
                .for_each(|above| self.paint_cell(canvas, above, square));
        }
        self.paint_cell(canvas, cell, square);
        neighbours()
            .filter(|other| other.row() > cell.row())
            .for_each(|below| self.paint_cell(canvas, below, square));
        old
    }

    pub fn set_leaves(&mut self, canvas: &mut Canvas, leaves: u8) {
        if core::mem::replace(&mut self.leaves, leaves) != leaves {
            self.paint_bough(canvas);
        }
    }

    pub fn set_resting(&mut self, canvas: &mut Canvas, is_resting: bool) {
        if core::mem::replace(&mut self.is_resting, is_resting) != is_resting {
            self.paint_bough(canvas);
        }
    }

    pub fn is_at(&self, sunk: u8) -> bool {
        self.sag == i32::from(sunk) * ROW_HEIGHT && !self.is_growing()
    }

    pub fn is_growing(&self) -> bool {
        self.hidden > 0
    }

    /// The part of the bough that breaks. It starts where the bark's pattern does, as the broken ends do.
    pub fn gap(&self) -> Area {
        Area::new(self.left + (self.board.pixel_width() / 2 - 16) / 32 * 32, self.sag, 64, BOUGH)
    }

    /// Takes that part away, and gives its middle.
    pub fn crack(&mut self, canvas: &mut Canvas) -> Point {
        canvas.clear(self.gap());
        self.gap().centre()
    }

    /// Adds a row behind the bough, by its pieces' codes. [`Tree::grow`] brings it into sight.
    pub fn push_row(&mut self, codes: &RowCodes) {
        self.board.push_codes(codes);
        self.covered.lower(ROWS);
        self.hidden += ROW_HEIGHT;
    }

    /// Moves all the fruit a step down from the bough.
    pub fn grow(&mut self, canvas: &mut Canvas) {
        let (top, step) = (self.sag + BOUGH, self.growth_step);
        self.hidden -= step;
        self.slide(canvas, top, step);
        self.pass_bark(canvas, step);
        // A new row's lowest pixels lie among those of the row below it.
        let bottom = top + step + FRUIT_SIZE - ROW_HEIGHT;
        self.paint_band(canvas, Area { top, bottom, ..self.area() });
    }

    /// Moves the bough and all that hangs from it a step towards this many rows down.
    pub fn slide_towards(&mut self, canvas: &mut Canvas, sunk: u8) {
        let step = (i32::from(sunk) * ROW_HEIGHT - self.sag).signum() * SLIDE_STEP;
        self.sag += step;
        self.slide(canvas, 0, step);
        self.paint_canopy(canvas, step);
    }

    /// Brings the canvas, from `top` down, to where the fruit now is.
    fn slide(&self, canvas: &mut Canvas, top: i32, step: i32) {
        // A wheel's rim may reach lower than any piece.
        let has_rim = matches!(self.rigging, Some(Rigging::Rim(_)));
        let rows = if has_rim { ROWS_ABOVE_GRASS } else { 0 }.max(self.board.filled().depth()) as i32;
        let bottom = self.sag - self.hidden + BOUGH + (rows - 1) * ROW_HEIGHT + FRUIT_SIZE - step.min(0);
        canvas.slide(Area { top, bottom: bottom.min(self.grass_top()), ..self.area() }, step);
        if bottom > self.grass_top() {
            // The grass must not slide, so what is in it or comes out of it is painted afresh.
            let meadow = Area {
                top: self.grass_top() - step.abs(),
                bottom: bottom.max(GRASS_LINE + 4),
                ..self.area()
            };
            self.repaint_meadow(canvas, meadow);
        }
    }

    fn repaint_meadow(&self, canvas: &mut Canvas, meadow: Area) {
        canvas.clear(meadow);
        self.paint_grass(canvas, meadow);
        self.paint_rigging(canvas, meadow);
        self.paint_band(canvas, meadow);
    }

    /// The parts of the pieces that lie in a band across the board.
    fn paint_band(&self, canvas: &mut Canvas, band: Area) {
        // The halves of a tilting seesaw are up to a row out of line.
        let slack = self.lean.abs();
        let crosses = |&row: &usize| {
            let top = self.sag + BOUGH - self.hidden + row as i32 * ROW_HEIGHT;
            top < band.bottom + slack && top + FRUIT_SIZE > band.top - slack
        };
        let cells = (0..ROWS).filter(crosses).flat_map(|row| self.board.row(row));
        for cell in cells.filter(|&cell| self.board.filled().contains(cell)) {
            self.paint_cell(canvas, cell, band);
        }
    }
}
