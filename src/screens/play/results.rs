use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use gba::draw::{Area, Point, Sprites, vec2};
use gba::report::Values;
use logic::Verdict;
use logic::keys::{Intake, Pad};
use logic::profile::Rank;
use logic::save::PLACES;
use logic::session::{Conclusion, Outcome};

use super::{Choice, Summary};
use crate::art::{board, ui};
use crate::screens::initials::InitialsEntry;
use crate::sounds::{effects, tunes};
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::panels::{self, FAINT, INK};
use crate::ui::text::LINE;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const WIDTH: i32 = 144;
const ACORN_ROW: i32 = 20;
const FRAMES_AN_ACORN: u32 = 16;
/// Any higher, and the banner would leave the screen.
const HIGHEST_TOP: i32 = 10;
const RANK_NAMES: [&str; PLACES] = ["1st", "2nd", "3rd"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Choice(usize),
    Initials,
}

pub struct Results {
    summary: Summary,
    outcome: Outcome,
    rank: Option<Rank>,
    notice: Area,
    menu: Menu<Row>,
    age: u32,
}

impl Results {
    pub fn open(mut summary: Summary, conclusion: Conclusion) -> Nav {
        let Conclusion { outcome, rank, is_too_long_to_replay, .. } = conclusion;
        summary.lines.insert(0, ("Score", outcome.score.to_string()));
        summary.lines.extend(is_too_long_to_replay.then(|| ("Replay", "Too long".into())));
        Nav::dialog(move |context| {
            context.sound.play_tune(if outcome.verdict == Verdict::Won { &tunes::WIN } else { &tunes::LOSE });
            let lines = summary.lines.len() as i32 + i32::from(rank.is_some());
            let above = 20 + outcome.acorns.map_or(0, |_| ACORN_ROW) + lines * LINE;
            let choices =
                summary.choices.iter().enumerate().map(|(index, &(_, label))| (Row::Choice(index), label));
            let rows: Vec<_> = choices.chain(rank.map(|_| (Row::Initials, "Change initials"))).collect();
            let height = above + rows.len() as i32 * Look::Notice.row_height() + 9;
            let notice = Area::new(120 - WIDTH / 2, (72 - height / 2).max(HIGHEST_TOP), WIDTH, height);
            let area =
                Area { left: notice.left + 24, top: notice.top + above, right: notice.right - 20, ..notice };
            Self { menu: Menu::new(Look::Notice, area, rows), summary, outcome, rank, notice, age: 0 }
        })
    }

    /// The medal is pinned to the frame, beside the line that names the place.
    fn medal_centre(&self) -> Point {
        let above = self.outcome.acorns.map_or(0, |_| ACORN_ROW) + self.summary.lines.len() as i32 * LINE;
        vec2(self.notice.left + 6, self.notice.top + 20 + above)
    }

    fn celebrate(&self, rank: usize, sprites: &mut Sprites) {
        for (corner, delay) in [(vec2(6, -6), 0), (vec2(-7, 1), 20), (vec2(4, 7), 40)] {
            if let Some(sparkle) = board::SPARKLE.get((self.age as usize + delay) / 8 % 8) {
                sprites.show(sparkle, self.medal_centre() + corner);
            }
        }
        sprites.show(&ui::MEDAL[rank], self.medal_centre());
    }

    /// Where B undoes in play, it must not throw the game away here.
    fn offers_undo(&self) -> bool {
        self.summary.choices.iter().any(|&(answer, _)| answer == Choice::Undo)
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
        let canvas = &mut context.overlay;
        panels::titled_notice(canvas, self.notice, self.summary.title);
        let mut y = self.notice.top + 18;
        if self.outcome.acorns.is_some() {
            (0..3).for_each(|index| canvas.image_around(&ui::ACORN[1], self.acorn_centre(index)));
            y += ACORN_ROW;
        }
        for (name, value) in &self.summary.lines {
            canvas.text(name, vec2(self.notice.left + 16, y), FAINT);
            canvas.text(value, vec2(self.notice.right - 16, y), INK.right_aligned());
            y += LINE;
        }
        if let Some(rank) = self.rank
            && let Some(best) = context.save.score_at(rank)
        {
            let pen = Colour::Red.pen();
            let name = if rank.table.is_timed { "Best time:" } else { "Best score:" };
            let value = format!("{}, {}", RANK_NAMES[rank.index], best.initials.as_str());
            canvas.text(name, vec2(self.notice.left + 16, y), pen);
            canvas.text(&value, vec2(self.notice.right - 16, y), pen.right_aligned());
        }
        self.menu.paint(canvas);
        let back = if self.offers_undo() { "Undo" } else { "Leave" };
        panels::short_hints(canvas, &format!("Ⓐ Go   Ⓑ {back}"));
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let shown = self.acorns_shown();
        self.age += 1;
        if self.acorns_shown() > shown {
            context.sound.play_note(effects::ACORN, [3, 5, 7][shown as usize]);
        }
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(Row::Choice(index))) => Nav::Close(&self.summary.choices[index].0),
            Some(Action::Chose(Row::Initials)) => self.rank.map_or(Nav::Stay, InitialsEntry::open),
            Some(Action::Back) if self.offers_undo() => Nav::Close(&Choice::Undo),
            Some(Action::Back) => Nav::Close(&Choice::Leave),
            _ => Nav::Stay,
        }
    }

    /// After the initials, the first row is one press away again.
    fn resume(&mut self, _: Answer, _: &mut Context) -> Nav {
        self.menu.choose(Row::Choice(0));
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        if let Some(rank) = self.rank {
            self.celebrate(rank.index, sprites);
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
