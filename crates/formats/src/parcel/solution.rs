//! Writes a proof into a parcel's text, and leaves the rest as its author laid it out.

use std::path::Path;

use logic::cartload::parcel::Press;

use super::Route;
use super::sections::Sections;
use crate::Error;
use crate::round::line::{indent_of, with_plain_punctuation, with_value};

/// `text` must have `\n` between its lines, as [`crate::text::read`] gives it. `path` is only for messages.
pub fn with_proof(text: &str, path: impl AsRef<Path>, presses: &[Press]) -> Result<String, Error> {
    let sections =
        Sections::of(&with_plain_punctuation(text)).map_err(|(line, cause)| Error::new(path, line, cause))?;
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    for (figure, route) in sections.figures.iter().zip(Route::all(presses)) {
        if let Some(proof) = &figure.proof {
            lines[proof.line - 1] = with_value(&lines[proof.line - 1], route);
        } else {
            let indent = indent_of(&lines[figure.line - 1]).to_owned();
            let last = figure.rows.last().map_or(figure.line, |row| row.line);
            lines[last - 1] += &format!("\n{indent}proof: {route}");
        }
    }
    Ok(lines.join("\n"))
}
