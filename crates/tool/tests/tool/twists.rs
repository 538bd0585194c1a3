//! The commands on rounds with twists.

use formats::picture::Picture;
use formats::round;
use logic::save::SAVE_BYTES;

use crate::desk::Desk;
use crate::samples::*;

fn desk(text: &str) -> Desk {
    Desk::new().with("a.round", text).with("plain.round", PLAIN)
}

/// The figure after `name=` in a line of `rate`.
fn percent(line: &str, name: &str) -> u32 {
    let value =
        line.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('=')?.strip_suffix('%'));
    value.unwrap_or_else(|| panic!("{line}")).parse().unwrap()
}

#[test]
fn check_prints_every_key_and_prop() {
    for (_, text) in TWISTED {
        assert_eq!(desk(&text.replace(": ", " :\t").replace(" . ", ".")).result("check a.round"), text);
    }
}

#[test]
fn a_code_and_a_slot_refuse_a_climb_and_a_visitor_on_its_line() {
    for (what, text) in [("a climb", CLIMB), ("a visitor", QUEEN), ("a visitor", GALE)] {
        let desk = desk(text).with("a.sav", [0xFF; SAVE_BYTES]);
        for (command, holder) in [("code encode", "a share code"), ("save import a.sav", "a Workshop slot")] {
            assert_eq!(
                desk.refusal(&format!("{command} a.round")),
                format!("a.round:4: {holder} cannot hold {what}\n")
            );
        }
        assert!(desk.bytes("a.sav") == [0xFF; SAVE_BYTES]);
    }
}

#[test]
fn place_shows_a_harvest_among_props() {
    for (text, arguments, result) in [
        (FLEDGLINGS, "1 3 L", "A A . . B B P P\nremoved=3 windfall=1\n"),
        (TWIGS, "2 1 A", ". . . . . . . .\n . . + . . . .\nremoved=3 windfall=2\n"),
        (
            WHEEL,
            "2 2 conker",
            ". . . . . . . .\n . . . A A . .\n. . . . % B . .\n . . . L B . .\nremoved=2 windfall=0\n",
        ),
    ] {
        assert_eq!(desk(text).result(&format!("place a.round {arguments}")), result);
    }
    assert!(desk(TWIGS).refusal("place a.round 1 2 A").ends_with("is taken by +\n"));
}

#[test]
fn place_refuses_a_round_whose_game_has_other_rows_than_its_file() {
    for (twists, text) in [("climb", CLIMB), ("seesaw", SEESAW), ("visitor queen", QUEEN)] {
        let refusal = desk(text).refusal("place a.round 3 0 A");
        assert!(refusal.starts_with(&format!("a.round:1: place cannot show `{twists}`")), "{refusal}");
    }
}

#[test]
fn preview_shows_props_keys_and_the_rows_above_the_view() {
    let preview = |text: &str| {
        let desk = desk(text);
        desk.result("preview a.round");
        let picture = Picture::read(&desk.path("preview.png")).unwrap();
        (picture.width, picture.pixels)
    };
    let panel = preview(PLAIN).0;
    assert_eq!([CLIMB, GALE, WHEEL].map(|text| preview(text).0), [2 * panel, 2 * panel, panel]);
    for (text, old, new) in [
        (FLEDGLINGS, "&", "#"),
        (TWIGS, "A A L", "A A &"),
        (ORDER, "3 A", "2 A"),
        (ORDER, "limit: 9", "limit: 8"),
        (CLIMB, "A A L ^", "A L L ^"),
        (WIND, "-3", "3"),
        (SEESAW, "seesaw: 3", "seesaw: 4"),
        (GALE, "stamina: 3", "stamina: 4"),
    ] {
        assert!(preview(&text.replace(old, new)) != preview(text), "{new}");
    }
}

#[test]
fn solve_writes_a_proof_that_wins_by_the_twists_rules_and_keeps_the_rest() {
    for (twists, text) in TWISTED {
        for flag in ["", " --no-basket"] {
            let desk = desk(text);
            let result = desk.result(&format!("solve --write --beam 5{flag} a.round"));
            let file = round::read_level(desk.path("a.round")).unwrap();
            assert_eq!(result, format!("{}\nshots={}\n", round::Turns(&file.proof), file.proof.len()));
            assert!(file.proof_wins() && (flag.is_empty() || file.plain_proof().is_some()), "{twists}{flag}");
            assert!(usize::from(file.round.par.unwrap()) >= file.proof.len());
            let is_old = |line: &&str| !line.starts_with("par:") && !line.starts_with("proof:");
            assert!(desk.text("a.round").lines().filter(is_old).eq(text.lines()));
        }
    }
}

#[test]
fn solve_keeps_to_a_limit_and_sets_par_below_it() {
    let tight = desk(&ORDER.replace("limit: 9", "limit: 1"));
    assert!(tight.refusal("solve a.round").contains("found no way to win"));
    let desk = desk(&ORDER.replace("3 A, 2 B", "3 A, 4 L").replace("limit: 9", "limit: 4"));
    desk.result("solve --write a.round");
    let file = round::read_level(desk.path("a.round")).unwrap();
    assert_eq!(file.round.par.map(usize::from), Some(file.proof.len().max(2)));
}

#[test]
fn rate_adds_a_figure_for_each_twist_that_can_be_ignored() {
    let mixed = ORDER.replace("limit: 9", "limit: 9\nwind: 1");
    let rounds = TWISTED.into_iter().chain([("order+wind", mixed.as_str())]);
    for (twists, text) in rounds {
        let result = desk(text).result("rate --games 2 a.round");
        let ignored =
            result.split(' ').filter_map(|word| Some(word.strip_prefix("ignoring-")?.split_once('=')?.0));
        assert_eq!(ignored.collect::<Vec<_>>().join("+"), twists.trim_start_matches("visitor "));
        assert!(result.starts_with("won=") && result.ends_with("% a.round\n"), "{result}");
    }
}

#[test]
fn a_plain_round_is_solved_and_rated_as_it_was_before_there_were_twists() {
    assert_eq!(desk(PLAIN).result("rate --games 20 plain.round"), "won=100% shots=4 plain.round\n");
    assert_eq!(desk(PLAIN).result("solve plain.round"), "11 s-3 -24 4\nshots=4\n");
}

#[test]
fn a_player_who_ignores_a_strong_wind_wins_less_and_the_chart_shows_both() {
    let desk = desk(&WIND.replace("2 0 -3", "3 -3\nlimit: 5"));
    let result = desk.result("rate --games 20 --no-basket --chart a.svg a.round");
    let (heeding, ignoring) = (percent(&result, "won"), percent(&result, "ignoring-wind"));
    assert!(heeding >= ignoring + 30, "{result}");
    let (chart, dash) = (desk.text("a.svg"), format!("M40 {}h10\" stroke", 230 - 2 * ignoring));
    assert!(chart.contains(&format!("1. Wind: {heeding}%")) && chart.contains(&dash), "{chart}");
    desk.result("rate --games 2 --chart a.svg plain.round");
    assert!(!desk.text("a.svg").contains("ignoring"));
}
