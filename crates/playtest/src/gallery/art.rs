//! The fruit, the backdrops, the fonts and the pens, as `gfx/` has them.

use formats::picture::{Picture as Art, to_rgb};
use logic::Fruit;

use crate::{Colour, Picture, project_path};

/// The width of a fruit, and the file that has the nine in frames of `FRAME` pixels.
pub const SIZES: [(usize, &str); 2] = [(14, "board/piece_16x16"), (10, "board/small_16x16")];
/// The side of the square in which a fruit of either size is drawn, in pixels.
pub const FRAME: usize = 16;
/// The backdrops of release 0.1.0.
#[deprecated = "`BACKDROPS` has them all"]
pub const PLACES: [&str; 7] = ["spring", "summer", "autumn", "winter", "green", "barn", "cellar"];
/// The folders of `gfx/places`, in the order of the docs' sheet of fruit.
pub const BACKDROPS: [&str; 20] = [
    "spring_dawn",
    "spring_brook",
    "spring",
    "summer_noon",
    "summer",
    "summer_night",
    "autumn_mist",
    "autumn",
    "autumn_storm",
    "winter_pond",
    "winter",
    "winter_night",
    "green",
    "hedgerow",
    "meadow",
    "rooftops",
    "sett",
    "belfry",
    "barn",
    "cellar",
];

/// The part of a backdrop that is looked at: the middle of where a board stands.
pub const PATCH: (usize, usize) = (96, 56);
const PATCH_CORNER: (usize, usize) = (72, 44);

/// The first colours of the overlay's palette.
pub const SIGN_COLOURS: [&str; 8] = ["ink", "cream", "gold", "red", "slate", "dim", "paper", "wood"];

/// A frame's pixels, row by row.
pub type Drawing = Vec<Option<Colour>>;

/// One frame of a font.
pub struct Letter {
    /// The character that it draws.
    pub name: char,
    /// Up to its rightmost ink, so 0 for a space.
    pub width: usize,
    /// From the corner of its frame, row by row.
    pub ink: Vec<(usize, usize)>,
}

fn read(name: &str) -> Art {
    Art::read(&project_path(&format!("gfx/{name}.png"))).expect("the build read it too")
}

/// In the order of [`Fruit::ALL`].
pub fn fruit_drawings(file: &str) -> Vec<Drawing> {
    let art = read(file);
    let pixel = |frame, at| art.pixel(frame * FRAME + at % FRAME, at / FRAME).map(to_rgb);
    (0..Fruit::ALL.len()).map(|frame| (0..FRAME * FRAME).map(|at| pixel(frame, at)).collect()).collect()
}

/// The pixels that are not clear, row by row, of each frame in a file of frames that are `width` wide.
pub fn outlines(file: &str, width: usize) -> Vec<Vec<(usize, usize)>> {
    let art = read(file);
    let outline = |frame: usize| {
        let points = (0..art.height).flat_map(|y| (0..width).map(move |x| (x, y)));
        points.filter(|&(x, y)| art.pixel(frame * width + x, y).is_some()).collect()
    };
    (0..art.width / width).map(outline).collect()
}

/// The [`PATCH`] of one of [`BACKDROPS`], with its land in front of its sky.
pub fn backdrop(place: &str) -> Picture {
    let [land, sky] = ["land", "sky"].map(|layer| read(&format!("places/{place}/{layer}")));
    Picture::from_fn(PATCH.0, PATCH.1, |x, y| {
        let (x, y) = (PATCH_CORNER.0 + x, PATCH_CORNER.1 + y);
        to_rgb(land.pixel(x, y).or(sky.pixel(x, y)).unwrap_or(0))
    })
}

/// One of [`SIGN_COLOURS`].
pub fn sign_colour(name: &str) -> Colour {
    let index = SIGN_COLOURS.iter().position(|&it| it == name).expect("the signs have this colour");
    to_rgb(read("ui/palette").palette().expect("the build read it too").entries()[1 + index])
}

/// The small letters of running text, from the space to `z`.
pub fn body_font() -> Vec<Letter> {
    letters("fonts/body_8x10", 8, 10)
}

/// The large letters of titles, from the space to `z`.
pub fn heading_font() -> Vec<Letter> {
    letters("fonts/heading_16x16", 16, 16)
}

fn letters(file: &str, frame_width: usize, frame_height: usize) -> Vec<Letter> {
    let art = read(file);
    let letter = |(frame, name)| {
        let points = (0..frame_height).flat_map(|y| (0..frame_width).map(move |x| (x, y)));
        let ink: Vec<_> = points.filter(|&(x, y)| art.pixel(frame * frame_width + x, y).is_some()).collect();
        Letter { name, width: ink.iter().map(|(x, _)| x + 1).max().unwrap_or(0), ink }
    };
    (' '..='z').enumerate().map(letter).collect()
}
