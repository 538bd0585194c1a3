//! PNG files, read into the console's colours and cut into the shapes that it draws.

mod place;
mod sheet;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use place::Place;
pub use sheet::{Frame, Sheet, name_and_frame_size};

/// Five bits each of red, green and blue, from the lowest.
pub type Colour = u16;

/// A picture whose pixels are either a colour or clear.
#[derive(Clone, Debug)]
pub struct Picture {
    /// For messages. It is empty if the picture came from no file.
    pub path: PathBuf,
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Row by row from the top, with `None` for clear.
    pub pixels: Vec<Option<Colour>>,
}

impl Picture {
    /// Decodes a PNG file, and names it in any error.
    pub fn read(path: &Path) -> Result<Self> {
        let read =
            || Ok::<_, anyhow::Error>(Self { path: path.to_owned(), ..Self::decode(File::open(path)?)? });
        read().with_context(|| path.display().to_string())
    }

    /// Takes any kind of PNG. A pixel that is less than half opaque is clear.
    pub fn decode(file: impl Read) -> Result<Self> {
        let mut decoder = png::Decoder::new(file);
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let info = reader.next_frame(&mut bytes)?;
        let pixels = bytes[..info.buffer_size()].chunks(info.color_type.samples()).map(|pixel| {
            let (red, green, blue, alpha) = match *pixel {
                [grey, alpha] => (grey, grey, grey, alpha),
                [red, green, blue, alpha] => (red, green, blue, alpha),
                _ => unreachable!("the decoder was told to add alpha"),
            };
            (alpha >= 128)
                .then(|| u16::from(red >> 3) | u16::from(green >> 3) << 5 | u16::from(blue >> 3) << 10)
        });
        let (width, height) = (info.width as usize, info.height as usize);
        Ok(Self { path: PathBuf::new(), width, height, pixels: pixels.collect() })
    }

    /// Clear pixels come out black.
    pub fn write(&self, path: &Path) -> Result<()> {
        let mut encoder = png::Encoder::new(File::create(path)?, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let bytes: Vec<u8> = self.pixels.iter().flat_map(|pixel| to_rgb(pixel.unwrap_or(0))).collect();
        Ok(encoder.write_header()?.write_image_data(&bytes)?)
    }

    /// Clear outside the picture.
    pub fn pixel(&self, x: usize, y: usize) -> Option<Colour> {
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { None }
    }

    /// The picture's colours in the order in which they first appear.
    pub fn palette(&self) -> Result<Palette> {
        let palette = Palette::of(self.pixels.iter().copied());
        let (path, count) = (self.path.display(), palette.0.len());
        ensure!(palette.fits(), "{path}: {count} colours, and a palette holds {}", Palette::ROOM);
        Ok(palette)
    }
}

/// The colours of a 16-colour palette, without its first, which is always clear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette(Vec<Colour>);

impl Palette {
    const ROOM: usize = 15;

    fn of(pixels: impl IntoIterator<Item = Option<Colour>>) -> Self {
        let mut colours = Vec::new();
        for colour in pixels.into_iter().flatten() {
            if !colours.contains(&colour) {
                colours.push(colour);
            }
        }
        Self(colours)
    }

    fn fits(&self) -> bool {
        self.0.len() <= Self::ROOM
    }

    /// Eight pixels as the console stores them, the leftmost in the lowest four bits. Fails with a stray colour.
    fn pack(&self, pixels: [Option<Colour>; 8]) -> Result<u32, Colour> {
        pixels.iter().rev().try_fold(0, |word, pixel| {
            let index = match *pixel {
                Some(colour) => 1 + self.0.iter().position(|&known| known == colour).ok_or(colour)?,
                None => 0,
            };
            Ok(word << 4 | index as u32)
        })
    }

    /// As palette memory holds them: the clear entry first, and black in those that are left over.
    pub fn entries(&self) -> [Colour; 16] {
        std::array::from_fn(|index| index.checked_sub(1).and_then(|at| self.0.get(at)).copied().unwrap_or(0))
    }
}

/// Eight bits each of red, green and blue.
pub fn to_rgb(colour: Colour) -> [u8; 3] {
    [0, 5, 10].map(|shift| (colour >> shift & 31) as u8).map(|level| level << 3 | level >> 2)
}
