use boughfall_playtest::games::profiles::snapshot;
use boughfall_playtest::games::{bough, overgrowth, thicket};
use boughfall_playtest::{Keys, Player, Thumbs};
use logic::bough::RoundLevel;
use logic::bough::basket::{BasketGame, Controls, ShotEvent};
use logic::bough::{Event, Game, Grown, Input, Thicket};
use logic::modes;
use logic::profile::Profile;
use logic::save::Options;
use logic::{Character, Rng};

use super::Mirror;

/// Sweeps to and fro, and now and then shoots or swaps.
fn careless_keys(game: &Game, rng: &mut Rng) -> Keys {
    match rng.below(12) {
        _ if game.in_the_air().is_some() => Keys::empty(),
        0 => Keys::A,
        1 => Keys::B,
        _ if matches!(game.shots() % 4, 1 | 2) => Keys::LEFT,
        _ => Keys::RIGHT,
    }
}

#[derive(Clone)]
pub struct Seasons {
    game: BasketGame,
    thumbs: Thumbs,
}

impl Seasons {
    pub fn start(player: &mut Player) -> Self {
        player.start_seasons();
        Self {
            game: RoundLevel::from(bough::season_rounds().remove(0).round).start(Character::Medlar, false),
            thumbs: Thumbs::default(),
        }
    }

    fn hold(&mut self, player: &mut Player, keys: Keys) -> bool {
        player.hold(keys, 1);
        let Options { aim_speed, repeat, .. } = Options::default();
        self.game.steer(Input::read(self.thumbs.hold(keys), aim_speed, repeat).into());
        self.game.advance().is_some_and(|event| event.impact().is_some())
    }
}

impl Mirror for Seasons {
    fn play(&mut self, player: &mut Player, rng: &mut Rng) -> bool {
        self.hold(player, careless_keys(self.game.game(), rng))
    }

    fn play_after_move(&mut self, player: &mut Player, _: &mut Rng) -> bool {
        self.hold(player, Keys::empty())
    }

    fn is_over(&self) -> bool {
        self.game.game().verdict().is_some()
    }

    fn is_kept_in(&self, save: &Profile) -> bool {
        snapshot::<modes::seasons::Seasons>(save).is_some_and(|kept| *kept.basket_game() == self.game)
    }

    fn rejoin(&mut self, player: &mut Player) {
        player.expect("bough");
        self.thumbs = Thumbs::default();
    }

    fn assert_shown(&self, player: &Player) {
        player.assert_shows_basket(&self.game);
    }
}

impl Mirror for overgrowth::Mirror {
    fn play(&mut self, player: &mut Player, rng: &mut Rng) -> bool {
        let keys = careless_keys(self.rules.game(), rng);
        matches!(self.hold(player, keys), (Some(Event::Landed(_)), _) | (_, Some(_)))
    }

    fn play_after_move(&mut self, player: &mut Player, _: &mut Rng) -> bool {
        matches!(self.hold(player, Keys::empty()), (Some(Event::Landed(_)), _) | (_, Some(_)))
    }

    fn is_over(&self) -> bool {
        self.rules.is_over()
    }

    fn is_kept_in(&self, save: &Profile) -> bool {
        snapshot::<modes::overgrowth::Survival>(save)
            .is_some_and(|kept| kept.thicket.without_basket() == self.rules)
    }

    /// It comes back paused, and its clock has not run.
    fn rejoin(&mut self, player: &mut Player) {
        player.expect("pause").tap(Keys::START);
        self.assert_shown(player);
        *self = Self::new(player, self.rules.clone());
    }

    fn assert_shown(&self, player: &Player) {
        overgrowth::Mirror::assert_shown(self, player);
    }
}

#[derive(Clone)]
pub struct WithBasket {
    mirror: thicket::Mirror,
    /// As the latest move is saved. A gift that is moved is saved in the middle of its frame.
    saved: Thicket,
    last_move: u32,
}

impl WithBasket {
    /// Nobody answers sooner, and no chip could keep two moves that come together.
    const FRAMES_TO_REACT: u32 = 10;

    /// With a gift in the basket, and an event and a season soon to come.
    pub fn start(player: &mut Player) -> Self {
        let rules = thicket::before_row(|it| it.omen().is_some() && it.basket_game().has_gift());
        let mirror;
        (*player, mirror) = Player::continuing_thicket(&rules);
        player.emulator.set_drawing(false);
        Self { saved: mirror.rules.clone(), mirror, last_move: 0 }
    }

    fn note(&mut self, (shot, grown): (Option<ShotEvent>, Option<Grown>)) -> bool {
        self.saved = self.mirror.rules.clone();
        shot.is_some_and(|shot| shot.impact().is_some()) || grown.is_some()
    }
}

impl Mirror for WithBasket {
    fn play(&mut self, player: &mut Player, rng: &mut Rng) -> bool {
        let mut before = self.mirror.rules.clone();
        let keys = match rng.below(12) {
            _ if before.basket_game().is_flying() => Keys::empty(),
            _ if before.frames() < self.last_move + Self::FRAMES_TO_REACT => Keys::empty(),
            0 => Keys::DOWN,
            _ => careless_keys(before.game(), rng),
        };
        let frame = self.mirror.hold(player, keys);
        let (has_moved, after) = (self.note(frame), self.mirror.rules.basket_game());
        let has_moved_gift =
            after.has_gift() && after.is_gift_loaded() != before.basket_game().is_gift_loaded();
        if has_moved_gift && !has_moved {
            before.steer(Controls::GIFT);
            self.saved = before;
        }
        has_moved || has_moved_gift
    }

    fn play_after_move(&mut self, player: &mut Player, _: &mut Rng) -> bool {
        self.last_move = self.mirror.rules.frames();
        let frame = self.mirror.hold(player, Keys::empty());
        self.note(frame)
    }

    fn is_over(&self) -> bool {
        self.mirror.rules.is_over()
    }

    fn is_kept_in(&self, save: &Profile) -> bool {
        snapshot::<modes::overgrowth::Survival>(save).is_some_and(|kept| kept.thicket == self.saved)
    }

    fn rejoin(&mut self, player: &mut Player) {
        player.expect("pause").tap(Keys::START);
        self.mirror = thicket::Mirror::new(player, self.saved.clone());
    }

    fn assert_shown(&self, player: &Player) {
        self.mirror.assert_shown(player);
    }
}
