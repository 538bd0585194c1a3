//! Cartload played alone.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use gba::draw::{Point, Sprites};
use gba::report::Values;
use logic::Verdict;
use logic::cartload::{Game, Input, Mode};
use logic::clock::Time;
use logic::keys::Pad;
use logic::level::LevelList;
use logic::modes::cartload::Cartload;
use logic::save::Controlled;
use logic::session::{Lifecycle, Sequel, Session};

use super::card::ButtonsCard;
use super::choices::{chosen_set, mode_name};
use super::hud::Hud;
use super::view::View;
use super::wagon::Wagon;
use super::{is_near_the_top, lessons, replay};
use crate::levels;
use crate::scenery::{BARN, Scenery};
use crate::screens::mode::SoloMode;
use crate::screens::play::{self, Choice, PauseText, Presenter, SoloGame, Summary};
use crate::ui::cast::{Mood, MoodTimer};
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav, ScreenBuilder};

pub static SOLO: SoloMode = SoloMode::of::<CartloadPresenter>(replay::open);

/// In the mode and the set that were last chosen.
pub fn start() -> ScreenBuilder {
    play::start::<CartloadPresenter>(|context| {
        Cartload::new(chosen_set(context), context.save.choices.cartload_mode, context.new_seed())
    })
}

struct CartloadPresenter {
    session: Session<Cartload>,
    view: View,
    hud: Hud,
    card: ButtonsCard,
    mood_timer: MoodTimer,
}

impl CartloadPresenter {
    fn game(&self) -> &Game {
        self.session.game().game()
    }
}

impl SoloGame for CartloadPresenter {
    type Rules = Cartload;
    const LEVELS: LevelList = &levels::FIGURE_SETS;

    fn new(session: Session<Cartload>, context: &Context) -> Self {
        let (wagon, is_new) = (Wagon::new(&session.game().set), session.game().seed.is_some());
        Self {
            view: View::new(wagon, session.game().game()),
            hud: Hud::new(&wagon),
            card: if is_new { ButtonsCard::new(&wagon, &context.save) } else { ButtonsCard::default() },
            mood_timer: MoodTimer::default(),
            session,
        }
    }

    fn describe(cartload: &Cartload) -> String {
        format!("Cartload, {}\nScore {}", mode_name(cartload.game().mode()), cartload.game().score())
    }
}

impl Presenter for CartloadPresenter {
    fn session(&self) -> &dyn Lifecycle {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn Lifecycle {
        &mut self.session
    }

    fn name(&self) -> &'static str {
        "cartload"
    }

    fn report(&self, values: &mut Values) {
        values.add("frames", self.game().frames()).add("score", self.game().score());
        values.add("seed", self.session.game().seed.unwrap_or(0)).add("busy", !self.view.is_at_rest());
    }

    fn controlled(&self) -> Controlled {
        Controlled::Cartload
    }

    fn scenery(&self) -> Scenery {
        BARN
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.view.wagon().paint(&mut context.board, self.game().cart());
    }

    fn paint(&mut self, context: &mut Context) {
        let cartload = self.session.game();
        self.hud.paint(cartload.game(), &cartload.set, context);
        self.card.paint(&mut context.overlay, cartload.game());
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) {
        let input = Input::from_thumbs(pad, &context.key_map, context.save.options.repeat, self.game());
        let events = self.session.play(input, &mut context.save);
        let cartload = self.session.game();
        self.view.happened(cartload.game(), &cartload.set, &events, context);
        if let Some(rows @ 1..) = events.settled.map(|settled| settled.full_rows.len()) {
            self.mood_timer.feel(Mood::Cheering, 32 * rows.min(3) as u8);
        }
    }

    fn work(&mut self, context: &mut Context) {
        let cartload = self.session.game();
        self.hud.refresh(cartload.game(), &cartload.set, context);
        self.card.update(cartload.game(), self.view.wagon(), &mut context.overlay);
    }

    fn animate(&mut self, context: &mut Context) {
        self.view.animate(context);
        self.mood_timer.update();
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, self.game(), &self.session.game().set);
        let lasting = if self.is_urgent() { Mood::Fretting } else { Mood::Watching(45) };
        self.hud.sprites(sprites, self.game(), self.mood_timer.or(lasting), context.frame);
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if self.session.restore_checkpoint(&mut context.save) {
            self.view = View::new(*self.view.wagon(), self.game());
            context.board.wipe();
            self.paint_board(context);
        }
    }

    fn first_lessons(&self, _: &Context) -> Vec<&'static Page> {
        lessons::HOW_TO_PLAY.into()
    }

    fn pause_text(&self) -> PauseText {
        let caption = format!("{}, {}", mode_name(self.game().mode()), self.session.game().set.name);
        PauseText { caption, how_to_play: lessons::HOW_TO_PLAY.into(), next: None }
    }

    fn countdown_centre(&self) -> Point {
        self.view.wagon().countdown_centre(self.game())
    }

    fn is_urgent(&self) -> bool {
        is_near_the_top(self.game().cart().height(), self.game().cart())
    }

    fn frames_to_results(&self) -> u8 {
        45
    }

    fn summary(&mut self, verdict: Verdict, context: &mut Context) -> Summary {
        self.hud.shut_windows(&mut context.board);
        let game = self.game();
        Summary {
            title: match (verdict, game.mode()) {
                (Verdict::Won, Mode::Rush) => "All carted!",
                (Verdict::Won, _) => "Delivered!",
                (Verdict::Lost, _) => "Cart's full!",
            },
            lines: vec![
                ("Level", game.level().to_string()),
                ("Rows", game.rows().to_string()),
                ("Time", Time(game.frames()).to_string()),
            ],
            choices: &[(Choice::Again, "Play again"), (Choice::Leave, "Leave")],
        }
    }

    fn follow(&mut self, sequel: Sequel, _: &mut Context) -> Nav {
        Nav::Replace(play::sequel::<Self>(self.session.game(), sequel))
    }
}
