use boughfall_playtest::speed::Measurement;
use boughfall_playtest::{Player, Rig};

fn assert_within_limits(rig: Rig) {
    let faults: Vec<_> = Measurement::of_all(rig).iter().flat_map(Measurement::faults).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_trial_answers_in_one_frame_drops_none_and_keeps_to_its_load() {
    assert_within_limits(Rig::USUAL);
}

#[test]
#[ignore = "for ./dev sweep"]
fn sweep_with_slow_memory_every_trial_answers_in_one_frame_and_drops_none() {
    assert_eq!(Rig::USUAL.slow().run(Player::new).emulator.read_u16(0x0400_0204), 3);
    assert_within_limits(Rig::USUAL.slow());
}
