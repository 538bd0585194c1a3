//! What a round has besides its board. Undo leaves all of this alone.

use heapless::Vec;

use super::{Editor, USUAL_SAG, shortened};
use crate::Fruit;
use crate::bough::twist::{LIMITS, MAX_WIND, ORDER_COUNTS, Twist};
use crate::bough::{MAX_SAG, Rule};

const USUAL_LIMIT: u8 = 20;
const USUAL_ORDER: usize = 6;

/// The kind that is so many steps on.
fn turned(kind: Fruit, steps: i32) -> Fruit {
    Fruit::ALL[(kind as i32 + steps).rem_euclid(Fruit::ALL.len() as i32) as usize]
}

/// Puts a copy of an item after it, or `first` into an empty list. Says whether there was room.
fn repeat<T: Copy, const N: usize>(list: &mut Vec<T, N>, index: usize, first: T) -> bool {
    list.insert(index.min(list.len()), list.get(index).copied().unwrap_or(first)).is_ok()
}

impl Editor {
    /// A name that is too long is cut. The par stays.
    pub fn rename(&mut self, name: &str) {
        (self.level.round.name, self.has_changed) = (shortened(name), true);
    }

    /// Makes a riddle of a round that sags, or the other way round.
    pub fn switch_rule(&mut self) {
        let rule = self.spare_rule.take().unwrap_or_else(|| match self.round().rule {
            Rule::Sag(_) => Rule::Shots(self.first_shots()),
            Rule::Shots(_) => Rule::Sag(USUAL_SAG),
        });
        self.spare_rule = Some(core::mem::replace(&mut self.edit().round.rule, rule));
    }

    /// One of each kind that hangs on the bough.
    fn first_shots<const N: usize>(&self) -> Vec<Fruit, N> {
        let kinds = self.board().kinds();
        kinds.iter().chain(kinds.is_empty().then_some(Fruit::Apple)).collect()
    }

    /// By so many misses, from 1 to [`MAX_SAG`]. A riddle has no sag to adjust.
    pub fn adjust_sag(&mut self, by: i32) {
        if let Rule::Sag(misses) = &mut self.edit().round.rule {
            *misses = (i32::from(*misses) + by).clamp(1, MAX_SAG.into()) as u8;
        }
    }

    /// Those of a riddle. A round that sags has none.
    pub fn shots(&self) -> &[Fruit] {
        match &self.round().rule {
            Rule::Shots(shots) => shots,
            Rule::Sag(_) => &[],
        }
    }

    /// Makes a shot the kind that is so many steps on.
    pub fn turn_shot(&mut self, index: usize, steps: i32) {
        if let Rule::Shots(shots) = &mut self.edit().round.rule
            && let Some(shot) = shots.get_mut(index)
        {
            *shot = turned(*shot, steps);
        }
    }

    /// Puts a copy of a shot after it, and says whether there was room.
    pub fn repeat_shot(&mut self, index: usize) -> bool {
        let Rule::Shots(shots) = &mut self.edit().round.rule else { return false };
        repeat(shots, index, Fruit::Apple)
    }

    /// Takes a shot away unless it is the only one, and says whether it did.
    pub fn remove_shot(&mut self, index: usize) -> bool {
        let Rule::Shots(shots) = &mut self.edit().round.rule else { return false };
        (shots.len() > 1 && index < shots.len()).then(|| shots.remove(index)).is_some()
    }

    /// Puts a copy of a wind after it, or a light one into still air. Says whether there was room.
    pub fn repeat_wind(&mut self, index: usize) -> bool {
        repeat(&mut self.edit().twists.winds, index, 1)
    }

    /// Further to the right.
    pub fn adjust_wind(&mut self, index: usize, by: i32) {
        if let Some(wind) = self.edit().twists.winds.get_mut(index) {
            *wind = (i32::from(*wind) + by).clamp((-MAX_WIND).into(), MAX_WIND.into()) as i8;
        }
    }

    /// Says whether there was one.
    pub fn remove_wind(&mut self, index: usize) -> bool {
        (index < self.level.twists.winds.len()).then(|| self.edit().twists.winds.remove(index)).is_some()
    }

    /// Orders some of the most plentiful kind that is not ordered yet, and sets the limit that an order needs. Says
    /// whether there was room.
    pub fn add_to_order(&mut self) -> bool {
        let stock = self.board().stock();
        let kinds = Fruit::ALL.into_iter().rev().filter(|&kind| !self.is_ordered(kind));
        let kind = kinds.max_by_key(|&kind| stock[kind as usize]).expect("an order has only a few kinds");
        let count =
            Some(stock[kind as usize]).filter(|&there| there > 0).unwrap_or(USUAL_ORDER).min(USUAL_ORDER);
        let twists = &mut self.edit().twists;
        twists.limit.get_or_insert(USUAL_LIMIT);
        twists.order.push((kind, count as u8)).is_ok()
    }

    fn is_ordered(&self, kind: Fruit) -> bool {
        self.level.twists.order.iter().any(|&(ordered, _)| ordered == kind)
    }

    /// Of one line of the order, within [`ORDER_COUNTS`].
    pub fn adjust_ordered_count(&mut self, index: usize, by: i32) {
        if let Some((_, count)) = self.edit().twists.order.get_mut(index) {
            *count = (i32::from(*count) + by)
                .clamp((*ORDER_COUNTS.start()).into(), (*ORDER_COUNTS.end()).into())
                as u8;
        }
    }

    /// To the next kind that is not ordered yet, which way the sign of `way` says.
    pub fn turn_ordered_kind(&mut self, index: usize, way: i32) {
        let Some(&(old, _)) = self.level.twists.order.get(index) else { return };
        let mut others = (1..Fruit::ALL.len() as i32).map(|steps| turned(old, steps * way.signum()));
        if let Some(kind) = others.find(|&kind| !self.is_ordered(kind)) {
            self.edit().twists.order[index].0 = kind;
        }
    }

    /// Says whether there was such a line. The limit goes with the last twist.
    pub fn remove_from_order(&mut self, index: usize) -> bool {
        if index >= self.level.twists.order.len() {
            return false;
        }
        let twists = &mut self.edit().twists;
        twists.order.remove(index);
        twists.limit = twists.limit.filter(|_| !twists.is_plain());
        true
    }

    /// Below 1 there is none, unless an order needs it.
    pub fn adjust_limit(&mut self, by: i32) {
        let least = if self.is_on(Twist::Order) { (*LIMITS.start()).into() } else { 0 };
        let limit = &mut self.edit().twists.limit;
        let shots = (limit.map_or(0, i32::from) + by).clamp(least, (*LIMITS.end()).into());
        *limit = (shots > 0).then_some(shots as u8);
    }

    /// Sets the usual limit, or lifts one that no order needs.
    pub fn switch_limit(&mut self) {
        if !self.is_on(Twist::Order) {
            let limit = &mut self.edit().twists.limit;
            *limit = limit.xor(Some(USUAL_LIMIT));
        }
    }
}
