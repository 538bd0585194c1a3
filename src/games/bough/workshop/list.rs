//! The dialog on which one of a round's short lists is edited. It stands low, so that the bough can be seen.

use alloc::string::String;

use gba::draw::{Area, Depth, Point, Sprites, vec2};
use gba::report::Values;
use logic::editor::Editor;
use logic::keys::{Axis, Keys, Pad, Repeat};

use super::SharedEditor;
use crate::art::board as art;
use crate::sounds::effects;
use crate::ui::panels::{self, INK};
use crate::ui::text::LINE;
use crate::ui::{Colour, Context, Nav, Screen, marks};

const NOTICE: Area = Area::new(8, 88, 224, 58);

/// What a list is of. Its functions are given an item's index.
pub struct List {
    /// For the playtests: the name of the screen and of its length, and that of the chosen index.
    pub names: [&'static str; 2],
    pub heading: &'static str,
    /// The middle of the first item, from the notice's left edge, and the step to the next.
    pub first: i32,
    pub pitch: i32,
    pub len: fn(&Editor) -> usize,
    /// Gives the index of the new item, if there was room.
    pub add: fn(&mut Editor, usize) -> Option<usize>,
    pub remove: fn(&mut Editor, usize) -> bool,
    /// By the steps downward, and those of L and R.
    pub change: fn(&mut Editor, usize, i32, i32),
    pub show: fn(&mut Sprites, &Editor, usize, Point),
    /// The chosen item in words, where its picture does not say enough.
    pub describe: Option<fn(&Editor, usize) -> String>,
    /// To be written beside each item.
    pub number: Option<fn(&Editor, usize) -> u8>,
}

pub struct ListDialog {
    list: &'static List,
    editor: SharedEditor,
    chosen: usize,
    is_described: bool,
}

impl ListDialog {
    pub fn open(list: &'static List, editor: SharedEditor) -> Nav {
        Nav::dialog(move |_| Self { list, editor, chosen: 0, is_described: false })
    }

    fn len(&self) -> usize {
        (self.list.len)(&self.editor.borrow())
    }

    fn centre(&self, index: usize) -> Point {
        NOTICE.corner() + vec2(self.list.first + index as i32 * self.list.pitch, 36)
    }

    fn describe(&mut self, context: &mut Context) {
        self.is_described = true;
        if let Some(describe) = self.list.describe {
            let words = if self.len() > 0 {
                describe(&self.editor.borrow(), self.chosen)
            } else {
                "None yet.  Ⓐ Add one".into()
            };
            let line = Area::new(NOTICE.left + 8, NOTICE.top + 8, NOTICE.width() - 16, LINE - 1);
            context.overlay.fill(line, Colour::Paper);
            context.overlay.text(&words, vec2(120, line.top + 1), INK.centred());
        }
        if let Some(number) = self.list.number {
            let top = self.centre(0).y - 4;
            context.overlay.fill(Area { top, bottom: top + LINE, ..NOTICE.inset(8) }, Colour::Paper);
            for index in 0..self.len() {
                let (number, left) = (number(&self.editor.borrow(), index), self.centre(index).x + 11);
                context.overlay.text(itoa::Buffer::new().format(number), vec2(left, top), INK);
            }
        }
    }
}

impl Screen for ListDialog {
    fn name(&self) -> &'static str {
        self.list.names[0]
    }

    fn report(&self, values: &mut Values) {
        values.add(self.list.names[1], self.chosen).add(self.name(), self.len());
    }

    fn paint(&mut self, context: &mut Context) {
        let notice = Area { top: NOTICE.top - if self.list.describe.is_some() { LINE } else { 0 }, ..NOTICE };
        panels::notice(&mut context.overlay, notice);
        context.overlay.text(self.list.heading, vec2(120, notice.top + 9), INK.centred());
        self.describe(context);
        panels::hints(&mut context.overlay, "↔ Move  Ⓐ Add  ⏏ Remove  Ⓑ Done");
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B | Keys::START) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        let (list, editor) = (self.list, &mut *self.editor.borrow_mut());
        let [across, down, turn] =
            [Axis::ACROSS, Axis::DOWNWARD, Axis::SHOULDERS].map(|axis| pad.step(axis, Repeat::MENU));
        let effect = if pad.pressed(Keys::A) {
            let added = (list.add)(editor, self.chosen);
            self.chosen = added.unwrap_or(self.chosen);
            if added.is_some() { effects::LAND } else { effects::REFUSE }
        } else if pad.pressed(Keys::SELECT) {
            if (list.remove)(editor, self.chosen) { effects::POP } else { effects::REFUSE }
        } else if down != 0 || turn != 0 {
            (list.change)(editor, self.chosen, down, turn);
            effects::SWAP
        } else if across != 0 {
            self.chosen = self.chosen.saturating_add_signed(across as isize);
            effects::CURSOR
        } else {
            return Nav::Stay;
        };
        (self.chosen, self.is_described) = (self.chosen.min((list.len)(editor).saturating_sub(1)), false);
        context.sound.play(effect);
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if !self.is_described && context.overlay.is_at_rest() && context.has_time_to_think() {
            self.describe(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        sprites.set_depth(Depth::Front);
        let chosen = self.centre(self.chosen);
        sprites.show(&art::CURSOR[0], chosen);
        if self.len() > 0 {
            sprites.show(marks::UP, chosen - vec2(0, 12));
            sprites.show(marks::DOWN, chosen + vec2(0, 12));
        }
        (0..self.len())
            .for_each(|index| (self.list.show)(sprites, &self.editor.borrow(), index, self.centre(index)));
    }
}
