//! Changing the options.

use super::{Entry, PauseRow};
use crate::tour::Album;
use crate::{Keys, Player};

/// The row of Options that switches rumble.
pub const RUMBLE_ROW: usize = 11;

/// The other rows of Options, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A volume, which stops at both ends.
    Music,
    /// The same for the sounds of play.
    Effects,
    /// Off, Short or Full.
    Guide,
    /// Slow, Normal or Fast.
    AimSpeed,
    /// Five steps, longer to the right.
    RepeatDelay,
    /// Five steps, faster to the right.
    RepeatRate,
    /// Opens "buttons" for Bough.
    SlingButtons,
    /// Opens "buttons" for Cartload.
    CartloadButtons,
    /// Opens "buttons" for Cider Press.
    PressButtons,
    /// A switch that lifts the dark colours.
    Bright,
    /// A switch that stops the shaking, the sky and the weather.
    LessMotion,
    /// Never, or after 2, 5, 10 or 20 minutes.
    IdleSleep = RUMBLE_ROW as isize + 1,
    /// A switch that keeps the bough from sinking.
    Gentle,
    /// Asks twice. Only the main menu's Options has it.
    Erase,
}

impl Player {
    /// In Options: moves a setting so many steps to the right, or to the left.
    pub fn adjust(&mut self, setting: Setting, steps: i32) -> &mut Self {
        self.expect("options").point_at(setting as usize);
        for _ in 0..steps.abs() {
            self.press(if steps < 0 { Keys::LEFT } else { Keys::RIGHT });
        }
        self
    }

    /// At the title of a cartridge that was given these settings, and then had its power cut.
    pub fn with_settings(settings: &[(Setting, i32)]) -> Self {
        let mut player = Self::new();
        player.enter(Entry::Options);
        for &(setting, steps) in settings {
            player.adjust(setting, steps);
        }
        player.wait(10).switched_off_and_on()
    }
}

/// Pictures of the options, the questions before an erasure, and a game with other buttons.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("options", player.enter(Entry::Options).wait(20));
    album.take("buttons", player.choose(Setting::SlingButtons as usize).wait(20));
    album.take("buttons-asking", player.press(Keys::A).wait(20));
    player.press(Keys::R).choose(1).press(Keys::DOWN).press(Keys::B);
    album.take("bright", player.adjust(Setting::Bright, 1).wait(20));
    album.take("rumble", player.adjust(Setting::Bright, 1).point_at(RUMBLE_ROW).wait(20));
    album.take("gentle", player.adjust(Setting::Gentle, 1).wait(20));
    album.take("erase", player.choose(Setting::Erase as usize));
    album.take("erase-again", player.choose(1));
    album.take("remapped-card", player.press(Keys::B).press(Keys::B).start_seasons());
    album.take("remapped-lesson", player.pause_and_choose(PauseRow::HowToPlay).press(Keys::RIGHT).wait(20));
}
