//! The parts of a round, in the order in which a code has them.

use super::coder::{Coder, EVEN};
use super::{cells, name};
use crate::Fruit;
use crate::bough::{Board, MAX_SAG, MAX_SHOTS, MAX_WIDTH, MIN_WIDTH, Prop, ROWS_ABOVE_GRASS, Round, Rule};
use crate::job::breathe;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Short for rounds that people make, and long for noise.
    Guessed,
    /// At most five bits a cell and seven a letter, which sets the length of the longest code.
    Plain,
}

/// Writes `given`, or reads a round. Of the props, its cells may hold only these.
pub async fn code(coder: &mut impl Coder, style: Style, props: &[Prop], given: &Round) -> Option<Round> {
    let style = if coder.ask(8, style == Style::Plain) { Style::Plain } else { Style::Guessed };
    let name = name::code(coder, style, &given.name).await;
    let rule = rule(coder, &given.rule);
    breathe().await;
    let par = coder.ask(EVEN, given.par.is_some()).then(|| par(coder, given.par.unwrap_or(1).into()));
    let mut board = Board::new(coder.number(MIN_WIDTH, MAX_WIDTH, given.board.width())).ok()?;
    let depth = coder.number(1, ROWS_ABOVE_GRASS, given.board.filled().depth());
    cells::code(coder, style, props, depth, &given.board, &mut board).await;
    Some(Round { name, board, rule, par })
}

fn rule(coder: &mut impl Coder, given: &Rule) -> Rule {
    let (sag, shots) = match given {
        Rule::Sag(misses) => (*misses, &[][..]),
        Rule::Shots(shots) => (0, &shots[..]),
    };
    if coder.ask(EVEN, matches!(given, Rule::Sag(_))) {
        return Rule::Sag(coder.number(1, MAX_SAG.into(), sag.into()) as u8);
    }
    let count = coder.number(0, MAX_SHOTS, shots.len());
    let kinds = (0..count).map(|shot| shots.get(shot).map_or(0, |&fruit| fruit as usize));
    Rule::Shots(kinds.map(|kind| Fruit::ALL[coder.number(0, Fruit::ALL.len() - 1, kind)]).collect())
}

fn par(coder: &mut impl Coder, given: usize) -> u8 {
    let (low, high) = if coder.ask(192, given <= 32) { (1, 32) } else { (33, 255) };
    coder.number(low, high, given) as u8
}
