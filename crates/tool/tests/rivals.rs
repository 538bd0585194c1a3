//! The `rivals` command, run as a user runs it.

use std::process::{Command, Output};

use logic::rivals::Contender;
use logic::rivals::Rival::{Loam, Vesper};
use logic::rivals::bough::play_match;

fn run(matches: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_boughfall-tool"))
        .args(["rivals", "--matches", matches])
        .output()
        .unwrap()
}

#[test]
fn it_prints_the_same_table_for_both_games_every_time() {
    let output = run("2");
    assert!(output.status.success() && output.stderr.is_empty());
    assert_eq!(output, run("2"));
    let text = String::from_utf8(output.stdout).unwrap();
    let tables: Vec<Vec<&str>> = text.split("\n\n").map(|table| table.lines().collect()).collect();
    let heads: Vec<_> = tables.iter().map(|rows| (rows[0][..24].trim(), rows.len())).collect();
    assert_eq!(heads, [("Duel", 7), ("Side by side", 7)]);

    let played = [0, 1].map(|seed| play_match([Vesper, Loam].map(Contender::Rival), seed));
    let share = 50 * played.iter().filter(|(standing, _)| standing.winner() == Some(0)).count();
    let seconds = (played[0].1 + played[1].1) / u32::from(played[0].0.games + played[1].0.games) / 60;
    let row = tables[0][4].split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(row, format!("Vesper v Loam {share}% {}:{:02}", seconds / 60, seconds % 60));
}

#[test]
fn it_refuses_a_bad_count() {
    for matches in ["0", "-1", "many", "100001"] {
        let output = run(matches);
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stdout.is_empty() && String::from_utf8(output.stderr).unwrap().contains("--matches"));
    }
}
