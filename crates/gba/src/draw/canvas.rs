//! A full-screen layer to paint on at any time, without a thought for what it costs.
//!
//! Strokes wait in a queue, and are carried out in what is left of each frame. The screen changes only when
//! the queue is empty, so no frame is dropped and nothing is seen half painted.

use alloc::boxed::Box;
use alloc::collections::VecDeque;

use logic::keys::KeyMap;

use super::buttons;
use super::surface::Surface;
use super::{Area, Image, Pen, Point, vec2};
use crate::timing;
use crate::video::{self, Layer, Palette};

/// Far more than any screen asks for at once.
const MOST_STROKES: usize = 512;
const MOST_TEXT_BOXES: usize = 48;

enum Stroke {
    Wipe(Area),
    Fill(Area, u8),
    Slide(Area, i32),
    SlideAcross(Area, i32),
    Image {
        image: &'static Image,
        corner: Point,
        clip: Area,
    },
    /// `corner` is that of the next copy to paint; each row of copies starts at `first_x`.
    Pattern {
        image: &'static Image,
        corner: Point,
        first_x: i32,
        clip: Area,
    },
    /// `corner` is that of the letter at byte `done`.
    Text {
        text: Box<str>,
        done: usize,
        corner: Point,
        pen: Pen,
    },
}

/// A moment in a canvas's painting, by which a sprite knows when it can hand over to the canvas.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fence(u32);

/// One of the two layers that can be painted. Colour 0 is clear.
pub struct Canvas {
    layer: Layer,
    palette: &'static Palette,
    /// Set only while it differs from the default, to spare other text the search.
    key_map: Option<KeyMap>,
    surface: Surface,
    queue: VecDeque<Stroke>,
    text_boxes: heapless::Vec<Area, MOST_TEXT_BOXES>,
    asked: Fence,
    shown: Fence,
    is_held_back: bool,
}

impl Canvas {
    /// A clear canvas for [`Layer::Board`] or [`Layer::Overlay`]. It takes 19 KB of heap for its pixels.
    pub fn new(layer: Layer) -> Self {
        let queue = VecDeque::with_capacity(MOST_STROKES);
        Self {
            layer,
            palette: &[0; _],
            key_map: None,
            surface: Surface::new(),
            queue,
            text_boxes: heapless::Vec::new(),
            asked: Fence(1),
            shown: Fence(0),
            is_held_back: false,
        }
    }

    /// Gives the canvas these colours, at once.
    pub fn use_palette(&mut self, palette: &'static Palette) {
        self.palette = palette;
        self.relight();
    }

    /// Follows a change of brightness.
    pub fn relight(&self) {
        video::load_canvas_palette(self.layer, self.palette);
    }

    /// In the text that follows, a button stands for its job in a game, and is shown as the one that has it.
    pub fn use_key_map(&mut self, key_map: KeyMap) {
        self.key_map = Some(key_map).filter(|key_map| *key_map != KeyMap::default());
    }

    /// Clears the whole canvas.
    pub fn wipe(&mut self) {
        self.is_held_back = false;
        self.queue.clear();
        self.text_boxes.clear();
        self.ask(Stroke::Wipe(Area::SCREEN));
    }

    /// Makes `area` clear again, and forgets the text boxes in it.
    pub fn clear(&mut self, area: Area) {
        self.text_boxes.retain(|old| !area.encloses(*old));
        self.ask(Stroke::Fill(area, 0));
    }

    /// Fills with a colour, by its number in the canvas's palette.
    pub fn fill(&mut self, area: Area, colour: impl Into<u8>) {
        self.ask(Stroke::Fill(area, colour.into()));
    }

    /// Moves what is in `area` down, or up for a negative number.
    pub fn slide(&mut self, area: Area, down: i32) {
        self.ask(Stroke::Slide(area, down));
    }

    /// Moves what is in `area` to the right, or to the left for a negative number.
    pub fn slide_across(&mut self, area: Area, right: i32) {
        let area = area.within(Area::SCREEN);
        if !area.is_empty() {
            self.ask(Stroke::SlideAcross(area, right));
        }
    }

    /// Paints an image, with its top left at `corner`.
    pub fn image(&mut self, image: &'static Image, corner: Point) {
        self.image_within(image, corner, Area::SCREEN);
    }

    /// Paints an image, with its middle at `centre`.
    pub fn image_around(&mut self, image: &'static Image, centre: Point) {
        self.image(image, image.corner_for(centre));
    }

    /// Paints only the part of an image that falls within `clip`.
    pub fn image_within(&mut self, image: &'static Image, corner: Point, clip: Area) {
        self.ask(Stroke::Image { image, corner, clip });
    }

    /// Covers `area` with copies of `image`.
    pub fn pattern(&mut self, image: &'static Image, area: Area) {
        self.pattern_from(image, area.corner(), area);
    }

    /// The same, with the first copy at `corner`, which is above or to the left of `clip`.
    pub fn pattern_from(&mut self, image: &'static Image, corner: Point, clip: Area) {
        if !clip.is_empty() {
            self.ask(Stroke::Pattern { image, corner, first_x: corner.x, clip });
        }
    }

    /// Writes one line, with its top at `at.y`, and the pen's end or middle of it at `at.x`.
    pub fn text(&mut self, text: &str, at: Point, pen: Pen) {
        let room = self.text_boxes.iter().rfind(|room| room.contains(at)).unwrap_or(&Area::SCREEN);
        self.text_in(*room, text, at, pen);
    }

    /// The same for a line that must fit `room`, which is quicker than adding a box for it.
    pub fn text_in(&mut self, room: Area, text: &str, at: Point, pen: Pen) {
        let fits = |text: &str| room.encloses(pen.extent(text, at));
        let may_name_buttons = !text.is_ascii();
        let remapped =
            self.key_map.filter(|_| may_name_buttons).map(|key_map| buttons::remapped(text, &key_map, fits));
        let text = remapped.as_deref().unwrap_or(text);
        let extent = pen.extent(text, at);
        if !text.is_empty() && !room.encloses(extent) {
            // Only an emulator hears this, and it fails any playtest that comes by.
            agb::eprintln!("{:?} does not fit its box", text);
        }
        self.ask(Stroke::Text { text: text.into(), done: 0, corner: extent.corner(), pen });
    }

    /// Text that is written at a point in `area` must stay inside it, until the area is cleared.
    pub fn add_text_box(&mut self, area: Area) {
        self.text_boxes.retain(|old| !area.encloses(*old));
        if self.text_boxes.push(area).is_err() {
            agb::eprintln!("too many text boxes");
        }
    }

    /// While it is held back, painting goes on unseen. A wipe ends that.
    pub fn hold_back(&mut self, is_held_back: bool) {
        self.is_held_back = is_held_back;
    }

    /// Stands for all that has been asked for so far.
    pub fn fence(&self) -> Fence {
        self.asked
    }

    /// Whether all that was asked for before `fence` is on the screen.
    pub fn has_shown(&self, fence: Fence) -> bool {
        self.shown >= fence
    }

    /// Whether all that has been asked for is on the screen.
    pub fn is_at_rest(&self) -> bool {
        self.has_shown(self.asked)
    }

    /// Whether no stroke is waiting, so that the next [`Canvas::show`] has all that was asked for.
    pub fn is_painted(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether painting that can wait had better do so.
    pub fn is_backed_up(&self) -> bool {
        self.queue.len() > MOST_STROKES / 2
    }

    fn ask(&mut self, stroke: Stroke) {
        // A dropped frame is better than a queue that outgrows the heap.
        while self.queue.len() == MOST_STROKES {
            self.paint(0);
        }
        self.queue.push_back(stroke);
        self.asked.0 += 1;
    }

    /// Carries out strokes until the frame reaches `last_line`. It always does a little, so it cannot starve.
    pub fn paint(&mut self, last_line: u32) {
        while let Some(stroke) = self.queue.front_mut() {
            if stroke.advance(&mut self.surface) {
                self.queue.pop_front();
            }
            if timing::lines_used() >= last_line {
                break;
            }
        }
    }

    /// Hands finished painting to the screen, until the frame reaches `last_line`.
    pub fn show(&mut self, last_line: u32) {
        if !self.is_at_rest()
            && self.is_painted()
            && !self.is_held_back
            && self.surface.show(self.layer, || timing::lines_used() < last_line)
        {
            self.shown = self.asked;
        }
    }
}

impl Stroke {
    /// Paints a small part, and says whether that was the last.
    fn advance(&mut self, surface: &mut Surface) -> bool {
        match self {
            Self::Wipe(area) => {
                surface.wipe(take_band(area));
                return area.is_empty();
            }
            Self::Fill(area, colour) => {
                surface.fill(take_band(area), *colour);
                return area.is_empty();
            }
            Self::Slide(area, down) => {
                surface.slide(take_band(area), *down);
                return area.is_empty();
            }
            Self::SlideAcross(area, right) => {
                // From the leading end, so that no strip is overwritten before it is read.
                let strip = if *right > 0 { area.right - 1 } else { area.left } >> 3;
                surface.slide_across(*area, *right, strip as usize);
                if *right > 0 {
                    area.right = strip * 8;
                } else {
                    area.left = strip * 8 + 8;
                }
                return area.is_empty();
            }
            Self::Image { image, corner, clip } => surface.stamp(image, *corner, *clip, 1),
            Self::Pattern { image, corner, first_x, clip } => {
                surface.stamp(image, *corner, *clip, 1);
                corner.x += image.size().x;
                if corner.x >= clip.right {
                    *corner = vec2(*first_x, corner.y + image.size().y);
                }
                return corner.y >= clip.bottom;
            }
            Self::Text { text, done, corner, pen } => {
                let Some(letter) = text[*done..].chars().next() else { return true };
                corner.x += pen.write(letter, *corner, surface);
                *done += letter.len_utf8();
                return *done == text.len();
            }
        }
        true
    }
}

/// Cuts up to four strips off the left of `area`.
fn take_band(area: &mut Area) -> Area {
    let band = Area { right: ((area.left & !7) + 32).min(area.right), ..*area };
    area.left = band.right;
    band
}
