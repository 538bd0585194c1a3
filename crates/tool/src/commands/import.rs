//! `save import`: every round goes into the save, or none does.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use formats::round::{self, LevelFile};
use formats::{Error, text};
use logic::level::LevelId;
use logic::profile::WorkshopRound;
use save_file::SaveFile;

use crate::report::Report;
use crate::rewrite::LockedFile;

/// A round file that a slot can hold.
struct Offered<'a> {
    path: &'a Path,
    text: String,
    file: LevelFile,
}

/// What became of a round, and what the user should know of it.
struct Placed<'a> {
    path: &'a Path,
    index: usize,
    warning: Option<Error>,
}

struct Import<'a> {
    sav: &'a Path,
    rounds: Vec<Result<Offered<'a>, Error>>,
}

pub fn run(sav: &Path, paths: &[PathBuf], report: &mut Report) {
    // A round may come through a slow pipe, which must not hold up other imports.
    let import = Import { sav, rounds: paths.iter().map(|path| Offered::read(path)).collect() };
    match import.carry_out(report) {
        Ok(placed) => {
            placed.iter().flat_map(|it| &it.warning).for_each(|warning| report.warn(warning));
            for Placed { path, index, .. } in placed {
                report.add_line(Ok(format!("slot={}", index + 1)), import.has_several().then_some(path));
            }
        }
        Err(refusals) => {
            refusals.into_iter().for_each(|refusal| report.fail(refusal));
            if import.has_several() {
                report.fail(Error::in_file(sav, format!("none of the {} rounds was imported", paths.len())));
            }
        }
    }
}

impl<'a> Import<'a> {
    fn has_several(&self) -> bool {
        self.rounds.len() > 1
    }

    fn carry_out(&self, report: &Report) -> Result<Vec<Placed<'a>>, Vec<Error>> {
        let is_new = self.sav.try_exists().is_ok_and(|exists| !exists);
        if is_new {
            // No file is made for an import that fails.
            self.place_all(&mut SaveFile::blank(self.sav))?;
        }
        let is_created = is_new && create_empty(self.sav).map_err(|refusal| vec![refusal])?;
        let locked = LockedFile::open(self.sav).map_err(|refusal| self.with_bad_rounds(refusal))?;
        let mut save = SaveFile::read_from(locked.contents(), self.sav)
            .map_err(|refusal| self.with_bad_rounds(refusal))?;
        let placed = self.place_all(&mut save)?;
        if save.has_changed() {
            locked.replace(&save.to_bytes()).map_err(|refusal| vec![refusal])?;
        }
        if is_created {
            report.warn(&Error::in_file(self.sav, "there was no such save, so a new one has been made"));
        }
        if save.has_lost_a_replay() {
            report.warn(&Error::in_file(self.sav, "the save was full, so a replay has given way"));
        }
        Ok(placed)
    }

    /// With one round, a bad save most likely means that the two have changed places, and that is one fault.
    fn with_bad_rounds(&self, refusal: Error) -> Vec<Error> {
        let others = self.rounds.iter().filter(|_| self.has_several()).filter_map(|it| it.as_ref().err());
        [refusal].into_iter().chain(others.cloned()).collect()
    }

    /// Goes on after a refusal, so that one run names every round that is at fault.
    fn place_all(&self, save: &mut SaveFile) -> Result<Vec<Placed<'a>>, Vec<Error>> {
        if save.is_blank() && self.sav.extension().is_some_and(|it| it.eq_ignore_ascii_case("round")) {
            let cause =
                "it has a round's name, so no save is made of it: give the save first, and then the rounds";
            return Err(self.with_bad_rounds(Error::in_file(self.sav, cause)));
        }
        let (mut placed, mut refusals) = (Vec::new(), Vec::new());
        for round in &self.rounds {
            match round.as_ref().map_err(Error::clone).and_then(|round| self.place(round, save)) {
                Ok(round) => placed.push(round),
                Err(refusal) => refusals.push(refusal),
            }
        }
        if refusals.is_empty() { Ok(placed) } else { Err(refusals) }
    }

    fn place(
        &self,
        Offered { path, text, file }: &Offered<'a>,
        save: &mut SaveFile,
    ) -> Result<Placed<'a>, Error> {
        let without_room = |refusal: Error| {
            if self.has_several() {
                Error::in_file(path, format!("no room for it: {}", refusal.cause))
            } else {
                refusal
            }
        };
        let placed = |index, warning: Option<String>| Placed {
            path,
            index,
            warning: warning.map(|cause| Error::in_file(path, cause)),
        };
        let mut new = WorkshopRound::new(&file.level(), file.proof_wins());
        new.maker = file.author.is_some().then(|| file.maker());

        if let Some((index, mut old)) = save.find(LevelId::of_round_level(&file.level())) {
            let mut warning = format!("it is in slot {} already, as {:?}", index + 1, old.name());
            if new.cleared && !old.cleared {
                old.cleared = true;
                save.put(index, old).map_err(without_room)?;
                warning += ", which its proof has now cleared";
            }
            return Ok(placed(index, Some(warning)));
        }
        if save.is_format_1() {
            const WAY_OUT: &str =
                "a save becomes format 2 once this version of the game has been run with it";
            round::parse_with_basket(text, path, "a save of format 1")
                .map_err(|refusal| Error { cause: format!("{}; {WAY_OUT}", refusal.cause), ..refusal })?;
        }
        let loses_maker = save.is_format_1() && new.maker.is_some();
        let index = save.free_slot().map_err(without_room)?;
        save.put(index, new).map_err(without_room)?;
        Ok(placed(index, loses_maker.then(|| "a save of format 1 has no place for its author".into())))
    }
}

impl<'a> Offered<'a> {
    fn read(path: &'a Path) -> Result<Self, Error> {
        let text = text::read(path)?;
        Ok(Self { path, file: round::parse_for_one_screen(&text, path, "a Workshop slot")?, text })
    }
}

/// An empty file is a blank save. Says whether this run has made it, and not another at the same time.
fn create_empty(path: &Path) -> Result<bool, Error> {
    match File::create_new(path) {
        Ok(_) => Ok(true),
        Err(why) if why.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(why) => Err(Error::cannot("create", path, why)),
    }
}
