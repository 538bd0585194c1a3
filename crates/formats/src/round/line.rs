//! What one line of a round file is.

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
