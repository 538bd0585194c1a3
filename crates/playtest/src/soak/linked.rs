//! Two consoles on a cable that is noisy now and then, with every mishap that a link can have.

use logic::Rng;

use super::habits::REST;
use super::random_save;
use super::watch::Watch;
use crate::games::link::Stranger;
use crate::{Keys, Pair, Player};

/// Long enough for a link to be given up.
pub const LONG_SILENCE: u32 = 650;
const STRANGERS: [Stranger; 3] = [Stranger::Version, Stranger::Rules, Stranger::Alphabet];

struct Soak<'a> {
    pair: Pair,
    chance: &'a mut Rng,
    watches: &'a mut [Watch; 2],
}

/// Each console plays this many `frames`.
pub fn play(mut chance: Rng, frames: u32, watches: &mut [Watch; 2]) {
    while watches[0].frame < frames {
        let mut soak = Soak { pair: Pair::empty(chance.next_u32()), chance: &mut chance, watches };
        soak.meet();
        soak.play_until(frames);
    }
}

/// The screens that are up get the first random buttons. It ends early if a console leaves the cable.
pub fn play_from(mut pair: Pair, mut chance: Rng, frames: u32, watches: &mut [Watch; 2]) {
    for (place, watch) in watches.iter_mut().enumerate() {
        watch.note_start(pair.player(place));
    }
    let mut soak = Soak { pair, chance: &mut chance, watches };
    soak.hold([Keys::empty(); 2], 1);
    soak.fidget();
    soak.play_until(frames);
}

impl Soak<'_> {
    fn play_until(&mut self, frame: u32) {
        while self.watches[0].frame < frame && !self.has_left() {
            self.stretch();
        }
    }

    fn meet(&mut self) {
        let stranger = STRANGERS.get(self.chance.below(10)).copied();
        self.switch_on(0, stranger);
        self.switch_on(1, None);
        let first = self.chance.below(2);
        self.pair.tap(first, Keys::A).wait(self.chance.below(30) as u32).tap(1 - first, Keys::A);
        if stranger == Some(Stranger::Version) {
            self.pair.expect("link version");
            return;
        }
        self.pair.expect("lobby").damage_words([0, 0, 1][self.chance.below(3)]);
        if stranger == Some(Stranger::Alphabet) {
            self.pair.offer_round(0).sign_and_send(0);
            self.hold([Keys::empty(); 2], 300);
        } else {
            // To any row of the lobby, since random buttons would mostly take the first.
            (0..self.chance.below(7)).for_each(|_| _ = self.pair.press(0, Keys::DOWN));
        }
    }

    fn switch_on(&mut self, place: usize, stranger: Option<Stranger>) {
        let save = random_save(self.chance);
        let mut player = stranger.map_or_else(|| Player::with_save(&save), |it| it.with_save(&save));
        self.watches[place].note_start(&mut player);
        self.pair.seat(place, player.point_at_cable());
    }

    fn has_left(&self) -> bool {
        self.pair.reports().any(|report| report.screen == "hall")
    }

    fn stretch(&mut self) {
        let place = self.chance.below(2);
        match self.chance.below(200) {
            0 => {
                self.pair.pull_plug(place);
                self.hold([Keys::empty(); 2], LONG_SILENCE);
            }
            1 => {
                self.switch_on(place, None);
                self.pair.tap(place, Keys::A).wait(30);
                self.watches[place].findings.power_cuts += 1;
            }
            2 => _ = self.pair.seat(2, Player::new().point_at_cable()).tap(2, Keys::A).wait(30),
            3..15 => _ = self.pair.pull_plug(place),
            _ => {}
        }
        self.fidget();
        self.pair.plug_in(place);
    }

    /// A few seconds with one choice of buttons. Those that leave a screen are seldom among them.
    fn fidget(&mut self) {
        let seldom = [Keys::B, Keys::START].into_iter().filter(|_| self.chance.below(6) > 0);
        let allowed = seldom.fold(Keys::all() - Keys::SELECT, Keys::difference);
        let [first, second] = self.watches.each_mut().map(|watch| {
            let holds = watch.next_holds(allowed, self.chance).into_iter();
            holds.flat_map(|(keys, frames)| std::iter::repeat_n(keys, frames as usize))
        });
        for keys in first.zip(second) {
            if self.has_left() {
                return;
            }
            self.hold(keys.into(), 1);
        }
        if self.pair.reports().any(|report| report.awaits_rest) {
            self.hold([Keys::empty(); 2], REST);
        }
    }

    fn hold(&mut self, keys: [Keys; 2], frames: u32) {
        for _ in 0..frames {
            self.pair.frame(&keys);
            for (place, watch) in self.watches.iter_mut().enumerate() {
                let screen = self.pair.report(place).screen.clone();
                watch.note_frame(self.pair.player(place), &screen, keys[place]);
            }
        }
    }
}
