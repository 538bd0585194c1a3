//! The reader of text files.

use boughfall_formats::Error;
use boughfall_formats::text::{self, MAX_BYTES, TextFile};

fn read(bytes: &[u8]) -> Result<TextFile, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    TextFile::read(&file)
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_encoding_gives_the_same_text_and_is_saved_back_unchanged() {
    for bytes in [
        "aé\n’\n".into(),
        "aé\r’\r".into(),
        "\u{feff}aé\r\n’\r\n".into(),
        b"a\xe9\r\n\x92\r\n".to_vec(),
        utf16("\u{feff}aé\r\n’\r\n", u16::to_le_bytes),
        utf16("\u{feff}aé\n’\n", u16::to_be_bytes),
        utf16("aé\n’\n", u16::to_le_bytes),
        utf16("aé\n’\n", u16::to_be_bytes),
    ] {
        let file = read(&bytes).unwrap();
        assert_eq!(file.text, "aé\n’\n");
        assert_eq!(file.to_bytes(), bytes);
    }
}

#[test]
fn every_byte_of_a_windows_file_is_saved_back_and_what_it_cannot_hold_is_a_question_mark() {
    let bytes: Vec<u8> = (1..=u8::MAX).filter(|&byte| byte != b'\r').collect();
    let mut file = read(&bytes).unwrap();
    assert!(file.text.contains("€\u{81}‚ƒ") && file.text.ends_with("þÿ"));
    assert_eq!(file.to_bytes(), bytes);
    file.text = "é→".into();
    assert_eq!(file.to_bytes(), b"\xe9?");
}

#[test]
fn text_that_breaks_its_own_encoding_is_refused() {
    for bytes in [&b"\xef\xbb\xbfa\xe9"[..], b"\xff\xfea\0b", b"\xfe\xff\xd8\0\0a"] {
        assert_eq!(read(bytes).unwrap_err().cause, "the text's encoding is broken: save it as UTF-8");
    }
}

#[test]
fn one_megabyte_is_the_most() {
    assert_eq!(read(&vec![b' '; MAX_BYTES]).unwrap().text.len(), MAX_BYTES);
    assert_eq!(read(&vec![b' '; MAX_BYTES + 1]).unwrap_err().cause, "the file is larger than 1 MB");
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    assert_eq!(text::read("/dev/zero").unwrap_err().to_string(), "/dev/zero:1: the file is larger than 1 MB");
}

#[test]
fn a_picture_is_not_text() {
    assert_eq!(
        read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().cause,
        "this is not a text file: it has NUL bytes"
    );
}
