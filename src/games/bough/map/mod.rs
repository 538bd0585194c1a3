//! The map of the year: a page for each season's path, and one for each byway.

mod news;
mod page;
mod picture;
mod slate;

use alloc::format;
use alloc::string::String;

use gba::draw::{Depth, Sprites, vec2, wave};
use gba::report::Values;
use logic::Character;
use logic::campaign::{Route, YearProgress};
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::level::Level;

use super::gifts::Look;
use super::modes::seasons;
use super::walker::Walker;
use super::{bandstand, players, rewards};
use crate::art::{map, story};
use crate::levels::YEAR;
use crate::scenery::{self, Scenery};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::{Answer, Context, Nav, Screen, panels};
use news::News;
use page::{Page, Spot};
use slate::Words;

pub struct Map {
    progress: YearProgress,
    page: Page,
    chosen: Spot,
    /// Whether the slate and the hints have yet to follow a change.
    is_stale: bool,
    hints: String,
    news: Option<News>,
    has_bandstand_news: bool,
    /// Who would play the chosen round.
    character: Character,
    walker: Walker,
}

impl Map {
    pub fn new(context: &mut Context) -> Self {
        let progress = YearProgress::of(&YEAR, &context.save);
        let (place, news) =
            (YEAR.place_of(progress.suggested(&context.save)), News::take(&progress, context));
        Self { news, ..Self::at(place.route, Spot::Stop(place), progress) }
    }

    fn at(route: Route, chosen: Spot, progress: YearProgress) -> Self {
        let (page, walker) = (Page::new(route, &progress), Walker::at(chosen.centre()));
        Self {
            progress,
            page,
            chosen,
            is_stale: true,
            hints: String::new(),
            news: None,
            has_bandstand_news: false,
            character: Character::Medlar,
            walker,
        }
    }

    fn turn_to(&self, route: Route, spot: Spot) -> Nav {
        let progress = self.progress.clone();
        Nav::replace(move |_| Self::at(route, spot, progress))
    }

    /// Turns to a route's page, unless none of its rounds is open.
    fn enter(&self, route: Route) -> Option<Nav> {
        Some(self.turn_to(route, Spot::of_round(self.progress.suggested_on(route)?)))
    }

    /// Only a round that has been won is open to the rivals.
    fn has_choice_of_player(&self) -> bool {
        self.chosen.round().is_some_and(|round| self.progress.is_won(round))
    }

    fn describe_chosen(&mut self, context: &mut Context) {
        self.is_stale = false;
        let is_for_medlar = self.chosen.round().is_some() && !self.has_choice_of_player();
        self.character = if is_for_medlar { Character::Medlar } else { context.save.character() };
        let hints = self.hints(context);
        if hints != self.hints {
            panels::hints(&mut context.overlay, &hints);
            self.hints = hints;
        }
        match &self.news {
            Some(news) => news.words.chalk(&mut context.overlay),
            None => Words::about(self.chosen, &self.progress, &context.save).chalk(&mut context.overlay),
        }
    }

    fn hints(&self, context: &Context) -> String {
        let has_neighbour = [-1, 1].iter().any(|&step| self.page.neighbour(step, &self.progress).is_some());
        let choose = if self.has_choice_of_player() && players::are_offered(context) {
            "⏏ Who"
        } else {
            "✚ Choose"
        };
        let pages = match (has_neighbour, self.page.route.is_main_path()) {
            (false, _) => "",
            (true, true) => "ⓁⓇ Season   ",
            (true, false) => "ⓁⓇ Byway   ",
        };
        let go = if self.chosen.round().is_some() { "Play" } else { "Go in" };
        format!("{choose}   {pages}Ⓐ {go}   Ⓑ Back")
    }

    fn open_chosen(&self) -> Option<Nav> {
        match self.chosen {
            Spot::Stop(place) => YEAR.round_at(place).map(play),
            Spot::Gate(byway) => self.enter(byway),
            Spot::Bandstand => Some(bandstand::open()),
        }
    }

    fn go_back(&self) -> Nav {
        let route = self.page.route;
        if route.is_main_path() {
            Nav::BACK
        } else {
            self.turn_to(Route::main_path(route.season), Spot::Gate(route))
        }
    }

    /// Nothing if the pad leads nowhere.
    fn walk(&mut self, [across, down, shoulder]: [i32; 3]) -> Option<Nav> {
        let wanted = match (across, down) {
            (0, 0) => return self.enter(self.page.neighbour(shoulder, &self.progress)?),
            (0, _) => self.page.below(self.chosen, down),
            _ => self.page.beside(self.chosen, across),
        };
        let Some(wanted) = wanted else { return self.walk_off_the_page(across) };
        (self.chosen, self.news, self.is_stale) = (wanted, None, true);
        Some(Nav::Stay)
    }

    /// Both ends of the main path are at the left edge, and lead into other seasons.
    fn walk_off_the_page(&self, across: i32) -> Option<Nav> {
        let round = self.chosen.round().filter(|_| across < 0 && self.page.route.is_main_path())?;
        let place = YEAR.place_of(round);
        let wanted = if place.step == 0 {
            let open = |&round: &Level| self.progress.is_open(round);
            YEAR.rounds(self.page.neighbour(-1, &self.progress)?).filter(open).last()?
        } else {
            self.progress.next(round)?
        };
        let place = YEAR.place_of(wanted);
        (place.route != self.page.route).then(|| self.turn_to(place.route, Spot::Stop(place)))
    }
}

fn play(round: Level) -> Nav {
    waiting::start(&seasons::SOLO, Nav::later(move |context| Nav::Scene(seasons::start(round, context))))
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn report(&self, values: &mut Values) {
        let gate = if let Spot::Gate(byway) = self.chosen { byway.index() as i32 } else { -1 };
        values.add("round", self.chosen.round().map_or(-1, |round| round.index() as i32));
        values.add("route", self.page.route.index()).add("gate", gate).add("news", self.news.is_some());
        values
            .add("bandstand", self.chosen == Spot::Bandstand)
            .add("bandstand news", self.has_bandstand_news);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::of_map(self.page.route))
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.has_bandstand_news = rewards::News::with(self.progress.all_acorns(), &context.save).is_some();
        picture::paint_board(&mut context.board, &self.page, &self.progress);
    }

    fn paint(&mut self, context: &mut Context) {
        picture::paint_overlay(&mut context.overlay, &self.page, &self.progress);
        panels::slate(&mut context.overlay, slate::AREA);
        self.hints.clear();
        self.describe_chosen(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        self.walker.step_towards(self.chosen.centre());
        if pad.pressed(Keys::SELECT) && players::are_offered(context) {
            players::choose_next(self.has_choice_of_player(), context);
            self.is_stale = true;
        }
        let steps = [Axis::ACROSS, Axis::DOWNWARD, Axis::SHOULDERS].map(|axis| pad.step(axis, Repeat::MENU));
        let (nav, sound) = if pad.pressed(Keys::A | Keys::START) {
            (self.open_chosen(), effects::CONFIRM)
        } else if pad.pressed(Keys::B) {
            (Some(self.go_back()), effects::BACK)
        } else if steps != [0; 3] {
            (self.walk(steps), effects::CURSOR)
        } else {
            return Nav::Stay;
        };
        context.sound.play(if nav.is_some() { sound } else { effects::REFUSE });
        nav.unwrap_or(Nav::Stay)
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.is_stale |= self.news.take_if(|news| news.update(context)).is_some();
        if self.is_stale && context.overlay.is_at_rest() {
            self.describe_chosen(context);
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        // Only a round can have changed the progress, and the screen is dark after one.
        if context.is_dark && self.chosen != Spot::Bandstand {
            *self = Self::new(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        sprites.set_depth(Depth::Front);
        self.walker.sprites(sprites, self.character, context.frame);
        sprites.show(&map::CURSOR[context.frame as usize / 24 % 2], self.chosen.centre());
        if self.has_choice_of_player() && players::are_offered(context) {
            sprites.show(Look::of(self.character.gift()).image, vec2(24, 141));
        }
        Mood::Idle.show_as(self.character, sprites, vec2(15, 132), context.frame, false);
        self.news.iter().for_each(|news| news.sprites(sprites, &self.page));
        if self.has_bandstand_news && self.page.route.is_main_path() && self.chosen != Spot::Bandstand {
            sprites.show(&story::NEW[0], page::BANDSTAND + vec2(0, wave(context.frame, 1) - 14));
        }
    }
}
