//! The figures that the cartridge ships with, turned where there is little room.

use boughfall_formats::figures;
use logic::cartload::{Cart, Crate, Falling, FigureSet};

/// A cart whose lower half is filled but for a slot.
fn slotted(set: &FigureSet, left: usize, width: usize) -> Cart {
    let mut cart = Cart::new(set.columns, set.rows);
    for column in (0..cart.columns()).filter(|column| !(left..left + width).contains(column)) {
        (0..cart.rows() / 2).for_each(|row| cart.set(column, row, Crate::Rubble));
    }
    cart
}

/// Lowers a figure over the slot, and tries both turns in each row. Gives how many were refused.
fn turn_on_the_way_down(set: &FigureSet, cart: &Cart, mut falling: Falling, left: usize) -> usize {
    let is_free = |(column, row): (i32, i32)| {
        (0..cart.columns() as i32).contains(&column)
            && (0..cart.rows() as i32).contains(&row)
            && cart.get(column as usize, row as usize).is_none()
    };
    let mut refused = 0;
    falling.shift(cart, left as i32 - falling.corner().0, 0);
    while falling.shift(cart, 0, -1) {
        for way in [-1, 1] {
            let mut turned = falling.clone();
            refused += usize::from(turned.turn(set, cart, way, i32::MAX).is_none());
            assert!(turned.cells().all(is_free), "{}: {falling:?} by {way}", set.name);
        }
    }
    refused
}

#[test]
fn no_shipped_figure_turns_into_a_crate_in_a_slot_one_to_three_wide() {
    for path in figures::files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels/cartload")).unwrap() {
        let (set, mut refused) = (figures::read(path).unwrap().set, 0);
        let columns = usize::from(set.columns);
        for (left, width) in (1..=3).flat_map(|width| (0..=columns - width).map(move |left| (left, width))) {
            let cart = slotted(&set, left, width);
            for figure in 0..set.figures.len() as u8 {
                let mut falling = Falling::appear(&set, figure, &cart).unwrap();
                for _quarter in 0..4 {
                    refused += turn_on_the_way_down(&set, &cart, falling.clone(), left);
                    falling.turn(&set, &cart, 1, i32::MAX);
                }
            }
        }
        assert!(refused > 0, "no slot was too narrow for {}", set.name);
    }
}
