//! The choice of one shot. A frame's share is one flight, or one harvest on a copy of the board.

use heapless::Vec;

use super::habits::Habits;
use super::outlook::Outlook;
use super::worth::{Judge, Shot};
use crate::Rng;
use crate::bough::basket::{Strike, Turn};
use crate::bough::{Aim, Move};

/// What is to be done next about a shot.
#[derive(Clone, Copy)]
enum Step {
    WeighFruit { swap: bool },
    FlyGift,
    WeighGift { swap: bool, strike: Strike },
}

pub struct Thought {
    habits: &'static Habits,
    /// The next aim to try.
    degrees: i32,
    /// Those that are still to be weighed, each for a different cell.
    shots: Vec<Shot, 32>,
    /// About the last of them.
    step: Step,
    best: (i32, Turn),
}

impl Thought {
    const FIRST_STEP: Step = Step::WeighFruit { swap: false };

    pub fn new(habits: &'static Habits, whim: &mut Rng) -> Self {
        // A different start each time, so that no gap is overlooked for ever.
        let degrees = whim.below(habits.stride as usize) as i32 - habits.reach;
        let best = (i32::MIN, Move::STRAIGHT_UP.into());
        Self { habits, degrees, shots: Vec::new(), step: Self::FIRST_STEP, best }
    }

    /// Does a frame's share, and gives the choice once it is made. The board must not change meanwhile.
    pub fn step(&mut self, outlook: Outlook) -> Option<Turn> {
        let judge = Judge { habits: self.habits, outlook };
        if self.degrees <= self.habits.reach {
            self.try_aim(&judge);
            return None;
        }
        let Some(&shot) = self.shots.last() else { return Some(self.best.1) };
        let next = match self.step {
            Step::WeighFruit { swap } => self.weigh_fruit(&judge, shot, swap),
            Step::FlyGift => fly_gift(outlook, shot),
            Step::WeighGift { swap, strike } => self.weigh_gift(&judge, shot, swap, strike),
        };
        self.step = next.unwrap_or_else(|| {
            self.shots.pop();
            Self::FIRST_STEP
        });
        None
    }

    fn try_aim(&mut self, judge: &Judge) {
        let (game, aim) = (judge.outlook.game(), Aim::new(self.degrees));
        self.degrees += self.habits.stride;
        let mut flight = game.flight(aim);
        let shot = Shot { aim, cell: flight.finish(game.board()), bounces: flight.has_bounced() };
        match self.shots.iter_mut().find(|known| known.cell == shot.cell) {
            Some(known) if judge.style(*known) < judge.style(shot) => *known = shot,
            Some(_) => {}
            None => _ = self.shots.push(shot),
        }
    }

    fn weigh_fruit(&mut self, judge: &Judge, shot: Shot, swap: bool) -> Option<Step> {
        let game = judge.outlook.game();
        let (worth, was_slow) = judge.fruit(shot, if swap { game.next() } else { game.loaded() }?);
        self.consider(worth, Turn { swap, gift: false, aim: shot.aim });
        if swap || game.next() == game.loaded() {
            judge.outlook.basket()?.has_gift().then_some(Step::FlyGift)
        } else if was_slow {
            Some(Step::WeighFruit { swap: true })
        } else {
            self.weigh_fruit(judge, shot, true)
        }
    }

    fn weigh_gift(&mut self, judge: &Judge, shot: Shot, swap: bool, strike: Strike) -> Option<Step> {
        if let Some(worth) = judge.gift(shot, &strike) {
            self.consider(worth, Turn { swap, gift: true, aim: shot.aim });
        }
        // Only honey depends on the fruit under it.
        let Strike::Honey(cell, kind) = strike else { return None };
        let other = judge.outlook.game().next().filter(|&other| other != kind)?;
        Some(Step::WeighGift { swap: true, strike: Strike::Honey(cell, other) })
    }

    fn consider(&mut self, worth: i32, turn: Turn) {
        let worth = worth - i32::from(turn.swap);
        if worth > self.best.0 {
            self.best = (worth, turn);
        }
    }
}

fn fly_gift(outlook: Outlook, shot: Shot) -> Option<Step> {
    let (board, mut flight) = (outlook.game().board(), outlook.basket_game().gift_flight(shot.aim)?);
    let cell = flight.finish(board);
    Some(Step::WeighGift { swap: false, strike: flight.strike(board, cell) })
}
