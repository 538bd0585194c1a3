//! A change of backdrop while play goes on: a mist gathers over the old one, and lifts from the new.

use gba::video::{self, BACKDROP_PALETTES, BACKDROP_PARTS, Backdrop, Palette};

/// As pale as the middle of a backdrop, so that the pieces stand out as before.
const COLOUR: u16 = 27 << 10 | 29 << 5 | 30;
const THICKEST: u32 = 16;

#[derive(Clone, Copy)]
enum Stage {
    Gathering,
    /// With the next part.
    Loading(usize),
    Lifting,
}

pub struct Mist {
    from: &'static Backdrop,
    to: &'static Backdrop,
    thickness: u32,
    stage: Stage,
}

impl Mist {
    pub fn new(from: &'static Backdrop, to: &'static Backdrop) -> Self {
        Self { from, to, thickness: 0, stage: Stage::Gathering }
    }

    /// For a change that comes before this one is over.
    pub fn redirect(&mut self, to: &'static Backdrop) {
        if !matches!(self.stage, Stage::Gathering) {
            self.from = self.to;
        }
        (self.to, self.stage) = (to, Stage::Gathering);
    }

    /// Takes a small step, and says whether it was the last.
    pub fn advance(&mut self) -> bool {
        match self.stage {
            Stage::Gathering if self.thickness == THICKEST => self.stage = Stage::Loading(0),
            Stage::Gathering => {
                self.thickness += 1;
                self.light();
            }
            Stage::Loading(part) => {
                video::load_backdrop_part(self.to, part);
                self.stage =
                    if part + 1 < BACKDROP_PARTS { Stage::Loading(part + 1) } else { Stage::Lifting };
            }
            Stage::Lifting => {
                self.thickness -= 1;
                self.light();
            }
        }
        self.thickness == 0
    }

    /// Loads the backdrop's palettes as they look through it.
    pub fn light(&self) {
        if self.thickness == THICKEST {
            return (0..BACKDROP_PALETTES).for_each(|bank| video::load_palette(bank, &[COLOUR; _]));
        }
        let backdrop = if matches!(self.stage, Stage::Gathering) { self.from } else { self.to };
        for (bank, colours) in backdrop.palettes.iter().enumerate() {
            video::load_palette(bank, &self.over(colours));
        }
    }

    fn over(&self, colours: &Palette) -> Palette {
        // With green in the upper half, each channel has room to grow, and one product serves all three.
        const CHANNELS: u32 = 0x03E0_7C1F;
        let spread = |colour: u16| (u32::from(colour) << 16 | u32::from(colour)) & CHANNELS;
        let (mist, clearness) = (spread(COLOUR) * self.thickness, THICKEST - self.thickness);
        colours.map(|colour| {
            let mixed = ((spread(colour) * clearness + mist) / THICKEST) & CHANNELS;
            (mixed >> 16 | mixed) as u16
        })
    }
}
