//! Slow and plain searches of a vat, by the real rules.

use std::collections::HashMap;
use std::iter;

use logic::Rng;
use logic::press::Vat;

/// Its points, and the vat after it.
type Move = (u32, Vat);

/// The score that no game passes.
pub fn best_score(vat: &Vat) -> u32 {
    most_points(vat, moves, usize::MAX, &mut HashMap::new()).unwrap()
}

/// The most that always taking a largest group scores. Where there are too many ways to break its ties, it tries
/// the first, the last and a thousand seeded ones.
pub fn best_greedy_score(vat: &Vat) -> u32 {
    most_points(vat, largest_moves, 20_000, &mut HashMap::new()).unwrap_or_else(|| {
        let mut rng = Rng::new(1);
        let seeded = (0..1000).map(|_| greedy_score(*vat, |ties| rng.below(ties)));
        seeded.chain([greedy_score(*vat, |_| 0), greedy_score(*vat, |ties| ties - 1)]).max().unwrap()
    })
}

fn greedy_score(mut vat: Vat, mut choose: impl FnMut(usize) -> usize) -> u32 {
    let mut score = 0;
    while vat.has_move() {
        let ties = largest_moves(&vat);
        let (points, after) = ties[choose(ties.len())];
        (score, vat) = (score + points, after);
    }
    score + vat.bonus()
}

/// Gives up after `most_vats`.
fn most_points(
    vat: &Vat,
    allowed: fn(&Vat) -> Vec<Move>,
    most_vats: usize,
    known: &mut HashMap<Vat, u32>,
) -> Option<u32> {
    if let Some(&points) = known.get(vat) {
        return Some(points);
    }
    let mut most = vat.bonus();
    for (points, after) in allowed(vat) {
        most = most.max(points + most_points(&after, allowed, most_vats, known)?);
    }
    known.insert(*vat, most);
    (known.len() < most_vats).then_some(most)
}

fn moves(vat: &Vat) -> Vec<Move> {
    let first = vat.next_group(0, 0);
    let next =
        |&(column, row): &(usize, usize)| vat.next_group(column, row).filter(|&next| Some(next) != first);
    let press = |(column, row)| {
        let mut after = *vat;
        (after.press(column, row).unwrap().points, after)
    };
    iter::successors(first, next).map(press).collect()
}

fn largest_moves(vat: &Vat) -> Vec<Move> {
    let mut moves = moves(vat);
    let fewest_left = moves.iter().map(|(_, after)| after.left()).min();
    moves.retain(|(_, after)| Some(after.left()) == fewest_left);
    moves
}
