//! What a shot earns with baskets, and what becomes of each piece, against the rules as the manual puts them.

use std::collections::VecDeque;

use boughfall_logic::Character;
use boughfall_logic::bough::basket::{Controls, Impact, ShotEvent};
use boughfall_logic::bough::duel::{Attack, Cause, Duel, Report, Throw};
use boughfall_logic::bough::{Cell, CellSet, Harvest, Piece};

use crate::table::Table;

/// One side's books, kept from what an onlooker sees.
#[derive(Default)]
struct Books {
    streak: usize,
    /// In the whole game: what was earned and cancelled nothing, and the pieces that were made of it.
    unspent: usize,
    thrown: usize,
    waiting: VecDeque<Piece>,
}

impl Books {
    /// In the order of [`Cause::ALL`].
    fn earn(
        &mut self,
        Impact { harvest, bounced, .. }: &Impact,
        is_gift: bool,
        has_emptied: bool,
    ) -> [usize; 6] {
        if harvest.is_miss() {
            self.streak = 0;
            return [0; 6];
        }
        self.streak += 1;
        [
            harvest.windfall.len(),
            if is_gift { 0 } else { harvest.picked.iter().skip(4).count() },
            if *bounced { 1 } else { 0 },
            match self.streak {
                ..3 => 0,
                3 | 4 => 1,
                5.. => 2,
            },
            if is_gift { 4 } else { 0 },
            if has_emptied { 8 } else { 0 },
        ]
    }

    /// Checks the report of a shot that has landed.
    fn enter(&mut self, report: &Report, earned: [usize; 6], throw: Throw) {
        assert_eq!(Cause::ALL.map(|cause| report.attack.pieces(cause)), earned);
        let earned = earned.iter().sum();
        let cancelled = (0..earned).filter_map(|_| self.waiting.pop_back()).count();
        assert_eq!(usize::from(report.cancelled), cancelled);

        self.unspent += earned - cancelled;
        let due = self.unspent * throw.heft() / Throw::PARTS - self.thrown;
        self.thrown += due;
        assert_eq!(usize::from(report.thrown), due.min(48));

        let landing: Vec<_> = (0..8).filter_map(|_| self.waiting.pop_front()).collect();
        assert_eq!(report.pelted.iter().map(|&(_, piece)| piece).collect::<Vec<_>>(), landing);
    }
}

#[test]
fn each_piece_is_earned_by_the_rules_and_then_cancels_waits_or_lands() {
    let (mut causes, mut cancelled, mut held_back) = ([0; 6], 0, 0);
    for seed in 0..4 * 36 {
        let characters = [seed % 6, seed / 6 % 6].map(|at| Character::ALL[at as usize]);
        let (mut table, mut books) = (Table::steady(seed, characters), <[Books; 2]>::default());
        while let Some(reports) = table.play_frame() {
            for (at, (report, books)) in reports.iter().zip(&mut books).enumerate() {
                let Some(impact) = report.event.as_ref().and_then(ShotEvent::impact) else {
                    assert_eq!((report.attack.total(), report.thrown, report.pelted.len()), (0, 0, 0));
                    continue;
                };
                let board = table.duel.side(at).game().board();
                let has_emptied = (board.pieces().filter(|(_, piece)| piece.fruit().is_some()))
                    .all(|piece| report.pelted.contains(&piece));
                let earned = books.earn(impact, impact.is_gift(), has_emptied);
                books.enter(report, earned, Throw::of(characters[at]));
                assert!(board.hanging_from_nothing().is_empty());
                causes = std::array::from_fn(|cause| causes[cause] + earned[cause]);
                cancelled += usize::from(report.cancelled);
                held_back += books.waiting.len();
            }
            for (at, books) in books.iter_mut().enumerate() {
                let shown: VecDeque<_> = table.duel.side(at).waiting_pieces().collect();
                assert_eq!(shown.len(), (books.waiting.len() + usize::from(reports[1 - at].thrown)).min(48));
                assert!(books.waiting.iter().zip(&shown).all(|(before, now)| before == now));
                books.waiting = shown;
            }
        }
    }
    println!("pieces by cause: {causes:?}, of which {cancelled} cancelled");
    assert!(!causes.contains(&0) && cancelled > 0 && held_back > 0, "these games must try every rule");
}

#[test]
fn the_main_cause_earned_the_most_or_is_the_rarer() {
    let row = |row, length| (0..length).map(|column| Cell::new(row, column)).collect::<CellSet>();
    let main_cause = |picked, fallen, bounced, has_emptied| {
        let harvest = Harvest { picked: row(0, picked), windfall: row(1, fallen), ..Harvest::default() };
        Attack::of(&harvest, false, bounced, 1, has_emptied).main_cause()
    };
    assert_eq!(main_cause(4, 0, false, false), None);
    assert_eq!(main_cause(7, 2, true, false), Some(Cause::LargePick));
    assert_eq!(main_cause(3, 2, true, false), Some(Cause::Windfall));
    assert_eq!(main_cause(3, 1, true, false), Some(Cause::BankShot));
    assert_eq!(main_cause(8, 7, true, true), Some(Cause::EmptiedBoard));
}

#[test]
fn the_fingerprint_covers_the_characters_and_the_gift_in_the_sling() {
    let fingerprints =
        Character::ALL.map(|it| Duel::with_baskets(1, [0, 0], [Character::Medlar, it]).fingerprint());
    assert_eq!(std::collections::HashSet::from(fingerprints).len(), 6);

    let mut table = Table::steady(1, [Character::Medlar; 2]);
    while !table.duel.side(1).basket_game().has_gift() {
        table.play_frame().unwrap();
    }
    let before = table.duel.fingerprint();
    assert!(table.duel.control(1, Controls::GIFT).moved_gift);
    assert_ne!(table.duel.fingerprint(), before);
}
