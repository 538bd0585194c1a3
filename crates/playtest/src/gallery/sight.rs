//! How a colour looks to other eyes and on a poor screen, and how far apart two colours are.

use crate::Colour;

type Matrix = [[f32; 3]; 3];

// Machado, Oliveira and Fernandes (2009), at full severity. They work on linear light.
const PROTAN: Matrix =
    [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]];
const DEUTAN: Matrix =
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]];
const TRITAN: Matrix =
    [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]];

const LUMINANCE: [f32; 3] = [0.2126, 0.7152, 0.0722];
const TO_XYZ: Matrix = [[0.4124, 0.3576, 0.1805], LUMINANCE, [0.0193, 0.1192, 0.9505]];

/// A model of the unlit screen, not a measurement of one: white is dull, and the middle tones sink.
const UNLIT_GAMMA: f32 = 4.0;
const UNLIT_WHITE: f32 = 0.6;

/// Two pixels look unlike from this distance, which is some seven times what can just be seen.
const UNLIKE: f32 = 15.0;
/// What WCAG asks.
pub const SMALL_TEXT_CONTRAST: f32 = 4.5;

/// A way of seeing the screen, under which the game must still be legible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The colours as they are.
    Plain,
    /// Brightness alone.
    Grey,
    /// Without the cones for red.
    Protan,
    /// Without the cones for green.
    Deutan,
    /// Without the cones for blue.
    Tritan,
    /// On the first console's screen, which has no light.
    Unlit,
}

impl Sight {
    /// In the order of the rows of the docs' sheet of fruit.
    pub const ALL: [Self; 6] =
        [Self::Plain, Self::Grey, Self::Protan, Self::Deutan, Self::Tritan, Self::Unlit];

    /// What plain sight would have to be shown, to see the same.
    pub fn see(self, colour: Colour) -> Colour {
        let light = match self {
            Self::Plain => return colour,
            Self::Grey => [luminance(colour); 3],
            Self::Protan => times(PROTAN, linear(colour)),
            Self::Deutan => times(DEUTAN, linear(colour)),
            Self::Tritan => times(TRITAN, linear(colour)),
            Self::Unlit => colour.map(|level| UNLIT_WHITE * (f32::from(level) / 255.0).powf(UNLIT_GAMMA)),
        };
        light.map(|light| {
            let level =
                if light <= 0.0031308 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
            (level.clamp(0.0, 1.0) * 255.0).round() as u8
        })
    }

    /// The percentage of these pairs of pixels that look unlike.
    pub fn percent_unlike(self, pairs: impl Iterator<Item = (Colour, Colour)> + Clone) -> f32 {
        let unlike = pairs.clone().filter(|&(one, other)| distance(self.see(one), self.see(other)) >= UNLIKE);
        100.0 * unlike.count() as f32 / pairs.count() as f32
    }
}

/// Fails with every case that is under `least`.
#[track_caller]
pub fn assert_all_reach(least: f32, mut cases: Vec<(f32, String)>) {
    cases.sort_by(|one, other| one.0.total_cmp(&other.0));
    println!("the closest of {} cases: {:.1?}, against {least}", cases.len(), cases[0]);
    cases.retain(|(figure, _)| *figure < least);
    assert!(cases.is_empty(), "under {least}: {cases:.1?}");
}

/// CIE76: 100 from black to white, and about 2 for a difference that can just be seen.
pub fn distance(one: Colour, other: Colour) -> f32 {
    lab(one).iter().zip(lab(other)).map(|(one, other)| (one - other).powi(2)).sum::<f32>().sqrt()
}

/// The contrast ratio of WCAG, from 1 to 21.
pub fn contrast(one: Colour, other: Colour) -> f32 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(ratio.recip())
}

fn linear(colour: Colour) -> [f32; 3] {
    let levels = colour.map(|level| f32::from(level) / 255.0);
    levels.map(|level| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) })
}

fn times(matrix: Matrix, light: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(light).map(|(weight, light)| weight * light).sum())
}

fn luminance(colour: Colour) -> f32 {
    times(TO_XYZ, linear(colour))[1]
}

fn lab(colour: Colour) -> [f32; 3] {
    let (xyz, white) = (times(TO_XYZ, linear(colour)), times(TO_XYZ, [1.0; 3]));
    let [x, y, z] = [0, 1, 2]
        .map(|axis| xyz[axis] / white[axis])
        .map(|share| if share > 0.008856 { share.cbrt() } else { 7.787 * share + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_measures_give_the_textbook_figures() {
        assert_eq!(lab([255, 0, 0]).map(f32::round), [53.0, 80.0, 67.0]);
        assert_eq!(distance([0; 3], [255; 3]).round(), 100.0);
        assert_eq!(contrast([0; 3], [255; 3]).round(), 21.0);
    }

    #[test]
    fn colour_blindness_leaves_grey_alone_and_brings_red_to_green() {
        for sight in [Sight::Grey, Sight::Protan, Sight::Deutan, Sight::Tritan] {
            assert_eq!(sight.see([120; 3]), [120; 3]);
        }
        let (red, green) = ([200, 60, 40], [100, 140, 30]);
        assert!(distance(Sight::Deutan.see(red), Sight::Deutan.see(green)) < distance(red, green) / 5.0);
    }
}
