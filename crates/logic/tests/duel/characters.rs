//! No character is the one to choose.

use boughfall_logic::Character;
use boughfall_logic::rivals::bough::play_character_match;

use crate::table::share;

#[test]
fn each_character_wins_40_to_60_percent_against_each_other_one() {
    let mut uneven = Vec::new();
    for (at, &first) in Character::ALL.iter().enumerate() {
        for &second in &Character::ALL[at + 1..] {
            let name = format!("{first:?} v {second:?}");
            let share = share(&name, 200, |seed| play_character_match([first, second], seed));
            uneven.extend((!(40.0..=60.0).contains(&share)).then_some((name, share)));
        }
    }
    assert_eq!(uneven, []);
}
