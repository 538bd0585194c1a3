//! Each relative link in the README and the docs leads to a file, and to a heading if it names one.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

fn events(page: &str) -> Parser<'_> {
    Parser::new_ext(page, Options::ENABLE_TABLES)
}

/// What may follow `#`, as GitHub makes it of the headings. A repeated heading gets a number there, which is not
/// worth linking to.
fn anchors(page: &str) -> Vec<String> {
    let (mut anchors, mut words) = (Vec::new(), String::new());
    for event in events(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text.to_lowercase(),
            Event::End(TagEnd::Heading(_)) => anchors.push(
                words.replace(|it: char| !it.is_alphanumeric() && !" -_".contains(it), "").replace(' ', "-"),
            ),
            _ => {}
        }
    }
    anchors
}

fn broken_links(folder: &Path, page: &str) -> Vec<String> {
    let resolves = |link: &str| match link.split_once('#') {
        Some(("", anchor)) => anchors(page).contains(&anchor.into()),
        Some((file, anchor)) => {
            fs::read_to_string(folder.join(file)).is_ok_and(|other| anchors(&other).contains(&anchor.into()))
        }
        None => folder.join(link).exists(),
    };
    events(page)
        .filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url.to_string()),
            _ => None,
        })
        .filter(|link| !link.contains("://") && !resolves(link))
        .collect()
}

fn pages_under(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        path.read_dir().unwrap().flat_map(|entry| pages_under(entry.unwrap().path())).collect()
    } else {
        path.extension().is_some_and(|it| it == "md").then_some(path).into_iter().collect()
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

#[test]
fn every_link_in_the_docs_resolves() {
    let mut broken = Vec::new();
    for page in ["README.md", "docs"].into_iter().flat_map(|it| pages_under(root().join(it))) {
        let links = broken_links(page.parent().unwrap(), &fs::read_to_string(&page).unwrap());
        broken.extend(links.iter().map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "these lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn a_missing_file_picture_or_heading_is_caught() {
    let page = "# A `pack`'s keys, again\n\n\
        [a](#a-packs-keys-again) [b](README.md#boughfall) [c](LICENSE) [d](https://agbrs.dev) `[e](code.md)`\n\n\
        | [f](gone.md) | ![g](gone.png) |\n| --- | --- |\n| [h](#gone) | [i](README.md#gone) |";
    assert_eq!(broken_links(&root(), page), ["gone.md", "gone.png", "#gone", "README.md#gone"]);
}
