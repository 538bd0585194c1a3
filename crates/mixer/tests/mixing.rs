use agb_fixnum::Num;
use agb_tracker::{Mixer as _, SoundChannel};
use boughfall_mixer::{Mixer, RATE, VOICES, Voice, samples, samples_in};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FRAMES: usize = 4;

#[derive(Clone, Debug)]
struct Note {
    data: Vec<u8>,
    restart: Option<usize>,
    /// In 256ths, as is the volume.
    speed: u32,
    volume: i16,
}

impl Note {
    fn voice(&self) -> Voice {
        let mut voice = Voice::of(self.data.clone());
        voice.playback(Num::from_raw(self.speed)).volume(Num::from_raw(self.volume));
        if let Some(restart) = self.restart {
            voice.should_loop().restart_point(restart as u32);
        }
        voice
    }

    /// The plain reference: the height of one sample, in 64ths.
    fn height_at(&self, time: usize, section_volume: u16) -> i32 {
        let (index, length) = (time * self.speed as usize / 256, self.data.len());
        let index = match self.restart {
            _ if index < length => index,
            Some(restart) if restart < length => restart + (index - length) % (length - restart),
            _ => return 0,
        };
        let gain = 32.0 * f64::from(self.volume) / 256.0 * f64::from(section_volume) / 256.0;
        i32::from(self.data[index].cast_signed()) * gain.round() as i32
    }
}

fn notes() -> impl Strategy<Value = Vec<Note>> {
    let data = prop_oneof![0..8_usize, 0..3000_usize].prop_flat_map(|length| vec![any::<u8>(); length]);
    let speed = prop_oneof![4 => 0..500_u32, 2 => Just(256), 1 => 0..30_000_u32];
    let note = (data, prop::option::of(prop_oneof![0..8_usize, 0..3000_usize]), speed, 0..=256_i16)
        .prop_map(|(data, restart, speed, volume)| Note { data, restart, speed, volume });
    prop::collection::vec(note, 0..=VOICES)
}

fn next_frame(mixer: &mut Mixer) -> Vec<i8> {
    samples(mixer.frame()).collect()
}

fn hum(height: u8) -> Voice {
    Voice::of(vec![2 * height; 10_000])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_sample_is_the_clipped_sum_of_the_voices(
        music in notes(), effects in notes(), music_volume in 0..=304_u16, effects_volume in 0..=200_u16
    ) {
        let mut mixer = Mixer::new();
        (mixer.music.volume, mixer.effects.volume) = (music_volume, effects_volume);
        music.iter().for_each(|note| _ = mixer.music.play(note.voice()));
        effects.iter().for_each(|note| _ = mixer.effects.play(note.voice()));
        let heard: Vec<_> = (0..FRAMES).flat_map(|_| next_frame(&mut mixer)).collect();
        prop_assert_eq!(heard.len(), samples_in(FRAMES));
        for (time, sample) in heard.into_iter().enumerate() {
            let sum_of = |notes: &[Note], volume| notes.iter().map(|note| note.height_at(time, volume)).sum::<i32>();
            let sum = sum_of(&music, music_volume) + sum_of(&effects, effects_volume);
            prop_assert_eq!(i32::from(sample), (sum + 32).div_euclid(64).clamp(-128, 127), "at {}", time);
        }
    }
}

#[test]
fn frames_keep_time_with_the_console() {
    let (cycles_a_frame, cycles_a_sample) = (280_896, (1 << 24) / RATE as usize);
    let mut mixer = Mixer::new();
    let heard: usize = (0..640).map(|_| next_frame(&mut mixer).len()).sum();
    assert_eq!(heard * cycles_a_sample, 640 * cycles_a_frame);
}

#[test]
fn a_fifth_effect_takes_the_seat_of_the_oldest_and_none_of_the_musics() {
    let mut mixer = Mixer::new();
    mixer.music.play(hum(32));
    let ids = [1, 2, 4, 8, 16].map(|height| mixer.effects.play(hum(height)));
    assert_eq!(next_frame(&mut mixer)[0], 32 + 2 + 4 + 8 + 16);
    assert_eq!(ids.map(|id| mixer.effects.channel(&id).is_some()), [false, true, true, true, true]);
}

#[test]
fn a_seat_that_has_fallen_silent_is_taken_before_the_oldest() {
    let mut mixer = Mixer::new();
    let ids = [1, 2, 4, 8].map(|height| mixer.effects.play(hum(height)));
    mixer.effects.channel(&ids[2]).unwrap().stop();
    mixer.effects.play(hum(16));
    assert_eq!(next_frame(&mut mixer)[0], 1 + 2 + 8 + 16);
}

#[test]
fn a_paused_voice_keeps_its_place_and_a_silent_one_goes_on() {
    let ramp = || Voice::of((0..=127).flat_map(|height| [height; 8]).collect::<Vec<u8>>());
    let mut mixer = Mixer::new();
    let paused = mixer.music.play(ramp());
    mixer.music.channel(&paused).unwrap().set_pos(80_u32).pause();
    mixer.effects.play(ramp());
    mixer.effects.volume = 0;
    assert!(next_frame(&mut mixer).iter().all(|&sample| sample == 0));
    mixer.music.channel(&paused).unwrap().resume();
    mixer.effects.volume = 256;
    assert_eq!(next_frame(&mut mixer)[0] as usize, (80 + samples_in(1)) / 8 / 2);
}

#[test]
fn a_stroke_has_the_musics_volume_and_takes_the_place_of_the_last() {
    let mut mixer = Mixer::new();
    (mixer.music.volume, mixer.effects.volume) = (128, 0);
    mixer.strike(hum(8));
    mixer.strike(hum(20));
    assert_eq!(next_frame(&mut mixer)[0], 10);
    (mixer.music.volume, mixer.effects.volume) = (0, 256);
    assert_eq!(next_frame(&mut mixer)[0], 0);
}

#[test]
fn a_stroke_takes_no_seat_and_gives_way_to_a_third_effect() {
    let mut mixer = Mixer::new();
    (0..VOICES).for_each(|_| _ = mixer.music.play(hum(16)));
    let [first, _] = [1, 2].map(|height| mixer.effects.play(hum(height)));
    mixer.strike(hum(8));
    assert_eq!(next_frame(&mut mixer)[0], 64 + 1 + 2 + 8);
    mixer.effects.play(hum(4));
    assert_eq!(next_frame(&mut mixer)[0], 64 + 1 + 2 + 4);
    mixer.effects.channel(&first).unwrap().stop();
    assert_eq!(next_frame(&mut mixer)[0], 64 + 2 + 4, "it does not come back half way");
}
