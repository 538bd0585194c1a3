//! The editor's scene: the real tree, a cursor and a palette.

use alloc::format;
use alloc::rc::Rc;
use core::cell::RefCell;

use gba::draw::{Area, Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::editor::{Bookmark, Editor, blank_round};
use logic::keys::{Axis, Intake, Keys, Pad, Repeat};

use super::picture::BoardPainter;
use super::tools::{Exit, Tools};
use super::{SharedEditor, lesson};
use crate::art::{board as art, ui};
use crate::games::bough::show_piece;
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::lesson::Lesson;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::{Answer, Context, Nav, Screen};

const SCENERY: Scenery = scenery::SEASONS[0];
const LEFT_SLATE: Area = Area::new(0, 134, 52, 26);
const PALETTE: Area = Area::new(52, 134, 122, 26);
const RIGHT_SLATE: Area = Area::new(174, 134, 66, 26);
const CURSOR_REPEAT: Repeat = Repeat { delay: 12, interval: 5 };

pub struct EditorScreen {
    editor: SharedEditor,
    slot: usize,
    painter: BoardPainter,
    /// A or B, while it is held.
    stroke: Option<Keys>,
    /// With whether it was saved.
    checkpoint: Option<(Bookmark, bool)>,
    is_saved: bool,
    is_new: bool,
}

impl EditorScreen {
    /// On the slot's draft, or its round, or a bare bough.
    pub fn open(slot: usize) -> Nav {
        Nav::scene(move |context| {
            let round = context
                .save
                .latest_level(slot)
                .map(|level| level.round)
                .unwrap_or_else(|| blank_round(&format!("My round {}", slot + 1)));
            let painter = BoardPainter::new(&round.board, SCENERY.season);
            let editor = Rc::new(RefCell::new(Editor::new(round)));
            Self { editor, slot, painter, stroke: None, checkpoint: None, is_saved: true, is_new: true }
        })
    }

    fn save(&mut self, context: &mut Context) {
        if !core::mem::replace(&mut self.is_saved, true) {
            context.save.keep_draft(self.slot, &self.editor.borrow().round().clone().into());
        }
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn report(&self, values: &mut Values) {
        let editor = self.editor.borrow();
        values.add("row", editor.cursor().row()).add("column", editor.cursor().column());
        values.add("pieces", editor.round().board.filled().len()).add("loose", self.painter.loose());
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(SCENERY)
    }

    fn intake(&self) -> Intake {
        Intake::AfterTapping
    }

    fn set_checkpoint(&mut self, _: &Context) {
        self.checkpoint = Some((self.editor.borrow().bookmark(), self.is_saved));
    }

    fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    fn restore_checkpoint(&mut self, _: &mut Context) {
        if let Some((bookmark, is_saved)) = self.checkpoint.take() {
            self.editor.borrow_mut().go_back_to(bookmark);
            (self.is_saved, self.stroke) = (is_saved, None);
        }
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.painter.paint(&mut context.board, &self.editor.borrow().round().board);
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        for (slate, lines) in [(LEFT_SLATE, ["Ⓐ Paint", "Ⓑ Erase"]), (RIGHT_SLATE, ["⏏ Undo", "⏵ Menu"])]
        {
            panels::slate(canvas, slate);
            canvas.text(lines[0], slate.corner() + vec2(4, 4), CHALK);
            canvas.text(lines[1], slate.corner() + vec2(4, 14), CHALK);
        }
        panels::slate(canvas, PALETTE);
        canvas.text("Ⓛ", vec2(PALETTE.left + 4, PALETTE.top + 9), LABEL);
        canvas.text("Ⓡ", vec2(PALETTE.right - 4, PALETTE.top + 9), LABEL.right_aligned());
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START) {
            self.stroke = None;
            context.sound.play(effects::PAUSE);
            return Tools::open(self.editor.clone(), self.slot);
        }
        let mut editor = self.editor.borrow_mut();
        let (across, down) = (pad.step(Axis::ACROSS, CURSOR_REPEAT), pad.step(Axis::DOWNWARD, CURSOR_REPEAT));
        let mut effect = editor.move_cursor(across, down).then_some(effects::CURSOR);
        let turn = pad.step(Axis::SHOULDERS, Repeat::MENU);
        if turn != 0 {
            editor.turn_palette(turn);
            effect = Some(effects::SWAP);
        }
        self.stroke = self.stroke.filter(|&key| pad.held(key));
        if let Some(key) = [Keys::A, Keys::B].into_iter().find(|&key| pad.pressed(key)) {
            editor.start_step();
            self.stroke = Some(key);
        }
        if let Some(key) = self.stroke {
            let piece = (key == Keys::A).then(|| editor.brush(0));
            if editor.put(piece) {
                effect = Some(if piece.is_some() { effects::LAND } else { effects::POP });
            }
        }
        if let Some(effect) = effect {
            context.sound.play(effect);
        }
        if !pad.repeated(Keys::SELECT, Repeat::MENU) {
            return Nav::Stay;
        }
        (self.stroke, self.checkpoint) = (None, None);
        let editor = self.editor.clone();
        // A step may be the whole board, which is too much for the blank.
        Nav::later(move |context| {
            context.sound.play(if editor.borrow_mut().undo() { effects::UNDO } else { effects::REFUSE });
            Nav::Stay
        })
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if core::mem::take(&mut self.is_new) {
            Lesson::first_meeting([&lesson::EDITOR], context)
        } else {
            Nav::Stay
        }
    }

    /// Follows the editor here, because the dialogs change it too.
    fn animate(&mut self, context: &mut Context) {
        let has_changed = self.editor.borrow_mut().take_change();
        if has_changed {
            self.painter.notice_change(&mut context.board, &self.editor.borrow().round().board);
            self.is_saved = false;
        } else if self.checkpoint.is_none() {
            // A frame later, to spread the work.
            self.save(context);
        }
        self.painter.catch_up(&mut context.board, &self.editor.borrow().round().board);
    }

    fn suspend(&mut self, context: &mut Context) {
        self.is_saved &= !self.editor.borrow_mut().take_change();
        self.save(context);
        self.painter.notice_change(&mut context.board, &self.editor.borrow().round().board);
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        if answer.downcast_ref() == Some(&Exit::LeaveEditor) { Nav::BACK } else { Nav::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if sprites.is_covered() {
            return;
        }
        let editor = self.editor.borrow();
        let (cursor, centre) = (editor.cursor(), self.painter.tree.centre(editor.cursor()));
        sprites.show(&art::CURSOR[context.frame as usize / 16 % 2], centre);
        // The brackets alone are lost among fruit.
        if editor.round().board.get(cursor).is_some() {
            sprites.show(&ui::POINTER[0], centre + vec2(wave(context.frame * 2, 1) - 13, 0));
        }
        sprites.set_depth(Depth::Front);
        sprites.show(&art::CURSOR[0], PALETTE.centre());
        for steps in -2..=2 {
            show_piece(
                sprites,
                editor.brush(steps),
                PALETTE.centre() + vec2(steps * 16 + steps.signum() * 3, 0),
            );
        }
    }
}
