//! `gfx/FOLDER/name.png` becomes `art::folder::NAME`, and `gfx/places/name/` becomes `art::places::NAME`.
//!
//! The pictures of a folder share its `palette.png`. Where there is none, each has its own palette.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use formats::folder::has_extension;
use formats::picture::{Frame, Palette, Picture, Place, Sheet};

use super::folder::{entries, name_of};

#[derive(Default)]
struct Art {
    code: String,
    palettes: Vec<Palette>,
    images: usize,
}

pub fn compile(gfx: &Path) -> Result<String> {
    let mut art = Art::default();
    for folder in entries(gfx, Path::is_dir)? {
        writeln!(art.code, "pub mod {} {{", name_of(&folder))?;
        if folder.ends_with("places") {
            entries(&folder, Path::is_dir)?.iter().try_for_each(|place| art.add_place(place))?;
        } else {
            art.add_sheets(&folder)?;
        }
        writeln!(art.code, "}}")?;
    }
    let palettes: Vec<_> = art.palettes.iter().map(Palette::entries).collect();
    writeln!(art.code, "pub static PALETTES: [[u16; 16]; {}] = {palettes:?};", palettes.len())?;
    writeln!(art.code, "pub const IMAGE_COUNT: usize = {};", art.images)?;
    Ok(art.code)
}

impl Art {
    fn add_sheets(&mut self, folder: &Path) -> Result<()> {
        let palette_file = folder.join("palette.png");
        let shared = palette_file.exists().then(|| Picture::read(&palette_file)?.palette()).transpose()?;
        if let Some(palette) = &shared {
            let index = self.palette_index(palette);
            writeln!(
                self.code,
                "#[allow(dead_code, reason = \"only a canvas asks for it\")] pub const PALETTE: usize = {index};"
            )?;
        }
        for path in entries(folder, |path| has_extension(path, "png") && path != palette_file)? {
            let sheet = Sheet::read(&path)?;
            let palette = shared.clone().map_or_else(|| sheet.picture.palette(), Ok)?;
            let images: Vec<_> =
                sheet.frames(&palette)?.iter().map(|frame| self.image(frame, &palette)).collect();
            let (name, count, images) = (sheet.name.to_uppercase(), images.len(), images.join(", "));
            match sheet.frame_size {
                Some(_) => writeln!(self.code, "pub static {name}: [super::Image; {count}] = [{images}];")?,
                None => writeln!(self.code, "pub static {name}: super::Image = {images};")?,
            }
        }
        Ok(())
    }

    fn image(&mut self, Frame { width, height, ink_width, words }: &Frame, palette: &Palette) -> String {
        let (id, palette) = (self.images, self.palette_index(palette));
        self.images += 1;
        format!(
            "super::Image {{ words: &{words:?}, width: {width}, height: {height}, ink_width: {ink_width}, \
             id: {id}, palette: {palette} }}"
        )
    }

    fn palette_index(&mut self, palette: &Palette) -> usize {
        self.palettes.iter().position(|known| known == palette).unwrap_or_else(|| {
            self.palettes.push(palette.clone());
            self.palettes.len() - 1
        })
    }

    fn add_place(&mut self, folder: &Path) -> Result<()> {
        let Place { tiles, palettes, sky, land } = Place::read(folder)?;
        let (name, tiles) = (name_of(folder).to_uppercase(), tiles.concat());
        let palettes: Vec<_> = palettes.iter().map(Palette::entries).collect();
        // Two entries to a word, which is how video memory is quickest to fill.
        let [sky, land] = [sky, land].map(|map| -> Vec<_> {
            map.chunks(2).map(|pair| u32::from(pair[0]) | u32::from(pair[1]) << 16).collect()
        });
        Ok(writeln!(
            self.code,
            "pub static {name}: super::Backdrop = \
             super::Backdrop {{ tiles: &{tiles:?}, palettes: &{palettes:?}, sky: &{sky:?}, land: &{land:?} }};"
        )?)
    }
}
