use super::Command;
use crate::bough::basket::Controls;

/// The one bit that a command for Bough leaves free.
const GIFT_BIT: u16 = 1 << 7;

/// A [`Command`] and the gift's button, in the same [`Command::BITS`] bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    command: Command,
    /// Only with a command for Bough.
    gift: bool,
}

impl Order {
    /// Its bits are all zero.
    pub const NOTHING: Self = Self { command: Command::NOTHING, gift: false };

    /// Without the gift's button.
    pub fn command(self) -> Command {
        self.command
    }

    /// An order that was meant for another screen does nothing.
    pub fn for_bough(self) -> Controls {
        Controls { sling: self.command.for_bough(), gift: self.gift }
    }

    /// Without the gift's button, they are its command's.
    pub fn to_bits(self) -> u16 {
        self.command.to_bits() | if self.gift { GIFT_BIT } else { 0 }
    }

    /// Any bits are some order.
    pub fn from_bits(bits: u16) -> Self {
        let command = Command::from_bits(bits);
        Self { command, gift: matches!(command, Command::Bough(_)) && bits & GIFT_BIT != 0 }
    }
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        Self { command, gift: false }
    }
}

impl From<Controls> for Order {
    fn from(Controls { sling, gift }: Controls) -> Self {
        Self { command: Command::Bough(sling), gift }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_comes_back_from_its_bits_and_holds_the_same_command() {
        for bits in 0..1 << Command::BITS {
            let order = Order::from_bits(bits);
            assert_eq!(
                (Order::from_bits(order.to_bits()), order.command()),
                (order, Command::from_bits(bits))
            );
        }
        let gift = Order::from(Controls::GIFT);
        assert_eq!((gift.to_bits(), gift.for_bough()), (0x180, Controls::GIFT));
    }
}
