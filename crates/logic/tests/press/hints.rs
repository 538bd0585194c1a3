//! Hints are never wrong, and are seldom missing.

use boughfall_logic::Rng;
use boughfall_logic::press::{Advice, Deal, Dealer, Game, Hint, Size};

use crate::reference::Plain;

fn advice(mut hint: Hint, game: &mut Game) -> Advice {
    (0..Hint::MAX_STEPS).find_map(|_| hint.step(game)).expect("a hint answers in time")
}

/// Whether there is a hint. If there is, hints alone must go on to empty the vat.
fn follow_hints(game: &mut Game) -> bool {
    let mut hinted = false;
    while let Advice::Press { column, row } = advice(Hint::new(game), game) {
        assert!(game.press(column, row).is_some());
        hinted = true;
    }
    assert!(!hinted || game.vat().left() == 0);
    hinted
}

#[test]
fn hints_empty_a_fresh_vat_and_do_so_again_after_undo() {
    for (size, kinds) in Size::ALL.into_iter().flat_map(|size| Deal::KINDS.map(move |kinds| (size, kinds))) {
        let mut game = Dealer::new(Deal::new(size, kinds, 7)).finish();
        assert!(follow_hints(&mut game));
        (0..game.moves() / 2).for_each(|_| _ = game.undo());
        assert!(follow_hints(&mut game));
    }
}

#[test]
fn most_players_who_stray_still_get_a_hint() {
    for strays in [1, 5, 15] {
        let is_helped = |&number: &u16| {
            let mut game = Dealer::new(Deal { number, ..Deal::default() }).finish();
            let mut rng = Rng::new(number.into());
            for _ in 0..strays {
                let moves = Plain::of(game.vat()).moves();
                if let Some(&(column, row)) = moves.get(rng.below(moves.len())) {
                    game.press(column, row);
                }
            }
            follow_hints(&mut game)
        };
        let helped = (1..=100).filter(is_helped).count();
        println!("after {strays} random moves: {helped} of 100");
        assert!(helped > 50);
    }
}

#[test]
fn a_hint_notices_that_the_game_has_moved_on() {
    let mut game = Dealer::new(Deal::default()).finish();
    let mut hint = Hint::new(&game);
    assert_eq!(hint.step(&mut game), None);
    for (column, row) in game.clone().solution() {
        game.press(column, row);
    }
    assert_eq!(advice(hint, &mut game), Advice::NoneKnown);
}
