//! The score in the results, which counts up from nothing, or the time of a race.

use alloc::string::ToString;

use gba::draw::{Area, Canvas, vec2};
use logic::clock::Time;

use crate::sounds::effects;
use crate::ui::panels::INK;
use crate::ui::text::HEADING;
use crate::ui::{Colour, Context};

const MOST_STEPS: u32 = 12;
/// The canvas comes to rest between two steps, so that the menu can paint too.
const FRAMES_A_STEP: u32 = 3;

pub struct Tally {
    area: Area,
    score: u32,
    /// The score is a number of frames.
    is_time: bool,
    steps: u32,
    age: u32,
    /// The step that is on the canvas.
    painted: u32,
}

impl Tally {
    /// It is written at the right end of `area`.
    pub fn new(area: Area, score: u32, context: &Context) -> Self {
        let mut tally =
            Self { area, score, is_time: false, steps: score.min(MOST_STEPS), age: 0, painted: 0 };
        if context.save.options.less_motion {
            tally.finish();
        }
        tally
    }

    /// A time is there at once.
    pub fn of_time(area: Area, frames: u32) -> Self {
        Self { area, score: frames, is_time: true, steps: 0, age: 0, painted: 0 }
    }

    pub fn label(&self) -> &'static str {
        if self.is_time { "Time" } else { "Score" }
    }

    pub fn finish(&mut self) {
        self.age = self.steps * FRAMES_A_STEP;
    }

    /// The number that is on the canvas.
    pub fn value(&self) -> u32 {
        if self.painted == self.steps { self.score } else { self.score / self.steps * self.painted }
    }

    fn step(&self) -> u32 {
        (self.age / FRAMES_A_STEP).min(self.steps)
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        self.painted = self.step();
        let (mut digits, large) = (itoa::Buffer::new(), INK.in_font(&HEADING));
        let time = self.is_time.then(|| Time(self.score).to_string());
        let is_large = large.width(time.as_deref().unwrap_or(digits.format(self.score))) <= self.area.width();
        let (pen, down) = if is_large { (large, 0) } else { (INK, 4) };
        canvas.fill(self.area, Colour::Paper);
        canvas.text(
            time.as_deref().unwrap_or(digits.format(self.value())),
            vec2(self.area.right, self.area.top + down),
            pen.right_aligned(),
        );
    }

    /// Moves on by a frame.
    pub fn work(&mut self, context: &mut Context) {
        self.age = self.age.saturating_add(1);
        if self.step() != self.painted && context.overlay.is_at_rest() {
            self.paint(&mut context.overlay);
            context.sound.play_note(effects::TALLY, self.painted as usize / 2);
        }
    }
}
