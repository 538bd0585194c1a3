//! What stands beside and below the vat: the slate, the bottle, and the line that names the buttons.

use gba::draw::{Area, Canvas, Point, vec2};
use logic::modes::press::Press;

use crate::art::ui;
use crate::ui::Colour;
use crate::ui::panels::{self, CHALK};

const SLATE: Area = Area::new(206, 1, 34, 78);
const NAMES: [&str; 3] = ["Score", "Fruit", "Worth"];
const ENTRY_HEIGHT: i32 = 23;
const BOTTLE: Point = vec2(216, 83);
const BOTTLE_HEIGHT: u32 = 32;
/// Lower than other screens' strip, because the tallest vats leave ten rows.
const FOOT: Area = Area::new(0, 150, 240, 10);

/// All that can change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HudValues {
    pub score: u32,
    pub fruit: u32,
    /// That of the lit group.
    pub worth: Option<u32>,
    /// Rows of the bottle.
    pub juice: u32,
    pub footer: Footer,
}

impl HudValues {
    /// With no group lit, and an empty bottle.
    pub fn of(press: &Press, footer: Footer) -> Self {
        Self { score: press.score(), fruit: press.fruit_left() as u32, worth: None, juice: 0, footer }
    }
}

/// What the bottom line says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    Buttons,
    ButtonsWithRedo,
    Thinking,
    Hint,
    NoHint,
    Alone,
    Replay,
}

impl Footer {
    const fn text(self) -> &'static str {
        match self {
            Self::Buttons => "Ⓐ Press   Ⓑ Undo   ⓁⓇ Jump   ⏏ Hint",
            Self::ButtonsWithRedo => "Ⓐ Press   Ⓑ Undo   Ⓡ+Ⓑ Redo   ⏏ Hint",
            Self::Thinking => "Medlar is thinking...",
            Self::Hint => "Press this, and the vat can still be emptied.",
            Self::NoHint => "Medlar knows no way to empty this.   Ⓑ Undo",
            Self::Alone => "It takes two or more of a kind.",
            Self::Replay => "Ⓐ Pause   Ⓡ Fast   Ⓑ Leave",
        }
    }
}

#[derive(Default)]
pub struct Hud {
    painted: Option<HudValues>,
}

impl Hud {
    /// On a clear canvas.
    pub fn paint(&mut self, canvas: &mut Canvas, reading: HudValues) {
        panels::slate(canvas, SLATE);
        for (entry, name) in (0..).zip(NAMES) {
            canvas.text(name, entry_top(entry), Colour::Gold.pen().centred());
        }
        self.painted = None;
        self.update(canvas, reading);
    }

    /// Paints what has changed.
    pub fn update(&mut self, canvas: &mut Canvas, reading: HudValues) {
        let old = self.painted.replace(reading);
        if old == Some(reading) {
            return;
        }
        let figures = |reading: HudValues| [Some(reading.score), Some(reading.fruit), reading.worth];
        for (entry, figure) in figures(reading).into_iter().enumerate() {
            if old.is_none_or(|old| figures(old)[entry] != figure) {
                let (top, mut digits) = (entry_top(entry as i32) + vec2(0, 10), itoa::Buffer::new());
                canvas.fill(Area::new(SLATE.left + 4, top.y, SLATE.width() - 8, 7), Colour::Slate);
                canvas.text(figure.map_or("-", |figure| digits.format(figure)), top, CHALK.centred());
            }
        }
        if old.is_none_or(|old| old.juice != reading.juice) {
            let surface = BOTTLE.y + (BOTTLE_HEIGHT - reading.juice) as i32;
            canvas.clear(Area::new(BOTTLE.x, BOTTLE.y, 16, BOTTLE_HEIGHT as i32));
            canvas.image_within(&ui::BOTTLE[0], BOTTLE, Area { bottom: surface, ..Area::SCREEN });
            canvas.image_within(&ui::BOTTLE[1], BOTTLE, Area { top: surface, ..Area::SCREEN });
        }
        if old.is_none_or(|old| old.footer != reading.footer) {
            canvas.fill(FOOT, Colour::Ink);
            canvas.text(reading.footer.text(), vec2(FOOT.centre().x, FOOT.top + 1), CHALK.centred());
        }
    }
}

/// Every score adds a little, and only an empty vat fills the bottle.
pub fn juice_for(press: &Press) -> u32 {
    let (score, deal) = (press.score(), press.deal());
    if press.fruit_left() == 0 {
        BOTTLE_HEIGHT
    } else {
        (BOTTLE_HEIGHT * score).div_ceil(score + 3 * deal.cells() as u32)
    }
}

fn entry_top(entry: i32) -> Point {
    vec2(SLATE.centre().x, SLATE.top + 7 + entry * ENTRY_HEIGHT)
}
