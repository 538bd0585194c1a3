use super::{Point, vec2};
use crate::video::{HEIGHT, WIDTH};

/// A rectangle of pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the edges are what they say")]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// The whole screen.
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    /// From its top left corner and its size.
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// From its middle and its size.
    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// In pixels.
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    /// In pixels.
    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// The top left one.
    pub const fn corner(self) -> Point {
        vec2(self.left, self.top)
    }

    /// Rounded towards zero.
    pub const fn centre(self) -> Point {
        vec2((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Smaller by this much on every side.
    pub const fn inset(self, by: i32) -> Self {
        Self { left: self.left + by, top: self.top + by, right: self.right - by, bottom: self.bottom - by }
    }

    /// Whether it holds no pixel.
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

    /// The smallest that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Whether all of `other` is inside it.
    pub fn encloses(self, other: Self) -> bool {
        other.within(self) == other
    }
}
