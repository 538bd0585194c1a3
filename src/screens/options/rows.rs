//! Each option's name, its values, and what it is for.

use alloc::format;
use alloc::string::String;

use logic::bough::AimSpeed;
use logic::profile::Profile;
use logic::save::{Controlled, Guide, Options};

use crate::ui::menu::cycled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Music,
    Effects,
    Guide,
    AimSpeed,
    RepeatDelay,
    RepeatRate,
    Buttons(Controlled),
    Bright,
    LessMotion,
    Rumble,
    IdleSleep,
    Gentle,
    Erase,
}

pub const ALL: [(Row, &str); 15] = [
    (Row::Music, "Music"),
    (Row::Effects, "Effects"),
    (Row::Guide, "Aim guide"),
    (Row::AimSpeed, "Aim speed"),
    (Row::RepeatDelay, "Repeat delay"),
    (Row::RepeatRate, "Repeat rate"),
    (Row::Buttons(Controlled::Bough), "Sling buttons..."),
    (Row::Buttons(Controlled::Cartload), "Cartload buttons..."),
    (Row::Buttons(Controlled::Press), "Cider Press buttons..."),
    (Row::Bright, "Brighter colours"),
    (Row::LessMotion, "Less motion"),
    (Row::Rumble, "Rumble"),
    (Row::IdleSleep, "Sleep when idle"),
    (Row::Gentle, "Gentle"),
    (Row::Erase, "Erase everything..."),
];

/// The values of an option, with their names.
struct Scale<T: 'static>(&'static [(T, &'static str)]);

const GUIDES: Scale<Guide> = Scale(&[(Guide::Off, "Off"), (Guide::Short, "Short"), (Guide::Full, "Full")]);
const AIM_SPEEDS: Scale<AimSpeed> =
    Scale(&[(AimSpeed::Slow, "Slow"), (AimSpeed::Normal, "Normal"), (AimSpeed::Fast, "Fast")]);
/// In frames, as are the intervals.
const DELAYS: Scale<u8> =
    Scale(&[(6, "Shortest"), (8, "Short"), (11, "Normal"), (16, "Long"), (24, "Longest")]);
const INTERVALS: Scale<u8> =
    Scale(&[(8, "Slowest"), (5, "Slow"), (3, "Normal"), (2, "Fast"), (1, "Fastest")]);
const IDLE_MINUTES: Scale<u8> =
    Scale(&[(0, "Never"), (2, "2 minutes"), (5, "5 minutes"), (10, "10 minutes"), (20, "20 minutes")]);
const SWITCH: Scale<bool> = Scale(&[(false, "Off"), (true, "On")]);

impl<T: Copy + PartialEq + core::fmt::Debug> Scale<T> {
    fn position(&self, value: T) -> Option<usize> {
        self.0.iter().position(|&(known, _)| known == value)
    }

    /// A save may hold a value that is not on the scale.
    fn name(&self, value: T) -> String {
        self.position(value).map_or_else(|| format!("{value:?}"), |index| self.0[index].1.into())
    }

    fn step(&self, value: &mut T, step: i32) {
        *value = self.0[self.position(*value).map_or(0, |index| cycled(index, step, self.0.len()))].0;
    }
}

/// With the number too, because a full pip is hard to tell from an empty one on the highlight.
fn pips(volume: u8) -> String {
    let pips: String = (0..Options::LOUDEST).map(|pip| if pip < volume { '●' } else { '○' }).collect();
    format!("{volume} {pips}")
}

/// It stops at the ends, so that silence is never one press from the loudest.
fn turn(volume: &mut u8, step: i32) {
    *volume = volume.saturating_add_signed(step as i8).min(Options::LOUDEST);
}

impl Row {
    pub fn value(self, save: &Profile) -> Option<String> {
        let options = &save.options;
        Some(match self {
            Self::Music => pips(options.music),
            Self::Effects => pips(options.effects),
            Self::Guide => GUIDES.name(options.guide),
            Self::AimSpeed => AIM_SPEEDS.name(options.aim_speed),
            Self::RepeatDelay => DELAYS.name(options.repeat.delay),
            Self::RepeatRate => INTERVALS.name(options.repeat.interval),
            Self::Bright => SWITCH.name(options.bright),
            Self::LessMotion => SWITCH.name(options.less_motion),
            Self::Rumble => SWITCH.name(save.preferences.rumble),
            Self::IdleSleep => IDLE_MINUTES.name(options.idle_minutes),
            Self::Gentle => SWITCH.name(options.gentle),
            Self::Buttons(_) | Self::Erase => return None,
        })
    }

    pub fn adjust(self, save: &mut Profile, step: i32) {
        let options = save.options.edit();
        match self {
            Self::Music => turn(&mut options.music, step),
            Self::Effects => turn(&mut options.effects, step),
            Self::Guide => GUIDES.step(&mut options.guide, step),
            Self::AimSpeed => AIM_SPEEDS.step(&mut options.aim_speed, step),
            Self::RepeatDelay => DELAYS.step(&mut options.repeat.delay, step),
            Self::RepeatRate => INTERVALS.step(&mut options.repeat.interval, step),
            Self::Bright => SWITCH.step(&mut options.bright, step),
            Self::LessMotion => SWITCH.step(&mut options.less_motion, step),
            Self::Rumble => SWITCH.step(&mut save.preferences.edit().rumble, step),
            Self::IdleSleep => IDLE_MINUTES.step(&mut options.idle_minutes, step),
            Self::Gentle => SWITCH.step(&mut options.gentle, step),
            Self::Buttons(_) | Self::Erase => {}
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Music => "How loud the band plays.",
            Self::Effects => "How loud the pops, thuds\nand splashes are.",
            Self::Guide => "Short shows where a shot sets off.\nFull also shows where it lands.",
            Self::AimSpeed => "How fast the sling turns\nwhile you hold a button.",
            Self::RepeatDelay => "How long a held button waits\nbefore it repeats in a game.",
            Self::RepeatRate => "How fast a held button\nrepeats in a game.",
            Self::Buttons(_) => "Choose which button does each job.\nMenus keep their own.",
            Self::Bright => "Lifts the dark colours,\nfor a screen without a light.",
            Self::LessMotion => "No shaking, no drifting sky,\nand no weather.",
            Self::Rumble => "Buzzes at great moments, if the\ncartridge has a motor.",
            Self::IdleSleep => "Saves and sleeps after this long\nwithout a press.",
            Self::Gentle => "From the next round, the bough never\nsinks. It is marked in the records.",
            Self::Erase => "Makes the cartridge as new.\nYou will be asked twice.",
        }
    }
}
