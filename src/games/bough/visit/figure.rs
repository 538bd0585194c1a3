//! A visitor's large figure: where it is, and in which pose.

use core::cell::Cell;

use gba::draw::{Point, Sprites, vec2};
use logic::bough::twist::Visitor;

use super::throws::Curve;
use crate::games::bough::visitors::{Pose, SIZE};

/// A place that is as near as this is taken without a step.
const NEAR: i32 = 3;
/// The frame of a pose at which its second picture is shown.
const SECOND_PICTURE: u32 = 16;

/// A pose that passes.
struct Gesture {
    pose: Pose,
    /// The frames left of each of its two pictures.
    frames: [u8; 2],
}

pub struct Figure {
    visitor: Visitor,
    centre: Point,
    looks_right: bool,
    /// In pixels a frame.
    speed: i32,
    pub pose: Pose,
    gesture: Option<Gesture>,
    trip: Option<Curve>,
    arrival: Option<Gesture>,
    /// The pose that was shown last, and its frame. It stays while the blank has no time to load the next.
    shown: Cell<Option<(Pose, u32)>>,
}

impl Figure {
    pub fn new(visitor: Visitor, centre: Point, looks_right: bool, speed: i32) -> Self {
        Self {
            visitor,
            centre,
            looks_right,
            speed,
            pose: Pose::Idle,
            gesture: None,
            trip: None,
            arrival: None,
            shown: Cell::new(None),
        }
    }

    pub fn centre(&self) -> Point {
        self.centre
    }

    /// Where a pixel of the picture is, whichever way that looks.
    pub fn at(&self, pixel: Point) -> Point {
        let offset = pixel - vec2(SIZE / 2, SIZE / 2);
        self.centre + if self.looks_right { vec2(-offset.x, offset.y) } else { offset }
    }

    /// Stays in a pose's first picture.
    pub fn hold(&mut self, pose: Pose, frames: u8) {
        self.play(pose, [frames, 0]);
    }

    /// Goes through a pose's two pictures, for so many frames each.
    pub fn play(&mut self, pose: Pose, frames: [u8; 2]) {
        self.gesture = Some(Gesture { pose, frames });
    }

    /// Sets off at once, and gives the frames that the way takes.
    pub fn go_to(&mut self, place: Point) -> u8 {
        let way = place - self.centre;
        let frames = (way.x.abs().max(way.y.abs()) / self.speed).clamp(1, u8::MAX.into()) as u8;
        self.looks_right = if way.x == 0 { self.looks_right } else { way.x > 0 };
        (self.gesture, self.trip) = (None, Some(Curve::straight(self.centre, place, frames)));
        frames
    }

    /// Holds a pose at the end of the trip that has just begun, looking to the left.
    pub fn on_arrival(&mut self, pose: Pose, frames: u8) {
        self.arrival = Some(Gesture { pose, frames: [frames, 0] });
    }

    pub fn is_travelling(&self) -> bool {
        self.trip.is_some()
    }

    pub fn is_gesturing(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn is_at_rest(&self) -> bool {
        self.gesture.is_none() && self.trip.is_none()
    }

    /// With nothing else to do, it goes to its `place` and looks that way there.
    pub fn update(&mut self, place: Point, looks_right: bool) {
        if let Some(Gesture { frames, .. }) = &mut self.gesture {
            let left = &mut frames[usize::from(frames[0] == 0)];
            *left = left.saturating_sub(1);
        }
        self.gesture.take_if(|gesture| gesture.frames == [0, 0]);
        if let Some(trip) = &mut self.trip {
            self.centre = trip.advance();
        }
        if self.trip.take_if(|trip| trip.frames_left() == 0).is_some() && self.arrival.is_some() {
            (self.gesture, self.looks_right) = (self.arrival.take(), false);
        }
        if self.trip.is_none() && (place - self.centre).manhattan_distance() <= NEAR {
            (self.centre, self.looks_right) = (place, looks_right);
        } else if self.is_at_rest() {
            self.go_to(place);
        }
    }

    pub fn show(&self, sprites: &mut Sprites, frame: u32) {
        self.show_raised(sprites, frame, 0);
    }

    /// For one who hovers or hops.
    pub fn show_raised(&self, sprites: &mut Sprites, frame: u32, height: i32) {
        let (pose, frame) = match &self.gesture {
            Some(Gesture { pose, frames: [0, _] }) => (*pose, SECOND_PICTURE),
            Some(Gesture { pose, .. }) => (*pose, 0),
            None if self.is_travelling() => (Pose::Moving, frame),
            None => (self.pose, frame),
        };
        let is_late = !sprites.has_time_for(pose.image(self.visitor, frame));
        let (pose, frame) = self.shown.get().filter(|_| is_late).unwrap_or((pose, frame));
        self.shown.set(Some((pose, frame)));
        pose.show(self.visitor, sprites, self.centre - vec2(0, height), frame, self.looks_right);
    }
}
