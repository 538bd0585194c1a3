//! The commands for round files, run as a user runs them.

use logic::Verdict;
use logic::bough::Game;

use crate::desk::Desk;

const HEAD: &str = "name: Test\nwidth: 8\nsag: 6\n\n";
const ROWS: &str = "A A . . L L B B\n # . . . . . @\nP P . . . . . .\n";

fn desk_with(round: &str) -> Desk {
    Desk::new().with("a.round", round)
}

fn sample() -> Desk {
    desk_with(&format!("{HEAD}{ROWS}"))
}

#[test]
fn check_prints_the_canonical_form() {
    let desk = desk_with(&format!("; note\n{}{HEAD}", ROWS.to_lowercase().replace(' ', "")));
    assert_eq!(desk.result("check a.round"), format!("{HEAD}{ROWS}"));
    assert_eq!(desk.result("check a.round a.round"), format!("{HEAD}{ROWS}\n{HEAD}{ROWS}"));
}

#[test]
fn check_goes_on_after_a_refusal_and_still_fails() {
    let (code, result, errors) = sample().run("check missing.round a.round");
    assert_eq!((code, result), (1, format!("{HEAD}{ROWS}")));
    assert!(errors.starts_with("missing.round:1: cannot read it: "));
}

#[test]
fn check_names_the_line_of_a_bad_row() {
    let refusal = desk_with(&format!("{HEAD}A A A\n")).refusal("check a.round");
    assert_eq!(refusal, "a.round:5: this row has 3 cells, and a long row of width 8 has 8\n");
}

#[test]
fn place_picks_and_drops() {
    for kind in ["A", "a", "apple", "APPLE"] {
        let result = sample().result(&format!("place a.round 0 2 {kind}"));
        assert_eq!(result, ". . . . L L B B\n . . . . . . @\nremoved=3 windfall=3\n");
    }
}

#[test]
fn place_counts_what_bursts_and_the_settled_fruit() {
    let result = sample().result("place a.round 1 5 fig");
    assert_eq!(result, "A A . . L L . .\n # . . . . . .\nP P . . . . . .\nremoved=4 windfall=0\n");
}

#[test]
fn place_leaves_a_miss_on_the_board() {
    let result = sample().result("place a.round 3 0 F");
    assert_eq!(result, format!("{ROWS} F . . . . . .\nremoved=0 windfall=0\n"));
}

#[test]
fn place_refuses_what_cannot_settle() {
    for (arguments, cause) in [
        ("0 0 A", "a.round:1: row 0, column 0 is taken by A"),
        ("1 7 A", "a.round:1: row 1, column 7 is off the board"),
        ("11 0 A", "a.round:1: row 11, column 0 is off the board"),
        ("-1 0 A", "a.round:1: row -1, column 0 is off the board"),
        ("0 258 A", "a.round:1: row 0, column 258 is off the board"),
        ("5 4 A", "a.round:1: row 5, column 4 touches nothing"),
    ] {
        let refusal = sample().refusal(&format!("place a.round {arguments}"));
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(sample().usage_error("place a.round 0 2 kiwi").contains("unknown fruit \"kiwi\""));
}

#[test]
fn solve_finds_the_same_win_on_any_number_of_threads() {
    let desk = sample();
    let on_threads =
        |count| desk.command("solve a.round").env("RAYON_NUM_THREADS", count).output().unwrap().stdout;
    assert_eq!(on_threads("1"), on_threads("5"));

    let result = desk.result("solve a.round");
    let (moves, last) = result.trim_end().split_once('\n').unwrap();
    let file = formats::round::parse(&format!("{HEAD}{ROWS}proof: {moves}"), "a.round").unwrap();
    let mut game = Game::new(&file.round);
    file.proof.iter().for_each(|&turn| _ = game.play(turn));
    assert_eq!(game.verdict(), Some(Verdict::Won));
    assert_eq!(last, format!("shots={}", game.shots()));
    assert_eq!(desk.text("a.round"), format!("{HEAD}{ROWS}"));
}

#[test]
fn solve_writes_par_and_proof_and_nothing_else() {
    for (rule, par) in [("sag: 6", 2), ("shots: A A", 1)] {
        let text = |solution: &str| {
            format!("\u{feff}; note\r\nname: T\r\nwidth: 8\r\n{rule}\r\n{solution}\r\n...aa...")
        };
        let desk = desk_with(&text(""));
        let result = desk.result("solve --write a.round");
        let aim = result.strip_suffix("\nshots=1\n").unwrap();
        assert_eq!(desk.text("a.round"), text(&format!("par: {par}\r\nproof: {aim}\r\n")));
        assert_eq!(desk.file_count(), 1);
    }
}

#[test]
fn solve_fails_and_writes_nothing_when_there_is_no_win() {
    let text = "name: T\nwidth: 8\nshots: L L\n...AA...";
    let desk = desk_with(text);
    assert!(desk.refusal("solve --write a.round").starts_with("a.round:1: found no way to win"));
    assert_eq!(desk.text("a.round"), text);
}

#[test]
fn par_is_no_fewer_shots_than_the_solver_needs_with_a_third_to_spare() {
    let desk = sample();
    desk.result("solve --write --beam 1 a.round");
    let file = formats::round::parse(&desk.text("a.round"), "a.round").unwrap();
    assert!(usize::from(file.round.par.unwrap()) > file.proof.len() * 4 / 3);
}

#[test]
fn rate_prints_the_wins_and_draws_them() {
    for (shots, line) in [("A", "won=100% shots=1 greed=wins"), ("L", "won=0% shots=- greed=fails")] {
        let desk = desk_with(&format!("name: Pair\nwidth: 8\nshots: {shots}\nAAAAAAAA"));
        assert_eq!(desk.result("rate --games 10 --chart a.svg a.round"), format!("{line} a.round\n"));
        assert!(desk.text("a.svg").contains("<svg"));
    }
}

#[test]
fn a_name_stays_text_in_the_chart() {
    for (name, escaped) in
        [("a]]>b", "a]]&gt;b"), ("<!-- & -->", "&lt;!-- &amp; --&gt;"), ("\"It's\"", "\"It's\"")]
    {
        let desk = desk_with(&format!("name: {name}\nwidth: 8\nshots: A\nAAAAAAAA"));
        desk.result("rate --games 1 --chart a.svg a.round");
        assert!(desk.text("a.svg").contains(&format!("<title>1. {escaped}: 100%</title>")), "{name}");
    }
}

#[test]
fn rate_leaves_the_chart_alone_if_a_round_cannot_be_read() {
    let desk = sample().with("a.svg", "<svg>the old chart</svg>");
    let (code, result, errors) = desk.run("rate --games 1 --chart a.svg missing.round a.round");
    assert!(code == 1 && errors.starts_with("missing.round:1: cannot read it: "), "{errors}");
    assert!(result.starts_with("won=") && result.ends_with(" a.round\n"), "{result}");
    assert_eq!(desk.text("a.svg"), "<svg>the old chart</svg>");
}

#[test]
fn preview_draws_the_rounds_that_it_can_read_and_names_the_rest() {
    let desk = sample();
    let (code, result, errors) = desk.run("preview -o a.png missing.round a.round");
    assert_eq!((code, result.as_str()), (1, "a.png\n"));
    assert!(errors.starts_with("missing.round:1: cannot read it: "));
    assert!(desk.bytes("a.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let desk = sample();
    let output = desk.command("check a.round").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
