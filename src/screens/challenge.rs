//! The words that name a shared round's maker, and invite its receiver to beat them.

use alloc::format;
use alloc::string::String;

use logic::share::Maker;

fn counted(shots: u16) -> String {
    format!("{shots} shot{}", if shots == 1 { "" } else { "s" })
}

/// Such as `JO, 12 shots`, or as much of that as is known.
pub fn signature(maker: &Maker) -> String {
    match (maker.name(), maker.shots.map(counted)) {
        (Some(name), Some(shots)) => format!("{name}, {shots}"),
        (Some(name), None) => format!("By {name}"),
        (None, shots) => shots.unwrap_or_default(),
    }
}

/// Such as `Beat JO's 12 shots!`. Nothing if the maker's shots are not known.
pub fn invitation(maker: &Maker) -> Option<String> {
    let shots = maker.shots?;
    let verb = if shots == 1 { "Match" } else { "Beat" };
    let whose = maker.name().map(|name| format!("{name}'s ")).unwrap_or_default();
    Some(format!("{verb} {whose}{}!", counted(shots)))
}
