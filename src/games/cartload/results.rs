//! What a trip has to say when it is over.

use alloc::string::ToString;
use alloc::vec;

use logic::Verdict;
use logic::cartload::{Goal, Mode};
use logic::clock::Time;
use logic::modes::cartload::Trip;

use crate::screens::play::{Choice, Summary};

pub fn summary(trip: &Trip, verdict: Verdict) -> Summary {
    let game = trip.game();
    let (level, rows) = (("Level", game.level().to_string()), ("Rows", game.rows().to_string()));
    let time = ("Time", Time(game.frames()).to_string());
    Summary {
        title: match (verdict, trip.goal()) {
            (Verdict::Lost, _) => "Overloaded!",
            (_, Goal::Plain(Mode::Rush)) => "All carted!",
            (_, Goal::Plain(_)) => "Delivered!",
            (_, Goal::MarketDay) => "Closing time!",
            (_, Goal::DigOut(_)) => "Dug out!",
        },
        lines: match (trip.market(), trip.dig_out().filter(|dig| dig.rows_left() > 0)) {
            (Some(market), _) => vec![level, rows, ("Customers", market.served().to_string())],
            (_, Some(dig)) => vec![level, ("Rubble left", dig.rows_left().to_string()), time],
            // The time of a race that is won stands in place of the score.
            _ if trip.goal().is_timed() && verdict == Verdict::Won => vec![level, rows],
            _ => vec![level, rows, time],
        },
        choices: match trip.start().deal {
            Some(_) => {
                &[(Choice::Again, "Play again"), (Choice::Next, "Next deal"), (Choice::Leave, "Leave")]
            }
            None => &[(Choice::Again, "Play again"), (Choice::Leave, "Leave")],
        },
    }
}
