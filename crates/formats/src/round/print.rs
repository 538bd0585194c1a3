//! The canonical form of a round.

use std::fmt;

use logic::bough::{Round, Rule};

use super::{LevelFile, RoundFile, Rows, Turns};

impl fmt::Display for RoundFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        LevelFile::from(self.clone()).fmt(f)
    }
}

impl fmt::Display for LevelFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { round, forbids_basket, proof } = self;
        writeln!(f, "name: {}", round.name)?;
        writeln!(f, "width: {}", round.board.width())?;
        match &round.rule {
            Rule::Sag(misses) => writeln!(f, "sag: {misses}")?,
            Rule::Shots(shots) => {
                let letters: Vec<_> = shots.iter().map(|fruit| fruit.letter().to_string()).collect();
                writeln!(f, "shots: {}", letters.join(" "))?;
            }
        }
        if *forbids_basket {
            writeln!(f, "basket: no")?;
        }
        if let Some(par) = round.par {
            writeln!(f, "par: {par}")?;
        }
        if !proof.is_empty() {
            writeln!(f, "proof: {}", Turns(proof))?;
        }
        write!(f, "\n{}", Rows(&round.board))
    }
}

/// A round that was made on the console as a file, where a name cannot be empty and a semicolon starts a comment.
pub fn print_made(mut round: Round) -> String {
    let name = round.name.replace(';', ",").split_whitespace().collect::<Vec<_>>().join(" ");
    round.name = if name.is_empty() { "Untitled" } else { &name }.chars().collect();
    RoundFile { round, proof: Vec::new() }.to_string()
}
