//! Tapes of games with a basket, played by a hand that presses anything at any time.

use std::collections::HashSet;

use boughfall_logic::bough::basket::{Basket, BasketGame, Controls, Gift, Handling, Turn};
use boughfall_logic::bough::{Game, Input, Overgrowth, Pace, Round, Rule, Thicket, greediest};
use boughfall_logic::replay::bough::{Playback, TimedPlayback, moves_with_gifts};
use boughfall_logic::replay::{Tape, split};
use boughfall_logic::{Character, Rng};

/// No game here lasts this many frames.
const PATIENCE: usize = 200_000;

/// What the hand has done, so that a test can tell that it met the hard cases.
#[derive(Default)]
struct Deeds {
    gifts_shot: HashSet<Gift>,
    gifts_moved_in_flight: usize,
    swaps_under_a_gift: usize,
    gifts_that_waited: usize,
}

impl Deeds {
    fn note(&mut self, game: &BasketGame, controls: Controls, handling: Handling) {
        let gift = game.gift_in_the_air().map(|flight| flight.gift());
        self.gifts_shot.extend(gift);
        self.gifts_moved_in_flight += usize::from(handling.moved_gift && game.is_flying());
        self.swaps_under_a_gift += usize::from(handling.sling.swapped && gift.is_some());
        self.gifts_that_waited += usize::from(gift.is_some() && handling.sling.shot && !controls.sling.shoot);
    }

    fn assert_thorough(&self) {
        assert_eq!(self.gifts_shot.len(), Gift::ALL.len());
        let counts = [self.gifts_moved_in_flight, self.swaps_under_a_gift, self.gifts_that_waited];
        assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
    }
}

fn fidget(rng: &mut Rng, rarity: usize) -> Controls {
    let (turn, centre) = (rng.between(-20, 20) as i8, rng.below(50) == 0);
    let [swap, shoot, gift] = [(); 3].map(|()| rng.below(rarity) == 0);
    Controls { sling: Input { turn, centre, swap, shoot }, gift }
}

/// Each character in turn, with a basket that is full or nearly so.
fn basket(seed: u16) -> Basket {
    let character = Character::ALL[usize::from(seed) % 6];
    Basket::holding(character, usize::from(character.gift().cost()) - usize::from(seed.is_multiple_of(5)))
}

fn round(seed: u16) -> BasketGame {
    let board = Overgrowth::new(Pace::Creeping, seed).game().board().clone();
    let round = Round { name: Default::default(), board, rule: Rule::Sag(5), par: Some(60) };
    BasketGame::new(Game::new(&round), basket(seed), round.par)
}

fn watch(mut game: BasketGame, moves: &[u8]) -> BasketGame {
    let mut playback = Playback::default();
    assert!((0..PATIENCE).any(|frame| {
        playback.steer_basket_game(moves, &mut game, frame % 3 > 0);
        game.advance();
        !game.is_flying() && playback.is_over(moves, game.game())
    }));
    game
}

/// All but the aim, and a press that still waits.
fn end_of(game: &BasketGame) -> impl PartialEq + std::fmt::Debug + use<> {
    let (basket, game) = (game.basket().copied(), game.game());
    (basket, game.board().clone(), game.loaded(), game.next(), game.score(), game.shots(), game.verdict())
}

#[test]
fn a_round_with_gifts_replays_to_the_same_end() {
    let mut deeds = Deeds::default();
    for seed in 1..=120 {
        let (mut game, mut tape, rng) = (round(seed), Tape::default(), &mut Rng::new(seed.into()));
        tape.start(&game, 0);
        while game.game().verdict().is_none() {
            let controls = fidget(rng, [3, 10, 30][usize::from(seed / 6) % 3]);
            let handling = game.steer(controls);
            tape.note_basket_game(&game, handling);
            deeds.note(&game, controls, handling);
            game.advance();
        }
        let (start, moves) = split(tape.bytes().unwrap()).unwrap();
        assert_eq!(end_of(&watch(start, moves)), end_of(&game), "seed {seed}");
    }
    deeds.assert_thorough();
}

#[test]
fn overgrowth_with_gifts_replays_to_the_same_end_in_the_same_frame() {
    let mut deeds = Deeds::default();
    for seed in 1..=120 {
        let mut thicket = Thicket::with_basket(Overgrowth::new(Pace::Rampant, seed), basket(seed));
        let (mut tape, rng) = (Tape::default(), &mut Rng::new(seed.into()));
        tape.start(&thicket, 0);
        while !thicket.is_over() {
            let controls = fidget(rng, [3, 10, 200][usize::from(seed / 6) % 3]);
            let handling = thicket.steer(controls);
            tape.note_thicket(&thicket, handling);
            deeds.note(thicket.basket_game(), controls, handling);
            thicket.advance();
        }
        let (mut watched, moves) = split::<Thicket>(tape.bytes().unwrap()).unwrap();
        let mut playback = TimedPlayback::from_frame(0);
        assert!((0..PATIENCE).any(|_| {
            playback.steer_thicket(moves, &mut watched);
            watched.advance();
            watched.is_over()
        }));
        let end = |thicket: &Thicket| (end_of(thicket.basket_game()), thicket.frames());
        assert_eq!(end(&watched), end(&thicket), "seed {seed}");
    }
    deeds.assert_thorough();
}

#[test]
fn a_proof_with_gifts_is_shown_as_it_plays() {
    for seed in 1..=12 {
        let (mut game, mut proof) = (round(seed), Vec::new());
        while game.game().verdict().is_none() {
            let turn = Turn { gift: game.has_gift(), ..greediest(game.game()).into() };
            proof.push(turn);
            game.play(turn).unwrap();
        }
        assert!(proof.iter().any(|turn| turn.gift));
        assert_eq!(watch(round(seed), &moves_with_gifts(proof).collect::<Vec<_>>()), game, "seed {seed}");
    }
}
