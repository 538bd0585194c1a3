//! The lines of a level file: `key: value`, rows and `;` comments. Parcels, boards and `pack.txt` share them.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    Blank,
    Setting { key: &'a str, value: &'a str },
    Row(&'a str),
}

impl<'a> Line<'a> {
    pub fn classify(line: &'a str) -> Self {
        let content = without_comment(line).trim();
        match content.split_once(':') {
            Some((key, value)) => Self::Setting { key: key.trim(), value: value.trim() },
            None if content.is_empty() => Self::Blank,
            None => Self::Row(content),
        }
    }

    pub fn has_key_among(self, keys: &[&str]) -> bool {
        matches!(self, Self::Setting { key, .. } if keys.iter().any(|wanted| key.eq_ignore_ascii_case(wanted)))
    }
}

pub fn without_comment(line: &str) -> &str {
    line.split_once(';').map_or(line, |(content, _)| content)
}

/// A `key: value` line with another value. Its indent, its key's spelling and its comment stay.
pub fn with_value(line: &str, value: impl Display) -> String {
    let (setting, comment) = line.split_at(without_comment(line).trim_end().len());
    let label = setting.split_once(':').map_or(setting, |(label, _)| label);
    format!("{label}: {value}{comment}")
}

pub fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The words of a list, which may have spaces or commas between them.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|it: char| it.is_whitespace() || it == ',').filter(|item| !item.is_empty())
}

/// The items of `A;B;C`, which would be read as `A` and a comment. A space before the first `;` shows a comment.
pub fn semicolon_list(text: &str) -> Option<Vec<&str>> {
    let items: Vec<_> = text.split(';').map(str::trim).filter(|item| !item.is_empty()).collect();
    (items.len() > 1 && !without_comment(text).ends_with(char::is_whitespace)).then_some(items)
}

/// Undoes what word processors do to typed text.
pub fn with_plain_punctuation(text: &str) -> String {
    let plain = |character| match character {
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        '\u{a0}' | '\u{202f}' => ' ',
        other => other,
    };
    text.replace('…', "...").chars().map(plain).collect()
}
