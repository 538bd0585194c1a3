//! Cider Press's rules, each as a little scene that plays over and over.

use gba::draw::{Point, Sprites, vec2};
use logic::Fruit;

use crate::art::{board as art, ui};
use crate::ui::lesson::Page;
use crate::ui::marks;

pub static HOW_TO_PLAY: &[&Page] = &[&PRESS, &WORTH, &EMPTY, &UNDO];

const LOOP_FRAMES: u32 = 128;
const LIT_AT: i32 = 24;
const PRESSED_AT: i32 = 60;
const CELL: i32 = 14;

/// Columns from the left, each a fruit's letter a row from the bottom. Capitals are the group that is pressed.
struct Scene {
    columns: &'static [&'static str],
    /// The column and row of the cursor.
    cursor: (i32, i32),
    points: u32,
}

impl Scene {
    fn show(&self, sprites: &mut Sprites, middle: Point, time: i32) {
        let origin = middle + vec2((1 - self.columns.len() as i32) * CELL / 2, 18);
        let centre_of = |column: i32, row: i32| origin + vec2(column, -row) * CELL;
        let since = time - PRESSED_AT;
        let gone = |delay: i32, cells: i32| ((since - delay).max(0).pow(2) / 4).min(cells * CELL);
        if since < 0 {
            sprites.show(&art::CURSOR[0], centre_of(self.cursor.0, self.cursor.1));
        }
        let mut emptied = 0;
        for (column, letters) in (0..).zip(self.columns) {
            let mut gaps = 0;
            for (row, letter) in (0..).zip(letters.bytes()) {
                let (kind, home) = (kind(letter) as usize, centre_of(column, row));
                if letter.is_ascii_lowercase() {
                    sprites.show(&art::PIECE[kind], home + vec2(-gone(24, emptied), gone(8, gaps)));
                    continue;
                }
                gaps += 1;
                if since < 0 {
                    sprites.show(if time < LIT_AT { &art::PIECE[kind] } else { &art::LIT[kind] }, home);
                } else if let Some(splash) = art::SPLASH.get(since as usize / 4) {
                    sprites.show(splash, home);
                }
            }
            emptied += i32::from(gaps == letters.len() as i32);
        }
        if since >= 0 {
            marks::show_sum(sprites, &marks::plus(self.points), middle + vec2(-3, -20 - since.min(16) / 2));
        }
    }
}

/// Quicker than `Fruit::from_letter`, which matters in the blank.
const fn kind(letter: u8) -> Fruit {
    match letter.to_ascii_lowercase() {
        b'a' => Fruit::Apple,
        b'l' => Fruit::Lemon,
        b'b' => Fruit::Blueberry,
        _ => Fruit::Pear,
    }
}

fn looped(age: u32) -> i32 {
    (age % LOOP_FRAMES) as i32
}

pub static PRESS: Page = Page {
    number: 16,
    title: "Press a group",
    text: "Ⓐ presses two or more of a kind that\ntouch by their sides. The rest fall.",
    picture: |sprites, middle, age| {
        Scene { columns: &["blp", "pAl", "AAb", "lAp", "bpl"], cursor: (2, 1), points: 4 }.show(
            sprites,
            middle,
            looped(age),
        );
    },
};

pub static WORTH: Page = Page {
    number: 17,
    title: "Save up",
    text: "Two fruit score nothing, five score 9,\nand twelve score 100.",
    picture: |sprites, middle, age| {
        Scene { columns: &["bLL", "LLL", "aLL", "LLL", "pLL"], cursor: (2, 1), points: 100 }.show(
            sprites,
            middle,
            looped(age),
        );
    },
};

pub static EMPTY: Page = Page {
    number: 18,
    title: "Empty the vat",
    text: "Empty columns close up to the left.\nAn empty vat is worth 1000 more.",
    picture: |sprites, middle, age| {
        Scene { columns: &["aal", "BBB", "BB", "apl", "pp"], cursor: (1, 1), points: 9 }.show(
            sprites,
            middle,
            looped(age),
        );
    },
};

pub static UNDO: Page = Page {
    number: 19,
    title: "Think again",
    text: "Ⓑ undoes, and Ⓡ+Ⓑ redoes.\n⏏ asks Medlar for a hint.",
    picture: |sprites, middle, age| {
        // There, and back again.
        let time = 100 - (looped(age) - 64).abs();
        Scene { columns: &["lab", "PPl", "aPb", "bPa", "lal"], cursor: (2, 1), points: 4 }
            .show(sprites, middle, time);
    },
};

pub static MEDALS: Page = Page {
    number: 112,
    title: "Bottle a vintage",
    text: "End with a medal's score to win it.\nAn empty vat helps: it adds 1000.",
    picture: |sprites, middle, age| {
        for (medal, across) in [(1, -36), (2, 0), (3, 36)] {
            let since = looped(age) - 24 * medal as i32;
            let shown = if since < 0 { 0 } else { medal };
            if let Some(sparkle) = usize::try_from(since).ok().and_then(|since| art::SPARKLE.get(since / 8)) {
                sprites.show(sparkle, middle + vec2(across + 7, -22));
            }
            sprites.show(&ui::SEAL[shown], middle + vec2(across, -15));
            sprites.show(&ui::VINTAGE[shown], middle + vec2(across + 1, 12));
        }
    },
};

pub static UNDO_OR_TIP: Page =
    Page {
        number: 113, text: "Ⓑ undoes, even after the last move.\nⓇ+Ⓑ redoes, and ⏏ gives a tip.", ..UNDO
    };
