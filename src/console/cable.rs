//! Joins the link's protocol to the serial port.

use alloc::boxed::Box;
use core::hint::black_box;

use logic::Rng;
use logic::link::Link;

use super::serial::Port;
use crate::levels;

/// The revision rises with each change to what two linked consoles do in step.
const RELEASE: &str = concat!("Boughfall link ", env!("CARGO_PKG_VERSION"), ", revision 2");

/// Dropping this turns the port off, so drop one before plugging in the next.
pub struct Cable {
    pub link: Link,
    port: Port,
}

impl Cable {
    /// Starts to look for a partner. The `nonce` is this console's share of the deal.
    #[inline(never)]
    pub fn plug_in(nonce: u32) -> Box<Self> {
        Box::new(Self { link: Link::new(version(), nonce), port: Port::open() })
    }

    /// Hands the link what has arrived. Just before the screens take commands, this saves a frame of delay.
    pub fn listen(&mut self) {
        while let Some(heard) = self.port.receive() {
            self.link.receive(heard.word, heard.we_are_parent);
        }
    }

    /// Listens, and sends the next packet. The link keeps time by this, so it is called once in every frame.
    pub fn pump(&mut self) {
        self.listen();
        if self.port.has_third_console() {
            self.link.see_third_console();
        }
        self.port.send(self.link.packet());
    }
}

/// Cartridges of the same release still play differently if they were built with other figure sets.
fn version() -> u16 {
    // Kept as text in the ROM, where the playtests change it to make another version.
    let release = black_box(RELEASE).bytes();
    Rng::from_bytes(release.chain(levels::figure_set_bytes())).next_u32() as u16
}
