//! Twists in the Workshop's editor.

use logic::bough::twist::Twist;
use logic::bough::{Cell, Prop, RoundLevel};
use logic::editor::Editor;
use logic::profile::WorkshopRound;

use super::workshop::{Job, Tool, crowded_round};
use super::{Entry, seasons, twists};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// The rows under Twists, from the top.
#[derive(Clone, Copy)]
pub enum Row {
    /// A switch that adds the chick to the pieces.
    Fledglings,
    /// A switch that adds the twig to the pieces.
    Twigs,
    /// A switches it, and Left and Right set the pieces that tip it.
    Seesaw,
    /// A switches it, and Left and Right set its size.
    Wheel,
    /// Opens the list "order".
    Order,
    /// Opens the list "winds".
    Wind,
    /// A switches it, and Left and Right set the shots.
    Limit,
}

/// The twists that move pieces about. A round has at most one of them.
pub const MOVING: [Twist; 2] = [Twist::Seesaw, Twist::Wheel];
/// In the editor, makes the piece under the cursor the one that is painted.
pub const PICK_UP: Keys = Keys::L.union(Keys::R);
/// In the editor, takes back an undo.
pub const REDO: Keys = Keys::SELECT.union(Keys::R);

/// The crowded round with a seesaw or else the largest wheel, and all that mixes with it.
pub fn crowded(moving: Twist) -> RoundLevel {
    let mut editor = Editor::new(crowded_round());
    if moving == Twist::Seesaw {
        editor.set_seesaw(Some(12))
    } else {
        editor.set_wheel(Some(5))
    }
    editor.set_fledglings(true);
    editor.point_at(Cell::new(2, 2));
    editor.put_tile(Some(Prop::Chick.into()));
    while editor.add_to_order() {}
    while editor.repeat_wind(0) {
        editor.adjust_wind(0, -1);
    }
    editor.level().clone()
}

impl Player {
    /// With this round in the first slot, not cleared.
    pub fn at_shelf_with(level: &RoundLevel) -> Self {
        let mut player =
            Self::with_profile(|save| *save.workshop[0].edit() = Some(WorkshopRound::new(level, false)));
        player.enter(Entry::Workshop).expect("shelf");
        player
    }

    /// With this round as the draft, which need not be playable.
    pub fn editing(level: &RoundLevel) -> Self {
        let mut player = Self::with_profile(|save| save.keep_draft(0, level));
        player.enter(Entry::Workshop).expect("shelf").press(Keys::A).skip_lessons().expect("editor");
        player
    }

    /// From the editor. It stays under Twists, or in the list that the row opens.
    #[track_caller]
    pub fn choose_twist(&mut self, row: Row) -> &mut Self {
        self.use_tool(Tool::Twists).expect("twists").choose(row as usize)
    }

    /// Moves the editor's cursor. Rows count from 0 at the top.
    pub fn go_to_cell(&mut self, row: i32, column: i32) -> &mut Self {
        for (name, wanted, [less, more]) in
            [("row", row, [Keys::UP, Keys::DOWN]), ("column", column, [Keys::LEFT, Keys::RIGHT])]
        {
            let steps = wanted - self.value(name);
            self.press_times(if steps < 0 { less } else { more }, steps.unsigned_abs() as usize);
        }
        self
    }

    /// As the cartridge holds it, once the save has had time to be written.
    #[track_caller]
    pub fn drafted_level(&mut self) -> RoundLevel {
        self.wait(30).profile().draft.as_ref().expect("a draft").level()
    }
}

fn edit_at_random(player: &mut Player) {
    player.fidget(1, 2400, Keys::all() - Keys::START - Keys::SELECT);
}

/// Random editing of a [`crowded`] round with each of [`MOVING`].
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Workshop, random editing of a full seesaw",
        start: || Player::editing(&crowded(Twist::Seesaw)),
        lag_key: Some(Keys::RIGHT),
        play: edit_at_random,
    },
    Trial {
        name: "Workshop, random editing of a full wheel",
        start: || Player::editing(&crowded(Twist::Wheel)),
        lag_key: Some(Keys::RIGHT),
        play: edit_at_random,
    },
    Trial {
        name: "Workshop, the largest wheel is tried out, full",
        start: || Player::editing(&crowded(Twist::Wheel)),
        lag_key: None,
        play: try_out_at_random,
    },
    Trial {
        name: "Workshop, a full seesaw is tried out",
        start: || Player::editing(&crowded(Twist::Seesaw)),
        lag_key: None,
        play: try_out_at_random,
    },
];

fn try_out_at_random(player: &mut Player) {
    player.press(Keys::START).choose(Tool::TryOut as usize).skip_lessons().expect("bough");
    player.fidget(3, 1800, Keys::LEFT | Keys::RIGHT | Keys::A);
}

/// Pictures of the twists' dialogs, and of boards that have them.
pub fn walk(album: &mut Album) {
    let player = &mut Player::in_editor();
    album.take("workshop-twists", player.paint_two_rows().choose_twist(Row::Wheel).wait(30));
    player.press(Keys::B).press(Keys::LEFT).stroke(Keys::A, Keys::RIGHT, 3);
    album.take("workshop-wheel", player.press(Keys::L).press(Keys::L).wait(30));
    player.choose_twist(Row::Order).press_times(Keys::A, 2).press_times(Keys::UP, 4);
    album.take("workshop-order", player.wait(8));
    player.press(Keys::B).choose(Row::Wind as usize).press_times(Keys::A, 3).press_times(Keys::DOWN, 4);
    album.take("workshop-winds", player.press(Keys::LEFT).press(Keys::UP).wait(8));
    player.press(Keys::B).choose(Row::Seesaw as usize).press(Keys::B).go_to_cell(2, 1).press(PICK_UP);
    album.take("workshop-seesaw", player.press(Keys::A).wait(30));
    player.press(Keys::START).choose(Tool::Kind as usize);
    album.take("workshop-riddle-or-twists", player.expect("riddle-or-twists"));

    let level = seasons::file_of(twists::first_with(Twist::Twigs)).level();
    let player = &mut Player::at_shelf_with(&level);
    album.take("workshop-twigs", player.do_job(Job::Edit).skip_lessons().wait(30));

    let player = &mut Player::at_shelf_with(&crowded(Twist::Wheel));
    album.take("workshop-twisted-shelf", player.wait(20));
    album.take("workshop-every-twist", player.do_job(Job::Edit).skip_lessons().wait(60));
}
