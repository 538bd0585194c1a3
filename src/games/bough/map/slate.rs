//! The words at the foot of the map: on the chosen spot, or on what is new.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use gba::draw::{Area, Canvas, vec2};
use logic::campaign::{Place, RoundOutline, Route, YearProgress};
use logic::profile::{LevelBest, Profile};

use super::page::Spot;
use crate::games::bough::rewards;
use crate::levels::YEAR;
use crate::ui::Colour;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::LINE;

pub const AREA: Area = Area::new(32, 117, 206, 31);

/// Two lines, each with a left and a right side.
#[derive(Default)]
pub struct Words {
    pub title: String,
    pub aim: String,
    pub detail: String,
    pub best: String,
}

impl Words {
    pub fn plain(title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { title: title.into(), detail: detail.into(), ..Self::default() }
    }

    pub fn about(spot: Spot, progress: &YearProgress, save: &Profile) -> Self {
        match spot {
            Spot::Stop(place) => about_stop(place, save),
            Spot::Gate(byway) => about_byway(byway, progress),
            Spot::Bandstand if rewards::News::with(progress.all_acorns(), save).is_some() => {
                Some(Self::plain("The bandstand", "Your acorns have opened something!"))
            }
            Spot::Bandstand => Some(Self::plain("The bandstand", "Hear the village band play")),
        }
        .unwrap_or_default()
    }

    pub fn chalk(&self, canvas: &mut Canvas) {
        let (left, right, top) = (AREA.left + 7, AREA.right - 7, AREA.top + 6);
        canvas.fill(AREA.inset(3), Colour::Slate);
        let lines = [(&self.title, CHALK, &self.aim, LABEL), (&self.detail, LABEL, &self.best, CHALK)];
        for ((words, pen, figures, figures_pen), y) in lines.into_iter().zip([top, top + LINE]) {
            canvas.text(&panels::fitted(words, right - left - pen.width(figures) - 3), vec2(left, y), pen);
            canvas.text(figures, vec2(right, y), figures_pen.right_aligned());
        }
    }
}

fn about_stop(place: Place, save: &Profile) -> Option<Words> {
    let round = YEAR.round_at(place)?;
    let outline = YEAR.outline(round);
    Some(Words {
        title: format!("{}. {}", place.step + 1, outline.name),
        aim: outline.par.map(|par| format!("Par {par}")).unwrap_or_default(),
        detail: twist_in_words(outline),
        best: match save.best(round.id()) {
            Some(LevelBest { moves: Some(shots), score, .. }) => format!("Best {shots}, {score} pts"),
            // A save of format 1 has only the acorns.
            Some(_) => "Won".into(),
            None => String::new(),
        },
    })
}

fn twist_in_words(outline: &RoundOutline) -> String {
    match (outline.visitor, outline.twists) {
        (Some(visitor), _) => visitor.name().into(),
        (None, []) => "Pick it clean".into(),
        (None, twists) => twists.iter().map(|twist| twist.name()).collect::<Vec<_>>().join(", "),
    }
}

fn about_byway(route: Route, progress: &YearProgress) -> Option<Words> {
    let (byway, rounds) = (route.byway()?, YEAR.rounds(route).len());
    let (aim, detail) = if progress.can_enter(route) {
        (String::new(), format!("A byway: {} of {rounds} rounds won", progress.won_on(route)))
    } else {
        let detail = match progress.acorns_wanted(route) {
            0 => format!("This byway opens with stop {}", byway.fork + 1),
            1 => "One more acorn opens this byway".into(),
            wanted => format!("{wanted} more acorns open this byway"),
        };
        (format!("★ {}", byway.price), detail)
    };
    Some(Words { aim, ..Words::plain(byway.name, detail) })
}
