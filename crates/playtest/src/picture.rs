//! Screenshots, and sheets of them.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fmt, fs, io};

/// Red, green and blue.
pub type Colour = [u8; 3];

/// Two are equal if every pixel is, which is how the picture tests compare them.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    pub(crate) fn from_fn(width: usize, height: usize, colour_at: impl Fn(usize, usize) -> Colour) -> Self {
        let pixels = (0..width * height).map(|index| colour_at(index % width, index / width)).collect();
        Self { width, height, pixels }
    }

    /// Lays pictures of one size out in rows, edge to edge. Places left over are black.
    pub fn sheet(pictures: &[Picture], columns: usize) -> Self {
        assert!(!pictures.is_empty() && columns > 0, "a sheet needs a picture and a column");
        let Self { width, height, .. } = pictures[0];
        let same_size = pictures.iter().all(|picture| (picture.width, picture.height) == (width, height));
        assert!(same_size, "the pictures of a sheet must have one size");
        Self::from_fn(width * columns, height * pictures.len().div_ceil(columns), |x, y| {
            let picture = pictures.get(y / height * columns + x / width);
            picture.map_or([0; 3], |picture| picture.pixel(x % width, y % height))
        })
    }

    /// In pixels: 240 for a screenshot.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In pixels: 160 for a screenshot.
    pub fn height(&self) -> usize {
        self.height
    }

    /// From the top left. It panics outside the picture.
    #[track_caller]
    pub fn pixel(&self, x: usize, y: usize) -> Colour {
        assert!(x < self.width && y < self.height, "({x}, {y}) is outside the picture");
        self.pixels[y * self.width + x]
    }

    /// Each pixel becomes a square, so edges stay sharp.
    pub fn scaled(&self, factor: usize) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| self.pixel(x / factor, y / factor))
    }

    /// The same picture with each colour changed.
    pub fn map(&self, change: impl Fn(Colour) -> Colour) -> Self {
        Self { pixels: self.pixels.iter().copied().map(change).collect(), ..*self }
    }

    /// With all eight bits of each colour: the emulator dims a backdrop in finer steps than a palette has.
    pub fn read_png(path: impl AsRef<Path>) -> io::Result<Self> {
        let mut decoder = png::Decoder::new(fs::File::open(path)?);
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let info = reader.next_frame(&mut bytes)?;
        if info.color_type != png::ColorType::Rgb {
            return Err(io::Error::other("not a picture in solid colours"));
        }
        Ok(Self {
            width: info.width as usize,
            height: info.height as usize,
            pixels: bytes.as_chunks().0.to_vec(),
        })
    }

    /// Makes the folder too, if it is missing.
    pub fn save_png(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_compression(png::Compression::Best);
        // Where the colours fit a palette, that makes a much smaller file.
        let palette = Vec::from_iter(BTreeSet::from_iter(self.pixels.iter().copied()));
        let data = if palette.len() <= 256 {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette.as_flattened());
            encoder.set_filter(png::FilterType::NoFilter);
            self.pixels.iter().map(|pixel| palette.partition_point(|colour| colour < pixel) as u8).collect()
        } else {
            encoder.set_color(png::ColorType::Rgb);
            self.pixels.as_flattened().to_vec()
        };
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&data)?;
        writer.finish()?;

        if let Some(folder) = path.as_ref().parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(path, bytes)
    }
}

/// A checksum stands for the pixels, so that a failed comparison does not print them all.
impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bytes = self.pixels.as_flattened().iter();
        let checksum = bytes.fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        write!(formatter, "Picture({}x{}, {checksum:08x})", self.width, self.height)
    }
}
