//! The `rivals` command, run as a user runs it.

use logic::rivals::Contender;
use logic::rivals::Rival::{Loam, Vesper};
use logic::rivals::bough::play_match;

use crate::desk::Desk;

#[test]
fn it_prints_the_same_table_for_both_games_every_time() {
    let text = Desk::new().result("rivals --matches 2");
    assert_eq!(text, Desk::new().result("rivals --matches 2"));

    let tables: Vec<Vec<&str>> = text.split("\n\n").map(|table| table.lines().collect()).collect();
    let heads: Vec<_> = tables.iter().map(|rows| (rows[0][..24].trim(), rows.len())).collect();
    assert_eq!(heads, [("Duel", 7), ("Side by side", 7)]);

    let played = [0, 1].map(|seed| play_match([Vesper, Loam].map(Contender::Rival), seed));
    let share = 50 * played.iter().filter(|(standing, _)| standing.winner() == Some(0)).count();
    let frames_a_game = (played[0].1 + played[1].1) / u32::from(played[0].0.games + played[1].0.games);
    let seconds = logic::clock::seconds(frames_a_game);
    let row = tables[0][4].split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(row, format!("Vesper v Loam {share}% {}:{:02}", seconds / 60, seconds % 60));
}

#[test]
fn it_refuses_a_bad_count() {
    for matches in ["0", "-1", "many", "100001"] {
        assert!(Desk::new().usage_error(&format!("rivals --matches {matches}")).contains("--matches"));
    }
}
