//! The keys and props by which a file asks for twists, and the lines that have them.

use logic::bough::twist::{Misfit, Part};
use logic::bough::{Prop, Tile};

use super::tree::{Refusal, Tree};
use super::twist_keys::{TwistKeys, key_of};

/// The keys and props of a file, each with the first line that has it.
pub struct Asked(Vec<(usize, Part)>);

impl Asked {
    pub fn of(keys: &TwistKeys, tree: &Tree) -> Self {
        let guest = keys.visitor.as_ref().map(|given| (given.line, Part::Guest(given.value)));
        Self(
            keys.given()
                .chain(guest)
                .chain(tree.props().map(|(line, prop)| (line, Part::Prop(prop))))
                .collect(),
        )
    }

    /// Nothing in a plain round.
    pub fn first_line(&self) -> Option<usize> {
        self.0.iter().map(|&(line, _)| line).min()
    }

    /// The first line of the file, for a part that it does not have.
    pub fn line(&self, part: Part) -> usize {
        self.0.iter().find(|&&(_, asked)| asked == part).map_or(1, |&(line, _)| line)
    }

    /// Whether they go together. A file can have what a level cannot, such as a wheel without a hub.
    pub fn check(&self) -> Result<(), Misfit> {
        Part::check_mix(&|part| self.0.iter().any(|&(_, asked)| asked == part))
    }

    /// It is put on the later of their lines.
    pub fn clash(&self, one: Part, other: Part) -> Refusal {
        let (later, earlier) = if self.line(one) > self.line(other) { (one, other) } else { (other, one) };
        let cause = format!(
            "{} cannot be mixed with {} on line {}",
            named(later),
            named(earlier),
            self.line(earlier)
        );
        (self.line(later), cause)
    }
}

/// What a prop needs, if it is not a twist by itself.
pub fn lack_of(prop: Prop) -> Option<String> {
    match Part::check_mix(&|part| part == Part::Prop(prop)) {
        Err(Misfit::Lacks(part, needed)) => Some(lack(part, needed)),
        _ => None,
    }
}

pub fn lack(part: Part, needed: &[Part]) -> String {
    let needed: Vec<_> = needed.iter().copied().map(named).collect();
    format!("{} needs {}", named(part), needed.join(" or "))
}

pub fn named(part: Part) -> String {
    match part {
        Part::Prop(prop) => format!("a {} ({})", prop.name(), Tile::Prop(prop)),
        Part::Guest(visitor) => format!("`visitor: {}`", visitor.word()),
        _ => format!("`{}:`", key_of(part).unwrap_or_default()),
    }
}
