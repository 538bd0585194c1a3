//! Sleep, on consoles whose keypad and Stop are not mGBA's.

use boughfall_playtest::games::profiles;

use boughfall_playtest::{Emulator, Keys, Player, SLEEP};

const DISPLAY_CONTROL: u32 = 0x0400_0000;
const FORCED_BLANK: u16 = 1 << 7;
const SOUND_POWER: u32 = 0x0400_0084;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Console {
    /// Stop comes straight back.
    Mgba,
    /// Stop is as GBATEK has it.
    Real,
    /// The same, but its keypad interrupt never comes.
    Deaf,
}

impl Console {
    const ALL: [Self; 3] = [Self::Mgba, Self::Real, Self::Deaf];

    fn fit(self, mut player: Player) -> Player {
        if self != Self::Mgba {
            player.emulator.fit_true_stop();
        }
        if self == Self::Deaf {
            player.emulator.cut_keypad_interrupt();
        }
        player
    }
}

/// Sound is off for the whole of a sleep, and at no other time.
fn is_asleep(emulator: &Emulator) -> bool {
    emulator.read_u16(SOUND_POWER) & 1 << 7 == 0
}

#[track_caller]
fn assert_wakes(player: &mut Player, what: &str) {
    assert!(!is_asleep(&player.hold(SLEEP, 3).emulator), "{what}");
    assert_eq!(player.wait(2).expect("title").press(Keys::START).screen(), "menu", "{what}");
}

#[test]
fn a_press_at_any_instruction_of_going_to_sleep_does_not_keep_it_asleep() {
    for console in Console::ALL {
        let mut drowsy = console.fit(Player::new());
        drowsy.emulator.set_drawing(false);
        drowsy.tap(SLEEP);
        while !is_asleep(&console.fit(drowsy.twin()).wait(1).emulator) {
            drowsy.wait(1);
        }
        let start = drowsy.emulator.cartridge().symbol("boughfall_gba::sleep::until");
        // Says whether the frame of falling asleep and the next have that many instructions.
        let press_at = |instruction: u32, keys: Keys| {
            let (mut player, mut count) = (console.fit(drowsy.twin()), 0);
            for _ in 0..2 {
                player.emulator.frame_by_steps(
                    if count >= instruction { keys } else { Keys::empty() },
                    |address| {
                        count += u32::from(count > 0 || address == start);
                        (count == instruction).then_some(keys)
                    },
                );
            }
            if keys != SLEEP {
                assert!(is_asleep(&player.hold(keys, 3).wait(3).emulator));
            }
            assert!(!is_asleep(&player.hold(SLEEP, 3).emulator), "{console:?}: {keys:?} at {instruction}");
            count >= instruction
        };
        let tried =
            (1..).take_while(|&instruction| press_at(instruction, SLEEP) && press_at(instruction, Keys::L));
        let tried = tried.count();
        println!("{console:?}: {tried} instructions");
        assert!(tried > 50, "{console:?}: only {tried} instructions");
    }
}

#[test]
fn every_console_wakes_for_the_chord_in_any_order_and_for_nothing_less() {
    for console in Console::ALL {
        let player = &mut console.fit(Player::new());
        for last in SLEEP {
            assert!(is_asleep(&player.tap(SLEEP).wait(30).emulator));
            for key in SLEEP {
                assert!(is_asleep(&player.hold(key, 5).hold(Keys::all() - last, 5).wait(5).emulator));
            }
            assert_wakes(player.hold(SLEEP - last, 20), &format!("{console:?}"));
            player.press(Keys::B);
        }
    }
}

#[test]
fn every_console_wakes_from_an_idle_sleep_before_which_nothing_was_pressed() {
    let save = profiles::made(|save| {
        save.options.edit().idle_minutes = 1;
    });
    for console in Console::ALL {
        let player = &mut console.fit(Player::with_save(&save));
        player.emulator.set_drawing(false);
        assert!(is_asleep(&player.wait(3700).emulator));
        assert_wakes(player, &format!("{console:?}"));
    }
}

#[test]
fn sleep_is_black_in_emulators_and_stops_a_console_with_its_screen_off() {
    for console in Console::ALL {
        let player = &mut console.fit(Player::new());
        player.tap(SLEEP).wait(30).tap(Keys::L).wait(5);
        let is_off = player.emulator.read_u16(DISPLAY_CONTROL) & FORCED_BLANK != 0;
        assert_eq!([player.emulator.is_stopped(), is_off], [console == Console::Real; 2], "{console:?}");
        for _ in 0..if console == Console::Real { 0 } else { 10 } {
            let picture = player.wait(1).emulator.picture();
            assert!(picture == picture.map(|_| [0; 3]), "{console:?}");
        }
    }
}
