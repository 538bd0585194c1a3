//! The pieces that have been thrown at a side. They fly over to its bough, and wait there from its right end.

use gba::draw::{Area, Point, Sprites, vec2};
use logic::bough::Piece;
use logic::bough::duel::{MOST_LANDING, Side};

use crate::art::board as art;
use crate::ui::marks;

const PITCH: i32 = 9;
/// A power of two, which is quick to divide by.
const FLIGHT_FRAMES: i32 = 32;
/// From one piece of a throw to the next.
const STAGGER: i32 = 3;

/// The latest throw, while it is in the air.
struct Volley {
    from: Point,
    /// The place of its first piece among those that wait.
    first: i32,
    age: i32,
}

pub struct Waiting {
    first_place: Point,
    volley: Option<Volley>,
}

impl Waiting {
    pub fn new(board: Area) -> Self {
        Self { first_place: vec2(board.right - 6, board.top + 5), volley: None }
    }

    /// The last `count` of what waits for this `side` have just been thrown.
    pub fn receive(&mut self, side: &Side, count: u8, from: Point) {
        let first = side.waiting().len().saturating_sub(count.into()) as i32;
        self.volley = Some(Volley { from, first, age: 0 });
    }

    pub fn update(&mut self) {
        self.volley.take_if(|volley| {
            volley.age += 1;
            volley.age > FLIGHT_FRAMES + STAGGER * MOST_LANDING as i32
        });
    }

    /// Those that land after the next shot are shown, and a plus stands for any more.
    pub fn sprites(&self, sprites: &mut Sprites, side: &Side, frame: u32) {
        for (piece, index) in side.waiting_pieces().take(MOST_LANDING).zip(0..) {
            let Some(centre) = self.centre(index, frame) else { break };
            if matches!(piece, Piece::Frosted(_)) {
                sprites.show(&art::THROWN[1], centre);
            }
            sprites.show(piece.fruit().map_or(&art::THROWN[0], |fruit| &art::SMALL[fruit as usize]), centre);
        }
        if side.waiting().len() > MOST_LANDING {
            sprites.show(marks::PLUS, self.first_place - vec2(MOST_LANDING as i32 * PITCH - 1, 0));
        }
    }

    /// A piece that has yet to set off has none.
    fn centre(&self, index: i32, frame: u32) -> Option<Point> {
        let is_up = (frame / 8 + index as u32).is_multiple_of(4);
        let place = self.first_place - vec2(index * PITCH, is_up.into());
        let Some(volley) = self.volley.as_ref().filter(|volley| index >= volley.first) else {
            return Some(place);
        };
        let left = (FLIGHT_FRAMES + (index - volley.first) * STAGGER - volley.age).max(0);
        let Point { x, y } = (volley.from - place) * left;
        // It rises quickly at first, as what is thrown does.
        (left <= FLIGHT_FRAMES).then(|| place + vec2(x, y * left / FLIGHT_FRAMES) / FLIGHT_FRAMES)
    }
}
