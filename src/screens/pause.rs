use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use gba::draw::{Area, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Keys, Pad};

use crate::sounds::effects;
use crate::ui::lesson::{Lesson, Page};
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::panels::{self, FAINT};
use crate::ui::question::Question;
use crate::ui::{Answer, Context, Nav, Screen, power};

/// The room for a game's caption.
pub const CAPTION_WIDTH: i32 = 124;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Resume,
    Restart,
    Next,
    HowToPlay,
    Options,
    Sleep,
    Leave,
}

/// What a game tells its pause. Resume dismisses it.
pub struct Pause {
    pub caption: String,
    pub how_to_play: Vec<&'static Page>,
    /// Its board is hidden, so that a pause buys no time to think.
    pub is_timed: bool,
    /// It can be left, and continued later.
    pub is_kept: bool,
    /// A move has been made, so a choice that would throw the game away asks first.
    pub has_progress: bool,
    /// Where the slate that names the buttons starts.
    pub hints_left: i32,
    pub restart: Answer,
    /// A row that moves on to another game.
    pub next: Option<(&'static str, Answer)>,
    pub leave: Answer,
}

struct PauseMenu {
    game: Pause,
    notice: Area,
    menu: Menu<Choice>,
}

impl Pause {
    pub fn open(self) -> Nav {
        let dialog = Nav::dialog(move |context| {
            context.sound.play(effects::PAUSE);
            let mut choices = vec![(Choice::Resume, "Resume"), (Choice::Restart, "Restart")];
            choices.extend(self.next.map(|(label, _)| (Choice::Next, label)));
            choices.extend([
                (Choice::HowToPlay, "How to play"),
                (Choice::Options, "Options"),
                (Choice::Sleep, "Sleep"),
                (Choice::Leave, if self.is_kept { "Save and leave" } else { "Give up" }),
            ]);
            // As high as it can be, to clear the head of a Medlar who stands under it.
            let height = 35 + choices.len() as i32 * Look::Notice.row_height();
            let notice = Area::new(50, panels::HIGHEST_TOP, 140, height);
            let rows =
                Area { left: notice.left + 24, top: notice.top + 27, right: notice.right - 20, ..notice };
            PauseMenu { game: self, notice, menu: Menu::new(Look::Notice, rows, choices) }
        });
        Nav::Suspend(dialog.into())
    }
}

impl PauseMenu {
    /// Gives an answer that ends the game, if the player is sure.
    fn throw_away(&self, answer: Answer, title: &'static str, yes: &'static str) -> Nav {
        if !self.game.has_progress {
            return Nav::Close(answer);
        }
        Question::new("throw game away", title, "Your moves so far would be lost.")
            .dismiss("No, play on")
            .answer(yes, answer)
            .ask()
    }
}

impl Screen for PauseMenu {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position());
    }

    fn hides_board(&self) -> bool {
        self.game.is_timed
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, self.notice, "Paused");
        // A long name does without what comes before it.
        let caption = &self.game.caption;
        let room = self.notice.inset(7).width();
        let name = caption.split_once(": ").filter(|_| FAINT.width(caption) > room);
        context.overlay.text(
            &panels::shortened(name.map_or(caption, |(_, name)| name), room),
            vec2(self.notice.centre().x, self.notice.top + 16),
            FAINT.centred(),
        );
        self.menu.paint(&mut context.overlay);
        panels::short_hints(&mut context.overlay, self.game.hints_left, "Ⓐ Go  Ⓑ Resume");
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Back | Action::Chose(Choice::Resume)) => Nav::BACK,
            Some(Action::Chose(Choice::Restart)) => {
                self.throw_away(self.game.restart, "Restart?", "Yes, restart")
            }
            Some(Action::Chose(Choice::Next)) => self
                .game
                .next
                .map_or(Nav::Stay, |(_, next)| self.throw_away(next, "Move on?", "Yes, move on")),
            Some(Action::Chose(Choice::HowToPlay)) => Lesson::open(&self.game.how_to_play),
            Some(Action::Chose(Choice::Options)) => super::options::open(),
            Some(Action::Chose(Choice::Sleep)) => power::offer_sleep(),
            Some(Action::Chose(Choice::Leave)) if self.game.is_kept => Nav::Close(self.game.leave),
            Some(Action::Chose(Choice::Leave)) => {
                self.throw_away(self.game.leave, "Give up?", "Yes, give up")
            }
            _ => Nav::Stay,
        }
    }

    /// A yes is passed on to the game.
    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        Nav::pass_on(answer)
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
    }
}
