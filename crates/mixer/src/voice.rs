use alloc::borrow::Cow;
use core::mem::MaybeUninit;

use agb_fixnum::Num;

use crate::loops::{self, FULL_GAIN, Part, WINDOW_BYTES, Window};
use crate::{BLOCK_SAMPLES, Block, Frame};

/// Places in the data, and speeds, have this many fractional bits.
const FRACTION: u32 = 8;
/// Of a window's bytes, up to three go on alignment, and one on the fraction at which a stretch starts.
const LONGEST_STRETCH: u32 = (WINDOW_BYTES as u32 - 4) << FRACTION;
const TOP_SPEED: u32 = LONGEST_STRETCH / BLOCK_SAMPLES as u32;

/// Signed bytes. On the console a voice owns none, which keeps it small and spares the heap.
#[cfg(target_os = "none")]
type Data = &'static [u8];
#[cfg(not(target_os = "none"))]
type Data = Cow<'static, [u8]>;

/// Room for the voices that cannot be played where they lie. It costs no time until it is used.
pub type Spares<'a> = core::slice::IterMut<'a, MaybeUninit<Frame>>;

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
        index(self.position) >= self.data.len()
    }

    /// What is played again and again after the end. Most sounds have nothing.
    fn repeat(&self) -> &[u8] {
        self.data.get(self.restart..).filter(|_| self.loops).unwrap_or_default()
    }

    /// Moves on by so many blocks, and gives them unless they are silent. Most are played where they lie in the ROM.
    pub(crate) fn next_part<'a>(
        &'a mut self,
        blocks: usize,
        section_volume: u16,
        spares: &mut Spares<'a>,
    ) -> Option<Part<'a>> {
        if self.is_paused || self.is_over() {
            return None;
        }
        let gain = (self.volume * u32::from(section_volume) * (FULL_GAIN / 2) + (1 << 15)) >> 16;
        let position = self.position;
        self.move_to(position + self.stretch(blocks));
        if gain == 0 {
            return None;
        }
        let blocks = match self.as_it_lies(position, blocks) {
            Some(blocks) => blocks,
            None => self.made(position, blocks, spares.next()?),
        };
        Some(Part { blocks, gain })
    }

    fn is_straight(&self, position: u32) -> bool {
        self.speed == 1 << FRACTION && position.is_multiple_of(1 << FRACTION)
    }

    fn as_it_lies(&self, position: u32, blocks: usize) -> Option<&[Block]> {
        let bytes = self.data.get(index(position)..)?.get(..blocks * BLOCK_SAMPLES)?;
        bytemuck::try_cast_slice(bytes).ok().filter(|_| self.is_straight(position))
    }

    /// For blocks that run over the end of the data, or are at another speed.
    #[inline(never)] // So that the window is on the stack only for them.
    fn made<'a>(&self, mut position: u32, blocks: usize, spare: &'a mut MaybeUninit<Frame>) -> &'a [Block] {
        let made = &mut spare.write([[0; _]; _])[..blocks];
        if self.is_straight(position) {
            self.copy(position, bytemuck::must_cast_slice_mut(made));
            return made;
        }
        let mut window: Window = [[0; _]; _];
        // Up to nearly twice the speed, one window holds the whole frame.
        let mut at_once = blocks;
        while self.stretch(at_once) > LONGEST_STRETCH {
            at_once /= 2;
        }
        for now in made.chunks_mut(at_once) {
            // A copy goes by whole words if both sides are out of step with them by the same amount.
            let skew = (self.data.as_ptr().addr() + index(position)) % 4;
            let (start, stretch) =
                (((skew as u32) << FRACTION) + position % (1 << FRACTION), self.stretch(now.len()));
            self.copy(
                position,
                &mut bytemuck::must_cast_slice_mut(&mut window)[skew..=index(start + stretch)],
            );
            loops::resample(now, &window, start, self.speed);
            position = self.wrapped(position + stretch);
        }
        made
    }

    /// How far it moves in this many blocks.
    fn stretch(&self, blocks: usize) -> u32 {
        self.speed * (blocks * BLOCK_SAMPLES) as u32
    }

    /// Fills `room` with the data from a position on, and then with its repeats or with silence.
    fn copy(&self, position: u32, mut room: &mut [u8]) {
        let mut piece = self.data.get(index(position)..).unwrap_or_default();
        while !piece.is_empty() && !room.is_empty() {
            let (now, later) = room.split_at_mut(piece.len().min(room.len()));
            now.copy_from_slice(&piece[..now.len()]);
            (room, piece) = (later, self.repeat());
        }
        if !room.is_empty() {
            room.fill(0);
        }
    }

    fn move_to(&mut self, position: u32) {
        self.position = self.wrapped(position);
    }

    /// A position past the end comes round, if the sound repeats.
    fn wrapped(&self, mut position: u32) -> u32 {
        while index(position) >= self.data.len() && !self.repeat().is_empty() {
            position -= (self.repeat().len() as u32) << FRACTION;
        }
        position
    }
}

fn index(position: u32) -> usize {
    (position >> FRACTION) as usize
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
