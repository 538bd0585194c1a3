//! The editor's scene: the real tree, a cursor and a palette.

use alloc::boxed::Box;
use alloc::format;
use alloc::rc::Rc;
use core::cell::RefCell;

use gba::draw::{Area, Sprites, vec2, wave};
use gba::report::Values;
use gba::sound::Effect;
use logic::bough::Prop;
use logic::editor::{Bookmark, Editor, Shortcut, Shortcuts, blank_round};
use logic::keys::{Axis, Intake, Keys, Pad, Repeat};

use super::notes::Notes;
use super::painter::BoardPainter;
use super::palette::{self, Palette};
use super::tools::Tools;
use super::{Exit, SharedEditor, lesson};
use crate::art::{board as art, ui};

use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::lesson::Lesson;
use crate::ui::panels::{self, CHALK};
use crate::ui::{Answer, Context, Nav, Screen, boxed};

const SCENERY: Scenery = scenery::SEASONS[0];

/// The upper two are as wide as the widest board leaves room for.
const BUTTONS: [(Area, &str); 4] = [
    (Area::new(0, 98, 36, 36), "Ⓛ+Ⓡ\nPick\nup"),
    (Area::new(204, 98, 36, 36), "⏏\n+Ⓡ\nRedo"),
    (Area::new(0, 134, 52, 26), "Ⓐ Paint\nⒷ Erase"),
    (Area::new(174, 134, 66, 26), "⏏ Undo\n⏵ Menu"),
];
const CURSOR_REPEAT: Repeat = Repeat { delay: 12, interval: 5 };

pub struct EditorScreen {
    editor: SharedEditor,
    slot: usize,
    painter: Box<BoardPainter>,
    notes: Notes,
    palette: Palette,
    shortcuts: Shortcuts,
    /// Presses that came after SELECT, and so must wait for its undo.
    postponed: Keys,
    /// A or B, while it is held.
    stroke: Option<Keys>,
    /// With whether it was saved.
    checkpoint: Option<(Bookmark, bool)>,
    is_saved: bool,
    are_notes_stale: bool,
    has_put_off_painting: bool,
    is_new: bool,
}

/// Out of line, so that its copies of the level are on the stack only for a moment.
#[inline(never)]
fn editor_of(slot: usize, context: &Context) -> SharedEditor {
    let blank = || blank_round(&format!("My round {}", slot + 1)).into();
    Rc::new(RefCell::new(Editor::of_level(context.save.latest_level(slot).unwrap_or_else(blank))))
}

impl EditorScreen {
    /// On the slot's draft, or its round, or a bare bough.
    pub fn open(slot: usize) -> Nav {
        Nav::scene(move |context| {
            let editor = editor_of(slot, context);
            let painter = boxed(|| BoardPainter::new(editor.borrow().level(), SCENERY.season));
            Self {
                painter,
                editor,
                slot,
                notes: Notes::default(),
                palette: Palette::default(),
                shortcuts: Shortcuts::default(),
                postponed: Keys::empty(),
                stroke: None,
                checkpoint: None,
                is_saved: true,
                are_notes_stale: false,
                has_put_off_painting: false,
                is_new: true,
            }
        })
    }

    fn save(&mut self, context: &mut Context) {
        if !core::mem::replace(&mut self.is_saved, true) {
            context.save.keep_draft(self.slot, self.editor.borrow().level());
        }
    }

    /// Moves the cursor, and paints or erases while A or B is held.
    fn follow_stroke(&mut self, pad: &Pad) -> Option<Effect> {
        let mut editor = self.editor.borrow_mut();
        let (across, down) = (pad.step(Axis::ACROSS, CURSOR_REPEAT), pad.step(Axis::DOWNWARD, CURSOR_REPEAT));
        let has_moved = editor.move_cursor(across, down);
        self.stroke = self.stroke.filter(|&key| pad.held(key));
        let pressed = [Keys::A, Keys::B].into_iter().find(|&key| pad.pressed(key));
        if pressed.is_some() {
            editor.start_step();
            self.stroke = pressed;
        }
        let is_new_touch = has_moved || pressed.is_some() || pad.held(Keys::L | Keys::R);
        if let Some(key) = self.stroke.filter(|_| is_new_touch) {
            let tile = (key == Keys::A).then(|| editor.brush_tile(0));
            if editor.put_tile(tile) {
                return Some(match tile {
                    Some(tile) if tile == Prop::Hub.into() => effects::RATCHET,
                    Some(_) => effects::LAND,
                    None => effects::POP,
                });
            } else if pressed.is_some() && editor.round().board.tile(editor.cursor()) != tile {
                return Some(effects::REFUSE);
            }
        }
        has_moved.then_some(effects::CURSOR)
    }

    /// A step may be the whole board, which is too much for the blank.
    fn retrace(&mut self, step: fn(&mut Editor) -> bool, effect: Effect) -> Nav {
        (self.stroke, self.checkpoint) = (None, None);
        let editor = self.editor.clone();
        Nav::later(move |context| {
            context.sound.play(if step(&mut editor.borrow_mut()) { effect } else { effects::REFUSE });
            Nav::Stay
        })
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
        values.add("brush", editor.brush_tile(0).code());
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
            self.is_saved = is_saved;
        }
        (self.stroke, self.shortcuts, self.postponed) = Default::default();
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.painter.paint(&mut context.board, self.editor.borrow().level());
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        for (slate, text) in BUTTONS {
            panels::slate(canvas, slate);
            let is_upper = slate.bottom < Area::SCREEN.bottom;
            let (left, pen) =
                if is_upper { (slate.centre().x, CHALK.centred()) } else { (slate.left + 4, CHALK) };
            for (line, index) in text.lines().zip(0..) {
                canvas.text(line, vec2(left, slate.top + 4 + index * 10), pen);
            }
        }
        self.notes.paint(canvas, self.editor.borrow().level());
        self.palette.paint(canvas, &self.editor.borrow());
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let (turn, shortcut) = self.shortcuts.read(pad);
        let mut effect = (turn != 0).then_some(effects::SWAP);
        if turn != 0 {
            self.editor.borrow_mut().turn_palette(turn);
        }
        if shortcut == Some(Shortcut::PickUp) {
            effect =
                Some(if self.editor.borrow_mut().pick_up() { effects::GIFT_LOAD } else { effects::REFUSE });
        }
        if shortcut == Some(Shortcut::Undo) {
            self.postponed |= pad.all_pressed();
            return self.retrace(Editor::undo, effects::UNDO);
        } else if shortcut == Some(Shortcut::Redo) {
            return self.retrace(Editor::redo, effects::LAND);
        }
        let pad = &mut pad.clone();
        pad.replay_press(core::mem::take(&mut self.postponed));
        if pad.pressed(Keys::START) {
            (self.stroke, self.shortcuts) = Default::default();
            context.sound.play(effects::PAUSE);
            return Tools::open(self.editor.clone(), self.slot);
        }
        if let Some(effect) = self.follow_stroke(pad).or(effect) {
            context.sound.play(effect);
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if core::mem::take(&mut self.is_new) {
            return Lesson::first_meeting([&lesson::EDITOR], context);
        }
        // Not sooner: a held button could otherwise keep the overlay from ever catching up.
        if context.overlay.is_at_rest() && context.has_time_to_think() {
            self.palette.follow(&mut context.overlay, &self.editor.borrow());
            if core::mem::take(&mut self.are_notes_stale) {
                self.notes.follow(&mut context.overlay, self.editor.borrow().level());
            }
        }
        Nav::Stay
    }

    /// Follows the editor here, because the dialogs change it too.
    fn animate(&mut self, context: &mut Context) {
        // What has changed the whole board has had its share of the frame.
        let has_waited = core::mem::take(&mut self.has_put_off_painting);
        if !has_waited && !context.has_time_to_think() {
            self.has_put_off_painting = true;
            return;
        }
        let has_changed = self.editor.borrow_mut().take_change();
        if has_changed {
            self.painter.notice_change(&mut context.board, self.editor.borrow().level());
            (self.is_saved, self.are_notes_stale) = (false, true);
        } else if self.checkpoint.is_none() {
            // A frame later, to spread the work.
            self.save(context);
        }
        self.painter.catch_up(&mut context.board);
    }

    fn suspend(&mut self, context: &mut Context) {
        self.is_saved &= !self.editor.borrow_mut().take_change();
        self.save(context);
        self.painter.notice_change(&mut context.board, self.editor.borrow().level());
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        if answer.downcast_ref() == Some(&Exit::LeaveEditor) { Nav::BACK } else { Nav::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if sprites.is_covered() {
            return self.painter.sprites(sprites);
        }
        let editor = self.editor.borrow();
        let (cursor, centre) = (editor.cursor(), self.painter.centre(editor.cursor()));
        sprites.show(&art::CURSOR[context.frame as usize / 16 % 2], centre);
        // The brackets alone are lost among fruit.
        if editor.round().board.get(cursor).is_some() {
            sprites.show(&ui::POINTER[0], centre + vec2(wave(context.frame * 2, 1) - 13, 0));
        }
        palette::sprites(sprites, &editor);
        self.notes.sprites(sprites, editor.level());
        self.painter.sprites(sprites);
    }
}
