//! The `key: value` lines that ask for a twist.

use logic::Fruit;
use logic::bough::twist::{
    Growth, LIMITS, MAX_ORDERED_KINDS, MAX_WIND, MAX_WINDS, ORDER_COUNTS, Part, SEESAW_STEPS, STAMINAS,
    Twists, VIEWS, Visitor, WHEEL_RADII, WINDS, Wheel,
};
use logic::bough::{Board, Cell};

use super::keys::{Given, number, parse_kind, set_once};
use super::line::items;
use super::misfits::{STILL_AIR, ordered_twice};
use crate::error::quoted;

pub const TWIST_KEYS: [&str; 9] =
    ["order", "limit", "climb", "wind", "seesaw", "wheel", "visitor", "stamina", "grow"];
/// In the order of their keys.
const KEYED_PARTS: [Part; 9] = [
    Part::Order,
    Part::Limit,
    Part::Climb,
    Part::Wind,
    Part::Seesaw,
    Part::Wheel,
    Part::Visitor,
    Part::Stamina,
    Part::Grow,
];

type Order = heapless::Vec<(Fruit, u8), MAX_ORDERED_KINDS>;
type Winds = heapless::Vec<i8, MAX_WINDS>;

#[derive(Default)]
pub struct TwistKeys {
    pub order: Option<Given<Order>>,
    pub limit: Option<Given<u8>>,
    pub climb: Option<Given<u8>>,
    pub wind: Option<Given<Winds>>,
    pub seesaw: Option<Given<u8>>,
    pub wheel: Option<Given<u8>>,
    pub visitor: Option<Given<Visitor>>,
    pub stamina: Option<Given<u8>>,
    pub grow: Option<Given<u8>>,
}

impl TwistKeys {
    /// Nothing for a key that is not one of these. It is in lower case.
    pub fn set(&mut self, key: &str, value: &str, line: usize) -> Option<Result<(), String>> {
        let (slot, range) = match key {
            "order" => return Some(order(value).and_then(|it| set_once(&mut self.order, key, it, line))),
            "wind" => return Some(winds(value).and_then(|it| set_once(&mut self.wind, key, it, line))),
            "visitor" => {
                return Some(visitor(value).and_then(|it| set_once(&mut self.visitor, key, it, line)));
            }
            "limit" => (&mut self.limit, LIMITS),
            "climb" => (&mut self.climb, VIEWS),
            "grow" => (&mut self.grow, VIEWS),
            "seesaw" => (&mut self.seesaw, SEESAW_STEPS),
            "wheel" => (&mut self.wheel, WHEEL_RADII),
            "stamina" => (&mut self.stamina, STAMINAS),
            _ => return None,
        };
        Some(number(key, value, range).and_then(|it| set_once(slot, key, it, line)))
    }

    /// The rows that are in view, of a tree that has more.
    pub fn view(&self) -> Option<&Given<u8>> {
        self.climb.as_ref().or(self.grow.as_ref())
    }

    /// Each key that was given, with its line.
    pub fn given(&self) -> impl Iterator<Item = (usize, Part)> {
        let lines = [
            line_of(&self.order),
            line_of(&self.limit),
            line_of(&self.climb),
            line_of(&self.wind),
            line_of(&self.seesaw),
            line_of(&self.wheel),
            line_of(&self.visitor),
            line_of(&self.stamina),
            line_of(&self.grow),
        ];
        lines.into_iter().zip(KEYED_PARTS).filter_map(|(line, part)| Some((line?, part)))
    }

    /// The twists that these keys and the board's props ask for.
    pub fn twists(&self, board: &Board, growth: Option<Growth>) -> Twists {
        let mut twists = Twists::default();
        twists.order = value_of(&self.order).unwrap_or_default();
        twists.limit = value_of(&self.limit);
        twists.winds = value_of(&self.wind).unwrap_or_default();
        twists.seesaw = value_of(&self.seesaw);
        twists.wheel = value_of(&self.wheel).map(|radius| Wheel { hub: Cell::new(0, 0), radius });
        twists.visitor = value_of(&self.visitor).zip(value_of(&self.stamina));
        twists.growth = growth;
        twists.follow(board);
        twists
    }
}

pub fn key_of(part: Part) -> Option<&'static str> {
    KEYED_PARTS.iter().position(|&keyed| keyed == part).map(|index| TWIST_KEYS[index])
}

/// For a key that makers expect, and that there is not. It is in lower case.
pub fn advice(key: &str) -> Option<&'static str> {
    match key.trim_end_matches('s') {
        "twist" => Some("each twist has its own key or prop, as in `wind: 2 -1`"),
        "fledgling" | "chick" => Some("a chick (&) in a row is all that fledglings need"),
        "twig" => Some("a twig (+) in a row needs no key"),
        _ => None,
    }
}

fn line_of<T>(slot: &Option<Given<T>>) -> Option<usize> {
    slot.as_ref().map(|given| given.line)
}

fn value_of<T: Clone>(slot: &Option<Given<T>>) -> Option<T> {
    slot.as_ref().map(|given| given.value.clone())
}

/// Such as `8 A, 6 L`, `8A 6L` or `8 apples and 6 lemons`.
pub fn order(value: &str) -> Result<Order, String> {
    const FORM: &str = "an order is a list of counts and kinds, such as `8 A, 6 lemons`";
    let (mut order, mut words) =
        (Order::new(), items(value).filter(|word| !word.eq_ignore_ascii_case("and")));
    while let Some(word) = words.next() {
        let (count, joined) = word.split_at(word.find(|it: char| !it.is_ascii_digit()).unwrap_or(word.len()));
        let name = Some(joined).filter(|name| !name.is_empty()).or_else(|| words.next());
        let name =
            name.filter(|_| !count.is_empty()).ok_or_else(|| format!("{FORM}, not {}", quoted(value)))?;
        let lower = name.to_ascii_lowercase();
        let singular = lower.strip_suffix("ies").map(|stem| format!("{stem}y"));
        let singular = singular.as_deref().or(lower.strip_suffix('s')).filter(|name| name.len() > 1);
        let kind =
            parse_kind(name).or_else(|cause| singular.and_then(|name| parse_kind(name).ok()).ok_or(cause))?;
        if order.iter().any(|&(known, _)| known == kind) {
            return Err(ordered_twice(kind));
        }
        let count = number("a count in an order", count, ORDER_COUNTS)?;
        order.push((kind, count)).map_err(|_| format!("an order has at most {MAX_ORDERED_KINDS} kinds"))?;
    }
    if order.is_empty() { Err(FORM.into()) } else { Ok(order) }
}

/// Whether it could be a part of a list of winds.
pub fn is_wind(value: &str) -> bool {
    items(value).all(|word| wind(word).is_ok())
}

fn wind(word: &str) -> Result<i8, String> {
    word.parse().ok().filter(|wind| WINDS.contains(wind)).ok_or_else(|| {
        format!("a wind is a whole number from -{MAX_WIND} (to the left) to {MAX_WIND}, not {}", quoted(word))
    })
}

fn winds(value: &str) -> Result<Winds, String> {
    let mut winds = Winds::new();
    for word in items(value) {
        winds
            .push(wind(word)?)
            .map_err(|_| format!("a round has at most {MAX_WINDS} winds, which repeat"))?;
    }
    if winds.iter().all(|&wind| wind == 0) { Err(STILL_AIR.into()) } else { Ok(winds) }
}

/// By the word for them, or by their name with or without its first words.
fn visitor(value: &str) -> Result<Visitor, String> {
    let name = format!(" {}", items(value).collect::<Vec<_>>().join(" ")).to_lowercase();
    let is_meant = |visitor: &Visitor| format!(" {}", visitor.name()).to_lowercase().ends_with(&name);
    Visitor::ALL.into_iter().find(is_meant).ok_or_else(|| {
        format!("unknown visitor {}: they are {}", quoted(value), Visitor::ALL.map(Visitor::word).join(", "))
    })
}
