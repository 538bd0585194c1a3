//! Rounds drawn side by side. The art is built into the tool, so that it works from anywhere.

use formats::picture::{Colour, Picture};
use formats::round::LevelFile;
use logic::bough::{FRUIT_SIZE, MAX_WIDTH, Piece, Prop, Rule, Tile};

use crate::panels::{Panel, panels, remarks};

const PANEL_WIDTH: usize = MAX_WIDTH * FRUIT_SIZE as usize + 12;
const PANEL_HEIGHT: usize = 166;
const CAPTION_HEIGHT: usize = 14;
const BOUGH_HEIGHT: usize = 10;
const GRASS_LINE: usize = CAPTION_HEIGHT + 132;
const SLATE: Colour = 0x2927;
const SKY: Colour = 0x5F7F;
const CHALK: Colour = 0x7FFF;

/// A row of frames of one width.
struct Strip {
    picture: Picture,
    frame_width: usize,
}

macro_rules! strip {
    ($file:literal, $width:literal) => {
        Strip {
            picture: Picture::decode(&include_bytes!(concat!("../../../gfx/", $file))[..])
                .expect("our own PNG"),
            frame_width: $width,
        }
    };
}

impl Strip {
    fn pixels(&self, frame: usize) -> impl Iterator<Item = (usize, usize, Colour)> {
        let places = (0..self.picture.height).flat_map(|y| (0..self.frame_width).map(move |x| (x, y)));
        places.filter_map(move |(x, y)| Some((x, y, self.picture.pixel(frame * self.frame_width + x, y)?)))
    }
}

struct ContactSheet {
    picture: Picture,
    pieces: Strip,
    props: Strip,
    frost: Strip,
    bough: Strip,
    grass: Strip,
    font: Strip,
}

pub fn draw(rounds: &[LevelFile], columns: usize) -> Picture {
    let panels: Vec<_> = rounds.iter().flat_map(panels).collect();
    let (width, height) =
        (columns.min(panels.len()) * PANEL_WIDTH, panels.len().div_ceil(columns) * PANEL_HEIGHT);
    let mut sheet = ContactSheet {
        picture: Picture {
            path: Default::default(),
            width,
            height,
            pixels: vec![Some(SLATE); width * height],
        },
        pieces: strip!("board/piece_16x16.png", 16),
        props: strip!("board/prop_16x16.png", 16),
        frost: strip!("board/frost_16x16.png", 16),
        bough: strip!("board/bough.png", 32),
        grass: strip!("board/grass_lines_16x6.png", 16),
        font: strip!("fonts/body_8x10.png", 8),
    };
    for (index, panel) in panels.iter().enumerate() {
        sheet.draw_panel(panel, index % columns * PANEL_WIDTH, index / columns * PANEL_HEIGHT);
    }
    sheet.picture
}

impl ContactSheet {
    fn draw_panel(&mut self, Panel { board, caption, file }: &Panel, panel_left: usize, top: usize) {
        let width = board.pixel_width() as usize;
        let left = panel_left + (PANEL_WIDTH - width) / 2;
        for (x, y) in (0..width).flat_map(|x| (CAPTION_HEIGHT..PANEL_HEIGHT - 1).map(move |y| (x, y))) {
            let laid =
                |strip: &Strip, from: usize| strip.picture.pixel(x % strip.frame_width, y.checked_sub(from)?);
            let ends = laid(&self.bough, CAPTION_HEIGHT).or(laid(&self.grass, GRASS_LINE - 2));
            let colour = ends.filter(|_| file.is_some()).unwrap_or(SKY);
            self.picture.pixels[(top + y) * self.picture.width + left + x] = Some(colour);
        }
        for (cell, tile) in board.cells().filter_map(|cell| Some((cell, board.tile(cell)?))) {
            let centre = board.centre(cell);
            // A piece's frame is 16 pixels each way.
            let (x, y) =
                (left + centre.x as usize - 8, top + CAPTION_HEIGHT + BOUGH_HEIGHT + centre.y as usize - 8);
            self.draw_tile(tile, x, y);
        }
        self.draw_text(caption, CHALK, panel_left + 6, top + 4);
        let Some(file) = file else { return };
        if let Rule::Shots(shots) = &file.round.rule {
            for (&fruit, x) in shots.iter().zip((panel_left + 5..).step_by(FRUIT_SIZE as usize)) {
                self.draw_tile(Piece::Fruit(fruit).into(), x, top + GRASS_LINE + 3);
            }
        }
        let remarks = remarks(file);
        let lines: Vec<_> = remarks.chunks(2).map(|pair| pair.join(", ")).collect();
        // There is room for one line under the grass.
        for (line, y) in lines.iter().rev().zip([GRASS_LINE + 7, GRASS_LINE - 12]) {
            self.draw_text(line, SLATE, left + 4, top + y);
        }
    }

    fn draw_text(&mut self, text: &str, colour: Colour, mut x: usize, top: usize) {
        for letter in text.bytes().map(|letter| usize::from(letter - b' ')) {
            let pixels = self.font.pixels(letter).map(|(x, y, _)| (x, y, colour));
            put(&mut self.picture, pixels, x, top);
            x += self.font.pixels(letter).map(|(x, ..)| x + 2).max().unwrap_or(3);
        }
    }

    fn draw_tile(&mut self, tile: Tile, left: usize, top: usize) {
        match tile {
            Tile::Prop(Prop::Body) => {}
            Tile::Prop(prop) => put(&mut self.picture, self.props.pixels(prop as usize), left, top),
            Tile::Piece(piece) => put(&mut self.picture, self.pieces.pixels(piece.picture()), left, top),
        }
        if matches!(tile, Tile::Piece(Piece::Frosted(_))) {
            put(&mut self.picture, self.frost.pixels(0), left, top);
        }
    }
}

fn put(picture: &mut Picture, pixels: impl Iterator<Item = (usize, usize, Colour)>, left: usize, top: usize) {
    for (x, y, colour) in pixels.filter(|&(x, ..)| left + x < picture.width) {
        picture.pixels[(top + y) * picture.width + left + x] = Some(colour);
    }
}
