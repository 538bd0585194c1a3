//! A round's `author`.

use boughfall_formats::round::{LevelFile, parse_level};
use logic::level::LevelId;

fn read(lines: &str) -> Result<LevelFile, String> {
    parse_level(&format!("name: Low\n{lines}\nwidth: 8\nsag: 5\nA A . . . . . .\n"), "low.round")
        .map_err(|refusal| refusal.to_string())
}

#[test]
fn an_author_is_printed_and_read_again_and_leaves_the_identity_alone() {
    let (signed, unsigned) = (read("Author :  Zoë  O’Neil ; of the lane").unwrap(), read("").unwrap());
    assert_eq!((signed.author.as_deref(), unsigned.author.as_deref()), (Some("Zoe O'Neil"), None));
    assert!(signed.to_string().starts_with("name: Low\nauthor: Zoe O'Neil\nwidth: 8\n"));
    assert_eq!(parse_level(&signed.to_string(), "again.round"), Ok(signed.clone()));
    assert_eq!(LevelId::of_round_level(&signed.level()), LevelId::of_round_level(&unsigned.level()));
}

#[test]
fn an_author_that_cannot_be_shown_is_refused_on_its_line() {
    let refusals = [
        ("author:", "low.round:2: the author is empty"),
        ("author: A\nauthor: B", "low.round:3: author was already given on line 2"),
        ("author Ann", "low.round:2: author needs a `:` before its value"),
        (
            &format!("author: {}", "n".repeat(25)),
            "low.round:2: the author has 25 characters, and 24 is the most",
        ),
    ];
    for (lines, refusal) in refusals {
        assert_eq!(read(lines).unwrap_err(), refusal);
    }
}

#[test]
fn an_author_gives_initials_and_initials_stay_as_they_are() {
    let initials = |author| {
        read(&format!("author: {author}")).unwrap().maker().initials.map(|it| it.as_str().to_owned())
    };
    for (author, expected) in [
        ("Zoë O’Neil", "ZO "),
        ("mary-jo van der Berg", "MJB"),
        ("J.R.R.", "JRR"),
        ("medlar", "MED"),
        ("Jo", "JO "),
        ("R2D", "R2D"),
        ("A B", "A B"),
    ] {
        assert_eq!(initials(author).as_deref(), Some(expected));
    }
    assert_eq!(initials("?!"), None);
}
