//! Paints a scene's words. Each function gives the area that it has taken.

use gba::draw::{Area, Canvas, Point, vec2};
use gba::video::WIDTH;

use crate::ui::Colour;
use crate::ui::panels::{self, CHALK, INK};
use crate::ui::text::LINE;

const NOTICE: Area = Area::new(22, 14, 196, 66);
const BANNER: Area = Area::new(0, 40, WIDTH, 24);
/// Under the fruit that hangs from the bough.
const TALE_TOP: i32 = 38;
/// From a head to a bubble over it.
const SHORTEST_TAIL: i32 = 8;
/// The least from a tail to a bubble's side.
const TAIL_MARGIN: i32 = 14;
const SCREEN_MARGIN: i32 = 2;

fn size_for(text: &str) -> Point {
    let widest = text.lines().map(|line| INK.width(line)).max().unwrap_or(0);
    vec2(widest + 16, text.lines().count() as i32 * LINE + 8)
}

/// Over the speaker, and as low as it can be without covering any of the `figures`.
pub fn bubble(canvas: &mut Canvas, text: &str, speaker: Area, figures: &[Area]) -> Area {
    let (size, x) = (size_for(text), speaker.centre().x);
    // The speaker may have something on their head.
    let under_tail = figures.iter().filter(|figure| (figure.left..figure.right).contains(&x));
    let head = under_tail.map(|figure| figure.top).fold(speaker.top, i32::min);
    let from_left = |left: i32| {
        let left = left.min(WIDTH - SCREEN_MARGIN - size.x).max(SCREEN_MARGIN);
        let below = figures.iter().filter(|figure| figure.left < left + size.x && left < figure.right);
        let bottom = below.map(|figure| figure.top - 2).fold(head - SHORTEST_TAIL, i32::min);
        Area::new(left, bottom - size.y, size.x, size.y)
    };
    let aside = [x - TAIL_MARGIN, x + TAIL_MARGIN - size.x].map(from_left);
    let lower = |best: Area, other: Area| if other.bottom > best.bottom { other } else { best };
    let area = aside.into_iter().fold(from_left(x - size.x / 2), lower);

    panels::bubble(canvas, area);
    tail(canvas, x, area.bottom - 2, head - 1);
    panels::lines(canvas, text, vec2(area.centre().x, area.top + 6), INK.centred());
    Area { bottom: head, ..area }
}

/// It narrows in four steps, however long it is.
fn tail(canvas: &mut Canvas, x: i32, top: i32, tip: i32) {
    for step in 0..4 {
        let [top, bottom] = [step, step + 1].map(|step| top + (tip - top) * step / 4);
        let inside = Area { left: x - 3 + step, top, right: x + 4 - step, bottom };
        canvas.fill(Area { left: inside.left - 1, right: inside.right + 1, ..inside }, Colour::Ink);
        canvas.fill(inside, Colour::Cream);
    }
    canvas.fill(Area::new(x, tip, 1, 1), Colour::Ink);
}

pub fn tale(canvas: &mut Canvas, text: &str) -> Area {
    let size = size_for(text);
    let area = Area::new((WIDTH - size.x) / 2, TALE_TOP, size.x, size.y);
    panels::slate(canvas, area);
    panels::lines(canvas, text, vec2(WIDTH / 2, area.top + 6), CHALK.centred());
    area
}

pub fn notice(canvas: &mut Canvas, title: &str, text: &str) -> Area {
    panels::titled_notice(canvas, NOTICE, title);
    panels::lines(canvas, text, vec2(WIDTH / 2, NOTICE.top + 20), INK.centred());
    Area { top: 0, ..NOTICE }
}

pub fn banner(canvas: &mut Canvas, title: &str) -> Area {
    panels::banner(canvas, title, vec2(WIDTH / 2, BANNER.top));
    BANNER
}
