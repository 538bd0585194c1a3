//! Sprites and fonts, cut into frames.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::{Palette, Picture, to_rgb};

/// A picture of one frame, or of several side by side if its name ends in their size, as in `piece_16x16.png`.
pub struct Sheet {
    /// The file's name without the size.
    pub name: String,
    /// All the frames, from left to right.
    pub picture: Picture,
    /// Width and height. Without them, the whole picture is one frame.
    pub frame_size: Option<(usize, usize)>,
}

/// One frame, in strips eight pixels wide: each strip from top to bottom, a word for each row.
#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    /// In pixels, before it is filled up to whole strips.
    pub width: usize,
    /// In pixels, which is also the words of one strip.
    pub height: usize,
    /// Up to the rightmost pixel that is not clear.
    pub ink_width: usize,
    /// Eight palette indices each, the leftmost in the lowest four bits.
    pub words: Vec<u32>,
}

/// Reads `piece_16x16.png` as `piece`, in frames of 16 by 16.
pub fn name_and_frame_size(path: &Path) -> (String, Option<(usize, usize)>) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let sized = stem.rsplit_once('_').and_then(|(name, size)| {
        let (width, height) = size.split_once('x')?;
        Some((name.to_owned(), Some((width.parse().ok()?, height.parse().ok()?))))
    });
    sized.unwrap_or_else(|| (stem.into_owned(), None))
}

impl Sheet {
    /// Refuses a picture that is not one row of frames of the size in its name.
    pub fn read(path: &Path) -> Result<Self> {
        Self::new(Picture::read(path)?)
    }

    fn new(picture: Picture) -> Result<Self> {
        let (name, frame_size) = name_and_frame_size(&picture.path);
        if let Some((width, height)) = frame_size {
            let fits = picture.width.is_multiple_of(width) && picture.height == height;
            ensure!(fits, "{}: not a row of {width}x{height} frames", picture.path.display());
        }
        Ok(Self { name, picture, frame_size })
    }

    /// Cuts them apart. It fails at a colour that the palette lacks.
    pub fn frames(&self, palette: &Palette) -> Result<Vec<Frame>> {
        let (width, height) = self.frame_size.unwrap_or((self.picture.width, self.picture.height));
        (0..self.picture.width).step_by(width).map(|left| self.frame(left, width, height, palette)).collect()
    }

    fn frame(&self, left: usize, width: usize, height: usize, palette: &Palette) -> Result<Frame> {
        let pixel = |x: usize, y: usize| self.picture.pixel(left + x, y).filter(|_| x < width);
        let mut words = Vec::new();
        for strip in (0..width).step_by(8) {
            for y in 0..height {
                words.push(palette.pack(std::array::from_fn(|x| pixel(strip + x, y))).map_err(|stray| {
                    let (path, [red, green, blue]) = (self.picture.path.display(), to_rgb(stray));
                    anyhow!("{path}: #{red:02x}{green:02x}{blue:02x} in row {y} is not in the folder's palette.png")
                })?);
            }
        }
        let ink_width =
            (0..width).rfind(|&x| (0..height).any(|y| pixel(x, y).is_some())).map_or(0, |x| x + 1);
        Ok(Frame { width, height, ink_width, words })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(name: &str, pixels: &[u16]) -> Result<Sheet> {
        let pixels: Vec<_> = pixels.iter().map(|&colour| (colour != 0).then_some(colour)).collect();
        Sheet::new(Picture { path: name.into(), width: pixels.len(), height: 1, pixels })
    }

    #[test]
    fn frames_are_cut_apart_and_packed_from_the_left() {
        let sheet = sheet("dot_3x1.png", &[7, 9, 0, 0, 0, 9]).unwrap();
        let frames = sheet.frames(&sheet.picture.palette().unwrap()).unwrap();
        let found: Vec<_> = frames.iter().map(|frame| (frame.words[0], frame.ink_width)).collect();
        assert_eq!((sheet.name.as_str(), found), ("dot", vec![(0x021, 2), (0x200, 3)]));
    }

    #[test]
    fn a_stray_colour_or_a_wrong_size_is_named() {
        let stray = sheet("dot.png", &[31]).unwrap().frames(&Palette::default()).unwrap_err();
        assert_eq!(stray.to_string(), "dot.png: #ff0000 in row 0 is not in the folder's palette.png");
        let uneven = sheet("dot_2x1.png", &[1, 1, 1]).err().unwrap();
        assert_eq!(uneven.to_string(), "dot_2x1.png: not a row of 2x1 frames");
    }
}
