//! Pixel maps: pictures written as text, one character a pixel.
//!
//! ```text
//! ; A comment.
//! palette ../palette.pix
//! k = #291829
//!
//! frame open
//! .kk.
//! k..k
//! ```
//!
//! `palette` takes the colours of another file, and `.` is transparent. A file named `NAME_WxH.pix` holds
//! frames of that size, which are padded on the right and at the bottom and laid left to right. Any other
//! file holds one frame, as large as its rows.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use formats::picture::name_and_frame_size;

use crate::picture::{CLEAR, Picture, Rgba};

/// Palettes may name palettes. A longer chain than this is taken for a loop.
const MAX_DEPTH: usize = 8;

#[derive(Default)]
struct Sheet {
    frame_size: Option<(usize, usize)>,
    colours: HashMap<char, Rgba>,
    frames: Vec<Vec<Vec<Rgba>>>,
}

/// Gives `None` for a file that holds only colours.
pub fn render(path: &Path, text: &str) -> Result<Option<Picture>> {
    Ok(Sheet::parse(path, text, 0)?.picture())
}

impl Sheet {
    fn parse(path: &Path, text: &str, depth: usize) -> Result<Self> {
        let (_, frame_size) = name_and_frame_size(path);
        let mut sheet = Self { frame_size, ..Self::default() };
        for (line, number) in text.lines().zip(1..) {
            sheet
                .add_line(line.trim(), path, depth)
                .with_context(|| format!("{}:{number}", path.display()))?;
        }
        Ok(sheet)
    }

    fn add_line(&mut self, line: &str, path: &Path, depth: usize) -> Result<()> {
        let words: Vec<_> = line.split_whitespace().take_while(|word| !word.starts_with(';')).collect();
        match words[..] {
            [] => {}
            ["palette", name] => {
                ensure!(depth < MAX_DEPTH, "the palettes name each other in a loop");
                let other = path.with_file_name(name);
                let text = fs::read_to_string(&other).with_context(|| other.display().to_string())?;
                self.colours.extend(Self::parse(&other, &text, depth + 1)?.colours);
            }
            ["frame", _, ..] => {
                ensure!(
                    self.frame_size.is_some() || self.frames.is_empty(),
                    "a second frame needs a size in the file's name, such as _16x16"
                );
                self.frames.push(Vec::new());
            }
            [key, "=", value] => {
                let key = key.parse().ok().filter(|&key| key != '.');
                let key = key.context("a colour's name is one character, and not `.`")?;
                let colour = colour(value).with_context(|| format!("`{value}` is not like #291829"))?;
                self.colours.insert(key, colour);
            }
            [row] => self.add_row(row)?,
            _ => bail!("expected a colour, a palette, a frame or a row without spaces"),
        }
        Ok(())
    }

    fn add_row(&mut self, text: &str) -> Result<()> {
        let pixel = |key| match key {
            '.' => Ok(CLEAR),
            _ => self.colours.get(&key).copied().with_context(|| format!("`{key}` has no colour")),
        };
        let row = text.chars().map(pixel).collect::<Result<Vec<_>>>()?;
        let mut rows = self.frames.pop().unwrap_or_default();
        if let Some((width, height)) = self.frame_size {
            ensure!(row.len() <= width, "the row has {} pixels, but a frame is {width} wide", row.len());
            ensure!(rows.len() < height, "the frame has more than {height} rows");
        }
        rows.push(row);
        self.frames.push(rows);
        Ok(())
    }

    fn picture(&self) -> Option<Picture> {
        let first = self.frames.first()?;
        let (width, height) = match self.frame_size {
            Some(size) => size,
            None => (first.iter().map(Vec::len).max()?, first.len()),
        };
        let mut pixels = Vec::new();
        for y in 0..height {
            for frame in &self.frames {
                let end = pixels.len() + width;
                pixels.extend(frame.get(y).into_iter().flatten());
                pixels.resize(end, CLEAR);
            }
        }
        Some(Picture { width: width * self.frames.len(), height, pixels })
    }
}

fn colour(text: &str) -> Option<Rgba> {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue, 255])
}

#[cfg(test)]
mod tests {
    use super::*;

    const INK: Rgba = [0x29, 0x18, 0x29, 255];

    #[test]
    fn frames_are_padded_and_laid_left_to_right() {
        let text = "; Two frames.\nk = #291829\nframe one\nk\nframe two\n.k\nk\n";
        let picture = render(Path::new("dot_2x2.pix"), text).unwrap().unwrap();
        let pixels = vec![INK, CLEAR, CLEAR, INK, CLEAR, CLEAR, INK, CLEAR];
        assert_eq!(picture, Picture { width: 4, height: 2, pixels });
    }

    #[test]
    fn a_lone_frame_is_as_large_as_its_rows() {
        let picture = render(Path::new("dot.pix"), "k = #291829\nk\n..k\n").unwrap().unwrap();
        assert_eq!((picture.width, picture.height), (3, 2));
    }

    #[test]
    fn a_palette_makes_no_picture() {
        assert_eq!(render(Path::new("palette.pix"), "k = #291829\n").unwrap(), None);
    }

    #[test]
    fn errors_give_the_file_the_line_and_the_cause() {
        for (text, message) in [
            ("\nq", "a_2x1.pix:2: `q` has no colour"),
            ("...", "a_2x1.pix:1: the row has 3 pixels, but a frame is 2 wide"),
            (".\n.", "a_2x1.pix:2: the frame has more than 1 rows"),
            ("k = #123", "a_2x1.pix:1: `#123` is not like #291829"),
        ] {
            assert_eq!(format!("{:#}", render(Path::new("a_2x1.pix"), text).unwrap_err()), message);
        }
    }
}
