//! The marks on deals that have been emptied. The reference is a plain set of deals.

use std::collections::HashSet;

use boughfall_logic::Rng;
use boughfall_logic::press::{Deal, Size};
use boughfall_logic::profile::{EmptiedDeals, RecordKind};
use save::{ChipKind, Key};

use crate::cartridge::Cartridge;
use crate::storage::{record, with_record};

const KEY: Key = 9;

fn every_series() -> impl Iterator<Item = Deal> {
    let of_size = |size| Deal::KINDS.map(move |kinds| Deal::new(size, kinds, 1));
    Size::ALL.into_iter().flat_map(of_size).flat_map(|deal| [deal, Deal { clearable: false, ..deal }])
}

fn numbered(number: u16) -> Deal {
    Deal { number, ..Deal::default() }
}

#[test]
fn the_marks_are_those_of_a_plain_set_in_whatever_order_they_are_made() {
    // Around the end of the numbers, where one series must not run into the next.
    let near = |deal: Deal| (-6..6).map(move |by| deal.renumbered(by));
    for seed in 0..20 {
        let rng = &mut Rng::new(seed);
        let deals: Vec<_> = every_series().skip(rng.below(60)).take(11).flat_map(near).collect();
        let (mut emptied, mut plain) = (EmptiedDeals::default(), HashSet::new());
        for _ in 0..200 {
            let deal = deals[rng.below(deals.len())];
            emptied.add(deal);
            plain.insert(deal);
            assert_eq!(emptied.count() as usize, plain.len(), "seed {seed}");
        }
        for deal in every_series().flat_map(near) {
            assert_eq!(emptied.contains(deal), plain.contains(&deal), "{deal:?}");
        }
    }
}

#[test]
fn the_oldest_of_the_shortest_runs_gives_way_and_never_the_new_mark() {
    let mut emptied = EmptiedDeals::default();
    let lone = (0..=EmptiedDeals::MOST_RUNS as u16).map(|index| numbered(100 + 2 * index));
    (1..=3).map(numbered).chain(lone.clone()).for_each(|deal| emptied.add(deal));
    assert!((1..=3).map(numbered).all(|deal| emptied.contains(deal)));
    let forgotten: Vec<_> = lone.filter(|&deal| !emptied.contains(deal)).map(|deal| deal.number).collect();
    assert_eq!(forgotten, [100, 102]);
}

#[test]
fn the_fullest_record_is_smaller_than_the_largest_move_and_comes_back() {
    let mut cartridge = Cartridge::holding(ChipKind::Sram, &[]);
    // The last series, and runs too long for one byte.
    let series = Deal::new(Size::Huge, 9, 1);
    for deal in [series, Deal { clearable: false, ..series }] {
        for number in Deal::NUMBERS.filter(|number| number % 130 != 0) {
            cartridge.profile.emptied.edit().add(Deal { number, ..deal });
        }
    }
    cartridge.flush();
    let bytes = record(&mut cartridge, KEY).unwrap().len();
    println!("{bytes} bytes");
    assert!((500..650).contains(&bytes));
    assert_eq!(cartridge.restarted().seen(), cartridge.seen());
}

#[test]
fn a_record_that_the_game_cannot_have_written_is_told_as_lost() {
    let written = |runs: &[(u32, u16)]| {
        let bytes = postcard::to_extend(runs, vec![1]).unwrap();
        with_record(Cartridge::holding(ChipKind::Sram, &[]), KEY, &bytes).profile
    };
    assert_eq!(written(&[(1, 9999)]).emptied.count(), 9999);
    for runs in [&[(0, 1)][..], &[(1, 0)], &[(2, 9999)], &[(u32::MAX, 1)], &[(1, 1); 101]] {
        assert_eq!(written(runs).troubles().lost, [RecordKind::Progress], "{runs:?}");
    }
}
