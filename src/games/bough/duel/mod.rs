//! Two games of Bough on one screen.

mod callout;
mod half;
mod waiting;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use gba::draw::{Area, Point, Sprites, vec2};
use gba::report::Values;
use logic::bough::Piece;
use logic::bough::basket::Controls;
use logic::bough::duel::{Duel, MOST_LANDING, Spread, Throw};
use logic::keys::{Keys, Pad};
use logic::rivals::bough::DuelPlayer;
use logic::save::Controlled;
use logic::versus::{Order, Outcome, Standing};
use logic::{Character, Fruit};

use super::lessons;
use super::tree::Viewport;
use crate::scenery::{self, Scenery};
use crate::screens::versus::{self, Arena, MatchConfig, Variant, VersusGame};
use crate::ui::cast::Mood;
use crate::ui::lesson::Page;
use crate::ui::{Context, boxed, panels};
use half::Half;

const SLATE: Area = Area::new(100, 142, 40, 17);
const VIEWPORTS: [Viewport; 2] = [Viewport::Left, Viewport::Right];

/// The values of [`MatchConfig::variant`].
const WITH_BASKETS: usize = 0;
const PLAIN: usize = 1;

pub static DUEL: VersusGame = VersusGame {
    name: "Duel",
    variants: || {
        vec![
            Variant {
                about_character: Some(gift_and_throw),
                ..Variant::new(WITH_BASKETS, "Duel", "Bough: good shots attack.")
            },
            Variant::new(PLAIN, "Plain Duel", "No gifts: only windfall flies."),
        ]
    },
    usual_variant: |save| if save.preferences.plain_duel { PLAIN } else { WITH_BASKETS },
    keep_variant: |variant, save| save.preferences.set(|it| &mut it.plain_duel, variant == PLAIN),
    start: versus::start::<DuelArena>,
};

fn gift_and_throw(character: Character) -> String {
    let throw = Throw::of(character);
    let special = (0..MOST_LANDING).find_map(|landed| match throw.piece(landed, Fruit::Apple) {
        Piece::Knot => Some("knots"),
        Piece::Frosted(_) => Some("frost"),
        _ => None,
    });
    let pattern = special.unwrap_or(match throw.spread() {
        Spread::Middle => "in a heap",
        Spread::Sides => "to the sides",
        Spread::Layer => "in layers",
        _ => "all over",
    });
    format!("Gift: {}. Throws {pattern}.", character.gift().name())
}

struct DuelArena {
    duel: Box<Duel>,
    /// Ours, and theirs.
    halves: [Box<Half>; 2],
    sides: [usize; 2],
    /// The game's, which is too slow to ask for as often as the match does.
    outcome: Option<Outcome>,
    rival: Option<Box<DuelPlayer>>,
}

impl Arena for DuelArena {
    const CONTROLLED: Controlled = Controlled::Bough;
    const FACES: [Point; 2] = [vec2(31, 143), vec2(209, 143)];
    const NOTES: [Area; 2] = [Area::new(5, 97, 110, 0), Area::new(125, 97, 110, 0)];
    const COUNTDOWN: Point = vec2(120, 80);
    const MOVES: Keys = Keys::A.union(Keys::B);

    type Rules = Duel;

    /// The player is the guest.
    fn scenery(config: &MatchConfig) -> Scenery {
        scenery::STAGES[config.characters[config.their_side()] as usize]
    }

    fn how_to_play(config: &MatchConfig) -> &'static [&'static Page] {
        if config.variant == PLAIN { lessons::HOW_TO_DUEL_PLAINLY } else { lessons::HOW_TO_DUEL }
    }

    fn first_lessons(config: &MatchConfig) -> Vec<&'static Page> {
        let gift = config.characters[config.our_side].gift();
        lessons::for_duel((config.variant != PLAIN).then_some(gift))
    }

    fn deal(config: &MatchConfig) -> Box<Duel> {
        boxed(|| match config.variant {
            PLAIN => Duel::new(config.seed, config.handicaps),
            _ => Duel::with_baskets(config.seed, config.handicaps, config.characters),
        })
    }

    fn new(config: &MatchConfig, duel: Box<Duel>) -> Self {
        let (sides, scenery) = ([config.our_side, config.their_side()], Self::scenery(config));
        let halves = [0, 1].map(|at| boxed(|| Half::new(duel.side(sides[at]), scenery, VIEWPORTS[at])));
        let seat = if config.variant == PLAIN { DuelPlayer::new } else { DuelPlayer::with_basket };
        Self {
            outcome: duel.outcome(),
            duel,
            halves,
            sides,
            rival: config.rival.map(|rival| Box::new(seat(rival, config.seed))),
        }
    }

    fn rules(&self) -> &Duel {
        &self.duel
    }

    fn report(&self, values: &mut Values) {
        values.add("aim", self.duel.side(self.sides[0]).game().aim().degrees());
        let names = [["score of side 0", "gift of side 0"], ["score of side 1", "gift of side 1"]];
        for (side, [score, gift]) in names.into_iter().enumerate() {
            let game = self.duel.side(side).basket_game();
            values.add(score, game.game().score());
            values.add(gift, u8::from(game.has_gift()) + u8::from(game.is_gift_loaded()));
        }
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.halves.iter().for_each(|half| half.view.paint(context));
    }

    fn paint(&mut self, standing: &Standing, context: &mut Context) {
        let [ours, theirs] = self.sides.map(|side| standing.wins[side]);
        panels::slate(&mut context.overlay, SLATE);
        panels::chalk(&mut context.overlay, SLATE, &format!("{ours} - {theirs}"));
    }

    fn order(&self, pad: &Pad, context: &Context) -> Order {
        let options = &context.save.options;
        let map = &options.key_maps[Self::CONTROLLED as usize];
        Controls::read(pad, map, options.aim_speed, options.repeat).into()
    }

    fn rival_order(&mut self) -> Order {
        self.rival.as_mut().map_or(Order::NOTHING, |rival| rival.control(&self.duel, self.sides[1]).into())
    }

    fn steer(&mut self, orders: [Order; 2], context: &mut Context) {
        for (half, side) in self.halves.iter_mut().zip(self.sides) {
            let handling = self.duel.control(side, orders[side].for_bough());
            half.steered(self.duel.side(side), handling, context);
        }
    }

    fn advance(&mut self, context: &mut Context) {
        let reports = self.duel.tick();
        if reports.iter().all(|report| report.event.is_none() && report.grown.is_none()) {
            return;
        }
        self.outcome = self.duel.outcome();
        for (at, side) in self.sides.into_iter().enumerate() {
            let report = &reports[side];
            if let Some(from) = self.halves[at].happened(self.duel.side(side), report, context) {
                self.halves[1 - at].waiting.receive(self.duel.side(1 - side), report.thrown, from);
            }
        }
    }

    fn animate(&mut self, context: &mut Context) {
        context.is_heavy_scene = true;
        let was_at_rest = context.board.is_at_rest();
        for (half, side) in self.halves.iter_mut().zip(self.sides) {
            half.animate(self.duel.side(side), was_at_rest, context);
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        for (half, side) in self.halves.iter().zip(self.sides) {
            half.sprites(sprites, self.duel.side(side), self.outcome.is_some(), context);
        }
        self.halves.iter().for_each(|half| half.view.decoration(sprites));
    }

    fn mood(&self, side: usize) -> Option<Mood> {
        Some(self.halves[usize::from(side != self.sides[0])].view.mood(self.duel.side(side).basket_game()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn is_in_danger(&self, side: usize) -> bool {
        self.duel.side(side).game().is_near_the_line()
    }

    fn fingerprint(&self) -> u32 {
        self.duel.fingerprint()
    }
}
