//! The words that name a shared round's maker, and invite its receiver to beat them.

use alloc::format;
use alloc::string::String;

use logic::share::Maker;

use crate::ui::text::counted;

fn in_words(shots: u16) -> String {
    counted(shots.into(), "shot")
}

fn whose(maker: &Maker) -> String {
    maker.name().map(|name| format!("{name}'s ")).unwrap_or_default()
}

/// Such as `JO, 12 shots`, or as much of that as is known.
pub fn signature(maker: &Maker) -> String {
    match (maker.name(), maker.shots.map(in_words)) {
        (Some(name), Some(shots)) => format!("{name}, {shots}"),
        (Some(name), None) => format!("By {name}"),
        (None, shots) => shots.unwrap_or_default(),
    }
}

/// Such as `JO's 12`. Nothing if the maker's shots are not known.
pub fn target(maker: &Maker) -> Option<String> {
    Some(format!("{}{}", whose(maker), maker.shots?))
}

/// Such as `Beat JO's 12 shots!`, likewise.
pub fn invitation(maker: &Maker) -> Option<String> {
    let shots = maker.shots?;
    Some(format!("{} {}{}!", if shots == 1 { "Match" } else { "Beat" }, whose(maker), in_words(shots)))
}
