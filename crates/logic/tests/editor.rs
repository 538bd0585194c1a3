//! The Workshop's editor.

use boughfall_logic::bough::{Board, Cell, MAX_SHOTS, Piece, Rule};
use boughfall_logic::editor::{Editor, blank_round};
use boughfall_logic::{Fruit, Rng};

fn editor() -> Editor {
    Editor::new(blank_round("Test"))
}

fn rows(editor: &Editor) -> Vec<String> {
    let board = &editor.round().board;
    let letter = |cell| board.get(cell).map_or(".".into(), |piece| piece.to_string());
    (0..board.filled().depth()).map(|row| board.row(row).map(letter).collect()).collect()
}

#[test]
fn undo_retraces_any_editing_as_a_stack_of_boards_would() {
    for seed in 0..40 {
        let (mut editor, mut rng, mut earlier) = (editor(), Rng::new(seed), Vec::<Board>::new());
        for _ in 0..300 {
            let before = editor.round().board.clone();
            editor.turn_palette(rng.below(5) as i32);
            editor.move_cursor(rng.below(7) as i32 - 3, rng.below(7) as i32 - 3);
            editor.start_step();
            match rng.below(10) {
                0 => editor.mirror(),
                1 => editor.fill(),
                2 => editor.clear(),
                3 => editor.set_width(7 + rng.below(7)),
                4 => _ = editor.put(None),
                5 => _ = editor.put(Some(editor.brush(0))),
                _ => _ = editor.put(Some(editor.brush(1))),
            }
            assert!(editor.round().board.has_cell(editor.cursor()));
            assert_eq!(editor.take_change(), editor.round().board != before);
            earlier.extend((editor.round().board != before).then_some(before));
        }
        let steps = earlier.len();
        while editor.undo() {
            assert_eq!(Some(&editor.round().board), earlier.pop().as_ref());
        }
        assert!(steps - earlier.len() >= 4);
    }
}

#[test]
fn a_stroke_is_one_step_and_mirror_and_fill_follow_the_cursor() {
    let mut editor = editor();
    for piece in [Piece::Knot, Piece::Conker] {
        editor.put(Some(piece));
        editor.move_cursor(1, 0);
    }
    editor.mirror();
    assert_eq!(rows(&editor), ["#@....@#"]);
    editor.move_cursor(20, 1);
    editor.start_step();
    editor.put(Some(Piece::Blossom));
    editor.mirror();
    editor.fill();
    assert_eq!(rows(&editor), ["#@AAAA@#", "*AAAAA*"]);
    assert_eq!(std::iter::from_fn(|| editor.undo().then_some(())).count(), 5);
}

#[test]
fn the_cursor_keeps_its_column_through_a_short_row_and_stays_above_the_grass() {
    let mut editor = editor();
    editor.move_cursor(20, 0);
    let cells = [1, 1, 20].map(|down| (editor.move_cursor(0, down), editor.cursor()).1);
    assert_eq!(cells, [Cell::new(1, 6), Cell::new(2, 7), Cell::new(9, 6)]);
    assert!(!editor.move_cursor(1, 1));
}

#[test]
fn the_palette_has_every_piece() {
    let pieces: Vec<_> = (0..Piece::COUNT as i32).map(|steps| editor().brush(steps)).collect();
    assert_eq!(pieces, (0..=255).filter_map(Piece::from_code).collect::<Vec<_>>());
}

#[test]
fn a_riddle_has_one_to_twelve_shots_and_keeps_them_through_a_change_of_rule() {
    let mut editor = editor();
    editor.adjust_sag(-20);
    editor.switch_rule();
    assert!(!editor.remove_shot(0));
    while editor.repeat_shot(0) {}
    assert_eq!(editor.shots().len(), MAX_SHOTS);
    editor.turn_shot(1, -1);
    while editor.remove_shot(2) {}
    editor.switch_rule();
    assert_eq!(editor.round().rule, Rule::Sag(1));
    editor.switch_rule();
    assert_eq!(editor.shots(), [Fruit::Apple, Fruit::Fig]);
}
