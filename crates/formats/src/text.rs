//! Text files, however an editor saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Error;

/// No level comes near this, so a larger file is a mistake and is not read to its end.
pub const MAX_BYTES: usize = 1_000_000;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// What Windows keeps at 0x80 to 0x9F, where Latin-1 has only control codes.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads a file's text, with `\n` between its lines and no byte-order mark.
pub fn read(path: impl AsRef<Path>) -> Result<String, Error> {
    TextFile::read(path).map(|file| file.text)
}

/// A file's text and the way it was saved, so that it can be changed and saved the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    /// With `\n` between its lines and no byte-order mark.
    pub text: String,
    encoding: Encoding,
    has_mark: bool,
    line_ending: &'static str,
}

impl TextFile {
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let bytes = read_start(path).map_err(|why| Error::cannot("read", path, why))?;
        Self::from_bytes(&bytes).map_err(|cause| Error::in_file(path, cause))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, &'static str> {
        if bytes.len() > MAX_BYTES {
            return Err("the file is larger than 1 MB");
        }
        let encoding = Encoding::of(bytes);
        let text = encoding.decode(bytes).ok_or("the text's encoding is broken: save it as UTF-8")?;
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
        self.encoding.encode(&text)
    }
}

/// Drops the byte-order mark, and ends every line with `\n` alone.
pub(crate) fn normalise(text: &str) -> String {
    text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads at most one byte too many. Pipes and devices have no size to ask for, and some never end.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
    Latin1,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        // Without a mark, UTF-16 shows in the zero half of its first character.
        match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16Big,
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8,
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::Latin1,
        }
    }

    fn decode(self, bytes: &[u8]) -> Option<String> {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, []) = bytes.as_chunks() else { return None };
            char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
        };
        match self {
            Self::Utf8 => String::from_utf8(bytes.to_vec()).ok(),
            Self::Utf16Little => utf16(u16::from_le_bytes),
            Self::Utf16Big => utf16(u16::from_be_bytes),
            Self::Latin1 => Some(bytes.iter().copied().map(latin1_char).collect()),
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        let latin1_byte = |wanted| (0..=u8::MAX).find(|&byte| latin1_char(byte) == wanted).unwrap_or(b'?');
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Latin1 => text.chars().map(latin1_byte).collect(),
        }
    }
}

fn latin1_char(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|index| WINDOWS_EXTRAS.chars().nth(index.into())).unwrap_or(byte.into())
}
