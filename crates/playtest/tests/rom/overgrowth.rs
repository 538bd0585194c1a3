use boughfall_playtest::games::Entry;
use boughfall_playtest::{Keys, Player};
use logic::bough::{Event, Pace};

/// The bough's rows of pixels, whose leaves follow the clock.
const BOUGH: usize = 10;
/// A row that comes this soon after a landing finds it still being shown.
const SOON: u32 = 10;

/// Where two boards differ below the bough, as the left of eight pixels and their row.
pub fn differences(ours: &Player, theirs: &Player) -> Vec<(usize, usize)> {
    let (ours, theirs) = (ours.board_canvas(), theirs.board_canvas());
    let words = ours.chunks(4).zip(theirs.chunks(4)).enumerate();
    let differing = words.filter(|(_, (ours, theirs))| ours != theirs);
    differing.map(|(index, _)| (index / 160 * 8, index % 160)).filter(|&(_, y)| y >= BOUGH).collect()
}

#[test]
fn it_keeps_step_with_the_rules_and_paints_their_board_until_a_loss_enters_the_records() {
    let player = &mut Player::new();
    player.emulator.set_drawing(false);
    let mut mirror = player.start_overgrowth(Pace::Rampant);
    let (mut last_landing, mut rows_checked) = (None, 0);
    let (mut rows_in_a_windfall, mut rows_in_a_sway) = (0, 0);
    while !mirror.rules.is_over() {
        // A shot is timed to land with each row. The others stop in the end, so that the game is lost.
        let (to_row, rows) = (mirror.rules.frames_to_row(), mirror.rules.rows());
        let (event, grown) = mirror.play(player, to_row < 8 || rows < 14 && (150..400).contains(&to_row));
        mirror.assert_shown(player);
        if let Some(Event::Landed(landing)) = event {
            last_landing = Some((mirror.rules.frames(), landing.harvest));
        }
        if let Some((frame, harvest)) = &last_landing
            && grown.is_some()
            && mirror.rules.frames() - frame < SOON
        {
            rows_in_a_windfall += usize::from(!harvest.windfall.is_empty());
            rows_in_a_sway += usize::from(harvest.is_miss());
        }
        if rows > rows_checked && grown.is_none() && !player.is_shot_showing() && player.report().at_rest {
            let afresh = Player::continuing_overgrowth(&mirror.rules);
            assert_eq!(differences(player, &afresh), [], "after row {rows}");
            rows_checked = rows;
        }
    }
    assert!(rows_checked >= 8, "{rows_checked} rows");
    assert!(rows_in_a_windfall > 0 && rows_in_a_sway > 0, "{rows_in_a_windfall} and {rows_in_a_sway}");
    player.expect("lost").press(Keys::B).expect("overgrowth setup").assert_smooth();
    assert!(!player.cut_power().is_offered_continue());
    let winner = player.enter(Entry::Records).press(Keys::R).winner();
    assert_eq!(winner, Some((mirror.rules.game().score(), "MED".into())));
}
