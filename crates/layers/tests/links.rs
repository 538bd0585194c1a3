//! Each relative link in the docs and the release archive leads to a file, and to a heading if it names one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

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
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.to_string())
            }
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

#[track_caller]
fn assert_links_resolve(paths: &[PathBuf]) {
    let mut broken = Vec::new();
    for page in paths.iter().cloned().flat_map(pages_under) {
        let links = broken_links(page.parent().unwrap(), &fs::read_to_string(&page).unwrap());
        broken.extend(links.iter().map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "these lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn every_link_in_the_docs_resolves() {
    assert_links_resolve(&["README.md", "docs"].map(|it| root().join(it)));
}

#[test]
fn every_link_in_the_archives_pages_resolves() {
    let archive = Path::new(env!("CARGO_TARGET_TMPDIR")).join("archive-pages");
    fs::create_dir_all(&archive).unwrap();
    for (script, page) in [("scripts/manual", "MANUAL.md"), ("scripts/formats-page", "FORMATS.md")] {
        let output = Command::new(root().join(script)).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        fs::write(archive.join(page), output.stdout).unwrap();
    }
    fs::copy(root().join("docs/makers/making-a-pack.md"), archive.join("MAKING-A-PACK.md")).unwrap();

    let mut headings = anchors(&fs::read_to_string(archive.join("MANUAL.md")).unwrap());
    headings.sort();
    let twice = headings.windows(2).find(|pair| pair[0] == pair[1]);
    assert_eq!(twice, None, "a link to this heading of the manual may lead to the other one");
    assert_links_resolve(&[archive]);
}

#[test]
fn a_missing_file_picture_or_heading_is_caught() {
    let page = "# A `pack`'s keys, again\n\n\
        [a](#a-packs-keys-again) [b](README.md#boughfall) [c](LICENSE) [d](https://agbrs.dev) `[e](code.md)`\n\n\
        | [f](gone.md) | ![g](gone.png) |\n| --- | --- |\n| [h](#gone) | [i](README.md#gone) |";
    assert_eq!(broken_links(&root(), page), ["gone.md", "gone.png", "#gone", "README.md#gone"]);
}
