//! The editor's menu.

use alloc::string::ToString;

use gba::draw::{Area, Sprites};
use gba::report::Values;
use logic::bough::Rule;
use logic::editor::Editor;
use logic::keys::{Keys, Pad};

use super::list::ListDialog;
use super::refusal::refusal;
use super::twists::TwistsDialog;
use super::{Exit, SharedEditor, lists, sharing};
use crate::games::bough::modes::try_out;
use crate::sounds::effects;
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::question::Question;
use crate::ui::{Answer, Context, Nav, Screen, panels};

const NOTICE: Area = Area::new(36, 0, 168, 146);
const ROWS: Area = Area::new(NOTICE.left + 18, NOTICE.top + 7, NOTICE.width() - 28, 132);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    TryOut,
    Mirror,
    Fill,
    Width,
    Kind,
    /// The sag, or the shots.
    Rule,
    Twists,
    Clear,
    Name,
    Keep,
    Discard,
}

impl Tool {
    /// For the strip at the foot of the screen.
    fn help(self, editor: &Editor) -> &'static str {
        match self {
            Self::TryOut => "Ⓐ Play it now   Ⓑ Back",
            Self::Mirror => "Ⓐ Copy the cursor's half onto the other",
            Self::Fill => "Ⓐ Paint all the gaps down to the cursor",
            Self::Width => "↔ The pieces in a row",
            Self::Kind => "↔ Endless fruit, or a riddle's few shots",
            Self::Rule if editor.shots().is_empty() => "↔ The misses before the bough sinks",
            Self::Rule => "Ⓐ Choose the riddle's shots",
            Self::Twists => "Ⓐ Add chicks, wind, a wheel and more",
            Self::Clear => "Ⓐ Erase every piece",
            Self::Name => "Ⓐ Type another name",
            Self::Keep => "Ⓐ Put it on the shelf",
            Self::Discard => "Ⓐ Leave without keeping it",
        }
    }
}

pub struct Tools {
    editor: SharedEditor,
    slot: usize,
    menu: Menu<Tool>,
    explained: Tool,
    /// A new width may reshape the whole board, which is too much for the blank.
    width_step: Option<i32>,
}

impl Tools {
    pub fn open(editor: SharedEditor, slot: usize) -> Nav {
        Nav::dialog(move |_| {
            let menu = menu(&editor.borrow());
            Self { editor, slot, explained: menu.chosen(), menu, width_step: None }
        })
    }

    fn explain(&mut self, context: &mut Context) {
        self.explained = self.menu.chosen();
        panels::hints(&mut context.overlay, self.explained.help(&self.editor.borrow()));
    }

    fn choose(&mut self, tool: Tool) -> Nav {
        let (editor, slot) = (self.editor.clone(), self.slot);
        let apply = |change: fn(&mut Editor), editor: SharedEditor| {
            Nav::later(move |_| {
                change(&mut editor.borrow_mut());
                Nav::BACK
            })
        };
        match tool {
            Tool::TryOut => Nav::later(move |context| try_out(&mut editor.borrow_mut(), slot, context)),
            Tool::Mirror => apply(Editor::mirror, editor),
            Tool::Fill => apply(Editor::fill, editor),
            Tool::Clear => apply(Editor::clear, editor),
            Tool::Rule if !editor.borrow().shots().is_empty() => ListDialog::open(&lists::SHOTS, editor),
            Tool::Twists if editor.borrow().shots().is_empty() => TwistsDialog::open(editor),
            Tool::Twists => riddle_or_twists(editor, "Make it a round", Editor::switch_rule),
            Tool::Width | Tool::Kind | Tool::Rule => self.adjust(tool, 1),
            Tool::Name => {
                let name = editor.borrow().round().name.clone();
                sharing::ask_name(&name, move |name, _| editor.borrow_mut().rename(name))
            }
            Tool::Keep => {
                Nav::Suspend(Nav::later(move |context| keep(&mut editor.borrow_mut(), slot, context)).into())
            }
            Tool::Discard => {
                Question::new("discard", "Throw away?", "All that is not yet on the\nshelf will be lost.")
                    .dismiss("No, keep editing")
                    .action("Throw it away", discard)
                    .ask()
            }
        }
    }

    fn adjust(&mut self, tool: Tool, by: i32) -> Nav {
        let mut editor = self.editor.borrow_mut();
        match tool {
            Tool::Width => self.width_step = Some(by),
            Tool::Kind if editor.shots().is_empty() && editor.has_twists() => {
                return riddle_or_twists(self.editor.clone(), "Drop the twists", |editor| {
                    editor.drop_twists();
                    editor.switch_rule();
                });
            }
            Tool::Kind => {
                editor.switch_rule();
                return Nav::Repaint;
            }
            Tool::Rule if editor.shots().is_empty() => editor.adjust_sag(by),
            _ => {
                drop(editor);
                return self.choose(tool);
            }
        }
        show_values(&mut self.menu, &editor);
        Nav::Stay
    }
}

fn menu(editor: &Editor) -> Menu<Tool> {
    let rows = [
        (Tool::TryOut, "Try out"),
        (Tool::Mirror, "Mirror this half"),
        (Tool::Fill, "Fill down to here"),
        (Tool::Width, "Width"),
        (Tool::Kind, "Kind"),
        (Tool::Rule, if editor.shots().is_empty() { "Misses to a sag" } else { "Shots" }),
        (Tool::Twists, "Twists"),
        (Tool::Clear, "Clear the bough"),
        (Tool::Name, "Name"),
        (Tool::Keep, "Keep and leave"),
        (Tool::Discard, "Throw away"),
    ];
    let mut menu = Menu::new(Look::Crowded, ROWS, rows);
    show_values(&mut menu, editor);
    menu
}

fn show_values(menu: &mut Menu<Tool>, editor: &Editor) {
    let round = editor.round();
    let (kind, count) = match &round.rule {
        Rule::Sag(misses) => ("Round", usize::from(*misses)),
        Rule::Shots(shots) => ("Riddle", shots.len()),
    };
    menu.set_value(Tool::Width, round.board.width().to_string());
    menu.set_value(Tool::Kind, kind);
    menu.set_value(Tool::Rule, count.to_string());
    menu.set_value(Tool::Name, round.name.as_str());
}

fn try_out(editor: &mut Editor, slot: usize, context: &mut Context) -> Nav {
    match editor.level().check() {
        Ok(()) => try_out::start(editor.level().clone(), slot),
        Err(misfit) => refusal(misfit, editor, context).ask(),
    }
}

fn keep(editor: &mut Editor, slot: usize, context: &mut Context) -> Nav {
    match context.save.keep_round(slot, editor.level()) {
        Ok(()) => Nav::Close(&Exit::LeaveEditor),
        Err(misfit) => refusal(misfit, editor, context).answer("Leave as a draft", &Exit::LeaveEditor).ask(),
    }
}

fn discard(context: &mut Context) -> Nav {
    context.save.draft.take();
    Nav::Close(&Exit::LeaveEditor)
}

/// A riddle has no twists, so the maker is asked before one gives way to the other.
fn riddle_or_twists(editor: SharedEditor, label: &'static str, change: fn(&mut Editor)) -> Nav {
    Question::new("riddle-or-twists", "One or the other", "A riddle has no twists.")
        .dismiss("Leave it as it is")
        .action(label, move |_| {
            change(&mut editor.borrow_mut());
            Nav::BACK
        })
        .ask()
}

impl Screen for Tools {
    fn name(&self) -> &'static str {
        "tools"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position());
    }

    /// The rows are made anew, because the rule's label and the name may have changed.
    fn paint(&mut self, context: &mut Context) {
        let chosen = self.menu.chosen();
        self.menu = menu(&self.editor.borrow());
        self.menu.choose(chosen);
        panels::notice(&mut context.overlay, NOTICE);
        self.menu.paint(&mut context.overlay);
        self.explain(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(tool)) => self.choose(tool),
            Some(Action::Adjusted(tool, by)) => self.adjust(tool, by),
            Some(Action::Back) => Nav::BACK,
            _ => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if let Some(step) = self.width_step.take() {
            self.editor.borrow_mut().adjust_width(step);
            show_values(&mut self.menu, &self.editor.borrow());
        } else if self.explained != self.menu.chosen() && context.overlay.is_painted() {
            self.explain(context);
        }
        Nav::Stay
    }

    /// An answer to a question is passed on to the scene.
    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        Nav::pass_on(answer)
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.menu.sprites(sprites, context.frame);
    }
}
