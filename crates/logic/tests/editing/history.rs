use boughfall_logic::Rng;
use boughfall_logic::bough::RoundLevel;
use boughfall_logic::bough::twist::Twist;
use boughfall_logic::editor::Editor;

use crate::editor;

/// All that undo and redo are to bring back.
fn state(editor: &Editor) -> (RoundLevel, [bool; 7]) {
    (editor.level().clone(), Twist::ALL.map(|twist| editor.is_on(twist)))
}

fn paint(editor: &mut Editor, rng: &mut Rng) {
    editor.turn_palette(rng.below(5) as i32 - 2);
    editor.move_cursor(rng.below(7) as i32 - 3, rng.below(7) as i32 - 3);
    editor.start_step();
    editor.put_tile((rng.below(4) > 0).then(|| editor.brush_tile(0)));
}

fn take_a_step(editor: &mut Editor, rng: &mut Rng) {
    let number = Some(rng.below(7) as u8).filter(|&number| number > 0);
    match rng.below(16) {
        0 => editor.mirror(),
        1 => editor.fill(),
        2 => editor.clear(),
        3 => editor.set_width(7 + rng.below(7)),
        4 => editor.set_fledglings(number.is_some()),
        5 => editor.set_twigs(number.is_some()),
        6 => editor.set_seesaw(number),
        7 => editor.set_wheel(number),
        _ => paint(editor, rng),
    }
}

#[test]
fn undo_and_redo_move_through_a_list_of_levels_which_a_new_step_cuts_off() {
    for seed in 0..40 {
        let (mut editor, mut rng) = (editor(), Rng::new(seed));
        let (mut states, mut now) = (vec![state(&editor)], 0);
        for _ in 0..400 {
            let before = now;
            match rng.below(4) {
                0 if editor.undo() => now -= 1,
                0 => assert!(now == 0 || states.len() - now > 3, "the latest steps are never forgotten"),
                1 => {
                    assert_eq!(editor.redo(), now + 1 < states.len());
                    now = (now + 1).min(states.len() - 1);
                }
                _ => {
                    take_a_step(&mut editor, &mut rng);
                    if state(&editor) != states[now] {
                        now += 1;
                        states.splice(now.., [state(&editor)]);
                    }
                }
            }
            assert_eq!(state(&editor), states[now]);
            assert_eq!(editor.take_change(), now != before);
            assert!(editor.round().board.has_cell(editor.cursor()));
        }
    }
}

#[test]
fn going_back_to_a_bookmark_leaves_no_trace_of_a_stroke() {
    for seed in 0..200 {
        let (mut editor, mut rng) = (editor(), Rng::new(seed));
        (0..4).for_each(|_| take_a_step(&mut editor, &mut rng));
        let (mut twin, bookmark) = (editor.clone(), editor.bookmark());
        editor.pick_up();
        (0..3).for_each(|_| paint(&mut editor, &mut rng));
        editor.go_back_to(bookmark);
        assert_eq!(editor.brush_tile(0), twin.brush_tile(0));
        for _ in 0..5 {
            assert_eq!(state(&editor), state(&twin));
            assert_eq!(editor.undo(), twin.undo());
        }
    }
}
