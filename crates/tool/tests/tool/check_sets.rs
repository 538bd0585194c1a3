//! `check` on figure sets, run as a user runs it.

use crate::desk::Desk;

const SET: &str = r#"<Game BlockSize="11" BlockSpacing="1" Window="0,108,156,0">
  <Figure Name="Crème" Type="Template">
    <Block PosX="0" PosY="0"/> <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="1"/>
  </Figure>
</Game>
"#;
const SUMMARY: &str = "grid 9x13\nfigure Crème cells=3\n";

/// The exit code, standard output and standard error.
fn check(name: &str, bytes: impl AsRef<[u8]>) -> (i32, String, String) {
    Desk::new().with(name, bytes).run(&format!("check {name}"))
}

fn result(bytes: impl AsRef<[u8]>) -> String {
    Desk::new().with("a.xml", bytes).result("check a.xml")
}

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let errors = Desk::new().with("a.xml", text).refusal("check a.xml");
    assert!(errors.starts_with(&format!("a.xml:{line}: ")) && errors.contains(cause), "{cause}: {errors}");
    assert!(errors.lines().count() == 1 && errors.len() < 200, "{errors}");
}

fn changed(old: &str, new: &str) -> String {
    assert!(SET.contains(old));
    SET.replace(old, new)
}

#[test]
fn a_set_is_known_by_its_extension_or_its_content() {
    assert_eq!(check("a.txt", format!("\n {SET}")), (0, SUMMARY.into(), String::new()));
    assert_eq!(check("A.XML", "").2, "A.XML:1: there is no <Game> element\n");
}

#[test]
fn every_encoding_reads_the_same_whatever_is_declared() {
    for declared in ["UTF-8", "UTF-16", "ISO-8859-1"] {
        let text = format!("<?xml version='1.0' encoding='{declared}'?>\n{SET}").replace('\n', "\r\n");
        assert_eq!(result(text.chars().map(|c| c as u8).collect::<Vec<_>>()), SUMMARY);
        for text in [format!("\u{feff}{text}"), text] {
            assert_eq!(result(&text), SUMMARY);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(result(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), SUMMARY);
            }
        }
    }
}

#[test]
fn a_desktop_file_keeps_its_grid() {
    let desktop = changed("\"11\"", "\"20\"").replace("0,108,156,0", "0,640,480,0");
    assert_eq!(result(desktop), "grid 30x22\nfigure Crème cells=3\n");
}

#[test]
fn what_is_passed_over_gets_a_warning() {
    let text = changed("<Figure ", "<Figures><Figure Shine='1' ")
        .replace("</Figure>", "</Figure></Figures>\n<Figure Type='Draft'/>\n<Block/>");
    let warnings = "\
        a.xml:2: warning: unknown element <Figures>\n\
        a.xml:2: warning: unknown attribute Shine is ignored: <Figure> takes Name, Type, Kind\n\
        a.xml:6: warning: Type is not \"Template\", so this figure is not dealt\n\
        a.xml:7: warning: <Block> is out of place, and is ignored\n";
    assert_eq!(check("a.xml", text), (0, SUMMARY.into(), warnings.into()));
}

#[test]
fn a_bad_game_is_refused_with_its_line() {
    for (old, new, line, cause) in [
        ("BlockSize=\"11\"", "", 1, "BlockSize is missing"),
        ("BlockSpacing=\"1\"", "\n\nBlockSpacing='one'", 3, "needs a whole number, not \"one\""),
        ("\"11\"", "'1 1'", 1, "needs a whole number"),
        ("\"11\"", "''", 1, "BlockSize is empty"),
        ("\"11\"", "'0'", 1, "must be from 1"),
        ("\"11\"", "'99999999999999999999999'", 1, "must be from 1"),
        ("\"1\" W", "'-11' W", 1, "must be from 0"),
        ("0,108,156,0", "0,108,156", 1, "four numbers"),
        ("0,108,156,0", "108,0,156,0", 1, "right before its left"),
        ("0,108,156,0", "0,47,156,0", 1, "grid of 3x13"),
        ("0,108,156,0", "0,108,300,0", 1, "grid of 9x25"),
        ("0,108,156,0", "-2147483648,2147483647,156,0", 1, "grid of 357913941x13"),
        ("<Game", "<Game Levels='0'", 1, "Levels must be from 1"),
        ("<Game", "<Game PointsPerLine='0'", 1, "PointsPerLine must be from 1"),
        ("<Game", "<Game PointsPerLevel='0'", 1, "PointsPerLevel must be from 1"),
        ("<Game", "<Game PointsPerLevel='1000000'", 1, "could not be won"),
        ("<Game", "<Game blocksize='11'\n", 2, "BlockSize is given twice"),
        ("Template", "Draft", 1, "no <Figure> with Type"),
        ("</Game>", "</Game>\n<Game/>", 7, "a second <Game>"),
    ] {
        assert_refused(&changed(old, new), line, cause);
    }
}

#[test]
fn a_bad_figure_is_refused_with_its_line() {
    let tall: String = (2..16).map(|y| format!("<Block PosX='0' PosY='{y}'/>")).collect();
    let many = "<Figure Type='Template'><Block PosX='0' PosY='0'/></Figure>\n".repeat(32);
    for (old, new, line, cause) in [
        (" PosY=\"1\"", "", 4, "PosY is missing"),
        ("PosY=\"1\"", "PosY='0.5'", 4, "needs a whole number"),
        ("PosY=\"1\"", "PosY='-0'", 4, "0,0 is repeated"),
        ("PosY=\"1\"", "PosY='256'", 4, "must be from -127 to 127"),
        ("PosY=\"1\"", "PosY='12'", 2, "cannot fit the 9x13 grid: it may be 12 rows high"),
        ("\"-1\"", "'-5'", 2, "PosX must be from -4 to 4"),
        ("Type=", "Kind='Turnip' Type=", 2, "unknown fruit"),
        ("</Game>", "<Figure Name='Air' Type='Template'/></Game>", 6, "figure Air is empty"),
        ("</Figure>", &format!("{tall}</Figure>"), 5, "at most 16 blocks"),
        ("</Game>", &format!("{many}</Game>"), 37, "at most 32 figures"),
    ] {
        assert_refused(&changed(old, new), line, cause);
    }
}

#[test]
fn broken_xml_is_refused_with_its_line() {
    for (old, new, line, cause) in [
        ("</Figure>", "", 6, "<Figure> of line 2 is not closed"),
        ("</Game>", "", 1, "<Game> is not closed"),
        ("</Game>", "</Game></Game>", 6, "closes nothing"),
        ("</Game>", "<!-- </Game>", 6, "broken XML"),
        ("PosY=\"1\"", "PosY=1", 4, "quotes"),
        ("PosY=\"1\"", "PosY=\"1", 4, "broken XML"),
        ("/> <Block", " <Block", 3, "broken XML"),
        ("/> <Block", "/> Block", 3, "a tag has no `<`"),
        ("Crème", "This & that", 2, "&amp;"),
    ] {
        assert_refused(&changed(old, new), line, cause);
    }
}

#[test]
fn a_slip_in_a_tag_is_named_for_what_it_is() {
    for (old, new, line, cause) in [
        ("</Game>", "< /Game>", 6, "< /Game> has a space before its name"),
        ("</Game>", "</ Game>", 6, "</ Game> has a space before its name"),
        ("<Figure", "< Figure", 2, "has a space before its name"),
        ("\"1\"/>", "\"1\"/ >", 4, "has a space between `/` and `>`"),
        ("</Figure>", "<\\Figure>", 5, "has `\\` for `/`"),
        ("</Game>", "<-- a note --></Game>", 6, "starts with `<!--`"),
        ("</Game>", "<! a note ></Game>", 6, "starts with `<!--`"),
        ("\"1\"/>", "\"1\"", 4, "a `>` or a quote is missing"),
        ("</Game>", "1 < 2</Game>", 6, "&lt;"),
        ("</Game>", "this & that</Game>", 6, "&amp;"),
        ("Crème", "This & that; or not", 2, "&amp;"),
        ("\" Type", "\",\n Type", 2, "`,` is no attribute"),
        (
            " PosY=\"1\"",
            ",PosY='1'",
            4,
            "PosY is missing from <Block>, which has the unknown attribute `,PosY`",
        ),
        ("\"11\" BlockSpacing=\"1\"", "'1' BlockSpacing='0'", 1, "at 1 pixel a cell"),
    ] {
        assert_refused(&changed(old, new), line, cause);
    }
}

#[test]
fn a_name_stays_on_its_line_and_sends_the_terminal_nothing() {
    assert_eq!(result(changed("Crème", "a&#10;b&#27;[0m]]&gt;")), "grid 9x13\nfigure a b [0m]]> cells=3\n");
}

#[test]
fn nesting_stops_at_32_levels() {
    let wrapped = |wrappers| format!("{}{SET}{}", "<a>".repeat(wrappers), "</a>".repeat(wrappers));
    assert_eq!(check("a.xml", wrapped(29)).1, SUMMARY);
    assert_refused(&wrapped(30), 3, "more than 32 levels");
    assert_refused(&wrapped(100_000), 1, "more than 32 levels");
}

#[test]
fn huge_files_and_entity_bombs_are_refused() {
    assert_refused(&format!("{SET}{}", " ".repeat(1_100_000)), 1, "larger than 1 MB");
    let entities: String =
        (1..30).map(|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(10))).collect();
    let doctype = format!("<!DOCTYPE Game [<!ENTITY e0 'ha'>{entities}]>");
    assert_refused(&format!("{doctype}{}", changed("Crème", "&e29;")), 2, "entity &e29;");
    assert_refused(&format!("{doctype}{}", changed("</Game>", "&e29;</Game>")), 6, "entity &e29;");
}
