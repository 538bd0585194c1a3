//! A figure on the stage: where it is, where it is going, and how it looks meanwhile.

use gba::draw::{Area, Point, Sprites, vec2, wave};
use gba::video::WIDTH;
use logic::bough::twist::Visitor;

use super::figure::{Figure, Prop};
use crate::games::bough::visitors::Pose;
use crate::ui::cast::Mood;

const THOUGHT_FRAMES: u8 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    Walking,
    Flying,
    Tossed,
    Falling,
    Hopping,
}

struct Journey {
    gait: Gait,
    from: Point,
    frames: i32,
    frames_done: i32,
}

pub struct Actor {
    pub figure: Figure,
    pub mood: Mood,
    pub pose: Pose,
    pub looks_left: bool,
    /// Where the feet are, or will be when the journey is over.
    mark: Point,
    journey: Option<Journey>,
    thought: Option<(Prop, u8)>,
}

impl Actor {
    pub fn new(figure: Figure, mark: Point) -> Self {
        let looks_left = mark.x > WIDTH / 2;
        Self { figure, mood: Mood::Idle, pose: Pose::Idle, looks_left, mark, journey: None, thought: None }
    }

    pub fn mark(&self) -> Point {
        self.mark
    }

    /// From the feet to the top of the head, with any hop.
    fn height(&self) -> i32 {
        match self.figure {
            Figure::Guest(Visitor::Burr) => 44,
            Figure::Guest(_) if self.pose == Pose::Defeated => 51,
            Figure::Friend(_) if self.mood == Mood::Cheering => 36,
            figure => figure.size().y,
        }
    }

    /// What it takes up on its mark.
    pub fn area(&self) -> Area {
        let (width, height) = (self.figure.size().x, self.height());
        Area::new(self.mark.x - width / 2, self.mark.y - height, width, height)
    }

    pub fn go(&mut self, gait: Gait, to: Point) {
        let (from, way) = (self.mark, to - self.mark);
        let distance = way.x.abs().max(way.y.abs());
        let frames = match gait {
            Gait::Walking | Gait::Flying => 1 + distance * 4 / self.figure.pace(),
            Gait::Tossed | Gait::Falling => 18 + distance / 8,
            Gait::Hopping => 16,
        };
        if way.x != 0 && gait != Gait::Tossed {
            self.looks_left = way.x < 0;
        }
        (self.mark, self.journey) = (to, Some(Journey { gait, from, frames, frames_done: 0 }));
    }

    pub fn think(&mut self, of: Prop) {
        self.thought = Some((of, THOUGHT_FRAMES));
    }

    pub fn is_still(&self) -> bool {
        self.journey.is_none() && self.thought.is_none()
    }

    pub fn advance(&mut self) {
        self.journey.take_if(|journey| {
            journey.frames_done += 1;
            journey.frames_done == journey.frames
        });
        self.thought.take_if(|(_, frames_left)| {
            *frames_left -= 1;
            *frames_left == 0
        });
    }

    /// With less motion, nothing bounces.
    fn feet(&self, less_motion: bool) -> Point {
        let Some(Journey { gait, from, frames, frames_done }) = self.journey else { return self.mark };
        let in_256ths = frames_done * 256 / frames;
        let along = if gait == Gait::Falling { in_256ths * in_256ths / 256 } else { in_256ths };
        let lift = match (gait, self.figure) {
            _ if less_motion => 0,
            (Gait::Tossed, _) => wave(in_256ths as u32 / 8, 20),
            (Gait::Hopping, _) => wave(in_256ths as u32 / 8, 9),
            // A visitor has pictures for walking.
            (Gait::Walking, Figure::Friend(_)) => wave(frames_done as u32 * 3, 3).abs(),
            _ => 0,
        };
        let way = self.mark - from;
        from + vec2(way.x * along / 256, way.y * along / 256 - lift)
    }

    pub fn show(&self, sprites: &mut Sprites, frame: u32, is_talking: bool, less_motion: bool) {
        let feet = self.feet(less_motion);
        let centre = feet - vec2(0, self.figure.size().y / 2);
        if let Some((thought, _)) = self.thought {
            thought.show(sprites, feet - vec2(0, self.height() + 9), frame);
        }
        match self.figure {
            Figure::Friend(character) => {
                let (mood, frame) = match self.mood {
                    Mood::Idle if is_talking && frame % 32 < 16 => (Mood::Shooting, frame),
                    // A cheer would hop.
                    Mood::Cheering if less_motion => (Mood::Cheering, 0),
                    mood => (mood, frame),
                };
                mood.show_as(character, sprites, centre, frame, self.looks_left);
            }
            Figure::Guest(visitor) => {
                let pose = match (self.pose, self.journey.as_ref().map(|journey| journey.gait)) {
                    (Pose::Idle, Some(Gait::Walking | Gait::Flying)) => Pose::Moving,
                    (Pose::Idle, _) if is_talking => Pose::Talking,
                    (pose, _) => pose,
                };
                pose.show(visitor, sprites, centre, frame, !self.looks_left);
            }
            Figure::Thing(prop) => prop.show(sprites, centre, frame),
        }
    }
}
