//! Finds the words and the fruit in a screenshot by their shapes, so that their colours can be judged.

use std::collections::BTreeMap;

use logic::Fruit;

use super::art::{self, Drawing, FRAME, Letter};
use crate::{Colour, Picture};

type Point = (usize, usize);

/// Fewer letters in a row, or thinner ones, turn up by chance in the scenery.
const SHORTEST_WORD: usize = 2;
const THINNEST_LETTER: usize = 3;
/// The rows of a fruit's frame that the fruit above and below it leave free.
const FREE_ROWS: std::ops::Range<usize> = 3..13;

/// A run of letters in one colour.
pub struct Word {
    /// Without the letters that are too thin to be told from scenery.
    pub text: String,
    /// The colour of its ink.
    pub pen: Colour,
    /// The colour of each pixel that touches a letter.
    pub ground: Vec<Colour>,
}

/// A fruit that was found in a screenshot.
pub struct SeenFruit {
    /// Told by its pattern, not by its colours.
    pub kind: Fruit,
    /// The fruit's own pixels, as the screenshot has them.
    pub pixels: Drawing,
    /// The commonest colour around it.
    pub ground: Colour,
}

/// Runs of letters and digits in either font.
pub fn words(picture: &Picture) -> Vec<Word> {
    let mut words = Vec::new();
    for font in [art::body_font(), art::heading_font()] {
        let is_telling =
            |letter: &Letter| letter.name.is_ascii_alphanumeric() && letter.width >= THINNEST_LETTER;
        let letters: Vec<_> = font.into_iter().filter(is_telling).collect();
        for top in 1..picture.height() {
            let mut left = 1;
            while left < picture.width() {
                let start = left;
                let mut word = Word { text: String::new(), pen: [0; 3], ground: Vec::new() };
                while let Some((letter, pen)) =
                    letters.iter().find_map(|letter| Some((letter, pen_of(letter, picture, (left, top))?)))
                    && (word.text.is_empty() || pen == word.pen)
                {
                    word.text.push(letter.name);
                    word.pen = pen;
                    word.ground.extend(rim(letter, (left, top)).map(|(x, y)| picture.pixel(x, y)));
                    left += letter.width + 1;
                }
                if word.text.len() >= SHORTEST_WORD {
                    words.push(word);
                } else {
                    left = start + 1;
                }
            }
        }
    }
    words
}

/// The colour in which this letter stands here: all of its ink has it, and none of its rim.
fn pen_of(letter: &Letter, picture: &Picture, (left, top): Point) -> Option<Colour> {
    let &(last_x, last_y) = letter.ink.last()?;
    if left + letter.width >= picture.width() || top + last_y + 1 >= picture.height() {
        return None;
    }
    let pen = picture.pixel(left + last_x, top + last_y);
    let is_there = letter.ink.iter().all(|(x, y)| picture.pixel(left + x, top + y) == pen)
        && rim(letter, (left, top)).all(|(x, y)| picture.pixel(x, y) != pen);
    is_there.then_some(pen)
}

/// The pixels beside a letter's ink, each once for every pixel of ink that it touches.
fn rim(letter: &Letter, (left, top): Point) -> impl Iterator<Item = Point> {
    let ink = letter.ink.iter().map(move |(x, y)| (left + x, top + y));
    let beside = ink.clone().flat_map(|(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
    beside.filter(move |point| !ink.clone().any(|it| it == *point))
}

/// Every fruit that is drawn as in this file of `gfx/`, in whatever colours.
pub fn fruit(picture: &Picture, file: &str) -> Vec<SeenFruit> {
    let mut seen = Vec::new();
    for (kind, drawing) in Fruit::ALL.into_iter().zip(art::fruit_drawings(file)) {
        let corners =
            (0..=picture.height() - FRAME).flat_map(|y| (0..=picture.width() - FRAME).map(move |x| (x, y)));
        for (left, top) in corners {
            let shown = |at: usize| picture.pixel(left + at % FRAME, top + at / FRAME);
            if has_the_pattern(&drawing, shown) {
                let pixels = (0..drawing.len()).map(|at| drawing[at].map(|_| shown(at))).collect();
                let around = (0..drawing.len()).filter(|&at| drawing[at].is_none()).map(shown);
                seen.push(SeenFruit { kind, pixels, ground: commonest(around) });
            }
        }
    }
    seen
}

/// Two pixels are shown alike just where they are drawn alike.
fn has_the_pattern(drawing: &Drawing, shown: impl Fn(usize) -> Colour) -> bool {
    let mut pairs: Vec<(Colour, Colour)> = Vec::new();
    let mut pixels =
        (FREE_ROWS.start * FRAME..FREE_ROWS.end * FRAME).filter_map(|at| Some((drawing[at]?, shown(at))));
    pixels.all(|pair| match pairs.iter().find(|known| known.0 == pair.0 || known.1 == pair.1) {
        Some(&known) => known == pair,
        None => {
            pairs.push(pair);
            true
        }
    })
}

/// It panics if there is no colour.
pub fn commonest(colours: impl Iterator<Item = Colour>) -> Colour {
    let mut counts = BTreeMap::new();
    colours.for_each(|colour| *counts.entry(colour).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).expect("there is a colour").0
}
