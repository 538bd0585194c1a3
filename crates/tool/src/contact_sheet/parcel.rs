//! A parcel's cart, with its figures beside it.

use logic::cartload::Cart;
use logic::cartload::parcel::Parcel;

use super::card::{CHALK, Card, MARGIN};
use super::cartload::{CHIP_PITCH, FLOOR, NOTE_TOP, PITCHES, crate_pixels, draw_empty_cart, lay_out};

const CART_PITCH: usize = 10;

pub fn draw(parcel: &Parcel) -> Card {
    let mut card = Card::new(&parcel.name);
    let right = draw_cart(&mut card, &parcel.cart());
    draw_figures(&mut card, parcel, right + MARGIN);
    card.write(&parcel.note, CHALK, MARGIN, NOTE_TOP);
    card
}

/// Gives its right edge.
fn draw_cart(card: &mut Card, cart: &Cart) -> usize {
    let width = cart.columns() * CART_PITCH;
    draw_empty_cart(card, width, cart.rows() * CART_PITCH);
    for (column, row) in (0..cart.height()).flat_map(|row| (0..cart.columns()).map(move |it| (it, row))) {
        if let Some(filling) = cart.get(column, row) {
            let (left, top) = (MARGIN + column * CART_PITCH, FLOOR - (row + 1) * CART_PITCH);
            card.put(crate_pixels(filling, CART_PITCH), left, top);
        }
    }
    MARGIN + width
}

/// At the largest pitch at which they all fit.
fn draw_figures(card: &mut Card, Parcel { figures, .. }: &Parcel, left: usize) {
    let mut layouts = PITCHES.into_iter().chain([CHIP_PITCH]).map(|pitch| lay_out(figures, pitch, left));
    let layout = layouts.find(|it| it.len() == figures.len()).expect("the smallest pitch fits any parcel");
    layout.iter().for_each(|figure| figure.draw(card));
}
