//! What is said, and offered, when no group is left.

use alloc::string::ToString;
use alloc::vec;

use logic::Verdict;
use logic::save::Contest;

use crate::screens::results::{Choice, Outcome, Results};
use crate::ui::Nav;

pub fn open(score: u32, fruit: u32, best: Option<(Contest, usize)>) -> Nav {
    let (verdict, title, figure, choices): (_, _, _, &[_]) = if fruit == 0 {
        let bonus = ("With a bonus of", logic::press::EMPTY_BONUS.to_string());
        (
            Verdict::Won,
            "Pressed dry!",
            bonus,
            &[(Choice::NextGame, "New deal"), (Choice::Restart, "Play again")],
        )
    } else {
        const CHOICES: &[(Choice, &str)] = &[
            (Choice::Restart, "Try again"),
            (Choice::Undo, "Undo"),
            (Choice::NextGame, "New deal"),
            (Choice::Leave, "Leave"),
        ];
        (Verdict::Lost, "No groups left", ("Fruit left", fruit.to_string()), CHOICES)
    };
    let figures = vec![("Score", score.to_string()), figure];
    Results::open(Outcome { verdict, title, acorns: None, figures, choices, best })
}
