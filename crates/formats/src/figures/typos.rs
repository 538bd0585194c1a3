//! Says what is wrong with broken XML in the words of someone who typed it.

use quick_xml::errors::{Error, IllFormedError, SyntaxError};
use quick_xml::escape::EscapeError;
use quick_xml::events::attributes::AttrError;

use super::excerpt;

pub const TAG_RUNS_ON: &str = "a `>` or a quote is missing, or a `<` in text is not written as &lt;";
const BARE_AMPERSAND: &str = "broken XML: write & as &amp;";

/// `tag` is its text, from `<` to `>`. The parser takes these slips for odd names, and fails later for another reason.
pub fn in_tag(tag: &str) -> Option<String> {
    let inside = tag.strip_prefix('<')?.strip_suffix('>').filter(|inside| !inside.contains('<'))?;
    let cause = if inside.trim_start_matches('/').starts_with(char::is_whitespace) {
        "has a space before its name"
    } else if inside.ends_with(char::is_whitespace) && inside.trim_end().ends_with('/') {
        "has a space between `/` and `>`"
    } else if inside.starts_with('\\') || inside.ends_with('\\') {
        "has `\\` for `/`"
    } else if inside.starts_with('-') {
        "is no comment: one starts with `<!--`"
    } else {
        return None;
    };
    Some(format!("broken XML: {} {cause}", excerpt(tag)))
}

pub fn in_markup(error: &Error) -> String {
    match error {
        Error::Syntax(SyntaxError::UnclosedTag) => format!("broken XML: {TAG_RUNS_ON}"),
        Error::Syntax(SyntaxError::InvalidBangMarkup) => "broken XML: a comment starts with `<!--`".into(),
        Error::IllFormed(IllFormedError::UnclosedReference) => BARE_AMPERSAND.into(),
        _ => format!("broken XML: {error}"),
    }
}

/// Where in its tag an attribute goes wrong, and how. `tag` is the text after `<`.
pub fn in_attribute(error: &AttrError, tag: &str) -> (usize, String) {
    let (index, cause) = match *error {
        AttrError::ExpectedEq(index) => {
            let before = tag.get(..index).unwrap_or(tag).trim_end();
            let word = before.rsplit(char::is_whitespace).next().unwrap_or(before);
            let word = word.rsplit('"').find(|part| !part.is_empty()).unwrap_or(word);
            (before.len(), format!("`{}` is no attribute: it needs `=` and a value", excerpt(word)))
        }
        AttrError::ExpectedValue(index) => (index, "an attribute has no value".into()),
        AttrError::UnquotedValue(index) => return (index, "a value needs straight quotes around it".into()),
        AttrError::ExpectedQuote(index, _) => (index, "a value has no closing quote".into()),
        AttrError::Duplicated(index, _) => (index, "an attribute is given twice".into()),
    };
    // A tag that has swallowed the next one is at fault where it starts.
    if tag.contains('<') { (0, TAG_RUNS_ON.into()) } else { (index, cause) }
}

pub fn in_value(error: &EscapeError) -> String {
    match error {
        EscapeError::UnrecognizedEntity(_, name) => unknown_entity(name),
        EscapeError::UnterminatedEntity(_) => BARE_AMPERSAND.into(),
        _ => format!("broken XML: {error}"),
    }
}

pub fn unknown_entity(name: &str) -> String {
    if name.contains(char::is_whitespace) {
        return BARE_AMPERSAND.into();
    }
    format!("the entity &{}; is not one of XML's own: write its text in its place", excerpt(name))
}
