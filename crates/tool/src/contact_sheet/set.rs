//! A figure set's empty cart, with its figures beside it. Those that have no room there get further cards.

use logic::cartload::FigureSet;

use super::card::{CHALK, Card, MARGIN, rectangle};
use super::cartload::{
    BARN, CHIP_PITCH, MOST_CART_HEIGHT, NOTE_TOP, PITCHES, Placed, draw_empty_cart, lay_out,
};

const MOST_CART_WIDTH: usize = 102;

pub fn draw(set: &FigureSet) -> Vec<Card> {
    let pitch = figure_pitch(set);
    let mut first = Card::new(&set.name);
    let (width, height) = cart_size(set, pitch);
    draw_empty_cart(&mut first, width, height);
    first.write(&format!("grid {}x{}", set.columns, set.rows), CHALK, MARGIN, NOTE_TOP);

    let beside = beside_the_cart(set, pitch);
    let mut rest = &set.figures[beside.len()..];
    let mut cards = vec![with_figures(first, &beside)];
    while !rest.is_empty() {
        let further = lay_out(rest, pitch, MARGIN);
        assert!(!further.is_empty(), "the smallest pitch fits any figure");
        rest = &rest[further.len()..];
        cards.push(with_figures(Card::new(&format!("more of {}", set.name)), &further));
    }
    cards
}

/// The largest that needs only one card. Failing that, the smallest at which crates can be made out, if it will do.
fn figure_pitch(set: &FigureSet) -> usize {
    let [.., smallest] = PITCHES;
    let each_fits_a_card = set.figures.chunks(1).all(|figure| !lay_out(figure, smallest, MARGIN).is_empty());
    let needs_one_card = |&pitch: &usize| beside_the_cart(set, pitch).len() == set.figures.len();
    PITCHES.into_iter().find(needs_one_card).unwrap_or(if each_fits_a_card { smallest } else { CHIP_PITCH })
}

/// In pixels. It is to the figures' scale, unless it is too large for that.
fn cart_size(set: &FigureSet, figure_pitch: usize) -> (usize, usize) {
    let (columns, rows) = (usize::from(set.columns), usize::from(set.rows));
    let pitch = figure_pitch.min(MOST_CART_WIDTH / columns).min(MOST_CART_HEIGHT / rows);
    (columns * pitch, rows * pitch)
}

fn beside_the_cart(set: &FigureSet, pitch: usize) -> Vec<Placed> {
    let (width, _) = cart_size(set, pitch);
    lay_out(&set.figures, pitch, MARGIN + width + MARGIN)
}

/// A figure's blocks need not touch, so a dark box shows which belong together.
fn with_figures(mut card: Card, figures: &[Placed]) -> Card {
    for figure in figures {
        card.put(rectangle(figure.width + 2, figure.height + 2, BARN), figure.left - 1, figure.top - 1);
        figure.draw(&mut card);
    }
    card
}
