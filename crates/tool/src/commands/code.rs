use std::path::{Path, PathBuf};

use formats::round::{self, print_made};
use formats::{Error, text};
use logic::share;

use crate::report::Report;

/// Turn a round into a share code, or a code into a round
#[derive(clap::Subcommand)]
pub enum Code {
    /// Print a round's share code
    Encode {
        /// A round file
        round: PathBuf,
    },
    /// Print the round that a share code holds
    Decode {
        /// Letter case, spaces and dashes do not matter
        #[arg(required = true)]
        code: Vec<String>,
    },
}

impl Code {
    pub fn run(&self, report: &mut Report) {
        report.add(match self {
            Self::Encode { round } => encode(round),
            Self::Decode { code } => {
                share::decode(&code.concat()).map(print_made).map_err(|cause| Error::in_file("code", cause))
            }
        });
    }
}

fn encode(path: &Path) -> Result<String, Error> {
    let file = round::parse_with_basket(&text::read(path)?, path, "a share code")?;
    Ok(format!("{}\n", share::encode(&file.round)))
}
