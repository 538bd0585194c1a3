//! Sorts a file's lines into its keys, its cart and its figures.

use heapless::String as Phrase;
use logic::cartload::parcel::{COLUMNS, MAX_FIGURES, MAX_NAME, MAX_NOTE, Press, ROWS};

use super::drawing::{Row, parse_cells};
use super::{Fault, route};
use crate::error::quoted;
use crate::round::keys::{Given, number, phrase, set_once};
use crate::round::line::{Line, semicolon_list};

const KEYS: [&str; 7] = ["name", "note", "width", "height", "cart", "figure", "proof"];
const FOREIGN_COMMENT_MARKERS: [&str; 4] = ["#", "//", "/*", "<!--"];

#[derive(Default)]
pub struct Sections {
    pub name: Option<Given<Phrase<MAX_NAME>>>,
    pub note: Option<Given<Phrase<MAX_NOTE>>>,
    pub width: Option<Given<u8>>,
    pub height: Option<Given<u8>>,
    /// From the top down.
    pub load: Vec<Row>,
    pub figures: Vec<FigureSection>,
    cart_heading: Option<Given<()>>,
    /// Rows are the cart's until a `figure:` line, and again after a `cart:` line.
    is_in_figure: bool,
}

pub struct FigureSection {
    /// Of its `figure:`.
    pub line: usize,
    pub rows: Vec<Row>,
    pub proof: Option<Given<Vec<Press>>>,
}

impl Sections {
    pub fn of(text: &str) -> Result<Self, Fault> {
        let mut sections = Self::default();
        for (line, content) in (1..).zip(text.lines()) {
            sections.add(content, line).map_err(|cause| (line, explain(content, cause)))?;
        }
        Ok(sections)
    }

    fn add(&mut self, content: &str, line: usize) -> Result<(), String> {
        match Line::classify(content) {
            Line::Blank => Ok(()),
            Line::Setting { key, value } => {
                check_separators(content)?;
                self.set(key, value, line)
            }
            Line::Row(cells) => {
                check_separators(content)?;
                let figure = self.figures.last_mut().filter(|_| self.is_in_figure);
                let rows = figure.map_or(&mut self.load, |figure| &mut figure.rows);
                parse_cells(cells).map(|value| rows.push(Row { value, line }))
            }
        }
    }

    fn set(&mut self, key: &str, value: &str, line: usize) -> Result<(), String> {
        match key.to_ascii_lowercase().as_str() {
            "name" => set_once(&mut self.name, "name", phrase("name", value)?, line),
            "note" if value.is_empty() => Ok(()),
            "note" => set_once(&mut self.note, "note", phrase("note", value)?, line),
            "width" => set_once(&mut self.width, "width", number("width", value, COLUMNS)?, line),
            "height" => set_once(&mut self.height, "height", number("height", value, ROWS)?, line),
            heading @ ("cart" | "figure") if !value.is_empty() => {
                Err(format!("`{heading}:` stands alone: draw the {heading} on the lines below it"))
            }
            "cart" => self.begin_cart(line),
            "figure" => self.begin_figure(line),
            "proof" => {
                let figure = self.figures.last_mut().ok_or("a `proof:` line goes below its figure")?;
                set_once(&mut figure.proof, "this figure's proof", route::parse(value)?, line)
            }
            _ => Err(format!("unknown key {}: the keys are {}", quoted(key), KEYS.join(", "))),
        }
    }

    fn begin_cart(&mut self, line: usize) -> Result<(), String> {
        set_once(&mut self.cart_heading, "cart", (), line)?;
        self.is_in_figure = false;
        self.load.first().map_or(Ok(()), |row| Err(format!("the cart's rows began on line {}", row.line)))
    }

    fn begin_figure(&mut self, line: usize) -> Result<(), String> {
        if self.figures.len() == MAX_FIGURES {
            return Err(format!("a parcel has at most {MAX_FIGURES} figures"));
        }
        self.figures.push(FigureSection { line, rows: Vec::new(), proof: None });
        self.is_in_figure = true;
        Ok(())
    }
}

/// Refuses `L;L;L` and `proof: A;left`, which would otherwise lose all but their first item in silence.
fn check_separators(content: &str) -> Result<(), String> {
    let is_list =
        |text, is_item: fn(&str) -> bool| semicolon_list(text).is_some_and(|it| it.into_iter().all(is_item));
    let has_list = match content.split_once(':') {
        Some((key, value)) if key.trim().eq_ignore_ascii_case("proof") => {
            is_list(value, |item| route::parse(item).is_ok())
        }
        _ => is_list(content, |item| parse_cells(item).is_ok_and(|cells| cells.len() == 1)),
    };
    if has_list { Err("`;` starts a comment, so put spaces between the items".into()) } else { Ok(()) }
}

/// A better cause for a line that was refused for `cause`, where its first bad character would mislead.
fn explain(content: &str, cause: String) -> String {
    let content = content.trim();
    let first_word = content.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
    let is_before_words = |marker: &&str| {
        content
            .split_once(marker)
            .is_some_and(|(_, after)| parse_cells(after).is_err() && !after.contains(';'))
    };
    let key = KEYS.into_iter().find(|key| first_word.eq_ignore_ascii_case(key));
    match (key, Line::classify(content), FOREIGN_COMMENT_MARKERS.into_iter().find(is_before_words)) {
        (Some(key), Line::Row(_), _) => format!("{key} needs a `:` after it"),
        (Some("name" | "note"), ..) | (_, _, None) => cause,
        (_, _, Some(marker)) => format!("a comment starts with `;`, not with `{marker}`"),
    }
}
