//! The rounds of Seasons, and the `path.txt` that lays out each season. docs/makers/built-in-levels.md describes it.

use std::path::{Path, PathBuf};

use logic::bough::{Rule, Season};
use logic::campaign::{BYWAYS, Campaign, RoundOutline, Route, STOPS};
use logic::level::{LevelList, StoredLevel};

use crate::error::counted;
use crate::round::line::without_comment;
use crate::round::{self, LevelFile};
use crate::{Error, text};

/// As many as a page of the map holds.
const MOST_ROUNDS_A_BYWAY: usize = 20;

/// Each has a folder for each season. The first holds the rounds of release 0.1.0.
const FOLDERS: [&str; 2] = ["seasons", "year"];

/// A round of Seasons, and the file that it came from.
#[derive(Clone, Debug)]
pub struct YearRound {
    /// From `levels/`, with `/` between its parts.
    pub path: String,
    /// It has a `sag`: a riddle is refused.
    pub file: LevelFile,
}

/// Every round of Seasons, each on a main path or a byway.
#[derive(Clone, Debug)]
pub struct Year {
    /// Those in `seasons/` and then those in `year/`, each by season and then by path.
    pub rounds: Vec<YearRound>,
    /// For each of [`Route::all`], as indices into `rounds`.
    routes: Vec<Vec<usize>>,
}

impl Year {
    /// `levels` is the folder that holds `seasons/` and `year/`.
    pub fn read(levels: impl AsRef<Path>) -> Result<Self, Error> {
        let (levels, mut paths) = (levels.as_ref(), Vec::new());
        for folder in season_folders() {
            for file in round::files_in(levels.join(folder))? {
                let parts = file.strip_prefix(levels).unwrap_or(&file).iter().map(|it| it.to_string_lossy());
                paths.push(parts.collect::<Vec<_>>().join("/"));
            }
        }
        Self::assemble(levels, &paths, |path| text::read(path))
    }

    /// From the sorted `paths` of round files, which start at `levels`. `read` is given whole paths.
    pub fn assemble(
        levels: &Path,
        paths: &[String],
        read: impl Fn(&Path) -> Result<String, Error>,
    ) -> Result<Self, Error> {
        let mut year = Self { rounds: Vec::new(), routes: Vec::new() };
        for folder in season_folders() {
            for path in paths.iter().filter(|path| Path::new(path).starts_with(&folder)) {
                let whole = levels.join(path);
                let file = round::parse_level(&read(&whole)?, &whole)?;
                if !matches!(file.round.rule, Rule::Sag(_)) {
                    return Err(Error::in_file(whole, "a round of Seasons needs `sag`, not `shots`"));
                }
                year.rounds.push(YearRound { path: path.clone(), file });
            }
        }
        for season in Season::ALL {
            let list = levels.join(folder_of(FOLDERS[1], season)).join("path.txt");
            let stops = year.parse_stops(season, &read(&list)?, &list)?;
            let byways = year.share_out(season, &stops);
            if byways.iter().any(|rounds| rounds.len() > MOST_ROUNDS_A_BYWAY) {
                let most = BYWAYS * MOST_ROUNDS_A_BYWAY;
                return Err(Error::in_file(list, format!("the season's byways have room for {most} rounds")));
            }
            year.routes.push(stops);
            year.routes.extend(byways);
        }
        Ok(year)
    }

    /// The main path, from spring's first stop to winter's last.
    pub fn stops(&self) -> impl Iterator<Item = &YearRound> {
        Season::ALL.into_iter().flat_map(|season| self.on(Route::main_path(season)))
    }

    /// The rounds of a main path or a byway, in the order of play.
    pub fn on(&self, route: Route) -> impl Iterator<Item = &YearRound> {
        self.routes[route.index()].iter().map(|&index| &self.rounds[index])
    }

    /// As a ROM has it. Its memory is never given back.
    pub fn leak_campaign(&self) -> &'static Campaign {
        let (mut levels, mut outlines) = (Vec::new(), Vec::new());
        for YearRound { file, .. } in &self.rounds {
            let level = file.level();
            let stored = StoredLevel::round(&level, file.author.as_deref().unwrap_or_default(), &file.proof);
            outlines.push(RoundOutline {
                name: level.round.name.to_string().leak(),
                par: level.round.par,
                twists: level.twists.kinds().collect::<Vec<_>>().leak(),
                visitor: level.twists.visitor(),
                released_place: logic::profile::released_place(stored.id),
            });
            levels.push(stored);
        }
        let route = |at: usize| &*self.routes[at].iter().map(|&it| it as u16).collect::<Vec<_>>().leak();
        let routes = std::array::from_fn(route);
        Box::leak(Box::new(Campaign { levels: LevelList::leak(levels), outlines: outlines.leak(), routes }))
    }

    fn in_folder(&self, folder: &str, season: Season) -> impl Iterator<Item = usize> {
        let folder = folder_of(folder, season);
        (0..self.rounds.len()).filter(move |&index| Path::new(&self.rounds[index].path).starts_with(&folder))
    }

    fn parse_stops(&self, season: Season, text: &str, list: &Path) -> Result<Vec<usize>, Error> {
        let mut stops: Vec<(usize, usize)> = Vec::new();
        for (number, line) in (1..).zip(text::normalise(text).lines()) {
            let refuse = |cause: String| Error::new(list, number, cause);
            let entry = without_comment(line).trim();
            if entry.is_empty() {
                continue;
            }
            let round = self.find(season, entry).map_err(refuse)?;
            if let Some((_, first)) = stops.iter().find(|&&(listed, _)| listed == round) {
                return Err(refuse(format!("this round is on line {first} already")));
            }
            if stops.len() == STOPS {
                return Err(refuse(format!("a season has {STOPS} stops, and this is one more")));
            }
            stops.push((round, number));
        }
        if stops.len() < STOPS {
            let cause = format!("the path has {}, and a season needs {STOPS}", counted(stops.len(), "stop"));
            return Err(Error::new(list, stops.last().map_or(1, |&(_, line)| line), cause));
        }
        Ok(stops.into_iter().map(|(round, _)| round).collect())
    }

    /// A path may be written as on Windows: in quotes, with `\`, and in any letter case.
    fn find(&self, season: Season, entry: &str) -> Result<usize, String> {
        let wanted = entry.trim_matches('"').replace('\\', "/");
        let wanted = wanted.trim_start_matches("./").trim_start_matches("levels/");
        let own = || FOLDERS.into_iter().flat_map(|folder| self.in_folder(folder, season));
        let exact = own().find(|&index| self.rounds[index].path == wanted);
        exact
            .or_else(|| own().find(|&index| self.rounds[index].path.eq_ignore_ascii_case(wanted)))
            .ok_or_else(|| {
                let [released, new] = FOLDERS.map(|folder| folder_of(folder, season));
                format!("there is no round {wanted:.80?} in {}/ or {}/", released.display(), new.display())
            })
    }

    /// The rounds that are off the path, evenly and in their order. Each byway ends with its share of `year/`.
    fn share_out(&self, season: Season, stops: &[usize]) -> [Vec<usize>; BYWAYS] {
        let [released, new] = FOLDERS.map(|folder| {
            self.in_folder(folder, season).filter(|it| !stops.contains(it)).collect::<Vec<_>>()
        });
        // What does not divide goes to the first byways from one folder, and to the last from the other.
        std::array::from_fn(|byway| {
            let [from, to] = [byway, byway + 1].map(|edge| (released.len() * edge).div_ceil(BYWAYS));
            let [new_from, new_to] = [byway, byway + 1].map(|edge| new.len() * edge / BYWAYS);
            [&released[from..to], &new[new_from..new_to]].concat()
        })
    }
}

fn folder_of(folder: &str, season: Season) -> PathBuf {
    format!("{folder}/{}", season.name().to_lowercase()).into()
}

fn season_folders() -> impl Iterator<Item = PathBuf> {
    FOLDERS.into_iter().flat_map(|folder| Season::ALL.map(|season| folder_of(folder, season)))
}
