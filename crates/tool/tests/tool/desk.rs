//! A folder of a test's own, in which the tool is run.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// The arguments have a space between them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boughfall-tool"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    /// The exit code, standard output and standard error.
    pub fn run(&self, arguments: &str) -> (i32, String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (status.code().expect("no crash"), text(stdout), text(stderr))
    }

    /// Standard output, of a run that must succeed without a warning.
    #[track_caller]
    pub fn result(&self, arguments: &str) -> String {
        let (code, result, errors) = self.run(arguments);
        assert_eq!((code, errors.as_str()), (0, ""), "{arguments}");
        result
    }

    /// Standard error, of a run that must refuse what it was given.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        self.failure(arguments, 1)
    }

    /// Standard error, of a run that must refuse its command line.
    #[track_caller]
    pub fn usage_error(&self, arguments: &str) -> String {
        self.failure(arguments, 2)
    }

    #[track_caller]
    fn failure(&self, arguments: &str, expected_code: i32) -> String {
        let (code, result, errors) = self.run(arguments);
        assert_eq!((code, result.as_str()), (expected_code, ""), "{arguments}: {errors}");
        errors
    }
}
