//! From text to a round that can be played.

use std::path::Path;

use logic::bough::twist::{MAX_TREE_ROWS, Misfit, Part};
use logic::bough::{Board, ROWS_ABOVE_GRASS, Round, Rule};

use super::asked::Asked;
use super::keys::{Given, Keys, check_separators};
use super::line::{Line, with_plain_punctuation};
use super::misfits::Lines;
use super::tree::{Row, Tree};
use super::twist_keys::TWIST_KEYS;
use super::{LevelFile, RoundFile, mistakes, rows};
use crate::{Error, text};

/// A file, and the lines of the keys that not every caller can take. A key that is missing is on line 1.
struct Parsed {
    file: LevelFile,
    basket_line: usize,
    proof_line: usize,
    /// The first that asks for a twist.
    twist_line: Option<usize>,
    /// That of `climb` or `visitor`.
    tall_line: usize,
}

/// Reads a round from its text. `path` is only for messages.
pub fn parse_level(text: &str, path: impl AsRef<Path>) -> Result<LevelFile, Error> {
    Ok(parse_all(text, path.as_ref())?.file)
}

/// The same for a `holder`, such as "a share code", that has no place for a climb or a visitor.
pub fn parse_for_one_screen(text: &str, path: impl AsRef<Path>, holder: &str) -> Result<LevelFile, Error> {
    let Parsed { file, tall_line, .. } = parse_all(text, path.as_ref())?;
    if file.twists.fit_one_screen() {
        return Ok(file);
    }
    let what = if file.twists.visitor.is_some() { "a visitor" } else { "a climb" };
    Err(Error::new(path, tall_line, format!("{holder} cannot hold {what}")))
}

/// The same for a `holder` that has no place for `basket: no` or a twist.
pub fn parse_with_basket(text: &str, path: impl AsRef<Path>, holder: &str) -> Result<LevelFile, Error> {
    let Parsed { file, basket_line, twist_line, .. } = parse_all(text, path.as_ref())?;
    if let Some(line) = twist_line {
        return Err(Error::new(
            path,
            line,
            format!("{holder} cannot hold a twist, and this round has `{}`", file.twists),
        ));
    }
    if file.forbids_basket {
        let cause =
            format!("{holder} cannot hold `basket: no`: take this line out, and the round has a basket");
        return Err(Error::new(path, basket_line, cause));
    }
    Ok(file)
}

/// Refuses a file that says more than a [`RoundFile`] holds.
pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<RoundFile, Error> {
    let Parsed { file, basket_line, proof_line, twist_line, .. } = parse_all(text, path.as_ref())?;
    let refusal = |line, what| {
        Error::new(
            &path,
            line,
            format!("a `RoundFile` cannot hold {what}: use `read_level` or `parse_level`"),
        )
    };
    if let Some(line) = twist_line {
        return Err(refusal(line, "a twist"));
    }
    if file.forbids_basket {
        return Err(refusal(basket_line, "`basket: no`"));
    }
    let proof = file.plain_proof().ok_or_else(|| refusal(proof_line, "a proof that shoots a gift"))?;
    Ok(RoundFile { round: file.round, proof })
}

fn parse_all(text: &str, path: &Path) -> Result<Parsed, Error> {
    let text = with_plain_punctuation(&text::normalise(text));
    let refusal = |line: usize, cause| {
        Error::new(path, line, mistakes::explain(text.lines().nth(line - 1).unwrap_or_default(), cause))
    };
    // The width may come after the rows, so the board is only built once every line has been read.
    let (keys, rows) = read_lines(&text, refusal)?;

    let missing = |keys: &[&str]| {
        let cause = format!("the round has no `{}:` line", keys.join(":` or `"));
        match mistakes::line_hiding(keys, &text) {
            Some(line) => Error::new(path, line, format!("{cause}: this one is in a comment, after a `;`")),
            None => Error::in_file(path, cause),
        }
    };
    let name = keys.name.ok_or_else(|| missing(&["name"]))?;
    let width = keys.width.ok_or_else(|| missing(&["width"]))?;
    let rule = keys.rule.ok_or_else(|| missing(&["sag", "shots"]))?;
    let is_riddle = matches!(rule.value, Rule::Shots(_));
    let basket = keys.basket.unwrap_or(Given { value: !is_riddle, line: 1 });
    if is_riddle && basket.value {
        let cause = format!("a riddle has no basket, and `shots` on line {} makes this round one", rule.line);
        return Err(Error::new(path, basket.line, cause));
    }

    let empty = Board::new(width.value.into()).map_err(|cause| Error::new(path, width.line, cause))?;
    for (index, row) in rows.iter().enumerate() {
        rows::check_length(&empty, index, &row.value).map_err(|cause| refusal(row.line, cause))?;
    }
    let on_its_line = |(line, cause)| Error::new(path, line, cause);
    let tree = Tree { empty, rows: &rows };
    let asked = Asked::of(&keys.twists, &tree);
    let twist_line = asked.first_line();
    let lines = Lines { asked: &asked, rule: rule.line, rows: &rows, hidden: 0 };
    let mix = if is_riddle && twist_line.is_some() { Err(Misfit::Riddle) } else { asked.check() };
    mix.map_err(|misfit| on_its_line(lines.refusal(misfit)))?;
    let (board, growth) = tree.split(keys.twists.view()).map_err(on_its_line)?;
    let lines = Lines { hidden: growth.as_ref().map_or(0, |growth| growth.rows.len()), ..lines };

    let twists = keys.twists.twists(&board, growth);
    let round = Round { name: name.value, board, rule: rule.value, par: keys.par.map(|par| par.value) };
    let proof = keys.proof.unwrap_or(Given { value: Vec::new(), line: 1 });
    let forbids_basket = !basket.value && !is_riddle;
    let author = keys.author.map(|author| author.value);
    let file = LevelFile { round, author, forbids_basket, twists, proof: proof.value };
    file.level().check().map_err(|misfit| on_its_line(lines.refusal(misfit)))?;
    let tall_line = asked.line(if file.twists.visitor.is_some() { Part::Visitor } else { Part::Climb });
    Ok(Parsed { file, basket_line: basket.line, proof_line: proof.line, twist_line, tall_line })
}

fn read_lines(text: &str, refusal: impl Fn(usize, String) -> Error) -> Result<(Keys, Vec<Row>), Error> {
    let (mut keys, mut rows) = (Keys::default(), Vec::new());
    // A key may come after the rows that it allows.
    let has_key = |wanted: &[&str]| text.lines().any(|line| Line::classify(line).has_key_among(wanted));
    let (has_twist_key, is_tall) = (has_key(&TWIST_KEYS), has_key(&["climb", "grow"]));
    let most_rows = if is_tall { MAX_TREE_ROWS } else { ROWS_ABOVE_GRASS };
    let way_out = if has_twist_key && !is_tall { ": only `climb:` and `grow:` allow more" } else { "" };
    for (line, content) in (1..).zip(text.lines()) {
        let outcome = match Line::classify(content) {
            Line::Blank => Ok(()),
            Line::Setting { key, value } => {
                check_separators(key, content).and_then(|()| keys.set(key, value, line))
            }
            Line::Row(_) if rows.len() == most_rows => Err(format!("more than {most_rows} rows{way_out}")),
            Line::Row(cells) => {
                rows::parse_cells(cells, has_twist_key).map(|value| rows.push(Row { value, line }))
            }
        };
        outcome.map_err(|cause| refusal(line, cause))?;
    }
    Ok((keys, rows))
}
