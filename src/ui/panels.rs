//! The orchard's furniture for words: notices, slates, banners, and the strip that names the buttons.

use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Canvas, Image, Pen, Point, vec2};
use gba::video::{HEIGHT, WIDTH};

use super::Colour;
use super::text::{HEADING, LINE};
use crate::art::ui;

pub const INK: Pen = Colour::Ink.pen();
pub const FAINT: Pen = Colour::Dim.pen();
pub const LABEL: Pen = Colour::Gold.pen();
pub const CHALK: Pen = Colour::Cream.pen();

/// The top of a notice whose banner touches the top of the screen.
pub const HIGHEST_TOP: i32 = 10;
/// Where [`short_hints`] start if they are in the right corner.
pub const HINTS_IN_CORNER: i32 = 152;

const RIBBON_ENDS: i32 = 40;

/// For a menu whose rows have values.
pub const SETTING_BUTTONS: &str = "↕ Choose   ↔ Change   Ⓐ Go   Ⓑ Back";

/// Parchment in a wooden frame, at least 32 pixels each way.
pub fn notice(canvas: &mut Canvas, area: Area) {
    framed(canvas, &ui::PANEL, area, Colour::Paper);
    canvas.add_text_box(area.inset(7));
}

/// A notice under a banner, which stands 10 pixels above it and reaches 14 into it.
pub fn titled_notice(canvas: &mut Canvas, area: Area, title: &str) {
    notice(canvas, area);
    banner(canvas, title, vec2(area.centre().x, area.top - 10));
}

/// At least 16 pixels each way.
pub fn slate(canvas: &mut Canvas, area: Area) {
    framed(canvas, &ui::SLATE, area, Colour::Slate);
    canvas.add_text_box(area.inset(3));
}

/// For what a character says, at least 16 pixels each way. It has no tail.
pub fn bubble(canvas: &mut Canvas, area: Area) {
    framed(canvas, &ui::BUBBLE, area, Colour::Cream);
    canvas.add_text_box(area.inset(3).within(Area::SCREEN));
}

/// Rubs out a one-line slate, and chalks this on it.
pub fn chalk(canvas: &mut Canvas, slate: Area, text: &str) {
    canvas.fill(Area { left: slate.left + 4, right: slate.right - 4, ..slate.inset(3) }, Colour::Slate);
    canvas.text(text, slate.centre() - vec2(0, 3), CHALK.centred());
}

/// A slate with a title, and lines of chalk under it.
pub fn card(canvas: &mut Canvas, area: Area, title: &str, text: &str) {
    let top = vec2(area.centre().x, area.top + 6);
    slate(canvas, area);
    canvas.text(title, top, LABEL.centred());
    lines(canvas, text, top + vec2(0, LINE + 1), CHALK.centred());
}

/// A slate of this width that is just tall enough for its lines of chalk.
pub fn note(canvas: &mut Canvas, corner: Point, width: i32, text: &str) {
    let area = Area::new(corner.x, corner.y, width, text.lines().count() as i32 * LINE + 7);
    slate(canvas, area);
    lines(canvas, text, vec2(area.centre().x, area.top + 6), CHALK.centred());
}

/// A heading on a ribbon, with the middle of its top edge `at` a point.
pub fn banner(canvas: &mut Canvas, title: &str, at: Point) {
    ribbon(canvas, title, CHALK.in_font(&HEADING), at, 5);
}

/// The same for a maker's words, which get the small font if they need it.
pub fn banner_of_any_length(canvas: &mut Canvas, title: &str, at: Point) {
    if CHALK.in_font(&HEADING).width(title) <= WIDTH - RIBBON_ENDS {
        banner(canvas, title, at);
    } else {
        ribbon(canvas, &shortened(title, WIDTH - RIBBON_ENDS), CHALK, at, 7);
    }
}

fn ribbon(canvas: &mut Canvas, title: &str, pen: Pen, at: Point, drop: i32) {
    let pen = pen.centred().shadowed();
    let width = pen.width(title) + RIBBON_ENDS;
    stretched(canvas, &ui::BANNER, vec2(at.x - width / 2, at.y), width);
    canvas.add_text_box(Area::new(at.x - width / 2, at.y, width, 18).within(Area::SCREEN));
    canvas.text(title, at + vec2(0, drop), pen);
}

/// Names the buttons along the foot of the screen.
pub fn hints(canvas: &mut Canvas, text: &str) {
    let top = HEIGHT - ui::STRIP.size().y;
    canvas.pattern(&ui::STRIP, Area { top, ..Area::SCREEN });
    canvas.add_text_box(Area { top, ..Area::SCREEN });
    canvas.text(text, vec2(WIDTH / 2, top + 5), CHALK.centred());
}

/// Names two buttons on a slate at the foot of the screen, where the strip would hide Medlar.
pub fn short_hints(canvas: &mut Canvas, left: i32, text: &str) {
    let area = Area::new(left, 143, 87, 17);
    slate(canvas, area);
    canvas.text(text, area.centre() - vec2(0, 3), CHALK.centred());
}

/// A row of small acorns, of which the first are `earned` and the rest hollow.
pub fn acorns(canvas: &mut Canvas, centre: Point, earned: u8, count: u8) {
    for acorn in 0..count {
        let across = i32::from(acorn) * 6 - (i32::from(count) - 1) * 3;
        canvas.image_around(&ui::ACORN_SMALL[usize::from(acorn >= earned)], centre + vec2(across, 0));
    }
}

/// Writes each line of `text` under the last.
pub fn lines(canvas: &mut Canvas, text: &str, at: Point, pen: Pen) {
    for (line, y) in text.lines().zip((0..).step_by(LINE as usize)) {
        canvas.text(line, at + vec2(0, y), pen);
    }
}

/// Breaks a sentence into lines of chalk that are at most this wide.
pub fn wrapped(text: &str, width: i32) -> String {
    let mut lines = String::new();
    for word in text.split(' ') {
        let line = lines.rsplit('\n').next().unwrap_or_default();
        if !line.is_empty() {
            lines.push(if CHALK.width(&format!("{line} {word}")) <= width { ' ' } else { '\n' });
        }
        lines.push_str(word);
    }
    lines
}

/// As much of a name as fits in so many pixels.
pub fn fitted(name: &str, width: i32) -> String {
    INK.fitting(name, width).into()
}

/// The same with dots in the place of what is left out.
pub fn shortened(text: &str, width: i32) -> String {
    const DOTS: &str = "..";
    match INK.fitting(text, width) {
        whole if whole.len() == text.len() => whole.into(),
        start => [INK.fitting(start, width - INK.width(DOTS) - 1), DOTS].concat(),
    }
}

/// Two ends, and as much of the middle as it takes.
pub fn stretched(canvas: &mut Canvas, slices: &'static [Image], corner: Point, width: i32) {
    let end = slices[0].size();
    canvas.image(&slices[0], corner);
    canvas.pattern(&slices[1], Area::new(corner.x + end.x, corner.y, width - 2 * end.x, end.y));
    canvas.image(&slices[2], corner + vec2(width - end.x, 0));
}

/// Four corners and four edges, from nine slices in reading order. A flat fill is much quicker than the fifth.
fn framed(canvas: &mut Canvas, slices: &'static [Image; 9], area: Area, middle: Colour) {
    let inner = area.inset(slices[0].size().x);
    stretched(canvas, &slices[..3], area.corner(), area.width());
    canvas.pattern(&slices[3], Area { left: area.left, right: inner.left, ..inner });
    canvas.fill(inner, middle);
    canvas.pattern(&slices[5], Area { left: inner.right, right: area.right, ..inner });
    stretched(canvas, &slices[6..], vec2(area.left, inner.bottom), area.width());
}
