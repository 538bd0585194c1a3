use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::{format, vec};

use gba::draw::{Canvas, Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::Verdict;
use logic::bough::riddle::{Hint, Line, Riddle};
use logic::bough::{Event, Game, Input, Move, Rule, Steered};
use logic::keys::{Keys, Pad};
use logic::replay::{Ending, Tape};
use logic::save::{Contest, RiddleInHand, SaveData, Solo};

use super::history::History;
use super::play::Play;
use super::slates::{self, QUEUE_SLATE};
use super::{AIM_AND_SHOOT, Mode, show_shot};
use crate::art::board as art;
use crate::games::bough::lessons;
use crate::games::bough::view::View;
use crate::levels::{self, RIDDLE_COUNT};
use crate::scenery::{self, Scenery};
use crate::screens::results::{Choice, Outcome, Results};
use crate::sounds::effects;
use crate::ui::lesson::Page;
use crate::ui::panels::LABEL;
use crate::ui::{Context, Nav, ScreenBuilder, builder};

#[derive(Clone, Copy)]
enum Wish {
    Undo,
    Hint,
}

#[derive(Clone)]
pub struct RiddleMode {
    index: usize,
    riddle: Rc<Riddle>,
    game: Game,
    played: Line,
    history: History,
    wish: Option<Wish>,
    hint: Option<Hint>,
    hints: u8,
    rank: Option<usize>,
}

impl RiddleMode {
    fn new(index: usize, hints: u8) -> Self {
        let riddle = Rc::new(levels::riddle(index));
        let game = Game::new(&riddle.round);
        Self {
            index,
            riddle,
            game,
            played: Line::new(),
            history: History::default(),
            wish: None,
            hint: None,
            hints,
            rank: None,
        }
    }

    pub fn start(index: usize, context: &mut Context) -> ScreenBuilder {
        context.save.choices.set(|choices| &mut choices.riddle, index as u8);
        builder(move |_| Play::new(Self::new(index, 0)))
    }

    pub fn continue_game() -> Nav {
        Nav::AfterFade(Box::new(|context| {
            let kept = context.save.riddle_game.game().expect("a game is waiting").clone();
            context.save.choices.set(|choices| &mut choices.riddle, kept.riddle);
            Box::new(Self::new(kept.riddle.into(), kept.hints)).replay(kept, 0)
        }))
    }

    /// Plays the kept shots from this one on, one in each frame, and then opens the game.
    fn replay(mut self: Box<Self>, kept: RiddleInHand, shot: usize) -> Nav {
        let Some(&aim) = kept.aims.get(shot) else { return Nav::scene(|_| Play::continued(*self)) };
        Nav::AfterFade(Box::new(move |_| {
            let landing = self.history.play(&mut self.game, Move { swap: false, aim });
            self.played.extend(landing.map(|landing| (aim, landing.cell)));
            self.replay(kept, shot + 1)
        }))
    }

    pub fn describe(kept: &RiddleInHand) -> String {
        format!("Riddle {}\n{}", kept.riddle + 1, levels::riddle(kept.riddle.into()).round.name)
    }
}

impl Mode for RiddleMode {
    const BUTTONS: [&str; 2] = [AIM_AND_SHOOT, "Ⓑ\nUndo\n⏏\nHint"];
    const HOW_TO_PLAY: &[&Page] = lessons::HOW_TO_RIDDLE;
    const FIRST_LESSON: &Page = &lessons::RIDDLE;

    fn game(&self) -> &Game {
        &self.game
    }

    fn caption(&self) -> String {
        format!("{}. {}", self.index + 1, self.riddle.round.name)
    }

    fn scenery(&self) -> Scenery {
        scenery::RIDDLES
    }

    fn are_buttons_new(&self, save: &SaveData) -> bool {
        save.journey.riddles.rounds_won() == 0
    }

    fn steer(&mut self, input: Input, pad: &Pad) -> Steered {
        if self.verdict() != Some(Verdict::Won) {
            self.wish = self
                .wish
                .or(input.swap.then_some(Wish::Undo))
                .or(pad.pressed(Keys::SELECT).then_some(Wish::Hint));
        }
        let steered = self.history.steer(&mut self.game, input);
        if steered.shot {
            self.hint = None;
        }
        steered
    }

    fn begin_tape(&self, tape: &mut Tape, _: bool) {
        tape.begin(Solo::Riddles, self.history.start().unwrap_or(&self.game), 0);
    }

    fn rewind(&mut self, context: &mut Context) -> bool {
        let has_changed = match self.wish.take() {
            None => return false,
            Some(Wish::Undo) => {
                let has_changed = self.history.undo(&mut self.game, &mut context.sound);
                self.hint = self.hint.filter(|_| !has_changed);
                has_changed
            }
            Some(Wish::Hint) => {
                let Some(hint) = self.riddle.hint(&self.played) else { return false };
                self.hints = self.hints.saturating_add(self.hint.replace(hint).is_none().into());
                self.history.go_back_to(&mut self.game, hint.shots_to_keep);
                self.game.point(hint.aim);
                context.sound.play(effects::HINT);
                true
            }
        };
        self.played.truncate(self.history.shots());
        self.suspend(&mut context.save);
        has_changed
    }

    fn advance(&mut self, view: &mut View, context: &mut Context) {
        let aim = self.game.in_the_air().map(|(_, flight)| flight.aim());
        let event = self.game.advance();
        show_shot(event.as_ref(), &self.game, view, context);
        let (Some(aim), Some(Event::Landed(landing))) = (aim, event) else { return };
        self.played.extend([(aim, landing.cell)]);
        if self.verdict().is_none() {
            self.suspend(&mut context.save);
        }
    }

    fn conclude(&mut self, verdict: Verdict, context: &mut Context) {
        if verdict == Verdict::Won {
            context.save.journey.edit().riddles.record(self.index, Riddle::acorns(self.hints));
            self.rank = context.save.enter_score(Contest::Riddles, self.game.score(), false);
        }
        // Shots that were taken back are no part of the replay.
        context.tape.forget_moves();
        context.tape.note_turns(self.played.iter().map(|&(aim, _)| Move { swap: false, aim }));
        let ending = Ending { score: self.game.score(), frames: 0, can_be_best: verdict == Verdict::Won };
        context.replays.keep(&mut context.tape, ending);
    }

    fn is_pressing(&self) -> bool {
        false
    }

    fn paint_slates(&self, canvas: &mut Canvas) {
        slates::paint_for_riddle(canvas);
    }

    fn chalk_up(&self, canvas: &mut Canvas) {
        if matches!(self.game.rule(), Rule::Shots(shots) if shots.len() <= 2) {
            canvas.text("⏏ Hint", QUEUE_SLATE.centre() - vec2(0, 3), LABEL.centred());
        }
    }

    fn sprites(&self, sprites: &mut Sprites, view: &View, frame: u32) {
        sprites.set_depth(Depth::Front);
        if let Some(hint) = self.hint {
            sprites.show(
                &art::SPARKLE[frame as usize / 8 % 2],
                view.centre(hint.cell) + vec2(0, wave(frame * 2, 1)),
            );
        }
        slates::show_queue(sprites, &self.game);
    }

    fn report(&self, values: &mut Values) {
        values.add("hints", self.hints);
    }

    fn results(&self, verdict: Verdict) -> Nav {
        const AGAIN: (Choice, &str) = (Choice::Restart, "Try again");
        let (title, choices): (_, &[_]) = match verdict {
            Verdict::Won if self.index + 1 == RIDDLE_COUNT => ("Unriddled!", &[(Choice::Leave, "Leave")]),
            Verdict::Won => ("Unriddled!", &[(Choice::NextGame, "Next riddle"), (Choice::Leave, "Leave")]),
            Verdict::Lost => ("Not quite!", &[AGAIN, (Choice::Undo, "Undo"), (Choice::Leave, "Leave")]),
        };
        let acorns = (verdict == Verdict::Won).then(|| Riddle::acorns(self.hints));
        let figures = vec![("Score", self.game.score().to_string()), ("Hints", self.hints.to_string())];
        let best = self.rank.map(|rank| (Contest::Riddles, rank));
        Results::open(Outcome { verdict, title, acorns, figures, choices, best })
    }

    fn suspend(&self, save: &mut SaveData) {
        let (stamp, slot) = (save.next_stamp(), &mut save.riddle_game);
        let aims = self.played.iter().map(|&(aim, _)| aim).collect();
        match self.verdict() {
            None => slot.keep(stamp, RiddleInHand { riddle: self.index as u8, aims, hints: self.hints }),
            Some(_) => slot.forget(),
        }
    }

    fn follow(&mut self, answer: Choice, context: &mut Context) -> Nav {
        let (index, hints) = (self.index, self.hints);
        match answer {
            Choice::Undo => {
                self.wish = Some(Wish::Undo);
                Nav::Stay
            }
            Choice::Restart => {
                context.save.riddle_game.forget();
                Nav::replace(move |_| Play::new(Self::new(index, hints)))
            }
            Choice::NextGame => Nav::Replace(Self::start(index + 1, context)),
            _ => Nav::BACK,
        }
    }
}
