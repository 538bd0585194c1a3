//! The tray at the foot of the editor: the tile in hand, its name, and its neighbours.

use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Canvas, Depth, Point, Sprites, vec2};
use logic::bough::{Piece, Tile};
use logic::editor::Editor;

use crate::art::board as art;
use crate::games::bough::show_piece;
use crate::ui::Colour;
use crate::ui::panels::{self, LABEL};

/// Its lower rim is off the screen, which makes room for the name.
const TRAY: Area = Area::new(52, 132, 122, 31);
const IN_HAND: Point = vec2(TRAY.centre().x, TRAY.top + 10);
const NAME: Area = Area::new(TRAY.left + 4, IN_HAND.y + 9, TRAY.width() - 8, 9);

#[derive(Default)]
pub struct Palette {
    named: Option<Tile>,
}

impl Palette {
    pub fn paint(&mut self, canvas: &mut Canvas, editor: &Editor) {
        panels::slate(canvas, TRAY);
        canvas.text("Ⓛ", vec2(TRAY.left + 4, IN_HAND.y - 3), LABEL);
        canvas.text("Ⓡ", vec2(TRAY.right - 4, IN_HAND.y - 3), LABEL.right_aligned());
        self.named = None;
        self.follow(canvas, editor);
    }

    /// Names the tile in hand, if it is another.
    pub fn follow(&mut self, canvas: &mut Canvas, editor: &Editor) {
        let tile = editor.brush_tile(0);
        if self.named.replace(tile) != Some(tile) {
            canvas.fill(NAME, Colour::Slate);
            canvas.text(&name_of(tile), vec2(IN_HAND.x, NAME.top), LABEL.centred());
        }
    }
}

pub fn sprites(sprites: &mut Sprites, editor: &Editor) {
    sprites.set_depth(Depth::Front);
    sprites.show(&art::CURSOR[0], IN_HAND);
    for steps in -2..=2 {
        show_piece(sprites, editor.brush_tile(steps), IN_HAND + vec2(steps * 16 + steps.signum() * 3, 0));
    }
}

fn name_of(tile: Tile) -> String {
    match tile {
        Tile::Piece(Piece::Fruit(fruit)) => fruit.name().into(),
        Tile::Piece(Piece::Frosted(fruit)) => format!("Frosted {}", fruit.name().to_ascii_lowercase()),
        Tile::Piece(Piece::Knot) => "Knot".into(),
        Tile::Piece(Piece::Blossom) => "Blossom".into(),
        Tile::Piece(Piece::Conker) => "Conker".into(),
        Tile::Prop(prop) => prop.name()[..1].to_ascii_uppercase() + &prop.name()[1..],
    }
}
