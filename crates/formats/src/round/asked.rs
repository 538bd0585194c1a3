//! The keys and props by which a file asks for twists, and which of them go together.

use logic::bough::Prop;
use logic::bough::twist::Visitor;

use super::tree::{Refusal, Tree};
use super::twist_keys::TwistKeys;

const SIXPENCE: &str = "visitor: sixpence";
const QUEEN: &str = "visitor: queen";

/// Each of these moves the tree in its own way, or has its own goal, and cannot be had with the others in its list.
const CLASHES: [(&str, &[&str]); 4] = [
    ("visitor", &["order", "climb", "seesaw", "wheel", "limit", "chick", "twig"]),
    ("climb", &["order", "seesaw", "wheel", "chick", "twig"]),
    ("seesaw", &["wheel", "twig"]),
    ("wheel", &["twig"]),
];
/// Each of these means nothing without one of the others.
const NEEDS: [(&str, &[&str]); 13] = [
    ("order", &["limit"]),
    ("climb", &["limit"]),
    ("climb", &["crown"]),
    ("wheel", &["hub"]),
    ("visitor", &["stamina"]),
    ("stamina", &["visitor"]),
    ("grow", &["visitor"]),
    ("hub", &["wheel"]),
    ("crown", &["climb"]),
    ("hollow", &["climb"]),
    ("nest", &["climb", SIXPENCE]),
    ("comb", &[QUEEN]),
    ("limit", &["order", "climb", "chick", "twig", "wind", "seesaw", "wheel"]),
];
const PROPS: [Prop; 7] =
    [Prop::Chick, Prop::Twig, Prop::Hub, Prop::Nest, Prop::Hollow, Prop::Crown, Prop::Comb];

/// The keys and props of a file, each with the first line that has it.
pub struct Asked(Vec<(usize, &'static str)>);

impl Asked {
    pub fn of(keys: &TwistKeys, tree: &Tree) -> Self {
        let guest = keys.visitor.as_ref().and_then(|given| match given.value {
            Visitor::Sixpence => Some((given.line, SIXPENCE)),
            Visitor::Queen => Some((given.line, QUEEN)),
            _ => None,
        });
        Self(keys.given().chain(guest).chain(tree.props().map(|(line, prop)| (line, prop.name()))).collect())
    }

    /// Nothing in a plain round.
    pub fn first_line(&self) -> Option<usize> {
        self.0.iter().map(|&(line, _)| line).min()
    }

    pub fn line(&self, word: &str) -> Option<usize> {
        self.0.iter().find(|(_, asked)| *asked == word).map(|&(line, _)| line)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        for (one, other) in
            CLASHES.iter().flat_map(|(one, others)| others.iter().map(move |other| (one, other)))
        {
            if let Some(lines) = self.line(one).zip(self.line(other)) {
                let (later, earlier) = if lines.0 > lines.1 { (one, other) } else { (other, one) };
                let cause = format!(
                    "{} cannot be mixed with {} on line {}",
                    named(later),
                    named(earlier),
                    lines.0.min(lines.1)
                );
                return Err((lines.0.max(lines.1), cause));
            }
        }
        for (word, needed) in NEEDS {
            if let Some(line) = self.line(word).filter(|_| needed.iter().all(|it| self.line(it).is_none())) {
                return Err((line, lack(word, needed)));
            }
        }
        Ok(())
    }

    /// Refuses the line of `word`, if the file has it and the condition does not hold.
    pub fn require(&self, word: &str, holds: bool, cause: impl Into<String>) -> Result<(), Refusal> {
        self.line(word).filter(|_| !holds).map_or(Ok(()), |line| Err((line, cause.into())))
    }
}

/// What a prop needs, if it is not a twist by itself.
pub fn lack_of(prop: Prop) -> Option<String> {
    NEEDS.iter().find(|(word, _)| *word == prop.name()).map(|(word, needed)| lack(word, needed))
}

fn lack(word: &str, needed: &[&str]) -> String {
    let needed: Vec<_> = needed.iter().map(|it| named(it)).collect();
    format!("{} needs {}", named(word), needed.join(" or "))
}

fn named(word: &str) -> String {
    let colon = if word.contains(':') { "" } else { ":" };
    let symbol = PROPS.into_iter().find(|prop| prop.name() == word).and_then(Prop::symbol);
    symbol.map_or(format!("`{word}{colon}`"), |symbol| format!("a {word} ({symbol})"))
}
