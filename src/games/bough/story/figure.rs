//! Who and what can be on the stage.

use gba::draw::{Image, Point, Sprites, vec2};
use logic::bough::twist::Visitor;
use logic::{Character, Fruit};

use crate::art::{board, gifts, story};
use crate::games::bough::{fruit_image, visitors};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    /// At the size at which they hold the sling.
    Friend(Character),
    Guest(Visitor),
    Thing(Prop),
}

impl Figure {
    /// Of its picture.
    pub fn size(self) -> Point {
        match self {
            Self::Friend(_) => vec2(32, 32),
            Self::Guest(_) => vec2(visitors::SIZE, visitors::SIZE),
            Self::Thing(prop) => prop.image(0).size(),
        }
    }

    /// In quarters of a pixel a frame.
    pub fn pace(self) -> i32 {
        match self {
            Self::Friend(Character::Burr) | Self::Guest(Visitor::Burr | Visitor::Frost) => 3,
            Self::Friend(Character::Tansy) | Self::Guest(Visitor::Tansy | Visitor::Gale) => 16,
            Self::Thing(_) => 12,
            _ => 7,
        }
    }

    /// A note of the scale.
    pub fn voice(self) -> usize {
        match self {
            Self::Friend(character) => [6, 2, 7, 5, 0, 3][character as usize],
            Self::Guest(visitor) => [2, 7, 5, 4, 0, 1, 3, 0][visitor as usize],
            Self::Thing(_) => 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prop {
    HardMedlar,
    SweetMedlar,
    Sandwich,
    Snowflake,
    Leaf,
    GoldenAcorn,
    Heart,
    Surprise,
    Puzzle,
    Pick(Fruit),
    GiftOf(Character),
    /// It lies over a fruit.
    Rime,
    Basket,
    Sling,
    Bonfire,
    Quilt,
    /// Three lengths of table.
    Supper,
}

impl Prop {
    fn image(self, frame: u32) -> &'static Image {
        match self {
            Self::HardMedlar => &story::PROP[0],
            Self::SweetMedlar => &story::PROP[1],
            Self::Sandwich => &story::PROP[2],
            Self::Snowflake => &story::PROP[3],
            Self::Leaf => &story::PROP[4],
            Self::GoldenAcorn => &story::PROP[5],
            Self::Heart => &story::PROP[6],
            Self::Surprise => &story::PROP[7],
            Self::Puzzle => &story::PROP[8],
            Self::Pick(fruit) => fruit_image(fruit),
            Self::GiftOf(character) => &gifts::GIFT[character.gift() as usize],
            Self::Rime => &board::FROST[0],
            Self::Basket => &board::BASKET[0],
            Self::Sling => &board::SLING[0],
            Self::Bonfire => &story::BONFIRE[frame as usize / 16 % 2],
            Self::Quilt => &story::QUILT[0],
            Self::Supper => &story::SUPPER[0],
        }
    }

    pub fn show(self, sprites: &mut Sprites, centre: Point, frame: u32) {
        sprites.show(self.image(frame), centre);
        if self == Self::Supper {
            let side = &story::SUPPER[1];
            sprites.show(side, centre - vec2(side.size().x, 0));
            sprites.show_facing(side, centre + vec2(side.size().x, 0), true);
        }
    }
}
