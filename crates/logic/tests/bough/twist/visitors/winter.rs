//! Vesper and Old Frost.

use boughfall_logic::bough::twist::{Happening, Tell, TwistGame, Visitor};
use boughfall_logic::bough::{Board, CellSet, Piece, Tile};
use boughfall_logic::{Character, Fruit};

use super::{answers_of, by_mood, tell, turns_against, visit};
use crate::twist::reference::{spot, touch, unreached};
use crate::twist::turns::{GAMES, Played, follow};

/// The size of each group that one of these kinds would pick from straight below, beside its like.
fn picks(played: &Played, board: &Board, kinds: &[Fruit]) -> Vec<usize> {
    let (canopy, mut sizes) = (played.harvested(), Vec::new());
    for fruit in kinds.iter().map(|&kind| Tile::from(Piece::Fruit(kind))) {
        let (likes, group) = (
            canopy.holding(|it| it == fruit),
            canopy.holding(|it| it == fruit || it == Piece::Blossom.into()),
        );
        for opening in board.openings().iter().map(|cell| spot(board, cell)) {
            if likes.iter().any(|&like| touch(like, opening)) {
                sizes.push(1 + group.len() - unreached([opening].into(), group.clone()).len());
            }
        }
    }
    sizes.into_iter().filter(|&size| size >= 3).collect()
}

#[test]
fn vesper_picks_the_most_that_her_shown_fruit_can_and_tires_when_that_is_nothing() {
    let mut second_fruits = 0;
    for played in turns_against(Visitor::Vesper) {
        let Tell::Vesper { fruit: shown } = tell(&played.before) else { unreachable!() };
        let kinds: Vec<_> = shown.into_iter().flatten().collect();
        assert!((1..=by_mood(&played.before, 1, 2)).contains(&kinds.len()));
        let mut board = played.board().clone();
        follow(&mut board, &played.impact);
        let most = picks(played, &board, &kinds).into_iter().max();

        let throw = played.happenings.iter().find(|it| matches!(it, Happening::Thrown { .. }));
        let Some(Happening::Thrown { cell, fruit, harvest }) = throw else { panic!("{played:?}") };
        assert!(kinds.contains(fruit) && board.openings().contains(*cell), "{played:?}");
        assert!(most.is_none_or(|most| harvest.picked.len() == most), "{played:?}");
        second_fruits += usize::from(*fruit != kinds[0]);

        let (stamina, full) = (visit(&played.before).stamina(), visit(&played.before).full_stamina());
        let rested = (stamina + 1).min(by_mood(&played.before, full, full / 2));
        assert_eq!(visit(&played.after).stamina(), most.map_or(stamina - 1, |_| rested), "{played:?}");
        played.assert_blow(most.is_none().into());
        played.assert_toll(0, most.map_or(0, |_| 2));
    }
    assert!(second_fruits > 0);
}

/// His stage, and what has thawed.
fn frost(game: &TwistGame) -> (u8, CellSet) {
    let Tell::Frost { stage, thawed } = tell(game) else { unreachable!() };
    (stage, thawed)
}

/// How many of these equal parts of his stamina are gone.
fn parts_lost(game: &TwistGame, parts: f64) -> usize {
    let (left, full) = (visit(game).stamina(), visit(game).full_stamina());
    (parts * f64::from(full - left) / f64::from(full)) as usize
}

fn visits_of_frost() -> impl Iterator<Item = &'static Vec<Played>> {
    GAMES.iter().filter(|turns| turns[0].before.twists().visitor() == Some(Visitor::Frost))
}

#[test]
fn frost_tires_by_thawed_fruit_that_is_taken_and_by_frosted_fruit_that_a_gift_takes() {
    for played in turns_against(Visitor::Frost) {
        let is_frosted = |cell: &_| matches!(played.board().get(*cell), Some(Piece::Frosted(_)));
        let by_gift = if played.turn.gift { played.emptied().iter().filter(is_frosted).count() } else { 0 };
        played.assert_blow(((frost(&played.before).1 & played.emptied()).len() + by_gift.min(2)).min(3));
    }
}

#[test]
fn frost_marks_what_has_thawed_for_the_second_shot_after() {
    for turns in visits_of_frost() {
        let mut last = CellSet::default();
        for played in turns.iter().filter(|played| played.after.verdict().is_none()) {
            let follow =
                |cells| played.lowered(cells - played.emptied()) & *played.after.game().board().filled();
            let (older, newer) = (follow(last), follow(played.impact.harvest.thawed));
            assert_eq!(frost(&played.after).1, older | newer, "{played:?}");
            assert_eq!(*visit(&played.after).marks() & (older | newer), older, "{played:?}");
            last = newer;
        }
    }
}

#[test]
fn frost_freezes_what_is_still_marked_and_that_costs_more_in_each_stage() {
    for played in answers_of(Visitor::Frost) {
        let (left, marks) = (played.harvested(), played.marks() - played.emptied());
        let frozen =
            |cell| Some((cell, Piece::Frosted(left.0[&spot(played.board(), cell)].piece().fruit()?).into()));
        assert!(played.put().eq(marks.iter().filter_map(frozen)), "{played:?}");

        let (stage, thawed) = frost(&played.after);
        assert_eq!((played.has_acted(), stage.into()), (!marks.is_empty(), parts_lost(&played.after, 3.0)));
        assert!((*visit(&played.after).marks() - thawed).len() <= [2, 2, 3][usize::from(stage)]);
        played.assert_toll(0, if played.has_acted() { stage } else { 0 });
    }
}

#[test]
fn the_friends_come_one_by_one_with_their_gifts_as_frost_weakens() {
    let mut most_friends = 0;
    for turns in visits_of_frost() {
        let mut friends = 0;
        for played in turns.iter().filter(|played| visit(&played.after).stamina() > 0) {
            let comes = friends < parts_lost(&played.after, 6.0);
            friends += usize::from(comes);
            let (friend, basket) = (Character::ALL[friends], played.after.basket_game().basket().unwrap());
            assert_eq!(played.happenings.contains(&Happening::Gift(Some(friend))), comes, "{played:?}");
            assert!(!comes || basket.character() == friend && basket.has_gift());
        }
        most_friends = most_friends.max(friends);
    }
    assert_eq!(most_friends, 5);
}
