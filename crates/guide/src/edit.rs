//! What the code blocks of a page tell their reader to do.

use anyhow::{Context, Result, bail, ensure};

const FENCE: &str = "```";

#[derive(Debug, PartialEq, Eq)]
pub enum Edit {
    /// From a block whose first line is a comment that names the file.
    Create { path: String, text: String },
    /// From a hunk of a `diff` block, which starts at `--- PATH`. Both texts are whole lines.
    Replace { path: String, old: String, new: String },
}

impl Edit {
    /// Only a block of shell commands makes no edit. Any other that names no file is refused, since nothing would
    /// compile it.
    pub fn all_in(page: &str) -> Result<Vec<Self>> {
        let mut edits = Vec::new();
        for block in page.split(FENCE).skip(1).step_by(2) {
            match block.split_once('\n').context("a block has no lines")? {
                ("sh", _) => {}
                ("diff", hunks) => edits.extend(replacements(hunks)?),
                (_, file) => edits.push(creation(file)?),
            }
        }
        Ok(edits)
    }
}

fn creation(block: &str) -> Result<Edit> {
    let (comment, text) = block.split_once('\n').unwrap_or((block, ""));
    let path = ["// ", "; "].into_iter().find_map(|mark| comment.strip_prefix(mark));
    let path = path.with_context(|| format!("a block names no file: {comment}"))?;
    Ok(Edit::Create { path: path.into(), text: text.into() })
}

fn replacements(block: &str) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for line in block.split_inclusive('\n') {
        if let Some(path) = line.strip_prefix("--- ") {
            edits.push(Edit::Replace {
                path: path.trim_end().into(),
                old: String::new(),
                new: String::new(),
            });
            continue;
        }
        let Some(Edit::Replace { old, new, .. }) = edits.last_mut() else {
            bail!("a diff names no file: {line}");
        };
        ensure!(line.starts_with([' ', '-', '+']), "a line of a diff has no mark: {line}");
        let (mark, text) = line.split_at(1);
        if mark != "+" {
            old.push_str(text);
        }
        if mark != "-" {
            new.push_str(text);
        }
    }
    Ok(edits)
}
