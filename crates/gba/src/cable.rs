//! Joins the link's protocol to the serial port.

use alloc::boxed::Box;

use logic::link::Link;

use crate::serial::Port;

/// Dropping this turns the port off, so drop one before plugging in the next.
pub struct Cable {
    /// The protocol's state, through which a game sends and takes its commands.
    pub link: Link,
    port: Port,
}

impl Cable {
    /// Starts to look for a partner of the same `version`. The `nonce` is this console's share of the deal.
    #[inline(never)]
    pub fn plug_in(version: u16, nonce: u32) -> Box<Self> {
        Box::new(Self { link: Link::new(version, nonce), port: Port::open() })
    }

    /// Hands the link what has arrived. Just before the screens take commands, this saves a frame of delay.
    pub fn listen(&mut self) {
        while let Some(received) = self.port.receive() {
            self.link.receive(received.word, received.we_are_parent);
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
