//! A backdrop, cut into the tiles and maps of two background layers.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Colour, Palette, Picture};

/// What video memory has left for a backdrop beside the two canvases.
const PLACE_TILES: usize = 591;
const PLACE_PALETTES: usize = 14;

const MAP_COLUMNS: usize = 32;
const MAP_ROWS: usize = 20;
const FLIP_ACROSS: u16 = 1 << 10;
const FLIP_DOWN: u16 = 1 << 11;

type Block = [[Option<Colour>; 8]; 8];

/// A backdrop of two layers, as tiles that they share and a map of each.
pub struct Place {
    /// Each is eight rows of eight palette indices. Mirror images are kept once.
    pub tiles: Vec<[u32; 8]>,
    /// Each tile of a map has all its colours in one of them.
    pub palettes: Vec<Palette>,
    /// The map of the far layer: 32 by 20 of the hardware's entries, each a tile, its flips and a palette.
    pub sky: Vec<u16>,
    /// The same for the near layer.
    pub land: Vec<u16>,
}

impl Place {
    /// Reads `sky.png` and `land.png`.
    pub fn read(folder: &Path) -> Result<Self> {
        let (sky, land) = (Picture::read(&folder.join("sky.png"))?, Picture::read(&folder.join("land.png"))?);
        Self::new(&sky, &land).with_context(|| folder.display().to_string())
    }

    fn new(sky: &Picture, land: &Picture) -> Result<Self> {
        let blocks: Vec<Block> = blocks(sky).chain(blocks(land)).collect();
        let palettes = share_palettes(&blocks)?;
        let mut tiles = Vec::new();
        let mut sky: Vec<u16> = blocks.iter().map(|block| map_entry(block, &palettes, &mut tiles)).collect();
        let count = tiles.len();
        ensure!(count <= PLACE_TILES, "{count} different 8x8 tiles, and there is room for {PLACE_TILES}");
        let land = sky.split_off(MAP_COLUMNS * MAP_ROWS);
        Ok(Self { tiles, palettes, sky, land })
    }
}

fn blocks(picture: &Picture) -> impl Iterator<Item = Block> {
    (0..MAP_COLUMNS * MAP_ROWS).map(|index| {
        let (left, top) = (index % MAP_COLUMNS * 8, index / MAP_COLUMNS * 8);
        std::array::from_fn(|y| std::array::from_fn(|x| picture.pixel(left + x, top + y)))
    })
}

/// Palettes such that each block has all its colours in one. The most colourful choose first.
fn share_palettes(blocks: &[Block]) -> Result<Vec<Palette>> {
    let mut needs: Vec<Palette> = blocks.iter().map(|block| Palette::of(block.concat())).collect();
    needs.sort_by_key(|need| Reverse(need.0.len()));
    let mut palettes: Vec<Palette> = Vec::new();
    for need in needs {
        ensure!(
            need.fits(),
            "an 8x8 tile has {} colours, and a palette holds {}",
            need.0.len(),
            Palette::ROOM
        );
        let merged = |palette: &Palette| Palette::of(palette.0.iter().chain(&need.0).copied().map(Some));
        let with_room = palettes.iter_mut().filter(|palette| merged(palette).fits());
        match with_room.min_by_key(|palette| merged(palette).0.len() - palette.0.len()) {
            Some(palette) => *palette = merged(palette),
            None => palettes.push(need),
        }
    }
    let count = palettes.len();
    ensure!(
        count <= PLACE_PALETTES,
        "its colours take {count} palettes, and there is room for {PLACE_PALETTES}"
    );
    Ok(palettes)
}

/// The hardware's word for a block: a tile, flipped or not, and a palette. Adds a tile if none will do.
fn map_entry(block: &Block, palettes: &[Palette], tiles: &mut Vec<[u32; 8]>) -> u16 {
    let (bank, palette) = (palettes.iter().enumerate())
        .find(|(_, palette)| block.iter().all(|&row| palette.pack(row).is_ok()))
        .expect("every block was given a palette");
    let flipped = |flips: u16| -> [u32; 8] {
        std::array::from_fn(|y| {
            let mut row = block[if flips & FLIP_DOWN != 0 { 7 - y } else { y }];
            if flips & FLIP_ACROSS != 0 {
                row.reverse();
            }
            palette.pack(row).expect("this palette has the block's colours")
        })
    };
    let known = [0, FLIP_ACROSS, FLIP_DOWN, FLIP_ACROSS | FLIP_DOWN].into_iter().find_map(|flips| {
        let wanted = flipped(flips);
        Some(tiles.iter().position(|tile| *tile == wanted)? as u16 | flips)
    });
    let tile = known.unwrap_or_else(|| {
        tiles.push(flipped(0));
        tiles.len() as u16 - 1
    });
    tile | (bank as u16) << 12
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(colour: impl Fn(usize, usize) -> usize) -> Picture {
        let pixels = (0..256 * 160).map(|at| Some(colour(at % 256, at / 256) as u16)).collect();
        Picture { path: "test.png".into(), width: 256, height: 160, pixels }
    }

    #[test]
    fn the_maps_draw_the_picture_again_and_mirror_images_share_a_tile() {
        let mirrored = picture(|x, y| (x.min(255 - x) + 3 * y.min(159 - y)) / 11);
        let place = Place::new(&mirrored, &mirrored).unwrap();
        assert!(place.tiles.len() <= 16 * 10);
        for (at, pixel) in mirrored.pixels.iter().enumerate() {
            let (x, y) = (at % 256, at / 256);
            let entry = place.land[y / 8 * MAP_COLUMNS + x / 8];
            let within = |along: usize, flip: u16| if entry & flip != 0 { 7 - along % 8 } else { along % 8 };
            let row = place.tiles[usize::from(entry & 1023)][within(y, FLIP_DOWN)];
            let index = row >> (4 * within(x, FLIP_ACROSS)) & 15;
            assert_eq!(Some(place.palettes[usize::from(entry >> 12)].entries()[index as usize]), *pixel);
        }
    }

    #[test]
    fn too_colourful_a_tile_is_refused() {
        let gaudy = picture(|x, y| x % 8 + y % 2 * 8);
        let refusal = Place::new(&gaudy, &gaudy).err().unwrap();
        assert_eq!(refusal.to_string(), "an 8x8 tile has 16 colours, and a palette holds 15");
    }
}
