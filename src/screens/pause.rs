use alloc::string::String;
use alloc::vec;

use logic::keys::{Keys, Pad};

use super::lesson::{Lesson, Page};
use super::question::Question;
use super::{Context, Go, Reply, Screen};
use crate::console::report::Values;
use crate::draw::menu::{Action, Look, Menu};
use crate::draw::signs::{self, FAINT};
use crate::draw::{Area, Sprites, vec2};
use crate::sounds::effects;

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

/// What a game tells its pause. That replies `Back`, `Restart`, `Next` or `Leave`.
pub struct Pause {
    pub caption: String,
    pub how_to_play: &'static [&'static Page],
    /// Its board is hidden, so that a pause buys no time to think.
    pub is_timed: bool,
    /// It can be left, and continued later.
    pub is_kept: bool,
    /// A move has been made, so a choice that would throw the game away asks first.
    pub has_progress: bool,
    /// The name of a row that replies `Next`.
    pub next: Option<&'static str>,
}

struct PauseMenu {
    game: Pause,
    notice: Area,
    menu: Menu<Choice>,
}

impl Pause {
    pub fn open(self) -> Go {
        let sign = Go::sign(move |context| {
            context.sound.play(effects::PAUSE);
            let mut choices = vec![(Choice::Resume, "Resume"), (Choice::Restart, "Restart")];
            choices.extend(self.next.map(|label| (Choice::Next, label)));
            choices.extend([
                (Choice::HowToPlay, "How to play"),
                (Choice::Options, "Options"),
                (Choice::Sleep, "Sleep"),
                (Choice::Leave, if self.is_kept { "Save and leave" } else { "Give up" }),
            ]);
            let notice =
                Area::around(vec2(120, 78), 140, 40 + choices.len() as i32 * Look::Notice.row_height());
            let rows =
                Area { left: notice.left + 24, top: notice.top + 30, right: notice.right - 20, ..notice };
            PauseMenu { game: self, notice, menu: Menu::new(Look::Notice, rows, choices) }
        });
        Go::Suspend(sign.into())
    }
}

impl PauseMenu {
    /// Gives a reply that ends the game, if the player is sure.
    fn throw_away(&self, reply: Reply, title: &'static str, yes: &'static str) -> Go {
        if !self.game.has_progress {
            return Go::Close(reply);
        }
        Question::new("throw game away", title, "This game would be lost.")
            .answer("No, keep it", |_| Go::BACK)
            .answer(yes, move |_| Go::Close(reply))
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
        signs::titled_notice(&mut context.signs, self.notice, "Paused");
        context.signs.text(
            &self.game.caption,
            vec2(self.notice.centre().x, self.notice.top + 17),
            FAINT.centred(),
        );
        self.menu.paint(&mut context.signs);
        signs::short_hints(&mut context.signs, "Ⓐ Go   Ⓑ Resume");
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        if pad.pressed(Keys::START) {
            context.sound.play(effects::BACK);
            return Go::BACK;
        }
        match self.menu.steer(pad, &mut context.sound, &mut context.signs) {
            Some(Action::Back | Action::Chose(Choice::Resume)) => Go::BACK,
            Some(Action::Chose(Choice::Restart)) => {
                self.throw_away(Reply::Restart, "Restart?", "Yes, restart")
            }
            Some(Action::Chose(Choice::Next)) => self.throw_away(Reply::Next, "Move on?", "Yes, move on"),
            Some(Action::Chose(Choice::HowToPlay)) => Lesson::open(self.game.how_to_play),
            Some(Action::Chose(Choice::Options)) => super::options::open(),
            Some(Action::Chose(Choice::Sleep)) => super::power::offer_sleep(),
            Some(Action::Chose(Choice::Leave)) if self.game.is_kept => Go::Close(Reply::Leave),
            Some(Action::Chose(Choice::Leave)) => self.throw_away(Reply::Leave, "Give up?", "Yes, give up"),
            _ => Go::Stay,
        }
    }

    /// A yes is passed on to the game.
    fn resume(&mut self, reply: Reply, _: &mut Context) -> Go {
        if reply == Reply::Back { Go::Stay } else { Go::Close(reply) }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
    }
}
