use alloc::boxed::Box;
use alloc::vec::Vec;

use gba::draw::{Area, Point, Sprites};
use gba::report::Values;
use logic::keys::{Keys, Pad};
use logic::save::Controlled;
use logic::versus::{MatchConfig, Order, Outcome, Standing};

use crate::scenery::Scenery;
use crate::ui::Context;
use crate::ui::cast::Mood;
use crate::ui::lesson::Page;

/// One of the two-player games: its rules and its picture. The match around it is the same for both.
pub trait Arena: 'static {
    const CONTROLLED: Controlled;
    /// Where the match shows the two faces, each 32 pixels square: ours, and theirs.
    const FACES: [Point; 2];
    /// The same while a result is up, which must not cover them.
    const FACES_AT_RESULT: [Point; 2] = Self::FACES;
    /// The top edges of the two notes before a game, which hide no piece and no face: ours, and theirs.
    const NOTES: [Area; 2];
    const COUNTDOWN: Point;
    /// The jobs that a player cannot simply reverse, by their usual buttons.
    const MOVES: Keys;

    /// Both sides' games.
    type Rules: Clone;

    fn scenery(config: &MatchConfig) -> Scenery;

    fn how_to_play(config: &MatchConfig) -> &'static [&'static Page];

    /// Shown before a game against a rival, to a player who has not seen them.
    fn first_lessons(config: &MatchConfig) -> Vec<&'static Page>;

    fn deal(config: &MatchConfig) -> Box<Self::Rules>;

    fn new(config: &MatchConfig, rules: Box<Self::Rules>) -> Self;

    fn rules(&self) -> &Self::Rules;

    /// For the playtests.
    fn report(&self, _values: &mut Values) {}

    fn paint_board(&mut self, context: &mut Context);

    /// The slates, with the games that each side has won.
    fn paint(&mut self, standing: &Standing, context: &mut Context);

    /// What the player's buttons ask for.
    fn order(&self, pad: &Pad, context: &Context) -> Order;

    /// The rival's share of thought for this frame, after the picture has gone out, and what it presses next.
    fn rival_order(&mut self) -> Order;

    /// The first half of a frame of play, in the vertical blank. The orders are by side.
    fn steer(&mut self, orders: [Order; 2], context: &mut Context);

    /// The second half, after the picture has gone out. It follows each `steer`.
    fn advance(&mut self, context: &mut Context);

    /// Moves what is only for show, in every frame.
    fn animate(&mut self, context: &mut Context);

    /// Takes from the board canvas what needs the slates, before a result covers them.
    fn clear_for_result(&mut self, _context: &mut Context) {}

    fn sprites(&self, sprites: &mut Sprites, context: &Context);

    /// That of a side's figure, if it has a hand in the game. One that only looks on has none.
    fn mood(&self, _side: usize) -> Option<Mood> {
        None
    }

    fn outcome(&self) -> Option<Outcome>;

    /// Whether a side is close to losing, for the faces and the music.
    fn is_in_danger(&self, side: usize) -> bool;

    /// Equal on two consoles for as long as they play the same game.
    fn fingerprint(&self) -> u32;
}
