use alloc::format;
use alloc::string::String;

use gba::draw::{Canvas, Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::Verdict;
use logic::bough::Rule;
use logic::bough::basket::BasketGame;
use logic::level::Level;
use logic::modes::riddles::Riddles;
use logic::profile::Profile;

use super::BoughMode;
use super::presenter::BoughPresenter;
use crate::art::board as art;
use crate::games::bough::replay;
use crate::games::bough::slates::QUEUE_SLATE;
use crate::games::bough::view::View;
use crate::levels::RIDDLES;
use crate::scenery::{self, Scenery};
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, Summary};
use crate::ui::ScreenBuilder;
use crate::ui::panels::LABEL;

pub static SOLO: SoloMode =
    SoloMode::of::<BoughPresenter<Riddles>>(replay::of_riddle).with_levels(|id| Level::find(RIDDLES, id));

pub fn start(level: Level) -> ScreenBuilder {
    play::start::<BoughPresenter<_>>(move |_| Riddles::new(level))
}

impl BoughMode for Riddles {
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
        let onward = &[(Choice::Next, "Next riddle"), (Choice::Leave, "Leave")];
        Summary::of_puzzle(["Unriddled!", "Not quite!"], onward, verdict, self.level, self.hints_taken())
    }

    fn buttons(&self, save: &Profile) -> Option<&'static str> {
        let sign = if self.riddle.answer.is_empty() { "Ⓑ\nUndo" } else { "Ⓑ\nUndo\n⏏\nHint\nfor ★" };
        (!save.has_won_any(RIDDLES)).then_some(sign)
    }

    fn chalk_slates(&self, canvas: &mut Canvas) {
        if matches!(self.game().rule(), Rule::Shots(shots) if shots.len() <= 2)
            && !self.riddle.answer.is_empty()
        {
            canvas.text("⏏ Hint for ★", QUEUE_SLATE.centre() - vec2(0, 3), LABEL.centred());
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
