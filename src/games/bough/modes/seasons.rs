use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::{format, vec};

use gba::draw::Canvas;
use logic::Verdict;
use logic::bough::{Game, Input, Round, Steered};
use logic::keys::Pad;
use logic::replay::{Ending, Tape};
use logic::save::{Contest, RoundInHand, SaveData, Solo, Tally};

use super::play::Play;
use super::slates::{RIGHT_SLATE, chalk_score};
use super::{Mode, show_shot};
use crate::games::bough::view::View;
use crate::games::bough::{lessons, story};
use crate::levels::{self, ROUNDS_A_SEASON, SEASON_ROUNDS};
use crate::scenery::{self, Scenery};
use crate::screens::replay;
use crate::screens::results::{Choice, Outcome};
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav, ScreenBuilder, builder, panels};

/// A round of the campaign.
#[derive(Clone)]
pub struct SeasonsMode {
    index: usize,
    round: Rc<Round>,
    game: Game,
    /// Among the best scores.
    rank: Option<usize>,
}

impl SeasonsMode {
    /// The round, after its season's scene if that has not been seen.
    pub fn start(index: usize, context: &mut Context) -> ScreenBuilder {
        context.save.choices.set(|choices| &mut choices.round, index as u8);
        let round = builder(move |context| {
            let round = Rc::new(levels::season_round(index));
            let game = if context.save.options.gentle { Game::gentle(&round) } else { Game::new(&round) };
            Play::new(Self { index, round, game, rank: None })
        });
        story::before_season(index / ROUNDS_A_SEASON, round, context)
    }

    pub fn continue_game() -> Nav {
        Nav::scene(|context| {
            let RoundInHand { round, game } =
                context.save.seasons_game.game().expect("a game is waiting").clone();
            context.save.choices.set(|choices| &mut choices.round, round);
            Play::continued(Self {
                index: round.into(),
                round: levels::season_round(round.into()).into(),
                game,
                rank: None,
            })
        })
    }

    pub fn describe(kept: &RoundInHand) -> String {
        format!("Seasons, round {}\n{}", kept.round + 1, levels::season_round(kept.round.into()).name)
    }
}

impl Mode for SeasonsMode {
    const FIRST_LESSON: &Page = &lessons::SAG;

    fn game(&self) -> &Game {
        &self.game
    }

    fn caption(&self) -> String {
        format!("{}. {}", self.index + 1, self.round.name)
    }

    fn scenery(&self) -> Scenery {
        scenery::SEASONS[self.index / ROUNDS_A_SEASON]
    }

    fn steer(&mut self, input: Input, _: &Pad) -> Steered {
        self.game.steer(input)
    }

    fn begin_tape(&self, tape: &mut Tape, is_continued: bool) {
        if !(is_continued && tape.is_following(Solo::Seasons)) {
            tape.begin(Solo::Seasons, &(self.index as u8, &self.game), 0);
        }
    }

    fn note(&self, steered: Steered, tape: &mut Tape) {
        tape.note_sling(&self.game, steered);
    }

    fn advance(&mut self, view: &mut View, context: &mut Context) {
        if !show_shot(self.game.advance().as_ref(), &self.game, view, context) {
            return;
        }
        self.chalk_up(&mut context.overlay);
        if self.game.verdict().is_none() {
            self.suspend(&mut context.save);
        }
    }

    fn conclude(&mut self, verdict: Verdict, context: &mut Context) {
        let (save, gentle) = (&mut context.save, self.game.is_gentle());
        if verdict == Verdict::Won {
            save.tallies.edit().add(Tally::RoundsWon, 1).add(Tally::RoundsWonGently, gentle.into());
            save.journey.edit().seasons.record(self.index, self.round.acorns(self.game.shots()));
            self.rank = save.enter_score(Contest::Seasons, self.game.score(), gentle);
        }
        let ending = Ending { score: self.game.score(), frames: 0, can_be_best: verdict == Verdict::Won };
        context.replays.keep(&mut context.tape, ending);
    }

    fn chalk_up(&self, canvas: &mut Canvas) {
        chalk_score(canvas, &self.game);
        let shots = self.game.shots().min(999);
        let shots = self.round.par.map_or_else(|| shots.to_string(), |par| format!("{shots}/{par}"));
        panels::chalk(canvas, RIGHT_SLATE, &shots);
    }

    fn results(&self, verdict: Verdict) -> Nav {
        let shots = self.game.shots();
        let shots_and_par =
            self.round.par.map_or_else(|| shots.to_string(), |par| format!("{shots} (par {par})"));
        let figures = vec![("Score", self.game.score().to_string()), ("Shots", shots_and_par)];
        let (title, choices): (_, &[_]) = match verdict {
            Verdict::Won if self.index + 1 == SEASON_ROUNDS => {
                ("Harvest home!", &[(Choice::NextGame, "Go home"), (Choice::Restart, "Play again")])
            }
            Verdict::Won => {
                ("Picked clean!", &[(Choice::NextGame, "Next round"), (Choice::Restart, "Play again")])
            }
            Verdict::Lost => ("Too low!", &[(Choice::Restart, "Try again"), (Choice::Leave, "Leave")]),
        };
        let acorns = (verdict == Verdict::Won).then(|| self.round.acorns(shots));
        let best = self.rank.map(|rank| (Contest::Seasons, rank));
        replay::open_results(Outcome { verdict, title, acorns, figures, choices, best })
    }

    fn suspend(&self, save: &mut SaveData) {
        let (stamp, slot) = (save.next_stamp(), &mut save.seasons_game);
        match self.game.verdict() {
            None => slot.keep(stamp, RoundInHand { round: self.index as u8, game: self.game.clone() }),
            Some(_) => slot.forget(),
        }
    }

    fn follow(&mut self, answer: Choice, context: &mut Context) -> Nav {
        match answer {
            Choice::Restart => {
                context.save.seasons_game.forget();
                Nav::Replace(Self::start(self.index, context))
            }
            Choice::NextGame if self.index + 1 == SEASON_ROUNDS => Nav::Replace(story::ending()),
            Choice::NextGame => Nav::Replace(Self::start(self.index + 1, context)),
            _ => Nav::BACK,
        }
    }
}
