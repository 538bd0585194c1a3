//! The solver against brute force: every press, in the game itself, with nothing pruned.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use formats::parcel;
use logic::cartload::FigureSet;
use logic::cartload::parcel::{Game, Hoist, Press};
use logic::{Rng, Verdict};

use super::figure;
use crate::desk::Desk;

const FIGURES: [&str; 6] = ["S", "PP", "LLL", "B.\nBB", "O.O\nOOO", "DD.\nDDD"];

type Cells = BTreeSet<(i32, i32)>;

fn tiny_parcel(rng: &mut Rng) -> String {
    let width = 4 + rng.below(2);
    let mut text = format!("name: Tiny\nwidth: {width}\nheight: 6\n");
    for _ in 0..rng.below(5) {
        let bits = 1 + rng.below((1 << width) - 2);
        text.extend((0..width).map(|column| if bits >> column & 1 == 1 { 'A' } else { '.' }).chain(['\n']));
    }
    text + &(0..2 + rng.below(2)).map(|_| format!("figure:\n{}\n", FIGURES[rng.below(6)])).collect::<String>()
}

/// The game after each way to settle its next figure, by the cells that the figure took.
fn sequels(game: &Game, set: &FigureSet) -> BTreeMap<Cells, Game> {
    let start = Hoist::appear(set, game.placed() as u8, game.cart()).unwrap();
    let (mut sequels, mut seen, mut open) = (BTreeMap::new(), HashSet::new(), vec![(start, game.clone())]);
    while let Some(state) = open.pop() {
        for press in Press::ALL {
            let (mut hoist, mut next) = state.clone();
            assert_eq!(hoist.obey(press, set, game.cart()), next.press(set, press));
            if press == Press::Drop {
                sequels.insert(hoist.falling().cells().collect(), next);
            } else if seen.insert(hoist.pose()) {
                open.push((hoist, next));
            }
        }
    }
    sequels
}

/// The solutions, and the snug player's chance.
fn brute_force(game: &Game, set: &FigureSet) -> (f64, f64) {
    if let Some(verdict) = game.verdict() {
        return if verdict == Verdict::Won { (1.0, 1.0) } else { (0.0, 0.0) };
    }
    let is_solid = |&(x, y): &(i32, i32)| {
        x < 0 || y < 0 || x >= set.columns.into() || game.cart().get(x as usize, y as usize).is_some()
    };
    let (mut count, mut winning_appeal, mut all_appeal) = (0.0, 0.0, 0.0);
    for (cells, sequel) in sequels(game, set) {
        let sides = cells.iter().flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        let appeal = 3_f64.powi(sides.filter(is_solid).count() as i32);
        let (solutions, chance) = brute_force(&sequel, set);
        (count, winning_appeal, all_appeal) =
            (count + solutions, winning_appeal + appeal * chance, all_appeal + appeal);
    }
    (count, winning_appeal / all_appeal)
}

#[test]
fn it_counts_and_rates_as_brute_force_does_and_its_proofs_win() {
    let rng = &mut Rng::new(2);
    let parsed = std::iter::repeat_with(|| parcel::parse(&tiny_parcel(rng), "")).flatten();
    let is_plausible = |file: &parcel::ParcelFile| {
        let (crates, columns) = (file.parcel.crates(), usize::from(file.parcel.columns));
        crates % columns == 0 && crates >= file.parcel.load.len()
    };
    let mut solvable = 0;
    for file in parsed.filter(is_plausible).take(250) {
        let (solutions, chance) = brute_force(&Game::new(&file.parcel), &file.parcel.set());
        let desk = Desk::new().with("a.parcel", file.to_string());
        if solutions == 0.0 {
            assert!(desk.refusal("solve a.parcel").contains("there is no way"), "{file}");
            continue;
        }
        solvable += 1;
        let result = desk.result("solve --write a.parcel");
        assert_eq!(figure(&result, "solutions"), solutions, "{file}");
        assert!((figure(&result, "tries") - chance.recip()).abs() < 0.051, "{file}{result}");
        parcel::read(desk.path("a.parcel")).unwrap().proven().unwrap();
    }
    assert!((30..=200).contains(&solvable), "{solvable}");
}
