//! The page's ROM, and the files that are dropped on it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use formats::pack::{Findings, PackFolder, Rom};
use formats::text::{self, TextFile};
use formats::{Error, folder};
use logic::level::Pack;
use wasm_bindgen::prelude::wasm_bindgen;

const ROM_NAME: &str = "boughfall.gba";
/// Files that come without a folder count as being in this one.
const LOOSE_FOLDER: &str = "My Levels";

/// A file that the player has dropped or chosen.
#[wasm_bindgen]
pub struct GivenFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl GivenFile {
    /// Its path starts with the folder that was dropped, if it came in one.
    #[wasm_bindgen(constructor)]
    pub fn new(path: &str, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes }
    }

    /// How much of a file has to be read to take or refuse it. A folder may hold films too.
    #[wasm_bindgen(js_name = bytesNeeded)]
    pub fn bytes_needed(path: &str) -> usize {
        1 + if is_rom(Path::new(path)) { Rom::MAX_BYTES } else { text::MAX_BYTES }
    }
}

/// The lines that the tool's `pack` would print, and what would come of it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Packing {
    /// Faults that stop nothing, each as `file:line: warning: cause`.
    pub warnings: Vec<String>,
    /// Each is `file:line: cause`. With any, nothing is packed.
    pub refusals: Vec<String>,
    /// A line for each pack that the ROM would have.
    pub listing: Vec<String>,
    /// For [`Cartridge::set_packs`], unless anything was refused.
    pub packs: Option<Vec<u8>>,
    /// The names of the levels that go with a replaced pack. One that was only changed or renamed is not among them.
    pub displaced: Vec<String>,
}

/// The ROM that the page plays, with the packs that the player has added.
#[wasm_bindgen]
pub struct Cartridge(Rom);

#[wasm_bindgen]
impl Cartridge {
    /// Refuses any ROM but a Boughfall that reads this version of packs.
    #[wasm_bindgen(constructor)]
    pub fn new(rom: &[u8]) -> Result<Self, String> {
        Rom::read_from(rom, Path::new(ROM_NAME), &mut Vec::new()).map(Self).map_err(|it| it.to_string())
    }

    /// The whole `.gba` file, for the emulator or a download.
    pub fn rom(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    /// The packs alone. The page keeps them so, and they outlive a new version of the game.
    pub fn packs(&self) -> Vec<u8> {
        self.0.appendix()
    }

    /// Takes what [`Self::packs`] gave, and warns of any that is damaged.
    #[wasm_bindgen(js_name = setPacks)]
    pub fn set_packs(&mut self, packs: &[u8]) -> Vec<String> {
        let mut warnings = Vec::new();
        self.0.set_appendix(packs, Path::new(ROM_NAME), &mut warnings);
        warnings.iter().map(Error::as_warning).collect()
    }

    /// In the order of the console's list.
    #[wasm_bindgen(js_name = packNames)]
    pub fn pack_names(&self) -> Vec<String> {
        self.0.packs().map(|(pack, _)| pack.name().into()).collect()
    }

    /// Takes one of [`Self::pack_names`]. Any other name changes nothing.
    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Each folder becomes a pack, and so do the loose files together. A ROM gives the packs that it has.
    /// The cartridge stays as it is.
    pub fn pack(&self, files: Vec<GivenFile>) -> Packing {
        let mut findings = Findings::default();
        let folders = read_packs(files, &mut findings);
        let mut rom = self.0.clone();
        rom.add(&folders, &mut findings);
        let rom = findings.refusals.is_empty().then_some(rom);
        let pairs = rom.iter().flat_map(|rom| self.0.packs().zip(rom.packs()));
        Packing {
            warnings: findings.warnings.iter().map(Error::as_warning).collect(),
            refusals: findings.refusals.iter().map(Error::to_string).collect(),
            listing: rom.iter().flat_map(Rom::listing).collect(),
            packs: rom.as_ref().map(Rom::appendix),
            displaced: pairs.flat_map(|((old, _), (new, _))| displaced(old, new)).collect(),
        }
    }
}

fn displaced(old: Pack, new: Pack) -> Vec<String> {
    let (ids, names): (BTreeSet<_>, BTreeSet<_>) = new.ids().zip(new.level_names()).unzip();
    let gone =
        old.ids().zip(old.level_names()).filter(|(id, name)| !ids.contains(id) && !names.contains(name));
    gone.map(|(_, name)| name.into()).collect()
}

fn is_loose(path: &Path) -> bool {
    path.components().count() < 2
}

fn is_rom(path: &Path) -> bool {
    is_loose(path) && folder::has_extension(path, "gba")
}

fn read_packs(files: Vec<GivenFile>, findings: &mut Findings) -> Vec<PackFolder> {
    let mut packs = Vec::new();
    let mut folders: BTreeMap<PathBuf, BTreeMap<PathBuf, Vec<u8>>> = BTreeMap::new();
    for GivenFile { path, bytes } in files {
        if is_rom(&path) {
            let found = packs_in_rom(&bytes, &path, &mut findings.warnings);
            packs.extend(findings.accept(found).into_iter().flatten());
        } else if is_loose(&path) && folder::has_extension(&path, "zip") {
            findings
                .refusals
                .push(Error::in_file(path, "unzip it first, and give the folder that comes out"));
        } else {
            let path = if is_loose(&path) { Path::new(LOOSE_FOLDER).join(path) } else { path };
            folders.entry(path.iter().take(1).collect()).or_default().insert(path, bytes);
        }
    }
    for (folder, files) in &folders {
        let read = |file: &Path| Ok(TextFile::read_from(&files[file][..], file)?.text);
        packs.extend(PackFolder::assemble(folder, files.keys().cloned().collect(), read, findings));
    }
    packs
}

fn packs_in_rom(bytes: &[u8], path: &Path, warnings: &mut Vec<Error>) -> Result<Vec<PackFolder>, Error> {
    if !Rom::is_ours(bytes) {
        return Err(Error::in_file(path, "this is not a Boughfall ROM"));
    }
    let rom = Rom::read_from(bytes, path, warnings)?;
    let packs: Vec<_> = rom.packs().map(|(pack, _)| PackFolder::of_pack(path, pack)).collect();
    if packs.is_empty() { Err(Error::in_file(path, "this ROM has no packs to add")) } else { Ok(packs) }
}
