use std::collections::HashMap;

use boughfall_playtest::games::press::{Cell, HUGE, VINTAGES_ROW, dead_end, dealt};
use boughfall_playtest::games::{Entry, PauseRow};
use boughfall_playtest::{Keys, Player, canvas_pixel};
use logic::Fruit;
use logic::press::{Deal, Game, Size};

/// The colours of the apple, the blueberry and the pear, which the vat itself lacks.
const ONLY_IN_FRUIT: [u8; 3] = [5, 7, 8];
/// Cider, and the cream and lemon of its foam.
const JUICE: [u8; 3] = [14, 2, 6];

/// All that a cell's pixels may depend on. The juice follows the score, and the hoops lie in certain rows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Look {
    Fruit(Fruit, bool),
    InJuice(Fruit, bool, u32),
    Floor(u32),
    Back(usize),
}

impl Look {
    /// The fruit, and whether it is lit.
    fn shows(self) -> Option<(Fruit, bool)> {
        match self {
            Self::Fruit(fruit, is_lit) | Self::InJuice(fruit, is_lit, _) => Some((fruit, is_lit)),
            Self::Floor(_) | Self::Back(_) => None,
        }
    }
}

/// What each cell looks like, from where its like was first seen. A full vat is painted afresh.
struct Looks(HashMap<Look, Vec<u8>>);

impl Looks {
    #[track_caller]
    fn check(&mut self, player: &Player, game: &Game) {
        let (vat, canvas, cursor) = (game.vat(), player.board_canvas(), player.cursor());
        let side = if vat.rows() > 10 { 10 } else { 14 };
        let (left, floor) = (104 - vat.columns() * side / 2, 143.max(vat.rows() * side));
        let lit = vat.group(cursor.0, cursor.1);
        for (column, row) in
            (0..vat.columns()).flat_map(|column| (0..vat.rows()).map(move |row| (column, row)))
        {
            let (x, y) = (left + column * side, floor - (row + 1) * side);
            let seen: Vec<_> =
                (0..side * side).map(|at| canvas_pixel(&canvas, x + at % side, y + at / side)).collect();
            assert!(
                vat.get(column, row).is_some() || !seen.iter().any(|it| ONLY_IN_FRUIT.contains(it)),
                "{column},{row}"
            );
            let is_lit = lit.can_be_pressed() && lit.contains(column, row);
            let look = match (vat.get(column, row), row) {
                (Some(fruit), 0) if game.score() > 0 => Look::InJuice(fruit, is_lit, game.score()),
                (Some(fruit), _) => Look::Fruit(fruit, is_lit),
                (None, 0) => Look::Floor(game.score()),
                (None, _) => Look::Back(row),
            };
            assert_eq!(self.0.entry(look).or_insert(seen.clone()), &seen, "{column},{row}");
            let mut alike = self.0.iter().filter(|(_, pixels)| **pixels == seen);
            assert!(
                alike.all(|(other, _)| other.shows() == look.shows()),
                "{column},{row} looks like another"
            );
        }
    }
}

#[test]
fn a_vat_is_emptied_with_the_rules_score_and_leads_to_the_next_deal() {
    let (mut player, mut game) = (Player::at_vat(Deal::default()), dealt(Deal::default()));
    for (column, row) in game.solution().collect::<Vec<_>>() {
        game.press(column, row);
        player.press_cells(&[(column, row)]).assert_shows_vat(&game);
    }
    assert_eq!(game.vat().left(), 0);
    player.expect("won").press(Keys::A).settle();
    Looks(HashMap::new()).check(&player, &dealt(Deal { number: 2, ..Deal::default() }));
    player.assert_smooth();
}

#[test]
fn after_every_move_and_undo_the_canvas_is_as_if_freshly_painted() {
    for size in Size::ALL {
        let deal = Deal::new(size, 4, 2);
        let (mut player, mut game, mut looks) = (Player::at_vat(deal), dealt(deal), Looks(HashMap::new()));
        let (fresh, start, mut moves) =
            (player.board_canvas(), player.cursor(), game.solution().collect::<Vec<_>>());
        looks.check(&player, &game);
        moves.pop();
        for &(column, row) in &moves {
            game.press(column, row);
            looks.check(player.press_cells(&[(column, row)]), &game);
        }
        while game.undo().is_some() {
            looks.check(player.tap(Keys::B).settle(), &game);
        }
        assert!(player.steer(player.cursor(), start).settle().board_canvas() == fresh, "{size:?}");
        player.assert_smooth();
    }
}

#[test]
fn no_press_is_lost_by_a_player_who_never_waits() {
    let (mut player, mut game, mut looks) = (Player::at_vat(HUGE), dealt(HUGE), Looks(HashMap::new()));
    looks.check(&player, &game);
    let mut cursor = player.cursor();
    for cell in game.solution().take(30).collect::<Vec<Cell>>() {
        game.press(cell.0, cell.1);
        player.steer(std::mem::replace(&mut cursor, cell), cell).tap(Keys::A);
    }
    for _ in 0..5 {
        game.undo();
        player.tap(Keys::B);
    }
    player.settle().assert_shows_vat(&game);
    looks.check(&player, &game);
    player.assert_smooth();
}

#[test]
fn undo_and_redo_go_all_the_way() {
    let (mut player, mut game) = (Player::at_vat(Deal::default()), dealt(Deal::default()));
    let moves: Vec<_> = game.solution().take(6).collect();
    player.press_cells(&moves).hold(Keys::B, 240);
    player.settle().assert_shows_vat(&game);
    for (column, row) in moves {
        game.press(column, row);
        player.hold(Keys::R, 3).hold(Keys::R | Keys::B, 2).wait(1).settle().assert_shows_vat(&game);
    }
}

#[test]
fn the_cursor_wraps_and_jumps() {
    let (mut player, game) = (Player::at_vat(Deal::default()), dealt(Deal::default()));
    assert_eq!(player.steer(player.cursor(), (0, 0)).tap(Keys::LEFT).tap(Keys::DOWN).cursor(), (13, 9));
    assert_eq!(Some(player.tap(Keys::R).cursor()), game.vat().next_group(13, 9));
    let (column, row) = player.cursor();
    assert_eq!(Some(player.tap(Keys::L).cursor()), game.vat().previous_group(column, row));
}

#[test]
fn hints_alone_empty_a_vat() {
    let mut player = Player::at_vat(Deal::new(Size::Small, 5, 3));
    while player.value("fruit") > 0 {
        assert!(player.tap(Keys::SELECT).settle().is("hint given"));
        player.tap(Keys::A).settle();
    }
    player.expect("won").assert_smooth();
}

#[test]
fn a_dead_end_can_be_undone_or_played_again_within_a_second() {
    let deal = Deal::default();
    let (mut player, mut game, moves) = (Player::at_vat(deal), dealt(deal), dead_end(deal));
    let (last, others) = moves.split_last().expect("a deal has a move");
    others.iter().for_each(|&(column, row)| _ = game.press(column, row));
    player.press_cells(&moves).expect("lost").press(Keys::B).settle().assert_shows_vat(&game);
    assert!(player.tap(Keys::SELECT).settle().is("no hint known"));
    player.press_cells(&[*last]).expect("lost").assert_smooth();
    player.tap(Keys::A).settle().assert_shows_vat(&dealt(deal));
    assert!(player.take_figures().0.frames < 60);
}

#[test]
fn the_largest_deal_is_ready_within_a_second() {
    for deal in [HUGE, Deal { kinds: 9, ..HUGE }, Deal { clearable: false, ..HUGE }] {
        let mut player = Player::at_vat(deal);
        player.press(Keys::START).point_at(PauseRow::NewDeal as usize).assert_smooth();
        player.tap(Keys::A).settle();
        let figures = player.take_figures().0;
        println!("{deal:?}: {figures}");
        assert!(figures.frames <= 60 && figures.dropped == 0, "{figures}");
        Looks(HashMap::new()).check(&player, &dealt(Deal { number: 2, ..deal }));
    }
}

#[test]
fn one_group_can_take_the_largest_vat() {
    let mut player = Player::at_vat_of_apples();
    assert_eq!(player.tap(Keys::A).settle().value("score"), 298 * 298 + 1000);
    player.expect("won").assert_smooth();
}

#[test]
fn the_setup_is_remembered() {
    let deal = Deal { clearable: false, ..Deal::new(Size::Tiny, 7, 3) };
    let mut player = Player::at_vat(deal);
    player.pause_and_choose(PauseRow::Leave).expect("press setup").press(Keys::B).expect("menu");
    player
        .press(Keys::A)
        .expect("press setup")
        .press(Keys::A)
        .expect("game waiting")
        .choose(1)
        .expect("press")
        .settle();
    Looks(HashMap::new()).check(&player, &dealt(deal));
}

#[test]
fn an_emptied_deal_is_marked_in_the_setup_and_no_other_is() {
    let deal = Deal::new(Size::Tiny, 4, 3);
    let mut player = Player::at_vat(deal);
    player.press_cells(&dealt(deal).solution().collect::<Vec<_>>()).expect("won").press(Keys::B);
    assert!(player.expect("press setup").is("emptied"));
    assert!(player.finish_saving().cut_power().enter(Entry::CiderPress).is("emptied"));
    for row in 1..VINTAGES_ROW {
        assert!(!player.point_at(row).press(Keys::RIGHT).is("emptied"), "row {row}");
        assert!(player.press(Keys::LEFT).is("emptied"), "row {row}");
    }
}

#[test]
fn the_juice_rises_with_the_score_and_fills_an_emptied_vat() {
    let (mut player, mut game) = (Player::at_vat(Deal::default()), dealt(Deal::default()));
    // Up the last column, which is the first to be empty.
    let depth = |player: &Player| {
        let canvas = player.board_canvas();
        (0..143).rev().take_while(|&y| JUICE.contains(&canvas_pixel(&canvas, 194, y))).count()
    };
    let mut depths = Vec::new();
    for (column, row) in game.solution().collect::<Vec<_>>() {
        game.press(column, row);
        player.press_cells(&[(column, row)]);
        depths.extend((game.vat().height(13) == 0).then(|| depth(&player)));
    }
    assert!(depths.is_sorted() && (1..14).contains(&depths[0]) && depths.last() > Some(&130), "{depths:?}");
}

#[test]
fn dealing_hints_and_undo_fit_the_stack() {
    let mut player = Player::at_vat(HUGE);
    player.emulator.start_trace();
    player
        .pause_and_choose(PauseRow::NewDeal)
        .settle()
        .tap(Keys::SELECT)
        .settle()
        .tap(Keys::A)
        .tap(Keys::B)
        .settle();
    let (used, room) = player.emulator.take_trace().stack_use(player.emulator.cartridge());
    assert!(used <= room, "{used} of {room} bytes");
}
