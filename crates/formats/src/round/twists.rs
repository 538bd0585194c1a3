//! The twists that a file asks for, and whether they suit its board.

use logic::bough::twist::{BURR_ROWS, Growth, SEESAW_ROWS, Twists, Visitor, Wheel};
use logic::bough::{Board, Prop};

use super::LevelFile;
use super::asked::Asked;
use super::tree::{Refusal, Tree};
use super::twist_keys::TwistKeys;
use crate::error::counted;

/// Gives a plain file the twists that it asks for.
pub fn add(
    file: &mut LevelFile,
    asked: &Asked,
    keys: &TwistKeys,
    tree: &Tree,
    growth: Option<Growth>,
) -> Result<(), Refusal> {
    let (board, mut twists) = (&file.round.board, Twists::default());
    twists.has_fledglings = asked.line("chick").is_some();
    twists.has_twigs = asked.line("twig").is_some();
    twists.order = keys.order.as_ref().map(|given| given.value.clone()).unwrap_or_default();
    twists.limit = keys.limit.as_ref().map(|given| given.value);
    twists.winds = keys.wind.as_ref().map(|given| given.value.clone()).unwrap_or_default();
    twists.seesaw = keys.seesaw.as_ref().map(|given| given.value);
    twists.visitor =
        keys.visitor.as_ref().zip(keys.stamina.as_ref()).map(|(who, stamina)| (who.value, stamina.value));
    twists.growth = growth;
    let hub = board.props(Prop::Hub).iter().next();
    twists.wheel = keys.wheel.as_ref().zip(hub).map(|(radius, hub)| Wheel { hub, radius: radius.value });

    check_order(asked, &twists, board)?;
    check_seesaw(asked, &twists, tree, board)?;
    check_wheel(asked, &twists, tree, board)?;
    check_climb(asked, tree)?;
    check_visit(asked, &twists, file)?;
    check_twigs(tree, board)?;
    file.twists = twists;
    asked.require("seesaw", file.begin().game().rows_to_spare() >= 0, "the heavier bough starts in the grass")
}

fn check_order(asked: &Asked, twists: &Twists, board: &Board) -> Result<(), Refusal> {
    twists.order.iter().try_for_each(|&(kind, wanted)| {
        let there = board.pieces().filter(|(_, piece)| piece.fruit() == Some(kind)).count();
        let cause = format!("the order wants {wanted} {}, and the board has {there}", kind.letter());
        asked.require("order", there >= wanted.into(), cause)
    })
}

fn check_twigs(tree: &Tree, board: &Board) -> Result<(), Refusal> {
    let hanging = *board.filled() - *board.fixed();
    let is_bare = |twig: &_| !board.neighbours(*twig).any(|next| hanging.contains(next));
    board.props(Prop::Twig).iter().find(is_bare).map_or(Ok(()), |twig| {
        Err((tree.rows[twig.row()].line, format!("the twig in column {} holds nothing", twig.column())))
    })
}

fn check_seesaw(asked: &Asked, twists: &Twists, tree: &Tree, board: &Board) -> Result<(), Refusal> {
    if twists.seesaw.is_none() {
        return Ok(());
    }
    asked.require(
        "seesaw",
        board.width().is_multiple_of(2),
        "a seesaw needs an even width, for two equal boughs",
    )?;
    if board.filled().depth() > SEESAW_ROWS {
        return Err((tree.rows[SEESAW_ROWS].line, format!("a seesaw holds at most {SEESAW_ROWS} rows")));
    }
    board.off_the_seesaw().iter().next().map_or(Ok(()), |cell| {
        let why = if board.side(cell).is_eq() {
            "lies between the boughs"
        } else {
            "does not hang from its own bough"
        };
        Err((
            tree.rows[cell.row()].line,
            format!("the piece in row {}, column {} {why}", cell.row(), cell.column()),
        ))
    })
}

fn check_wheel(asked: &Asked, twists: &Twists, tree: &Tree, board: &Board) -> Result<(), Refusal> {
    let Some(wheel) = twists.wheel else { return Ok(()) };
    check_single(tree, Prop::Hub)?;
    let cause = format!("a rim {} from the hub would leave the board", counted(wheel.radius.into(), "cell"));
    asked.require("wheel", wheel.fits(board), cause)
}

fn check_single(tree: &Tree, prop: Prop) -> Result<(), Refusal> {
    let second = tree.props().filter(|&(_, found)| found == prop).nth(1);
    second.map_or(Ok(()), |(line, _)| Err((line, format!("a round has only one {}", prop.name()))))
}

fn check_climb(asked: &Asked, tree: &Tree) -> Result<(), Refusal> {
    if asked.line("climb").is_none() {
        return Ok(());
    }
    check_single(tree, Prop::Crown)?;
    asked.require(
        "crown",
        asked.line("crown") == Some(tree.rows[0].line),
        "the crown belongs in the top row",
    )?;
    tree.check_hanging()
}

fn check_visit(asked: &Asked, twists: &Twists, file: &LevelFile) -> Result<(), Refusal> {
    let (visitor, board) = (twists.visitor(), &file.round.board);
    let is = |who| visitor == Some(who);
    if visitor.is_none() {
        return Ok(());
    }
    let (grows, has_wind) = (twists.growth.as_ref(), !twists.winds.is_empty());
    let is_even = grows.is_none_or(|growth| growth.rows.len().is_multiple_of(2));
    asked.require(
        "grow",
        is_even,
        "the rows above the view repeat, so there must be an even number of them",
    )?;
    asked.require(
        "grow",
        !is(Visitor::Queen),
        "the Wasp Queen's combs stay where they are, so her tree cannot grow",
    )?;
    asked.require("wind", is(Visitor::Gale), "of the visitors, only the Gale brings wind")?;
    let (holds, cause) = match visitor {
        Some(Visitor::Queen) => {
            (board.props(Prop::Comb).len() >= 2, "the Wasp Queen needs two combs (=) or more".into())
        }
        _ if grows.is_none() => (false, "this visitor needs `grow:`, so that the tree is never bare".into()),
        Some(Visitor::Gale) => (has_wind, "the Gale needs `wind:`".into()),
        Some(Visitor::Frost) => {
            (!file.forbids_basket, "Old Frost needs the basket, for the friends' gifts".into())
        }
        Some(Visitor::Burr) => {
            let most = BURR_ROWS.start;
            (
                board.filled().depth() <= most.into(),
                format!("Burr walks under row {}: `grow:` is at most {most}", most - 1),
            )
        }
        _ => (true, String::new()),
    };
    asked.require("visitor", holds, cause)
}
