//! Two games of Cartload on one screen.

use alloc::boxed::Box;
use alloc::vec::Vec;
use alloc::{format, vec};

use gba::draw::{Area, Point, Sprites, vec2};
use logic::cartload::side_by_side::SideBySide;
use logic::cartload::{Crate, FigureSet, Guard, Input};
use logic::keys::{Keys, Pad};
use logic::rivals::cartload::CartPlayer;
use logic::save::Controlled;
use logic::versus::{Command, Order, Outcome, Standing};

use super::crates::{Crates, show_crate};
use super::view::View;
use super::wagon::{RAIL, Wagon, fits_half_the_screen};
use super::window::Window;
use super::{is_near_the_top, lessons};
use crate::levels::{self, ListedSet};
use crate::scenery::{CARTS, Scenery};
use crate::screens::versus::{self, Arena, MatchConfig, Variant, VersusGame};
use crate::sounds::effects;
use crate::ui::lesson::Page;
use crate::ui::{Context, panels};

/// Our next figure, ours set aside, and their next, which is under their face.
const WINDOWS: [Window; 3] = [
    Window::new(Area::new(102, 0, 36, 35), 12),
    Window::new(Area::new(102, 35, 36, 35), 12),
    Window::new(Area::new(102, 134, 36, 26), 3),
];
const NAME_SLATES: [Area; 2] = [Area::new(11, 0, 80, 16), Area::new(149, 0, 80, 16)];
/// Of the blocks that stand for waiting rows.
const WAITING_PITCH: i32 = 8;

pub static SIDE_BY_SIDE: VersusGame = VersusGame {
    name: "Side by side",
    variants: || {
        let sets = levels::sets().iter().enumerate();
        let sets = sets.filter(|(_, set)| fits_half_the_screen(set));
        let variant = |(index, set): (_, &ListedSet)| Variant {
            is_from_pack: set.level.added_pack().is_some(),
            ..Variant::new(index, set.name, "Cartload, side by side.")
        };
        sets.map(variant).collect()
    },
    usual_variant: |save| save.choices.figure_set.into(),
    // The set is kept by Cartload's own menu.
    keep_variant: |_, _| {},
    start: versus::start::<SideBySideArena>,
};

struct SideBySideArena {
    set: Box<FigureSet>,
    both: Box<SideBySide>,
    /// Ours, and theirs.
    views: [Box<View>; 2],
    sides: [usize; 2],
    names: [&'static str; 2],
    rival: Option<Box<CartPlayer>>,
    /// By side. Linked consoles each run both, on the commands as they arrive.
    guards: [Guard; 2],
    windows: [Window; 3],
}

impl SideBySideArena {
    fn refresh_windows(&mut self, context: &mut Context) {
        let [ours, theirs] = self.sides.map(|side| self.both.side(side).game());
        let figures = [Some(ours.next()), ours.aside(), Some(theirs.next())];
        for (window, figure) in self.windows.iter_mut().zip(figures) {
            window.show(figure, &self.set, &mut context.board);
        }
    }
}

impl Arena for SideBySideArena {
    const CONTROLLED: Controlled = Controlled::Cartload;
    const FACES: [Point; 2] = [vec2(118, 86), vec2(122, 118)];
    const FACES_AT_RESULT: [Point; 2] = [vec2(38, 143), vec2(202, 143)];
    const NOTES: [Area; 2] = [Area::new(7, 68, 88, 0), Area::new(145, 68, 88, 0)];
    /// In their cart, since the player is taking in their own.
    const COUNTDOWN: Point = vec2(189, 46);
    const MOVES: Keys = Keys::UP.union(Keys::L).union(Keys::R);

    type Rules = SideBySide;

    fn scenery(_: &MatchConfig) -> Scenery {
        CARTS
    }

    fn how_to_play(_: &MatchConfig) -> &'static [&'static Page] {
        lessons::SIDE_BY_SIDE
    }

    fn first_lessons(_: &MatchConfig) -> Vec<&'static Page> {
        vec![&lessons::RUBBLE]
    }

    fn deal(config: &MatchConfig) -> Box<SideBySide> {
        Box::new(SideBySide::new(&levels::set_at(config.variant).level.read(), config.seed, config.handicaps))
    }

    fn new(config: &MatchConfig, both: Box<SideBySide>) -> Self {
        let set = Box::new(levels::set_at(config.variant).level.read());
        let sides = [config.our_side, 1 - config.our_side];
        let views = [false, true].map(|is_theirs| {
            let wagon = Wagon::in_half(&set, is_theirs);
            Box::new(View::one_of_two(wagon, both.side(sides[usize::from(is_theirs)]).game(), is_theirs))
        });
        let names = ["You", config.rival.map_or("Partner", |rival| rival.name())];
        let rival = config.rival.map(|rival| Box::new(CartPlayer::new(rival, config.seed)));
        Self { set, both, views, sides, names, rival, guards: Default::default(), windows: WINDOWS }
    }

    fn rules(&self) -> &SideBySide {
        &self.both
    }

    fn paint_board(&mut self, context: &mut Context) {
        for (view, side) in self.views.iter().zip(self.sides) {
            view.wagon().paint_without_wheels(&mut context.board, self.both.side(side).game().cart());
        }
    }

    fn paint(&mut self, standing: &Standing, context: &mut Context) {
        for ((slate, name), side) in NAME_SLATES.into_iter().zip(self.names).zip(self.sides) {
            panels::slate(&mut context.overlay, slate);
            panels::chalk(&mut context.overlay, slate, &format!("{name}: {}", standing.wins[side]));
        }
        self.windows
            .iter_mut()
            .zip(["Next", "Ⓛ", ""])
            .for_each(|(window, label)| window.paint(label, context));
        self.refresh_windows(context);
    }

    fn order(&self, pad: &Pad, context: &Context) -> Order {
        let game = self.both.side(self.sides[0]).game();
        Command::Cartload(Input::from_thumbs(pad, &context.key_map, context.save.options.repeat, game)).into()
    }

    fn rival_order(&mut self) -> Order {
        let input = self.rival.as_mut().map(|rival| rival.play(&self.set, &self.both, self.sides[1]));
        input.map_or(Command::NOTHING, Command::Cartload).into()
    }

    fn steer(&mut self, orders: [Order; 2], context: &mut Context) {
        let mut inputs = orders.map(|order| order.command().for_cartload());
        let people = if self.rival.is_some() { 1 } else { 2 };
        for &side in &self.sides[..people] {
            inputs[side] = self.guards[side].filter(inputs[side], self.both.side(side).game());
        }
        let news = self.both.step(&self.set, inputs);
        for (view, side) in self.views.iter_mut().zip(self.sides) {
            view.happened(self.both.side(side).game(), &self.set, &news[side].events, context);
            if let Some(rubble) = news[side].rubble {
                view.take_rubble(rubble, context);
            }
        }
        if news[self.sides[0]].rubble.is_some() {
            context.sound.play(effects::SAG);
        } else if news[self.sides[1]].sent > 0 {
            context.sound.play(effects::CREAK);
        }
    }

    fn advance(&mut self, context: &mut Context) {
        self.refresh_windows(context);
    }

    fn clear_for_result(&mut self, context: &mut Context) {
        self.windows.iter().for_each(|window| window.shut(&mut context.board));
    }

    fn animate(&mut self, context: &mut Context) {
        self.views.iter_mut().for_each(|view| view.animate(context));
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        // Rubble alone is as brown as the rail.
        let crates = Crates::at_pitch(WAITING_PITCH);
        let block = if context.frame % 32 < 20 { crates.flash() } else { crates.of(Crate::Rubble) };
        for (at, (view, side)) in self.views.iter().zip(self.sides).enumerate() {
            let (side, wagon) = (self.both.side(side), view.wagon());
            // They jostle on the inner rail, one beside each row that they will fill.
            let left = [wagon.area.right, wagon.area.left - RAIL][at] - 1;
            for row in 0..side.waiting().min(side.game().cart().rows()) {
                let jostle = (context.frame / 4 + row as u32) as i32 & 1;
                show_crate(sprites, block, vec2(left + jostle, wagon.row_area(row).top + 1));
            }
            view.sprites(sprites, side.game(), &self.set);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.both.outcome()
    }

    fn is_in_danger(&self, side: usize) -> bool {
        let (cart, waiting) = (self.both.side(side).game().cart(), self.both.side(side).waiting());
        is_near_the_top(cart.height() + waiting, cart)
    }

    fn fingerprint(&self) -> u32 {
        self.both.fingerprint()
    }
}
