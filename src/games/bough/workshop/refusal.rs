//! Why a round cannot be played yet, and what to do about it.

use alloc::format;
use alloc::string::String;

use logic::bough::twist::{Misfit, Part};
use logic::bough::{RoundError, RoundLevel};
use logic::editor::Editor;

use super::Exit;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::question::Question;

/// Puts the cursor on the cell at fault, if it is one.
pub fn refusal(misfit: Misfit, editor: &mut Editor, context: &mut Context) -> Question {
    context.sound.play(effects::REFUSE);
    if let Some(cell) = misfit.cell() {
        editor.point_at(cell);
    }
    Question::new("unplayable", "Not yet!", advice(misfit, editor.level())).answer("Mend it", &Exit::ToBoard)
}

fn advice(misfit: Misfit, level: &RoundLevel) -> String {
    let advice = match misfit {
        Misfit::Round(RoundError::NoFruit) => "There is no fruit yet.\nPaint some under the bough.",
        Misfit::Round(RoundError::HangsFromNothing(_)) if level.twists.has_twigs => {
            "The pieces marked ! hang from\nnothing. Join them to the bough\nor a twig, or erase them."
        }
        Misfit::Round(RoundError::HangsFromNothing(_)) if level.twists.wheel.is_some() => {
            "The pieces marked ! hang from\nnothing. Join them to the bough\nor the hub, or erase them."
        }
        Misfit::Round(RoundError::HangsFromNothing(_)) | Misfit::OffItsBough(_) => {
            "The pieces marked ! hang from\nnothing. Join them to the\nbough, or erase them."
        }
        Misfit::BareTwig(_) => "The twig marked ! holds nothing.\nHang a piece beside it,\nor erase it.",
        Misfit::TooFewToOrder { kind, wanted, there } => {
            let kind = kind.name();
            return format!(
                "{kind}: the order wants\n{wanted}, and the board has {there}.\nPaint more, or order fewer."
            );
        }
        Misfit::SeesawInGrass => {
            let [left, right] = level.round.board.weights_of_halves();
            let side = if left > right { "left" } else { "right" };
            return format!(
                "The {side} bough is heavier, and\nwould start in the grass. Take\noff its lowest pieces."
            );
        }
        Misfit::StillAir => {
            "No wind blows. Under Twists,\nmake one of the winds stronger,\nor remove them all."
        }
        Misfit::Lacks(Part::Limit, _) => {
            "A shot limit needs a twist.\nAdd one, or switch the limit\noff under Twists."
        }
        Misfit::Riddle => "A riddle has no twists.\nChange its Kind to Round.",
        // The editor leads to none of the others, but a draft may have been made by other means.
        _ => "Its twists do not suit the board.\nSwitch them off, and on again.",
    };
    advice.into()
}
