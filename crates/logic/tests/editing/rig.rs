use boughfall_logic::Fruit;
use boughfall_logic::bough::twist::{Misfit, Twist, WHEEL_RADII};
use boughfall_logic::bough::{Cell, MAX_WIDTH, MIN_WIDTH, Piece, Prop, Tile};
use boughfall_logic::editor::Editor;

use crate::editor;

fn full_board(width: usize) -> Editor {
    let mut editor = editor();
    editor.set_width(width);
    editor.move_cursor(0, 20);
    editor.fill();
    editor
}

#[test]
fn a_seesaw_makes_any_full_board_suit_it_and_one_undo_brings_all_back() {
    for width in MIN_WIDTH..=MAX_WIDTH {
        let mut editor = full_board(width);
        let before = editor.level().clone();
        editor.set_seesaw(Some(12));
        assert_eq!(editor.level().check(), Ok(()));
        assert!(editor.undo() && *editor.level() == before);
    }
}

#[test]
fn a_wider_seesaw_keeps_every_piece_under_its_own_bough() {
    let mut editor = full_board(MIN_WIDTH);
    editor.set_seesaw(Some(1));
    let before = editor.level().clone();
    for _ in 0..2 {
        editor.adjust_width(1);
        assert_eq!(editor.round().board.weights_of_halves(), before.round.board.weights_of_halves());
        assert_eq!(editor.level().check(), Ok(()));
    }
    assert_eq!(editor.round().board.width(), MAX_WIDTH);
    editor.adjust_width(-2);
    assert_eq!(*editor.level(), before);
    assert!(editor.undo() && editor.round().board.width() == MAX_WIDTH);
}

#[test]
fn a_wheel_of_any_size_fits_wherever_its_hub_is_painted_and_loses_no_piece() {
    for (width, radius) in (MIN_WIDTH..=MAX_WIDTH).flat_map(|width| WHEEL_RADII.map(move |it| (width, it))) {
        let mut editor = full_board(width);
        editor.set_wheel(Some(radius));
        let board = editor.round().board.clone();
        assert!(board.width() == width || width <= 2 * usize::from(radius) + 1);
        for cell in board.filled().iter() {
            editor.point_at(cell);
            editor.put_tile(Some(Prop::Hub.into()));
            let wheel = editor.level().twists.wheel.expect("it is on");
            let mut wanted = wheel;
            wanted.hub = cell;
            assert_eq!((wheel.radius, wheel == wanted), (radius, wanted.fits(&board)));
            assert_eq!((editor.level().check(), editor.round().board.stock()), (Ok(()), board.stock()));
        }
        editor.set_width(MIN_WIDTH);
        assert_eq!(editor.level().check(), Ok(()));
    }
}

#[test]
fn what_is_under_the_cursor_is_picked_up_and_a_prop_leaves_the_palette_with_its_twist() {
    let mut editor = editor();
    editor.set_fledglings(true);
    editor.set_twigs(true);
    let palette: Vec<Tile> = (0..Piece::COUNT as i32 + 2).map(|steps| editor.brush_tile(steps)).collect();
    assert_eq!([palette[0], palette[palette.len() - 1]], [Prop::Twig.into(), Prop::Chick.into()]);
    assert!(!editor.pick_up() && editor.brush_tile(0) == palette[0]);
    for tile in palette {
        assert!(editor.put_tile(Some(tile)) && editor.pick_up());
        assert_eq!(editor.brush_tile(0), tile);
    }
    editor.set_fledglings(false);
    assert!(editor.round().board.filled().is_empty() && !editor.level().twists.has(Twist::Fledglings));
    assert_eq!(editor.brush_tile(0), Piece::Fruit(Fruit::Apple).into());
}

#[test]
fn an_order_starts_with_what_the_board_has_and_keeps_its_limit() {
    let mut editor = editor();
    editor.put(Some(Piece::Frosted(Fruit::Fig)));
    editor.add_to_order();
    editor.switch_limit();
    editor.adjust_limit(-200);
    let twists = &editor.level().twists;
    assert_eq!((&twists.order[..], twists.limit), (&[(Fruit::Fig, 1)][..], Some(1)));
    editor.add_to_order();
    editor.turn_ordered_kind(1, -1);
    let lack = Misfit::TooFewToOrder { kind: Fruit::Strawberry, wanted: 6, there: 0 };
    assert_eq!(editor.level().check(), Err(lack));
    while editor.remove_from_order(0) {}
    assert!(!editor.has_twists());
}

#[test]
fn a_bare_twig_is_marked_with_the_pieces_that_hang_from_nothing() {
    let (mut editor, cells) = (editor(), [Cell::new(3, 0), Cell::new(3, 4)]);
    editor.set_twigs(true);
    for (cell, tile) in cells.into_iter().zip([Prop::Twig.into(), Piece::Knot.into()]) {
        editor.point_at(cell);
        editor.put_tile(Some(tile));
    }
    assert_eq!(editor.level().loose_cells(), cells.into_iter().collect());
}
