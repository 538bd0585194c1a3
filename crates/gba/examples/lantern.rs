//! A lantern that the pad steers along a shelf.
#![no_std]
#![no_main]

use boughfall_gba::draw::{Area, Canvas, Image, SpriteCache, Sprites, vec2};
use boughfall_gba::keypad::Keypad;
use boughfall_gba::timing::{self, FrameClock};
use boughfall_gba::video::{Layer, Palette, View};
use boughfall_gba::{start, video};
use logic::keys::Keys;

/// Colour 1 is yellow, and 2 is brown.
static PALETTES: [Palette; 1] = [[0, 0x03FF, 0x0110, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]];
/// Each hexadecimal digit is a pixel.
static LANTERN: Image =
    Image { words: &[0x1111_1111; 8], width: 8, height: 8, ink_width: 8, id: 0, palette: 0 };

#[agb::entry]
fn main(_console: agb::Gba) -> ! {
    start::take_over();
    video::start();
    let (clock, mut keypad) = (FrameClock::new(), Keypad::default());
    let (mut cache, mut canvas) = (SpriteCache::new(&PALETTES, 1), Canvas::new(Layer::Overlay));
    canvas.use_palette(&PALETTES[0]);
    canvas.fill(Area::new(0, 84, 240, 8), 2);
    let mut centre = vec2(120, 80);
    loop {
        // In the vertical blank: from the buttons to the picture.
        clock.wait_for_frame();
        let keys = keypad.read();
        centre.x += i32::from(keys.contains(Keys::RIGHT)) - i32::from(keys.contains(Keys::LEFT));
        Sprites::new(&mut cache, true).show(&LANTERN, centre);
        video::show(View { hides_board: true, ..View::default() });
        canvas.show(timing::BLANK_LINES - 7);

        // While that picture is scanned out.
        cache.make_room();
        canvas.paint(timing::line_at_percent(30));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    start::reset()
}
