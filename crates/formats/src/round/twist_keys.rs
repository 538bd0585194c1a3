//! The `key: value` lines that ask for a twist.

use logic::Fruit;
use logic::bough::twist::{MAX_LIMIT, MAX_ORDERED_KINDS, MAX_WIND, MAX_WINDS, Visitor};

use super::keys::{Given, number, parse_kind, set_once};
use crate::error::quoted;

/// Fewer rows leave nothing to aim at, and more no room for the bough to sink.
const VIEWS: std::ops::RangeInclusive<u8> = 3..=8;
const MOST_WANTED: u8 = 99;

pub const TWIST_KEYS: [&str; 9] =
    ["order", "limit", "climb", "wind", "seesaw", "wheel", "visitor", "stamina", "grow"];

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
            "limit" => (&mut self.limit, 1..=MAX_LIMIT),
            "climb" => (&mut self.climb, VIEWS),
            "grow" => (&mut self.grow, VIEWS),
            "seesaw" => (&mut self.seesaw, 1..=12),
            "wheel" => (&mut self.wheel, 2..=5),
            "stamina" => (&mut self.stamina, 2..=48),
            _ => return None,
        };
        Some(number(key, value, range).and_then(|it| set_once(slot, key, it, line)))
    }

    /// The rows that are in view, of a tree that has more.
    pub fn view(&self) -> Option<&Given<u8>> {
        self.climb.as_ref().or(self.grow.as_ref())
    }

    /// Each key that was given, with its line.
    pub fn given(&self) -> impl Iterator<Item = (usize, &'static str)> {
        let lines = [
            (line_of(&self.order), "order"),
            (line_of(&self.limit), "limit"),
            (line_of(&self.climb), "climb"),
            (line_of(&self.wind), "wind"),
            (line_of(&self.seesaw), "seesaw"),
            (line_of(&self.wheel), "wheel"),
            (line_of(&self.visitor), "visitor"),
            (line_of(&self.stamina), "stamina"),
            (line_of(&self.grow), "grow"),
        ];
        lines.into_iter().filter_map(|(line, key)| Some((line?, key)))
    }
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

fn items(value: &str) -> impl Iterator<Item = &str> {
    value.split(|it: char| it.is_whitespace() || it == ',').filter(|item| !item.is_empty())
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
            return Err(format!("the order names {} twice", kind.name().to_lowercase()));
        }
        let count = number("a count in an order", count, 1..=MOST_WANTED)?;
        order.push((kind, count)).map_err(|_| format!("an order has at most {MAX_ORDERED_KINDS} kinds"))?;
    }
    if order.is_empty() { Err(FORM.into()) } else { Ok(order) }
}

/// Whether it could be a part of a list of winds.
pub fn is_wind(value: &str) -> bool {
    items(value).all(|word| wind(word).is_ok())
}

fn wind(word: &str) -> Result<i8, String> {
    word.parse().ok().filter(|wind| (-MAX_WIND..=MAX_WIND).contains(wind)).ok_or_else(|| {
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
    if winds.iter().all(|&wind| wind == 0) {
        return Err("no wind blows: give one for each shot, such as `2 0 -1`".into());
    }
    Ok(winds)
}

/// By the word for them, or by their name with or without its first words.
fn visitor(value: &str) -> Result<Visitor, String> {
    let name = format!(" {}", items(value).collect::<Vec<_>>().join(" ")).to_lowercase();
    let is_meant = |visitor: &Visitor| format!(" {}", visitor.name()).to_lowercase().ends_with(&name);
    Visitor::ALL.into_iter().find(is_meant).ok_or_else(|| {
        format!("unknown visitor {}: they are {}", quoted(value), Visitor::ALL.map(Visitor::word).join(", "))
    })
}
