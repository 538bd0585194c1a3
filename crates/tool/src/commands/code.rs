use std::path::PathBuf;

use formats::Error;
use formats::round::{self, print_made};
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
            Self::Encode { round } => {
                round::read(round).map(|file| format!("{}\n", share::encode(&file.round)))
            }
            Self::Decode { code } => {
                share::decode(&code.concat()).map(print_made).map_err(|cause| Error::in_file("code", cause))
            }
        });
    }
}
