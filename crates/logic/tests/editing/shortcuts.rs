use boughfall_logic::editor::{Shortcut, Shortcuts};
use boughfall_logic::keys::{Gate, Keys};

/// What comes of holding each button from one frame until another, through a scene's gate: the steps of the palette,
/// and the shortcuts.
fn outcome(holds: &[(Keys, u32, u32)]) -> (i32, Vec<Shortcut>) {
    let (mut gate, mut shortcuts, mut all) = (Gate::default(), Shortcuts::default(), (0, Vec::new()));
    for frame in 0..120 {
        let held = holds.iter().filter(|(_, from, until)| (from..until).contains(&&frame));
        gate.read(held.map(|&(key, ..)| key).collect(), Keys::SELECT);
        let (turn, shortcut) = shortcuts.read(gate.deliver(Keys::SELECT));
        all.0 += turn;
        all.1.extend(shortcut);
    }
    all
}

#[test]
fn a_pair_does_its_job_once_and_nothing_else_however_the_buttons_overlap() {
    for (one, other, job) in [(Keys::L, Keys::R, Shortcut::PickUp), (Keys::SELECT, Keys::R, Shortcut::Redo)] {
        for (first, second) in [(one, other), (other, one)] {
            for (gap, first_stays, second_stays) in
                (0..28).flat_map(|gap| (1..14).flat_map(move |a| (1..14).map(move |b| (gap, a, b))))
            {
                let holds = [(first, 0, gap + first_stays), (second, gap, gap + second_stays)];
                assert_eq!(outcome(&holds), (0, vec![job]), "{holds:?}");
            }
        }
    }
}

#[test]
fn either_button_of_redo_may_be_held_while_the_other_is_tapped() {
    for (held, tapped) in [(Keys::SELECT, Keys::R), (Keys::R, Keys::SELECT)] {
        let holds = [(held, 0, 110), (tapped, 10, 15), (tapped, 50, 55), (tapped, 62, 66)];
        assert_eq!(outcome(&holds), (0, vec![Shortcut::Redo; 3]));
    }
    let (turn, held) = outcome(&[(Keys::SELECT, 0, 100), (Keys::R, 3, 100)]);
    assert!(turn == 0 && held.len() > 5 && !held.contains(&Shortcut::Undo));
}

#[test]
fn alone_select_undoes_and_the_shoulders_turn_the_palette() {
    let holds = [(Keys::R, 0, 4), (Keys::SELECT, 7, 11), (Keys::R, 14, 18), (Keys::L, 20, 45)];
    assert_eq!(outcome(&holds), (-1, vec![Shortcut::Undo]));
    assert_eq!(outcome(&[(Keys::SELECT, 0, 60)]), (0, vec![Shortcut::Undo; 4]));
}
