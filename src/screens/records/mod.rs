//! The best scores and the lifetime counts, a page for each mode.

mod counts;
mod matches;
mod podium;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use gba::draw::{Area, Depth, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::profile::{Profile, Score};
use logic::replay::Which;

use super::initials::report_initials;
use super::mode::ModeRow;
use super::mode::records::{Filter, Page, Table};
use super::replay;
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, FAINT};
use crate::ui::{Answer, Context, Nav, Screen};

const NOTICE: Area = Area::new(4, 13, 232, 131);

pub fn open(modes: &'static [ModeRow]) -> Nav {
    Nav::scene(move |context| {
        let pages = modes.iter().filter_map(|mode| Some((mode, mode.records?))).collect();
        let mut records = Records {
            pages,
            wanted: Selection::default(),
            painted: Contents::default(),
            shown: Contents::default(),
            prepared: None,
        };
        records.wanted = records.opened_at(0, &context.save);
        records
    })
}

/// A page, and the positions of its filters.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Selection {
    page: usize,
    positions: [usize; 2],
}

/// What one painting holds.
#[derive(Clone, Copy, Default)]
struct Contents {
    selection: Selection,
    winner: Option<Score>,
}

/// The buttons never wait for the canvas, and the sprites never run ahead of it.
struct Records {
    pages: Vec<(&'static ModeRow, &'static Page)>,
    wanted: Selection,
    painted: Contents,
    shown: Contents,
    /// The table that is painted next. Its caption may count every round, so it gets a frame of its own.
    prepared: Option<(Selection, Table)>,
}

impl Records {
    /// A page opens at what was last played.
    fn opened_at(&self, page: usize, save: &Profile) -> Selection {
        let mut positions = [0; 2];
        for (position, filter) in positions.iter_mut().zip(self.filters(page)) {
            *position = (filter.start)(save) % (filter.positions)(save);
        }
        Selection { page, positions }
    }

    fn filters(&self, page: usize) -> &'static [Filter] {
        match self.pages[page].1 {
            Page::Scores { filters, .. } => filters,
            Page::Counts { .. } | Page::Matches { .. } => &[],
        }
    }

    fn turned(&self, steps: [i32; 2], save: &Profile) -> Selection {
        let mut selection = self.wanted;
        for (index, filter) in self.filters(selection.page).iter().enumerate() {
            selection.positions[index] =
                cycled(selection.positions[index], steps[index], (filter.positions)(save));
        }
        selection
    }

    /// Says whether there was anything to do.
    fn prepare_table(&mut self, save: &Profile) -> bool {
        let Page::Scores { table, .. } = *self.pages[self.wanted.page].1 else { return false };
        let is_due = self.prepared.as_ref().is_none_or(|(selection, _)| *selection != self.wanted);
        if is_due {
            self.prepared = Some((self.wanted, table(self.wanted.positions, save)));
        }
        is_due
    }

    fn hints(&self, can_watch: bool, save: &Profile) -> String {
        let (watch, gap) = if can_watch { ("Ⓐ Watch  ", "  ") } else { ("", "   ") };
        let filters = self.filters(self.wanted.page).iter().zip(["↕", "⏏"]);
        let filters = filters.filter(|(filter, _)| (filter.positions)(save) > 1);
        let filters: String =
            filters.map(|(filter, button)| format!("{button} {}{gap}", filter.name)).collect();
        format!("↔ Page{gap}{filters}{watch}Ⓑ Back")
    }
}

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn report(&self, values: &mut Values) {
        let Contents { selection: Selection { page, positions }, winner } = self.painted;
        values.add("page", page).add("first dial", positions[0]).add("second dial", positions[1]);
        if let Some(best) = winner {
            values.add("score", best.value);
            report_initials(best.initials, values);
        }
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::TITLE)
    }

    fn is_under_way(&self) -> bool {
        self.wanted != self.painted.selection
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.prepare_table(&context.save);
    }

    fn paint(&mut self, context: &mut Context) {
        self.prepare_table(&context.save);
        let (canvas, (mode, page)) = (&mut context.overlay, self.pages[self.wanted.page]);
        self.painted = Contents { selection: self.wanted, winner: None };
        match *page {
            Page::Scores { .. } => {
                let (_, table) = self.prepared.as_ref().expect("it has just been prepared");
                panels::titled_notice(canvas, NOTICE, mode.label);
                let scores = mode.solo.map_or(&[][..], |solo| context.save.scores(solo.id, table.id));
                self.painted.winner = scores.first().copied();
                podium::paint(canvas, table, scores);
            }
            Page::Counts { title, columns } => {
                panels::titled_notice(canvas, NOTICE, title);
                counts::paint(canvas, columns, &context.save.lifetime());
            }
            Page::Matches { games } => {
                panels::titled_notice(canvas, NOTICE, "Matches");
                matches::paint(canvas, games, &context.save.matches);
            }
        }
        let head = NOTICE.inset(9);
        canvas.text("←", head.corner(), FAINT);
        let number = format!("{}/{} →", self.wanted.page + 1, self.pages.len());
        canvas.text(&number, vec2(head.right, head.top), FAINT.right_aligned());
        // Replays belong to the mode, so every table of its page offers them.
        let can_watch = mode.solo.is_some_and(|solo| context.save.replay(solo.id, Which::Last).is_some());
        panels::hints(canvas, &self.hints(can_watch, &context.save));
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        if pad.pressed(Keys::A) {
            let mode = self.pages[self.wanted.page].0;
            return Nav::later(move |context| {
                mode.solo.map_or(Nav::Stay, |solo| replay::offer(solo, context))
            });
        }
        let across = pad.step(Axis::ACROSS, Repeat::MENU) + pad.step(Axis::SHOULDERS, Repeat::MENU);
        let wanted = if across == 0 {
            let down = pad.step(Axis::DOWNWARD, Repeat::MENU);
            self.turned([down, pad.pressed(Keys::SELECT).into()], &context.save)
        } else {
            self.opened_at(cycled(self.wanted.page, across.signum(), self.pages.len()), &context.save)
        };
        if core::mem::replace(&mut self.wanted, wanted) != wanted {
            context.sound.play(effects::CURSOR);
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if context.overlay.is_at_rest() {
            // Copying a page to the screen takes a fifth of its frame.
            let has_just_copied =
                core::mem::replace(&mut self.shown, self.painted).selection != self.painted.selection;
            if !has_just_copied && self.wanted != self.painted.selection && !self.prepare_table(&context.save)
            {
                context.overlay.wipe();
                self.paint(context);
            }
        }
        Nav::Stay
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        let choice = self.pages[self.wanted.page].0.solo.zip(answer.downcast_ref());
        choice
            .map_or(Nav::Stay, |(solo, &which)| replay::watch(replay::Source::Kept(solo, which), Nav::Scene))
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if sprites.is_covered() {
            return;
        }
        let contents = if context.overlay.is_at_rest() { self.painted } else { self.shown };
        sprites.set_depth(Depth::Front);
        match *self.pages[contents.selection.page].1 {
            Page::Scores { produce, .. } => {
                podium::sprites(sprites, produce, contents.winner.is_some(), context.frame)
            }
            Page::Counts { columns, .. } => counts::sprites(sprites, columns, context.frame),
            Page::Matches { .. } => matches::sprites(sprites, context.frame),
        }
    }
}
