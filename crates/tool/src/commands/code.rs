use std::path::{Path, PathBuf};

use formats::round::{self, print_shared};
use formats::{Error, text};
use logic::share::{self, SharedRound};

use crate::report::Report;

/// Turn a round into a share code, or a code into a round
#[derive(clap::Subcommand)]
pub enum Code {
    /// Print each round's share code
    Encode {
        /// Round files. With several, each code is followed by its file's path
        #[arg(required = true, value_name = "ROUND")]
        rounds: Vec<PathBuf>,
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
        match self {
            Self::Encode { rounds } => {
                rounds
                    .iter()
                    .for_each(|path| report.add_line(encode(path), (rounds.len() > 1).then_some(path)));
            }
            Self::Decode { code } => {
                let shared =
                    share::decode_shared(&code.concat()).map_err(|cause| Error::in_file("code", cause));
                report.add(shared.map(|shared| print_shared(&shared)));
            }
        }
    }
}

/// In the first version if that holds all of it, so that release 0.1.0 can read it.
fn encode(path: &Path) -> Result<String, Error> {
    let file = round::parse_for_one_screen(&text::read(path)?, path, "a share code")?;
    let code = if file.author.is_none() && file.twists.is_plain() && !file.forbids_basket {
        share::encode(&file.round)
    } else {
        share::encode_shared(&SharedRound { level: file.level(), maker: file.maker() })
    };
    Ok(code.to_string())
}
