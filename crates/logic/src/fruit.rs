use serde::{Deserialize, Serialize};

use crate::Rng;

/// The nine kinds, in the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Fruit {
    /// `A` in a file.
    Apple,
    /// `L` in a file.
    Lemon,
    /// `B` in a file.
    Blueberry,
    /// `P` in a file.
    Pear,
    /// `D` in a file.
    Damson,
    /// `O` in a file.
    Orange,
    /// `W` in a file.
    Whitecurrant,
    /// `S` in a file.
    Strawberry,
    /// `F` in a file.
    Fig,
}

impl Fruit {
    /// Indexed by `fruit as usize`.
    pub const ALL: [Self; 9] = [
        Self::Apple,
        Self::Lemon,
        Self::Blueberry,
        Self::Pear,
        Self::Damson,
        Self::Orange,
        Self::Whitecurrant,
        Self::Strawberry,
        Self::Fig,
    ];

    /// In the singular, with a capital.
    pub const fn name(self) -> &'static str {
        ["Apple", "Lemon", "Blueberry", "Pear", "Damson", "Orange", "Whitecurrant", "Strawberry", "Fig"]
            [self as usize]
    }

    /// The capital that stands for this kind in a file.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The kind that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|fruit| fruit.letter() == letter.to_ascii_uppercase())
    }
}

/// Some of the nine kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FruitSet(u16);

impl FruitSet {
    /// It tests one bit.
    pub fn contains(self, fruit: Fruit) -> bool {
        self.0 & (1 << fruit as u16) != 0
    }

    pub(crate) fn with(self, fruit: Fruit) -> Self {
        Self(self.0 | 1 << fruit as u16)
    }

    /// From 0 to 9.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// As it is for a board that has been picked clean.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the order of [`Fruit::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Fruit> {
        Fruit::ALL.into_iter().filter(move |&fruit| self.contains(fruit))
    }

    /// One of the kinds, each as likely as the next.
    pub fn choose(self, rng: &mut Rng) -> Option<Fruit> {
        self.iter().nth(rng.below(self.len()))
    }
}

impl FromIterator<Fruit> for FruitSet {
    fn from_iter<I: IntoIterator<Item = Fruit>>(fruits: I) -> Self {
        fruits.into_iter().fold(Self::default(), Self::with)
    }
}
