use alloc::borrow::Cow;

use agb_fixnum::Num;

use crate::loops::{self, FULL_GAIN, Sums, WINDOW_BYTES, Window};
use crate::{BLOCK_SAMPLES, Block};

/// Places in the data, and speeds, have this many fractional bits.
const FRACTION: u32 = 8;
/// Of a window's bytes, up to three go on alignment, and one on the fraction at which a stretch starts.
const LONGEST_STRETCH: u32 = (WINDOW_BYTES as u32 - 4) << FRACTION;
const TOP_SPEED: u32 = LONGEST_STRETCH / BLOCK_SAMPLES as u32;

/// Signed bytes. On the console a voice owns none, so that an interrupt can start and stop it without the heap.
#[cfg(target_os = "none")]
type Data = &'static [u8];
#[cfg(not(target_os = "none"))]
type Data = Cow<'static, [u8]>;

/// One sound as it plays. It is steered through [`agb_tracker::SoundChannel`].
pub struct Voice {
    data: Data,
    position: u32,
    speed: u32,
    /// In 256ths. At 256, the data is heard at half its height.
    volume: u32,
    restart: usize,
    loops: bool,
    is_paused: bool,
}

impl Voice {
    /// At its own speed and full volume.
    pub fn of(data: impl Into<Cow<'static, [u8]>>) -> Self {
        let data = data.into();
        #[cfg(target_os = "none")]
        let data = match data {
            Cow::Borrowed(bytes) => bytes,
            Cow::Owned(bytes) => bytes.leak(),
        };
        Self {
            data,
            position: 0,
            speed: 1 << FRACTION,
            volume: 256,
            restart: 0,
            loops: false,
            is_paused: false,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.index() >= self.data.len()
    }

    fn index(&self) -> usize {
        (self.position >> FRACTION) as usize
    }

    /// What is played again and again after the end. Most sounds have nothing.
    fn repeat(&self) -> &[u8] {
        self.data.get(self.restart..).filter(|_| self.loops).unwrap_or_default()
    }

    /// Returns the gain with which it was added.
    pub(crate) fn add_to(&mut self, mut sums: &mut [Sums], window: &mut Window, section_volume: u16) -> u32 {
        if self.is_paused || self.is_over() {
            return 0;
        }
        let gain = (self.volume * u32::from(section_volume) * (FULL_GAIN / 2) + (1 << 15)) >> 16;
        if let Some(blocks) = self.as_it_lies(sums.len()) {
            loops::add_word_by_word(sums, blocks, gain);
            self.move_to(self.position + self.stretch(sums.len()));
            return gain;
        }
        while !sums.is_empty() {
            // At the speeds that our own tunes use, one window holds the whole frame.
            let mut blocks = sums.len();
            while self.stretch(blocks) > LONGEST_STRETCH {
                blocks /= 2;
            }
            let (now, later) = sums.split_at_mut(blocks);
            if gain > 0 {
                let start = self.lay_out(window, self.stretch(blocks));
                loops::add(now, window, start, self.speed, gain);
            }
            self.move_to(self.position + self.stretch(blocks));
            sums = later;
        }
        gain
    }

    /// Its next blocks, if they can be added where they are. That is so for most effects and drums.
    fn as_it_lies(&self, blocks: usize) -> Option<&[Block]> {
        if self.speed != 1 << FRACTION || !self.position.is_multiple_of(1 << FRACTION) {
            return None;
        }
        bytemuck::try_cast_slice(self.data.get(self.index()..)?.get(..blocks * BLOCK_SAMPLES)?).ok()
    }

    /// How far it moves in this many blocks.
    fn stretch(&self, blocks: usize) -> u32 {
        self.speed * (blocks * BLOCK_SAMPLES) as u32
    }

    /// Copies a stretch of the data, so that the inner loop need not look out for the end. Returns its place.
    fn lay_out(&self, window: &mut Window, stretch: u32) -> u32 {
        let mut piece = self.data.get(self.index()..).unwrap_or_default();
        // A copy goes by whole words if both sides are out of step with them by the same amount.
        let skew = piece.as_ptr().addr() % 4;
        let fraction = self.position % (1 << FRACTION);
        let mut room = &mut bytemuck::must_cast_slice_mut::<_, u8>(window)
            [skew..=skew + ((fraction + stretch) >> FRACTION) as usize];
        while !piece.is_empty() && !room.is_empty() {
            let (now, later) = room.split_at_mut(piece.len().min(room.len()));
            now.copy_from_slice(&piece[..now.len()]);
            (room, piece) = (later, self.repeat());
        }
        if !room.is_empty() {
            room.fill(0);
        }
        (skew as u32) << FRACTION | fraction
    }

    fn move_to(&mut self, position: u32) {
        self.position = position;
        let period = (self.repeat().len() as u32) << FRACTION;
        while period > 0 && self.is_over() {
            self.position -= period;
        }
    }
}

impl agb_tracker::SoundChannel for Voice {
    fn new(data: &Cow<'static, [u8]>) -> Self {
        match data {
            Cow::Borrowed(bytes) => Self::of(*bytes),
            Cow::Owned(_) if cfg!(target_os = "none") => panic!("the console plays only tunes from the ROM"),
            Cow::Owned(bytes) => Self::of(bytes.clone()),
        }
    }

    fn stop(&mut self) {
        self.data = Data::default();
    }

    fn pause(&mut self) -> &mut Self {
        self.is_paused = true;
        self
    }

    fn resume(&mut self) -> &mut Self {
        self.is_paused = false;
        self
    }

    fn should_loop(&mut self) -> &mut Self {
        self.loops = true;
        self
    }

    fn volume(&mut self, volume: impl Into<Num<i16, 8>>) -> &mut Self {
        self.volume = u32::try_from(volume.into().to_raw()).unwrap_or(0);
        self
    }

    fn restart_point(&mut self, restart: impl Into<Num<u32, 8>>) -> &mut Self {
        self.restart = restart.into().floor() as usize;
        self
    }

    fn playback(&mut self, speed: impl Into<Num<u32, 8>>) -> &mut Self {
        self.speed = speed.into().to_raw().min(TOP_SPEED);
        self
    }

    /// All sound is centred.
    fn panning(&mut self, _: impl Into<Num<i16, 8>>) -> &mut Self {
        self
    }

    fn set_pos(&mut self, position: impl Into<Num<u32, 8>>) -> &mut Self {
        self.move_to(position.into().to_raw());
        self
    }
}
