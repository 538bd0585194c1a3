//! The `rivals` command, run as a user runs it.

use logic::Character;
use logic::rivals::Contender;
use logic::rivals::Rival::{Loam, Vesper};
use logic::rivals::bough::{play_basket_match, play_character_match, play_match};
use logic::versus::Standing;

use crate::desk::Desk;

const TOP_RUNG: [Contender; 2] = [Contender::Rival(Vesper), Contender::Rival(Loam)];

/// Their lines, with single spaces.
fn tables(text: &str) -> Vec<Vec<String>> {
    let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split("\n\n").map(|table| table.lines().map(squeezed).collect()).collect()
}

fn heads(tables: &[Vec<String>]) -> Vec<(&str, usize)> {
    tables.iter().map(|rows| (rows[0].trim_end_matches(" won a game"), rows.len())).collect()
}

/// For two matches.
fn row(names: &str, play: impl Fn(u32) -> (Standing, u32)) -> String {
    let played = [0, 1].map(play);
    let share = 50 * played.iter().filter(|(standing, _)| standing.winner() == Some(0)).count();
    let frames_a_game = (played[0].1 + played[1].1) / u32::from(played[0].0.games + played[1].0.games);
    let seconds = logic::clock::seconds(frames_a_game);
    format!("{names} {share}% {}:{:02}", seconds / 60, seconds % 60)
}

#[test]
fn it_prints_the_same_table_for_both_games_every_time() {
    let text = Desk::new().result("rivals --matches 2");
    assert_eq!(text, Desk::new().result("rivals --matches 2"));
    let tables = tables(&text);
    assert_eq!(heads(&tables), [("Duel", 7), ("Side by side", 7)]);
    assert_eq!(tables[0][4], row("Vesper v Loam", |seed| play_match(TOP_RUNG, seed)));
}

#[test]
fn with_baskets_it_prints_the_ladder_and_every_pair_of_characters() {
    let tables = tables(&Desk::new().result("rivals --baskets --matches 2"));
    assert_eq!(heads(&tables), [("Duel with baskets", 7), ("Characters", 16)]);
    assert_eq!(tables[0][4], row("Vesper v Loam", |seed| play_basket_match(TOP_RUNG, seed)));
    let pair = [Character::Burr, Character::Tansy];
    assert_eq!(tables[1][6], row("Burr v Tansy", |seed| play_character_match(pair, seed)));
}

#[test]
fn it_refuses_a_bad_count() {
    for matches in ["0", "-1", "many", "100001"] {
        assert!(Desk::new().usage_error(&format!("rivals --matches {matches}")).contains("--matches"));
    }
}
