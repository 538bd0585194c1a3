//! Runs that change a file while something else does.

use std::process::{Child, Stdio};

use logic::save::WORKSHOP_SLOTS;

use crate::desk::Desk;
use crate::sharing::numbered_round;

fn round(name: &str) -> String {
    format!("name: {name}\nwidth: 8\nshots: A\nAAAAAAAA\n")
}

fn start(desk: &Desk, arguments: &str) -> Child {
    desk.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn imports_that_run_at_once_are_all_kept() {
    let desk = (0..WORKSHOP_SLOTS)
        .fold(Desk::new(), |desk, index| desk.with(&format!("{index}.round"), numbered_round(index)));
    let imports: Vec<_> =
        (0..WORKSHOP_SLOTS).map(|index| start(&desk, &format!("save import a.sav {index}.round"))).collect();
    let outputs: Vec<_> = imports.into_iter().map(|import| import.wait_with_output().unwrap()).collect();
    for (index, output) in outputs.iter().enumerate() {
        assert!(output.status.success(), "{output:?}");
        let slot = str::from_utf8(&output.stdout).unwrap().trim().strip_prefix("slot=").unwrap();
        assert!(
            desk.result(&format!("save export a.sav {slot}")).starts_with(&format!("name: Round {index}\n"))
        );
    }
    assert_eq!(desk.file_count(), WORKSHOP_SLOTS + 1);
}

/// Holds `solve --write` back with the lock, and saves the round anew meanwhile, as an editor does.
#[cfg(target_os = "linux")]
fn solve_while_editing(edited: &str) -> (Desk, std::process::Output) {
    use std::fs::{self, File};
    use std::thread;
    use std::time::Duration;

    let desk = Desk::new().with("a.round", round("Old")).with("edited", edited);
    let lock = File::open(desk.path("a.round")).unwrap();
    lock.lock().unwrap();
    let mut solve = start(&desk, "solve --write a.round");
    let id = solve.id().to_string();
    while !fs::read_to_string("/proc/locks").unwrap().split_whitespace().any(|word| word == id) {
        assert_eq!(solve.try_wait().unwrap(), None, "it did not wait for the lock");
        thread::sleep(Duration::from_millis(5));
    }
    fs::rename(desk.path("edited"), desk.path("a.round")).unwrap();
    drop(lock);
    (desk, solve.wait_with_output().unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn solve_keeps_what_was_edited_while_it_searched() {
    let (desk, output) = solve_while_editing(&round("New ; a note"));
    let text = desk.text("a.round");
    assert!(output.status.success() && text.starts_with("name: New ; a note\n") && text.contains("proof: "));

    let other_board = round("Old").replace("AAAA\n", "LLLL\n");
    let (desk, output) = solve_while_editing(&other_board);
    assert!(!output.status.success() && output.stderr.starts_with(b"a.round:1: the round was changed"));
    assert_eq!(desk.text("a.round"), other_board);
}
