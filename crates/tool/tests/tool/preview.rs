//! `preview` on figure sets, and on a round's author.

use formats::picture::Picture;

use crate::desk::Desk;

const CARD_HEIGHT: usize = 166;

type Blocks = Vec<(i32, i32)>;

fn set(columns: i32, rows: i32, figures: &[(&str, &Blocks)]) -> String {
    let block = |(x, y): &(i32, i32)| format!("<Block PosX='{x}' PosY='{y}'/>");
    let figure = |(kind, blocks): &(&str, &Blocks)| {
        format!(
            "<Figure Type='Template' Kind='{kind}'>{}</Figure>\n",
            blocks.iter().map(block).collect::<String>()
        )
    };
    let figures: String = figures.iter().map(figure).collect();
    format!(
        "<Game Name='Tin' BlockSize='1' BlockSpacing='0' Window='0,{columns},{rows},0'>\n{figures}</Game>"
    )
}

fn smallest_set() -> String {
    set(4, 6, &[("Apple", &vec![(0, 0)])])
}

fn preview(text: &str) -> Picture {
    let desk = Desk::new().with("level", text);
    desk.result("preview --columns 1 level");
    Picture::decode(&desk.bytes("preview.png")[..]).unwrap()
}

fn differences(one: &Picture, other: &Picture) -> impl Iterator<Item = usize> {
    assert_eq!(one.pixels.len(), other.pixels.len());
    (0..one.pixels.len()).filter(|&index| one.pixels[index] != other.pixels[index])
}

#[test]
fn a_small_set_takes_one_card_with_its_name_its_cart_and_its_figure() {
    let picture = preview(&smallest_set());
    assert_eq!(picture.height, CARD_HEIGHT);
    for (old, new) in [("Tin", "Jar"), ("0,4,6,0", "0,5,6,0"), ("0,4,6,0", "0,4,7,0"), ("Apple", "Fig")] {
        assert!(preview(&smallest_set().replace(old, new)).pixels != picture.pixels, "{new}");
    }
}

#[test]
fn every_block_of_the_largest_sets_is_drawn() {
    let square: Blocks = (0..16).map(|index| (index % 4, index / 4)).collect();
    let tallest: Blocks = (0..15).map(|y| (-14, y)).chain([(13, 22)]).collect();
    let widest: Blocks = (0..15).map(|y| (-16, y)).chain([(15, 22)]).collect();
    for blocks in [square, tallest, widest] {
        let of_kind = |kind| preview(&set(32, 24, &[(kind, &blocks); 32]));
        let (apples, lemons) = (of_kind("Apple"), of_kind("Lemon"));
        // One crate of the set, alone with a figure that keeps the pitch as it is.
        let with_single = |kind| {
            let single = vec![(0, 0)];
            preview(&set(32, 24, &[&[("Fig", &blocks); 31][..], &[(kind, &single)]].concat()))
        };
        let in_a_crate = differences(&with_single("Apple"), &with_single("Lemon")).count();
        assert!(in_a_crate > 0);
        assert_eq!(differences(&apples, &lemons).count(), 32 * 16 * in_a_crate, "{blocks:?}");
    }
}

#[test]
fn a_sets_warnings_and_refusals_are_those_of_check() {
    for (text, code) in
        [(smallest_set().replace("Kind", "Colour"), 0), (smallest_set().replace("PosX", "X"), 1)]
    {
        let desk = Desk::new().with("a.xml", text);
        let ((.., checked), (preview_code, _, previewed)) =
            (desk.run("check a.xml"), desk.run("preview a.xml"));
        assert!(checked.starts_with("a.xml:2: "), "{checked}");
        assert_eq!((preview_code, previewed), (code, checked));
        assert_eq!(desk.path("preview.png").exists(), code == 0);
    }
}

#[test]
fn solve_says_that_a_set_is_not_for_it() {
    let refusal = Desk::new().with("a.xml", smallest_set()).refusal("solve a.xml");
    assert!(refusal.starts_with("a.xml:1: a figure set has nothing to solve"), "{refusal}");
}

#[test]
fn a_rounds_author_is_shown_to_the_last_letter_and_above_the_fruit() {
    let round = "name: Row\nwidth: 12\nsag: 6\nA A A A A A A A A A A A\n";
    let by = |last: char| preview(&format!("author: THE BOUGHFALL WORKSHOPS{last}\n{round}"));
    let (plain, signed) = (preview(round), by('W'));
    assert!(signed.pixels != by('M').pixels);
    assert!(differences(&plain, &signed).all(|index| index / plain.width < 24));
}
