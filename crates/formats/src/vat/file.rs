//! A board as its file gives it, with a gold that may be missing or stale.

use std::path::{Path, PathBuf};

use heapless::String as Phrase;
use logic::is_in_font;
use logic::press::{Cells, Medals, Vat, Vintage};

use super::keys::Keys;
use super::{Move, play, quick};
use crate::Error;
use crate::round::keys::Given;

const RUN_BEST: &str = "run the tool's `best --write` on it";

/// It is displayed in the canonical form, without comments.
#[derive(Clone, Debug)]
pub struct BoardFile {
    /// Full, as a game starts.
    pub vat: Vat,
    /// That of the file, without its number, unless it gives one.
    pub name: Phrase<{ Vintage::MAX_NAME }>,
    /// A line that is shown with the name. Empty if the file gives none.
    pub note: Phrase<{ Vintage::MAX_NOTE }>,
    /// Gold's moves. Empty if the file gives none.
    pub proof: Vec<Move>,
    pub(super) bronze: Option<Given<u32>>,
    pub(super) silver: Option<Given<u32>>,
    pub(super) gold: Option<Given<u32>>,
    path: PathBuf,
}

impl BoardFile {
    pub(super) fn new(vat: Vat, keys: Keys, path: &Path) -> Self {
        let Keys { name, note, bronze, silver, gold, proof, fruit: _ } = keys;
        Self {
            vat,
            name: name.map_or_else(|| name_from(path), |name| name.value),
            note: note.map(|note| note.value).unwrap_or_default(),
            proof: proof.map(|proof| proof.value).unwrap_or_default(),
            bronze,
            silver,
            gold,
            path: path.into(),
        }
    }

    /// Whether it has a `gold:` line. Only [`Self::vintage`] checks that against the proof.
    pub fn has_gold(&self) -> bool {
        self.gold.is_some()
    }

    /// Gives it a gold and a proof that are far from the best.
    pub(crate) fn find_quick_gold(&mut self) -> Result<u32, Error> {
        const LEAST_FOR_THREE_MEDALS: u32 = 3;
        let (score, proof) = quick::play(self.vat);
        if score < LEAST_FOR_THREE_MEDALS {
            return Err(Error::in_file(
                &self.path,
                "the board scores too little for medals: give it larger groups",
            ));
        }
        (self.gold, self.proof) = (Some(Given { value: score, line: 1 }), proof);
        Ok(score)
    }

    /// What a ROM stores of it, if its proof scores its gold and its medals rise.
    pub fn vintage(&self) -> Result<Vintage, Error> {
        let medals = self.medals(self.proven_gold()?)?;
        let cells = Cells::of(&self.vat).expect("a board is full");
        Ok(Vintage { name: self.name.clone(), note: self.note.clone(), medals, cells })
    }

    fn proven_gold(&self) -> Result<&Given<u32>, Error> {
        let refuse = |line, cause: &str| Error::new(&self.path, line, format!("{cause}: {RUN_BEST}"));
        let gold = self.gold.as_ref().ok_or_else(|| refuse(1, "the board has no `gold:` line"))?;
        if self.proof.is_empty() && gold.value > 0 {
            return Err(refuse(gold.line, "gold has no proof"));
        }
        let proven = play(self.vat, &self.proof, &self.path)
            .map_err(|fault| refuse(fault.line, &format!("the proof's {}", fault.cause)))?;
        if proven.score != gold.value {
            return Err(refuse(
                gold.line,
                &format!("gold is {}, and its proof scores {}", gold.value, proven.score),
            ));
        }
        Ok(gold)
    }

    /// A missing bronze or silver divides the gap that it stands in evenly.
    fn medals(&self, gold: &Given<u32>) -> Result<Medals, Error> {
        let (bronze, silver) =
            match [&self.bronze, &self.silver].map(|given| given.as_ref().map(|it| it.value)) {
                [Some(bronze), Some(silver)] => (bronze, silver),
                [Some(bronze), None] => (bronze, bronze.midpoint(gold.value)),
                [None, Some(silver)] => (silver / 2, silver),
                [None, None] => (gold.value / 3, gold.value * 2 / 3),
            };
        let medals = Medals { bronze, silver, gold: gold.value };
        if 0 < bronze && bronze < silver && silver < medals.gold {
            return Ok(medals);
        }
        let suspect =
            if silver >= medals.gold { [&self.silver, &self.bronze] } else { [&self.bronze, &self.silver] };
        let line = suspect.into_iter().flatten().next().unwrap_or(gold).line;
        let cause = format!(
            "bronze, silver and gold must rise from above 0, and are {bronze}, {silver} and {}",
            gold.value
        );
        Err(Error::new(&self.path, line, cause))
    }
}

/// `07-first-press.board` is "First press".
fn name_from(path: &Path) -> Phrase<{ Vintage::MAX_NAME }> {
    let stem = deunicode::deunicode(&path.file_stem().unwrap_or_default().to_string_lossy())
        .replace(['-', '_'], " ");
    let words = stem.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).trim();
    let words = if words.is_empty() { &stem } else { words };
    let mut name: Phrase<_> =
        words.chars().filter(|&symbol| is_in_font(symbol)).take(Vintage::MAX_NAME).collect();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}
