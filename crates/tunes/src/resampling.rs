//! Makes what a sample sounds like at another speed. It uses no floats, so that every machine builds the same ROM.

/// Speeds are in 256ths.
pub const STRAIGHT: u16 = 256;
/// The mixer is quickest while a voice's place in its data is a multiple of this.
const WORD: u64 = 4;
const FRACTION: u32 = 12;

/// Signed bytes.
#[derive(Clone, PartialEq, Eq)]
pub struct Wave {
    pub data: Vec<u8>,
    /// Where playing goes on after the last byte, if it does.
    pub loop_start: Option<usize>,
}

/// A speed as a fraction.
struct Ratio {
    old: u64,
    new: u64,
}

impl Wave {
    /// What it sounds like at this speed, to be played straight.
    pub fn at(&self, speed: u16) -> Self {
        let Ratio { old, new } = self.ratio(speed);
        let length = self.length_at(speed);
        let data = (0..length as u64).map(|index| self.between(((index * old) << FRACTION) / new)).collect();
        Self { data, loop_start: self.loop_start.map(|_| length - new as usize) }
    }

    pub fn length_at(&self, speed: u16) -> usize {
        let Ratio { old, new } = self.ratio(speed);
        let stretched = |length: usize| (length as u64 * new).div_ceil(old).next_multiple_of(WORD);
        self.loop_start.map_or(stretched(self.data.len()), |start| stretched(start) + new) as usize
    }

    /// A loop has to keep a whole length, so for one this is its old length over its new one.
    fn ratio(&self, speed: u16) -> Ratio {
        let (speed, straight) = (u64::from(speed), u64::from(STRAIGHT));
        let Some(start) = self.loop_start else { return Ratio { old: speed, new: straight } };
        let period = (self.data.len() - start) as u64;
        // A short loop is repeated, so that the rounding bends its pitch by less than a cent.
        let old = period * (4096 * speed).div_ceil(straight * period);
        Ratio { old, new: (old * straight / speed + WORD / 2) / WORD * WORD }
    }

    /// By a cubic through the four nearest bytes.
    fn between(&self, place: u64) -> u8 {
        let (index, part) = ((place >> FRACTION) as usize, (place % (1 << FRACTION)) as i64);
        let [a, b, c, d] = [index.wrapping_sub(1), index, index + 1, index + 2].map(|index| self.byte(index));
        let terms = [3 * (b - c) + d - a, 2 * a - 5 * b + 4 * c - d, c - a, 2 * b];
        let twice = terms.into_iter().fold(0, |sum, term| ((sum * part) >> FRACTION) + (term << FRACTION));
        (((twice + (1 << FRACTION)) >> (FRACTION + 1)).clamp(-128, 127) as i8).cast_unsigned()
    }

    /// It is silent before its start, and after its end unless it loops.
    fn byte(&self, index: usize) -> i64 {
        let index = match self.loop_start {
            Some(start) if (start..usize::MAX).contains(&index) => {
                start + (index - start) % (self.data.len() - start)
            }
            _ => index,
        };
        self.data.get(index).map_or(0, |byte| byte.cast_signed().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With 16 bytes to a cycle.
    fn tone(time: f64) -> f64 {
        100.0 * (time * std::f64::consts::TAU / 16.0).sin()
    }

    fn wave(length: usize, loop_start: Option<usize>) -> Wave {
        Wave {
            data: (0..length).map(|time| (tone(time as f64).round() as i8).cast_unsigned()).collect(),
            loop_start,
        }
    }

    #[test]
    fn a_tone_is_within_a_step_and_a_half_of_the_true_one_at_any_speed() {
        for speed in 100..400 {
            let made = wave(1000, None).at(speed);
            assert!(made.data.len().abs_diff(1000 * 256 / usize::from(speed)) <= 4);
            for index in 4..made.data.len() - 12 {
                let error = made.byte(index) as f64 - tone(index as f64 * f64::from(speed) / 256.0);
                assert!(error.abs() < 1.5, "{error} at {index}, at speed {speed}");
            }
        }
    }

    #[test]
    fn a_loop_goes_round_without_a_step_in_tune_and_in_whole_words() {
        for (speed, period) in (100..400).flat_map(|speed| [(speed, 16), (speed, 4800)]) {
            let old = wave(100 + period, Some(100));
            let (made, Ratio { old, new }) = (old.at(speed), old.ratio(speed));
            let true_speed = old as f64 / new as f64;
            assert!((1200.0 * (true_speed * 256.0 / f64::from(speed)).log2()).abs() < 1.0);
            assert!(made.data.len().is_multiple_of(4) && made.loop_start.unwrap().is_multiple_of(4));
            for index in made.data.len() - 20..made.data.len() + 20 {
                assert!((made.byte(index) as f64 - tone(index as f64 * true_speed)).abs() < 1.5);
            }
        }
    }
}
