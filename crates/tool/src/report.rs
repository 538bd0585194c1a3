//! Where results and refusals go, and the exit code that they add up to.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Default)]
pub struct Report {
    has_printed: bool,
    has_failed: bool,
}

impl Report {
    /// Tells what became of one file. A refusal stops nothing, so that one run names every bad file.
    pub fn add(&mut self, outcome: Result<String, formats::Error>) {
        match outcome {
            Ok(result) => self.print(&result),
            Err(refusal) => self.fail(refusal),
        }
    }

    /// The same for a result of one line, which needs no gap. Among several, it ends with the `path` of its file.
    pub fn add_line(&mut self, outcome: Result<String, formats::Error>, path: Option<&Path>) {
        let path = path.map(|path| format!(" {}", path.display())).unwrap_or_default();
        self.has_printed = false;
        self.add(outcome.map(|result| format!("{result}{path}\n")));
    }

    /// Tells of something that was passed over. The run still succeeds.
    pub fn warn(&self, warning: &formats::Error) {
        _ = io::stderr().write_all((warning.as_warning() + "\n").as_bytes());
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    fn print(&mut self, result: &str) {
        let gap = if self.has_printed { "\n" } else { "" };
        self.has_printed = true;
        // A closed pipe only means that the reader, such as `head`, has seen enough.
        if let Err(why) = write!(io::stdout(), "{gap}{result}")
            && why.kind() != ErrorKind::BrokenPipe
        {
            self.fail(format!("cannot write the result: {why}"));
        }
    }

    pub fn fail(&mut self, message: impl Display) {
        self.has_failed = true;
        // If standard error is closed too, the exit code is all that is left.
        _ = writeln!(io::stderr(), "{message}");
    }
}
