//! The `Game` element: the grid, the scoring and the list of figures.

use logic::cartload::{FigureSet, MAX_COLUMNS, MAX_FIGURES, MAX_NAME, MAX_ROWS, MIN_COLUMNS, MIN_ROWS};
use logic::{TOP_SCORE, is_in_font};

use super::fields::{Field, children, fields};
use super::xml::Element;
use super::{Fault, figure};
use crate::error::counted;

const DEFAULT_POINTS_PER_LINE: u32 = 100;
const DEFAULT_POINTS_PER_LEVEL: u32 = 500;
const DEFAULT_LEVELS: u8 = 10;
/// The most for a block's size or spacing. Their sum fits a `u16`.
const MAX_PIXELS: u16 = 10_000;

/// The set, and the names of its figures.
pub fn read(
    document: &Element,
    file_stem: &str,
    warnings: &mut Vec<Fault>,
) -> Result<(FigureSet, Vec<String>), Fault> {
    let game = match children(document, "Game", warnings)[..] {
        [game] => game,
        [_, second, ..] => return Err(Fault::new(second.line, "a second <Game>: a file holds one set")),
        [] => {
            let line = document.children.first().map_or(1, |root| root.line);
            return Err(Fault::new(line, "there is no <Game> element"));
        }
    };
    let mut set = empty_set(game, file_stem, warnings)?;
    let mut names = Vec::new();
    for element in children(game, "Figure", warnings) {
        let Some((figure, name)) = figure::read(element, &set, warnings)? else { continue };
        if set.figures.push(figure).is_err() {
            return Err(Fault::new(element.line, format!("a set has at most {MAX_FIGURES} figures")));
        }
        names.push(name);
    }
    if set.figures.is_empty() {
        return Err(Fault::new(game.line, "there is no <Figure> with Type=\"Template\""));
    }
    Ok((set, names))
}

fn empty_set(game: &Element, file_stem: &str, warnings: &mut Vec<Fault>) -> Result<FigureSet, Fault> {
    let names = ["BlockSize", "BlockSpacing", "Window", "Name", "PointsPerLine", "PointsPerLevel", "Levels"];
    let [size, spacing, window, name, per_line, per_level, levels] = fields(game, names, warnings)?;
    let pitch = size.number(1..=MAX_PIXELS)? + spacing.number(0..=MAX_PIXELS)?;
    let (columns, rows) = grid(&window, pitch)?;
    let set = FigureSet {
        name: [&name.text().unwrap_or_default(), file_stem]
            .into_iter()
            .find_map(console_name)
            .unwrap_or_else(|| "Unnamed".chars().collect()),
        columns,
        rows,
        pitch,
        points_per_line: per_line.number_or(DEFAULT_POINTS_PER_LINE, 1..=TOP_SCORE)?,
        points_per_level: per_level.number_or(DEFAULT_POINTS_PER_LEVEL, 1..=TOP_SCORE)?,
        levels: levels.number_or(DEFAULT_LEVELS, 1..=u8::MAX)?,
        figures: heapless::Vec::new(),
    };
    let goal = u64::from(set.points_per_level) * u64::from(set.levels);
    if goal > TOP_SCORE.into() {
        return Err(per_level.fault(format!(
            "times Levels is {goal}, but the score stops at {TOP_SCORE}: Delivery could not be won"
        )));
    }
    Ok(set)
}

/// Columns and rows.
fn grid(window: &Field, pitch: u16) -> Result<(u8, u8), Fault> {
    let text = window.required_text()?;
    let [left, right, top, bottom] = text.split(',').collect::<Vec<_>>()[..] else {
        return Err(window.fault("needs four numbers with commas between: left, right, top, bottom"));
    };
    let edge = |text| window.number_in(text, i32::MIN..=i32::MAX);
    let (left, right, top, bottom) = (edge(left)?, edge(right)?, edge(top)?, edge(bottom)?);
    if right < left {
        return Err(window.fault("has its right before its left: the order is left, right, top, bottom"));
    }
    let cells = |pixels: u32| (pixels / u32::from(pitch)) as usize;
    let (columns, rows) = (cells(right.abs_diff(left)), cells(top.abs_diff(bottom)));
    if !(MIN_COLUMNS..=MAX_COLUMNS).contains(&columns) || !(MIN_ROWS..=MAX_ROWS).contains(&rows) {
        let pixels = counted(pitch.into(), "pixel");
        return Err(window.fault(format!(
            "gives a grid of {columns}x{rows} at {pixels} a cell: \
             it must be from {MIN_COLUMNS}x{MIN_ROWS} to {MAX_COLUMNS}x{MAX_ROWS}"
        )));
    }
    Ok((columns as u8, rows as u8))
}

/// As much of a name as the console's font and menu can show, if any.
fn console_name(name: &str) -> Option<heapless::String<MAX_NAME>> {
    let ascii = deunicode::deunicode_with_tofu(name, "");
    let shown: String = ascii.trim().chars().filter(|&c| is_in_font(c)).take(MAX_NAME).collect();
    (!shown.is_empty()).then(|| shown.trim_end().chars().collect())
}
