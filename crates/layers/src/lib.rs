//! Reads who imports whom in a crate's source. `tests/imports.rs` holds the rules for ours.
//!
//! Each check returns its complaints, one line each.
//!
//! ```
//! use boughfall_layers::Source;
//!
//! let mut source = Source::default();
//! source.add("main.rs".as_ref(), "mod games; mod ui;")?;
//! source.add("games.rs".as_ref(), "pub struct Bough;")?;
//! source.add("ui.rs".as_ref(), "use crate::games::Bough;")?;
//! assert_eq!(source.upward_imports(&["games", "ui"]), ["ui.rs imports games.rs, which is above it"]);
//! # Ok::<(), anyhow::Error>(())
//! ```

#![warn(missing_docs)]

mod module;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use module::Module;
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

/// The modules of one crate, by their paths from its root.
#[derive(Default)]
pub struct Source {
    modules: BTreeMap<Vec<String>, Module>,
}

impl Source {
    /// Reads every Rust file under a `src` folder.
    pub fn read(src: &Path) -> Result<Self> {
        let mut source = Self::default();
        let mut folders = vec![src.to_owned()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
                let path = entry?.path();
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension().is_some_and(|extension| extension == "rs") {
                    source.add(path.strip_prefix(src)?, &fs::read_to_string(&path)?)?;
                }
            }
        }
        Ok(source)
    }

    /// Adds a file, by its path within `src`.
    pub fn add(&mut self, file: &Path, text: &str) -> Result<()> {
        let mut path: Vec<String> =
            file.with_extension("").iter().map(|part| part.to_string_lossy().into()).collect();
        if file.ends_with("mod.rs") || path == ["main"] || path == ["lib"] {
            path.pop();
        }
        self.modules.insert(path, Module::parse(file, text)?);
        Ok(())
    }

    /// Imports that point up. `layers` are the top-level modules, from the highest.
    pub fn upward_imports(&self, layers: &[&str]) -> Vec<String> {
        // The root is above all.
        let depth =
            |path: &[String]| layers.iter().position(|layer| path.first().is_some_and(|top| top == layer));
        let strays = self.modules.iter().filter(|(path, _)| !path.is_empty() && depth(path).is_none());
        let upward = self.imports().filter(|(from, to)| depth(to) < depth(from));
        strays
            .map(|(_, module)| format!("{} is in no layer", module.file))
            .chain(upward.map(|(from, to)| {
                format!("{} imports {}, which is above it", self.modules[from].file, self.modules[to].file)
            }))
            .collect()
    }

    /// Sibling modules that import each other, at any remove. A folder counts as all that is in it.
    pub fn circles(&self) -> Vec<String> {
        let siblings = self.imports().filter_map(|(from, to)| {
            let fork = from.iter().zip(to).position(|(ours, theirs)| ours != theirs)?;
            Some((&from[..=fork], &to[..=fork]))
        });
        let groups = tarjan_scc(&DiGraphMap::<_, ()>::from_edges(siblings));
        let describe = |mut group: Vec<&[String]>| {
            group.sort();
            let names: Vec<_> = group.iter().map(|path| path.join("::")).collect();
            format!("these import each other: {}", names.join(", "))
        };
        groups.into_iter().filter(|group| group.len() > 1).map(describe).collect()
    }

    /// The paths that `is_banned`, in the files under `folder`.
    pub fn banned_imports(&self, folder: &str, is_banned: impl Fn(&[&str]) -> bool) -> Vec<String> {
        let paths = self.under(folder).flat_map(|module| module.paths.iter().map(move |path| (module, path)));
        paths
            .filter(|(_, path)| is_banned(&path.iter().map(String::as_str).collect::<Vec<_>>()))
            .map(|(module, path)| format!("{} imports {}", module.file, path.join("::")))
            .collect()
    }

    /// Any of these lower-case `words` in the names, texts and documentation of the files under `folder`.
    pub fn banned_words(&self, folder: &str, words: &[&str]) -> Vec<String> {
        let pairs = self.under(folder).flat_map(|module| words.iter().map(move |word| (module, word)));
        pairs
            .filter(|(module, word)| module.words.contains(**word))
            .map(|(module, word)| format!("{} names {word}", module.file))
            .collect()
    }

    fn under(&self, folder: &str) -> impl Iterator<Item = &Module> {
        self.modules.values().filter(move |module| Path::new(&module.file).starts_with(folder))
    }

    fn imports(&self) -> impl Iterator<Item = (&[String], &[String])> {
        self.modules.iter().flat_map(move |(from, module)| {
            module.paths.iter().filter_map(move |path| Some((&from[..], self.resolve(from, path)?)))
        })
    }

    /// The module of this crate that defines what `path` names, through any `use` on the way.
    fn resolve<'a>(&'a self, from: &'a [String], path: &[String]) -> Option<&'a [String]> {
        let mut here = from;
        for name in path {
            let child = self.modules.get_key_value(&[here, std::slice::from_ref(name)].concat());
            let import = self.modules.get(here)?.imported.get(name).filter(|import| import[0] != *name);
            here = match (name.as_str(), child, import) {
                ("crate", ..) => &[],
                ("super", ..) => here.split_last()?.1,
                ("self", ..) => here,
                (_, Some((child, _)), _) => child,
                (_, _, Some(import)) => self.resolve(here, import)?,
                _ => break,
            };
        }
        Some(here)
    }
}
