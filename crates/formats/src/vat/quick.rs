//! A fair score for a board in a millisecond, where the tool's search would take seconds.

use std::iter::successors;

use logic::press::Vat;
use logic::{Fruit, Rng};

use super::Move;

/// Of each kind that may be saved for last.
const GAMES: usize = 4;

/// The best of a few games of chance, each of which leaves one kind to gather while it can. Gives its score too.
pub fn play(vat: Vat) -> (u32, Vec<Move>) {
    let mut rng = Rng::new(0);
    let kinds = Fruit::ALL.into_iter().filter(|&kind| vat.fruit().any(|fruit| fruit == kind));
    let games = kinds.flat_map(|kind| [kind; GAMES]).map(|saved| play_saving(saved, vat, &mut rng));
    games.max_by_key(|(score, _)| *score).unwrap_or_default()
}

fn play_saving(saved: Fruit, mut vat: Vat, rng: &mut Rng) -> (u32, Vec<Move>) {
    let (mut score, mut moves) = (0, Vec::new());
    while let Some(first) = vat.next_group(0, 0) {
        let next = |&(column, row): &(usize, usize)| vat.next_group(column, row).filter(|&it| it != first);
        let cost = |&(column, row): &(usize, usize)| (vat.get(column, row) == Some(saved), rng.next_u32());
        let (column, row) = successors(Some(first), next).min_by_key(cost).unwrap_or(first);
        score += vat.press(column, row).map_or(0, |pressed| pressed.points);
        moves.push(Move { column, row, line: 1 });
    }
    (score + vat.bonus(), moves)
}
