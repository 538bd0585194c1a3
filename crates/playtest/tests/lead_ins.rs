//! Holds the soak's lead-ins to the screens that the ROM's source names.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use boughfall_playtest::project_path;
use boughfall_playtest::soak::{self, Findings, LeadIn};
use logic::cartload::Goal;
use logic::modes::cartload::mode_of;

/// Every screen has one.
const NAME_FUNCTION: &str = "fn name(&self) -> &'static str {";
/// What stands before a name that reaches its screen in a field or a constant.
const BEFORE_NAMES: [&str; 3] = ["name: ", "names: [", "NAME: &'static str = "];
/// How a `name` function may end that passes on such a name, or the first of a tuple.
const PASSED_ON: [&str; 5] = [".name", ".name()", ".names[0]", "::NAME", "().0"];

#[test]
fn the_lead_ins_name_exactly_the_screens_of_the_source() {
    let mut in_source = names_in(&source_under(&project_path("src")));
    // Cartload's games are named after their modes.
    in_source.extend(Goal::ALL.map(|goal| mode_of(goal).name.to_owned()));
    let listed: BTreeSet<_> = LeadIn::all().map(|lead_in| lead_in.screen.to_owned()).collect();
    assert_eq!(Vec::from_iter(in_source.difference(&listed)), [""; 0], "these screens have no lead-in");
    assert_eq!(Vec::from_iter(listed.difference(&in_source)), [""; 0], "the source has no such screens");
}

#[test]
fn each_lead_in_comes_to_its_screen() {
    let played =
        (0..).zip(LeadIn::all()).map(|(turn, it)| soak::rig_of(turn).run(|| soak::play_lead_in(it, 0)));
    let findings = played.fold(Findings::default(), Findings::merge);
    assert_eq!(findings.faults, [""; 0]);
    assert_eq!(findings.missed(), BTreeSet::new());
}

#[test]
fn a_name_is_found_in_each_form_and_other_text_is_not() {
    let source = r#"
        fn name(&self) -> &'static str { if self.is_open { "open" } else { "shut" } }
        Question::new("ask-again", "Sure?", text); Form { name: "typing" }; Filter { name: "Rules" };
        values.add("row", row); format!("{name} wins", name); let (word, down) = ("left", 16);
    "#;
    assert_eq!(Vec::from_iter(names_in(source)), ["ask-again", "open", "shut", "typing"]);
}

#[test]
#[should_panic = "cannot be traced"]
fn a_name_that_comes_by_an_unknown_way_is_not_passed_over() {
    names_in("fn name(&self) -> &'static str { LABELS[self.page] }");
}

/// All the code as one line, so that it does not matter where rustfmt has broken it.
fn source_under(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source_under(&entry.unwrap().path())).collect();
    }
    fs::read_to_string(path).unwrap().lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
}

/// A screen's name is in lower case, which sets it apart from what the player reads.
fn names_in(source: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for rest in source.split(NAME_FUNCTION).skip(1) {
        let body = up_to_closing_brace(rest).trim();
        let is_traced = body.contains('"') || PASSED_ON.iter().any(|end| body.ends_with(end));
        assert!(is_traced, "the screen name `{body}` cannot be traced to its text");
        names.extend(body.split('"').skip(1).step_by(2));
    }
    for marker in BEFORE_NAMES {
        names.extend(source.split(marker).skip(1).filter_map(|rest| Some(leading_name(rest)?.0)));
    }
    // A dialog's name comes before its title, in a call or a tuple. A reported value and a word's place are no title.
    let is_title =
        |rest: &str| rest.strip_prefix(',').is_some_and(|it| !it.trim_start().starts_with(char::is_numeric));
    for (at, _) in source.match_indices('(').filter(|&(at, _)| !source[..at].ends_with(".add")) {
        names.extend(leading_name(&source[at + 1..]).filter(|(_, rest)| is_title(rest)).map(|it| it.0));
    }
    names.into_iter().map(str::to_owned).collect()
}

/// The lower-case string with which the code starts, and the code after it.
fn leading_name(code: &str) -> Option<(&str, &str)> {
    let (text, rest) = code.strip_prefix('"')?.split_once('"')?;
    let is_letter = |letter: char| letter.is_ascii_lowercase();
    let is_name =
        text.starts_with(is_letter) && text.chars().all(|it| is_letter(it) || " -_0123456789".contains(it));
    is_name.then_some((text, rest))
}

fn up_to_closing_brace(code: &str) -> &str {
    let mut depth = 1;
    let end = code.find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    });
    &code[..end.expect("the source compiles")]
}
