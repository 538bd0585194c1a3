//! What is said before, between and after the games of a match. It is the same for every [`Arena`](super::Arena).

use alloc::format;
use alloc::string::String;

use gba::draw::Area;
use logic::versus::{Outcome, Standing};

use super::MatchConfig;
use super::shared_dialog::{Content, SharedDialog};
use crate::ui::{Answer, Context, Dismissed, Nav, panels};

pub enum Choice {
    /// The next game of the match, or a new match.
    Play,
    /// Back to where the match was set up.
    Leave,
}

pub struct Commentary<'a> {
    pub config: &'a MatchConfig,
    pub standing: &'a Standing,
}

impl Commentary<'_> {
    fn their_name(&self) -> &'static str {
        self.config.rival.map_or("Partner", |rival| rival.name())
    }

    pub fn score_line(&self) -> String {
        let wins = self.standing.wins;
        format!(
            "You {}, {} {}",
            wins[self.config.our_side],
            self.their_name(),
            wins[self.config.their_side()]
        )
    }

    pub fn linked_pause(&self) -> Nav {
        SharedDialog::open(Content {
            name: "link pause",
            title: "Paused".into(),
            text: self.score_line(),
            choices: &[(&Dismissed, "Resume"), (&Choice::Leave, "To the lobby")],
            b_choice: 0,
            hides_board: true,
        })
    }

    pub fn paint_notes(&self, edges: [Area; 2], greeting: Option<&str>, context: &mut Context) {
        let notes = [
            format!("Game {}\nGet ready!", self.standing.games.saturating_add(1)),
            greeting.map_or_else(|| self.score_line(), |line| format!("\"{line}\"")),
        ];
        for (edge, text) in edges.into_iter().zip(notes) {
            let text = panels::wrapped(&text, edge.width() - 8);
            panels::note(&mut context.overlay, edge.corner(), edge.width(), &text);
        }
    }

    pub fn result(&self, outcome: Outcome, their_line: Option<&str>) -> Nav {
        let (is_over, is_ours) =
            (self.standing.winner().is_some(), outcome == Outcome::Winner(self.config.our_side));
        let (name, title) = match (outcome, is_ours, is_over) {
            (Outcome::Draw, ..) => ("game drawn", "A draw!".into()),
            (_, true, true) => ("match won", "Match won!".into()),
            (_, true, false) => ("game won", "Your game!".into()),
            (_, false, true) => ("match lost", format!("{} wins", self.their_name())),
            (_, false, false) => ("game lost", "Their game".into()),
        };
        let mut text = self.score_line();
        if let Some(line) = their_line {
            text += &format!("\n\"{line}\"");
        }
        let (choices, b_choice): (&[(Answer, _)], _) = match (is_over, self.config.rival) {
            (false, _) => (&[(&Choice::Play, "Next game"), (&Choice::Leave, "Leave")], 1),
            (true, Some(_)) if is_ours => {
                (&[(&Choice::Leave, "To the ladder"), (&Choice::Play, "Play again")], 0)
            }
            (true, _) => (&[(&Choice::Play, "Play again"), (&Choice::Leave, "Leave")], 1),
        };
        SharedDialog::open(Content { name, title, text, choices, b_choice, hides_board: false })
    }
}
