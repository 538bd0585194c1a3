use alloc::string::{String, ToString};
use alloc::{format, vec};

use gba::draw::Canvas;
use gba::report::Values;
use logic::bough::{EMPTIED_BONUS, Game, Input, Overgrowth, Pace, Steered};
use logic::clock::{self, Time};
use logic::keys::Pad;
use logic::replay::{Ending, Tape};
use logic::save::{Contest, SaveData, Solo};
use logic::{Rng, Verdict};

use super::play::Play;
use super::slates::{RIGHT_SLATE, chalk_score};
use super::{Mode, show_shot};
use crate::games::bough::lessons;
use crate::games::bough::view::View;
use crate::scenery::{self, Scenery};
use crate::screens::replay;
use crate::screens::results::{Choice, Outcome};
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav, panels};

/// The leaves on the bough count down to the next row, one for this many frames.
const FRAMES_A_LEAF: u16 = 64;
const MOST_LEAVES: u16 = 15;

pub fn pace_name(pace: Pace) -> &'static str {
    ["Creeping", "Growing", "Rampant"][pace as usize]
}

pub fn leaves_to_row(overgrowth: &Overgrowth) -> u8 {
    overgrowth.frames_to_row().div_ceil(FRAMES_A_LEAF).min(MOST_LEAVES) as u8
}

#[derive(Clone)]
pub struct OvergrowthMode {
    overgrowth: Overgrowth,
    rank: Option<usize>,
    /// A tape cannot hold how far a shot has flown, so one that began in flight begins again at the landing.
    awaits_landing: bool,
}

impl OvergrowthMode {
    pub fn start(pace: Pace, number: u16) -> Play<Self> {
        Play::new(Self { overgrowth: Overgrowth::new(pace, number), rank: None, awaits_landing: false })
    }

    pub fn continue_game() -> Nav {
        Nav::scene(|context| {
            let overgrowth = context.save.overgrowth_game.game().expect("a game is waiting").clone();
            let awaits_landing =
                overgrowth.game().in_the_air().is_some() && !context.tape.is_following(Solo::Overgrowth);
            Play::continued(Self { overgrowth, rank: None, awaits_landing })
        })
    }

    pub fn describe(kept: &Overgrowth) -> String {
        format!("Overgrowth\nScore {}", kept.game().score())
    }

    fn contest(&self) -> Contest {
        Contest::Overgrowth { pace: self.overgrowth.pace() as u8 }
    }

    fn chalk_time(&self, canvas: &mut Canvas) {
        let seconds = clock::seconds(self.overgrowth.frames()).min(999 * 60);
        panels::chalk(canvas, RIGHT_SLATE, &clock::Seconds(seconds).to_string());
    }
}

impl Mode for OvergrowthMode {
    const HOW_TO_PLAY: &[&Page] = lessons::HOW_TO_SURVIVE;
    const FIRST_LESSON: &Page = &lessons::OVERGROWTH;

    fn game(&self) -> &Game {
        self.overgrowth.game()
    }

    fn caption(&self) -> String {
        format!("{}, deal {}", pace_name(self.overgrowth.pace()), self.overgrowth.number())
    }

    fn scenery(&self) -> Scenery {
        scenery::OVERGROWTH
    }

    fn clock(&self) -> Option<u32> {
        Some(self.overgrowth.frames())
    }

    fn steer(&mut self, input: Input, _: &Pad) -> Steered {
        self.overgrowth.steer(input)
    }

    fn begin_tape(&self, tape: &mut Tape, is_continued: bool) {
        if !(is_continued && tape.is_following(Solo::Overgrowth)) {
            tape.begin(Solo::Overgrowth, &self.overgrowth, self.overgrowth.frames());
        }
    }

    fn note(&self, steered: Steered, tape: &mut Tape) {
        tape.note_overgrowth(&self.overgrowth, steered);
    }

    fn advance(&mut self, view: &mut View, context: &mut Context) {
        let second = clock::seconds(self.overgrowth.frames());
        let (event, grown) = self.overgrowth.advance();
        let has_settled = show_shot(event.as_ref(), self.game(), view, context);
        if let Some(grown) = grown {
            view.grew(self.game(), grown);
        }
        if has_settled {
            chalk_score(&mut context.overlay, self.game());
            if self.game().verdict() == Some(Verdict::Won) {
                view.celebrate(EMPTIED_BONUS, context);
            }
        }
        if (has_settled || grown.is_some()) && !self.overgrowth.is_over() {
            if core::mem::take(&mut self.awaits_landing) {
                self.begin_tape(&mut context.tape, false);
            }
            self.suspend(&mut context.save);
        }
        if clock::seconds(self.overgrowth.frames()) != second {
            self.chalk_time(&mut context.overlay);
        }
    }

    fn conclude(&mut self, _: Verdict, context: &mut Context) {
        self.rank = context.save.enter_score(self.contest(), self.game().score(), false);
        let ending = Ending { score: self.game().score(), frames: 0, can_be_best: true };
        context.replays.keep(&mut context.tape, ending);
    }

    fn verdict(&self) -> Option<Verdict> {
        self.overgrowth.is_over().then_some(Verdict::Lost)
    }

    fn leaves(&self) -> u8 {
        leaves_to_row(&self.overgrowth)
    }

    fn chalk_up(&self, canvas: &mut Canvas) {
        chalk_score(canvas, self.game());
        self.chalk_time(canvas);
    }

    fn report(&self, values: &mut Values) {
        values.add("frames", self.overgrowth.frames());
    }

    fn results(&self, verdict: Verdict) -> Nav {
        let figures = vec![
            ("Score", self.game().score().to_string()),
            ("Time", Time(self.overgrowth.frames()).to_string()),
        ];
        let choices =
            &[(Choice::NextGame, "New deal"), (Choice::Restart, "Same deal"), (Choice::Leave, "Leave")];
        let best = self.rank.map(|rank| (self.contest(), rank));
        replay::open_results(Outcome { verdict, title: "Overgrown!", acorns: None, figures, choices, best })
    }

    fn suspend(&self, save: &mut SaveData) {
        let (stamp, slot) = (save.next_stamp(), &mut save.overgrowth_game);
        if self.overgrowth.is_over() { slot.forget() } else { slot.keep(stamp, self.overgrowth.clone()) }
    }

    fn follow(&mut self, answer: Choice, context: &mut Context) -> Nav {
        let (pace, number) = match answer {
            Choice::Restart => (self.overgrowth.pace(), self.overgrowth.number()),
            Choice::NextGame => {
                (self.overgrowth.pace(), Overgrowth::any_number(&mut Rng::new(context.new_seed())))
            }
            _ => return Nav::BACK,
        };
        context.save.overgrowth_game.forget();
        Nav::replace(move |_| Self::start(pace, number))
    }
}
