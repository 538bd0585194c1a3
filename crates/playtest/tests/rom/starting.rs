//! Start-up, on consoles that are not as mGBA leaves them.

use boughfall_playtest::{Cartridge, Emulator, Keys, Picture};

/// The title and the main menu, and the sound between them.
fn first_seconds(mut emulator: Emulator) -> ([Picture; 2], Vec<[i16; 2]>) {
    emulator.hold(Keys::empty(), 10);
    emulator.steady_sound();
    emulator.start_recording();
    emulator.hold(Keys::empty(), 50);
    let title = emulator.picture();
    emulator.hold(Keys::START, 60);
    ([title, emulator.picture()], emulator.take_recording())
}

/// The range of the samples in each quarter of a second. It does not depend on their phase.
fn swings(sound: &[[i16; 2]]) -> Vec<f64> {
    let swing = |samples: &[[i16; 2]]| {
        let levels = samples.as_flattened().iter().map(|&level| f64::from(level));
        levels.clone().fold(f64::MIN, f64::max) - levels.fold(f64::MAX, f64::min)
    };
    sound.chunks_exact(8192).map(swing).collect()
}

#[track_caller]
fn assert_starts_as_usual(name: &str, spoil: impl FnOnce(&mut Emulator)) {
    let cartridge = Cartridge::built();
    let mut emulator = Emulator::new(&cartridge);
    spoil(&mut emulator);
    let ((pictures, sound), (usual, usual_sound)) =
        (first_seconds(emulator), first_seconds(Emulator::new(&cartridge)));
    assert!(usual[0] != usual[1], "START did not lead on");
    assert!(pictures == usual, "{name}: the picture differs");
    let (swings, usual) = (swings(&sound), swings(&usual_sound));
    let is_alike = swings.iter().zip(&usual).all(|(ours, usual)| (0.9..1.1).contains(&(ours / usual)));
    assert!(is_alike && swings.len() > 4, "{name}: the sound swings by {swings:?}, not {usual:?}");
}

#[test]
fn it_starts_with_interrupts_off() {
    assert_starts_as_usual("interrupts off", Emulator::turn_interrupts_off);
}

#[test]
fn it_looks_and_sounds_the_same_with_rubbish_in_the_registers_and_memories() {
    for seed in 0..32 {
        assert_starts_as_usual(&format!("seed {seed}"), |emulator| emulator.leave_rubbish(seed));
    }
}
