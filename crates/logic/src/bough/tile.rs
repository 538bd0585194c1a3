//! What twists hang among the pieces.

use core::fmt;

use super::Piece;

/// To the rules of picking, each of these is a knot. In the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prop {
    /// A fledgling, which has to be cut loose.
    Chick,
    /// It holds an island of pieces, and snaps when it is bare.
    Twig,
    /// The middle of a wheel.
    Hub,
    /// Cut down, it fills the basket on a climb, and spills Sixpence's hoard.
    Nest,
    /// Cut down, its fireflies add shots to a climb's limit.
    Hollow,
    /// The top of a climb.
    Crown,
    /// One of the Wasp Queen's seats.
    Comb,
    /// A length of a seesaw's bough.
    Beam,
    /// A visitor who stands in the way of shots. It has no picture of its own.
    Body,
}

impl Prop {
    pub(super) const ALL: [Self; 9] = [
        Self::Chick,
        Self::Twig,
        Self::Hub,
        Self::Nest,
        Self::Hollow,
        Self::Crown,
        Self::Comb,
        Self::Beam,
        Self::Body,
    ];

    /// Those of the twists that [fit one screen](super::twist::Twists::fit_one_screen).
    pub const ON_ONE_SCREEN: [Self; 3] = [Self::Chick, Self::Twig, Self::Hub];

    /// No shot takes it, and it does not fall. All of these but a body hold what hangs from them.
    pub const fn is_fixed(self) -> bool {
        !matches!(self, Self::Chick | Self::Nest | Self::Hollow)
    }

    /// As in a round file. The game itself puts in those that have none.
    pub const fn symbol(self) -> Option<char> {
        match self {
            Self::Chick => Some('&'),
            Self::Twig => Some('+'),
            Self::Hub => Some('%'),
            Self::Nest => Some('$'),
            Self::Hollow => Some('?'),
            Self::Crown => Some('^'),
            Self::Comb => Some('='),
            Self::Beam | Self::Body => None,
        }
    }

    /// The reverse of [`Self::symbol`].
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|prop| prop.symbol() == Some(symbol))
    }

    /// In lower case, for the middle of a message.
    pub const fn name(self) -> &'static str {
        ["chick", "twig", "hub", "nest", "hollow", "crown", "comb", "beam", "body"][self as usize]
    }
}

/// All that a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// What any round may have.
    Piece(Piece),
    /// What only a twist or a visitor brings.
    Prop(Prop),
}

impl Tile {
    const FIRST_PROP: u8 = Piece::COUNT as u8 + 1;

    /// A piece keeps its own [code](Piece::code).
    pub fn code(self) -> u8 {
        match self {
            Self::Piece(piece) => piece.code(),
            Self::Prop(prop) => Self::FIRST_PROP + prop as u8,
        }
    }

    /// Nothing for zero, which is an empty cell, or for a code that is unknown.
    pub fn from_code(code: u8) -> Option<Self> {
        match code.checked_sub(Self::FIRST_PROP) {
            None => Piece::from_code(code).map(Self::Piece),
            Some(index) => Prop::ALL.get(usize::from(index)).copied().map(Self::Prop),
        }
    }

    /// What it plays as.
    pub fn piece(self) -> Piece {
        match self {
            Self::Piece(piece) => piece,
            Self::Prop(_) => Piece::Knot,
        }
    }

    /// Nothing for a piece.
    pub fn prop(self) -> Option<Prop> {
        if let Self::Prop(prop) = self { Some(prop) } else { None }
    }
}

impl From<Piece> for Tile {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}

impl From<Prop> for Tile {
    fn from(prop: Prop) -> Self {
        Self::Prop(prop)
    }
}

/// As in a round file.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.prop().and_then(Prop::symbol) {
            Some(symbol) => write!(f, "{symbol}"),
            None => self.piece().fmt(f),
        }
    }
}
