//! What the commands may write over, and what they may not.

use std::fs;

use crate::desk::Desk;

const ROUND: &str = "name: Pair\nwidth: 8\nshots: A\nAAAAAAAA\n";
const PREVIEW: &str = "preview a.round -o";
const CHART: &str = "rate --games 1 a.round --chart";
const SOLVE: &str = "solve --write";

fn desk() -> Desk {
    Desk::new().with("a.round", ROUND)
}

/// What a command writes to a new file.
fn fresh_output(command: &str) -> Vec<u8> {
    let desk = desk();
    desk.result(&format!("{command} new"));
    desk.bytes("new")
}

#[test]
fn no_command_writes_over_a_file_of_another_kind() {
    const IMPORT: &str = "save import";
    let files = [
        (SOLVE, ROUND.into()),
        (PREVIEW, fresh_output(PREVIEW)),
        (CHART, fresh_output(CHART)),
        (IMPORT, include_bytes!("../../../logic/tests/save/fixtures/format-1.sav").into()),
        ("", "<!-- <svg> --><Game/>".into()),
        ("", "<html><svg/></html>".into()),
        ("", "Notes on <svg/>".into()),
    ];
    for (owner, contents) in files {
        for (command, name, rest) in [
            (PREVIEW, "b.png", ""),
            (CHART, "b.svg", ""),
            (SOLVE, "b.round", ""),
            (IMPORT, "b.sav", " a.round"),
        ] {
            if command != owner {
                let desk = desk().with(name, &contents);
                let refusal = desk.refusal(&format!("{command} {name}{rest}"));
                assert!(refusal.starts_with(&format!("{name}:1: ")), "{refusal}");
                assert!(desk.bytes(name) == contents, "{command}");
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn a_round_is_not_written_over_through_a_link() {
    let desk = desk();
    std::os::unix::fs::symlink("a.round", desk.path("preview.png")).unwrap();
    fs::hard_link(desk.path("a.round"), desk.path("a.svg")).unwrap();
    assert_eq!(
        desk.refusal("preview a.round"),
        "preview.png:1: it is not a PNG picture, so it is not written over: give -o another name\n"
    );
    assert!(desk.refusal(&format!("{CHART} a.svg")).starts_with("a.svg:1: it is not an SVG picture"));
    assert_eq!(desk.text("a.round"), ROUND);
}

#[test]
fn an_older_picture_or_an_empty_file_is_written_over_whatever_its_name() {
    let edited_chart = "\u{feff}<?xml version='1.0'?>\n<!-- Edited -->\n<!DOCTYPE svg>\n<svg:svg></svg:svg>";
    for (command, older) in [
        (PREVIEW, &include_bytes!("../../../../gfx/board/bough.png")[..]),
        (PREVIEW, b""),
        (CHART, include_bytes!("../../../../docs/pictures/difficulty.svg")),
        (CHART, edited_chart.as_bytes()),
        (CHART, b""),
    ] {
        let desk = desk().with("b.round", older);
        desk.result(&format!("{command} b.round"));
        assert!(desk.bytes("b.round") == fresh_output(command), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn standard_output_takes_a_picture_as_a_pipe_or_as_a_file() {
    let desk = desk();
    let piped = desk.command(&format!("{PREVIEW} /dev/stdout")).output().unwrap();
    assert!(piped.status.success() && piped.stdout.starts_with(&fresh_output(PREVIEW)));

    let file = fs::File::create(desk.path("out")).unwrap();
    assert!(desk.command(&format!("{CHART} /dev/stdout")).stdout(file).status().unwrap().success());
    assert!(desk.bytes("out") == fresh_output(CHART));
}
