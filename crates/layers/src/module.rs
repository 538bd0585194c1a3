//! What one file mentions. It is read as tokens, so paths inside macro calls count too.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Default)]
pub struct Module {
    pub file: String,
    /// Every path of two or more names, and every path of a `use`.
    pub paths: Vec<Vec<String>>,
    /// The names that `use` brings in.
    pub imported: BTreeMap<String, Vec<String>>,
    /// In lower case, with `TwoWords` and `two_words` taken apart.
    pub words: BTreeSet<String>,
}

impl Module {
    pub fn parse(file: &Path, text: &str) -> Result<Self> {
        let file = file.display().to_string();
        let tokens = text.parse().map_err(|error| anyhow!("{file}: {error}"))?;
        let mut module = Self { file, words: words(text), ..Self::default() };
        module.scan(tokens, &[], false);
        Ok(module)
    }

    /// `prefix` is what stands before the braces of a `use`.
    fn scan(&mut self, tokens: TokenStream, prefix: &[String], mut in_use: bool) {
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Group(group) => self.scan(group.stream(), &[], false),
                TokenTree::Punct(mark) if mark.as_char() == ';' => in_use = false,
                TokenTree::Ident(word) if word == "use" => {
                    in_use = tokens.peek().is_some_and(|next| !is(next, "<"))
                }
                TokenTree::Ident(first) => {
                    let mut path = [prefix, &[first.to_string()]].concat();
                    while tokens
                        .next_if(|next| is(next, ":"))
                        .and_then(|_| tokens.next_if(|next| is(next, ":")))
                        .is_some()
                    {
                        match tokens.next() {
                            Some(TokenTree::Ident(name)) => path.push(name.to_string()),
                            Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
                                self.scan(list.stream(), &std::mem::take(&mut path), in_use);
                            }
                            _ => break,
                        }
                    }
                    let alias = tokens.next_if(|next| in_use && is(next, "as")).and_then(|_| tokens.next());
                    self.add_path(path, in_use, alias);
                }
                _ => {}
            }
        }
    }

    fn add_path(&mut self, mut path: Vec<String>, in_use: bool, alias: Option<TokenTree>) {
        path.pop_if(|last| last == "self");
        let Some(last) = path.last() else { return };
        if in_use {
            self.imported.insert(alias.map_or(last.clone(), |alias| alias.to_string()), path.clone());
        }
        if in_use || path.len() > 1 {
            self.paths.push(path);
        }
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn words(text: &str) -> BTreeSet<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase).collect()
}
