//! All that shows a trip, whether it is played or watched.

use gba::draw::Sprites;
use logic::Verdict;
use logic::cartload::{Goal, Sale};
use logic::modes::cartload::{Step, Trip};

use super::hud::Hud;
use super::is_near_the_top;
use super::stall::mark_rich_rows;
use super::view::{View, word_for_rows};
use super::wagon::Wagon;
use crate::scenery::{BARN, Scenery, YARD};
use crate::sounds::{effects, tunes};
use crate::ui::Context;
use crate::ui::cast::{Mood, MoodTimer};
use crate::ui::cheer::Word;

pub struct Stage {
    pub view: View,
    pub hud: Hud,
    mood_timer: MoodTimer,
    has_rung_bell: bool,
}

fn word_for(sale: Sale) -> Option<Word> {
    if sale.has_emptied_cart { Some(Word::PickedClean) } else { word_for_rows(sale.rows as usize) }
}

impl Stage {
    pub fn new(trip: &Trip, next_figures: u8) -> Self {
        let wagon = Wagon::new(trip.set());
        Self {
            view: View::new(wagon, trip.game()),
            hud: Hud::new(&wagon, trip, next_figures),
            mood_timer: MoodTimer::default(),
            has_rung_bell: false,
        }
    }

    pub fn scenery(&self, trip: &Trip) -> Scenery {
        let place = if self.hud.medlar.is_some() { BARN } else { YARD };
        if matches!(trip.goal(), Goal::Plain(_)) { place } else { Scenery { tune: &tunes::MARKET, ..place } }
    }

    pub fn paint_board(&self, trip: &Trip, context: &mut Context) {
        self.view.wagon().paint(&mut context.board, trip.game().cart());
    }

    /// Answers a step of the trip, in the same frame.
    pub fn happened(&mut self, trip: &Trip, Step { events, sale, rubble }: &Step, context: &mut Context) {
        self.view.happened(trip.game(), trip.set(), events, context);
        if events.appeared || events.set_aside {
            self.hud.note_deal();
        }
        if let Some(settled) = events.settled.as_ref().filter(|settled| !settled.full_rows.is_empty()) {
            self.mood_timer.feel(Mood::Cheering, 32 * settled.full_rows.len().min(3) as u8);
            // Points count for nothing against the clock of Dig Out.
            if trip.dig_out().is_none() {
                self.view.cheer(settled.points, trip.game().cart(), sale.and_then(word_for), context);
            }
        }
        match sale {
            Some(Sale { has_emptied_cart: true, .. }) => context.sound.play(effects::EMPTIED),
            Some(Sale { rich_rows: 1.., .. }) => context.sound.play(effects::SERVED),
            _ => {}
        }
        if let Some(rubble) = *rubble {
            self.view.take_rubble(rubble, context);
            context.sound.play(effects::SAG);
        }
        let has_closed = trip.market().is_some() && trip.game().verdict() == Some(Verdict::Won);
        if has_closed && !core::mem::replace(&mut self.has_rung_bell, true) {
            context.sound.play(effects::BELL);
        }
    }

    pub fn animate(&mut self, context: &mut Context) {
        self.view.animate(context);
        self.mood_timer.update();
    }

    pub fn sprites(&self, sprites: &mut Sprites, trip: &Trip, frame: u32) {
        let cart = trip.game().cart();
        self.view.sprites(sprites, trip.game(), trip.set());
        if let Some(market) = trip.market().filter(|_| !self.view.is_carting()) {
            mark_rich_rows(sprites, market, cart, self.view.wagon(), frame);
        }
        let lasting = if is_near_the_top(cart.height(), cart) { Mood::Fretting } else { Mood::Watching(45) };
        self.hud.sprites(sprites, trip, self.mood_timer.or(lasting), frame);
    }
}
