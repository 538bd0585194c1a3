use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec;

use gba::draw::{Canvas, Sprites};
use logic::Verdict;
use logic::bough::{Event, Game, Input, Round, Rule, Steered};
use logic::keys::Pad;
use logic::save::SaveData;

use super::history::History;
use super::play::Play;
use super::slates::{self, RIGHT_SLATE};
use super::{AIM_AND_SHOOT, Mode};
use crate::games::bough::lessons;
use crate::games::bough::view::View;
use crate::scenery::{self, Scenery};
use crate::screens::results::{Choice, Outcome, Results};
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav, panels};

/// Writes the win of a slot's round into the save.
type OnWin = fn(&mut SaveData, usize, &Round);

/// A round from the Workshop. It is never gentle, never suspended, and counts towards no record.
#[derive(Clone)]
struct TryOut<const IS_RIDDLE: bool> {
    round: Rc<Round>,
    caption: Rc<str>,
    slot: usize,
    on_win: OnWin,
    game: Game,
    history: History,
    wants_undo: bool,
}

pub fn try_out(round: Round, caption: String, slot: usize, on_win: OnWin) -> Nav {
    let (round, caption) = (Rc::new(round), caption.into());
    match round.rule {
        Rule::Sag(_) => Nav::scene(move |_| TryOut::<false>::start(round, caption, slot, on_win)),
        Rule::Shots(_) => Nav::scene(move |_| TryOut::<true>::start(round, caption, slot, on_win)),
    }
}

impl<const IS_RIDDLE: bool> TryOut<IS_RIDDLE> {
    fn start(round: Rc<Round>, caption: Rc<str>, slot: usize, on_win: OnWin) -> Play<Self> {
        let game = Game::new(&round);
        Play::new(Self { round, caption, slot, on_win, game, history: History::default(), wants_undo: false })
    }
}

impl<const IS_RIDDLE: bool> Mode for TryOut<IS_RIDDLE> {
    const IS_KEPT: bool = false;
    const BUTTONS: [&str; 2] = [AIM_AND_SHOOT, if IS_RIDDLE { "Ⓑ\nUndo" } else { "Ⓑ\nSwap" }];
    const HOW_TO_PLAY: &[&Page] = if IS_RIDDLE { lessons::HOW_TO_RIDDLE } else { lessons::HOW_TO_PLAY };
    const FIRST_LESSON: &Page = if IS_RIDDLE { &lessons::RIDDLE } else { &lessons::SAG };

    fn game(&self) -> &Game {
        &self.game
    }

    fn caption(&self) -> String {
        self.caption.to_string()
    }

    fn scenery(&self) -> Scenery {
        if IS_RIDDLE { scenery::RIDDLES } else { scenery::SEASONS[0] }
    }

    fn steer(&mut self, input: Input, _: &Pad) -> Steered {
        if !IS_RIDDLE {
            return self.game.steer(input);
        }
        self.wants_undo |= input.swap && self.verdict() != Some(Verdict::Won);
        self.history.steer(&mut self.game, input)
    }

    fn rewind(&mut self, context: &mut Context) -> bool {
        core::mem::take(&mut self.wants_undo) && self.history.undo(&mut self.game, &mut context.sound)
    }

    fn advance(&mut self, view: &mut View, context: &mut Context) {
        let Some(event) = self.game.advance() else { return };
        view.happened(&self.game, &event, context);
        if matches!(event, Event::Landed(_)) {
            self.chalk_up(&mut context.overlay);
        }
    }

    fn conclude(&mut self, verdict: Verdict, context: &mut Context) {
        if verdict == Verdict::Won {
            (self.on_win)(&mut context.save, self.slot, &self.round);
        }
    }

    fn is_pressing(&self) -> bool {
        !IS_RIDDLE && self.game.is_near_the_line()
    }

    fn paint_slates(&self, canvas: &mut Canvas) {
        if IS_RIDDLE { slates::paint_for_riddle(canvas) } else { slates::paint_plain(canvas) }
    }

    fn chalk_up(&self, canvas: &mut Canvas) {
        if !IS_RIDDLE {
            slates::chalk_score(canvas, &self.game);
            panels::chalk(canvas, RIGHT_SLATE, &self.game.shots().min(999).to_string());
        }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &View, _: u32) {
        slates::show_queue(sprites, &self.game);
    }

    fn results(&self, verdict: Verdict) -> Nav {
        const AGAIN: (Choice, &str) = (Choice::Restart, "Try again");
        const BACK: (Choice, &str) = (Choice::Leave, "Workshop");
        let mut figures =
            vec![("Score", self.game.score().to_string()), ("Shots", self.game.shots().to_string())];
        figures.extend((verdict == Verdict::Won).then(|| ("Kept in slot", (self.slot + 1).to_string())));
        let (title, choices): (_, &[_]) = match verdict {
            Verdict::Won => ("Cleared!", &[BACK, (Choice::Restart, "Play again")]),
            Verdict::Lost if IS_RIDDLE => ("Not quite!", &[AGAIN, (Choice::Undo, "Undo"), BACK]),
            Verdict::Lost => ("Too low!", &[AGAIN, BACK]),
        };
        Results::open(Outcome { verdict, title, acorns: None, figures, choices, best: None })
    }

    fn suspend(&self, _: &mut SaveData) {}

    fn follow(&mut self, answer: Choice, _: &mut Context) -> Nav {
        match answer {
            Choice::Undo => {
                self.wants_undo = true;
                Nav::Stay
            }
            Choice::Restart => {
                let (round, caption, slot, on_win) =
                    (self.round.clone(), self.caption.clone(), self.slot, self.on_win);
                Nav::replace(move |_| Self::start(round, caption, slot, on_win))
            }
            _ => Nav::BACK,
        }
    }
}
