//! The short scenes between the seasons, the ending, and the credits.

use gba::draw::{Area, Sprites, vec2, wave};
use logic::keys::{Intake, Keys, Pad};

use crate::art::board as art;
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::panels::{self, INK};
use crate::ui::{Context, Nav, Screen, ScreenBuilder, builder};

const NOTICE: Area = Area::new(22, 22, 196, 66);
/// Where Medlar stops, with the harvest so far behind.
const MARK: i32 = 150;
const GROUND: i32 = 130;
/// The scenes' bits among the lessons that have been seen, by season.
const FIRST_SEEN_BIT: usize = 32;

struct Slide {
    title: &'static str,
    text: &'static str,
    mood: Mood,
}

const fn slide(title: &'static str, text: &'static str, mood: Mood) -> Slide {
    Slide { title, text, mood }
}

/// Before summer, autumn and winter.
static TURNS_OF_THE_YEAR: [&[Slide]; 3] = [
    &[
        slide(
            "Spring is in",
            "One basket is full, and the last\npetals are down. Medlar tastes\na little, only to be sure.",
            Mood::Eating,
        ),
        slide(
            "Summer",
            "Now the days are long and gold.\nBees doze in late blossoms, and\nevery bough hangs heavy.",
            Mood::Cheering,
        ),
    ],
    &[
        slide(
            "Summer is in",
            "Two baskets! Medlar lies in the\nwarm grass, counts fireflies,\nand loses count.",
            Mood::Asleep,
        ),
        slide(
            "Autumn",
            "Something prickly drops on a\nround ear. The geese are leaving.\nThere is no time to lose!",
            Mood::Fretting,
        ),
    ],
    &[
        slide(
            "Autumn is in",
            "Three baskets, and a bonfire.\nAll the other dormice have\nlong since gone to bed.",
            Mood::Eating,
        ),
        slide(
            "Winter",
            "But fruit still hangs in the frost.\nMedlar yawns, pulls the\nneckerchief tight, and goes on.",
            Mood::Watching(0),
        ),
    ],
];

static ENDING: [Slide; 2] = [
    slide(
        "Harvest home",
        "The last bough swings up, bare.\nThere is enough for the whole\norchard, until spring.",
        Mood::Cheering,
    ),
    slide(
        "The long sleep",
        "Snow covers the little door.\nInside, in a ring of tail,\nsomeone dreams of apples.",
        Mood::Asleep,
    ),
];

static CREDITS: [Slide; 3] = [
    slide(
        "Boughfall",
        "Games, pictures, rounds and tunes:\nthe Boughfall authors.\nFree to share, under the MIT licence.",
        Mood::Asleep,
    ),
    slide(
        "With thanks",
        "to the makers of Rust, of agb\nand agb_tracker, and of mGBA,\non which it all stands.",
        Mood::Asleep,
    ),
    slide(
        "The end",
        "Thank you for playing!\nAny acorns that you missed\nwill keep until you wake.",
        Mood::Asleep,
    ),
];

/// `then`, after this season's scene if it has one that has not been seen.
pub fn before_season(season: usize, then: ScreenBuilder, context: &mut Context) -> ScreenBuilder {
    let bit = 1 << (FIRST_SEEN_BIT + season);
    if season == 0 || context.save.milestones.lessons_seen & bit != 0 {
        return then;
    }
    context.save.milestones.edit().lessons_seen |= bit;
    let [farewell, welcome] = TURNS_OF_THE_YEAR[season - 1] else { return then };
    let welcome =
        Story::open("story", core::slice::from_ref(welcome), scenery::SEASONS[season], season, Some(then));
    Story::open("story", core::slice::from_ref(farewell), scenery::SEASONS[season - 1], season, Some(welcome))
}

pub fn ending() -> ScreenBuilder {
    let credits = Story::open("credits", &CREDITS, scenery::CREDITS, 4, None);
    Story::open("ending", &ENDING, scenery::ENDING, 4, Some(credits))
}

struct Story {
    name: &'static str,
    /// The first is the one that is up.
    slides: &'static [Slide],
    scenery: Scenery,
    baskets: i32,
    then: Option<ScreenBuilder>,
}

impl Story {
    fn open(
        name: &'static str,
        slides: &'static [Slide],
        scenery: Scenery,
        baskets: usize,
        then: Option<ScreenBuilder>,
    ) -> ScreenBuilder {
        builder(move |_| Self { name, slides, scenery, baskets: baskets as i32, then })
    }
}

impl Screen for Story {
    fn name(&self) -> &'static str {
        self.name
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.scenery)
    }

    /// The player asked for a round, and would tap right through this.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, self.slides[0].title);
        panels::lines(&mut context.overlay, self.slides[0].text, vec2(120, NOTICE.top + 20), INK.centred());
        panels::hints(&mut context.overlay, "Ⓐ Go on");
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if !pad.pressed(Keys::A | Keys::B | Keys::START) {
            return Nav::Stay;
        }
        context.sound.play(effects::CONFIRM);
        if self.slides.len() > 1 {
            self.slides = &self.slides[1..];
            return Nav::Repaint;
        }
        self.then.take().map_or(Nav::BACK, Nav::Replace)
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let (mood, frame) = (self.slides[0].mood, context.frame);
        let x = if mood == Mood::Asleep { MARK } else { (frame.min(999) as i32 * 2 - 16).min(MARK) };
        let step = |phase: u32| if x < MARK { wave(frame * 4 + phase, 2).abs() } else { 0 };
        (if x < MARK { Mood::Idle } else { mood }).show(sprites, vec2(x, GROUND - step(0)), frame);
        for basket in 1..=self.baskets {
            sprites.show(&art::BASKET[2], vec2(x - 4 - basket * 27, GROUND + 8 - step(basket as u32 * 12)));
        }
    }
}
