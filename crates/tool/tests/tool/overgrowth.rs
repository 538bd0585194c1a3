//! The `overgrowth` command, and the limits that its table must keep.

use crate::desk::Desk;

/// The whole numbers of each character's row.
fn rows(table: &str) -> Vec<Vec<i32>> {
    let numbers = |row: &str| {
        row.split(|it: char| !it.is_ascii_digit() && it != '-').filter_map(|word| word.parse().ok()).collect()
    };
    table.lines().skip(2).map(numbers).collect()
}

#[test]
fn a_gift_that_is_spent_well_matters_for_every_character() {
    let table = Desk::new().result("overgrowth");
    println!("{table}");
    let mut lengths = Vec::new();
    for row in rows(&table) {
        let [never, never_level, at_once, _, well, well_level, _, _, _, error, shots_a_gift, ..] = row[..]
        else {
            panic!("{row:?}");
        };
        assert!(100 * well >= 125 * never && at_once > never, "{row:?}");
        assert!(100 * well >= (100 + (4 * error).max(10)) * at_once, "{row:?}");
        assert!((10..=20).contains(&shots_a_gift), "{row:?}");
        // Winter starts at level 7, and the second spring at 9.
        assert!((180..=360).contains(&never) && never_level >= 8 && well_level > never_level, "{row:?}");
        lengths.push(well);
    }
    lengths.sort_unstable();
    assert!(lengths.len() == 6 && 100 * lengths[5] <= 112 * lengths[0], "{lengths:?}");
}

#[test]
fn it_prints_the_same_table_every_time_and_a_faster_pace_is_shorter() {
    let table = |pace| Desk::new().result(&format!("overgrowth --deals 2 --pace {pace}"));
    assert_eq!(table("rampant"), table("rampant"));
    assert!(rows(&table("rampant"))[0][0] < rows(&table("creeping"))[0][0]);
}

#[test]
fn it_refuses_a_bad_count_or_pace() {
    for deals in ["1", "-1", "many", "10000"] {
        assert!(Desk::new().usage_error(&format!("overgrowth --deals {deals}")).contains("--deals"));
    }
    assert!(Desk::new().usage_error("overgrowth --pace slow").contains("creeping"));
}
