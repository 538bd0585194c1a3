//! Fruit and words can be read by other eyes, and on an unlit screen. `--nocapture` prints the closest cases.

use boughfall_playtest::Colour;
use boughfall_playtest::gallery::art::{self, BACKDROPS, Drawing, FRAME, PATCH, SIZES, sign_colour};
use boughfall_playtest::gallery::reading::commonest;
use boughfall_playtest::gallery::sight::{SMALL_TEXT_CONTRAST, Sight, assert_all_reach, contrast, distance};
use logic::Fruit;

/// Measures every pair of fruits at both sizes. `measure` is given the area of a fruit's square too.
fn pairs(what: &str, measure: impl Fn(&Drawing, &Drawing, f32) -> f32) -> Vec<(f32, String)> {
    let mut cases = Vec::new();
    for (size, file) in SIZES {
        let drawings: Vec<_> = Fruit::ALL.into_iter().zip(art::fruit_drawings(file)).collect();
        for (index, (kind, one)) in drawings.iter().enumerate() {
            for (other_kind, other) in &drawings[..index] {
                let figure = measure(one, other, (size * size) as f32);
                cases.push((figure, format!("{what}: {kind:?} and {other_kind:?} at {size}")));
            }
        }
    }
    cases
}

/// The commonest colour, apart from the ink of the outline.
fn fill(drawing: &Drawing) -> Colour {
    let ink = drawing.iter().flatten().next();
    commonest(drawing.iter().flatten().filter(|&colour| Some(colour) != ink).copied())
}

#[test]
fn silhouettes_differ_in_a_tenth_of_their_square() {
    let cases = pairs("outline", |one, other, area| {
        let unlike = one.iter().zip(other).filter(|(one, other)| one.is_some() != other.is_some());
        100.0 * unlike.count() as f32 / area
    });
    assert_all_reach(10.0, cases);
}

#[test]
fn fills_stay_27_apart_under_each_kind_of_colour_blindness() {
    let cases = [Sight::Plain, Sight::Protan, Sight::Deutan, Sight::Tritan].map(|sight| {
        pairs(&format!("{sight:?}"), |one, other, _| distance(sight.see(fill(one)), sight.see(fill(other))))
    });
    assert_all_reach(27.0, cases.concat());
}

/// Pixel by pixel, so that both another mean and another pattern count. Outlines have their own test.
#[test]
fn in_greyscale_and_unlit_a_quarter_of_what_two_fruits_both_cover_is_unlike() {
    let cases = [Sight::Grey, Sight::Unlit].map(|sight| {
        pairs(&format!("{sight:?}"), |one, other, _| {
            sight.percent_unlike(one.iter().zip(other).filter_map(|(one, other)| one.zip(*other)))
        })
    });
    assert_all_reach(25.0, cases.concat());
}

#[test]
fn a_third_of_each_fruit_stands_out_anywhere_in_the_middle_of_each_backdrop() {
    let mut cases = Vec::new();
    // The barn has crates, and never a fruit.
    for place in BACKDROPS.into_iter().filter(|&place| place != "barn") {
        let backdrop = art::backdrop(place);
        let corners = (0..=PATCH.1 - FRAME).step_by(8);
        let corners = corners.flat_map(|y| (0..=PATCH.0 - FRAME).step_by(FRAME).map(move |x| (x, y)));
        for (size, file) in SIZES {
            for (kind, drawing) in Fruit::ALL.into_iter().zip(art::fruit_drawings(file)) {
                for sight in Sight::ALL {
                    let shares = corners.clone().map(|(left, top)| {
                        let behind = |at: usize| backdrop.pixel(left + at % FRAME, top + at / FRAME);
                        sight.percent_unlike(
                            (0..drawing.len()).filter_map(|at| Some((drawing[at]?, behind(at)))),
                        )
                    });
                    cases.push((
                        shares.fold(100.0, f32::min),
                        format!("{sight:?}: {kind:?} at {size} in {place}"),
                    ));
                }
            }
        }
    }
    assert_all_reach(100.0 / 3.0, cases);
}

#[test]
fn words_keep_their_contrast_on_an_unlit_screen() {
    let unlit = |name| Sight::Unlit.see(sign_colour(name));
    let uses = [
        ("ink", "paper"),
        ("dim", "paper"),
        ("red", "paper"),
        ("cream", "slate"),
        ("gold", "slate"),
        ("cream", "wood"),
        ("ink", "gold"),
        ("cream", "red"),
    ];
    let cases = uses.map(|(pen, ground)| (contrast(unlit(pen), unlit(ground)), format!("{pen} on {ground}")));
    assert_all_reach(SMALL_TEXT_CONTRAST, cases.into());
}
