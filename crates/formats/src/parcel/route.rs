//! The presses of one figure, such as `A left 2 down 5 right up`.

use std::fmt;

use logic::cartload::parcel::Press;

use crate::error::quoted;
use crate::round::line::items;

/// No cart has room for more of one press in a row.
const MOST_REPEATS: usize = 12;
/// Far more than any way through a cart needs. It bounds what a ROM must store.
const MOST_PRESSES: usize = 200;

/// Displays one figure's presses as a parcel file lists them.
pub struct Route<'a>(pub &'a [Press]);

impl Route<'_> {
    /// One for each figure of a proof.
    pub fn all(presses: &[Press]) -> impl Iterator<Item = Route<'_>> {
        presses.split_inclusive(|&press| press == Press::Drop).map(Route)
    }
}

impl fmt::Display for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = |run: &[Press]| match run.len() {
            1 => name(run[0]).into(),
            times => format!("{} {times}", name(run[0])),
        };
        f.write_str(&self.0.chunk_by(Press::eq).map(words).collect::<Vec<_>>().join(" "))
    }
}

/// Of its button.
pub fn name(press: Press) -> &'static str {
    match press {
        Press::Clockwise => "A",
        Press::Anticlockwise => "B",
        Press::Left => "left",
        Press::Right => "right",
        Press::Lower => "down",
        Press::Drop => "up",
    }
}

/// The `up` at its end may be left out. A list without any press gives none.
pub fn parse(list: &str) -> Result<Vec<Press>, String> {
    let mut presses = Vec::new();
    let mut words = words(list).peekable();
    while let Some(word) = words.next() {
        let press = button(word)?;
        let times = words.next_if(|word| word.starts_with(|first: char| first.is_ascii_digit()));
        presses.extend(std::iter::repeat_n(press, times.map_or(Ok(1), repeats)?));
    }
    if presses.last().is_some_and(|&last| last != Press::Drop) {
        presses.push(Press::Drop);
    }
    if Route::all(&presses).count() > 1 {
        return Err("`up` drops the figure, so it comes last: each figure has its own `proof:` line".into());
    }
    if presses.len() > MOST_PRESSES {
        return Err(format!("a figure takes at most {MOST_PRESSES} presses"));
    }
    Ok(presses)
}

/// `left2` is two words.
fn words(list: &str) -> impl Iterator<Item = &str> {
    let halves = items(list).flat_map(|word| {
        let (button, times) = word.split_at(word.find(|it: char| !it.is_alphabetic()).unwrap_or(word.len()));
        [button, times]
    });
    halves.filter(|word| !word.is_empty())
}

fn button(word: &str) -> Result<Press, String> {
    Press::ALL.into_iter().find(|&press| word.eq_ignore_ascii_case(name(press))).ok_or_else(|| {
        let buttons = Press::ALL.map(name).join(", ");
        format!("{} is not a button: write {buttons}, and a count after it, as in `left 2`", quoted(word))
    })
}

fn repeats(word: &str) -> Result<usize, String> {
    let times = word.parse().ok().filter(|times| (1..=MOST_REPEATS).contains(times));
    times.ok_or_else(|| format!("a button's count is from 1 to {MOST_REPEATS}, not {}", quoted(word)))
}
