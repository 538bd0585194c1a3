//! Overgrowth with the basket, played on the ROM and on the desktop at once.

use logic::Character;
use logic::bough::basket::{Controls, ShotEvent, Turn};
use logic::bough::{Aim, GiftPlayer, Grown, Omen, Pace, Spending, Thicket};
use logic::keys::KeyMap;
use logic::modes::overgrowth::{Snapshot, Survival};
use logic::profile::Profile;
use logic::rivals::Rival;
use logic::save::Options;

use super::overgrowth::{HOW_TO_PLAY_ROW, PLAYER_ROW, RULES_ROW, keys_for};
use super::{Entry, profiles};
use crate::thumbs::Thumbs;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// The ROM's game, played along on the desktop frame for frame, so that its shots can be planned.
#[derive(Clone)]
pub struct Mirror {
    /// As of the latest frame.
    pub rules: Thicket,
    thumbs: Thumbs,
    plan: Option<Turn>,
}

impl Mirror {
    /// Takes up the game that the ROM has just begun or come back to.
    pub fn new(player: &mut Player, mut rules: Thicket) -> Self {
        for _ in rules.frames()..player.expect("bough").wait(2).value("frames") as u32 {
            rules.steer(Controls::default());
            rules.advance();
        }
        Self { rules, thumbs: Thumbs::default(), plan: None }
    }

    /// Plays a frame of both.
    pub fn hold(&mut self, player: &mut Player, keys: Keys) -> (Option<ShotEvent>, Option<Grown>) {
        player.hold(keys, 1);
        let Options { aim_speed, repeat, .. } = Options::default();
        self.rules.steer(Controls::read(self.thumbs.hold(keys), &KeyMap::default(), aim_speed, repeat));
        self.rules.advance()
    }

    /// A frame of a player who spends gifts well. It takes aim, and then waits until it may shoot.
    pub fn play(&mut self, player: &mut Player, may_shoot: bool) -> (Option<ShotEvent>, Option<Grown>) {
        let keys = self.next_keys(may_shoot);
        let (event, grown) = self.hold(player, keys);
        if keys == Keys::A || grown.is_some() {
            self.plan = None;
        }
        (event, grown)
    }

    fn next_keys(&mut self, may_shoot: bool) -> Keys {
        let (game, seed) = (self.rules.basket_game(), self.rules.frames());
        if game.is_flying() || game.game().verdict().is_some() {
            return Keys::empty();
        }
        let plan = self.plan.get_or_insert_with(|| GiftPlayer::new(seed, Spending::Well).choose(game));
        match (plan.gift == game.is_gift_loaded(), self.thumbs.are_lifted()) {
            (true, _) => keys_for(plan.aim, &mut plan.swap, game.game(), &self.thumbs, may_shoot),
            (false, true) => Keys::DOWN,
            (false, false) => Keys::empty(),
        }
    }

    /// Plays so many frames of both, with no button down.
    pub fn wait(&mut self, player: &mut Player, frames: u32) {
        (0..frames).for_each(|_| _ = self.hold(player, Keys::empty()));
    }

    /// Waits for the next row, and for so many frames after it.
    pub fn wait_for_row(&mut self, player: &mut Player, frames: u32) {
        while self.hold(player, Keys::empty()).1.is_none() {}
        self.wait(player, frames);
    }

    /// As [`Player::tap`], in both.
    pub fn tap(&mut self, player: &mut Player, keys: Keys) {
        self.hold(player, keys);
        self.wait(player, 2);
    }

    /// Turns the sling in both, and ends when the next press would count.
    pub fn aim(&mut self, player: &mut Player, aim: Aim) {
        while self.rules.game().aim() != aim || !self.thumbs.are_lifted() {
            self.hold(player, keys_for(aim, &mut false, self.rules.game(), &self.thumbs, false));
        }
    }

    /// The ROM reports the same frame, score and basket.
    #[track_caller]
    pub fn assert_shown(&self, player: &Player) {
        player.assert_shows_basket(self.rules.basket_game());
        assert_eq!(player.value("frames"), self.rules.frames() as i32);
    }
}

/// The first moment of this kind between two shots, when deal after deal is played well on the desktop.
pub fn first_moment(character: Character, is_wanted: impl Fn(&Thicket) -> bool) -> Thicket {
    let found = (1..=100).find_map(|deal| {
        let mut thicket = Thicket::new(Pace::Growing, deal, character);
        let mut player = GiftPlayer::new(1, Spending::Well);
        while !thicket.is_over() {
            if !thicket.basket_game().is_flying() && thicket.game().verdict().is_none() && is_wanted(&thicket)
            {
                return Some(thicket);
            }
            player.controls(&thicket).into_iter().flatten().for_each(|controls| _ = thicket.steer(controls));
            thicket.advance();
        }
        None
    });
    found.expect("some deal has such a moment")
}

/// A second before a row of this kind, with room for it.
pub fn before_row(is_wanted: impl Fn(&Thicket) -> bool) -> Thicket {
    first_moment(Character::Medlar, |it| {
        it.frames_to_row() == 60 && it.rows_held() == 0 && it.game().rows_to_spare() >= 2 && is_wanted(it)
    })
}

/// The pieces that the gift would take.
pub fn taken(thicket: &Thicket, aim: Aim) -> usize {
    let impact = thicket.basket_game().clone().play(Turn { swap: false, gift: true, aim });
    impact.expect("the basket has a gift").harvest.taken()
}

/// A gift that can prune, with time to aim it. Gives the aims that take the least and the most too.
pub fn before_pruning(character: Character) -> (Thicket, [Aim; 2]) {
    let aims = |thicket: &Thicket| {
        let mut aims: Vec<_> = Aim::all().collect();
        aims.sort_by_cached_key(|&aim| taken(thicket, aim));
        [aims[0], aims[aims.len() - 1]]
    };
    let thicket = first_moment(character, |it| {
        let prunes = |aim| taken(it, aim) >= character.gift().pieces_to_prune();
        let has_time = it.frames_to_row() == 500 && it.rows_held() == 0;
        has_time && it.basket_game().has_gift() && aims(it).map(prunes) == [false, true]
    });
    let aims = aims(&thicket);
    (thicket, aims)
}

/// At Duel, which lets every character be chosen.
pub fn beat_rivals(save: &mut Profile) {
    save.milestones.edit().rivals_beaten = [Rival::ALL.len() as u8, 0];
}

/// Makes this Overgrowth's waiting game.
pub fn keep(save: &mut Profile, thicket: &Thicket) {
    profiles::keep::<Survival>(save, Snapshot { frames_in_the_air: 0, thicket: thicket.clone() }, None);
}

impl Player {
    /// Deal 1, from the title of a cartridge on which Overgrowth has not been set up.
    pub fn start_thicket(&mut self, pace: Pace, character: Character) -> Mirror {
        self.enter(Entry::Overgrowth).expect("overgrowth setup").step_right(PLAYER_ROW, character as usize);
        Mirror::new(self.start_first_deal(pace), Thicket::new(pace, 1, character))
    }

    /// On another cartridge that continues this game, and so has painted it afresh from the rules.
    pub fn continuing_thicket(rules: &Thicket) -> (Self, Mirror) {
        let mut player = Self::with_profile(|save| keep(save, rules));
        let mirror = Mirror::new(player.carry_on().expect("pause").press(Keys::START), rules.clone());
        (player, mirror)
    }
}

fn start_year() -> Player {
    let mut player = Player::with_profile(beat_rivals);
    player.start_thicket(Pace::Rampant, Character::Sixpence);
    player
}

/// With a chance to shoot in every so many frames, and then without a shot until it is lost.
fn play_year(player: &mut Player, frames_a_shot: u32) {
    let mut mirror = Mirror::new(player, Thicket::new(Pace::Rampant, 1, Character::Sixpence));
    while !mirror.rules.is_over() {
        mirror.play(player, mirror.rules.rows() < 24 && mirror.rules.frames() % frames_a_shot < 30);
    }
    assert!(mirror.rules.rows() >= 24, "it was lost at row {}", mirror.rules.rows());
    player.expect("lost");
}

/// A whole year, and a gift that is aimed while the scenery changes.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Overgrowth with the basket, a year at a shot in 1.5 s",
        start: start_year,
        lag_key: Some(Keys::LEFT),
        play: |player| play_year(player, 90),
    },
    Trial {
        name: "Overgrowth, a gift is aimed as the season turns",
        start: || {
            let thicket = first_moment(Character::Vesper, |it| {
                let is_due = it.rows() % 6 == 5 && it.frames_to_row() == 60 && it.rows_held() == 0;
                is_due && it.basket_game().has_gift() && (2..=3).contains(&it.game().rows_to_spare())
            });
            Player::continuing_thicket(&thicket).0
        },
        lag_key: Some(Keys::DOWN),
        play: |player| {
            player.tap(Keys::DOWN).hold(Keys::LEFT, 60).hold(Keys::RIGHT, 90).hold(Keys::LEFT, 40);
            player.wait(10).tap(Keys::A).wait(400);
        },
    },
];

/// Pictures of the setup, the lessons, each omen, a pruning and the results.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("thicket-no-rivals", player.enter(Entry::Overgrowth).point_at(PLAYER_ROW).wait(10));
    album.take("thicket-plain", player.step_right(RULES_ROW, 1).wait(10));
    let player = &mut Player::with_profile(beat_rivals);
    album.take("thicket-setup", player.enter(Entry::Overgrowth).step_right(PLAYER_ROW, 4).wait(10));
    player.choose(HOW_TO_PLAY_ROW);
    for (steps, name) in [(6, "pruning"), (1, "held"), (2, "seasons"), (1, "glut")] {
        let frames = if name == "pruning" { 4 } else { 70 };
        album.take(&format!("thicket-lesson-{name}"), player.press_times(Keys::RIGHT, steps).wait(frames));
    }
    let player = &mut Player::new();
    player.start_thicket(Pace::Growing, Character::Medlar);
    album.take("thicket-start", player);

    let (mut player, mut mirror) = Player::continuing_thicket(&before_row(|it| it.rows() == 11));
    mirror.wait_for_row(&mut player, 20);
    album.take("thicket-mist", &mut player);
    album.take("thicket-autumn", player.wait(100));
    for name in ["glut", "cold-snap", "lull"] {
        let thicket = before_row(|it| {
            it.omen().map(|omen| match omen {
                Omen::Glut(_) => "glut",
                Omen::ColdSnap => "cold-snap",
                Omen::Lull => "lull",
            }) == Some(name)
        });
        let (mut player, mut mirror) = Player::continuing_thicket(&thicket);
        album.take(&format!("thicket-{name}-coming"), &mut player.twin());
        mirror.wait_for_row(&mut player, 36);
        album.take(&format!("thicket-{name}"), &mut player);
    }

    let (thicket, aims) = before_pruning(Character::Loam);
    let (mut player, _) = Player::continuing_thicket(&thicket);
    album.take("thicket-too-few", player.tap(Keys::DOWN).aim(aims[0]).wait(10));
    album.take("thicket-prunes", player.aim(aims[1]).wait(10));
    album.take("thicket-pruned", player.tap(Keys::A).wait(60));

    let (mut player, _) = Player::continuing_thicket(&first_moment(Character::Tansy, |it| it.rows() == 27));
    while player.screen() == "bough" {
        player.wait(1);
    }
    album.take("thicket-lost", player.expect("lost").wait(80));
    album.take("thicket-records", player.cut_power().enter(Entry::Records).press(Keys::R));
}
