//! A parcel as its file gives it, with a proof that may be missing or stale.

use std::path::PathBuf;

use logic::cartload::parcel::{Flaw, Parcel, Press, Proof};

use super::route;
use crate::Error;

/// It is displayed in the canonical form, without comments.
#[derive(Clone, Debug)]
pub struct ParcelFile {
    /// Without its proof, which [`Self::proven`] adds.
    pub parcel: Parcel,
    /// One for each figure.
    pub(super) routes: Vec<GivenRoute>,
    pub(super) path: PathBuf,
}

#[derive(Clone, Debug)]
pub(super) struct GivenRoute {
    /// None if the file gives none.
    pub presses: Vec<Press>,
    /// Of the `proof:`, or else of the `figure:`.
    pub line: usize,
}

impl ParcelFile {
    /// Whether any figure has one.
    pub fn has_proof(&self) -> bool {
        self.routes.iter().any(|route| !route.presses.is_empty())
    }

    /// What a ROM stores of it, if its proof empties the cart.
    pub fn proven(&self) -> Result<Parcel, Error> {
        let given = self.routes.iter().take_while(|route| !route.presses.is_empty());
        let presses: Vec<_> = given.flat_map(|route| route.presses.iter().copied()).collect();
        let proof = Proof::new(&self.parcel, &presses).map_err(|flaw| self.refusal(flaw))?;
        Ok(Parcel { proof, ..self.parcel.clone() })
    }

    fn refusal(&self, flaw: Flaw) -> Error {
        let (figure, cause) = match flaw {
            Flaw::Blocked { figure, press } => {
                (figure, format!("the proof's `{}` is blocked", route::name(press)))
            }
            Flaw::NoRoom { figure } => (figure, "the proof leaves this figure no room to appear".into()),
            Flaw::Unfinished { figure } => (figure, "this figure has no proof".into()),
            Flaw::CratesLeft => (self.routes.len() - 1, "the proof leaves crates in the cart".into()),
        };
        let line = self.routes.get(figure).map_or(1, |route| route.line);
        Error::new(&self.path, line, format!("{cause}: run the tool's `solve --write` on it"))
    }
}
