//! The link cable's protocol: two consoles meet, then take the same pairs of commands in the same order.
//!
//! Each frame a console [gives](Link::give) a command if one is wanted, [takes](Link::take) at most one pair,
//! and then sends a [packet](Link::packet). Sending before giving would add a frame of delay.

mod drift;
mod packet;
mod stream;
mod wire;

use crate::versus::{Command, Order, fingerprint};
use drift::Drift;
use packet::{Packet, Play};
use stream::Stream;
use wire::{Frame, Reader, TAG_MASK};
pub use wire::{IDLE_WORD, WORDS};

/// Frames without a good packet until the link is [`Status::Interrupted`].
const INTERRUPTED_AFTER: u16 = 28;
/// Frames without a good packet until it is given up.
const LOST_AFTER: u16 = 600;
/// The tag of a hello, which anybody may read.
const PUBLIC: u32 = 0;

/// Why a link has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing has been heard for ten seconds.
    CableLost,
    /// The partner has said goodbye.
    PartnerLeft,
    /// The partner has started afresh, and forgotten this meeting.
    PartnerReset,
    /// The two cartridges would not play the same game.
    OtherVersion,
    /// More than two consoles are on the cable.
    ThirdConsole,
    /// The two games' [hashes](Link::check) differ.
    Drifted,
}

/// How a [`Link`] stands with its partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No partner has answered yet.
    Searching,
    /// Commands are crossing.
    Linked,
    /// The partner has been silent for about half a second. This mends by itself.
    Interrupted,
    /// This is final.
    Broken(Fault),
}

/// One console's end of the cable.
#[derive(Clone, Debug)]
pub struct Link {
    version: u16,
    nonce: u32,
    partner_nonce: Option<u32>,
    we_are_parent: bool,
    status: Status,
    leaving: bool,
    silent_frames: u16,
    reader: Reader,
    stream: Stream,
    drift: Drift,
}

impl Link {
    /// The `nonce` is any number that tends to differ from one meeting to the next. Both sides' may be equal.
    pub fn new(version: u16, nonce: u32) -> Self {
        Self {
            version,
            nonce,
            partner_nonce: None,
            we_are_parent: true,
            status: Status::Searching,
            leaving: false,
            silent_frames: 0,
            reader: Reader::default(),
            stream: Stream::default(),
            drift: Drift::default(),
        }
    }

    /// It changes as words are received, and as packets are sent into silence.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Which side this console plays: 0 for the parent.
    pub fn side(&self) -> usize {
        usize::from(!self.we_are_parent)
    }

    /// The same on both consoles once they are linked.
    pub fn seed(&self) -> u32 {
        let theirs = self.partner_nonce.unwrap_or(self.nonce);
        fingerprint([self.nonce.min(theirs), self.nonce.max(theirs)])
    }

    /// False while four of our commands wait to be taken, since a fifth would be more than three frames late.
    pub fn wants_command(&self) -> bool {
        self.is_open() && self.stream.has_room()
    }

    /// A command that is not [wanted](Self::wants_command) is ignored.
    pub fn give(&mut self, command: Command) {
        self.give_order(command.into());
    }

    /// The next command of each side, or `None` if the game must wait.
    pub fn take(&mut self) -> Option<[Command; 2]> {
        Some(self.take_orders()?.map(Order::command))
    }

    /// As [`Self::give`], with the gift's button.
    pub fn give_order(&mut self, order: Order) {
        if self.wants_command() {
            self.stream.give(order.to_bits());
        }
    }

    /// As [`Self::take`], with the gift's button.
    pub fn take_orders(&mut self) -> Option<[Order; 2]> {
        if !self.is_open() {
            return None;
        }
        let [ours, theirs] = self.stream.take()?.map(Order::from_bits);
        Some(if self.we_are_parent { [ours, theirs] } else { [theirs, ours] })
    }

    /// Records the hash of the game. Both sides must call this after the same takes, and once at most for each.
    pub fn check(&mut self, fingerprint: u32) {
        self.drift.record(fingerprint);
    }

    /// Later packets say goodbye.
    pub fn leave(&mut self) {
        self.leaving = true;
    }

    /// For the driver to call when a third socket answers. It breaks the link.
    pub fn see_third_console(&mut self) {
        self.fail(Fault::ThirdConsole);
    }

    /// The words to send. Call it once a frame, since it also counts time.
    pub fn packet(&mut self) -> [u16; WORDS] {
        self.count_silence();
        let hello = (Packet::Hello { version: self.version, nonce: self.nonce }, PUBLIC);
        let session = self.session_tag();
        let (packet, tag) = match (self.status, self.partner_nonce) {
            // The partner has to hear our version to reach the same verdict.
            (Status::Broken(Fault::OtherVersion), _) => hello,
            (Status::Broken(fault), _) => (Packet::Goodbye(fault), session),
            _ if self.leaving => (Packet::Goodbye(Fault::PartnerLeft), session),
            (_, None) => hello,
            (Status::Searching, Some(theirs)) => (Packet::Welcome { nonce: self.nonce }, theirs & TAG_MASK),
            _ => (Packet::Play(Play { batch: self.stream.batch(), check: self.drift.latest() }), session),
        };
        Frame { body: packet.to_bits(), tag }.to_words()
    }

    /// Takes each word from the partner, in order. Any may be damaged, lost or repeated.
    pub fn receive(&mut self, word: u16, we_are_parent: bool) {
        let Some(Frame { body, tag }) = self.reader.push(word) else { return };
        if self.status == Status::Searching {
            self.we_are_parent = we_are_parent;
        } else if matches!(self.status, Status::Broken(_)) {
            return;
        }
        let in_session = self.partner_nonce.is_some() && tag == self.session_tag();
        match Packet::from_bits(body) {
            Packet::Hello { version, nonce } if tag == PUBLIC => self.hear_hello(version, nonce),
            Packet::Welcome { nonce } if tag == self.nonce & TAG_MASK => self.hear_welcome(nonce),
            Packet::Play(play) if in_session => self.hear_play(play),
            Packet::Goodbye(fault) if in_session => self.fail(fault),
            // It is damaged, or belongs to an earlier meeting.
            _ => {}
        }
    }

    fn hear_hello(&mut self, version: u16, nonce: u32) {
        if self.is_open() {
            // The partner stopped saying hello before we were linked, so it has forgotten us.
            self.fail(Fault::PartnerReset);
        } else if version == self.version {
            self.partner_nonce = Some(nonce);
        } else {
            self.fail(Fault::OtherVersion);
        }
    }

    fn hear_welcome(&mut self, nonce: u32) {
        if self.is_open() && self.partner_nonce != Some(nonce) {
            self.fail(Fault::PartnerReset);
        } else {
            self.partner_nonce = Some(nonce);
            self.hear_partner();
        }
    }

    fn hear_play(&mut self, play: Play) {
        self.hear_partner();
        self.stream.accept(play.batch);
        if self.drift.contradicts(play.check) {
            self.fail(Fault::Drifted);
        }
    }

    fn hear_partner(&mut self) {
        self.status = Status::Linked;
        self.silent_frames = 0;
    }

    fn count_silence(&mut self) {
        if self.is_open() {
            self.silent_frames += 1;
            if self.silent_frames > LOST_AFTER {
                self.fail(Fault::CableLost);
            } else if self.silent_frames > INTERRUPTED_AFTER {
                self.status = Status::Interrupted;
            }
        }
    }

    fn session_tag(&self) -> u32 {
        self.seed() >> 8
    }

    fn is_open(&self) -> bool {
        matches!(self.status, Status::Linked | Status::Interrupted)
    }

    /// The first fault is the one that stays.
    fn fail(&mut self, fault: Fault) {
        if !matches!(self.status, Status::Broken(_)) {
            self.status = Status::Broken(fault);
        }
    }
}
