use super::{Point, vec2};
use crate::video::{HEIGHT, WIDTH};

/// A rectangle of pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn corner(self) -> Point {
        vec2(self.left, self.top)
    }

    pub const fn centre(self) -> Point {
        vec2((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub const fn inset(self, by: i32) -> Self {
        Self { left: self.left + by, top: self.top + by, right: self.right - by, bottom: self.bottom - by }
    }

    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Its right edge counts, because that is where right-aligned text is written from.
    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x && point.x <= self.right && self.top <= point.y && point.y < self.bottom
    }

    /// The part that is also in `other`.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn encloses(self, other: Self) -> bool {
        other.within(self) == other
    }
}
