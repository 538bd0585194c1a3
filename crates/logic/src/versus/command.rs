use crate::keys::Keys;
use crate::{bough, cartload};

/// All that one side does in one frame. It is what crosses the cable, in [`Command::BITS`] bits.
///
/// A command arrives a few frames after it is given, perhaps on another screen, so it says what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Presses of the pad, A, B, START and SELECT.
    Menu(Keys),
    /// A frame of Duel. It can turn by -8 to 7 degrees.
    Bough(bough::Input),
    /// A frame of Side by side.
    Cartload(cartload::Input),
    /// A part of something longer.
    Byte(u8),
}

impl Command {
    /// Two for its kind, and a byte.
    pub const BITS: u32 = 10;
    /// Its bits are all zero.
    pub const NOTHING: Self = Self::Menu(Keys::empty());

    /// In the low [`Self::BITS`] bits.
    pub fn to_bits(self) -> u16 {
        let flags = |flags: [bool; 3]| flags.iter().fold(0, |bits, &flag| bits << 1 | u8::from(flag)) << 4;
        let (tag, byte) = match self {
            Self::Menu(keys) => (0, keys.bits() as u8),
            Self::Bough(input) => {
                (1, flags([input.centre, input.swap, input.shoot]) | input.turn.clamp(-8, 7) as u8 & 15)
            }
            Self::Cartload(input) => {
                let moves = (input.shift.signum() as u8 & 3) << 2 | input.turn.signum() as u8 & 3;
                (2, flags([input.soft_drop, input.hard_drop, input.set_aside]) | moves)
            }
            Self::Byte(byte) => (3, byte),
        };
        tag << 8 | u16::from(byte)
    }

    /// Any bits are some command.
    pub fn from_bits(bits: u16) -> Self {
        let byte = bits as u8;
        let [first, second, third] = [6, 5, 4].map(|bit| byte >> bit & 1 != 0);
        let signed = |low: u32, length: u32| (byte << (8 - low - length)).cast_signed() >> (8 - length);
        match bits >> 8 & 3 {
            0 => Self::Menu(Keys::from_bits_truncate(byte.into())),
            1 => Self::Bough(bough::Input { turn: signed(0, 4), centre: first, swap: second, shoot: third }),
            2 => Self::Cartload(cartload::Input {
                shift: signed(2, 2).signum(),
                turn: signed(0, 2).signum(),
                soft_drop: first,
                hard_drop: second,
                set_aside: third,
            }),
            _ => Self::Byte(byte),
        }
    }

    /// None unless it is for a menu.
    pub fn presses(self) -> Keys {
        if let Self::Menu(keys) = self { keys } else { Keys::empty() }
    }

    /// A command that was meant for another screen does nothing.
    pub fn for_bough(self) -> bough::Input {
        if let Self::Bough(input) = self { input } else { bough::Input::default() }
    }

    /// A command that was meant for another screen does nothing.
    pub fn for_cartload(self) -> cartload::Input {
        if let Self::Cartload(input) = self { input } else { cartload::Input::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_comes_back_from_its_bits() {
        for command in (0..1 << Command::BITS).map(Command::from_bits) {
            assert_eq!(Command::from_bits(command.to_bits()), command);
        }
        let shot = Command::Bough(bough::Input { turn: -4, shoot: true, ..Default::default() });
        assert_eq!((shot.to_bits(), Command::NOTHING.to_bits()), (0x11C, 0));
    }
}
