//! The settings and props of which twists are made, and which of them go together.

use super::Misfit;
use crate::bough::Prop;
use crate::bough::twist::Visitor;

/// Something that a round has or has not: one of a round file's keys, or a prop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The kinds and counts that win it.
    Order,
    /// The shots within which it must be won.
    Limit,
    /// Rows above the view, which end at a crown.
    Climb,
    /// A list of winds, also the Gale's.
    Wind,
    /// Two boughs that tilt.
    Seesaw,
    /// The radius of what turns about a hub.
    Wheel,
    /// Any of them.
    Visitor,
    /// This very visitor.
    Guest(Visitor),
    /// What a visitor comes with.
    Stamina,
    /// The rows that keep a visit supplied.
    Grow,
    /// At least one of these, anywhere on the tree.
    Prop(Prop),
}

const CHICK: Part = Part::Prop(Prop::Chick);
const TWIG: Part = Part::Prop(Prop::Twig);
const HUB: Part = Part::Prop(Prop::Hub);
const CROWN: Part = Part::Prop(Prop::Crown);

/// Each of these moves the tree in its own way, or has its own goal, and cannot be had with the others in its list.
const CLASHES: &[(Part, &[Part])] = &[
    (Part::Visitor, &[Part::Order, Part::Climb, Part::Seesaw, Part::Wheel, Part::Limit, CHICK, TWIG]),
    (Part::Climb, &[Part::Order, Part::Seesaw, Part::Wheel, CHICK, TWIG]),
    (Part::Seesaw, &[Part::Wheel, TWIG]),
    (Part::Wheel, &[TWIG]),
];

/// Each of these means nothing without one of the others.
const NEEDS: &[(Part, &[Part])] = &[
    (Part::Order, &[Part::Limit]),
    (Part::Climb, &[Part::Limit]),
    (Part::Climb, &[CROWN]),
    (Part::Wheel, &[HUB]),
    (Part::Visitor, &[Part::Stamina]),
    (Part::Stamina, &[Part::Visitor]),
    (Part::Grow, &[Part::Visitor]),
    (HUB, &[Part::Wheel]),
    (CROWN, &[Part::Climb]),
    (Part::Prop(Prop::Hollow), &[Part::Climb]),
    (Part::Prop(Prop::Nest), &[Part::Climb, Part::Guest(Visitor::Sixpence)]),
    (Part::Prop(Prop::Comb), &[Part::Guest(Visitor::Queen)]),
    (Part::Limit, &[Part::Order, Part::Climb, CHICK, TWIG, Part::Wind, Part::Seesaw, Part::Wheel]),
];

impl Part {
    /// Whether the parts that a round `has` go together.
    ///
    /// # Errors
    /// [`Misfit::Clash`] or [`Misfit::Lacks`].
    pub fn check_mix(has: &dyn Fn(Self) -> bool) -> Result<(), Misfit> {
        for (one, others) in CLASHES.iter().copied().filter(|&(one, _)| has(one)) {
            if let Some(&other) = others.iter().find(|&&other| has(other)) {
                return Err(Misfit::Clash(one, other));
            }
        }
        let is_unmet = |&(part, needed): &(Self, &[Self])| has(part) && !needed.iter().any(|&it| has(it));
        NEEDS.iter().copied().find(is_unmet).map_or(Ok(()), |(part, needed)| Err(Misfit::Lacks(part, needed)))
    }
}
