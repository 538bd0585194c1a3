//! A round in its tree.

use formats::picture::Colour;
use formats::round::LevelFile;
use logic::bough::{FRUIT_SIZE, Piece, Prop, Rule, Tile};

use super::card::{CAPTION_HEIGHT, CHALK, Card, MARGIN, SLATE, Strip, rectangle, strip, text_width};
use crate::panels::{Panel, panels, remarks};

const BOUGH_HEIGHT: usize = 10;
const GRASS_LINE: usize = CAPTION_HEIGHT + 132;
const SKY: Colour = 0x5F7F;

static PIECES: Strip = strip!("board/piece_16x16.png", 16);
static PROPS: Strip = strip!("board/prop_16x16.png", 16);
static FROSTED: Strip = strip!("board/frosted_16x16.png", 16);
static BOUGH: Strip = strip!("board/bough.png", 32);
static GRASS: Strip = strip!("board/grass_lines_16x6.png", 16);

pub fn draw(file: &LevelFile) -> Vec<Card> {
    panels(file).iter().map(draw_panel).collect()
}

fn draw_panel(Panel { board, caption, file }: &Panel) -> Card {
    let mut card = Card::new(caption);
    let width = board.pixel_width() as usize;
    let left = (Card::WIDTH - width) / 2;
    card.put(rectangle(width, Card::HEIGHT - 1 - CAPTION_HEIGHT, SKY), left, CAPTION_HEIGHT);
    if file.is_some() {
        card.put(GRASS.laid(width), left, GRASS_LINE - 2);
        card.put(BOUGH.laid(width), left, CAPTION_HEIGHT);
    }
    for (cell, tile) in board.cells().filter_map(|cell| Some((cell, board.tile(cell)?))) {
        let centre = board.centre(cell);
        // A piece's frame is 16 pixels each way.
        let (x, y) = (left + centre.x as usize - 8, CAPTION_HEIGHT + BOUGH_HEIGHT + centre.y as usize - 8);
        draw_tile(&mut card, tile, x, y);
    }
    let Some(file) = file else { return card };
    if let Some(author) = &file.author {
        draw_author(&mut card, author);
    }
    if let Rule::Shots(shots) = &file.round.rule {
        for (&fruit, x) in shots.iter().zip((5..).step_by(FRUIT_SIZE as usize)) {
            draw_tile(&mut card, Piece::Fruit(fruit).into(), x, GRASS_LINE + 3);
        }
    }
    let remarks = remarks(file);
    let lines: Vec<_> = remarks.chunks(2).map(|pair| pair.join(", ")).collect();
    // There is room for one line under the grass.
    for (line, y) in lines.iter().rev().zip([GRASS_LINE + 7, GRASS_LINE - 12]) {
        card.write(line, SLATE, left + 4, y);
    }
    card
}

/// Over the bough, where it hides no piece.
fn draw_author(card: &mut Card, author: &str) {
    let byline = format!("by {author}");
    card.put(rectangle(text_width(&byline) + 2, BOUGH_HEIGHT, SLATE), MARGIN, CAPTION_HEIGHT);
    card.write(&byline, CHALK, MARGIN, CAPTION_HEIGHT);
}

fn draw_tile(card: &mut Card, tile: Tile, left: usize, top: usize) {
    match tile {
        Tile::Prop(Prop::Body) => {}
        Tile::Prop(prop) => card.put(PROPS.pixels(prop as usize), left, top),
        Tile::Piece(Piece::Frosted(fruit)) => card.put(FROSTED.pixels(fruit as usize), left, top),
        Tile::Piece(piece) => card.put(PIECES.pixels(piece.picture()), left, top),
    }
}
