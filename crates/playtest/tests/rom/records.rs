use boughfall_playtest::games::Entry;
use boughfall_playtest::games::records::{INITIALS_ROW, Page, widest_save};
use boughfall_playtest::{Keys, Player};
use logic::TOP_SCORE;
use logic::press::{Deal, Size};
use logic::save::Solo;

/// Not the default, so that the page has to open at the deal that was last chosen.
const DEAL: Deal = Deal::new(Size::Small, 6, 1);

fn winner_after_power_cut(player: &Player) -> Option<(u32, String)> {
    Player::at_records(&player.sram()).press(Keys::RIGHT).turn_to(Page::Press).winner()
}

#[test]
fn a_score_outlives_a_power_cut_at_the_results_before_and_after_it_is_signed() {
    let (mut player, score) = Player::at_dead_end(DEAL);
    assert_eq!(winner_after_power_cut(&player), Some((score, "MED".into())));

    player.choose(INITIALS_ROW).expect("initials").press(Keys::UP).press(Keys::LEFT).press(Keys::DOWN);
    assert_eq!(player.press(Keys::A).expect("lost").wait(10).value("row"), 0);
    assert_eq!(winner_after_power_cut(&player), Some((score, "NEC".into())));

    player.choose(INITIALS_ROW).press(Keys::UP).press(Keys::B).expect("lost");
    player.choose(3).expect("press setup").press(Keys::B).enter(Entry::Records).expect("records");
    assert_eq!(player.winner(), None);
    assert_eq!(player.turn_to(Page::Press).winner(), Some((score, "NEC".into())));
    assert_eq!(player.press(Keys::SELECT).winner(), None);
    player.assert_smooth();
}

#[test]
fn every_table_and_the_widest_values_fit_with_no_dropped_frame() {
    let mut player = Player::at_records(&widest_save());
    for page in 0..=Page::Lifetime as i32 {
        assert_eq!(player.value("page"), page);
        assert_eq!(
            player.winner(),
            Solo::ALL.iter().any(|&solo| Page::from(solo) as i32 == page).then(|| (TOP_SCORE, "WMW".into()))
        );
        let dials = |player: &Player| [player.value("first dial"), player.value("second dial")];
        let start = dials(&player);
        while dials(player.press(Keys::SELECT)) != start {
            player.press_times(Keys::DOWN, 30);
        }
        player.press_times(Keys::DOWN, 30);
        player.press(Keys::R);
    }
    player.fidget(1, 600, Keys::all() - Keys::B - Keys::START - Keys::SELECT).assert_smooth();
    player.press(Keys::B).expect("menu");
}

#[test]
fn the_longest_names_of_deals_fit_their_steps() {
    for clearable in [true, false] {
        let deal = Deal { number: 9999, clearable, ..DEAL };
        let (player, score) = Player::at_dead_end(deal);
        // Text that does not fit its step fails any playtest.
        assert_eq!(winner_after_power_cut(&player), Some((score, "MED".into())));
    }
}
