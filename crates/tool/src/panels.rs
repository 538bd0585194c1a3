//! What a contact sheet shows of a round.

use formats::round::LevelFile;
use logic::bough::twist::Twist;
use logic::bough::{Board, ROWS, Rule};

pub struct Panel<'a> {
    pub board: Board,
    pub caption: String,
    /// Nothing for rows that are above the view.
    pub file: Option<&'a LevelFile>,
}

/// The board as the game starts, and then what is above it, from the bottom up.
pub fn panels(file: &LevelFile) -> Vec<Panel<'_>> {
    let caption = match file.round.rule {
        Rule::Sag(misses) => format!("{}, sag {misses}", file.round.name),
        Rule::Shots(_) => file.round.name.to_string(),
    };
    let mut panels = vec![Panel { board: file.begin().game().board().clone(), caption, file: Some(file) }];
    for rows in file.twists.growth.iter().flat_map(|growth| growth.rows.chunks(ROWS)) {
        // Twice staggered, it is an empty board whose top row is like that of the one below.
        let mut board = panels[panels.len() - 1].board.staggered().staggered();
        rows.iter().for_each(|codes| board.push_codes(codes));
        panels.push(Panel { board, caption: "and above that".into(), file: None });
    }
    panels
}

/// What the board does not show.
pub fn remarks(LevelFile { twists, forbids_basket, .. }: &LevelFile) -> Vec<String> {
    let joined = |words: Vec<String>| (!words.is_empty()).then(|| words.join(" "));
    let order = twists.order.iter().map(|(kind, count)| format!("{count}{}", kind.letter())).collect();
    let remarks = [
        twists.visitor.map(|(visitor, stamina)| format!("{} {stamina}", visitor.name())),
        joined(order),
        twists
            .limit
            .map(|shots| format!("{} {shots}", if twists.has(Twist::Climb) { "light" } else { "limit" })),
        twists.seesaw.map(|pieces| format!("seesaw {pieces}")),
        twists.wheel.map(|wheel| format!("wheel {}", wheel.radius)),
        joined(twists.winds.iter().map(i8::to_string).collect()).map(|winds| format!("wind {winds}")),
        forbids_basket.then(|| "no basket".into()),
    ];
    remarks.into_iter().flatten().collect()
}
