//! Whether a file's keys and props make twists that can be played together.

use logic::bough::twist::{BURR_ROWS, Growth, SEESAW_ROWS, Twists, Visitor, Wheel};
use logic::bough::{Board, Prop};

use super::LevelFile;
use super::tree::{Refusal, Tree};
use super::twist_keys::TwistKeys;
use crate::error::counted;

/// Each of these moves the tree in its own way, or has its own goal, and cannot be had with the others in its list.
const CLASHES: [(&str, &[&str]); 4] = [
    ("visitor", &["order", "climb", "seesaw", "wheel", "limit", "chick", "twig"]),
    ("climb", &["order", "seesaw", "wheel", "chick", "twig"]),
    ("seesaw", &["wheel", "twig"]),
    ("wheel", &["twig"]),
];
/// Each of these means nothing without one of the others.
const NEEDS: [(&str, &[&str]); 11] = [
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
    ("limit", &["order", "climb", "chick", "twig", "wind", "seesaw", "wheel"]),
];
const PROPS: [Prop; 7] =
    [Prop::Chick, Prop::Twig, Prop::Hub, Prop::Nest, Prop::Hollow, Prop::Crown, Prop::Comb];

/// The keys and props of a file, each with the first line that has it.
struct Asked(Vec<(usize, &'static str)>);

impl Asked {
    fn line(&self, word: &str) -> Option<usize> {
        self.0.iter().find(|(_, asked)| *asked == word).map(|&(line, _)| line)
    }

    fn check(&self) -> Result<(), Refusal> {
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
                let needed: Vec<_> = needed.iter().map(|it| named(it)).collect();
                return Err((line, format!("{} needs {}", named(word), needed.join(" or "))));
            }
        }
        Ok(())
    }

    /// Refuses the line of `word`, if the file has it and the condition does not hold.
    fn require(&self, word: &str, holds: bool, cause: impl Into<String>) -> Result<(), Refusal> {
        self.line(word).filter(|_| !holds).map_or(Ok(()), |line| Err((line, cause.into())))
    }
}

fn named(word: &str) -> String {
    let symbol = PROPS.into_iter().find(|prop| prop.name() == word).and_then(Prop::symbol);
    symbol.map_or(format!("`{word}:`"), |symbol| format!("a {word} ({symbol})"))
}

/// Gives a plain file the twists that it asks for.
pub fn add(
    file: &mut LevelFile,
    keys: &TwistKeys,
    tree: &Tree,
    growth: Option<Growth>,
) -> Result<(), Refusal> {
    let asked = Asked(keys.given().chain(tree.props().map(|(line, prop)| (line, prop.name()))).collect());
    asked.check()?;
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

    check_order(&asked, &twists, board)?;
    check_seesaw(&asked, &twists, tree, board)?;
    check_wheel(&asked, &twists, tree, board)?;
    check_climb(&asked, tree)?;
    check_visit(&asked, &twists, file)?;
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
    let has_nests = is(Visitor::Sixpence) || asked.line("climb").is_some();
    asked.require("nest", has_nests, "a nest ($) needs `climb:` or `visitor: sixpence`")?;
    asked.require("comb", is(Visitor::Queen), "a comb (=) needs `visitor: queen`")?;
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
