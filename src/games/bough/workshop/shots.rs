//! The dialog on which a riddle's shots are chosen. It stands low, so that the bough can be seen.

use gba::draw::{Area, Depth, Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};

use super::SharedEditor;
use crate::art::board as art;
use crate::games::bough::fruit_image;
use crate::sounds::effects;
use crate::ui::panels::{self, INK};
use crate::ui::{Context, Nav, Screen, marks};

const NOTICE: Area = Area::new(8, 88, 224, 58);
const PITCH: i32 = 17;

pub struct Shots {
    editor: SharedEditor,
    chosen: usize,
}

impl Shots {
    pub fn open(editor: SharedEditor) -> Nav {
        Nav::dialog(|_| Self { editor, chosen: 0 })
    }
}

fn centre(shot: usize) -> Point {
    NOTICE.corner() + vec2(18 + shot as i32 * PITCH, 36)
}

impl Screen for Shots {
    fn name(&self) -> &'static str {
        "shots"
    }

    fn report(&self, values: &mut Values) {
        values.add("shot", self.chosen).add("shots", self.editor.borrow().shots().len());
    }

    fn paint(&mut self, context: &mut Context) {
        panels::notice(&mut context.overlay, NOTICE);
        context.overlay.text("The shots, in order.  ↕ Change one", vec2(120, NOTICE.top + 9), INK.centred());
        panels::hints(&mut context.overlay, "↔ Move  Ⓐ Add  ⏏ Remove  Ⓑ Done");
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B | Keys::START) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        let mut editor = self.editor.borrow_mut();
        let across = pad.step(Axis::ACROSS, Repeat::MENU);
        let turn = pad.step(Axis::DOWNWARD, Repeat::MENU) + pad.step(Axis::SHOULDERS, Repeat::MENU);
        let effect = if pad.pressed(Keys::A) {
            let is_added = editor.repeat_shot(self.chosen);
            self.chosen += usize::from(is_added);
            if is_added { effects::LAND } else { effects::REFUSE }
        } else if pad.pressed(Keys::SELECT) {
            if editor.remove_shot(self.chosen) { effects::POP } else { effects::REFUSE }
        } else if turn != 0 {
            editor.turn_shot(self.chosen, turn);
            effects::SWAP
        } else if across != 0 {
            self.chosen = self.chosen.saturating_add_signed(across as isize);
            effects::CURSOR
        } else {
            return Nav::Stay;
        };
        self.chosen = self.chosen.min(editor.shots().len() - 1);
        context.sound.play(effect);
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        sprites.set_depth(Depth::Front);
        sprites.show(&art::CURSOR[0], centre(self.chosen));
        sprites.show(marks::UP, centre(self.chosen) - vec2(0, 12));
        sprites.show(marks::DOWN, centre(self.chosen) + vec2(0, 12));
        for (index, &fruit) in self.editor.borrow().shots().iter().enumerate() {
            sprites.show(fruit_image(fruit), centre(index));
        }
    }
}
