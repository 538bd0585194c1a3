use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use logic::Verdict;
use logic::keys::{Intake, Pad};
use logic::save::{Contest, PLACES};

use super::records::Signing;
use super::{Context, Go, Reply, Screen};
use crate::art::{board, ui};
use crate::console::report::Values;
use crate::draw::menu::{Action, Look, Menu};
use crate::draw::signs::{self, FAINT, INK};
use crate::draw::{Area, Colour, Point, Sprites, vec2};
use crate::sounds::{effects, tunes};

const WIDTH: i32 = 144;
const ACORN_ROW: i32 = 20;
const FRAMES_AN_ACORN: u32 = 16;
/// Any higher, and the banner would leave the screen.
const HIGHEST_TOP: i32 = 10;
const PLACE_NAMES: [&str; PLACES] = ["1st", "2nd", "3rd"];

/// What a game has to say when it is over.
pub struct Outcome {
    pub verdict: Verdict,
    pub title: &'static str,
    pub acorns: Option<u8>,
    /// Names and their values.
    pub figures: Vec<(&'static str, String)>,
    /// The table in which the score has taken a place, and which, from 0.
    pub best: Option<(Contest, usize)>,
    /// The first is one press away. B replies `Undo` if that is among them, and otherwise `Leave`.
    pub choices: &'static [(Reply, &'static str)],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Reply(Reply),
    Initials,
}

pub struct Results {
    outcome: Outcome,
    notice: Area,
    menu: Menu<Row>,
    age: u32,
}

impl Results {
    pub fn open(outcome: Outcome) -> Go {
        Go::sign(|context| {
            context.sound.play_tune(if outcome.verdict == Verdict::Won { &tunes::WIN } else { &tunes::LOSE });
            let lines = outcome.figures.len() as i32 + i32::from(outcome.best.is_some());
            let above = 20 + outcome.acorns.map_or(0, |_| ACORN_ROW) + lines * crate::draw::text::LINE;
            let replies = outcome.choices.iter().map(|&(reply, label)| (Row::Reply(reply), label));
            let rows: Vec<_> =
                replies.chain(outcome.best.map(|_| (Row::Initials, "Change initials"))).collect();
            let height = above + rows.len() as i32 * Look::Notice.row_height() + 9;
            let notice = Area::new(120 - WIDTH / 2, (72 - height / 2).max(HIGHEST_TOP), WIDTH, height);
            let area =
                Area { left: notice.left + 24, top: notice.top + above, right: notice.right - 20, ..notice };
            Self { menu: Menu::new(Look::Notice, area, rows), outcome, notice, age: 0 }
        })
    }

    /// The medal is pinned to the frame, beside the line that names the place.
    fn medal_centre(&self) -> Point {
        let above = self.outcome.acorns.map_or(0, |_| ACORN_ROW)
            + self.outcome.figures.len() as i32 * crate::draw::text::LINE;
        vec2(self.notice.left + 6, self.notice.top + 20 + above)
    }

    fn celebrate(&self, place: usize, sprites: &mut Sprites) {
        for (corner, delay) in [(vec2(6, -6), 0), (vec2(-7, 1), 20), (vec2(4, 7), 40)] {
            if let Some(sparkle) = board::SPARKLE.get((self.age as usize + delay) / 8 % 8) {
                sprites.show(sparkle, self.medal_centre() + corner);
            }
        }
        sprites.show(&ui::MEDAL[place], self.medal_centre());
    }

    /// Where B undoes in play, it must not throw the game away here.
    fn offers_undo(&self) -> bool {
        self.outcome.choices.iter().any(|&(reply, _)| reply == Reply::Undo)
    }

    fn acorn_centre(&self, index: u32) -> Point {
        vec2(self.notice.centre().x + (index as i32 - 1) * 22, self.notice.top + 25)
    }

    /// How many acorns have dropped into place.
    fn acorns_shown(&self) -> u32 {
        (self.age / FRAMES_AN_ACORN).min(self.outcome.acorns.unwrap_or(0).into())
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        match self.outcome.verdict {
            Verdict::Won => "won",
            Verdict::Lost => "lost",
        }
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position()).add("acorns", self.outcome.acorns.unwrap_or(0));
    }

    /// Also when START has called it up early.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.signs;
        signs::titled_notice(canvas, self.notice, self.outcome.title);
        let mut y = self.notice.top + 18;
        if self.outcome.acorns.is_some() {
            (0..3).for_each(|index| canvas.image_around(&ui::ACORN[1], self.acorn_centre(index)));
            y += ACORN_ROW;
        }
        for (name, value) in &self.outcome.figures {
            canvas.text(name, vec2(self.notice.left + 16, y), FAINT);
            canvas.text(value, vec2(self.notice.right - 16, y), INK.right_aligned());
            y += crate::draw::text::LINE;
        }
        if let Some((contest, place)) = self.outcome.best
            && let Some(best) = context.save.table(contest).get(place)
        {
            let pen = Colour::Red.pen();
            let name = if contest.is_timed() { "Best time:" } else { "Best score:" };
            let value = format!("{}, {}", PLACE_NAMES[place], best.initials.as_str());
            canvas.text(name, vec2(self.notice.left + 16, y), pen);
            canvas.text(&value, vec2(self.notice.right - 16, y), pen.right_aligned());
        }
        self.menu.paint(canvas);
        let back = if self.offers_undo() { "Undo" } else { "Leave" };
        signs::short_hints(canvas, &format!("Ⓐ Go   Ⓑ {back}"));
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        let shown = self.acorns_shown();
        self.age += 1;
        if self.acorns_shown() > shown {
            context.sound.play_note(effects::ACORN, [3, 5, 7][shown as usize]);
        }
        match self.menu.steer(pad, &mut context.sound, &mut context.signs) {
            Some(Action::Chose(Row::Reply(reply))) => Go::Close(reply),
            Some(Action::Chose(Row::Initials)) => {
                self.outcome.best.map_or(Go::Stay, |(contest, place)| Signing::open(contest, place))
            }
            Some(Action::Back) if self.offers_undo() => Go::Close(Reply::Undo),
            Some(Action::Back) => Go::Close(Reply::Leave),
            _ => Go::Stay,
        }
    }

    /// After the initials, the first row is one press away again.
    fn resume(&mut self, _: Reply, _: &mut Context) -> Go {
        self.menu.choose(Row::Reply(self.outcome.choices[0].0));
        Go::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        if let Some((_, place)) = self.outcome.best {
            self.celebrate(place, sprites);
        }
        for index in 0..self.acorns_shown() {
            let age = self.age - (index + 1) * FRAMES_AN_ACORN;
            if let Some(sparkle) = board::SPARKLE.get(age as usize / 8) {
                sprites.show(sparkle, self.acorn_centre(index) + vec2(6, -6));
            }
            let drop = [6, 4, 2, 0, -1, -1, 1, 1].get(age as usize).copied().unwrap_or(0);
            sprites.show(&ui::ACORN[0], self.acorn_centre(index) - vec2(0, drop));
        }
    }
}
