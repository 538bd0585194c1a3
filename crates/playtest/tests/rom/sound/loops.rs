//! The mixer's assembly against its plain Rust.

use agb_tracker::TrackerInner;
use boughfall_playtest::{Player, project_path};
use mixer::Mixer;
use tunes::Track;

const FRAMES: usize = 600;
const RING_SAMPLES: usize = 2048;

/// The ROM's table of volumes, with this at the usual setting.
fn volumes(usual: u16) -> Vec<u8> {
    [0, 72, 144, usual, 304].into_iter().flat_map(u16::to_le_bytes).collect()
}

fn title() -> Track {
    let mut paths = formats::folder::entries(&project_path("sfx/tunes")).unwrap();
    paths.retain(|path| formats::folder::has_extension(path, "xm"));
    let title = paths.iter().position(|path| path.ends_with("title.xm")).unwrap();
    tunes::as_on_the_cartridge(&paths).unwrap().swap_remove(title)
}

/// Frames differ in length, so it matters how many were mixed before the tune.
fn title_on_the_desktop(track: &Track, volume: u16, silent_frames: usize) -> Vec<u8> {
    let (mut tracker, mut mixer, mut samples) = (TrackerInner::new(track), Mixer::new(), Vec::new());
    mixer.music.volume = volume;
    (0..silent_frames).for_each(|_| _ = mixer.frame());
    for _ in 0..FRAMES + 60 {
        tracker.step(&mut mixer.music);
        samples.extend(mixer::samples(mixer.frame()).map(i8::cast_unsigned));
    }
    samples
}

#[test]
fn the_console_mixes_the_very_samples_that_the_desktop_does_and_clips_them_alike() {
    let title = title();
    for (volume, clips) in [(256, false), (1400, true)] {
        let player = &mut Player::with_patch(&volumes(256), &volumes(volume));
        let address = player.emulator.cartridge().symbol("boughfall_gba::speaker::RING");
        let rings: Vec<_> =
            (0..FRAMES / 3).map(|_| player.wait(3).emulator.read_bytes(address, RING_SAMPLES)).collect();
        assert_eq!([0x7F, 0x80].map(|end| rings.concat().contains(&end)), [clips; 2]);
        assert!(rings.windows(2).all(|pair| pair[0] != pair[1]), "the tune plays");
        let is_the_same = |silent_frames| {
            let expected = title_on_the_desktop(&title, volume, silent_frames);
            // One half may have the seam between the newest samples and the oldest.
            let is_found = |half: &[u8]| expected.windows(half.len()).any(|it| it == half);
            rings.iter().all(|ring| ring.chunks(RING_SAMPLES / 2).any(is_found))
        };
        assert!((0..16).any(is_the_same), "at volume {volume}");
    }
}
