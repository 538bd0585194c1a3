//! A game of Cartload being played alone.

use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::{format, vec};

use gba::draw::Sprites;
use gba::report::Values;
use logic::Verdict;
use logic::cartload::{FigureSet, Game, Guard, Input, Mode};
use logic::clock::Time;
use logic::keys::{Intake, Keys, Pad};
use logic::replay::{Ending, fingerprint};
use logic::save::{Contest, Controlled, Solo, Tally};

use super::card::ButtonsCard;
use super::choices::{chosen_set, mode_name};
use super::hud::Hud;
use super::view::View;
use super::wagon::Wagon;
use super::{BARN, is_near_the_top, lessons};
use crate::levels;
use crate::scenery::Scenery;
use crate::screens::checkpoint::Checkpoint;
use crate::screens::last_look::LastLook;
use crate::screens::pause::Pause;
use crate::screens::replay;
use crate::screens::results::{Choice, Outcome};
use crate::sounds::effects;
use crate::ui::countdown::Countdown;
use crate::ui::lesson::Lesson;
use crate::ui::medlar::{Mood, MoodTimer};
use crate::ui::opening::Opening;
use crate::ui::{Answer, Context, Nav, Screen};

/// From the verdict to the results.
const LAST_LOOK_FRAMES: u8 = 45;

pub struct Play {
    set: Box<FigureSet>,
    seed: u32,
    game: Box<Game>,
    view: View,
    hud: Hud,
    card: ButtonsCard,
    guard: Guard,
    countdown: Countdown,
    checkpoint: Option<Checkpoint<Box<Game>>>,
    mood_timer: MoodTimer,
    opening: Option<Opening>,
    /// The full rows of a figure that has settled in this frame.
    unsaved: Option<usize>,
    /// Among the best scores.
    rank: Option<usize>,
    last_look: LastLook,
    is_taped: bool,
}

impl Play {
    pub fn new(context: &mut Context) -> Self {
        Self::dealt(chosen_set(context), context.save.choices.cartload_mode, context)
    }

    fn dealt(set: Box<FigureSet>, mode: Mode, context: &mut Context) -> Self {
        let seed = context.new_seed();
        let card = ButtonsCard::new(&Wagon::new(&set), &context.save);
        Self { seed, card, ..Self::with_game(Box::new(Game::new(&set, mode, seed)), set, Opening::Lessons) }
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
            countdown: Countdown::after(game.frames()),
            game,
            set,
            seed: 0,
            hud: Hud::new(&wagon),
            card: ButtonsCard::default(),
            guard: Guard::default(),
            checkpoint: None,
            mood_timer: MoodTimer::default(),
            opening: Some(opening),
            unsaved: None,
            rank: None,
            last_look: LastLook::default(),
            is_taped: false,
        }
    }

    fn is_near_the_top(&self) -> bool {
        is_near_the_top(self.game.cart().height(), self.game.cart())
    }

    fn contest(&self) -> Contest {
        Contest::Cartload { mode: self.game.mode(), set: self.set.mark() }
    }

    fn save_result(&mut self, verdict: Verdict, context: &mut Context) {
        let (contest, is_won) = (self.contest(), verdict == Verdict::Won);
        let score =
            if contest.is_timed() { is_won.then_some(self.game.frames()) } else { Some(self.game.score()) };
        self.rank = score.and_then(|score| context.save.enter_score(contest, score, false));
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

    fn results(&self, verdict: Verdict) -> Nav {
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
        let choices = &[(Choice::Restart, "Play again"), (Choice::Leave, "Leave")];
        replay::open_results(Outcome {
            verdict,
            title,
            acorns: None,
            figures,
            choices,
            best: self.rank.map(|rank| (self.contest(), rank)),
        })
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "cartload"
    }

    fn report(&self, values: &mut Values) {
        values.add("frames", self.game.frames()).add("score", self.game.score()).add("seed", self.seed);
        values.add("busy", !self.view.is_at_rest());
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(Controlled::Cartload)
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(BARN)
    }

    /// The countdown takes the presses that were meant for the screens before.
    fn intake(&self) -> Intake {
        Intake::Fresh
    }

    fn set_checkpoint(&mut self, context: &Context) {
        self.checkpoint = self.game.verdict().is_none().then(|| Checkpoint::new(self.game.clone(), context));
    }

    fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if let Some(checkpoint) = self.checkpoint.take() {
            (self.game, self.guard) = (checkpoint.restore(context), Guard::default());
            self.view = View::new(*self.view.wagon(), &self.game);
            context.board.wipe();
            self.paint_board(context);
        }
    }

    fn pause(&self) -> Option<Nav> {
        self.game.verdict().is_none().then(|| {
            let pause = Pause {
                caption: format!("{}, {}", mode_name(self.game.mode()), self.set.name),
                how_to_play: lessons::HOW_TO_PLAY,
                is_timed: true,
                is_kept: true,
                has_progress: self.game.rows() > 0 || self.game.cart().height() > 0,
                restart: &Choice::Restart,
                next: None,
                leave: &Choice::Leave,
            };
            pause.open()
        })
    }

    fn is_counting_down(&self) -> bool {
        !self.countdown.is_over()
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
        self.card.paint(&mut context.overlay, &self.game);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if self.opening.is_some() {
            return Nav::Stay;
        }
        if pad.pressed(Keys::START) {
            match self.pause() {
                Some(pause) => return pause,
                None => self.last_look.hurry(),
            }
        }
        if self.countdown.tick(&mut context.sound) {
            return Nav::Stay;
        }
        let input = Input::from_thumbs(pad, &context.key_map, context.save.options.repeat, &self.game);
        let input = self.guard.filter(input, &self.game);
        context.tape.note_cartload(&self.game, input);
        let events = self.game.step(&self.set, input);
        self.view.happened(&self.game, &self.set, &events, context);
        if let Some(settled) = events.settled {
            self.unsaved = Some(settled.full_rows.len());
            if !settled.full_rows.is_empty() {
                self.mood_timer.feel(Mood::Cheering, 32 * settled.full_rows.len().min(3) as u8);
            }
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        match self.opening.take() {
            Some(Opening::Lessons) => {
                return Lesson::first_meeting(lessons::HOW_TO_PLAY.iter().copied(), context);
            }
            Some(Opening::Pause) => return self.pause().unwrap_or(Nav::Stay),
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
        self.card.update(&self.game, self.view.wagon(), &mut context.overlay);
        let Some(verdict) = self.game.verdict().filter(|_| self.checkpoint.is_none()) else {
            return Nav::Stay;
        };
        if !self.last_look.has_begun() {
            self.save_result(verdict, context);
        }
        if !self.last_look.tick(LAST_LOOK_FRAMES) {
            return Nav::Stay;
        }
        self.hud.shut_windows(&mut context.board);
        self.results(verdict)
    }

    fn animate(&mut self, context: &mut Context) {
        self.view.animate(context);
        self.mood_timer.update();
    }

    fn suspend(&mut self, context: &mut Context) {
        let (stamp, slot) = (context.save.next_stamp(), &mut context.save.cartload_game);
        match self.game.verdict() {
            None => slot.keep(stamp, self.game.suspended(&self.set)),
            Some(_) => slot.forget(),
        }
    }

    fn resume(&mut self, answer: Answer, context: &mut Context) -> Nav {
        match answer.downcast_ref() {
            Some(Choice::Restart) => {
                context.save.cartload_game.forget();
                let (set, mode) = (self.set.clone(), self.game.mode());
                Nav::replace(move |context| Self::dealt(set, mode, context))
            }
            Some(Choice::Leave) => Nav::BACK,
            _ if self.game.verdict().is_some() => Nav::Stay,
            _ => {
                self.countdown = Countdown::after(self.game.frames());
                Nav::Stay
            }
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.countdown.sprites(sprites, || self.view.wagon().countdown_centre(&self.game));
        self.view.sprites(sprites, &self.game, &self.set);
        let lasting = if self.is_near_the_top() { Mood::Fretting } else { Mood::Watching(45) };
        self.hud.sprites(sprites, &self.game, self.mood_timer.or(lasting), context.frame);
    }
}
