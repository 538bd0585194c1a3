use alloc::string::{String, ToString};
use alloc::{format, vec};

use gba::draw::{Canvas, Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::Verdict;
use logic::bough::Rule;
use logic::bough::basket::BasketGame;
use logic::level::{Level, LevelList};
use logic::modes::riddles::Riddles;
use logic::profile::Profile;

use super::BoughMode;
use super::presenter::BoughPresenter;
use crate::art::board as art;
use crate::games::bough::replay;
use crate::games::bough::slates::QUEUE_SLATE;
use crate::games::bough::view::View;
use crate::levels;
use crate::scenery::{self, Scenery};
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, Summary};
use crate::ui::panels::LABEL;
use crate::ui::{Context, ScreenBuilder};

pub static SOLO: SoloMode = SoloMode::of::<BoughPresenter<Riddles>>(replay::of_riddle);

pub fn start(level: Level, _: &mut Context) -> ScreenBuilder {
    play::start::<BoughPresenter<_>>(move |_| Riddles::new(level))
}

impl BoughMode for Riddles {
    const LEVELS: LevelList = &levels::RIDDLES;

    fn basket_game(&self) -> &BasketGame {
        self.basket_game()
    }

    fn scenery(&self) -> Scenery {
        scenery::RIDDLES
    }

    fn caption(&self) -> String {
        format!("{}. {}", self.level.index() + 1, self.riddle.round.name)
    }

    fn describe(&self) -> String {
        format!("Riddle {}\n{}", self.level.index() + 1, self.riddle.round.name)
    }

    fn summary(&self, verdict: Verdict, _: &Profile) -> Summary {
        const LEAVE: (Choice, &str) = (Choice::Leave, "Leave");
        let (title, choices): (_, &[_]) = match (verdict, self.level.next()) {
            (Verdict::Won, None) => ("Unriddled!", &[LEAVE]),
            (Verdict::Won, Some(_)) => ("Unriddled!", &[(Choice::Next, "Next riddle"), LEAVE]),
            (Verdict::Lost, _) => {
                ("Not quite!", &[(Choice::Again, "Try again"), (Choice::Undo, "Undo"), LEAVE])
            }
        };
        Summary { title, lines: vec![("Hints", self.hints_taken().to_string())], choices }
    }

    fn buttons(&self, save: &Profile) -> Option<&'static str> {
        (!save.has_won_any(Self::LEVELS)).then_some("Ⓑ\nUndo\n⏏\nHint")
    }

    fn chalk_slates(&self, canvas: &mut Canvas) {
        if matches!(self.game().rule(), Rule::Shots(shots) if shots.len() <= 2) {
            canvas.text("⏏ Hint", QUEUE_SLATE.centre() - vec2(0, 3), LABEL.centred());
        }
    }

    fn sprites(&self, sprites: &mut Sprites, view: &View, frame: u32) {
        if let Some(hint) = self.hint() {
            let centre = view.centre(hint.cell) + vec2(0, wave(frame * 2, 1));
            sprites.set_depth(Depth::Front);
            sprites.show(&art::SPARKLE[frame as usize / 8 % 2], centre);
        }
    }

    fn report(&self, values: &mut Values) {
        values.add("hints", self.hints_taken());
    }
}
