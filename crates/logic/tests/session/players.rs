//! A fidgeting player for each mode.

use boughfall_logic::bough::basket::Controls;
use boughfall_logic::bough::{self, Pace};
use boughfall_logic::cartload::{Depth, Goal, Start, parcel};
use boughfall_logic::level::LevelList;
use boughfall_logic::modes::bough::{Input, RoundPlayback};
use boughfall_logic::modes::cartload::{self as carting, Carting, CartloadPlayback};
use boughfall_logic::modes::overgrowth::{Survival, SurvivalPlayback};
use boughfall_logic::modes::parcels::{self, Parcels, ParcelsPlayback};
use boughfall_logic::modes::press::{self, Press, PressPlayback};
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::modes::vintages::Vintages;
use boughfall_logic::press::{Deal, Size};
use boughfall_logic::profile::Profile;
use boughfall_logic::save::Options;
use boughfall_logic::session::{Lifecycle, Mode, Playback, Readiness, Session};
use boughfall_logic::{Character, Fruit, Rng, cartload};

use crate::levels::{self, first};

pub trait Played: Mode {
    type Playback: Playback;

    /// A new game, and its mode's levels.
    fn sample(seed: u16) -> (Self, LevelList);

    /// Plays one frame at random.
    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng);

    /// Whether a suspended game goes on exactly as this one would. A shot that flies again from the sling lands in
    /// the same cell, but later, and a guard that starts afresh lets other presses through.
    fn resumes_frame_for_frame(&self) -> bool {
        true
    }
}

pub fn prepared<M: Mode>(mut session: Session<M>, profile: &mut Profile) -> Session<M> {
    while session.prepare() == Readiness::Preparing {}
    session.update(profile);
    session
}

pub fn play_out<M: Played>(session: &mut Session<M>, profile: &mut Profile, rng: &mut Rng) {
    while !session.is_over() {
        M::fidget(session, profile, rng);
        session.update(profile);
    }
}

/// No shot is asked for while one flies, since no snapshot holds a press that waits.
fn fidget_with_sling<M: Mode<Input = Input>>(
    session: &mut Session<M>,
    is_flying: bool,
    profile: &mut Profile,
    rng: &mut Rng,
) {
    let (turn, swap, shoot) = (rng.between(-20, 20) as i8, rng.below(20) == 0, rng.below(20) == 0);
    let sling = bough::Input { turn, centre: false, swap, shoot: shoot && !is_flying };
    session.play(Input::Steer(Controls { sling, gift: rng.below(10) == 0 }), profile);
    session.play(Input::Advance, profile);
}

impl Played for Seasons {
    type Playback = RoundPlayback;

    fn sample(seed: u16) -> (Self, LevelList) {
        let list = levels::rounds([levels::round(seed)]);
        (Self::new(first(list), &Options::default()), list)
    }

    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng) {
        fidget_with_sling(session, session.game().basket_game().is_flying(), profile, rng);
    }

    fn resumes_frame_for_frame(&self) -> bool {
        !self.basket_game().is_flying()
    }
}

impl Played for Survival {
    type Playback = SurvivalPlayback;

    fn sample(seed: u16) -> (Self, LevelList) {
        (Self::new(Pace::Rampant, seed, Character::ALL.get(usize::from(seed) % 7).copied()), LevelList::EMPTY)
    }

    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng) {
        fidget_with_sling(session, session.game().thicket().basket_game().is_flying(), profile, rng);
    }
}

impl Played for Riddles {
    type Playback = RoundPlayback;

    fn sample(seed: u16) -> (Self, LevelList) {
        let board = levels::round(seed).board;
        let shots: Vec<Fruit> = board.kinds().iter().collect::<Vec<_>>().repeat(3);
        let list = levels::riddle(board, &shots);
        (Self::new(first(list)), list)
    }

    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng) {
        if rng.below(100) == 0 {
            session.undo();
        }
        // Only its shots are saved, so each is aimed from the middle.
        let steer = bough::Input { centre: true, ..Default::default() };
        session.play(Input::Steer(steer.into()), profile);
        fidget_with_sling(session, session.game().game().in_the_air().is_some(), profile, rng);
    }

    fn resumes_frame_for_frame(&self) -> bool {
        self.game().in_the_air().is_none()
    }
}

impl<const NUMBER: u8> Played for Carting<NUMBER> {
    type Playback = CartloadPlayback;

    fn sample(seed: u16) -> (Self, LevelList) {
        let list = levels::sets([levels::figure_set("Test", 5)]);
        let goals = [Goal::Plain(cartload::Mode::Endless), Goal::MarketDay, Goal::DigOut(Depth::Deep)];
        let goal = goals.into_iter().find(|&goal| carting::mode_of(goal) == Self::ID).unwrap();
        let start = Start { level: 1 + seed as u8 % 2, deal: seed.is_multiple_of(3).then_some(seed) };
        (Self::begin(first(list), goal, start, || seed.into()), list)
    }

    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng) {
        let shift = if rng.below(5) == 0 { rng.between(-1, 1) as i8 } else { 0 };
        let turn = (rng.below(30) == 0).into();
        let soft_drop = session.game().game().falling().is_some_and(|figure| figure.corner().1 > 10);
        let input = cartload::Input { shift, turn, soft_drop, ..Default::default() };
        session.play(input, profile);
    }

    fn resumes_frame_for_frame(&self) -> bool {
        self.game().falling().is_some_and(|figure| (6..10).contains(&figure.corner().1))
    }
}

impl Played for Press {
    type Playback = PressPlayback;

    fn sample(seed: u16) -> (Self, LevelList) {
        (Self::new(Deal::new(Size::Small, 4, seed)), LevelList::EMPTY)
    }

    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng) {
        fidget_in_vat(session, profile, rng);
    }
}

impl Played for Vintages {
    type Playback = PressPlayback;

    fn sample(seed: u16) -> (Self, LevelList) {
        let list = levels::vintages([seed]);
        (Self::new(first(list)), list)
    }

    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng) {
        fidget_in_vat(session, profile, rng);
    }
}

fn fidget_in_vat<M: Mode<Input = press::Input>>(
    session: &mut Session<M>,
    profile: &mut Profile,
    rng: &mut Rng,
) {
    match rng.below(30) {
        0 => _ = session.undo(),
        1 => _ = session.play(press::Input::Redo, profile),
        _ => _ = session.play(press::Input::Press { column: rng.below(10), row: rng.below(8) }, profile),
    }
}

pub fn idle(session: &mut Session<Parcels>, profile: &mut Profile, frames: usize) {
    (0..frames).for_each(|_| _ = session.play(parcels::Input::Steer(Default::default()), profile));
}

/// With time after each for rows to be carted off.
pub fn tap(session: &mut Session<Parcels>, profile: &mut Profile, presses: &[parcel::Press]) {
    for press in presses {
        session.play(parcels::Input::Steer(press.input()), profile);
        idle(session, profile, 30);
    }
}

impl Played for Parcels {
    type Playback = ParcelsPlayback;

    fn sample(_: u16) -> (Self, LevelList) {
        let list = levels::parcel();
        (Self::new(first(list)), list)
    }

    /// A figure is steered all at once, since only those that have settled are saved.
    fn fidget(session: &mut Session<Self>, profile: &mut Profile, rng: &mut Rng) {
        match rng.below(40) {
            0 => _ = session.undo(),
            1..4 => {
                let presses: Vec<_> = (0..rng.below(12)).map(|_| parcel::Press::ALL[rng.below(5)]).collect();
                tap(session, profile, &[&presses[..], &[parcel::Press::Drop]].concat());
            }
            _ => {}
        }
    }
}
