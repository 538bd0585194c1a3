//! How the player stands with a round on the shelf, and against its maker.

use alloc::format;
use alloc::string::String;

use logic::profile::WorkshopRound;

use crate::screens::challenge;
use crate::ui::panels::fitted;
use crate::ui::question::Question;

/// In one short line.
pub fn describe(round: &WorkshopRound) -> String {
    let maker = round.maker.unwrap_or_default();
    if let Some((ours, theirs)) = round.fewest_shots.zip(maker.shots) {
        let name = maker.name().unwrap_or("they");
        return format!("Shots: you {ours}, {name} {theirs}{}", if ours < theirs { "!" } else { "" });
    }
    challenge::invitation(&maker).unwrap_or_else(|| match (maker.name(), round.fewest_shots) {
        (Some(name), Some(shots)) => format!("By {name}. Won in {shots}"),
        (Some(name), None) => format!("By {name}. {}", if round.cleared { "Cleared" } else { "Not cleared" }),
        (None, Some(shots)) => format!("Won in {shots}: share it!"),
        (None, None) => (if round.cleared { "Cleared: share it!" } else { "Not cleared yet" }).into(),
    })
}

/// Before a round that someone else has made is edited. It has no answers yet.
pub fn warn_of_changes(round: &WorkshopRound) -> Option<Question> {
    let whose = round.maker.as_ref()?.name().map_or("its maker's".into(), |name| format!("{name}'s"));
    Some(Question::new(
        "not-yours",
        "Change it?",
        format!("Any change makes it yours,\nand no longer {whose}."),
    ))
}

/// For a round that has just arrived with its maker's shots. It has no answers yet.
pub fn invite(round: &WorkshopRound) -> Option<Question> {
    let text = format!("{}\n{}", fitted(round.name(), 180), challenge::invitation(&round.maker?)?);
    Some(Question::new("challenge", "A challenge", text))
}
