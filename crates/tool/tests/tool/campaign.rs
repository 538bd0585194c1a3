//! The shape of the shipped campaign, by the tool's own ratings.

use formats::round::LevelFile;
use logic::bough::{Piece, Rule};

use crate::desk::Desk;
use crate::shipped;

const SEASONS: [&str; 4] = ["seasons/spring", "seasons/summer", "seasons/autumn", "seasons/winter"];

fn read(folders: &[&str]) -> Vec<LevelFile> {
    folders.iter().flat_map(|folder| shipped::rounds(folder)).collect()
}

/// Runs the tool on every round in some folders.
fn tool(desk: &Desk, arguments: &str, folders: &[&str]) -> String {
    let paths = folders.iter().flat_map(|folder| shipped::paths(folder));
    let output = desk.command(arguments).args(paths).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_win_rate_falls_without_cliffs_and_the_chart_in_the_docs_shows_it() {
    let desk = Desk::new();
    let lines = tool(&desk, "rate --no-basket --chart chart.svg", &SEASONS);
    let percent = |line: &str| line.strip_prefix("won=").unwrap().split('%').next().unwrap().parse().unwrap();
    let rates: Vec<i32> = lines.lines().map(percent).collect();
    assert!(rates[..10].iter().all(|&rate| rate >= 95), "{rates:?}");
    assert!(rates[110..].iter().all(|rate| (15..=50).contains(rate)), "{rates:?}");
    assert!(rates.windows(2).all(|pair| pair[0] - pair[1] <= 15), "a cliff: {rates:?}");
    assert!(rates.chunks(10).map(|ten| ten.iter().sum::<i32>()).is_sorted_by(|a, b| a > b), "{rates:?}");
    for hard in (15..120).step_by(5) {
        assert!(rates[hard] >= rates[hard - 1] + 5, "round {hard} has no easier one after it: {rates:?}");
    }
    let in_the_docs = include_str!("../../../../docs/pictures/difficulty.svg");
    assert!(desk.text("chart.svg") == in_the_docs, "run `./dev charts`");
}

#[test]
fn each_season_has_thirty_rounds_and_brings_its_own_piece() {
    let newcomers: [fn(Piece) -> bool; 4] = [
        |piece| piece == Piece::Knot,
        |piece| piece == Piece::Blossom,
        |piece| piece == Piece::Conker,
        |piece| matches!(piece, Piece::Frosted(_)),
    ];
    let rounds = read(&SEASONS);
    for (season, is_new) in newcomers.into_iter().enumerate() {
        let first = rounds.iter().position(|file| file.round.board.pieces().any(|(_, piece)| is_new(piece)));
        assert_eq!(
            (shipped::paths(SEASONS[season]).len(), first.map(|round| round / 30)),
            (30, Some(season))
        );
    }
    assert_eq!(rounds[0].round.board.kinds().len(), 3);
    assert!(rounds.iter().all(|file| file.round.board.kinds().len() <= 7));
}

#[test]
fn no_round_is_another_in_other_colours() {
    let mut outlines = std::collections::HashSet::new();
    for LevelFile { round, .. } in [read(&SEASONS), read(&["riddles"])].concat() {
        assert!(outlines.insert((round.board.width(), *round.board.filled())), "{} is a copy", round.name);
    }
}

#[test]
fn the_riddles_go_from_one_shot_to_eight_and_use_every_one() {
    let shots = |file: &LevelFile| match &file.round.rule {
        Rule::Shots(shots) if shots.len() == file.proof.len() => shots.len(),
        _ => panic!("{} has a shot to spare", file.round.name),
    };
    let counts: Vec<_> = read(&["riddles"]).iter().map(shots).collect();
    assert!(counts.is_sorted(), "{counts:?}");
    assert_eq!((counts.len(), counts[0], counts[39]), (40, 1, 8));
}

#[test]
fn greed_fails_in_every_riddle_after_the_first_five() {
    let lines = tool(&Desk::new(), "rate --games 1", &["riddles"]);
    assert!(lines.lines().next().unwrap().contains(" greed=wins "), "the first riddle has only one shot");
    for line in lines.lines().skip(5) {
        assert!(line.contains(" greed=fails "), "{line}");
    }
}

#[test]
fn a_preview_has_a_panel_for_each_round_in_the_games_colours() {
    const APPLE: u16 = 0xB5 >> 3 | (0x10 >> 3) << 5 | (0x18 >> 3) << 10;
    let desk = Desk::new();
    tool(&desk, "preview --columns 7 -o sheet.png", &SEASONS[..1]);
    let picture = formats::picture::Picture::read(&desk.path("sheet.png")).unwrap();
    assert_eq!((picture.width, picture.height), (7 * 180, 5 * 166));
    assert!(picture.pixels.contains(&Some(APPLE)));
}
