//! A round file with all that it may say about the basket and its twists.

use logic::bough::basket::{BasketGame, Turn};
use logic::bough::twist::{TwistGame, Twists};
use logic::bough::{Move, Round, RoundLevel};
use logic::level::Author;
use logic::share::Maker;
use logic::{Character, Verdict};

use super::{RoundFile, author};

/// All that a round file says. It is displayed in the canonical form, without comments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelFile {
    /// Its name, board, rule and par: all that a plain round has.
    pub round: Round,
    /// From the `author:` line, without accents.
    pub author: Option<Author>,
    /// The file says `basket: no`. Never set for a riddle, which has none anyway.
    pub forbids_basket: bool,
    /// Of a tree with rows above the view, `round` has those in it.
    pub twists: Twists,
    /// Turns that win the round for Medlar. Empty if the file gives none.
    pub proof: Vec<Turn>,
}

impl From<RoundFile> for LevelFile {
    fn from(RoundFile { round, proof }: RoundFile) -> Self {
        Self {
            round,
            author: None,
            forbids_basket: false,
            twists: Twists::default(),
            proof: proof.into_iter().map(Turn::from).collect(),
        }
    }
}

impl LevelFile {
    /// What a ROM stores of it.
    pub fn level(&self) -> RoundLevel {
        let mut level = RoundLevel::from(self.round.clone());
        level.has_basket = !self.forbids_basket;
        level.twists = self.twists.clone();
        level
    }

    /// The game that its proof is for: a round is first played as Medlar.
    pub fn begin(&self) -> TwistGame {
        self.level().begin(Character::Medlar, false)
    }

    /// The same as if it said `basket: no`.
    pub fn without_basket(&self) -> TwistGame {
        Self { forbids_basket: true, ..self.clone() }.begin()
    }

    /// As [`Self::begin`], but without its twists.
    pub fn start(&self) -> BasketGame {
        self.level().start(Character::Medlar, false)
    }

    /// Plays the proof by the cartridge's own rules. An empty one does not win.
    pub fn proof_wins(&self) -> bool {
        let mut game = self.begin();
        self.proof.iter().all(|&turn| game.play(turn).is_some())
            && game.game().verdict() == Some(Verdict::Won)
    }

    /// What a share code says of it: the author's initials, and the shots of a proof that wins.
    pub fn maker(&self) -> Maker {
        Maker {
            initials: self.author.as_deref().and_then(author::initials),
            shots: u16::try_from(self.proof.len()).ok().filter(|_| self.proof_wins()),
        }
    }

    /// The proof, unless it shoots a gift.
    pub fn plain_proof(&self) -> Option<Vec<Move>> {
        self.proof.iter().map(|&Turn { swap, gift, aim }| (!gift).then_some(Move { swap, aim })).collect()
    }
}
