//! What all visitors have in common. Each season's two have a file.

mod autumn;
mod spring;
mod summer;
mod winter;

use boughfall_logic::Verdict;
use boughfall_logic::bough::twist::{Happening, Shift, Tell, TwistGame, Visit, Visitor};
use boughfall_logic::bough::{BoughMove, Cell, CellSet, Game, Rule, Tile};

use super::turns::{GAMES, Played, turns_where};

fn visit(game: &TwistGame) -> &Visit {
    game.visit().unwrap()
}

fn tell(game: &TwistGame) -> Tell {
    visit(game).tell(game.game().board())
}

/// One value for a visitor who is fresh in this game, and another for one who has tired.
fn by_mood<T>(game: &TwistGame, fresh: T, tired: T) -> T {
    if 2 * visit(game).stamina() <= visit(game).full_stamina() { tired } else { fresh }
}

/// In them the visitor acts and is foiled, both fresh and tired.
#[track_caller]
fn turns_against(visitor: Visitor) -> Vec<&'static Played> {
    let turns = turns_where(|played| played.before.twists().visitor() == Some(visitor));
    for is_tired in [false, true] {
        let in_mood = || turns.iter().filter(|played| visit(&played.before).is_tired() == is_tired);
        assert!(in_mood().any(|played| played.has_acted()) && in_mood().any(|played| played.blow() > 0));
    }
    turns
}

/// Those that the visitor is left to answer.
#[track_caller]
fn answers_of(visitor: Visitor) -> impl Iterator<Item = &'static Played> {
    turns_against(visitor).into_iter().filter(|played| visit(&played.after).stamina() > 0)
}

impl Played {
    fn has_acted(&self) -> bool {
        self.happenings.contains(&Happening::Acted)
    }

    /// The stamina that the visitor was seen to lose.
    fn blow(&self) -> usize {
        self.happenings
            .iter()
            .map(|it| if let Happening::Foiled(loss) = it { usize::from(*loss) } else { 0 })
            .sum()
    }

    #[track_caller]
    fn assert_blow(&self, earned: usize) {
        assert_eq!(self.blow(), earned.min(visit(&self.before).stamina().into()), "{self:?}");
    }

    fn was_due(&self) -> bool {
        visit(&self.before).countdown() == 1
    }

    fn marks(&self) -> CellSet {
        *visit(&self.before).marks()
    }

    fn emptied(&self) -> CellSet {
        self.impact.harvest.emptied()
    }

    fn put(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.happenings
            .iter()
            .filter_map(|it| if let Happening::Put(cell, tile) = *it { Some((cell, tile)) } else { None })
    }

    /// Where cells are once the new rows have come.
    fn lowered(&self, cells: CellSet) -> CellSet {
        let rows =
            self.happenings.iter().filter(|it| matches!(it, Happening::Shifted(Shift::Grow(_)))).count();
        cells.iter().map(|cell| Cell::new(cell.row() + rows, cell.column())).collect()
    }

    /// That the visitor has cost the bough so many rows and leaves, on top of what the shot did to it.
    #[track_caller]
    fn assert_toll(&self, rows: u8, leaves: u8) {
        let (before, after) = (self.before.game(), self.after.game());
        let &Rule::Sag(sag) = before.rule() else { unreachable!() };
        let strain = |game: &Game| game.sunk() * sag + sag - game.leaves();
        let relief = sag * u8::from(self.impact.bough == BoughMove::SprangBack);
        let added = u8::from(self.impact.harvest.is_miss()) + rows * sag + leaves;
        assert_eq!(
            strain(after) + relief,
            strain(before) + if before.is_gentle() { 0 } else { added },
            "{self:?}"
        );
    }
}

#[test]
fn a_visit_is_won_just_when_the_stamina_is_gone() {
    for visitor in Visitor::ALL {
        for played in turns_against(visitor) {
            let (before, after) = (visit(&played.before), visit(&played.after));
            assert_eq!(played.after.verdict() == Some(Verdict::Won), after.stamina() == 0, "{played:?}");
            assert_eq!(after.is_tired(), by_mood(&played.after, false, true));
            if visitor != Visitor::Vesper {
                assert_eq!(usize::from(before.stamina() - after.stamina()), played.blow(), "{played:?}");
            }
        }
        assert!(turns_against(visitor).iter().any(|it| visit(&it.after).stamina() == 0), "{visitor:?}");
    }
    for start in GAMES.iter().map(|turns| &turns[0].before) {
        assert_eq!(start.visit().map(|it| (it.visitor(), it.stamina())), start.twists().visitor);
    }
}

#[test]
fn no_deed_comes_unannounced_and_none_is_put_off_without_a_cause() {
    for played in Visitor::ALL.into_iter().flat_map(answers_of) {
        let (before, after) = (visit(&played.before).countdown(), visit(&played.after).countdown());
        assert!(played.was_due() || !played.has_acted(), "{played:?}");
        let marks = played.lowered(played.marks());
        let has_marks =
            |it: &Happening| matches!(*it, Happening::Dropped(cells) if !(cells & marks).is_empty());
        if before > 1 && played.blow() == 0 && !played.happenings.iter().any(has_marks) {
            assert_eq!(after, before - 1, "{played:?}");
        }
    }
}
