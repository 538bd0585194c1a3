//! The dialog on which a round's twists are switched on and set.

use alloc::format;
use alloc::string::{String, ToString};

use gba::draw::{Area, Sprites, vec2};
use gba::report::Values;
use logic::bough::twist::{SEESAW_STEPS, Twist, WHEEL_RADII};
use logic::editor::Editor;
use logic::keys::{Keys, Pad};

use super::list::ListDialog;
use super::{Exit, SharedEditor, lists};
use crate::sounds::effects;
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::{Colour, Context, Nav, Screen, text};

const NOTICE: Area = Area::new(36, 0, 168, 101);
const ROWS: Area = Area::new(NOTICE.left + 18, NOTICE.top + 8, NOTICE.width() - 28, 84);
const HELP: Area = Area::new(14, NOTICE.bottom, 212, 44);
const USUAL_SEESAW: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Fledglings,
    Twigs,
    Seesaw,
    Wheel,
    Order,
    Wind,
    Limit,
}

impl Row {
    const ALL: [(Self, &str); 7] = [
        (Self::Fledglings, Twist::Fledglings.name()),
        (Self::Twigs, Twist::Twigs.name()),
        (Self::Seesaw, Twist::Seesaw.name()),
        (Self::Wheel, Twist::Wheel.name()),
        (Self::Order, Twist::Order.name()),
        (Self::Wind, Twist::Wind.name()),
        (Self::Limit, "Shot limit"),
    ];

    fn help(self) -> &'static str {
        match self {
            Self::Fledglings => {
                "Puts a chick among your pieces.\nPaint some: the round is won\nwhen all are cut loose."
            }
            Self::Twigs => {
                "Puts a twig among your pieces.\nIt holds fruit in mid-air.\nNot with a seesaw or a wheel."
            }
            Self::Seesaw => {
                "Two boughs. One sinks when it has\nthis many pieces more than the other.\nNot with twigs or a wheel."
            }
            Self::Wheel => {
                "All within the rim turns at each shot.\nChoose the hub with ⓁⓇ to move it.\nNot with twigs or a seesaw."
            }
            Self::Order => {
                "List up to three kinds of fruit.\nBringing them down wins the round.\nIt comes with a shot limit."
            }
            Self::Wind => "Shots curve. List up to twelve\nwinds: one for each shot,\nover and over.",
            Self::Limit => {
                "The shots within which it must be\nwon. It works only with a twist\nfrom above. An order needs one."
            }
        }
    }

    fn value(self, editor: &Editor) -> String {
        let twists = &editor.level().twists;
        let on = |twist| editor.is_on(twist).then(|| "On".into());
        let counted = |count, noun| (count > 0).then(|| text::counted(count, noun));
        let value = match self {
            Self::Fledglings => on(Twist::Fledglings),
            Self::Twigs => on(Twist::Twigs),
            Self::Seesaw => counted(twists.seesaw.map_or(0, usize::from), "piece"),
            Self::Wheel => twists.wheel.map(|wheel| format!("Size {}", wheel.radius)),
            Self::Order => counted(twists.order.len(), "kind"),
            Self::Wind => counted(twists.winds.len(), "wind"),
            Self::Limit => twists.limit.map(|limit| limit.to_string()),
        };
        value.unwrap_or_else(|| "Off".into())
    }

    /// By a step of Left or Right. Without one, it is switched on or off.
    fn change(self, editor: &mut Editor, step: Option<i32>) {
        let twists = &editor.level().twists;
        let changed = |old: Option<u8>, least: u8, usual: u8| match (old, step) {
            (_, None) => old.xor(Some(usual)),
            (None, Some(step)) => (step > 0).then_some(least),
            (Some(old), Some(step)) => {
                Some(old.saturating_add_signed(step as i8)).filter(|&new| new >= least)
            }
        };
        match self {
            Self::Fledglings => editor.set_fledglings(!editor.is_on(Twist::Fledglings)),
            Self::Twigs => editor.set_twigs(!editor.is_on(Twist::Twigs)),
            Self::Seesaw => editor.set_seesaw(changed(twists.seesaw, *SEESAW_STEPS.start(), USUAL_SEESAW)),
            Self::Wheel => {
                let smallest = *WHEEL_RADII.start();
                editor.set_wheel(changed(twists.wheel.map(|wheel| wheel.radius), smallest, smallest));
            }
            Self::Limit => match step {
                Some(step) => editor.adjust_limit(step),
                None => editor.switch_limit(),
            },
            Self::Order | Self::Wind => {}
        }
    }
}

pub struct TwistsDialog {
    editor: SharedEditor,
    menu: Menu<Row>,
    /// A change may reshape the whole board, which is too much for the blank.
    asked: Option<(Row, Option<i32>)>,
    explained: Row,
    /// The board is out of sight, so the maker has yet to be told.
    has_removed_pieces: bool,
}

impl TwistsDialog {
    pub fn open(editor: SharedEditor) -> Nav {
        Nav::dialog(|_| {
            let menu = Menu::new(Look::Crowded, ROWS, Row::ALL);
            Self { editor, explained: menu.chosen(), menu, asked: None, has_removed_pieces: false }
        })
    }

    fn show_values(&mut self) {
        for (row, _) in Row::ALL {
            self.menu.set_value(row, row.value(&self.editor.borrow()));
        }
    }

    fn explain(&mut self, context: &mut Context) {
        self.explained = self.menu.chosen();
        let (words, pen) = match core::mem::take(&mut self.has_removed_pieces) {
            true => (
                "Some pieces had no place any more,\nand are gone. Back on the board,\n⏏ undoes that.",
                LABEL,
            ),
            false => (self.explained.help(), CHALK),
        };
        context.overlay.fill(HELP.inset(4), Colour::Slate);
        panels::lines(&mut context.overlay, words, vec2(120, HELP.top + 6), pen.centred());
    }

    fn change(&mut self, row: Row, step: Option<i32>) {
        let editor = &mut self.editor.borrow_mut();
        let pieces = |it: &Editor| it.round().board.filled().len() - usize::from(it.is_on(Twist::Wheel));
        let before = pieces(editor);
        row.change(editor, step);
        self.has_removed_pieces |= pieces(editor) < before;
    }

    fn ask(&mut self, row: Row, step: Option<i32>) -> Nav {
        match row {
            Row::Order => return ListDialog::open(&lists::ORDER, self.editor.clone()),
            Row::Wind => return ListDialog::open(&lists::WINDS, self.editor.clone()),
            _ => self.asked = Some((row, step)),
        }
        Nav::Stay
    }
}

impl Screen for TwistsDialog {
    fn name(&self) -> &'static str {
        "twists"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position());
    }

    fn paint(&mut self, context: &mut Context) {
        self.show_values();
        panels::notice(&mut context.overlay, NOTICE);
        self.menu.paint(&mut context.overlay);
        panels::slate(&mut context.overlay, HELP);
        self.explain(context);
        panels::hints(&mut context.overlay, "↕ Choose   ↔ Change   Ⓐ Go   Ⓑ Done");
    }

    /// It closes onto the board, where what has been switched on is to be painted.
    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START) {
            context.sound.play(effects::BACK);
            return Nav::Close(&Exit::ToBoard);
        }
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(row)) => self.ask(row, None),
            Some(Action::Adjusted(row, step)) => self.ask(row, Some(step)),
            Some(Action::Back) => Nav::Close(&Exit::ToBoard),
            _ => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if let Some((row, step)) = self.asked.take() {
            self.change(row, step);
            self.show_values();
        } else if (self.has_removed_pieces || self.explained != self.menu.chosen())
            && context.overlay.is_painted()
        {
            self.explain(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
    }
}
