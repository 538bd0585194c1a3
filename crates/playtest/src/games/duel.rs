//! Games of Duel that are played on the ROM and on the desktop at once.

use logic::Character;
use logic::bough::basket::{BasketGame, Controls, Turn};
use logic::bough::duel::{self, Duel};
use logic::bough::{AimSpeed, greediest};
use logic::cartload::DEFAULT_REPEAT;
use logic::keys::KeyMap;
use logic::rivals::Rival;
use logic::rivals::bough::DuelPlayer;

use super::gifts::best_gift_turn;
use super::rivals::{GAME_ROW, TO_PLAIN_DUEL};
use crate::trials::Trial;
use crate::{Keys, Pair, Player, Report, Thumbs};

/// A linked mirror's players keep still for this many steps, in which the cable's delay is measured.
const STILL_STEPS: u32 = 60;

/// Someone who takes the greediest shot, and spends each gift as it comes.
#[derive(Default)]
struct Hand {
    thumbs: Thumbs,
    plan: Option<Turn>,
}

impl Hand {
    fn next_keys(&mut self, basket_game: &BasketGame) -> Keys {
        let game = basket_game.game();
        if basket_game.is_flying() || game.verdict().is_some() {
            return Keys::empty();
        }
        let best =
            || if basket_game.has_gift() { best_gift_turn(basket_game) } else { greediest(game).into() };
        let turn = self.plan.get_or_insert_with(best);
        let keys = match turn.aim.degrees() - game.aim().degrees() {
            _ if turn.gift && self.thumbs.are_lifted() && !basket_game.is_gift_loaded() => Keys::DOWN,
            _ if turn.gift && !basket_game.is_gift_loaded() => Keys::empty(),
            ..-6 => Keys::LEFT,
            7.. => Keys::RIGHT,
            _ if !self.thumbs.are_lifted() => Keys::empty(),
            _ if std::mem::take(&mut turn.swap) => Keys::B,
            -6..0 => Keys::L,
            1..7 => Keys::R,
            0 => Keys::A,
        };
        self.plan.take_if(|_| keys == Keys::A);
        keys
    }
}

/// The ROM's Duel, played along on the desktop step for step, so that each side's shots can be planned.
pub struct Mirror {
    /// As of the latest step.
    pub duel: Duel,
    /// Of the latest step.
    pub reports: [duel::Report; 2],
    /// By side, since the game began.
    pub gifts_fired: [u32; 2],
    hands: [Hand; 2],
    /// With what it presses next.
    rival: Option<(DuelPlayer, Controls)>,
}

impl Mirror {
    /// Of the game that a `report` is about, in which nothing has been pressed.
    pub fn new(report: &Report, rival: Option<Rival>, handicaps: [u8; 2]) -> Self {
        let (seed, is_plain) = (report.value("seed") as u32, report.is("variant"));
        let seat = if is_plain { DuelPlayer::new } else { DuelPlayer::with_basket };
        let mut mirror = Self {
            duel: match is_plain {
                true => Duel::new(seed, handicaps),
                false => Duel::with_baskets(seed, handicaps, report.characters()),
            },
            reports: Default::default(),
            gifts_fired: [0; 2],
            hands: Default::default(),
            rival: rival.map(|rival| (seat(rival, seed), Controls::default())),
        };
        (0..report.value("steps")).for_each(|_| _ = mirror.step(false));
        mirror
    }

    /// Gives the buttons that each side has held.
    fn step(&mut self, do_hands_move: bool) -> [Keys; 2] {
        let mut keys = [Keys::empty(); 2];
        for (side, hand) in self.hands.iter_mut().enumerate() {
            let controls = match &self.rival {
                Some((_, controls)) if side == 1 => *controls,
                _ => {
                    if do_hands_move {
                        keys[side] = hand.next_keys(self.duel.side(side).basket_game());
                    }
                    let pad = hand.thumbs.hold(keys[side]);
                    Controls::read(pad, &KeyMap::default(), AimSpeed::Normal, DEFAULT_REPEAT)
                }
            };
            let has_shot = self.duel.control(side, controls).sling.shot;
            let is_gift = self.duel.side(side).basket_game().gift_in_the_air().is_some();
            self.gifts_fired[side] += u32::from(has_shot && is_gift);
        }
        self.reports = self.duel.tick();
        if let Some((rival, controls)) = &mut self.rival {
            *controls = rival.control(&self.duel, 1);
        }
        keys
    }

    /// As [`Report::scores_and_gifts`] has them.
    fn scores_and_gifts(&self) -> [[i32; 2]; 2] {
        [0, 1].map(|side| {
            let game = self.duel.side(side).basket_game();
            [game.game().score() as i32, i32::from(game.has_gift()) + i32::from(game.is_gift_loaded())]
        })
    }

    /// Plays against the rival until the game ends or `is_done`, and checks the ROM at every step.
    #[track_caller]
    pub fn play(&mut self, player: &mut Player, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        while self.duel.outcome().is_none() {
            let report = player.hold(self.step(true)[0], 1).report();
            assert_eq!(report.value("steps"), self.duel.frames() as i32);
            assert_eq!(report.scores_and_gifts(), self.scores_and_gifts(), "at step {}", self.duel.frames());
            if is_done(self) {
                break;
            }
        }
        self
    }

    /// Plays both sides of a game that has just begun on a clean line, until it ends or `is_done`. Both consoles are
    /// checked at every step.
    #[track_caller]
    pub fn play_linked(&mut self, pair: &mut Pair, is_done: impl Fn(&Self) -> bool) {
        let steps = |pair: &Pair, place: usize| pair.report(place).value("steps") as usize;
        let delays = [0, 1].map(|place| pair.delay_of_aim(place));
        // By step. The whole game is played first, since a press must be made some steps ahead.
        let mut script = vec![([Keys::empty(); 2], self.scores_and_gifts()); self.duel.frames() as usize + 1];
        while self.duel.outcome().is_none() && !is_done(self) {
            script.push((self.step(self.duel.frames() >= STILL_STEPS), self.scores_and_gifts()));
        }
        while (0..2).any(|place| steps(pair, place) + 1 < script.len()) {
            let keys = |place| script.get(steps(pair, place) + delays[place]).map(|(keys, _)| keys[place]);
            let keys = [0, 1].map(|place| keys(place).unwrap_or_default());
            pair.frame(&keys);
            for place in 0..2 {
                if let Some(&(_, expected)) = script.get(steps(pair, place)) {
                    assert_eq!(pair.report(place).scores_and_gifts(), expected, "{:?}", pair.report(place));
                }
            }
        }
    }
}

impl Pair {
    /// The steps from a press until it shows. The sling is nudged, and nudged back.
    fn delay_of_aim(&mut self, place: usize) -> usize {
        let before = self.report(place).value("steps");
        self.hold(place, Keys::R, 1).wait_until("the nudge", |pair| pair.report(place).value("aim") == 1);
        let delay = self.report(place).value("steps") - before;
        self.wait(3).tap(place, Keys::L);
        delay as usize
    }
}

impl Report {
    /// Of a match, by side.
    #[track_caller]
    pub fn characters(&self) -> [Character; 2] {
        ["character of side 0", "character of side 1"].map(|name| Character::ALL[self.value(name) as usize])
    }

    /// Of a Duel, by side. A gift is 1 in the basket, and 2 in the sling.
    #[track_caller]
    pub fn scores_and_gifts(&self) -> [[i32; 2]; 2] {
        [["score of side 0", "gift of side 0"], ["score of side 1", "gift of side 1"]]
            .map(|names| names.map(|name| self.value(name)))
    }
}

fn in_duel(character: Character, rival: Rival, game_steps: usize) -> Player {
    let mut player = Player::before_duel(character, rival);
    player.step_right(GAME_ROW, game_steps).start_bout();
    player
}

/// Each is one game without a break, in which both sides shoot as fast as they can.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Duel, a game with coins against Vesper",
        start: || in_duel(Character::Sixpence, Rival::Vesper, 0),
        lag_key: None,
        play: |player| _ = player.duel_well(Rival::Vesper, |_| false),
    },
    Trial {
        name: "Duel, a game with thorns against Tansy",
        start: || in_duel(Character::Burr, Rival::Tansy, 0),
        lag_key: None,
        play: |player| _ = player.duel_well(Rival::Tansy, |_| false),
    },
    Trial {
        name: "Plain Duel, a game against Vesper",
        start: || in_duel(Character::Medlar, Rival::Vesper, TO_PLAIN_DUEL),
        lag_key: None,
        play: |player| _ = player.duel_well(Rival::Vesper, |_| false),
    },
];
