//! The canonical form of a round.

use std::fmt;

use logic::bough::twist::{Twist, Twists};
use logic::bough::{Board, Round, Rule, Tile};
use logic::share::SharedRound;

use super::rows::write_row;
use super::{LevelFile, RoundFile, Rows, Turns};
use crate::error::counted;

impl fmt::Display for RoundFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        LevelFile::from(self.clone()).fmt(f)
    }
}

impl fmt::Display for LevelFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { round, author, forbids_basket, twists, proof } = self;
        writeln!(f, "name: {}", round.name)?;
        if let Some(author) = author {
            writeln!(f, "author: {author}")?;
        }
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
        write_twists(f, twists)?;
        if let Some(par) = round.par {
            writeln!(f, "par: {par}")?;
        }
        if !proof.is_empty() {
            writeln!(f, "proof: {}", Turns(proof))?;
        }
        writeln!(f)?;
        write_rows_above(f, twists, &round.board)?;
        Rows(&round.board).fmt(f)
    }
}

fn write_twists(f: &mut fmt::Formatter, twists: &Twists) -> fmt::Result {
    let list = |items: Vec<String>, between| (!items.is_empty()).then(|| items.join(between));
    let order = twists.order.iter().map(|(kind, count)| format!("{count} {}", kind.letter())).collect();
    let settings = [
        ("visitor", twists.visitor().map(|visitor| visitor.word().into())),
        ("stamina", twists.visitor.map(|(_, stamina)| stamina.to_string())),
        ("order", list(order, ", ")),
        (
            if twists.has(Twist::Climb) { "climb" } else { "grow" },
            twists.growth.as_ref().map(|it| it.view.to_string()),
        ),
        ("limit", twists.limit.map(|shots| shots.to_string())),
        ("wind", list(twists.winds.iter().map(i8::to_string).collect(), " ")),
        ("seesaw", twists.seesaw.map(|pieces| pieces.to_string())),
        ("wheel", twists.wheel.map(|wheel| wheel.radius.to_string())),
    ];
    settings
        .into_iter()
        .try_for_each(|(key, value)| value.map_or(Ok(()), |value| writeln!(f, "{key}: {value}")))
}

fn write_rows_above(f: &mut fmt::Formatter, twists: &Twists, board: &Board) -> fmt::Result {
    twists.growth.iter().flat_map(|growth| growth.rows.iter().rev()).enumerate().try_for_each(
        |(row, codes)| {
            let is_short = row % 2 == 1;
            write_row(
                f,
                is_short,
                codes[..board.width() - usize::from(is_short)].iter().map(|&code| Tile::from_code(code)),
            )
        },
    )
}

/// A round that was made on the console as a file, where a name cannot be empty and a semicolon starts a comment.
pub fn print_made(round: Round) -> String {
    print_shared(&round.into())
}

/// The same with its twists and its maker. Their shots are a comment, since only a proof can vouch for them.
pub fn print_shared(SharedRound { level, maker }: &SharedRound) -> String {
    let mut round = level.round.clone();
    let name = round.name.replace(';', ",").split_whitespace().collect::<Vec<_>>().join(" ");
    round.name = if name.is_empty() { "Untitled" } else { &name }.chars().collect();
    let file = LevelFile {
        round,
        author: maker.name().map(|name| name.chars().collect()),
        forbids_basket: !level.has_basket,
        twists: level.twists.clone(),
        proof: Vec::new(),
    };
    let shots = maker.shots.map(|shots| format!("; its maker won it in {}\n", counted(shots.into(), "shot")));
    format!("{file}{}", shots.unwrap_or_default())
}
