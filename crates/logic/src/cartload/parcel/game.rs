//! One parcel in play. Its [set](Parcel::set) is handed to each call, so that the game itself stays small.

use heapless::Vec;

use super::trail::Trail;
use super::{Hoist, MAX_FIGURES, Parcel, Placement, Press};
use crate::Verdict;
use crate::cartload::game::CARTING_FRAMES;
use crate::cartload::{Cart, Crate, Events, Falling, FigureSet, Input, Phase, Settled};

/// Down lowers the figure at once, and again only after this long, so that a tap is one row.
const LOWERING_DELAY: u8 = 11;
const FRAMES_A_ROW: u8 = 3;

/// A cart, and the figure that hangs in it until it is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    cart: Cart,
    hoist: Option<Hoist>,
    /// Frames until the next figure, while there is none.
    wait: u8,
    /// Frames until the next row, while Down is held.
    lowering: Option<u8>,
    trail: Trail,
    placements: Vec<Placement, MAX_FIGURES>,
    score: u32,
    rows: u32,
    verdict: Option<Verdict>,
}

impl Game {
    /// The first figure appears in the first step.
    pub fn new(parcel: &Parcel) -> Self {
        Self {
            cart: parcel.cart(),
            hoist: None,
            wait: 0,
            lowering: None,
            trail: Trail::default(),
            placements: Vec::new(),
            score: 0,
            rows: 0,
            verdict: None,
        }
    }

    /// Without the figure in play.
    pub fn cart(&self) -> &Cart {
        &self.cart
    }

    /// The figure in play. Nothing between two figures.
    pub fn falling(&self) -> Option<&Falling> {
        self.hoist.as_ref().map(Hoist::falling)
    }

    /// How many figures have settled, which is also the index of the next.
    pub fn placed(&self) -> usize {
        self.placements.len()
    }

    /// Where each came to rest, before any row was carted off.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// Presses that put the settled figures where they went.
    pub fn presses(&self) -> &[Press] {
        self.trail.settled()
    }

    /// Each drop earns 100 times the square of its full rows.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The rows carted off so far.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// It is known as soon as a figure settles, while its rows have yet to be shown going.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// For a [`Guard`](crate::cartload::Guard).
    pub fn phase(&self) -> Phase {
        match self.hoist {
            Some(_) => Phase::Steering,
            None if self.wait > 1 => Phase::Waiting,
            None => Phase::Appearing,
        }
    }

    /// Whether the next step has no figure to steer, because rows are still moving.
    pub fn is_waiting(&self) -> bool {
        self.phase() == Phase::Waiting
    }

    /// Whether Down has moved the figure in play, which no button can raise again.
    pub fn is_lowered(&self) -> bool {
        self.trail.unsettled().contains(&Press::Lower)
    }

    /// Plays one frame.
    pub fn step(&mut self, set: &FigureSet, input: Input) -> Events {
        let mut events = Events::default();
        self.wait = self.wait.saturating_sub(1);
        if self.wait == 0 {
            events.appeared = self.bring_in(set);
            let input = Input { soft_drop: self.is_time_to_lower(input.soft_drop), ..input };
            for press in Press::ALL.into_iter().filter(|press| press.is_in(input)) {
                self.obey(press, set, &mut events);
            }
        }
        events
    }

    /// Plays a press without waiting for its figure, and says whether it was obeyed.
    pub fn press(&mut self, set: &FigureSet, press: Press) -> bool {
        self.wait = 0;
        self.bring_in(set);
        self.obey(press, set, &mut Events::default())
    }

    /// Puts the figure in play back at the top.
    pub fn raise(&mut self, set: &FigureSet) {
        if self.hoist.take().is_some() {
            self.trail.cut_to(0);
            self.bring_in(set);
        }
    }

    /// Says whether a figure appeared.
    fn bring_in(&mut self, set: &FigureSet) -> bool {
        if self.hoist.is_some() || self.verdict.is_some() {
            return false;
        }
        (self.hoist, self.lowering) = (self.entrance(set), None);
        self.verdict = self.hoist.is_none().then_some(Verdict::Lost);
        self.hoist.is_some()
    }

    fn entrance(&self, set: &FigureSet) -> Option<Hoist> {
        Hoist::appear(set, self.placed() as u8, &self.cart).filter(|_| !self.placements.is_full())
    }

    fn is_time_to_lower(&mut self, is_held: bool) -> bool {
        let (frames, is_time) = match self.lowering {
            None => (LOWERING_DELAY, true),
            Some(1) => (FRAMES_A_ROW, true),
            Some(frames) => (frames - 1, false),
        };
        self.lowering = is_held.then_some(frames);
        is_held && is_time
    }

    fn obey(&mut self, press: Press, set: &FigureSet, events: &mut Events) -> bool {
        let Some(hoist) = &mut self.hoist else { return false };
        let from = hoist.pose();
        if !hoist.obey(press, set, &self.cart) {
            return false;
        }
        let to = hoist.pose();
        self.trail.note(press, from, to);
        match press {
            Press::Clockwise | Press::Anticlockwise => events.turned = true,
            Press::Left | Press::Right => events.shifted = true,
            Press::Lower => {}
            Press::Drop => events.settled = self.settle(set, (from.0.row - to.0.row).into()),
        }
        true
    }

    fn settle(&mut self, set: &FigureSet, rows_dropped: i32) -> Option<Settled> {
        let figure = self.hoist.take()?.falling().clone();
        self.placements.push(Placement::of(&figure)).ok()?;
        let filling = Crate::Of(set.figures[usize::from(figure.figure())].kind);
        figure.cells().for_each(|(column, row)| self.cart.set(column as usize, row as usize, filling));
        let full_rows = self.cart.cart_off();
        let rows = full_rows.len() as u32;
        let points = set.points_per_line * rows * rows;
        (self.rows, self.score) = (self.rows + rows, self.score + points);
        self.wait = if full_rows.is_empty() { 1 } else { CARTING_FRAMES };
        self.verdict = if self.placed() == set.figures.len() && self.cart.height() == 0 {
            Some(Verdict::Won)
        } else {
            self.entrance(set).is_none().then_some(Verdict::Lost)
        };
        Some(Settled { figure, hard_drop: Some(rows_dropped), full_rows, points, level_rose: false })
    }
}
