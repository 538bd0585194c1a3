//! The answer to a deed, which grows with it: points in three sizes, and a word that is called out.

use gba::draw::{Area, Image, Point, Sprites, vec2};

use super::Context;
use crate::art::{board, cheer};
use crate::sounds::effects;

const PLUS: u8 = 10;
const TIMES: u8 = 11;
/// Half of the room that a word takes above its points.
const WORD_RISE: i32 = 8;
const WORD_THIRD: i32 = 32;
/// Frame by frame, how far a large numeral is above its place as it drops in.
const DROP: [i32; 8] = [7, 4, 1, -1, -2, -1, 0, 0];

/// In the order of their pictures. The first five rise in grandeur.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Ripe,
    Plenty,
    Bumper,
    Timber,
    Boughfall,
    PickedClean,
    BankShot,
}

/// Something that has scored.
#[derive(Clone, Copy)]
pub struct Deed {
    /// All that it has earned.
    pub points: u32,
    /// What they were multiplied by.
    pub times: u8,
    /// A small deed has none.
    pub word: Option<Word>,
}

impl Deed {
    pub const fn new(points: u32, word: Option<Word>) -> Self {
        Self { points, times: 1, word }
    }
}

struct Numerals {
    images: &'static [Image; 12],
    pitch: i32,
    height: i32,
    life: u8,
}

static SMALL: Numerals =
    Numerals { images: &board::DIGIT, pitch: super::marks::DIGIT_PITCH, height: 8, life: 56 };
static LARGE: Numerals = Numerals { images: &cheer::NUMERAL, pitch: 9, height: 14, life: 64 };
static GRAND: Numerals = Numerals { images: &cheer::GRAND_NUMERAL, pitch: 14, height: 24, life: 84 };

struct Shown {
    /// Indices into the numerals' images.
    marks: heapless::Vec<u8, 12>,
    numerals: &'static Numerals,
    word: Option<Word>,
    /// Of the points and the word together.
    area: Area,
    room: Area,
    age: u8,
    is_still: bool,
}

/// The latest deed, for as long as it is shown.
#[derive(Default)]
pub struct Cheer {
    shown: Option<Shown>,
    /// What must stay in plain sight, such as the place at which a player aims.
    pub keep_clear: Option<Area>,
}

impl Cheer {
    /// Answers in picture, sound and rumble, as near to `centre` as `room` allows. A small deed does not cut a large
    /// one short.
    pub fn start(
        &mut self,
        Deed { points, times, word }: Deed,
        centre: Point,
        room: Area,
        context: &mut Context,
    ) {
        if word.is_none() && self.is_calling_out() {
            return;
        }
        let is_grand =
            matches!(word, Some(Word::Bumper | Word::Timber | Word::Boughfall | Word::PickedClean));
        if is_grand {
            context.sound.play(effects::FANFARE);
            context.shake(14);
        } else if word.is_some() {
            context.sound.play(effects::CHEER);
            context.rumble(6);
        }
        let is_still = context.save.options.less_motion;
        // A large number speaks for itself. A small one shows what has multiplied it.
        let marks = if word.is_some() { sum(points, 1) } else { sum(points / u32::from(times), times) };
        let fits = |numerals: &Numerals| marks.len() as i32 * numerals.pitch <= room.width();
        let numerals = match word {
            Some(_) if is_grand && !is_still && fits(&GRAND) => &GRAND,
            Some(_) => &LARGE,
            None => &SMALL,
        };
        let width = (marks.len() as i32 * numerals.pitch + 2).max(word.map_or(0, |_| 3 * WORD_THIRD));
        let area = Area::around(centre, width, numerals.height + word.map_or(0, |_| 2 * WORD_RISE));
        self.shown =
            Some(Shown { marks, numerals, word, area: moved_into(area, room), room, age: 0, is_still });
    }

    pub fn is_calling_out(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.word.is_some())
    }

    pub fn update(&mut self) {
        let Some(shown) = &mut self.shown else { return };
        let rises = !shown.is_still && shown.word.is_none() && shown.age < 32 && shown.age % 2 == 1;
        shown.area =
            moved_into(moved_by(shown.clear_of(self.keep_clear), vec2(0, -i32::from(rises))), shown.room);
        shown.age += 1;
        self.shown.take_if(|shown| shown.age == shown.numerals.life);
    }

    pub fn sprites(&self, sprites: &mut Sprites) {
        let Some(shown) = self.shown.as_ref().filter(|_| !sprites.is_covered()) else { return };
        let (area, Numerals { images, pitch, height, .. }) =
            (shown.clear_of(self.keep_clear), shown.numerals);
        let first = area.centre().x - (shown.marks.len() as i32 - 1) * pitch / 2;
        let thirds = shown.word.iter().flat_map(|&word| &cheer::WORD[3 * word as usize..][..3]);
        let word = thirds
            .zip(-1..)
            .map(|(third, at)| (third, vec2(area.centre().x + at * WORD_THIRD, area.top + WORD_RISE)));
        let points = (shown.marks.iter().zip(0..)).map(|(&mark, at)| {
            (&images[usize::from(mark)], vec2(first + at * pitch, area.bottom - height / 2))
        });
        // Large ones come one in each frame, which also spreads the work of loading them.
        let count = if shown.word.is_some() { usize::from(shown.age) + 1 } else { usize::MAX };
        for (index, (image, centre)) in word.chain(points).take(count).enumerate() {
            let drops = shown.word.is_some() && !shown.is_still && index >= 3;
            let drop = DROP.get(usize::from(shown.age).wrapping_sub(index)).filter(|_| drops).unwrap_or(&0);
            if sprites.has_room_for_decoration() {
                sprites.show(image, centre - vec2(0, *drop));
            }
        }
    }
}

impl Shown {
    /// Its area, or the nearest one above or below that is clear of `other`.
    fn clear_of(&self, other: Option<Area>) -> Area {
        let Some(other) = other.filter(|&other| !self.area.within(other).is_empty()) else {
            return self.area;
        };
        let (up, down) = (self.area.bottom - other.top, other.bottom - self.area.top);
        let goes_up =
            self.area.top - up >= self.room.top && (up <= down || self.area.bottom + down > self.room.bottom);
        moved_by(self.area, vec2(0, if goes_up { -up } else { down }))
    }
}

/// "+120", or "+120×2".
fn sum(points: u32, times: u8) -> heapless::Vec<u8, 12> {
    let mut marks = heapless::Vec::from_iter([PLUS]);
    marks.extend(itoa::Buffer::new().format(points.min(logic::TOP_SCORE)).bytes().map(|digit| digit - b'0'));
    if times > 1 {
        marks.extend([TIMES]);
        marks.extend(itoa::Buffer::new().format(times).bytes().map(|digit| digit - b'0'));
    }
    marks
}

fn moved_by(area: Area, by: Point) -> Area {
    Area::new(area.left + by.x, area.top + by.y, area.width(), area.height())
}

/// One that is too wide sticks out on both sides.
fn moved_into(area: Area, room: Area) -> Area {
    let push = |short: i32, over: i32| {
        if short + over > 0 { (short - over) / 2 } else { short.max(0) - over.max(0) }
    };
    let across = push(room.left - area.left, area.right - room.right);
    moved_by(area, vec2(across, push(room.top - area.top, area.bottom - room.bottom)))
}
