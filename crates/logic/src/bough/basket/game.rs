//! A game with a basket beside the sling.

use serde::{Deserialize, Serialize};

use super::{Basket, Controls, GiftFlight, Handling, Impact, Missile, ShotEvent, Strike, Turn};
use crate::bough::game::{SUB_STEPS_A_FRAME, Terms};
use crate::bough::{Aim, Cell, CellSet, Event, Flight, Game, Input, Move, Progress, Steered};
use crate::{Character, Fruit, Verdict};

/// A win pays this for each shot under par.
pub const POINTS_UNDER_PAR: u32 = 500;

/// Without a basket it plays just as its [`Game`] does. With one, the board and the deal are still the same for as long
/// as no gift is shot.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct BasketGame {
    game: Game,
    basket: Option<Basket>,
    par: Option<u8>,
    gift_in_the_air: Option<GiftFlight>,
}

impl BasketGame {
    /// A riddle gets no basket.
    pub fn new(game: Game, basket: Basket, par: Option<u8>) -> Self {
        if !game.can_swap() {
            return Self::plain(game);
        }
        Self { game, basket: Some(basket), par, gift_in_the_air: None }
    }

    /// Without a basket, streaks or points for par.
    pub fn plain(game: Game) -> Self {
        Self { game, basket: None, par: None, gift_in_the_air: None }
    }

    /// It knows nothing of a gift in the air: ask [`Self::is_flying`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Fills the basket, if there is one, and may hand it to someone else. Not while a shot is in the air.
    pub(in crate::bough) fn give_gift(&mut self, from: Option<Character>) {
        if let Some(basket) = &mut self.basket {
            let character = from.unwrap_or(basket.character);
            let is_loaded = basket.is_loaded && character == basket.character;
            *basket = Basket { streak: basket.streak, is_loaded, ..Basket::holding(character, usize::MAX) };
        }
    }

    /// For a game that has been restored: what is in the air is shot again, by these terms.
    pub(in crate::bough) fn resume_on(&mut self, terms: Terms) {
        self.game.resume_on(terms);
        self.gift_in_the_air = self
            .gift_in_the_air
            .map(|it| GiftFlight::new(it.gift(), it.kind(), self.game.flight(it.flight().aim())));
    }

    /// Nothing by the Plain rules, or in a riddle.
    pub fn basket(&self) -> Option<&Basket> {
        self.basket.as_ref()
    }

    /// In the basket or in the sling.
    pub fn has_gift(&self) -> bool {
        self.basket.is_some_and(|basket| basket.has_gift())
    }

    /// Whether the next shot is the gift.
    pub fn is_gift_loaded(&self) -> bool {
        self.basket.is_some_and(|basket| basket.is_loaded)
    }

    /// From its shot until it lands.
    pub fn gift_in_the_air(&self) -> Option<&GiftFlight> {
        self.gift_in_the_air.as_ref()
    }

    /// That of a fruit or a gift.
    pub fn flight_in_the_air(&self) -> Option<&Flight> {
        self.game.in_the_air().map(|(_, flight)| flight).or(self.gift_in_the_air().map(GiftFlight::flight))
    }

    /// Whether a fruit or a gift is in the air.
    pub fn is_flying(&self) -> bool {
        self.game.in_the_air().is_some() || self.gift_in_the_air.is_some()
    }

    /// The part of a won game's score that its shots under par have earned.
    pub fn par_bonus(&self) -> u32 {
        let par = self.par.filter(|_| self.game.verdict() == Some(Verdict::Won)).unwrap_or(0);
        u32::from(u16::from(par).saturating_sub(self.game.shots())) * POINTS_UNDER_PAR
    }

    /// The flight that this basket's gift would take, whether it has been earned or not.
    pub fn gift_flight(&self, aim: Aim) -> Option<GiftFlight> {
        Some(GiftFlight::new(self.basket?.gift(), self.game.loaded()?, self.game.flight(aim)))
    }

    /// As [`Game::steer`]. A shot goes first, then a swap, and then the gift is moved.
    pub fn steer(&mut self, Controls { sling, gift }: Controls) -> Handling {
        let is_about_gift = self.is_gift_loaded() || self.gift_in_the_air.is_some();
        let mut handling =
            Handling::from(if is_about_gift { self.steer_gift(sling) } else { self.game.steer(sling) });
        if gift
            && self.game.verdict().is_none()
            && let Some(basket) = &mut self.basket
        {
            (handling.moved_gift, handling.lacks_gift) = (basket.has_gift(), !basket.has_gift());
            if handling.moved_gift {
                basket.is_loaded = !basket.is_loaded;
                // A press from before was meant for what was in the sling then.
                self.game.set_shot_waiting(false);
            }
        }
        handling
    }

    /// While the gift is in the sling or in the air, the game must not shoot its fruit.
    fn steer_gift(&mut self, input: Input) -> Steered {
        if self.game.verdict().is_some() {
            return Steered::default();
        }
        let wants_shot = self.game.set_shot_waiting(false) || input.shoot;
        let turned = self.game.steer(Input { shoot: false, swap: false, ..input }).turned;
        let shot = wants_shot && !self.is_flying();
        if shot {
            self.shoot_gift();
        }
        let swapped = self.game.steer(Input { swap: input.swap, ..Input::default() }).swapped;
        self.game.set_shot_waiting(wants_shot && !shot);
        Steered { turned, swapped, shot }
    }

    fn shoot_gift(&mut self) {
        self.gift_in_the_air = self.gift_flight(self.game.aim());
        self.basket = self.basket.map(|basket| Basket { windfall: 0, is_loaded: false, ..basket });
        self.game.count_shot();
    }

    /// As [`Game::advance`].
    pub fn advance(&mut self) -> Option<ShotEvent> {
        let impact = match &mut self.gift_in_the_air {
            Some(flight) => match flight.fly(self.game.board(), SUB_STEPS_A_FRAME) {
                Progress::Flew => return None,
                Progress::Bounced => return Some(ShotEvent::Bounced),
                Progress::Settled(cell) => self.land_gift(cell)?,
            },
            None => match self.game.advance()? {
                Event::Bounced => return Some(ShotEvent::Bounced),
                Event::Landed(landing) => landing.into(),
            },
        };
        Some(ShotEvent::Landed(self.reward(impact)))
    }

    /// As [`Game::play`]. It also gives nothing for a gift that has not been earned.
    pub fn play(&mut self, Turn { swap, gift, aim }: Turn) -> Option<Impact> {
        if self.game.verdict().is_some() || self.is_flying() || gift && !self.has_gift() {
            return None;
        }
        let impact = if gift {
            self.game.set_shot_waiting(false);
            self.game.steer(Input { swap, ..Input::default() });
            self.game.point(aim);
            self.shoot_gift();
            let cell = self.gift_in_the_air.as_mut()?.finish(self.game.board());
            self.land_gift(cell)?
        } else {
            self.basket.iter_mut().for_each(|basket| basket.is_loaded = false);
            self.game.play(Move { swap, aim })?.into()
        };
        Some(self.reward(impact))
    }

    fn land_gift(&mut self, cell: Cell) -> Option<Impact> {
        let flight = self.gift_in_the_air.take()?;
        let (board, bounced) = (self.game.board(), flight.flight().has_bounced());
        let strike = flight.strike(board, cell);
        let (cell, turned) = match strike {
            Strike::Honey(..) => (cell, board.honeyed(cell)),
            Strike::Coin(Some(hit)) | Strike::Hoe(Some(hit)) => (hit, CellSet::default()),
            _ => (cell, CellSet::default()),
        };
        let harvest = self.game.board_mut().strike(&strike);
        let (points, bough, eaten) = self.game.follow_harvest(&harvest, bounced);
        Some(Impact {
            missile: Missile::Gift(flight.gift()),
            cell,
            settled: strike.settles().map(|(_, piece)| piece),
            turned,
            harvest,
            bounced,
            points,
            multiplier: 1,
            bough,
            eaten,
            has_earned_gift: false,
        })
    }

    /// Adds the streak, the basket and the par to what the game has paid.
    fn reward(&mut self, mut impact: Impact) -> Impact {
        let Some(basket) = &mut self.basket else { return impact };
        basket.streak = if impact.harvest.is_miss() { 0 } else { basket.streak.saturating_add(1) };
        impact.has_earned_gift = !impact.is_gift() && basket.gather(impact.harvest.windfall.len());
        impact.multiplier = basket.multiplier();
        let paid = impact.points;
        impact.points *= u32::from(impact.multiplier);
        self.game.award(impact.points - paid + self.par_bonus());
        impact
    }
}

/// Nothing that is read becomes a [`BasketGame`] unless it could have been played.
#[derive(Deserialize)]
struct Stored {
    game: Game,
    basket: Option<Basket>,
    par: Option<u8>,
    gift_in_the_air: Option<(Fruit, Aim)>,
}

impl TryFrom<Stored> for BasketGame {
    type Error = &'static str;

    fn try_from(Stored { game, basket, par, gift_in_the_air }: Stored) -> Result<Self, Self::Error> {
        let is_valid = match basket {
            None => par.is_none() && gift_in_the_air.is_none(),
            Some(basket) => {
                let could_fly = |(kind, _)| {
                    basket.windfall == 0 && game.in_the_air().is_none() && game.board().kinds().contains(kind)
                };
                basket.is_valid() && game.can_swap() && gift_in_the_air.is_none_or(could_fly)
            }
        };
        let gift_in_the_air = basket
            .zip(gift_in_the_air)
            .map(|(basket, (kind, aim))| GiftFlight::new(basket.gift(), kind, game.flight(aim)));
        is_valid.then_some(Self { game, basket, par, gift_in_the_air }).ok_or("no play leads to this basket")
    }
}
