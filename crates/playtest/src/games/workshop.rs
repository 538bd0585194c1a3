//! The Workshop: its shelf and its editor.

use logic::bough::{Game, Move, Piece, Round, greediest};
use logic::editor::blank_round;
use logic::profile::WorkshopRound;
use logic::save::{Made, Slot};

use super::{Entry, bough, saves};
pub use crate::deprecated::workshop::*;
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// The editor's menu, from the top.
#[derive(Clone, Copy)]
pub enum Tool {
    /// Plays the round, or says why it cannot be played.
    TryOut,
    /// Copies the cursor's half of the board to the other.
    Mirror,
    /// Down to the cursor's row.
    Fill,
    /// In cells.
    Width,
    /// Switches between a round and a riddle.
    Kind,
    /// Sets a round's sag, or opens a riddle's "shots".
    Rule,
    /// Opens "twists", or asks first in a riddle.
    Twists,
    /// Empties the board.
    Clear,
    /// Opens the keyboard.
    Name,
    /// Puts the round on the shelf, and leaves.
    Keep,
    /// Asks, and then leaves without the changes.
    Discard,
}

/// What a full slot offers, from the top.
#[derive(Clone, Copy)]
pub enum Job {
    /// A win clears the round.
    Play,
    /// Asks first, if the round is another maker's.
    Edit,
    /// Shows the code of a cleared round.
    Share,
    /// Opens the keyboard.
    Rename,
    /// To the first free slot.
    Copy,
    /// Asks first.
    Delete,
}

/// The greediest turns, until the round is over.
pub fn greedy_turns(round: &Round) -> Vec<Move> {
    let mut game = Game::new(round);
    let turn = || {
        let turn = game.verdict().is_none().then(|| greediest(&game))?;
        game.play(turn);
        Some(turn)
    };
    std::iter::from_fn(turn).collect()
}

/// The widest and deepest, with every piece.
pub fn crowded_round() -> Round {
    let board =
        bough::full_board(|cell| Piece::from_code(1 + ((cell.row() * 12 + cell.column()) % 21) as u8));
    Round { board, ..blank_round("Everything at once") }
}

impl Player {
    /// In the editor of a blank cartridge, with its lesson put away.
    pub fn in_editor() -> Self {
        let mut player = Self::new();
        player.enter(Entry::Workshop).expect("shelf").press(Keys::A).skip_lessons().expect("editor");
        player
    }

    /// With the crowded round in the first slot, not cleared, and some of spring's after it, cleared.
    pub fn at_stocked_shelf() -> Self {
        let mut player = Self::with_profile(|save| {
            *save.workshop[0].edit() = Some(Made::new(&crowded_round(), false).into());
            for (slot, file) in save.workshop[1..7].iter_mut().zip(bough::season_rounds()) {
                *slot.edit() = Some(Made::new(&file.round, true).into());
            }
        });
        player.enter(Entry::Workshop).expect("shelf");
        player
    }

    /// From the editor, by way of its menu.
    #[track_caller]
    pub fn use_tool(&mut self, tool: Tool) -> &mut Self {
        self.expect("editor").press(Keys::START).expect("tools").choose(tool as usize)
    }

    /// From the shelf, for the chosen slot, which must hold a round.
    #[track_caller]
    pub fn do_job(&mut self, job: Job) -> &mut Self {
        self.expect("shelf").press(Keys::A).expect("slot").choose(job as usize)
    }

    /// Holds A or B through so many steps of the cursor.
    pub fn stroke(&mut self, button: Keys, way: Keys, steps: usize) -> &mut Self {
        for _ in 0..steps {
            self.hold(button, 2).hold(button | way, 2);
        }
        self.hold(button, 1).wait(4)
    }

    /// From a bare bough: a row of apples over a row of lemons.
    pub fn paint_two_rows(&mut self) -> &mut Self {
        self.stroke(Keys::A, Keys::RIGHT, 3).press(Keys::R).press(Keys::DOWN);
        self.stroke(Keys::A, Keys::LEFT, 2).use_tool(Tool::Mirror).expect("editor")
    }

    /// As the cartridge holds it, once the save has had time to be written.
    pub fn draft(&mut self) -> Option<Round> {
        self.wait(30).profile().draft.as_ref().map(|draft| draft.round())
    }

    /// Nothing for a round with a twist, which [`Self::workshop_round`] gives.
    pub fn made(&mut self, slot: usize) -> Option<Made> {
        self.workshop_round(slot)?.in_format_1()
    }

    /// As the cartridge holds it, once the save has had time to be written.
    pub fn workshop_round(&mut self, slot: usize) -> Option<WorkshopRound> {
        (*self.wait(30).profile().workshop[slot]).clone()
    }
}

/// Random editing of the [`crowded_round`].
pub const TRIALS: &[Trial] = &[Trial {
    name: "Workshop, random editing of a full board",
    start: || {
        let mut player = Player::at_stocked_shelf();
        player.do_job(Job::Edit).skip_lessons().expect("editor");
        player
    },
    lag_key: Some(Keys::RIGHT),
    play: |player| _ = player.fidget(1, 2400, Keys::all() - Keys::START - Keys::SELECT),
}];

/// Pictures of a round from its first stroke to its win, and of a stocked shelf.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("workshop-empty", player.enter(Entry::Workshop).wait(8));
    album.take("workshop-lesson", player.press(Keys::A).expect("lesson").wait(110));
    player.press(Keys::A).paint_two_rows().press(Keys::DOWN).press(Keys::DOWN).press(Keys::R);
    album.take("workshop-editor", player.stroke(Keys::A, Keys::RIGHT, 2).press(Keys::RIGHT));
    album.take("workshop-tools", player.press(Keys::START));
    album.take("workshop-refusal", player.press(Keys::A).expect("unplayable"));
    let round = player.press(Keys::A).press(Keys::SELECT).draft().expect("it was saved");
    player.use_tool(Tool::TryOut).skip_lessons().play_turns(&greedy_turns(&round));
    album.take("workshop-cleared", player.expect("won").wait(40));
    player.press(Keys::A).use_tool(Tool::Kind).choose(Tool::Rule as usize);
    album.take("workshop-shots", player.expect("shots").press(Keys::A).press(Keys::A).press(Keys::UP));
    album.take("workshop-riddle", player.press(Keys::B).choose(Tool::TryOut as usize).skip_lessons());

    let player = &mut Player::with_save(&saves::from_the_future(&[Slot::Workshop(0), Slot::Workshop(5)]));
    album.take("workshop-taken", player.expect("newer save").press(Keys::A).enter(Entry::Workshop).wait(8));

    let player = &mut Player::at_stocked_shelf();
    album.take("workshop-crowded", player.wait(20));
    album.take("workshop-shelf", player.press(Keys::DOWN).wait(20));
    album.take("workshop-slot", player.press(Keys::A));
    album.take(
        "workshop-wide",
        player.press(Keys::B).press(Keys::UP).do_job(Job::Edit).skip_lessons().wait(30),
    );
}
