//! A game frame by frame: as the screen follows it, and as its tape replays it.

use std::fmt::Debug;

use boughfall_logic::Rng;
use boughfall_logic::bough::basket::{Controls, ShotEvent};
use boughfall_logic::bough::twist::{TwistGame, Twists};
use boughfall_logic::bough::{Board, Input, Prop};
use boughfall_logic::modes::bough::RoundPlayback;
use boughfall_logic::replay::bough::moves_with_gifts;
use boughfall_logic::replay::{Tape, split};
use boughfall_logic::session::Playback;

use super::turns::{GAMES, Played, STARTS, all_turns, finish, follow, let_go, turns_where};
use crate::basket::turns::{NOTHING, SHOOT, SWAP, TURNS};

const FRAMES: usize = 1500;

pub fn fidget(rng: &mut Rng, rarity: usize) -> Controls {
    let (turn, centre) = (rng.between(-20, 20) as i8, rng.below(50) == 0);
    let [swap, shoot, gift] = [(); 3].map(|()| rng.below(rarity) == 0);
    Controls { sling: Input { turn, centre, swap, shoot }, gift }
}

/// All but the aim.
fn end_of(twisted: &TwistGame) -> impl PartialEq + Debug + use<> {
    let game = twisted.game();
    (
        (game.board().clone(), game.loaded(), game.next(), game.sunk(), game.leaves(), game.heaved()),
        (game.score(), game.shots(), game.verdict(), twisted.basket_game().basket().copied()),
        (twisted.visit().cloned(), twisted.wanted().collect::<Vec<_>>(), twisted.shots_left()),
    )
}

fn watch(start: TwistGame, moves: &[u8]) -> TwistGame {
    let mut playback = RoundPlayback::of(start, moves, None);
    for frame in 0..200 * FRAMES {
        if playback.is_over() {
            return playback.twist_game().clone();
        }
        playback.step(frame % 3 > 0);
    }
    panic!("the replay never ends");
}

fn without_body(board: &Board) -> Board {
    let mut board = board.clone();
    board.props(Prop::Body).iter().for_each(|cell| board.set(cell, None));
    board
}

#[test]
fn a_board_that_follows_what_is_told_is_the_games_in_every_frame() {
    for turns in GAMES.iter() {
        let mut game = turns[0].before.clone();
        let mut board = without_body(game.game().board());
        for played in turns {
            let_go(&mut game, played.turn);
            while game.is_busy() {
                let mut happenings = Vec::new();
                if let Some(ShotEvent::Landed(impact)) = game.advance(&mut |it| happenings.push(it)) {
                    follow(&mut board, &impact);
                }
                happenings.iter().for_each(|happening| happening.apply(&mut board));
                assert_eq!(board, without_body(game.game().board()), "{played:?}");
            }
        }
    }
}

#[test]
fn frames_come_to_the_same_as_a_whole_turn_and_a_press_in_flight_shoots_nothing() {
    for played in all_turns() {
        let mut game = played.before.clone();
        let_go(&mut game, played.turn);
        while game.basket_game().is_flying() {
            game.steer(SHOOT.into());
            game.advance(&mut |_| {});
        }
        let mut game = finish(game);
        game.steer(NOTHING.into());
        assert_eq!(game, played.after, "{played:?}");
    }
}

#[test]
fn a_press_in_the_frame_before_the_answer_takes_effect_after_it() {
    let mut presses = [SHOOT.into(), SWAP.into(), Controls::GIFT].into_iter().cycle();
    let mut waits = 0;
    for Played { before, turn, after, .. } in turns_where(|played| !played.impact.harvest.is_miss()) {
        let (mut early, mut late, press) = (before.clone(), after.clone(), presses.next().unwrap());
        let_go(&mut early, *turn);
        while early.basket_game().is_flying() {
            early.advance(&mut |_| {});
        }
        if early.is_answer_due() {
            assert_eq!(early.steer(press), Default::default());
            early.advance(&mut |_| {});
            assert_eq!(early.steer(NOTHING.into()), late.steer(press));
            assert_eq!(early, late);
            waits += 1;
        }
    }
    assert!(waits > 1000);
}

#[test]
fn a_hand_that_presses_anything_at_any_time_is_replayed_to_the_same_end() {
    let mut presses_before_an_answer = 0;
    for (seed, start) in STARTS.iter().enumerate() {
        let (mut game, mut tape, rng) = (start.clone(), Tape::default(), &mut Rng::new(seed as u32));
        // A continued game's tape starts in any frame.
        for _ in 0..rng.below(2) * rng.below(60) {
            game.steer(fidget(rng, 3));
            game.advance(&mut |_| {});
        }
        if game.verdict().is_some() {
            continue;
        }
        tape.start(&game, 0);
        for frame in 0.. {
            let controls = if frame < FRAMES { fidget(rng, [3, 10, 30][seed % 3]) } else { NOTHING.into() };
            presses_before_an_answer += usize::from(game.is_answer_due() && controls.sling.swap);
            let handling = game.steer(controls);
            tape.note_basket_game(game.basket_game(), handling);
            if game.verdict().is_some() || frame >= FRAMES && !game.is_busy() {
                break;
            }
            game.advance(&mut |_| {});
        }
        let (start, moves) = split(tape.bytes().unwrap()).unwrap();
        assert_eq!(end_of(&watch(start, moves)), end_of(&game), "seed {seed}");
    }
    assert!(presses_before_an_answer > 100);
}

#[test]
fn a_proof_is_shown_as_it_plays() {
    for turns in GAMES.iter() {
        let moves: Vec<_> = moves_with_gifts(turns.iter().map(|played| played.turn)).collect();
        assert_eq!(watch(turns[0].before.clone(), &moves), turns.last().unwrap().after);
    }
}

#[test]
fn without_twists_a_game_is_its_basket_game() {
    let rng = &mut Rng::new(2);
    for played in TURNS.iter() {
        let start = TwistGame::new(played.before.clone(), Twists::default());
        let mut whole = start.clone();
        assert_eq!(whole.play(played.turn).as_ref(), Some(&played.impact));
        assert_eq!(whole.basket_game(), &played.after);

        let (mut wrapped, mut plain) = (start, played.before.clone());
        for _ in 0..40 {
            let controls = fidget(rng, 5);
            assert_eq!(wrapped.steer(controls), plain.steer(controls));
            assert_eq!(wrapped.advance(&mut |it| panic!("{it:?}")), plain.advance());
            assert_eq!(wrapped.basket_game(), &plain);
        }
    }
}
