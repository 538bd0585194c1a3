//! Takes what a set needs from an element, and warns of the rest.

use std::fmt::Display;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use super::xml::{Attribute, Element};
use super::{Fault, excerpt};

const ELEMENTS: [&str; 3] = ["Game", "Figure", "Block"];

/// One of the attributes that an element may have.
pub struct Field<'a> {
    name: &'static str,
    element: &'a Element,
    attribute: Option<&'a Attribute>,
    /// One that the element does not take, and that may be this one mistyped.
    unknown: Option<&'a Attribute>,
}

/// An element's fields, in the order of `names`.
pub fn fields<'a, const N: usize>(
    element: &'a Element,
    names: [&'static str; N],
    warnings: &mut Vec<Fault>,
) -> Result<[Field<'a>; N], Fault> {
    let unknown = element.attributes.iter().find(|attribute| !names.iter().any(|name| attribute.is(name)));
    let mut fields = names.map(|name| Field { name, element, attribute: None, unknown });
    for attribute in &element.attributes {
        let Some(field) = fields.iter_mut().find(|field| attribute.is(field.name)) else {
            let (name, owner, known) = (excerpt(&attribute.name), &element.name, names.join(", "));
            let cause = format!("unknown attribute {name} is ignored: <{owner}> takes {known}");
            warnings.push(Fault::new(attribute.line, cause));
            continue;
        };
        if field.attribute.replace(attribute).is_some() {
            return Err(field.fault("is given twice"));
        }
    }
    Ok(fields)
}

/// The elements called `name` in a parent, whatever unknown elements are wrapped around them.
pub fn children<'a>(parent: &'a Element, name: &str, warnings: &mut Vec<Fault>) -> Vec<&'a Element> {
    let mut found = Vec::new();
    for child in &parent.children {
        if child.is(name) {
            found.push(child);
        } else if ELEMENTS.iter().any(|known| child.is(known)) {
            let cause = format!("<{}> is out of place, and is ignored", child.name);
            warnings.push(Fault::new(child.line, cause));
        } else {
            warnings.push(Fault::new(child.line, format!("unknown element <{}>", excerpt(&child.name))));
            found.extend(children(child, name, warnings));
        }
    }
    found
}

/// Warns of everything in an element that should be empty.
pub fn expect_empty(element: &Element, warnings: &mut Vec<Fault>) {
    warnings.extend(element.children.iter().map(|child| {
        Fault::new(child.line, format!("<{}> in <{}> is ignored", excerpt(&child.name), element.name))
    }));
}

impl Field<'_> {
    /// The value with single spaces between its words, unless it is missing or blank.
    pub fn text(&self) -> Option<String> {
        let words: Vec<_> = self.attribute?.value.split(is_gap).filter(|word| !word.is_empty()).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    pub fn required_text(&self) -> Result<String, Fault> {
        self.text().ok_or_else(|| match (self.attribute, self.unknown) {
            (Some(_), _) => self.fault("is empty"),
            (None, Some(unknown)) => {
                let (owner, unknown) = (&self.element.name, excerpt(&unknown.name));
                self.fault(format!("is missing from <{owner}>, which has the unknown attribute `{unknown}`"))
            }
            (None, None) => self.fault(format!("is missing from <{}>", self.element.name)),
        })
    }

    pub fn number<T>(&self, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        self.number_in(&self.required_text()?, range)
    }

    pub fn number_or<T>(&self, default: T, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        if self.attribute.is_some() { self.number(range) } else { Ok(default) }
    }

    /// Reads a part of the value as a number.
    pub fn number_in<T>(&self, text: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let shown = excerpt(text.trim());
        let number =
            whole_number(text).ok_or_else(|| self.fault(format!("needs a whole number, not \"{shown}\"")))?;
        let in_range = T::try_from(number).ok().filter(|number| range.contains(number));
        in_range.ok_or_else(|| {
            self.fault(format!("must be from {} to {}, not {shown}", range.start(), range.end()))
        })
    }

    /// `complaint` goes on from the field's name.
    pub fn fault(&self, complaint: impl Display) -> Fault {
        Fault::new(self.line(), format!("{} {complaint}", self.name))
    }

    pub fn line(&self) -> usize {
        self.attribute.map_or(self.element.line, |attribute| attribute.line)
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// Spaces may stand around a number, after its sign and between its thousands. `1 2` is not taken for 12.
/// A number beyond `i64` comes out as its nearest end, which is in no field's range.
fn whole_number(text: &str) -> Option<i64> {
    let text = text.replace('−', "-");
    let mut groups = text.trim().trim_start_matches(['+', '-']).split_whitespace();
    groups.next()?;
    if groups.any(|group| group.len() != 3) {
        return None;
    }
    match text.replace(' ', "").parse::<i64>() {
        Ok(number) => Some(number),
        Err(why) if *why.kind() == IntErrorKind::PosOverflow => Some(i64::MAX),
        Err(why) if *why.kind() == IntErrorKind::NegOverflow => Some(i64::MIN),
        Err(_) => None,
    }
}
