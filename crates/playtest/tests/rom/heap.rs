//! agb's allocator does not report that it is full.

use boughfall_playtest::games::press::{self};
use boughfall_playtest::{Keys, Player};

#[test]
fn autofire_in_cider_press_piles_nothing_up_and_stops_with_the_thumb() {
    const FIVE_MINUTES: u32 = 5 * 3584;
    let mut player = Player::at_vat(press::HUGE);
    player.emulator.set_drawing(false);
    player.tap(Keys::R).settle();
    // The first moves load their sprites and fill the queue, which is no growth.
    let [before, after] = [120, FIVE_MINUTES].map(|frames| {
        for _ in 0..frames / 4 {
            player.hold(Keys::A, 1).hold(Keys::empty(), 1).hold(Keys::B, 1).wait(1);
        }
        player.emulator.heap().live
    });
    assert!(player.is("busy"));
    assert!(after < before + 1024, "the heap grew from {before} to {after}");
    player.assert_smooth();
    let frames = player.settle().assert_smooth().frames;
    assert!(frames < 120, "it played on for {frames} frames");
}
