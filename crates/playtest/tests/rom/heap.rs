//! agb's allocator does not report that it is full, and cannot be interrupted.

use std::collections::BTreeSet;

use boughfall_playtest::games::press::{self};
use boughfall_playtest::{Emulator, Keys, Player};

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

/// What a function calls, and the constants among its code. Some of both may be only lookalikes.
fn addresses_in(emulator: &Emulator, start: u32, size: u32) -> Vec<u32> {
    let mut addresses = Vec::new();
    for at in (start..start + size).step_by(2) {
        let word = emulator.read_u32(at);
        if word & 0xF800_F800 == 0xF800_F000 {
            let thumb_call = ((word << 21).cast_signed() >> 9) + (word >> 15 & 0xFFE).cast_signed();
            addresses.push((at + 4).wrapping_add_signed(thumb_call));
        }
        if at.is_multiple_of(4) {
            let arm_branch = (word >> 25 & 7 == 5).then(|| (word << 8).cast_signed() >> 6);
            addresses.extend(arm_branch.map(|offset| (at + 8).wrapping_add_signed(offset)));
            addresses.push(word & !1);
        }
    }
    addresses
}

/// The functions that use the allocator, among all that this one can lead to.
fn heap_users(emulator: &Emulator, function: &str) -> Vec<String> {
    let cartridge = emulator.cartridge();
    let allocator = cartridge.symbol("agb::agb_alloc::GLOBAL_ALLOC");
    let (mut to_visit, mut seen, mut users) = (vec![cartridge.symbol(function)], BTreeSet::new(), Vec::new());
    while let Some(start) = to_visit.pop() {
        if let Some(size) = cartridge.function_size(start).filter(|_| seen.insert(start)) {
            let addresses = addresses_in(emulator, start, size);
            if addresses.iter().any(|address| (allocator..allocator + 16).contains(address)) {
                users.push(cartridge.function_at(start));
            }
            to_visit.extend(addresses);
        }
    }
    assert!(seen.len() > 10, "{function} leads to only {} functions", seen.len());
    users
}

#[test]
fn the_interrupt_of_a_slow_job_cannot_reach_the_allocator() {
    let emulator = Player::new().emulator;
    assert_ne!(heap_users(&emulator, "main"), [""; 0], "the search is blind");
    assert_eq!(heap_users(&emulator, "<boughfall_gba::long_task::Background>::next_frame"), [""; 0]);
}
