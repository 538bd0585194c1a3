//! Two games of Bough on one screen.

use alloc::boxed::Box;
use alloc::{format, vec};

use gba::draw::{Area, Point, Sprites, vec2};
use logic::bough::duel::Duel;
use logic::bough::{Input, Piece};
use logic::keys::{Keys, Pad};
use logic::rivals::bough::DuelPlayer;
use logic::save::Controlled;
use logic::versus::{Command, Outcome, Standing};

use super::lessons;
use super::tree::Viewport;
use super::view::View;
use crate::art::board as art;
use crate::scenery::{self, Scenery};
use crate::screens::versus::{self, Arena, MatchConfig, VersusGame};
use crate::ui::lesson::Page;
use crate::ui::{Context, marks, panels};

const SLATE: Area = Area::new(100, 142, 40, 17);
const VIEWPORTS: [Viewport; 2] = [Viewport::Left, Viewport::Right];
/// The last seconds before a new row have a leaf each, and those of the shot clock a digit.
const WARNING_SECONDS: u16 = 3;
const MOST_SHOWN_WAITING: usize = 8;

pub static DUEL: VersusGame = VersusGame {
    about: "Bough: throw windfall.",
    variants: || vec![(0, "Duel")],
    usual_variant: |_| 0,
    start: versus::start::<DuelArena>,
};

struct DuelArena {
    duel: Box<Duel>,
    /// Ours, and theirs.
    views: [Box<View>; 2],
    sides: [usize; 2],
    rival: Option<Box<DuelPlayer>>,
}

/// Roughly seconds, if they are few enough to warn of. The console divides by 64 much faster than by 60.
fn last_seconds(frames: u16) -> Option<u16> {
    Some(frames.div_ceil(64)).filter(|&seconds| seconds <= WARNING_SECONDS)
}

impl Arena for DuelArena {
    const SCENERY: Scenery = scenery::DUEL;
    const CONTROLLED: Controlled = Controlled::Bough;
    const HOW_TO_PLAY: &[&Page] = lessons::HOW_TO_DUEL;
    const FIRST_LESSON: &Page = &lessons::DUEL;
    const FACES: [Point; 2] = [vec2(30, 143), vec2(212, 144)];
    const NOTES: [Area; 2] = [Area::new(5, 97, 110, 0), Area::new(125, 97, 110, 0)];
    const COUNTDOWN: Point = vec2(120, 80);
    const MOVES: Keys = Keys::A.union(Keys::B);

    type Rules = Duel;

    fn deal(config: &MatchConfig) -> Box<Duel> {
        Box::new(Duel::new(config.seed, config.handicaps))
    }

    fn new(config: &MatchConfig, duel: Box<Duel>) -> Self {
        let sides = [config.our_side, 1 - config.our_side];
        let views = [0, 1]
            .map(|at| Box::new(View::new(duel.side(sides[at]).basket_game(), Self::SCENERY, VIEWPORTS[at])));
        Self {
            duel,
            views,
            sides,
            rival: config.rival.map(|rival| Box::new(DuelPlayer::new(rival, config.seed))),
        }
    }

    fn rules(&self) -> &Duel {
        &self.duel
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.views.iter().for_each(|view| view.paint(context));
    }

    fn paint(&mut self, standing: &Standing, context: &mut Context) {
        let [ours, theirs] = self.sides.map(|side| standing.wins[side]);
        panels::slate(&mut context.overlay, SLATE);
        panels::chalk(&mut context.overlay, SLATE, &format!("{ours} - {theirs}"));
    }

    fn command(&self, pad: &Pad, context: &Context) -> Command {
        let options = &context.save.options;
        Command::Bough(Input::read(
            &context.pad_for(Self::CONTROLLED, pad),
            options.aim_speed,
            options.repeat,
        ))
    }

    fn rival_command(&mut self) -> Command {
        self.rival
            .as_mut()
            .map_or(Command::NOTHING, |rival| Command::Bough(rival.play(&self.duel, self.sides[1])))
    }

    fn steer(&mut self, commands: [Command; 2], context: &mut Context) {
        for (view, side) in self.views.iter_mut().zip(self.sides) {
            let steered = self.duel.steer(side, commands[side].for_bough());
            view.steered(self.duel.side(side).basket_game(), steered.into(), context);
        }
    }

    fn advance(&mut self, context: &mut Context) {
        let all_news = self.duel.advance();
        for (view, side) in self.views.iter_mut().zip(self.sides) {
            let (news, game) = (&all_news[side], self.duel.side(side).basket_game());
            if let Some(event) = &news.event {
                view.happened(game, &event.clone().into(), context);
            }
            if let Some(grown) = news.grown {
                view.grew(game, grown);
            }
            if !news.pelted.is_empty() {
                view.pelted(news.pelted.iter().map(|&(cell, fruit)| (cell, Piece::Fruit(fruit))), news.eaten);
            }
        }
    }

    fn animate(&mut self, context: &mut Context) {
        for (view, side) in self.views.iter_mut().zip(self.sides) {
            let side = self.duel.side(side);
            view.animate(side.basket_game(), last_seconds(side.frames_to_row()).unwrap_or(0) as u8, context);
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        for (view, side) in self.views.iter().zip(self.sides) {
            let (side, middle) = (self.duel.side(side), view.pivot().x);
            // Thrown fruit waits on the bough, from its right end.
            for (&fruit, index) in side.waiting().iter().take(MOST_SHOWN_WAITING).zip(0..) {
                let is_up = (context.frame / 8 + index as u32).is_multiple_of(4);
                sprites
                    .show(&art::SMALL[fruit as usize], vec2(middle + 50 - index * 9, 5 - i32::from(is_up)));
            }
            if side.waiting().len() > MOST_SHOWN_WAITING {
                sprites.show(marks::PLUS, vec2(middle - 21, 5));
            }
            if let Some(seconds) = last_seconds(side.clock()).filter(|_| self.duel.outcome().is_none()) {
                sprites.show(marks::digit(seconds as u8), view.pivot() + vec2(1, 10));
            }
            view.sprites(sprites, side.basket_game(), context);
        }
        self.views.iter().for_each(|view| view.decoration(sprites));
    }

    fn outcome(&self) -> Option<Outcome> {
        self.duel.outcome()
    }

    fn is_in_danger(&self, side: usize) -> bool {
        self.duel.side(side).game().is_near_the_line()
    }

    fn fingerprint(&self) -> u32 {
        self.duel.fingerprint()
    }
}
