//! What the screens ask of sound: tunes that fade, hurry and gain percussion, effects, and the player's volumes.

use agb::fixnum::Num;
use agb_tracker::{SoundChannel, Track, TrackerInner};
use mixer::{Accompanist, Mixer, Voice, VoiceId};
use static_cell::ConstStaticCell;

use crate::speaker::Speaker;

type Tracker = TrackerInner<'static, VoiceId>;

/// Signed bytes, at the mixer's rate.
pub type Effect = &'static [u8];

#[unsafe(link_section = ".iwram.sound")]
static MIXER: ConstStaticCell<Mixer> = ConstStaticCell::new(Mixer::new());

/// The highest setting of a volume.
pub const LOUDEST: u8 = 4;

/// An urgent tune takes one more step in this many frames.
const HURRY_EVERY: u8 = 5;
/// A tune takes as long to fade out as the picture does.
const FADE_FRAMES: u16 = 8;
/// The accompaniment stops when it has not been asked for in this many frames.
const ACCOMPANIMENT_FRAMES: u8 = 4;
/// Playback speeds in 256ths: a major scale from the fifth below.
const SCALE: [u32; 8] = [192, 216, 242, 256, 287, 323, 342, 384];
/// Each setting's volume in 256ths. At the last, a tune's peak of 42 and three effects' of 21 come to 125 of
/// the mixer's 127.
const VOLUMES: [u16; LOUDEST as usize + 1] = [0, 72, 144, 256, 304];

/// Percussion that can join the tunes. See [`Sound::set_accompaniment`].
pub struct Percussion {
    /// The sound that each level adds, from level 1.
    pub strokes: &'static [Effect],
    /// For each tune that has a part: the level from which each row is struck, or 0 for a rest. The rows repeat.
    pub parts: &'static [(&'static Track, &'static [u8])],
}

struct Tune {
    track: &'static Track,
    tracker: Tracker,
    accompanist: Option<Accompanist<'static>>,
    steps: u32,
}

/// One tune and a few effects. [`Sound::mix`] must be called once in every frame.
pub struct Sound {
    mixer: &'static mut Mixer,
    speaker: Speaker,
    tune: Option<Tune>,
    /// It starts when `tune` has faded out.
    next_tune: Option<&'static Track>,
    /// From 0, which is silent, to [`FADE_FRAMES`].
    fade: u16,
    music_volume: u16,
    urgent: bool,
    frames_to_hurry: u8,
    percussion: &'static Percussion,
    accompaniment: u8,
    accompaniment_frames: u8,
}

impl Sound {
    /// There can be only one.
    pub fn new() -> Self {
        Self {
            mixer: MIXER.take(),
            speaker: Speaker::new(),
            tune: None,
            next_tune: None,
            fade: 0,
            music_volume: 0,
            urgent: false,
            frames_to_hurry: 0,
            percussion: &Percussion { strokes: &[], parts: &[] },
            accompaniment: 0,
            accompaniment_frames: 0,
        }
    }

    /// The same, with percussion for [`Self::set_accompaniment`].
    pub fn with_percussion(percussion: &'static Percussion) -> Self {
        Self { percussion, ..Self::new() }
    }

    /// Each from 0 to [`LOUDEST`]. It also changes what is playing.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.music_volume = VOLUMES[usize::from(music)];
        self.mixer.effects.volume = VOLUMES[usize::from(effects)];
    }

    /// Fades out the tune that is playing and starts this one, unless they are the same.
    pub fn play_tune(&mut self, track: &'static Track) {
        self.urgent = false;
        let is_playing = self.tune.as_ref().is_some_and(|tune| core::ptr::eq(tune.track, track));
        self.next_tune = (!is_playing).then_some(track);
    }

    /// Plays the tune faster, at the same pitch. Says whether it has only now begun to.
    pub fn set_urgent(&mut self, urgent: bool) -> bool {
        !core::mem::replace(&mut self.urgent, urgent) && urgent
    }

    /// Adds percussion in time with the tune: none at level 0, and more with each level. It has to be called in every
    /// frame, so that the percussion stops by itself with the game.
    pub fn set_accompaniment(&mut self, level: u8) {
        (self.accompaniment, self.accompaniment_frames) = (level, ACCOMPANIMENT_FRAMES);
    }

    /// How many rows of the tune have been played, for what moves in time with it.
    pub fn rows_played(&self) -> u32 {
        self.tune.as_ref().map_or(0, |Tune { track, steps, .. }| {
            steps.wrapping_mul(256) / (track.frames_per_tick * track.ticks_per_step).to_raw()
        })
    }

    /// Plays an effect once, at its own pitch.
    pub fn play(&mut self, effect: Effect) {
        self.mixer.effects.play(Voice::of(effect));
    }

    /// Plays an effect this many notes up the scale, or at its top.
    pub fn play_note(&mut self, effect: Effect, note: usize) {
        let mut voice = Voice::of(effect);
        voice.playback(Num::from_raw(SCALE[note.min(SCALE.len() - 1)]));
        self.mixer.effects.play(voice);
    }

    fn start(&mut self, track: &'static Track) {
        let part = self.percussion.parts.iter().find(|(its_track, _)| core::ptr::eq(*its_track, track));
        let accompanist = part.map(|(_, part)| Accompanist::new(track, part));
        if let Some(mut old) =
            self.tune.replace(Tune { track, tracker: Tracker::new(track), accompanist, steps: 0 })
        {
            old.tracker.stop(&mut self.mixer.music);
        }
    }

    fn advance_fade(&mut self) {
        match self.next_tune {
            Some(_) if self.fade > 1 => self.fade -= 1,
            Some(track) => {
                self.start(track);
                (self.next_tune, self.fade) = (None, FADE_FRAMES);
            }
            None if self.tune.is_some() => self.fade = FADE_FRAMES.min(self.fade + 1),
            None => {}
        }
        self.mixer.music.volume = self.music_volume * self.fade / FADE_FRAMES;
    }

    /// Mixes the next frame of sound.
    pub fn mix(&mut self) {
        self.advance_fade();
        self.step_tune();
        self.frames_to_hurry = self.frames_to_hurry.checked_sub(1).unwrap_or(HURRY_EVERY - 1);
        if self.urgent && self.frames_to_hurry == 0 {
            self.step_tune();
        }
        self.accompaniment_frames = self.accompaniment_frames.saturating_sub(1);
        self.speaker.queue(self.mixer.frame());
    }

    fn step_tune(&mut self) {
        let Some(tune) = &mut self.tune else { return };
        tune.tracker.step(&mut self.mixer.music);
        tune.steps = tune.steps.wrapping_add(1);
        if let Some(level) = tune.accompanist.as_mut().and_then(Accompanist::step)
            && self.accompaniment_frames > 0
            && (1..=self.accompaniment).contains(&level)
            && let Some(&stroke) = self.percussion.strokes.get(usize::from(level - 1))
        {
            self.mixer.strike(Voice::of(stroke));
        }
    }
}
