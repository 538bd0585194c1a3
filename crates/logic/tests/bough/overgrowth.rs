use boughfall_logic::bough::{
    Aim, Cell, EMPTIED_BONUS, Event, Input, Overgrowth, Pace, ROWS, SimplePlayer, greediest,
};
use boughfall_logic::{Fruit, Rng, clock};

/// Gives the frames that the simple player lasts at one shot in two seconds, and calls `watch` after each.
fn play(pace: Pace, number: u16, mut watch: impl FnMut(&Overgrowth, &Overgrowth)) -> u32 {
    let (mut game, mut player) = (Overgrowth::new(pace, number), SimplePlayer::new(number.into()));
    while !game.is_over() {
        if game.frames() % 120 == 119 {
            let turn = player.choose(game.game());
            game.steer(Input { centre: true, swap: turn.swap, ..Input::default() });
            game.steer(Input { turn: turn.aim.degrees() as i8, shoot: true, ..Input::default() });
        }
        let before = game.clone();
        game.advance();
        watch(&before, &game);
    }
    game.frames()
}

#[test]
fn the_simple_player_lasts_three_to_six_minutes_at_the_middle_pace() {
    let medians = Pace::ALL.map(|pace| {
        let mut seconds: Vec<u32> =
            (1..=40).map(|number| clock::seconds(play(pace, number, |_, _| ()))).collect();
        seconds.sort_unstable();
        println!("{pace:?}: {} s to {} s, median {} s", seconds[0], seconds[39], seconds[20]);
        assert!(pace != Pace::Growing || seconds.iter().filter(|s| (180..=360).contains(*s)).count() >= 36);
        seconds[20]
    });
    assert!(medians.is_sorted_by(|slower, faster| slower > faster));
}

#[test]
fn old_fruit_keeps_its_neighbours_and_its_x_under_one_two_and_three_new_rows() {
    for (width, seed) in (8..=12).flat_map(|width| (0..20).map(move |seed| (width, seed))) {
        let mut board = Overgrowth::with_width(width, Pace::Rampant, seed).game().board().clone();
        let mut rng = Rng::new(seed.into());
        (0..8).for_each(|_| board.set(Cell::new(3, rng.below(width - 1)), None));
        let old = board.clone();
        for rows in 1..=3 {
            board.push_row(&[Fruit::Fig; 12]);
            let moved = |cell: Cell| Cell::new(cell.row() + rows, cell.column());
            for (cell, piece) in old.pieces() {
                assert_eq!(
                    (board.get(moved(cell)), board.centre(moved(cell)).x),
                    (Some(piece), old.centre(cell).x)
                );
                let now = board.neighbours(moved(cell)).filter(|next| next.row() >= rows);
                assert!(old.neighbours(cell).map(moved).eq(now));
            }
            let added: usize = (0..rows).map(|row| board.row_len(row)).sum();
            assert_eq!(board.filled().len(), old.filled().len() + added);
            assert!(board.hanging_from_nothing().is_empty() && board.filled().depth() <= ROWS);
        }
    }
}

#[test]
fn rows_come_ever_sooner_in_more_kinds_and_the_hand_is_always_of_use() {
    let (mut kinds, mut waits) = (Vec::new(), vec![Overgrowth::new(Pace::Creeping, 7).frames_to_row()]);
    play(Pace::Creeping, 7, |before, after| {
        let game = after.game();
        assert!(after.is_over() || after.is_possible());
        assert!(
            game.board().kinds().is_empty()
                || game.loaded().is_some_and(|it| game.board().kinds().contains(it))
        );
        kinds.push(after.kinds());
        waits.extend((after.rows() > before.rows()).then_some(after.frames_to_row()));
    });
    assert!(waits.iter().rev().is_sorted() && waits[0] > waits[waits.len() - 1], "{waits:?}");
    assert!(kinds.is_sorted() && kinds[0] == 3 && kinds[kinds.len() - 1] > 4);
}

#[test]
fn a_row_waits_for_the_shot_in_the_air_and_what_left_the_sling_lands() {
    let mut game = Overgrowth::new(Pace::Growing, 1);
    while game.frames_to_row() > 2 {
        game.advance();
    }
    let (loaded, cell) =
        (game.game().loaded(), game.game().flight(Aim::STRAIGHT_UP).finish(game.game().board()));
    game.steer(Input { shoot: true, ..Input::default() });
    let (event, grown) =
        std::iter::repeat_with(|| game.advance()).find(|news| *news != (None, None)).unwrap();
    assert!(
        matches!(event, Some(Event::Landed(landing)) if (Some(landing.fruit), landing.cell) == (loaded, cell))
    );
    assert_eq!(grown.map(|grown| grown.rows), Some(1));
}

#[test]
fn an_emptied_board_earns_a_bonus_and_fresh_rows() {
    let mut game = Overgrowth::new(Pace::Creeping, 3);
    loop {
        let (turn, before) = (greediest(game.game()), game.game().score());
        game.steer(Input { centre: true, swap: turn.swap, ..Input::default() });
        game.steer(Input { turn: turn.aim.degrees() as i8, shoot: true, ..Input::default() });
        let landed = |(event, _)| if let Some(Event::Landed(landing)) = event { Some(landing) } else { None };
        let landing = (0..200).find_map(|_| landed(game.advance())).expect("the game goes on");
        if game.game().board().filled().is_empty() {
            assert_eq!(game.game().score(), before + landing.points + EMPTIED_BONUS);
            break;
        }
    }
    assert_eq!((0..100).find_map(|_| game.advance().1).map(|grown| grown.rows), Some(4));
    assert_eq!((game.game().verdict(), game.game().board().filled().depth()), (None, 4));
}
