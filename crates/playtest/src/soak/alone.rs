//! One console, with sleep, resets and power cuts.

use logic::Rng;
use logic::cartload::{Goal, Start};
use logic::modes::seasons::Seasons;
use logic::session::Mode;

use super::habits::REST;
use super::random_save;
use super::watch::Watch;
use crate::games::levels::VINTAGES;
use crate::games::workshop_twists::MOVING;
use crate::games::{Entry, packs, parcels, saves, seasons, stores, twists};
use crate::{Keys, Player, RESET, SLEEP};

/// Long enough for the title to start its demonstration.
pub const IDLE_FRAMES: u32 = 1400;

struct Soak<'a> {
    player: Player,
    chance: Rng,
    watch: &'a mut Watch,
}

pub fn play(mut chance: Rng, frames: u32, watch: &mut Watch) {
    Soak::new(first_player(&mut chance), chance, watch).play_until(frames);
}

/// The screen that is up gets the first random buttons, before anything can cut the power or back out of it.
pub fn play_from(player: Player, chance: Rng, frames: u32, watch: &mut Watch) {
    let mut soak = Soak::new(player, chance, watch);
    soak.hold(Keys::empty(), 1);
    soak.fidget();
    soak.play_until(frames);
}

/// Some start where random buttons would never lead.
fn first_player(chance: &mut Rng) -> Player {
    let save = random_save(chance);
    match chance.below(20) {
        0 => Player::with_save(&stores::damaged(&save, stores::scores_of(Seasons::ID))),
        1 => Player::with_save(&stores::from_the_future(&save, stores::OPTIONS)),
        2 => {
            let mut player = Player::with_save(&save);
            player.emulator.jam_save();
            player
        }
        3 => Player::after_last_round(),
        4 => Player::at_unfit_replay(0),
        5 | 6 => Player::with_save(saves::RELEASE_1),
        7 => Player::with_save(&stores::crowded(&save, 24)),
        8 | 9 => Player::at_shelf(chance.below(VINTAGES.len())),
        10 | 11 => {
            let mut player = Player::of(&packs::EXAMPLE, &save);
            player.open_pack(0).point_at(chance.below(packs::example_files().len()));
            player
        }
        12 => {
            let mut player = Player::of(&packs::FULLEST, &save);
            player.open_packs();
            player
        }
        13 => Player::editing(&seasons::file_of(twists::heaviest_with(MOVING[chance.below(2)])).level()),
        14 => Player::on_trip(Goal::MarketDay, chance.below(2), Start::default()).0,
        15 => Player::in_parcel(chance.below(parcels::all().len())),
        _ => Player::with_save(&save),
    }
}

impl<'a> Soak<'a> {
    fn new(mut player: Player, chance: Rng, watch: &'a mut Watch) -> Self {
        watch.note_start(&mut player);
        Self { player, chance, watch }
    }

    fn play_until(&mut self, frame: u32) {
        while self.watch.frame < frame {
            self.stretch();
        }
        self.watch.note_memory(&self.player);
    }

    fn stretch(&mut self) {
        match self.chance.below(60) {
            0 => self.cut_power(),
            1 => {
                self.hold(RESET, 4);
                self.hold(Keys::empty(), 30);
                self.leave_title();
            }
            2 => [(SLEEP, 4), (Keys::empty(), 60), (SLEEP, 4)]
                .into_iter()
                .for_each(|(keys, frames)| self.hold(keys, frames)),
            // Backs out, and goes down a menu, so that its last rows are chosen as often as its first.
            3..12 => {
                let (back, down) = (self.chance.below(6), self.chance.below(10));
                self.tap(&[(Keys::START, 1), (Keys::UP, 1), (Keys::A, 1), (Keys::B, back)]);
                self.tap(&[(Keys::DOWN, down), (Keys::A, 1)]);
            }
            _ => self.fidget(),
        }
    }

    fn cut_power(&mut self) {
        self.watch.note_memory(&self.player);
        self.watch.note_start(self.player.cut_power());
        self.watch.findings.power_cuts += 1;
        self.leave_title();
    }

    /// For any row of the main menu, since random buttons would mostly take the first.
    fn leave_title(&mut self) {
        if self.chance.below(8) == 0 {
            self.hold(Keys::empty(), IDLE_FRAMES);
        }
        let row = self
            .chance
            .below(Entry::Options as usize + 2 + usize::from(self.player.emulator.cartridge().has_packs()));
        self.tap(&[(Keys::START, 1), (Keys::empty(), 3), (Keys::DOWN, row), (Keys::A, 1)]);
    }

    /// Each button, so many times.
    fn tap(&mut self, buttons: &[(Keys, usize)]) {
        for key in buttons.iter().flat_map(|&(key, times)| std::iter::repeat_n(key, times)) {
            self.hold(key, 2);
            self.hold(Keys::empty(), 8);
            self.rest_if_asked();
        }
    }

    /// A few seconds with one choice of buttons. Those that leave a screen are seldom among them.
    fn fidget(&mut self) {
        let seldom = [Keys::B, Keys::START, Keys::SELECT].into_iter().filter(|_| self.chance.below(4) > 0);
        let allowed = seldom.fold(Keys::all(), Keys::difference);
        for (keys, frames) in self.watch.next_holds(allowed, &mut self.chance) {
            self.hold(keys, frames);
        }
        self.rest_if_asked();
    }

    fn rest_if_asked(&mut self) {
        if self.player.report().awaits_rest {
            self.hold(Keys::empty(), REST);
        }
    }

    fn hold(&mut self, keys: Keys, frames: u32) {
        for _ in 0..frames {
            let screen = self.player.hold(keys, 1).screen();
            // A reset wipes the report.
            if screen.is_empty() {
                self.watch.note_start(self.player.wait_until("the title", |report| report.at_rest));
                self.watch.findings.resets += 1;
            } else {
                self.watch.note_frame(&mut self.player, &screen, keys);
            }
        }
    }
}
