//! Overgrowth with a basket: its levels, seasons, events and pruning.

use boughfall_logic::bough::basket::{Basket, Controls, ShotEvent};
use boughfall_logic::bough::{
    Board, Calendar, Cell, Endurance, GiftPlayer, Grown, Input, MOST_ROWS_HELD, Omen, Overgrowth, Pace,
    Piece, Season, Spending, Thicket,
};
use boughfall_logic::modes::bough::Input as Half;
use boughfall_logic::modes::overgrowth::{Snapshot, Survival, SurvivalPlayback};
use boughfall_logic::replay::{Tape, split};
use boughfall_logic::save::Tallies;
use boughfall_logic::session::{Mode, Playback};
use boughfall_logic::{Character, Rng, Verdict};

struct Frame<'a> {
    before: &'a Thicket,
    after: &'a Thicket,
    shot: Option<ShotEvent>,
    grown: Option<Grown>,
}

fn any_thicket(number: u16) -> Thicket {
    Thicket::new(Pace::ALL[usize::from(number / 6) % 3], number, Character::ALL[usize::from(number) % 6])
}

/// Plays to the end, and shows each frame to `watch`.
fn play(mut thicket: Thicket, spending: Spending, mut watch: impl FnMut(Frame)) {
    let mut player = GiftPlayer::new(thicket.number().into(), spending);
    while !thicket.is_over() {
        player.controls(&thicket).into_iter().flatten().for_each(|controls| _ = thicket.steer(controls));
        let before = thicket.clone();
        let (shot, grown) = thicket.advance();
        watch(Frame { before: &before, after: &thicket, shot, grown });
    }
}

fn any_input(rng: &mut Rng) -> Input {
    Input {
        turn: rng.between(-9, 9) as i8,
        centre: false,
        swap: rng.below(30) == 0,
        shoot: rng.below(40) == 0,
    }
}

#[test]
fn without_a_year_it_plays_frame_for_frame_as_the_plain_rules_do() {
    for number in 1..=30 {
        let (mut plain, rng) =
            (Overgrowth::new(Pace::ALL[usize::from(number) % 3], number), &mut Rng::new(7));
        let mut thicket = Thicket::from(plain.clone());
        let mut with_basket = Thicket::with_basket(plain.clone(), Basket::new(Character::Loam));
        while !plain.is_over() {
            let input = any_input(rng);
            let steered = plain.steer(input);
            assert_eq!(thicket.steer(Controls { sling: input, gift: rng.below(9) == 0 }).sling, steered);
            with_basket.steer(input.into());
            let (event, grown) = plain.advance();
            assert_eq!(thicket.advance(), (event.map(ShotEvent::from), grown));
            assert_eq!(
                (thicket.without_basket(), thicket.level(), thicket.omen()),
                (plain.clone(), None, None)
            );
            assert_eq!(with_basket.advance().1, grown);
            assert_eq!(with_basket.game().board(), plain.game().board());
            assert_eq!(with_basket.frames_to_row(), plain.frames_to_row());
        }
    }
}

#[test]
fn each_season_brings_its_own_piece_and_every_row_has_fruit() {
    for (number, row) in (1..=60).flat_map(|number| (0..200).map(move |row| (number, row))) {
        let calendar = any_thicket(number).calendar().unwrap();
        let short_row = &calendar.pieces(row)[..9];
        let odd: Vec<_> = short_row.iter().filter(|piece| !matches!(piece, Piece::Fruit(_))).collect();
        if let Some(Omen::Glut(kind)) = calendar.event(row) {
            assert_eq!(short_row, [Piece::Fruit(kind); 9]);
            continue;
        }
        assert!((1..=4).contains(&odd.len()), "{short_row:?}");
        assert!(odd.iter().all(|piece| match Season::of_level(Calendar::level(row)) {
            Season::Spring => **piece == Piece::Blossom,
            Season::Summer => **piece == Piece::Knot,
            Season::Autumn => **piece == Piece::Conker,
            Season::Winter => matches!(piece, Piece::Frosted(_)),
        }));
    }
    let seasons = [1, 2, 3, 6, 7, 8, 9].map(|level| Season::of_level(level).name());
    assert_eq!(seasons, ["Spring", "Spring", "Summer", "Autumn", "Winter", "Winter", "Spring"]);
    assert_eq!([0, 2, 3, 24].map(Calendar::level), [1, 1, 2, 9]);
}

#[test]
fn each_year_has_all_three_events_and_no_cold_snap_before_autumn() {
    for (number, year) in (1..=60).flat_map(|number| (0..5).map(move |year| (number, year))) {
        let calendar = any_thicket(number).calendar().unwrap();
        let events: Vec<_> = (24 * year..24 * year + 24).filter_map(|row| calendar.event(row)).collect();
        assert!(events.len() == 4 && events.contains(&Omen::Lull), "{events:?}");
        assert!(events.iter().any(|event| matches!(event, Omen::Glut(_))), "{events:?}");
        assert!(events.iter().position(|&event| event == Omen::ColdSnap) >= Some(2), "{events:?}");
    }
}

/// What is left of `board` under the calendar's next row, with the frost of a cold snap.
fn grown_by_hand(mut board: Board, calendar: Calendar, row: u16) -> Board {
    board.push_pieces(&calendar.pieces(row));
    for column in [0, 2, 4, 6, 8].into_iter().filter(|_| calendar.event(row) == Some(Omen::ColdSnap)) {
        let lowest = board.pieces().filter(|(cell, _)| cell.column() == column).last();
        if let Some((cell, Piece::Fruit(kind))) = lowest {
            board.set(cell, Some(Piece::Frosted(kind)));
        }
    }
    board
}

#[test]
fn however_it_is_played_a_deal_brings_its_calendars_rows_and_announces_their_events() {
    let mut cold_snaps = 0;
    for number in 1..=18 {
        let calendar = any_thicket(number).calendar().unwrap();
        play(
            any_thicket(number),
            Spending::ALL[usize::from(number / 2) % 3],
            |Frame { before, after, shot, grown }| {
                assert!(after.is_over() || after.is_valid());
                assert_eq!(after.rows(), before.rows() + u16::from(grown.is_some()));
                let Some(grown) = grown else { return };
                let (board, row) = (after.game().board(), after.rows());
                assert_eq!(before.omen(), calendar.event(row));
                let kind = |piece: Piece| piece.fruit().map_or(piece, Piece::Fruit);
                assert!(
                    board
                        .row(0)
                        .all(|cell| board.get(cell).map(kind)
                            == Some(kind(calendar.pieces(row)[cell.column()])))
                );
                assert!(after.game().loaded().is_some_and(|fruit| board.kinds().contains(fruit)));
                if shot.is_none() && grown.rows == 1 {
                    assert_eq!(*board, grown_by_hand(before.game().board().clone(), calendar, row));
                    cold_snaps += usize::from(before.omen() == Some(Omen::ColdSnap));
                }
            },
        );
    }
    assert!(cold_snaps >= 10, "{cold_snaps}");
}

#[test]
fn a_large_gift_holds_two_rows_back_and_a_lull_one() {
    let (mut prunings, mut small_gifts, mut rows_missed) = (0, 0, 0);
    for number in 1..=12 {
        let (gift, mut held) = (Character::ALL[usize::from(number) % 6].gift(), 0);
        play(any_thicket(number), Spending::Well, |Frame { before, after, shot, grown }| {
            if let Some(impact) = shot.as_ref().and_then(ShotEvent::impact).filter(|impact| impact.is_gift())
            {
                let taken = (impact.harvest.picked | impact.harvest.burst | impact.harvest.windfall).len();
                if taken >= gift.pieces_to_prune() {
                    (held, prunings) = (MOST_ROWS_HELD.min(held + 2), prunings + 1);
                } else {
                    small_gifts += 1;
                }
            }
            let was_empty = before.game().verdict() == Some(Verdict::Won);
            if grown.is_some() {
                assert!(held == 0 || was_empty);
                held = MOST_ROWS_HELD.min(held + u8::from(before.omen() == Some(Omen::Lull)));
            } else if before.frames_to_row() <= 1 && held > 0 && after.game().verdict().is_none() {
                assert!(after.frames_to_row() >= 149);
                (held, rows_missed) = (held - 1, rows_missed + 1);
            }
            assert_eq!(after.rows_held(), held);
        });
    }
    assert!(
        prunings >= 20 && small_gifts >= 10 && rows_missed >= 50,
        "{prunings} {small_gifts} {rows_missed}"
    );
}

#[test]
fn a_gift_that_is_never_shot_changes_nothing() {
    let lengths =
        Character::ALL.map(|who| Endurance::of(Thicket::new(Pace::Rampant, 5, who), Spending::Never));
    assert!(lengths.iter().all(|length| *length == lengths[0] && length.gifts == 0));
}

/// A stored thicket whose board has been changed. A board is the first thing in it.
fn with_board(thicket: &Thicket, board: &Board) -> Thicket {
    let bytes = |board| postcard::to_extend(board, Vec::new()).unwrap();
    let rest =
        postcard::to_extend(thicket, Vec::new()).unwrap().split_off(bytes(thicket.game().board()).len());
    postcard::from_bytes(&[bytes(board), rest].concat()).unwrap()
}

#[test]
fn fresh_rows_leave_room_under_the_knots_of_a_board_without_fruit() {
    for (knots, fresh_rows) in [(0, 4), (2, 4), (4, 3), (7, 1), (9, 1), (10, 1)] {
        let mut board = Board::new(10).unwrap();
        (0..knots).for_each(|row| board.set(Cell::new(row, 0), Some(Piece::Knot)));
        let mut thicket = with_board(&any_thicket(1), &board);
        let grown = (0..2000).find_map(|_| thicket.advance().1).unwrap();
        let board = thicket.game().board();
        assert_eq!((grown.rows, board.filled().depth()), (fresh_rows, knots + usize::from(fresh_rows)));
        assert!(board.hanging_from_nothing().is_empty() && !board.kinds().is_empty());
        assert_eq!(thicket.is_over(), knots == 10);
    }
}

#[test]
fn a_long_game_goes_on_the_same_from_each_snapshot_and_fits_its_tape() {
    for (number, character) in (1..).zip(Character::ALL) {
        let (mut game, tape) = (Survival::new(Pace::Creeping, number, Some(character)), &mut Tape::default());
        let mut player = GiftPlayer::new(1, Spending::Well);
        tape.start(&game.snapshot(), 0);
        while game.outcome().is_none() {
            for controls in player.controls(game.thicket()).into_iter().flatten() {
                game.play(Half::Steer(controls), tape);
            }
            if game.thicket().frames() % 61 == 0 {
                let bytes = postcard::to_extend(&game.snapshot(), Vec::new()).unwrap();
                let again =
                    Survival::restore(postcard::from_bytes(&bytes).unwrap(), None, Tallies::default());
                assert_eq!(again.unwrap().thicket(), game.thicket());
            }
            game.play(Half::Advance, tape);
        }
        let tape = tape.bytes().expect("it fits");
        println!("{} frames, {} bytes", game.thicket().frames(), tape.len());
        let (start, moves) = split::<Snapshot>(tape).unwrap();
        let mut playback = SurvivalPlayback::new(start, moves, None).unwrap();
        while !playback.is_over() {
            playback.step(true);
        }
        let end = |it: &Thicket| (it.frames(), it.game().score(), it.game().board().clone());
        assert_eq!(end(playback.thicket()), end(game.thicket()));
        assert!(game.thicket().level() > Some(8));
    }
}
