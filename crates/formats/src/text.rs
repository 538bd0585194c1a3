//! Text files, however an editor saved them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Error;

/// No level comes near this, so a larger file is a mistake and is not read to its end.
pub const MAX_BYTES: usize = 1_000_000;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads a file's text, with `\n` between its lines and no byte-order mark.
pub fn read(path: impl AsRef<Path>) -> Result<String, Error> {
    TextFile::read(path).map(|file| file.text)
}

/// A file's text and the way it was saved, so that it can be changed and saved the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    /// With `\n` between its lines and no byte-order mark.
    pub text: String,
    encoding: &'static Encoding,
    has_mark: bool,
    line_ending: &'static str,
}

impl TextFile {
    /// Refuses a file that is larger than [`MAX_BYTES`], or is not text.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::read_from(File::open(path).map_err(|why| Error::cannot("read", path, why))?, path)
    }

    /// Reads a file that is open already. `path` is only for messages.
    pub fn read_from(file: impl Read, path: &Path) -> Result<Self, Error> {
        // At most one byte too many: pipes and devices have no size to ask for, and some never end.
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|why| Error::cannot("read", path, why))?;
        Self::from_bytes(&bytes).map_err(|cause| Error::in_file(path, cause))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, &'static str> {
        if bytes.len() > MAX_BYTES {
            return Err("the file is larger than 1 MB");
        }
        let encoding = encoding_of(bytes);
        let text = encoding
            .decode_without_bom_handling_and_without_replacement(bytes)
            .ok_or("the text's encoding is broken: save it as UTF-8")?;
        if text.contains('\0') {
            return Err("this is not a text file: it has NUL bytes");
        }
        Ok(Self {
            encoding,
            has_mark: text.starts_with(BYTE_ORDER_MARK),
            line_ending: ["\r\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n"),
            text: normalise(&text),
        })
    }

    /// The text in the encoding and with the line endings that the file had.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut text = self.text.replace('\n', self.line_ending);
        if self.has_mark {
            text.insert(0, BYTE_ORDER_MARK);
        }
        encode(&text, self.encoding)
    }
}

/// Drops the byte-order mark, and ends every line with `\n` alone.
pub(crate) fn normalise(text: &str) -> String {
    text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether the byte at `index` is the line's first, or follows a space.
pub(crate) fn starts_a_word(line: &str, index: usize) -> bool {
    index == 0 || line[..index].ends_with(char::is_whitespace)
}

/// A byte-order mark decides. Without one it is UTF-8, but for the two guesses that old files rely on.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        // UTF-16 shows in the zero half of its first character.
        (None, [1..=0x7f, 0, ..]) => UTF_16LE,
        (None, [0, 1..=0x7f, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// `encoding_rs` serves the web: it writes no UTF-16, and an HTML reference where we have promised a `?`.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    if encoding == UTF_16BE {
        return text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    }
    let is_unmappable = |character: char| encoding.encode(character.encode_utf8(&mut [0; 4])).2;
    encoding.encode(&text.replace(is_unmappable, "?")).0.into_owned()
}
