use super::{Point, vec2};

/// One frame of a picture in the ROM. It can be painted on a canvas, or shown as a sprite.
pub struct Image {
    /// Upright strips of eight pixels: each from top to bottom, a word for each row.
    pub words: &'static [u32],
    /// In pixels.
    pub width: u8,
    /// In pixels.
    pub height: u8,
    /// Up to the rightmost pixel that is not clear.
    pub ink_width: u8,
    /// Its number among all the images.
    pub id: u16,
    /// An index into the palettes that the [`SpriteCache`](super::SpriteCache) was given.
    pub palette: u8,
}

impl Image {
    /// Its width and height.
    pub const fn size(&self) -> Point {
        vec2(self.width as i32, self.height as i32)
    }

    /// Where its corner goes to have its middle at `centre`.
    pub const fn corner_for(&self, centre: Point) -> Point {
        vec2(centre.x - (self.width / 2) as i32, centre.y - (self.height / 2) as i32)
    }

    /// One strip from row `top` down. It is empty beside the image.
    pub fn strip(&self, index: i32, top: usize) -> &'static [u32] {
        let height = usize::from(self.height);
        let Ok(index) = usize::try_from(index) else { return &[] };
        self.words.get(index * height + top..(index + 1) * height).unwrap_or(&[])
    }
}
