//! Changes a file in one step and one run at a time, so that neither an interruption nor another run loses work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use formats::Error;
use same_file::Handle;
use tempfile::NamedTempFile;

/// Writes a new file, which is there whole or not at all.
pub fn create(path: &Path, contents: &[u8]) -> Result<(), Error> {
    let write = || {
        let folder = std::path::absolute(path)?.parent().map(PathBuf::from).ok_or(ErrorKind::IsADirectory)?;
        // A temporary file of the usual kind could be read only by its owner.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(path).map(drop).map_err(io::Error::from)
    };
    write().map_err(|why| Error::cannot("write", path, why))
}

/// A file that no other run of the tool changes until this is dropped.
pub struct LockedFile<'a> {
    path: &'a Path,
    /// Renaming over a link would replace the link, not the file that it leads to.
    target: PathBuf,
    handle: Handle,
}

impl<'a> LockedFile<'a> {
    /// Waits for its turn.
    pub fn open(path: &'a Path) -> Result<Self, Error> {
        let cannot_read = |why| Error::cannot("read", path, why);
        if !path.metadata().map_err(cannot_read)?.is_file() {
            return Err(Error::cannot("write", path, "it is not an ordinary file"));
        }
        let target = path.canonicalize().map_err(cannot_read)?;
        loop {
            // NFS locks only what is open for writing, but a rename does not need that right.
            let file = File::options().read(true).write(true).open(&target).or_else(|_| File::open(&target));
            let handle = file.and_then(Handle::from_file).map_err(cannot_read)?;
            if let Err(why) = handle.as_file().lock()
                && why.kind() != ErrorKind::Unsupported
            {
                return Err(Error::cannot("lock", path, why));
            }
            // The run before us may have put a new file in its place, and a lock on the old one guards nothing.
            if handle == Handle::from_path(&target).map_err(cannot_read)? {
                return Ok(Self { path, target, handle });
            }
        }
    }

    pub fn contents(&self) -> &File {
        self.handle.as_file()
    }

    pub fn replace(self, contents: &[u8]) -> Result<(), Error> {
        self.write_and_rename(contents).map_err(|why| Error::cannot("write", self.path, why))
    }

    fn write_and_rename(&self, contents: &[u8]) -> io::Result<()> {
        let permissions = self.contents().metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        let mut draft = NamedTempFile::new_in(self.target.parent().expect("a file is in a folder"))?;
        draft.write_all(contents)?;
        draft.as_file().set_permissions(permissions)?;
        draft.as_file().sync_all()?;
        // On Windows, `persist` cannot replace a file that is still open.
        fs::rename(&draft, &self.target)?;
        draft.disable_cleanup(true);
        Ok(())
    }
}
