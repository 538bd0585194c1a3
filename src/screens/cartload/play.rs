//! A game of Cartload being played alone.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::ToString;
use alloc::vec;

use logic::Verdict;
use logic::cartload::{FigureSet, Game, Input, Mode};
use logic::clock::Time;
use logic::keys::{Keys, Pad};
use logic::replay::{Ending, fingerprint};
use logic::save::{Contest, Controlled, Solo, Tally};

use super::hud::Hud;
use super::setup::{chosen_set, mode_name};
use super::view::View;
use super::wagon::Wagon;
use super::{BARN, is_near_the_top, lessons};
use crate::draw::medlar::{Mood, Temper};
use crate::draw::{Area, Sprites};
use crate::levels;
use crate::places::Place;
use crate::screens::lesson::Lesson;
use crate::screens::opening::{Card, Opening};
use crate::screens::pause::Pause;
use crate::screens::results::Outcome;
use crate::screens::{Context, Go, Reply, Screen, replay};
use crate::sounds::effects;

const CARD: Area = Area::new(64, 70, 112, 46);
/// From the verdict to the results.
const LAST_LOOK_FRAMES: u8 = 45;

pub struct Play {
    set: Box<FigureSet>,
    seed: u32,
    game: Box<Game>,
    view: View,
    hud: Hud,
    card: Card,
    temper: Temper,
    opening: Option<Opening>,
    /// The full rows of a figure that has settled in this frame.
    unsaved: Option<usize>,
    /// Among the best scores.
    place: Option<usize>,
    frames_since_verdict: u8,
    is_taped: bool,
}

impl Play {
    pub fn new(context: &mut Context) -> Self {
        Self::dealt(chosen_set(context), context.save.choices.cartload_mode, context)
    }

    fn dealt(set: Box<FigureSet>, mode: Mode, context: &mut Context) -> Self {
        let seed = context.whim.next_u32();
        Self { seed, ..Self::with_game(Box::new(Game::new(&set, mode, seed)), set, Opening::Lessons) }
    }

    pub fn continued(context: &mut Context) -> Self {
        let kept = context.save.cartload_game.game().expect("a game is waiting");
        let set = levels::marked_figure_set(kept.set).expect("the set was looked for when the save was read");
        let game = kept.restore(&set).expect("the game was checked when the save was read");
        let is_taped = context.tape.is_following(Solo::Cartload);
        Self { is_taped, ..Self::with_game(Box::new(game), set, Opening::Pause) }
    }

    fn with_game(game: Box<Game>, set: Box<FigureSet>, opening: Opening) -> Self {
        let wagon = Wagon::new(&set);
        Self {
            view: View::new(wagon, &game),
            game,
            set,
            seed: 0,
            hud: Hud::new(&wagon),
            card: Card::new(CARD),
            temper: Temper::default(),
            opening: Some(opening),
            unsaved: None,
            place: None,
            frames_since_verdict: 0,
            is_taped: false,
        }
    }

    fn is_near_the_top(&self) -> bool {
        is_near_the_top(self.game.cart().height(), self.game.cart())
    }

    fn pause(&self) -> Go {
        Pause::open(format!("{}, {}", mode_name(self.game.mode()), self.set.name), lessons::HOW_TO_PLAY, true)
    }

    fn contest(&self) -> Contest {
        Contest::Cartload { mode: self.game.mode(), set: self.set.mark() }
    }

    fn save_result(&mut self, verdict: Verdict, context: &mut Context) {
        let (contest, is_won) = (self.contest(), verdict == Verdict::Won);
        let score =
            if contest.is_timed() { is_won.then_some(self.game.frames()) } else { Some(self.game.score()) };
        self.place = score.and_then(|score| context.save.enter_score(contest, score, false));
        context
            .save
            .tallies
            .edit()
            .add(Tally::Deliveries, (is_won && self.game.mode() == Mode::Delivery).into());
        let ending =
            Ending { score: self.game.score(), frames: self.game.frames(), can_be_best: score.is_some() };
        context.replays.keep(&mut context.tape, ending);
        self.suspend(context);
    }

    fn results(&self, verdict: Verdict) -> Go {
        let title = match (verdict, self.game.mode()) {
            (Verdict::Won, Mode::Rush) => "All carted!",
            (Verdict::Won, _) => "Delivered!",
            (Verdict::Lost, _) => "Cart's full!",
        };
        let figures = vec![
            ("Score", self.game.score().to_string()),
            ("Level", self.game.level().to_string()),
            ("Rows", self.game.rows().to_string()),
            ("Time", Time(self.game.frames()).to_string()),
        ];
        let choices = &[(Reply::Restart, "Play again"), (Reply::Leave, "Leave")];
        replay::open_results(Outcome {
            verdict,
            title,
            acorns: None,
            figures,
            choices,
            best: self.place.map(|place| (self.contest(), place)),
        })
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "cartload"
    }

    fn figures(&self) -> [i32; 4] {
        [self.game.frames(), self.game.score(), self.seed, self.view.is_at_rest().into()]
            .map(u32::cast_signed)
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(Controlled::Cartload)
    }

    fn place(&self) -> Option<Place> {
        Some(BARN)
    }

    fn paint_board(&mut self, context: &mut Context) {
        if !core::mem::replace(&mut self.is_taped, true) {
            let start = (fingerprint(&*self.set), self.game.suspended(&self.set));
            context.tape.begin(Solo::Cartload, &start, self.game.frames());
        }
        self.view.wagon().paint(&mut context.board, self.game.cart());
    }

    fn paint(&mut self, context: &mut Context) {
        self.hud.paint(&self.game, &self.set, context);
        self.card.paint(&mut context.signs, mode_name(self.game.mode()), "↔ Move  ⒶⒷ Turn\n↓ Lower  ↑ Drop");
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        self.card.update(pad, &mut context.signs);
        if self.opening.is_some() {
            return Go::Stay;
        }
        if pad.pressed(Keys::START) && self.game.verdict().is_none() {
            return self.pause();
        }
        let input = Input::read(&context.pad_for(Controlled::Cartload, pad), context.save.options.repeat);
        context.tape.note_cartload(&self.game, input);
        let events = self.game.step(&self.set, input);
        self.view.happened(&self.game, &self.set, &events, context);
        if let Some(settled) = events.settled {
            self.unsaved = Some(settled.full_rows.len());
            if !settled.full_rows.is_empty() {
                self.temper.feel(Mood::Cheering, 32 * settled.full_rows.len().min(3) as u8);
            }
        }
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        match self.opening.take() {
            Some(Opening::Lessons) => {
                return Lesson::first_meeting(lessons::HOW_TO_PLAY.iter().copied(), context);
            }
            Some(Opening::Pause) => return self.pause(),
            None => {}
        }
        if let Some(rows) = self.unsaved.take() {
            context.save.tallies.edit().add(Tally::Figures, 1).add(Tally::Rows, rows);
            if self.game.verdict().is_none() {
                self.suspend(context);
            }
        }
        if context.sound.set_urgent(self.is_near_the_top()) {
            context.sound.play(effects::WARNING);
        }
        self.hud.refresh(&self.game, &self.set, context);
        let Some(verdict) = self.game.verdict() else { return Go::Stay };
        if self.frames_since_verdict == 0 {
            self.save_result(verdict, context);
        }
        self.frames_since_verdict += 1;
        if self.frames_since_verdict < LAST_LOOK_FRAMES {
            return Go::Stay;
        }
        self.hud.shut_windows(&mut context.board);
        self.results(verdict)
    }

    fn animate(&mut self, context: &mut Context) {
        self.view.animate(context);
        self.temper.update();
    }

    fn suspend(&mut self, context: &mut Context) {
        let (stamp, slot) = (context.save.next_stamp(), &mut context.save.cartload_game);
        match self.game.verdict() {
            None => slot.keep(stamp, self.game.suspended(&self.set)),
            Some(_) => slot.forget(),
        }
    }

    fn resume(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::Restart => {
                context.save.cartload_game.forget();
                let (set, mode) = (self.set.clone(), self.game.mode());
                Go::instead(move |context| Self::dealt(set, mode, context))
            }
            Reply::Leave => Go::BACK,
            _ => Go::Stay,
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, &self.game, &self.set);
        let lasting = if self.is_near_the_top() { Mood::Fretting } else { Mood::Watching(45) };
        self.hud.sprites(sprites, &self.game, self.temper.or(lasting), context.frame);
    }
}
