//! What the lists say of packs and levels.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use logic::level::{LevelKind, Outline};
use logic::profile::LevelBest;

use super::progress::Progress;
use crate::ui::text::counted;

pub fn by(author: &str) -> String {
    if author.is_empty() { String::new() } else { format!("by {author}") }
}

/// Nothing while it is being counted.
pub fn solved(progress: &Progress) -> String {
    match (progress.solved, progress.puzzles()) {
        _ if !progress.is_counted() => String::new(),
        (_, 0) => counted(progress.sets, "set"),
        (solved, all) if solved == all => format!("✓ all {all} solved"),
        (solved, all) => format!("{solved} of {all} solved"),
    }
}

/// Likewise.
pub fn contents(progress: &Progress) -> String {
    let counts = [(progress.puzzles(), "level"), (progress.sets, "set")];
    let known = counts.into_iter().filter(|&(count, _)| count > 0 && progress.is_counted());
    known.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(", ")
}

pub fn kind(kind: LevelKind) -> &'static str {
    match kind {
        LevelKind::Round => "Round",
        LevelKind::Riddle => "Riddle",
        LevelKind::Set => "Figure set",
        LevelKind::Parcel => "Parcel",
        LevelKind::Vintage => "Vat",
    }
}

/// What a level asks for.
pub fn goal(kind: LevelKind, outline: &Outline) -> String {
    let (count, hints) = (outline.count.into(), if outline.has_proof { "with hints" } else { "no hints" });
    match kind {
        LevelKind::Round if count == 0 => "No par".into(),
        LevelKind::Round => format!("Par {count}"),
        LevelKind::Riddle => format!("{}, {hints}", counted(count, "shot")),
        LevelKind::Parcel => format!("{}, {hints}", counted(count, "figure")),
        LevelKind::Vintage => format!("Gold at {}", outline.medals.gold),
        LevelKind::Set => format!("{}, {} by {}", counted(count, "figure"), outline.columns, outline.rows),
    }
}

pub fn marks(kind: LevelKind, best: LevelBest) -> String {
    let (step, leaf) =
        (usize::from(best.acorns).saturating_sub(1), if best.has_gold_leaf { "❧" } else { "" });
    match kind {
        LevelKind::Vintage => ["Bronze", "Silver", "Gold"][step].into(),
        _ => [leaf, ["★☆☆", "★★☆", "★★★"][step]].concat(),
    }
}

pub fn best(kind: LevelKind, best: LevelBest) -> String {
    match (kind, best.moves) {
        (LevelKind::Round, Some(shots)) => {
            format!("Best: {}, {} points", counted(shots.into(), "shot"), best.score)
        }
        // Format 1 kept no more than that it was won.
        (_, None) => String::new(),
        _ => format!("Best: {} points", best.score),
    }
}

/// What it is, unless its maker has more to say.
pub fn note<'a>(kind: LevelKind, outline: &Outline<'a>) -> &'a str {
    match kind {
        _ if !outline.note.is_empty() => outline.note,
        LevelKind::Round | LevelKind::Riddle => "Clear the tree.",
        LevelKind::Set => "Play with it in Cartload.",
        LevelKind::Parcel => "Empty the cart.",
        LevelKind::Vintage => "Press great groups for a medal.",
    }
}
