//! A game with twists, as a save keeps it.

use boughfall_logic::Fruit::Apple;
use boughfall_logic::Rng;
use boughfall_logic::bough::twist::{Twist, TwistGame, Twists, Visitor, Wheel};
use boughfall_logic::bough::{Cell, MAX_WIDTH, Piece};

use super::frames::fidget;
use super::turns::{GAMES, Played, STARTS, all_turns, finish, let_go};

fn bytes(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::new()).unwrap()
}

fn restored(game: &TwistGame) -> Option<TwistGame> {
    postcard::from_bytes(&bytes(game)).ok()
}

#[test]
fn a_game_comes_back_as_it_was_between_two_shots() {
    for played in all_turns() {
        assert_eq!(restored(&played.before).as_ref(), Some(&played.before), "{played:?}");
    }
}

#[test]
fn a_game_that_is_stored_in_any_frame_of_a_turn_plays_on_the_same() {
    for (index, played) in all_turns().into_iter().enumerate() {
        let mut game = played.before.clone();
        let_go(&mut game, played.turn);
        while game.is_busy() {
            if index % 4 == 0 || game.is_answer_due() {
                assert_eq!(restored(&game).map(finish).as_ref(), Some(&played.after), "{played:?}");
            }
            game.advance(&mut |_| {});
        }
    }
}

#[test]
fn a_game_that_is_over_does_not_come_back_to_life() {
    for played in GAMES.iter().flat_map(|turns| turns.last()).filter(|it| it.after.verdict().is_some()) {
        assert!(restored(&played.after).is_none(), "{played:?}");
    }
}

type Change<'a> = &'a dyn Fn(&mut Twists);

/// Whether a game's bytes are still read when its twists have been changed.
fn is_read_with(game: &TwistGame, change: Change) -> bool {
    let (whole, front) = (bytes(game), bytes(&(game.basket_game(), game.twists())));
    let mut twists = game.twists().clone();
    change(&mut twists);
    let changed = [&bytes(&(game.basket_game(), twists)), &whole[front.len()..]].concat();
    postcard::from_bytes::<TwistGame>(&changed).is_ok()
}

#[test]
fn twists_that_do_not_suit_their_game_are_refused() {
    let with = |twist| STARTS.iter().find(|game| game.twists().has(twist)).unwrap();
    let is_narrow_visit = |game: &&TwistGame| {
        game.twists().visitor() == Some(Visitor::Tansy) && game.game().board().width() < MAX_WIDTH
    };
    let visit = STARTS.iter().find(is_narrow_visit).unwrap();
    let fruit_off_the_board = |twists: &mut Twists| {
        for row in &mut twists.growth.as_mut().unwrap().rows {
            *row = [0; MAX_WIDTH];
            row[MAX_WIDTH - 1] = Piece::Fruit(Apple).code();
        }
    };
    let changes: [(_, _, Change); 9] = [
        ("a storm", with(Twist::Wind), &|it| it.winds[0] = 4),
        ("a seesaw without beams", with(Twist::Wind), &|it| it.seesaw = Some(2)),
        ("a seesaw of no weight", with(Twist::Seesaw), &|it| it.seesaw = Some(0)),
        ("a wheel off the board", with(Twist::Wheel), &|it| {
            it.wheel = Some(Wheel { hub: Cell::new(1, 1), radius: 2 });
        }),
        ("a view into the grass", with(Twist::Climb), &|it| it.growth.as_mut().unwrap().view = 11),
        ("no rows", visit, &|it| it.growth.as_mut().unwrap().rows.clear()),
        ("rows that would come for ever", visit, &fruit_off_the_board),
        ("another visitor", visit, &|it| it.visitor = Some((Visitor::Loam, 8))),
        ("a visitor who is not there", with(Twist::Wind), &|it| it.visitor = Some((Visitor::Loam, 8))),
    ];
    for (what, game, change) in changes {
        assert!(is_read_with(game, &|_| {}) && !is_read_with(game, change), "{what}");
    }
}

#[test]
fn damaged_bytes_are_refused_or_else_can_be_played() {
    let (rng, mut accepted) = (&mut Rng::new(4), 0);
    for Played { before, turn, .. } in all_turns() {
        let mut game = before.clone();
        if rng.below(2) == 0 {
            let_go(&mut game, *turn);
        }
        let whole = bytes(&game);
        for _ in 0..4 {
            let mut damaged = whole.clone();
            for _ in 0..1 + rng.below(2) {
                let byte = [0, 1, 2, 5, 22 + rng.below(9) as u8, 0x7F, 0xFF, rng.next_u32() as u8];
                damaged[rng.below(whole.len())] = byte[rng.below(byte.len())];
            }
            let Ok(mut game) = postcard::from_bytes::<TwistGame>(&damaged) else { continue };
            accepted += 1;
            for _ in 0..80 {
                game.steer(fidget(rng, 2));
                game.advance(&mut |_| {});
                game.visit().map(|visit| visit.tell(game.game().board()));
            }
            let game = finish(game);
            assert!(game.verdict().is_some() || game.game().loaded().is_some());
        }
    }
    assert!(accepted > 5000);
}
