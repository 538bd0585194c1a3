//! The one menu widget: a list that scrolls, whose rows can be chosen or have a value to adjust.

use alloc::string::String;
use alloc::vec::Vec;

use gba::draw::{Area, Canvas, Depth, Sprites, vec2};
use gba::sound::Sound;
use logic::keys::{Axis, Keys, Pad, Repeat};

use super::panels::{self, CHALK, INK};
use super::{Colour, marks};
use crate::art::ui;
use crate::sounds::effects;

/// With the margin beside them.
const ARROWS_WIDTH: i32 = 22;
/// How far L and R take a deal's number.
const LEAP: i32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Planks on a pole that stands on the ground below them.
    Signpost,
    /// Lines on a notice that the screen has painted.
    Notice,
    /// The same, closer together.
    Crowded,
}

impl Look {
    pub const fn row_height(self) -> i32 {
        match self {
            Self::Signpost => 16,
            Self::Notice => 13,
            Self::Crowded => 12,
        }
    }
}

/// What the player did with a menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action<T> {
    Moved(T),
    Chose(T),
    /// So many steps of a row's value: -1 for Left, and 1 for Right.
    Adjusted(T, i32),
    Back,
}

/// The index so many steps on, among `count` things in a ring.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

struct Row<T> {
    id: T,
    label: &'static str,
    value: Option<String>,
    stale: bool,
}

pub struct Menu<T> {
    look: Look,
    area: Area,
    rows: Vec<Row<T>>,
    chosen: usize,
    first_shown: usize,
    rows_shown: usize,
    is_adjustable: bool,
}

impl<T: Copy + PartialEq> Menu<T> {
    /// A menu of at least one row. The pointer needs 12 pixels to the left of `area`.
    pub fn new(look: Look, area: Area, rows: impl IntoIterator<Item = (T, &'static str)>) -> Self {
        let rows: Vec<_> =
            rows.into_iter().map(|(id, label)| Row { id, label, value: None, stale: true }).collect();
        let rows_shown = rows.len().min((area.height() / look.row_height()) as usize);
        Self { look, area, rows, chosen: 0, first_shown: 0, rows_shown, is_adjustable: true }
    }

    /// Its values are only shown: Left and Right do nothing.
    pub fn with_fixed_values(self) -> Self {
        Self { is_adjustable: false, ..self }
    }

    pub fn chosen(&self) -> T {
        self.rows[self.chosen].id
    }

    pub fn position(&self) -> usize {
        self.chosen
    }

    /// Moves to a row, if the menu has it.
    pub fn choose(&mut self, id: T) {
        if let Some(index) = self.rows.iter().position(|row| row.id == id) {
            self.move_to(index);
        }
    }

    /// Gives a row a value, which Left and Right then adjust.
    pub fn set_value(&mut self, id: T, value: impl Into<String>) {
        if let Some(row) = self.rows.iter_mut().find(|row| row.id == id) {
            let value = Some(value.into());
            row.stale |= row.value != value;
            row.value = value;
        }
    }

    /// Answers the buttons in sound and in picture.
    pub fn handle(&mut self, pad: &Pad, sound: &mut Sound, canvas: &mut Canvas) -> Option<Action<T>> {
        let (down, across) = (pad.step(Axis::DOWNWARD, Repeat::MENU), pad.step(Axis::ACROSS, Repeat::MENU));
        let (action, effect) = if pad.pressed(Keys::A) {
            (Action::Chose(self.chosen()), effects::CONFIRM)
        } else if pad.pressed(Keys::B) {
            (Action::Back, effects::BACK)
        } else if down != 0 && self.rows.len() > 1 {
            self.move_to(cycled(self.chosen, down, self.rows.len()));
            (Action::Moved(self.chosen()), effects::CURSOR)
        } else if across != 0 && self.is_adjustable && self.rows[self.chosen].value.is_some() {
            (Action::Adjusted(self.chosen(), across), effects::CURSOR)
        } else {
            // Not sooner: a held button could otherwise keep the canvas from ever catching up.
            if canvas.is_at_rest() {
                self.paint_stale_rows(canvas);
            }
            return None;
        };
        sound.play(effect);
        Some(action)
    }

    /// The same where a game is set up: START chooses the first row, and L and R leap on the row of the `deal`.
    pub fn handle_setup(
        &mut self,
        deal: T,
        pad: &Pad,
        sound: &mut Sound,
        canvas: &mut Canvas,
    ) -> Option<Action<T>> {
        self.handle(pad, sound, canvas).or_else(|| {
            let (action, effect) = match pad.step(Axis::SHOULDERS, Repeat::MENU) {
                _ if pad.pressed(Keys::START) => (Action::Chose(self.rows[0].id), effects::CONFIRM),
                leap if leap != 0 && self.chosen() == deal => {
                    (Action::Adjusted(deal, leap * LEAP), effects::CURSOR)
                }
                _ => return None,
            };
            sound.play(effect);
            Some(action)
        })
    }

    fn move_to(&mut self, index: usize) {
        // One row of look-ahead shows that the list goes on.
        let lowest_first = (index + 2).min(self.rows.len()).saturating_sub(self.rows_shown);
        let first_shown = self.first_shown.min(index.saturating_sub(1)).max(lowest_first).min(index);
        for (at, row) in self.rows.iter_mut().enumerate() {
            row.stale |= first_shown != self.first_shown || at == index || at == self.chosen;
        }
        (self.chosen, self.first_shown) = (index, first_shown);
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        if self.look == Look::Signpost {
            let pole = self.pole(self.area.top, self.area.bottom + 8);
            canvas.pattern(&ui::POST, pole);
            canvas.image_around(&ui::POST_CAP, vec2(pole.centre().x, pole.top - 8));
            canvas.image_around(&ui::POST_FOOT, vec2(pole.centre().x, pole.bottom));
        }
        self.rows.iter_mut().for_each(|row| row.stale = true);
        self.paint_stale_rows(canvas);
    }

    pub fn paint_stale_rows(&mut self, canvas: &mut Canvas) {
        for index in self.first_shown..self.first_shown + self.rows_shown {
            if core::mem::take(&mut self.rows[index].stale) {
                self.paint_row(canvas, index);
            }
        }
    }

    fn paint_row(&self, canvas: &mut Canvas, index: usize) {
        let (row, area, is_chosen) = (&self.rows[index], self.row_area(index), index == self.chosen);
        let (pen, inset) = match self.look {
            Look::Signpost => {
                canvas.clear(area);
                canvas.pattern(&ui::POST, self.pole(area.top, area.bottom));
                let plank = if is_chosen { &ui::PLANK[3..] } else { &ui::PLANK[..3] };
                panels::stretched(canvas, plank, area.corner(), area.width());
                (if is_chosen { INK } else { CHALK.shadowed() }, vec2(12, 4))
            }
            Look::Notice | Look::Crowded => {
                canvas.fill(area, Colour::Paper);
                if is_chosen {
                    panels::stretched(canvas, &ui::HIGHLIGHT, area.corner(), area.width());
                }
                (INK, vec2(6, 2))
            }
        };
        // The label has what the value and its arrows leave. A maker's name for a figure set may be too long for that.
        let value = row.value.as_ref().map(|value| {
            panels::shortened(value, area.width() - inset.x - pen.width(row.label) - ARROWS_WIDTH - 4)
        });
        let value_width = value.as_ref().map_or(0, |value| pen.width(value) + ARROWS_WIDTH);
        canvas.text_in(
            Area { right: area.right - value_width - 4, ..area },
            row.label,
            area.corner() + inset,
            pen,
        );
        if let Some(value) = &value {
            let end = vec2(area.right - inset.x - 6, area.top + inset.y);
            canvas.text_in(area, value, end, pen.right_aligned());
            if is_chosen && self.is_adjustable {
                canvas.text_in(area, "←", end - vec2(pen.width(value) + 3, 0), pen.right_aligned());
                canvas.text_in(area, "→", end + vec2(2, 0), pen);
            }
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites, frame: u32) {
        if sprites.is_covered() || !sprites.is_listening() {
            return;
        }
        sprites.set_depth(Depth::Front);
        marks::show_pointer(sprites, self.row_area(self.chosen), frame);
        // An arrow alone would be lost in the scenery behind a signpost.
        let ([above, below], across, away) = match self.look {
            Look::Signpost => (ui::MORE.each_ref(), -4, 6),
            Look::Notice | Look::Crowded => ([marks::UP, marks::DOWN], 14, 3),
        };
        let (x, end) = (self.area.centre().x + across, self.first_shown + self.rows_shown);
        if self.first_shown > 0 {
            sprites.show(above, vec2(x, self.area.top - away));
        }
        if end < self.rows.len() {
            sprites.show(below, vec2(x, self.row_area(end).top + away));
        }
    }

    fn row_area(&self, index: usize) -> Area {
        let height = self.look.row_height();
        Area::new(
            self.area.left,
            self.area.top + (index - self.first_shown) as i32 * height,
            self.area.width(),
            height,
        )
    }

    fn pole(&self, top: i32, bottom: i32) -> Area {
        let left = self.area.centre().x - 8;
        Area { left, top, right: left + ui::POST.size().x, bottom }
    }
}
