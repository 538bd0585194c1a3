//! Keeps a picture, a chart or a ROM from being written over a file of another kind.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use formats::Error;
use formats::pack::Rom;
use quick_xml::Reader;
use quick_xml::events::Event;

#[derive(Clone, Copy)]
pub enum OutputKind {
    Png,
    Svg,
    Rom,
}

impl OutputKind {
    /// Goes by what the file holds, since a name can be anything. Call it before anything is printed: the path
    /// may be `/dev/stdout`, sent to a file.
    pub fn check_destination(self, path: &Path) -> Result<(), Error> {
        // Devices, pipes and empty files have nothing to lose, and reading a pipe would wait for ever.
        if !path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
            return Ok(());
        }
        let holds_this_kind = File::open(path).and_then(|file| self.is_kind_of(BufReader::new(file)));
        if holds_this_kind.map_err(|why| Error::cannot("read", path, why))? {
            return Ok(());
        }
        let (kind, option) = match self {
            Self::Png => ("a PNG picture", "-o"),
            Self::Svg => ("an SVG picture", "--chart"),
            Self::Rom => ("a Boughfall ROM", "-o"),
        };
        let cause = format!("it is not {kind}, so it is not written over: give {option} another name");
        Err(Error::in_file(path, cause))
    }

    fn is_kind_of(self, mut file: impl BufRead) -> io::Result<bool> {
        Ok(match self {
            Self::Png => file.fill_buf()?.starts_with(b"\x89PNG\r\n\x1a\n"),
            Self::Svg => has_svg_root(file),
            Self::Rom => Rom::is_ours(file.fill_buf()?),
        })
    }
}

fn has_svg_root(file: impl BufRead) -> bool {
    let (mut reader, mut buffer) = (Reader::from_reader(file), Vec::new());
    reader.config_mut().trim_text(true);
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Decl(_) | Event::DocType(_) | Event::Comment(_) | Event::PI(_)) => {}
            Ok(Event::Start(root) | Event::Empty(root)) => return root.local_name().as_ref() == b"svg",
            _ => return false,
        }
    }
}
