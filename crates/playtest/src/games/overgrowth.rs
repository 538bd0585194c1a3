//! Overgrowth by the Plain rules, played on the ROM and on the desktop at once.

use logic::bough::{Aim, Event, Game, Grown, Input, Move, Overgrowth, Pace, SimplePlayer};
use logic::modes::overgrowth::{Snapshot, Survival};
use logic::save::Options;

use super::Entry;
use super::profiles;
use crate::thumbs::Thumbs;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// The setup's first row, which starts the game.
pub const PLAY_ROW: usize = 0;
/// Switches between the basket and the Plain rules.
pub const RULES_ROW: usize = 1;
/// Steps through the characters who have been won.
pub const PLAYER_ROW: usize = 2;
const PACE_ROW: usize = 3;
const DEAL_ROW: usize = 4;
/// Opens the lesson.
pub const HOW_TO_PLAY_ROW: usize = 5;
/// Further than this many degrees is swept, and the rest is nudged.
const NUDGES: i32 = 6;

/// The ROM's game, played along on the desktop frame for frame, so that its shots can be planned.
#[derive(Clone)]
pub struct Mirror {
    /// As of the latest frame.
    pub rules: Overgrowth,
    thumbs: Thumbs,
    plan: Option<Move>,
}

impl Mirror {
    /// Takes up the game that the ROM has just begun or come back to.
    pub fn new(player: &mut Player, mut rules: Overgrowth) -> Self {
        for _ in rules.frames()..player.expect("bough").wait(2).value("frames") as u32 {
            rules.steer(Input::default());
            rules.advance();
        }
        Self { rules, thumbs: Thumbs::default(), plan: None }
    }

    /// Plays a frame of both.
    pub fn hold(&mut self, player: &mut Player, keys: Keys) -> (Option<Event>, Option<Grown>) {
        player.hold(keys, 1);
        let Options { aim_speed, repeat, .. } = Options::default();
        self.rules.steer(Input::read(self.thumbs.hold(keys), aim_speed, repeat));
        self.rules.advance()
    }

    /// A frame of a simple player, who takes aim and then waits until it may shoot.
    pub fn play(&mut self, player: &mut Player, may_shoot: bool) -> (Option<Event>, Option<Grown>) {
        let keys = self.next_keys(may_shoot);
        let (event, grown) = self.hold(player, keys);
        if keys == Keys::A || grown.is_some() {
            self.plan = None;
        }
        (event, grown)
    }

    fn next_keys(&mut self, may_shoot: bool) -> Keys {
        let (game, seed) = (self.rules.game(), self.rules.frames());
        if game.in_the_air().is_some() || game.verdict().is_some() {
            return Keys::empty();
        }
        let plan = self.plan.get_or_insert_with(|| SimplePlayer::new(seed).choose(game));
        keys_for(plan.aim, &mut plan.swap, game, &self.thumbs, may_shoot)
    }

    /// The ROM reports the same frame, aim, shots and score.
    #[track_caller]
    pub fn assert_shown(&self, player: &Player) {
        player.assert_shows_round(self.rules.game());
        assert_eq!(player.value("frames"), self.rules.frames() as i32);
    }
}

/// This frame's step towards a shot. It takes the wish to `swap` away as it swaps.
pub(super) fn keys_for(aim: Aim, swap: &mut bool, game: &Game, thumbs: &Thumbs, may_shoot: bool) -> Keys {
    match aim.degrees() - game.aim().degrees() {
        to_go if to_go < -NUDGES => Keys::LEFT,
        to_go if to_go > NUDGES => Keys::RIGHT,
        _ if !thumbs.are_lifted() => Keys::empty(),
        ..0 => Keys::L,
        1.. => Keys::R,
        0 if std::mem::take(swap) => Keys::B,
        0 if may_shoot => Keys::A,
        0 => Keys::empty(),
    }
}

impl Player {
    /// Deal 1, from the title of a new cartridge.
    pub fn start_overgrowth(&mut self, pace: Pace) -> Mirror {
        let has_basket = !self.profile().preferences.plain_overgrowth;
        self.enter(Entry::Overgrowth).expect("overgrowth setup").step_right(RULES_ROW, has_basket.into());
        Mirror::new(self.start_first_deal(pace), Overgrowth::new(pace, 1))
    }

    /// From the setup.
    pub(super) fn start_first_deal(&mut self, pace: Pace) -> &mut Self {
        let first = self.point_at(PACE_ROW).profile().choices.pace;
        self.press_times(Keys::RIGHT, usize::from((pace as u8 + 3 - first) % 3));
        self.point_at(DEAL_ROW).press(Keys::RIGHT).choose(PLAY_ROW).skip_lessons()
    }

    /// On another cartridge that continues this game, and so has painted it afresh from the rules.
    pub fn continuing_overgrowth(rules: &Overgrowth) -> Self {
        let mut player = Self::with_profile(|save| {
            profiles::keep::<Survival>(
                save,
                Snapshot { frames_in_the_air: 0, thicket: rules.clone().into() },
                None,
            )
        });
        player.emulator.set_drawing(false);
        player.carry_on().expect("pause").press(Keys::START).expect("bough");
        player
    }
}

/// One whole game at the fastest pace.
pub const TRIALS: &[Trial] = &[Trial {
    name: "Overgrowth, played until it is lost",
    start: || {
        let mut player = Player::new();
        player.start_overgrowth(Pace::Rampant);
        player
    },
    lag_key: Some(Keys::LEFT),
    play: |player| {
        let mut mirror = Mirror::new(player, Overgrowth::new(Pace::Rampant, 1));
        while !mirror.rules.is_over() {
            mirror.play(player, mirror.rules.frames() % 240 < 30);
        }
        player.expect("lost");
    },
}];

/// Pictures from the setup to a game that is lost.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("overgrowth-setup", player.enter(Entry::Overgrowth).expect("overgrowth setup"));
    album.take("overgrowth-lesson", player.choose(HOW_TO_PLAY_ROW).wait(90));
    let player = &mut Player::new();
    let mut mirror = player.start_overgrowth(Pace::Rampant);
    album.take("overgrowth-start", player.twin().press(Keys::START).tap(Keys::A).wait(20));
    mirror = Mirror::new(player, mirror.rules);
    while mirror.rules.rows() < 2 {
        mirror.play(player, mirror.rules.frames() % 120 < 30);
    }
    album.take("overgrowth-row", player.wait(2));
    mirror = Mirror::new(player, mirror.rules);
    while !mirror.rules.game().is_near_the_line() {
        mirror.hold(player, Keys::empty());
    }
    album.take("overgrowth-near-the-line", player.wait(200));
    while player.screen() == "bough" {
        player.wait(1);
    }
    album.take("overgrowth-lost", player.expect("lost"));
}
