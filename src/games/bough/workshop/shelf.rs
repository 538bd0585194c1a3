//! The Workshop's sixteen slots, with a small picture of the chosen one.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::ToString;

use gba::draw::{Area, Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::editor::shortened;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::profile::SlotState;

use super::editor::EditorScreen;
use super::{describe_play, picture, sharing, standing};
use crate::art::{board as art, ui};
use crate::games::bough::modes::try_out;
use crate::scenery::{self, Scenery};
use crate::screens::initials::InitialsEntry;
use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, FAINT, INK, LABEL, fitted};
use crate::ui::question::Question;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const SIDE: usize = 4;
/// The row below the slots has only the way to enter a code.
const CODE_ROW: usize = SIDE;
const CODE: Area = Area::new(7, 123, 103, 20);
const FRAME: Area = Area::new(111, 2, 128, 141);
const PICTURE: Area = Area::new(FRAME.left + 4, FRAME.top + 4, 120, 95);
const CAPTION: Area = Area { top: PICTURE.bottom, bottom: FRAME.bottom - 4, ..PICTURE };

/// What is to be done with the chosen slot once its question has closed.
#[derive(Clone, Copy)]
enum Job {
    Play,
    Edit,
    /// Answers for a round that someone else has made.
    EditCopy,
    EditOriginal,
    Share,
    /// Shares it, now that the player has given their initials.
    ShareSigned,
    Rename,
    Copy,
    Delete,
    /// Moves to the draft's slot, and edits that.
    GoOnWithDraft,
}

pub struct Shelf {
    row: usize,
    column: usize,
    is_described: bool,
    /// It is on top, and what it has painted is not shown yet.
    is_appearing: bool,
    /// Where a code that is being entered will put its round.
    awaited: Option<usize>,
}

fn slot_area(slot: usize) -> Area {
    Area::new(7 + (slot % SIDE) as i32 * 26, 27 + (slot / SIDE) as i32 * 24, 25, 23)
}

impl Shelf {
    pub fn new(context: &mut Context) -> Self {
        let slot = context.save.draft_slot().unwrap_or(0);
        Self {
            row: slot / SIDE,
            column: slot % SIDE,
            is_described: false,
            is_appearing: false,
            awaited: None,
        }
    }

    fn slot(&self) -> Option<usize> {
        (self.row != CODE_ROW).then_some(self.row * SIDE + self.column)
    }

    fn choose(&mut self, context: &mut Context) -> Nav {
        let Some(slot) = self.slot() else { return self.enter_code(context) };
        if !matches!(context.save.slot_state(slot), SlotState::Cleared | SlotState::Uncleared) {
            return edit(slot, context);
        }
        Nav::later(move |context| {
            let name = context.save.workshop[slot].as_ref().map(|made| fitted(made.name(), 180));
            let jobs: [(_, Answer); _] = [
                ("Play", &Job::Play),
                ("Edit", &Job::Edit),
                ("Share code", &Job::Share),
                ("Rename", &Job::Rename),
                ("Copy", &Job::Copy),
                ("Delete", &Job::Delete),
            ];
            let question = Question::new("slot", "On the shelf", name.unwrap_or_default());
            let offer = |question: Question, (label, job)| question.answer(label, job);
            jobs.into_iter().fold(question, offer).ask()
        })
    }

    fn enter_code(&mut self, context: &mut Context) -> Nav {
        self.awaited = context.save.free_slot();
        self.awaited.map_or_else(no_room, sharing::enter_code)
    }

    fn move_to(&mut self, slot: usize) {
        (self.row, self.column) = (slot / SIDE, slot % SIDE);
    }

    /// Moves on to the copy, which is what the player will want to change.
    fn copy(&mut self, slot: usize, then: fn(usize, &Context) -> Nav, context: &mut Context) -> Nav {
        let Some(copy) = context.save.copy_round(slot) else {
            context.sound.play(effects::REFUSE);
            return no_room();
        };
        self.move_to(copy);
        then(copy, context)
    }

    fn carry_out(&mut self, job: Job, slot: usize, context: &mut Context) -> Nav {
        let Some(mut level) = context.save.latest_level(slot).map(Box::new) else { return Nav::Stay };
        let round = level.round.clone();
        match job {
            Job::Play => try_out::start(*level, slot),
            Job::Edit => match context.save.workshop[slot].as_ref().and_then(standing::warn_of_changes) {
                Some(question) => question
                    .answer("Edit a copy", &Job::EditCopy)
                    .answer("Edit this one", &Job::EditOriginal)
                    .ask(),
                None => edit(slot, context),
            },
            Job::EditOriginal | Job::GoOnWithDraft => edit(slot, context),
            Job::Share | Job::ShareSigned if context.save.slot_state(slot) == SlotState::Cleared => {
                match (*context.save.workshop[slot]).clone() {
                    Some(made) if made.maker.is_some() || matches!(job, Job::ShareSigned) => {
                        sharing::show_code(made)
                    }
                    _ => InitialsEntry::open_for_round(&Job::ShareSigned),
                }
            }
            Job::Share | Job::ShareSigned => Question::new(
                "not-cleared",
                "Clear it first",
                "Win this round once, to\nshow that it can be done.",
            )
            .action("Play it now", move |_| try_out::start(*level, slot))
            .dismiss("Later")
            .ask(),
            Job::Rename => sharing::ask_name(&round.name, move |name, context| {
                level.round.name = shortened(name);
                context.save.keep_round(slot, &level).expect("a round on the shelf can be played");
            }),
            Job::Copy => self.copy(slot, |_, _| Nav::Stay, context),
            Job::EditCopy => self.copy(slot, edit, context),
            Job::Delete => Question::new(
                "delete",
                "Delete?",
                format!("{}\nwill be gone for good.", fitted(&round.name, 180)),
            )
            .dismiss("No, keep it")
            .action("Delete it", move |context| {
                context.save.delete_round(slot);
                Nav::BACK
            })
            .ask(),
        }
    }

    fn describe(&mut self, context: &mut Context) {
        self.is_described = true;
        let (save, canvas) = (&context.save, &mut context.overlay);
        canvas.fill(CAPTION, Colour::Slate);
        canvas.clear(PICTURE);
        let top = vec2(CAPTION.centre().x, CAPTION.top + 3);
        let Some((slot, level)) = self.slot().and_then(|slot| Some((slot, save.latest_level(slot)?))) else {
            let (about, button) = match self.slot().map(|slot| save.slot_state(slot)) {
                Some(SlotState::Newer) => ("A later Boughfall\nhas saved a round\nin this slot.", "Taken"),
                Some(_) => ("An empty slot.\nPaint a round\nof your own.", "Ⓐ New round"),
                None => ("Has a friend\nmade a round?\nType in its code.", "Ⓐ Enter a code"),
            };
            picture::paint_tree(&mut context.board, PICTURE, 100);
            panels::lines(canvas, about, PICTURE.centre() - vec2(0, 16), INK.centred());
            return canvas.text(button, top + vec2(0, 12), LABEL.centred());
        };
        let made = save.workshop[slot].as_ref().filter(|_| save.slot_state(slot) != SlotState::Draft);
        let state = made.map_or_else(|| "A draft: Ⓐ Go on".into(), standing::describe);
        picture::paint_small(&mut context.board, PICTURE, &level.round.board);
        canvas.text(&fitted(&level.round.name, CAPTION.width()), top, LABEL.centred());
        canvas.text(&describe_play(&level, CAPTION.width()), top + vec2(0, 12), CHALK.centred());
        canvas.text(&fitted(&state, CAPTION.width()), top + vec2(0, 24), CHALK.centred());
    }
}

fn no_room() -> Nav {
    Question::new("shelf-full", "No room", "The shelf is full.\nDelete a round first.")
        .dismiss("Go back")
        .ask()
}

/// There is one draft, so that of another slot has to be finished or given up first.
fn edit(slot: usize, context: &Context) -> Nav {
    if context.save.slot_state(slot) == SlotState::Newer {
        let text = "A later Boughfall has saved a round\nhere. This one cannot read it.";
        return Question::new("slot-taken", "Taken", text).dismiss("Go back").ask();
    }
    let Some(other) = context.save.draft_slot().filter(|&other| other != slot) else {
        return EditorScreen::open(slot);
    };
    Question::new(
        "draft-waiting",
        "A draft waits",
        format!("The round in slot {}\nis not finished.", other + 1),
    )
    .answer("Go on with it", &Job::GoOnWithDraft)
    .action("Throw it away", move |context| {
        context.save.draft.take();
        EditorScreen::open(slot)
    })
    .ask()
}

impl Screen for Shelf {
    fn name(&self) -> &'static str {
        "shelf"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.row).add("column", self.column);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::BARN)
    }

    fn paint(&mut self, context: &mut Context) {
        let (save, canvas) = (&context.save, &mut context.overlay);
        panels::banner(canvas, "Workshop", vec2(CODE.centre().x, 2));
        for slot in 0..save.workshop.len() {
            let (area, number, state) = (slot_area(slot), (slot + 1).to_string(), save.slot_state(slot));
            panels::slate(canvas, area);
            if state != SlotState::Empty {
                canvas.fill(area.inset(3), Colour::Paper);
            }
            let pen = match state {
                SlotState::Empty => CHALK,
                SlotState::Draft => Colour::Red.pen(),
                SlotState::Newer => FAINT,
                _ => INK,
            };
            canvas.text(&number, area.centre() - vec2(0, 3), pen.centred());
            if state == SlotState::Cleared {
                canvas.image(&ui::TICK[0], vec2(area.right - 8, area.bottom - 8));
            }
        }
        panels::slate(canvas, CODE);
        panels::chalk(canvas, CODE, "Enter a code");
        panels::slate(canvas, FRAME);
        panels::hints(canvas, "↔↕ Choose    Ⓐ Go    Ⓑ Back");
        (self.is_described, self.is_appearing) = (false, true);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        self.is_appearing = false;
        let (across, down) = (pad.step(Axis::ACROSS, Repeat::MENU), pad.step(Axis::DOWNWARD, Repeat::MENU));
        if pad.pressed(Keys::A) {
            context.sound.play(effects::CONFIRM);
            return self.choose(context);
        } else if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        } else if down != 0 || across != 0 && self.slot().is_some() {
            (self.row, self.column) = (cycled(self.row, down, SIDE + 1), cycled(self.column, across, SIDE));
            self.is_described = false;
            context.sound.play(effects::CURSOR);
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.is_appearing = false;
        // Not sooner: a held button could otherwise keep the canvases from ever catching up.
        if !self.is_described && context.board.is_at_rest() && context.overlay.is_at_rest() {
            self.describe(context);
        }
        Nav::Stay
    }

    /// The first description is too much for the frame that paints the shelf, but must appear with it.
    fn animate(&mut self, context: &mut Context) {
        if self.is_appearing && !self.is_described && !context.is_covered && context.has_time_to_think() {
            self.describe(context);
        }
    }

    fn resume(&mut self, answer: Answer, context: &mut Context) -> Nav {
        let job = answer.downcast_ref().copied();
        let arrived = self.awaited.take().filter(|&slot| context.save.workshop[slot].is_some());
        let draft = context.save.draft_slot().filter(|_| matches!(job, Some(Job::GoOnWithDraft)));
        if let Some(slot) = arrived.or(draft) {
            self.move_to(slot);
        }
        // The picture would have no frame behind the next dialog.
        context.board.wipe();
        if let Some(question) =
            arrived.and_then(|slot| standing::invite(context.save.workshop[slot].as_ref()?))
        {
            return question.answer("Play it now", &Job::Play).dismiss("Later").ask();
        }
        job.zip(self.slot()).map_or(Nav::Stay, |(job, slot)| self.carry_out(job, slot, context))
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if sprites.is_covered() {
            return;
        }
        sprites.set_depth(Depth::Front);
        let area = self.slot().map_or(CODE, slot_area);
        if self.slot().is_some() {
            sprites.show(&art::CURSOR[0], area.centre());
        }
        let tip = vec2(area.left + 2 + wave(context.frame * 2, 1), area.centre().y);
        sprites.show(&ui::POINTER[context.frame as usize / 32 % 2], tip);
    }
}
