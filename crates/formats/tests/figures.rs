//! What a figure file means. The tool's tests cover encodings, warnings and refusals.

use boughfall_formats::figures::{self, SetFile};
use logic::Fruit;

const SET: &str = r#"<Game BlockSize="11" BlockSpacing="1" Window="0,108,156,0">
  <Figure Type="Template"> <Block PosX="-1" PosY="0"/> <Block PosX="0" PosY="2"/> </Figure>
  <Figure Type="Template"> <Block PosX="0" PosY="0"/> </Figure>
</Game>"#;

fn parse(text: &str) -> SetFile {
    figures::parse(text, "sets/Hay loft.xml").unwrap()
}

fn shipped(name: &str) -> SetFile {
    figures::read(format!("{}/../../levels/cartload/{name}.xml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn what_is_left_out_has_a_default() {
    let SetFile { set, figure_names, warnings } = parse(SET);
    assert_eq!((set.name.as_str(), set.columns, set.rows, set.pitch), ("Hay loft", 9, 13, 12));
    assert_eq!((set.points_per_line, set.points_per_level, set.levels), (100, 500, 10));
    assert_eq!([set.figures[0].kind, set.figures[1].kind], [Fruit::Apple, Fruit::Lemon]);
    assert_eq!(set.figures[0].blocks, [(-1, 0), (0, 2)]);
    assert_eq!(figure_names, ["Figure1", "Figure2"]);
    assert_eq!(warnings, []);
}

#[test]
fn optional_attributes_are_read() {
    let text = SET.replace("<Game", "<Game PointsPerLine='7' PointsPerLevel='1 000' Levels='3'");
    let set = parse(&text.replace("<Figure", "<Figure Kind=' fig'")).set;
    assert_eq!((set.points_per_line, set.points_per_level, set.levels), (7, 1000, 3));
    assert_eq!(set.figures[0].kind, Fruit::Fig);
}

#[test]
fn a_name_is_made_fit_for_the_console() {
    let name = |name: &str| parse(&SET.replace("<Game", &format!("<Game Name='{name}'"))).set.name;
    assert_eq!(name("Crème &amp; Bob’s orchard"), "Creme & Bob's");
    assert_eq!(name("  "), "Hay loft");
}

#[test]
fn every_spelling_gives_the_same_set() {
    for text in [
        SET.replace('"', "'"),
        SET.to_uppercase(),
        SET.to_lowercase(),
        SET.replace("</Game>", "</GAME >"),
        SET.replace("=\"", " = \" ").replace(',', " ,\n\t").replace("-1", "- 1"),
        SET.replace("\"2\"", "'+0&#50;'"),
        SET.replace("0,108,156,0", "0,108,0,156"),
        SET.replace("0,108,156,0", "-50,69,-83,84"),
        SET.replace("/>", "></Block>"),
        SET.replace("</Figure>", "<!-- <Block/> --><![CDATA[<Block/>]]><?note?></Figure>"),
        SET.replace("<Game", "<!DOCTYPE Game SYSTEM 'game.dtd'><Game xmlns='urn:sets'"),
        SET.replace("<Game", "<!DOCTYPE Game [<!ELEMENT Game ANY><!ENTITY unused 'a > b'>]><Game"),
        SET.replace("Game ", "Game xmlns:s='urn:sets' ")
            .replace("Figure", "s:Figure")
            .replace("Pos", "s:Pos"),
    ] {
        assert_eq!(parse(&text), parse(SET), "{text}");
    }
}

/// `roxmltree` refuses each of these, and the release reads them.
#[test]
fn harmless_breaches_of_xml_are_read() {
    const DECLARATION: &str = "<?xml version='1.0'?>";
    for text in [
        SET.replace("</Game>", "</GAME>"),
        SET.replace("</Game>", "</s:Game>"),
        SET.replace("Figure", "s:Figure"),
        SET.replace("\" PosY", "\"PosY"),
        SET.replace("<Game", "<Game note='1' note='2' 3rd='3'"),
        SET.replace("\"Template", "\"\u{1}&#1;Template"),
        SET.replace("</Game>", "]]></Game>"),
        format!("{SET}<Notes/>"),
        format!("My set\n{SET}\nThe end\u{1a}"),
        format!("\n{DECLARATION}{SET}"),
        format!("{DECLARATION}{DECLARATION}{SET}"),
        format!("<?xml encoding='utf-8'?>{SET}"),
        format!("<!doctype game>{SET}"),
        format!("<!------ a -- b ------>{SET}"),
    ] {
        assert_eq!(parse(&text).set, parse(SET).set, "{text}");
    }
}

#[test]
fn wrappers_are_looked_into() {
    let text = SET.replace("\"Template\">", "'Template'><Blocks>").replace("</Figure>", "</Blocks></Figure>");
    let file = parse(&format!("<Sets>{text}</Sets>"));
    assert_eq!(file.set, parse(SET).set);
    assert_eq!(file.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for length in 0..SET.len() {
        assert!(figures::parse(&SET[..length], "a.xml").is_err(), "{length}");
    }
}

#[test]
fn the_narrow_sets_fit_side_by_side() {
    for name in ["market", "kindling", "timber"] {
        let SetFile { set, warnings, .. } = shipped(name);
        assert!(
            u16::from(set.columns) * set.pitch <= 108 && u16::from(set.rows) * set.pitch <= 156,
            "{name}"
        );
        assert_eq!(warnings, []);
    }
}
