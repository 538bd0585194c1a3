//! The end of a solo game. The figures stand beside the choices, so that the notice stays above Medlar's head.

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use gba::draw::{Area, Canvas, Image, Pen, Point, Sprites, vec2, wave};
use gba::report::Values;
use logic::Verdict;
use logic::keys::{Intake, Pad};
use logic::profile::Rank;
use logic::save::PLACES;
use logic::session::{Conclusion, Outcome};

use super::tally::Tally;
use super::{Choice, Prize, Summary};
use crate::art::{board, ui};
use crate::screens::initials::InitialsEntry;
use crate::sounds::{effects, tunes};
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::panels::{self, FAINT, INK};
use crate::ui::text::LINE;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

/// The two columns, across the screen.
const LINES: Range<i32> = 19..124;
const MENU: Range<i32> = 144..229;
const MIDDLE: i32 = 60;
/// From the top of the notice to what is under its banner.
const HEAD: i32 = 19;
const SCORE_ROW: i32 = 16;
const PRIZE_ROW: i32 = 20;
const FRAMES_A_STEP: u32 = 16;
/// The gold leaf follows the third acorn.
const GOLD_LEAF_AGE: u32 = 4 * FRAMES_A_STEP;
const RANK_NAMES: [&str; PLACES] = ["1st", "2nd", "3rd"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Choice(usize),
    Initials,
}

pub struct Results {
    summary: Summary,
    outcome: Outcome,
    prize: Prize,
    rank: Option<Rank>,
    notice: Area,
    menu: Menu<Row>,
    tally: Tally,
    hints_left: i32,
    age: u32,
}

impl Results {
    /// `next` takes the place of the summary's words for [`Choice::Next`].
    pub fn open(
        mut summary: Summary,
        next: Option<&'static str>,
        conclusion: Conclusion,
        prize: Prize,
        hints_left: i32,
    ) -> Nav {
        let Conclusion { outcome, rank, is_too_long_to_replay, .. } = conclusion;
        summary.lines.extend(is_too_long_to_replay.then(|| ("Replay", "Too long".into())));
        Nav::dialog(move |context| {
            context.sound.play_tune(if outcome.verdict == Verdict::Won { &tunes::WIN } else { &tunes::LOSE });
            let label = |&(choice, label)| next.filter(|_| choice == Choice::Next).unwrap_or(label);
            let choices = (0..).map(Row::Choice).zip(summary.choices.iter().map(label));
            let rows: Vec<_> = choices.chain(rank.map(|_| (Row::Initials, "Change initials"))).collect();
            // Acorns stand over the choices. A medal can be bettered, which takes more choices, so it stands under the figures.
            let row_for = |wanted| outcome.acorns.filter(|_| prize == wanted).map_or(0, |_| PRIZE_ROW);
            let acorn_row = row_for(Prize::Acorns);
            let columns = [
                SCORE_ROW
                    + (summary.lines.len() as i32 + i32::from(rank.is_some())) * LINE
                    + row_for(Prize::Medals),
                acorn_row + rows.len() as i32 * Look::Notice.row_height(),
            ];
            let height = HEAD + columns[0].max(columns[1]) + 8;
            let notice = Area::new(4, (MIDDLE - height / 2).max(panels::HIGHEST_TOP), 232, height);
            let top = notice.top + HEAD;
            let area = Area { left: MENU.start, top: top + acorn_row, right: MENU.end, ..notice };
            let score = Area { left: LINES.start + 32, top, right: LINES.end, bottom: top + SCORE_ROW };
            let menu = Menu::new(Look::Notice, area, rows);
            let tally = match outcome.table {
                Some(table) if table.is_timed => Tally::of_time(score, outcome.frames),
                _ => Tally::new(score, outcome.score, context),
            };
            Self { menu, tally, summary, outcome, prize, rank, notice, hints_left, age: 0 }
        })
    }

    /// Of a line under the score.
    fn line_top(&self, index: usize) -> i32 {
        self.notice.top + HEAD + SCORE_ROW + index as i32 * LINE
    }

    fn paint_line(&self, canvas: &mut Canvas, index: usize, [name, value]: [(&str, Pen); 2]) {
        let top = self.line_top(index);
        // The name has what the value leaves.
        canvas.add_text_box(Area {
            left: LINES.start,
            top,
            right: LINES.end - value.1.width(value.0) - 2,
            bottom: top + LINE,
        });
        canvas.text(name.0, vec2(LINES.start, top), name.1);
        canvas.text(value.0, vec2(LINES.end, top), value.1.right_aligned());
    }

    /// The medal is pinned to the frame, beside the line that names the place.
    fn rank_centre(&self) -> Point {
        vec2(self.notice.left + 5, self.line_top(self.summary.lines.len()) + 2)
    }

    fn celebrate(&self, rank: usize, sprites: &mut Sprites) {
        for (corner, delay) in [(vec2(6, -6), 0), (vec2(-7, 1), 20), (vec2(4, 7), 40)] {
            if let Some(sparkle) = board::SPARKLE.get((self.age as usize + delay) / 8 % 8) {
                sprites.show(sparkle, self.rank_centre() + corner);
            }
        }
        sprites.show(&ui::MEDAL[rank], self.rank_centre());
    }

    /// Where B undoes in play, it must not throw the game away here.
    fn offers_undo(&self) -> bool {
        self.summary.choices.iter().any(|&(answer, _)| answer == Choice::Undo)
    }

    /// A gold leaf has the fourth place in the row.
    fn prize_centre(&self, index: u32) -> Point {
        if self.prize == Prize::Medals {
            let top = self.line_top(self.summary.lines.len() + usize::from(self.rank.is_some()));
            return vec2(LINES.start.midpoint(LINES.end) + (index as i32 - 1) * 22, top + 8);
        }
        let first = MENU.start.midpoint(MENU.end) - if self.outcome.has_gold_leaf { 33 } else { 22 };
        vec2(first + index as i32 * 22, self.notice.top + HEAD + 7)
    }

    /// The place for one step of the prize, and what drops into it.
    fn prize_images(&self, index: u32) -> [&'static Image; 2] {
        match self.prize {
            Prize::Acorns => [&ui::ACORN[1], &ui::ACORN[0]],
            Prize::Medals => [&ui::SEAL[0], &ui::SEAL[index as usize + 1]],
        }
    }

    /// How many steps of the prize have dropped into place.
    fn steps_shown(&self) -> u32 {
        (self.age / FRAMES_A_STEP).min(self.outcome.acorns.unwrap_or(0).into())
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
        values.add("tally", self.tally.value()).add("gold", self.outcome.has_gold_leaf);
    }

    /// Also when START has called it up early.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        panels::titled_notice(canvas, self.notice, self.summary.title);
        if self.outcome.acorns.is_some() {
            (0..3)
                .for_each(|index| canvas.image_around(self.prize_images(index)[0], self.prize_centre(index)));
        }
        canvas.text(self.tally.label(), vec2(LINES.start, self.notice.top + HEAD + 4), FAINT);
        self.tally.paint(canvas);
        for (index, (name, value)) in self.summary.lines.iter().enumerate() {
            self.paint_line(canvas, index, [(name, FAINT), (value, INK)]);
        }
        if let Some(rank) = self.rank
            && let Some(best) = context.save.score_at(rank)
        {
            let pen = Colour::Red.pen();
            let (place, by) =
                (format!("Records: {}", RANK_NAMES[rank.index]), format!("by {}", best.initials.as_str()));
            self.paint_line(canvas, self.summary.lines.len(), [(&place, pen), (&by, pen)]);
        }
        self.menu.paint(canvas);
        let back = if self.offers_undo() { "Undo" } else { "Leave" };
        panels::short_hints(canvas, self.hints_left, &format!("Ⓐ Go   Ⓑ {back}"));
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let shown = self.steps_shown();
        self.age += 1;
        if self.steps_shown() > shown {
            context.sound.play_note(effects::ACORN, [3, 5, 7][shown as usize]);
        }
        if self.outcome.has_gold_leaf && self.age == GOLD_LEAF_AGE {
            context.sound.play(effects::GOLD_LEAF);
        }
        if !pad.all_pressed().is_empty() {
            self.tally.finish();
        }
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(Row::Choice(index))) => Nav::Close(&self.summary.choices[index].0),
            Some(Action::Chose(Row::Initials)) => self.rank.map_or(Nav::Stay, InitialsEntry::open),
            Some(Action::Back) if self.offers_undo() => Nav::Close(&Choice::Undo),
            Some(Action::Back) => Nav::Close(&Choice::Leave),
            _ => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.tally.work(context);
        Nav::Stay
    }

    /// After the initials, the first row is one press away again.
    fn resume(&mut self, _: Answer, _: &mut Context) -> Nav {
        self.menu.choose(Row::Choice(0));
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
        // The medal for a place would be taken for the level's own.
        if let Some(rank) = self.rank.filter(|_| self.prize == Prize::Acorns) {
            self.celebrate(rank.index, sprites);
        }
        if self.outcome.has_gold_leaf && self.age >= GOLD_LEAF_AGE {
            let sway = wave(self.age, 1);
            sprites.show(&ui::GOLD_LEAF[0], self.prize_centre(3) + vec2(0, sway));
        }
        for index in 0..self.steps_shown() {
            let age = self.age - (index + 1) * FRAMES_A_STEP;
            if let Some(sparkle) = board::SPARKLE.get(age as usize / 8) {
                sprites.show(sparkle, self.prize_centre(index) + vec2(6, -6));
            }
            let drop = [6, 4, 2, 0, -1, -1, 1, 1].get(age as usize).copied().unwrap_or(0);
            sprites.show(self.prize_images(index)[1], self.prize_centre(index) - vec2(0, drop));
        }
    }
}
