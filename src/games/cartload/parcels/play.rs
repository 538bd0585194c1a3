//! A parcel in play.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use gba::draw::Sprites;
use gba::report::Values;
use logic::keys::{Keys, Pad};
use logic::level::Level;
use logic::modes::parcels::{Event, Input, Parcels};
use logic::save::Controlled;
use logic::session::{Lifecycle, Sequel, Session};
use logic::{Verdict, cartload};

use super::super::{BARN, lessons};
use super::bench::Bench;
use super::replay;
use crate::levels::{PARCELS, numbered_name};
use crate::scenery::Scenery;
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, PauseText, Presenter, SoloGame, Summary};
use crate::sounds::effects;
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav, ScreenBuilder, panels};

pub static SOLO: SoloMode =
    SoloMode::of::<ParcelPresenter>(replay::open).with_levels(|id| Level::find(PARCELS, id));

pub fn start(level: Level) -> ScreenBuilder {
    play::start::<ParcelPresenter>(move |_| Parcels::new(level))
}

struct ParcelPresenter {
    session: Session<Parcels>,
    bench: Bench,
    /// The note has made way for the words of a hint.
    shows_hint: bool,
    has_hint_undone: bool,
    /// Undo was chosen in the results.
    owes_undo: bool,
}

impl ParcelPresenter {
    fn parcels(&self) -> &Parcels {
        self.session.game()
    }

    fn note(&self) -> &str {
        match (self.shows_hint, self.has_hint_undone) {
            (false, _) if self.parcels().parcel.note.is_empty() => &self.parcels().parcel.name,
            (false, _) => &self.parcels().parcel.note,
            (true, false) => "Bring it to the place that blinks.",
            (true, true) => "Back a little! It goes to the place that blinks.",
        }
    }

    fn show(&mut self, event: Option<Event>, context: &mut Context) {
        let parcels = self.session.game();
        match event {
            Some(Event::Steered(events)) => {
                self.bench.happened(parcels.game(), &parcels.set, &events, context)
            }
            Some(event @ (Event::Undone | Event::Hinted { .. })) => {
                self.has_hint_undone = event == Event::Hinted { has_undone: true };
                context.sound.play(if event == Event::Undone { effects::ASIDE } else { effects::HINT });
                self.bench.show_anew(parcels.game(), &mut context.board);
            }
            Some(Event::Nothing) | None => context.sound.play(effects::REFUSE),
        }
    }
}

impl SoloGame for ParcelPresenter {
    type Rules = Parcels;

    fn new(session: Session<Parcels>, _: &Context) -> Self {
        let parcels = session.game();
        let bench = Bench::new(parcels.level.index(), parcels.game(), &parcels.set);
        Self { session, bench, shows_hint: false, has_hint_undone: false, owes_undo: false }
    }

    fn describe(parcels: &Parcels) -> String {
        format!("Parcel {}\n{}", parcels.level.index() + 1, parcels.parcel.name)
    }
}

impl Presenter for ParcelPresenter {
    fn session(&self) -> &dyn Lifecycle {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn Lifecycle {
        &mut self.session
    }

    fn name(&self) -> &'static str {
        "parcel"
    }

    fn report(&self, values: &mut Values) {
        let parcels = self.parcels();
        values.add("round", parcels.level.index()).add("score", parcels.game().score());
        values.add("placed", parcels.game().placed()).add("hints", parcels.hints_taken());
        values.add("busy", !self.bench.view.is_at_rest() || parcels.game().falling().is_none());
    }

    fn controlled(&self) -> Controlled {
        Controlled::Cartload
    }

    fn scenery(&self) -> Scenery {
        BARN
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.bench.paint_board(self.parcels().game(), &mut context.board);
    }

    fn paint(&mut self, context: &mut Context) {
        let (parcels, note) = (self.session.game(), self.note().to_string());
        self.bench.paint(parcels.game(), &parcels.set, &note, context);
        let (corner, width) = self.bench.spare_room();
        let hint = if parcels.parcel.proof.presses().is_empty() { "" } else { "\nⓈ Hint,\nfor a ★" };
        panels::note(&mut context.overlay, corner, width, &format!("Ⓐ Turn\n↓ Lower\n↑ Drop\nⓁ Undo{hint}"));
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) {
        let phase = self.parcels().game().phase();
        let input =
            cartload::Input::from_thumbs_in(pad, &context.key_map, context.save.options.repeat, phase);
        let is_won = self.parcels().game().verdict() == Some(Verdict::Won);
        // Nothing is set aside here, so that button undoes.
        let event = if !is_won && (core::mem::take(&mut self.owes_undo) || input.set_aside) {
            self.session.undo()
        } else if !is_won && context.key_map.apply(pad).pressed(Keys::SELECT) {
            Some(self.session.play(Input::Hint, &mut context.save))
        } else {
            Some(self.session.play(Input::Steer(input), &mut context.save))
        };
        self.show(event, context);
    }

    fn work(&mut self, context: &mut Context) {
        let parcels = self.session.game();
        self.bench.refresh(parcels.game(), &parcels.set, context);
        if core::mem::replace(&mut self.shows_hint, parcels.hint().is_some()) != self.shows_hint {
            Bench::write_note(self.note(), &mut context.overlay);
        }
    }

    fn animate(&mut self, context: &mut Context) {
        self.bench.animate(context);
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let parcels = self.parcels();
        self.bench.sprites(sprites, parcels.game(), &parcels.set, context.frame);
        if let Some(hint) = parcels.hint() {
            self.bench.show_hint(sprites, hint, context.frame);
        }
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if self.session.restore_checkpoint(&mut context.save) {
            self.bench.show_anew(self.session.game().game(), &mut context.board);
        }
    }

    fn first_lessons(&self, _: &Context) -> Vec<&'static Page> {
        lessons::PARCELS.into()
    }

    fn pause_text(&self) -> PauseText {
        PauseText {
            caption: numbered_name(self.parcels().level),
            how_to_play: lessons::PARCELS.into(),
            next: None,
        }
    }

    fn frames_to_results(&self) -> u8 {
        50
    }

    fn summary(&mut self, verdict: Verdict, context: &mut Context) -> Summary {
        self.bench.shut_window(&mut context.board);
        let (onward, parcels) = (&[(Choice::Next, "Next parcel"), (Choice::Leave, "Leave")], self.parcels());
        Summary::of_puzzle(
            ["Unpacked!", "Crates left!"],
            onward,
            verdict,
            parcels.level,
            parcels.hints_taken(),
        )
    }

    fn undo(&mut self) {
        self.owes_undo = true;
    }

    fn follow(&mut self, sequel: Sequel, _: &mut Context) -> Nav {
        Nav::Replace(play::sequel::<Self>(self.parcels(), sequel))
    }
}
