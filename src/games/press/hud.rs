//! What stands beside and below the vat: the slate, the bottle, and the line that names the buttons.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Canvas, Point, vec2};
use logic::level::Outline;
use logic::modes::press::Press;

use super::view::FULL;
use crate::art::ui;
use crate::ui::Colour;
use crate::ui::panels::{self, CHALK};

const SLATE: Area = Area::new(206, 1, 34, 78);
const NAMES: [&str; 3] = ["Score", "Fruit", "Worth"];
/// In a vintage, this entry has the next medal in place of the fruit.
const GOAL_ENTRY: i32 = 1;
const MEDAL_NAMES: [&str; 3] = ["Bronze", "Silver", "Gold"];
const ENTRY_HEIGHT: i32 = 23;
const BOTTLE: Point = vec2(216, 83);
const BOTTLE_HEIGHT: i32 = 32;
/// Where the medal that has been reached is pinned to the bottle.
pub const SEAL: Point = vec2(231, 106);
const USUAL_TIP: &str = "One great group beats many small ones.";
/// Lower than other screens' strip, because the tallest vats leave ten rows.
const FOOT: Area = Area::new(0, 150, 240, 10);

/// All that can change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HudValues {
    pub score: u32,
    pub fruit: u32,
    /// That of the lit group.
    pub worth: Option<u32>,
    /// Up to [`FULL`].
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
    /// A vintage's note.
    Tip,
    /// This medal has just been reached, from 1 for bronze.
    Medal(u8),
    Replay,
}

impl Footer {
    fn text(self, vintage: Option<&Outline>) -> Cow<'static, str> {
        let medal_at = |medal: usize| {
            let score = vintage?.medals.scores().get(medal).copied()?;
            Some(format!("{} is at {score}.", MEDAL_NAMES[medal]))
        };
        Cow::Borrowed(match self {
            Self::Buttons if vintage.is_some() => "Ⓐ Press   Ⓑ Undo   ⓁⓇ Jump   ⏏ Tip",
            Self::ButtonsWithRedo if vintage.is_some() => "Ⓐ Press   Ⓑ Undo   Ⓡ+Ⓑ Redo   ⏏ Tip",
            Self::Buttons => "Ⓐ Press   Ⓑ Undo   ⓁⓇ Jump   ⏏ Hint",
            Self::ButtonsWithRedo => "Ⓐ Press   Ⓑ Undo   Ⓡ+Ⓑ Redo   ⏏ Hint",
            Self::Thinking => "Medlar is thinking...",
            Self::Hint => "Press this, and the vat can still be emptied.",
            Self::NoHint => "Medlar knows no way to empty this.   Ⓑ Undo",
            Self::Alone => "It takes two or more of a kind.",
            Self::Replay => "Ⓐ Pause   Ⓡ Fast   Ⓑ Leave",
            Self::Tip => return vintage.map_or_else(String::new, tip_for).into(),
            Self::Medal(medal) => {
                let next = medal_at(medal.into()).unwrap_or_else(|| "Play on to bottle it.".into());
                return format!("{}!   {next}", MEDAL_NAMES[usize::from(medal) - 1]).into();
            }
        })
    }
}

pub struct Hud {
    vintage: Option<Outline<'static>>,
    painted: Option<HudValues>,
}

impl Hud {
    pub fn new(vintage: Option<Outline<'static>>) -> Self {
        Self { vintage, painted: None }
    }

    /// On a clear canvas.
    pub fn paint(&mut self, canvas: &mut Canvas, reading: HudValues) {
        panels::slate(canvas, SLATE);
        for (entry, name) in (0..).zip(NAMES) {
            let (name, across) =
                if entry == GOAL_ENTRY && self.vintage.is_some() { ("at", 5) } else { (name, 0) };
            canvas.text(name, entry_top(entry) + vec2(across, 0), Colour::Gold.pen().centred());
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
        let figures = |reading: HudValues| {
            let second = self.goal(reading).map_or(reading.fruit, |(_, score)| score);
            [Some(reading.score), Some(second), reading.worth]
        };
        if let Some((medal, _)) =
            self.goal(reading).filter(|_| old.is_none_or(|old| self.goal(old) != self.goal(reading)))
        {
            // The three have one outline, so each covers the last.
            canvas.image_around(&ui::SMALL_SEAL[medal], entry_top(GOAL_ENTRY) + vec2(-6, 3));
        }
        for (entry, figure) in figures(reading).into_iter().enumerate() {
            if old.is_none_or(|old| figures(old)[entry] != figure) {
                let (top, mut digits) = (entry_top(entry as i32) + vec2(0, 10), itoa::Buffer::new());
                canvas.fill(Area::new(SLATE.left + 4, top.y, SLATE.width() - 8, 7), Colour::Slate);
                canvas.text(figure.map_or("-", |figure| digits.format(figure)), top, CHALK.centred());
            }
        }
        if old.is_none_or(|old| old.juice != reading.juice) {
            let surface = BOTTLE.y + BOTTLE_HEIGHT - BOTTLE_HEIGHT * reading.juice as i32 / FULL as i32;
            canvas.clear(Area::new(BOTTLE.x, BOTTLE.y, 16, BOTTLE_HEIGHT));
            canvas.image_within(&ui::BOTTLE[0], BOTTLE, Area { bottom: surface, ..Area::SCREEN });
            canvas.image_within(&ui::BOTTLE[1], BOTTLE, Area { top: surface, ..Area::SCREEN });
        }
        if old.is_none_or(|old| old.footer != reading.footer) {
            canvas.fill(FOOT, Colour::Ink);
            canvas.text(
                &reading.footer.text(self.vintage.as_ref()),
                vec2(FOOT.centre().x, FOOT.top + 1),
                CHALK.centred(),
            );
        }
    }

    /// The medal to aim for, from 0 for bronze, and its score. Gold stays once it is reached.
    fn goal(&self, reading: HudValues) -> Option<(usize, u32)> {
        let medals = self.vintage.as_ref()?.medals;
        let medal = usize::from(medals.earned_by(reading.score)).min(2);
        Some((medal, medals.scores()[medal]))
    }
}

/// Every score adds a little, and only an empty vat fills the bottle. In a vintage, gold does.
pub fn juice_for(press: &Press, vintage: Option<&Outline>) -> u32 {
    let (score, deal) = (press.score(), press.deal());
    match vintage {
        Some(vintage) => (FULL * score).div_ceil(vintage.medals.gold.max(1)).min(FULL),
        None if press.fruit_left() == 0 => FULL,
        None => (FULL * score).div_ceil(score + 3 * deal.cells() as u32),
    }
}

/// With the vintage's name, if there is room for both.
fn tip_for(vintage: &Outline) -> String {
    let note = if vintage.note.is_empty() { USUAL_TIP } else { vintage.note };
    let both = format!("{}: {note}", vintage.name);
    let room = FOOT.width() - 4;
    if CHALK.width(&both) <= room { both } else { panels::shortened(note, room) }
}

fn entry_top(entry: i32) -> Point {
    vec2(SLATE.centre().x, SLATE.top + 7 + entry * ENTRY_HEIGHT)
}
