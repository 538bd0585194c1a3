//! Two consoles and the line between them, in ticks of a sixteenth of a frame.

use std::collections::VecDeque;

use boughfall_logic::Rng;
use boughfall_logic::link::{IDLE_WORD, Link, Status, WORDS};
use boughfall_logic::versus::{Command, Order, fingerprint};

pub const TICKS: u32 = 16;
pub const VERSION: u16 = 1;

/// What `side` gives as its order number `index`. It is the reference for every pair taken.
pub fn script(side: usize, index: u32) -> Order {
    Order::from_bits(Rng::new(index * 2 + side as u32).below(1 << Command::BITS) as u16)
}

/// Takes a pair of orders and returns the hash of the game.
pub type Game = Box<dyn FnMut([Order; 2]) -> u32>;

pub struct Console {
    pub link: Link,
    pub game: Game,
    /// When false it neither gives nor takes, but packets go on.
    pub playing: bool,
    pub taken: u32,
    /// The most frames that one of its commands has waited to be taken.
    pub longest_delay: u32,
    given_in: VecDeque<u32>,
}

impl Console {
    pub fn new(version: u16, nonce: u32) -> Self {
        Self {
            link: Link::new(version, nonce),
            game: Box::new(|pair| fingerprint(pair.map(|order| order.to_bits().into()))),
            playing: true,
            taken: 0,
            longest_delay: 0,
            given_in: VecDeque::new(),
        }
    }

    fn play(&mut self, side: usize, frame: u32) {
        if self.link.wants_command() {
            self.link.give_order(script(side, self.taken + self.given_in.len() as u32));
            self.given_in.push_back(frame);
        }
        if let Some(pair) = self.link.take_orders() {
            assert_eq!(pair, [script(0, self.taken), script(1, self.taken)], "pair {}", self.taken);
            self.taken += 1;
            self.longest_delay = self.longest_delay.max(frame - self.given_in.pop_front().unwrap());
            self.link.check((self.game)(pair));
        }
    }
}

/// Percentages of words.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    pub damaged: usize,
    pub lost: usize,
    pub repeated: usize,
}

pub struct Cable {
    pub consoles: [Console; 2],
    pub noise: Noise,
    /// Whether each side's words reach the other.
    pub carries: [bool; 2],
    /// Ticks from the parent's frame to the child's.
    pub phase: u32,
    /// Ticks from the making of a packet to the arrival of its last word.
    pub transit: u32,
    rng: Rng,
    frame: u32,
    /// Each side's words on their way, with the tick at which they arrive.
    in_flight: [VecDeque<(u32, u16)>; 2],
}

impl Cable {
    pub fn new(seed: u32) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            consoles: [(); 2].map(|()| Console::new(VERSION, rng.next_u32())),
            noise: Noise::default(),
            carries: [true; 2],
            phase: seed % TICKS,
            transit: TICKS,
            rng,
            frame: 0,
            in_flight: Default::default(),
        }
    }

    /// A cable on which play is under way.
    pub fn linked(seed: u32) -> Self {
        let mut cable = Self::new(seed);
        cable.run(20 + seed % 50);
        assert_eq!(cable.statuses(), [Status::Linked; 2]);
        cable
    }

    pub fn statuses(&self) -> [Status; 2] {
        self.consoles.each_ref().map(|console| console.link.status())
    }

    /// Returns how many pairs the slower side took.
    pub fn run(&mut self, frames: u32) -> u32 {
        let before = self.consoles.each_ref().map(|console| console.taken);
        for _ in 0..frames {
            self.run_console(0, self.frame * TICKS);
            self.run_console(1, self.frame * TICKS + self.phase);
            self.frame += 1;
        }
        (self.consoles[0].taken - before[0]).min(self.consoles[1].taken - before[1])
    }

    fn run_console(&mut self, side: usize, now: u32) {
        let console = &mut self.consoles[side];
        while let Some((_, word)) = self.in_flight[1 - side].pop_front_if(|&mut (due, _)| due < now) {
            console.link.receive(word, side == 0);
        }
        if console.playing {
            console.play(side, self.frame);
        }
        for (place, word) in (1..).zip(console.link.packet()) {
            assert!(word != 0xFFFF && word != IDLE_WORD);
            self.send(side, now + place * self.transit / WORDS as u32, word);
        }
    }

    fn send(&mut self, side: usize, due: u32, mut word: u16) {
        let [damaged, lost, repeated, idles] = [self.noise.damaged, self.noise.lost, self.noise.repeated, 10]
            .map(|percent| self.rng.below(100) < percent);
        if damaged {
            word ^= if self.rng.below(2) == 0 {
                1 << self.rng.below(16)
            } else {
                1 + self.rng.below(0xFFFF) as u16
            };
        }
        let copies = if lost { 0 } else { 1 + usize::from(repeated) };
        let words = std::iter::repeat_n(word, copies).chain(idles.then_some(IDLE_WORD));
        self.in_flight[side].extend(words.map(|word| (due, if self.carries[side] { word } else { 0xFFFF })));
    }
}
