//! The Workshop's sixteen slots, with a small picture of the chosen one.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::ToString;
use core::cell::Cell;

use logic::editor::shortened;
use logic::keys::{Axis, Keys, Pad, Repeat};

use super::bench::Bench;
use super::{describe_rule, fitted, picture, sharing, slots};
use crate::art::{board as art, ui};
use crate::console::report::Values;
use crate::draw::menu::cycled;
use crate::draw::signs::{self, CHALK, INK, LABEL};
use crate::draw::{Area, Colour, Depth, Sprites, vec2, wave};
use crate::places::{self, Place};
use crate::screens::question::Question;
use crate::screens::{Context, Go, Reply, Screen};
use crate::sounds::effects;

const SIDE: usize = 4;
/// The row below the slots has only the way to enter a code.
const CODE_ROW: usize = SIDE;
const CODE: Area = Area::new(4, 123, 103, 20);
const FRAME: Area = Area::new(111, 2, 128, 141);
const PICTURE: Area = Area::new(FRAME.left + 4, FRAME.top + 4, 120, 95);
const CAPTION: Area = Area { top: PICTURE.bottom, bottom: FRAME.bottom - 4, ..PICTURE };

/// What is to be done with the chosen slot once its question has closed.
#[derive(Clone, Copy)]
enum Job {
    Play,
    Edit,
    Share,
    Rename,
    Delete,
    /// Moves to the draft's slot, and edits that.
    GoOnWithDraft,
}

/// Where a question leaves its answer for the shelf.
type Wish = Rc<Cell<Option<Job>>>;

pub struct Shelf {
    row: usize,
    column: usize,
    is_described: bool,
    job: Wish,
    /// Where a code that is being entered will put its round.
    awaited: Option<usize>,
}

fn slot_area(slot: usize) -> Area {
    Area::new(4 + (slot % SIDE) as i32 * 26, 27 + (slot / SIDE) as i32 * 24, 25, 23)
}

impl Shelf {
    pub fn new(context: &mut Context) -> Self {
        let slot = slots::draft_slot(&context.save).unwrap_or(0);
        Self { row: slot / SIDE, column: slot % SIDE, is_described: false, job: Rc::default(), awaited: None }
    }

    fn slot(&self) -> Option<usize> {
        (self.row != CODE_ROW).then_some(self.row * SIDE + self.column)
    }

    fn choose(&mut self, context: &mut Context) -> Go {
        let Some(slot) = self.slot() else { return self.enter_code(context) };
        let has_draft = slots::draft_slot(&context.save) == Some(slot);
        if has_draft || context.save.workshop[slot].is_none() {
            return edit(slot, &self.job, context);
        }
        let wish = self.job.clone();
        Go::later(move |context| {
            let name = slots::kept(&context.save, slot).map(|round| fitted(&round.name, 180));
            let jobs = [
                ("Play", Job::Play),
                ("Edit", Job::Edit),
                ("Share code", Job::Share),
                ("Rename", Job::Rename),
                ("Delete", Job::Delete),
            ];
            let question = Question::new("slot", "On the shelf", name.unwrap_or_default());
            let offer = |question: Question, (label, job)| question.answer(label, asks_for(job, &wish));
            jobs.into_iter().fold(question, offer).ask()
        })
    }

    fn enter_code(&mut self, context: &mut Context) -> Go {
        self.awaited = context.free_slot();
        let full = || Question::new("shelf-full", "No room", "The shelf is full.\nDelete a round first.");
        self.awaited.map_or_else(|| full().answer("Go back", |_| Go::BACK).ask(), sharing::enter_code)
    }

    fn describe(&mut self, context: &mut Context) {
        self.is_described = true;
        let (save, canvas) = (&context.save, &mut context.signs);
        canvas.fill(CAPTION, Colour::Slate);
        let top = vec2(CAPTION.centre().x, CAPTION.top + 3);
        let Some((slot, round)) = self.slot().and_then(|slot| Some((slot, slots::latest(save, slot)?)))
        else {
            let (about, button) = match self.slot() {
                Some(_) => ("An empty slot.\nPaint a round\nof your own.", "Ⓐ New round"),
                None => ("Has a friend\nmade a round?\nType in its code.", "Ⓐ Enter a code"),
            };
            canvas.fill(PICTURE, Colour::Paper);
            signs::lines(canvas, about, PICTURE.centre() - vec2(0, 16), INK.centred());
            return canvas.text(button, top + vec2(0, 12), LABEL.centred());
        };
        let state = match (slots::draft_slot(save) == Some(slot), slots::is_cleared(save, slot)) {
            (true, _) => "A draft: Ⓐ Go on",
            (false, true) => "Cleared: share it!",
            (false, false) => "Not cleared yet",
        };
        canvas.clear(PICTURE);
        picture::paint_small(&mut context.board, PICTURE, &round.board);
        canvas.text(&fitted(&round.name, CAPTION.width()), top, LABEL.centred());
        canvas.text(&describe_rule(&round.rule), top + vec2(0, 12), CHALK.centred());
        canvas.text(state, top + vec2(0, 24), CHALK.centred());
    }
}

/// There is one draft, so that of another slot has to be finished or given up first.
fn edit(slot: usize, wish: &Wish, context: &Context) -> Go {
    let Some(other) = slots::draft_slot(&context.save).filter(|&other| other != slot) else {
        return Bench::open(slot);
    };
    Question::new(
        "draft-waiting",
        "A draft waits",
        format!("The round in slot {}\nis not finished.", other + 1),
    )
    .answer("Go on with it", asks_for(Job::GoOnWithDraft, wish))
    .answer("Throw it away", move |context| {
        slots::drop_draft(&mut context.save);
        Bench::open(slot)
    })
    .ask()
}

fn asks_for(job: Job, wish: &Wish) -> impl FnOnce(&mut Context) -> Go + use<> {
    let wish = wish.clone();
    move |_| {
        wish.set(Some(job));
        Go::BACK
    }
}

fn carry_out(job: Job, slot: usize, wish: &Wish, context: &Context) -> Go {
    let Some(mut round) = slots::latest(&context.save, slot) else { return Go::Stay };
    match job {
        Job::Play => super::play(round, slot),
        Job::Edit | Job::GoOnWithDraft => edit(slot, wish, context),
        Job::Share if slots::is_cleared(&context.save, slot) => sharing::show_code(round),
        Job::Share => Question::new(
            "not-cleared",
            "Clear it first",
            "Win your round once, to\nshow that it can be done.",
        )
        .answer("Play it now", move |_| super::play(round, slot))
        .answer("Later", |_| Go::BACK)
        .ask(),
        Job::Rename => sharing::ask_name(&round.name.clone(), move |name, context| {
            round.name = shortened(name);
            slots::keep(&mut context.save, slot, &round);
        }),
        Job::Delete => Question::new(
            "delete",
            "Delete?",
            format!("{}\nwill be gone for good.", fitted(&round.name, 180)),
        )
        .answer("No, keep it", |_| Go::BACK)
        .answer("Delete it", move |context| {
            *context.save.workshop[slot].edit() = None;
            Go::BACK
        })
        .ask(),
    }
}

impl Screen for Shelf {
    fn name(&self) -> &'static str {
        "shelf"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.row).add("column", self.column);
    }

    fn place(&self) -> Option<Place> {
        Some(places::BARN)
    }

    fn paint(&mut self, context: &mut Context) {
        let (save, canvas) = (&context.save, &mut context.signs);
        signs::banner(canvas, "Workshop", vec2(CODE.centre().x, 2));
        for (slot, made) in save.workshop.iter().enumerate() {
            let (area, number) = (slot_area(slot), (slot + 1).to_string());
            let is_draft = slots::draft_slot(save) == Some(slot);
            signs::slate(canvas, area);
            if made.is_some() || is_draft {
                canvas.fill(area.inset(3), Colour::Paper);
            }
            let pen = match (is_draft, made.is_some()) {
                (true, _) => Colour::Red.pen(),
                (false, true) => INK,
                (false, false) => CHALK,
            };
            canvas.text(&number, area.centre() - vec2(0, 3), pen.centred());
            if slots::is_cleared(save, slot) && !is_draft {
                canvas.image(&ui::TICK[0], vec2(area.right - 8, area.bottom - 8));
            }
        }
        signs::slate(canvas, CODE);
        signs::chalk(canvas, CODE, "Enter a code");
        signs::slate(canvas, FRAME);
        canvas.fill(PICTURE, Colour::Paper);
        signs::hints(canvas, "↔↕ Choose    Ⓐ Go    Ⓑ Back");
        self.is_described = false;
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        let (across, down) = (pad.step(Axis::ACROSS, Repeat::MENU), pad.step(Axis::DOWNWARD, Repeat::MENU));
        if pad.pressed(Keys::A) {
            context.sound.play(effects::CONFIRM);
            return self.choose(context);
        } else if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Go::BACK;
        } else if down != 0 || across != 0 && self.slot().is_some() {
            (self.row, self.column) = (cycled(self.row, down, SIDE + 1), cycled(self.column, across, SIDE));
            self.is_described = false;
            context.sound.play(effects::CURSOR);
        }
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        // Not sooner: a held button could otherwise keep the canvases from ever catching up.
        if !self.is_described && context.board.is_at_rest() && context.signs.is_at_rest() {
            self.describe(context);
        }
        Go::Stay
    }

    fn resume(&mut self, _: Reply, context: &mut Context) -> Go {
        let job = self.job.take();
        let arrived = self.awaited.take().filter(|&slot| context.save.workshop[slot].is_some());
        let draft = slots::draft_slot(&context.save).filter(|_| matches!(job, Some(Job::GoOnWithDraft)));
        if let Some(slot) = arrived.or(draft) {
            (self.row, self.column) = (slot / SIDE, slot % SIDE);
        }
        // The picture would have no frame behind the next sign.
        context.board.wipe();
        job.zip(self.slot()).map_or(Go::Stay, |(job, slot)| carry_out(job, slot, &self.job, context))
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if sprites.is_covered() {
            return;
        }
        sprites.set_depth(Depth::OverSigns);
        let area = self.slot().map_or(CODE, slot_area);
        if self.slot().is_some() {
            sprites.show(&art::CURSOR[0], area.centre());
        }
        let tip = vec2(area.left + 2 + wave(context.frame * 2, 1), area.centre().y);
        sprites.show(&ui::POINTER[context.frame as usize / 32 % 2], tip);
    }
}
