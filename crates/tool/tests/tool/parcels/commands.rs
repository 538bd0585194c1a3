use formats::picture::Picture;

use crate::desk::Desk;

const LEDGE: &str =
    "name: Ledge\nwidth: 4\nheight: 6\n\ncart:\nA A . .\nA . . .\n\nfigure:\nP P\n\nfigure:\nB .\nB B\n";
const ROUND: &str = "name: Row\nwidth: 8\nsag: 6\nA A A A A A A A\n";

#[test]
fn check_prints_the_canonical_form_and_refuses_a_proof_that_fails() {
    let desk = Desk::new().with("a.txt", LEDGE.replace("B .\nB B", "b. ; elbow\nbb"));
    assert_eq!(desk.result("check a.txt"), LEDGE);
    let desk = desk.with("b.parcel", LEDGE.replace("P P", "P P\nproof: right"));
    assert!(desk.refusal("check b.parcel").starts_with("b.parcel:11: the proof's `right` is blocked"));
}

#[test]
fn solve_writes_a_proof_that_check_accepts_and_keeps_the_line_endings() {
    let stale = LEDGE.replace("P P", "P P\nproof: right ; mine").replace('\n', "\r\n");
    let desk = Desk::new().with("a.parcel", &stale);
    let result = desk.result("solve a.parcel");
    assert!(result.starts_with("down 5 left up\nA 2 right up\nsolutions=1 tries="), "{result}");
    assert_eq!(desk.text("a.parcel"), stale);
    assert_eq!(desk.result("solve --write a.parcel"), result);
    assert_eq!(desk.text("a.parcel"), stale.replace("right", "down 5 left up") + "proof: A 2 right up\r\n");
    desk.result("check a.parcel");
}

#[test]
fn solve_says_why_it_has_no_solution() {
    let wide = format!("name: Wide\nwidth: 10\nheight: 13\n{}", "figure:\nAA.\nAAA\n".repeat(10));
    for (text, cause) in [
        (LEDGE.replace("P P", "P P P"), "whole rows, and they make 1 too many"),
        (LEDGE.replace("cart:", "cart:\nA A . .\nA A . ."), "only 3 of the load's rows"),
        (LEDGE.replace("A A . .", "A . A ."), "every place that the buttons reach has been tried"),
        (wide, "gave up, and proves nothing"),
    ] {
        let desk = Desk::new().with("a.parcel", &text);
        let refusal = desk.refusal("solve --write --effort 20 a.parcel");
        assert!(refusal.starts_with("a.parcel:1: ") && refusal.contains(cause), "{refusal}");
        assert_eq!(desk.text("a.parcel"), text);
    }
}

#[test]
fn preview_gives_a_parcel_a_place_beside_a_round() {
    let desk =
        Desk::new().with("a.parcel", LEDGE).with("b.round", ROUND).with("c.parcel", LEDGE.replace('B', "O"));
    let preview = |files: &str| {
        desk.result(&format!("preview --columns 1 {files}"));
        Picture::decode(&desk.bytes("preview.png")[..]).unwrap().pixels
    };
    assert!(preview("a.parcel b.round") == [preview("a.parcel"), preview("b.round")].concat());
    assert!(preview("a.parcel") != preview("c.parcel"), "the last figure is drawn");
}

#[test]
fn preview_has_room_for_the_largest_figures_beside_the_largest_cart() {
    let corners = (1..=8)
        .map(|width| format!("{}{}\n", format!("{:.<width$}\n", "A").repeat(8 - width), "A".repeat(width)));
    let figures: Vec<_> = corners.map(|drawing| format!("figure:\n{drawing}")).collect();
    for pair in figures.iter().zip(figures.iter().rev()).map(|(first, second)| format!("{first}{second}")) {
        let desk =
            Desk::new().with("a.parcel", format!("name: a\nwidth: 12\nheight: 13\n{}", pair.repeat(5)));
        desk.result("preview a.parcel");
    }
}
