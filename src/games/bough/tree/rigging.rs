//! What a twist builds into the tree: a seesaw's ropes, a wheel's rim, and the bark that passes on a climb.

use gba::draw::{Area, Canvas, Image, Point, vec2};
use logic::bough::twist::{MAX_TILT, Shift, Twist, TwistGame, Twists, Wheel};
use logic::bough::{Cell, CellSet, FRUIT_SIZE, ROW_HEIGHT};

use super::{BOUGH, GRASS_LINE, GRASS_TOP, TRUNK, Tree};
use crate::art::board as art;

/// The player waits for a twist's rows and tilts, so they move further at a time than a sinking bough.
const BRISK_STEP: i32 = 4;
/// From the middle of the board to the ropes that run over the pulley, and from each trunk to the other two.
const INNER_ROPE: i32 = 9;
const OUTER_ROPE: i32 = 11;
/// That of its pattern, and of the foliage that hides its top.
const BARK_HEIGHT: i32 = 32;
/// From a hub to its six neighbours, clockwise, and the first again.
const CORNERS: [Point; 7] =
    [vec2(14, 0), vec2(7, 12), vec2(-7, 12), vec2(-14, 0), vec2(-7, -12), vec2(7, -12), vec2(14, 0)];

#[derive(Clone, Copy)]
pub(super) enum Rigging {
    Ropes,
    Rim(Wheel),
    /// With the pixels that are still to be climbed.
    Bark(i32),
}

impl Tree {
    pub fn rig(&mut self, game: &TwistGame) {
        let twists = game.twists();
        self.growth_step = BRISK_STEP;
        game.visit().inspect(|visit| self.covered = visit.covered());
        self.rig_moving_parts(twists);
        if twists.has(Twist::Climb) {
            self.rigging = Some(Rigging::Bark(game.rows_to_climb() as i32 * ROW_HEIGHT));
        }
    }

    /// A wheel's rim or a seesaw's ropes, which need no game.
    pub fn rig_moving_parts(&mut self, twists: &Twists) {
        self.rigging = twists.wheel.map(Rigging::Rim).or(twists.has(Twist::Seesaw).then_some(Rigging::Ropes));
    }

    /// Paints a row afresh, with the rigging behind it.
    pub fn repaint_row(&self, canvas: &mut Canvas, row: usize) {
        let top = self.sag + BOUGH + row as i32 * ROW_HEIGHT;
        self.repaint_meadow(canvas, Area { top, bottom: top + ROW_HEIGHT, ..self.area() });
    }

    /// That of a seesaw.
    pub fn pulley_centre(&self) -> Point {
        vec2(self.area().centre().x, self.leaf_centre(0).y + BOUGH + 1)
    }

    /// It lies behind the pieces.
    pub(super) fn paint_rigging(&self, canvas: &mut Canvas, clip: Area) {
        let Some(rigging) = self.rigging else { return };
        let clip = clip.within(Area { top: self.sag + BOUGH, bottom: GRASS_TOP, ..self.area() });
        match rigging {
            Rigging::Ropes => self.paint_ropes(canvas, clip),
            Rigging::Rim(wheel) => self.paint_rim(canvas, wheel, clip),
            Rigging::Bark(_) => {}
        }
    }

    fn paint_ropes(&self, canvas: &mut Canvas, clip: Area) {
        let (area, size) = (self.area(), art::ROPE.size());
        let longest = (2 * i32::from(MAX_TILT) * ROW_HEIGHT + size.y) / size.y * size.y;
        for side in [-1, 1] {
            let sunk = i32::from(self.board.tilt()) * ROW_HEIGHT - self.lean;
            // Its strands are laid from the beam up, so that they slide with it.
            let foot = self.sag + BOUGH + i32::from(MAX_TILT) * ROW_HEIGHT - side * sunk + FRUIT_SIZE / 2;
            for from_middle in [INNER_ROPE, area.width() / 2 - OUTER_ROPE] {
                let left = area.centre().x + side * from_middle - size.x / 2;
                let rope = Area::new(left, foot - longest, size.x, longest);
                canvas.pattern_from(&art::ROPE, rope.corner(), rope.within(clip));
            }
        }
    }

    /// Clockwise, and the first again.
    pub fn rim_corners(&self, wheel: Wheel) -> [Point; 7] {
        let hub = self.centre(wheel.hub);
        CORNERS.map(|corner| hub + corner * (4 * i32::from(wheel.radius) + 3) / 4)
    }

    /// A hoop with a peg at each corner, between the last cells that turn and the first that do not.
    fn paint_rim(&self, canvas: &mut Canvas, wheel: Wheel, clip: Area) {
        let (corners, radius) = (self.rim_corners(wheel), i32::from(wheel.radius));
        let mut paint = |image: &'static Image, centre| {
            if !Area::around(centre, FRUIT_SIZE, ROW_HEIGHT).within(clip).is_empty() {
                canvas.image_within(image, image.corner_for(centre), clip);
            }
        };
        for (side, picture) in [1, 2, 0, 1, 2, 0].into_iter().enumerate() {
            let (image, step) = (&art::RIM[picture], CORNERS[side + 1] - CORNERS[side]);
            (0..radius).for_each(|cells| paint(image, corners[side] + step * cells + step / 2));
            paint(image, corners[side + 1] - step / 2);
        }
        corners[1..].iter().for_each(|&corner| paint(&art::PEG, corner));
    }

    /// How far up the pattern of the trunks starts.
    pub(super) fn bark_offset(&self) -> i32 {
        if let Some(Rigging::Bark(to_climb)) = self.rigging { to_climb.rem_euclid(BARK_HEIGHT) } else { 0 }
    }

    /// On a climb the trunks go down with the fruit.
    pub(super) fn pass_bark(&mut self, canvas: &mut Canvas, step: i32) {
        let Some(Rigging::Bark(to_climb)) = &mut self.rigging else { return };
        *to_climb -= step;
        let Area { left, right, .. } = self.area();
        for (side, edge) in [left - TRUNK, right].into_iter().enumerate() {
            let bare = Area::new(edge, BARK_HEIGHT, TRUNK, GRASS_LINE - 8 - BARK_HEIGHT);
            canvas.slide(bare, step);
            let gap = Area { bottom: bare.top + step, ..bare };
            canvas.pattern_from(&art::TRUNK[side], vec2(edge, BARK_HEIGHT - self.bark_offset()), gap);
        }
    }

    /// The left bough of a seesaw is to sink by so many rows. [`Tree::lean_over`] moves it there.
    pub fn tilt(&mut self, rows: i8) {
        Shift::Tilt(rows).apply(&mut self.board);
        self.lean = i32::from(rows) * ROW_HEIGHT;
    }

    pub fn is_tilting(&self) -> bool {
        self.lean != 0
    }

    /// Moves each half of a seesaw a step.
    pub fn lean_over(&mut self, canvas: &mut Canvas) {
        let step = self.lean.signum() * BRISK_STEP;
        self.lean -= step;
        let (top, middle) = (self.sag + BOUGH, self.area().centre().x);
        let bottom = top + self.board.filled().depth() as i32 * ROW_HEIGHT + FRUIT_SIZE;
        let both = Area { top, bottom: bottom.min(GRASS_TOP), ..self.area() };
        canvas.slide(Area { right: middle, ..both }, step);
        canvas.slide(Area { left: middle, ..both }, -step);
        self.paint_rigging(canvas, Area { bottom: top + BRISK_STEP, ..both }.within(self.sinking_half(step)));
        if bottom > GRASS_TOP {
            self.repaint_meadow(
                canvas,
                Area { top: GRASS_TOP - BRISK_STEP, bottom: bottom.max(GRASS_LINE + 4), ..both },
            );
        }
    }

    fn sinking_half(&self, step: i32) -> Area {
        let (area, middle) = (self.area(), self.area().centre().x);
        if step > 0 { Area { right: middle, ..area } } else { Area { left: middle, ..area } }
    }

    /// How far a cell of a tilting seesaw is from where it will be.
    pub(super) fn lean_of(&self, cell: Cell) -> i32 {
        self.board.side(cell) as i32 * self.lean
    }

    /// Takes many pieces off at once, which is quicker than one by one.
    pub fn lift(&mut self, canvas: &mut Canvas, cells: &CellSet, around: Area) {
        cells.iter().for_each(|cell| self.board.set(cell, None));
        self.repaint_meadow(
            canvas,
            around.within(Area { top: self.sag + BOUGH, bottom: Area::SCREEN.bottom, ..self.area() }),
        );
    }
}
