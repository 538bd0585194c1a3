//! A season's `path.txt`, and what it leaves to the byways.

use std::fs;

use boughfall_formats::year::Year;
use logic::bough::Season;
use logic::campaign::Route;
use tempfile::TempDir;

const SPRING_PATH: &str = "year/spring/path.txt";

/// Each season has 20 rounds in `seasons/`, and the first 16 are its stops.
struct Levels(TempDir);

impl Levels {
    fn new() -> Self {
        let levels = Self(tempfile::tempdir().unwrap());
        for season in ["spring", "summer", "autumn", "winter"] {
            (1..=20).for_each(|number| levels.add_round(&format!("seasons/{season}/{number:02}.round")));
            levels.write(&format!("year/{season}/path.txt"), stops(season, 1..=16));
        }
        levels
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn add_round(&self, path: &str) {
        self.write(path, "name: Row\nwidth: 8\nsag: 5\nAAAAAAAA\n");
    }

    fn on(&self, route: Route) -> Vec<String> {
        Year::read(self.0.path()).unwrap().on(route).map(|round| round.path.clone()).collect()
    }

    fn refusal(&self) -> String {
        let error = Year::read(self.0.path()).unwrap_err();
        format!(
            "{}:{}: {}",
            error.path.strip_prefix(self.0.path()).unwrap().display(),
            error.line,
            error.cause
        )
    }
}

fn stops(season: &str, numbers: impl Iterator<Item = u32>) -> String {
    numbers.map(|number| format!("seasons/{season}/{number:02}.round\n")).collect()
}

#[test]
fn a_path_may_be_typed_on_windows() {
    let levels = Levels::new();
    levels.add_round("year/spring/burr.round");
    let text = "\u{feff}; Spring\n\n \"levels\\Year\\Spring\\BURR.round\" ; a visit\n".to_owned()
        + &stops("spring", 2..=16);
    let utf_16: Vec<_> = text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    levels.write(SPRING_PATH, utf_16);
    assert_eq!(
        levels.on(Route::main_path(Season::Spring))[..2],
        ["year/spring/burr.round", "seasons/spring/02.round"]
    );
}

#[test]
fn a_round_that_is_dropped_into_a_folder_lies_on_a_byway_and_moves_no_released_one() {
    let levels = Levels::new();
    levels.add_round("year/spring/mine.round");
    let byways = Route::byways(Season::Spring).map(|byway| levels.on(byway).join(" ").replace(".round", ""));
    assert_eq!(
        byways,
        ["seasons/spring/17 seasons/spring/18", "seasons/spring/19", "seasons/spring/20 year/spring/mine"]
    );
    assert_eq!(Year::read(levels.0.path()).unwrap().rounds[80].path, "year/spring/mine.round");
}

#[test]
fn a_faulty_path_is_refused_at_its_line() {
    let missing = |path| format!("3: there is no round \"{path}\" in seasons/spring/ or year/spring/");
    let cases = [
        (stops("spring", [1, 2, 21].into_iter()), missing("seasons/spring/21.round")),
        (stops("spring", 1..=2) + "seasons/winter/01.round", missing("seasons/winter/01.round")),
        (stops("spring", [1, 2, 3, 2].into_iter()), "4: this round is on line 2 already".into()),
        (stops("spring", 1..=17), "17: a season has 16 stops, and this is one more".into()),
        (stops("spring", 1..=15), "15: the path has 15 stops, and a season needs 16".into()),
        (String::new(), "1: the path has 0 stops, and a season needs 16".into()),
    ];
    let levels = Levels::new();
    for (text, refusal) in cases {
        levels.write(SPRING_PATH, text);
        assert_eq!(levels.refusal(), format!("{SPRING_PATH}:{refusal}"));
    }
    fs::remove_file(levels.0.path().join(SPRING_PATH)).unwrap();
    assert!(levels.refusal().starts_with("year/spring/path.txt:1: cannot read it"));
}

#[test]
fn a_season_takes_no_riddle_and_no_more_than_its_map_holds() {
    let levels = Levels::new();
    (21..=76).for_each(|number| levels.add_round(&format!("seasons/spring/{number}.round")));
    assert_eq!(levels.on(Route::byways(Season::Spring)[0]).len(), 20);
    levels.add_round("seasons/spring/77.round");
    assert_eq!(levels.refusal(), "year/spring/path.txt:1: the season's byways have room for 60 rounds");
    levels.write("year/winter/riddle.round", "name: Row\nwidth: 8\nshots: A\nAAAAAAAA\n");
    assert_eq!(levels.refusal(), "year/winter/riddle.round:1: a round of Seasons needs `sag`, not `shots`");
}
