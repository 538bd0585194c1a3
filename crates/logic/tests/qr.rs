//! The QR codes against a library's.

use boughfall_logic::share::{ALPHABET, LONGEST_CODE, qr};
use boughfall_logic::{Rng, job};
use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

#[test]
fn a_code_of_every_length_has_the_modules_that_a_library_gives_it() {
    let mut rng = Rng::new(1);
    for length in (1..=LONGEST_CODE).flat_map(|length| [length; 3]) {
        let code: String = (0..length).map(|_| char::from(ALPHABET[rng.below(ALPHABET.len())])).collect();
        let (segments, mask) = ([QrSegment::make_alphanumeric(&code)], Some(Mask::new(0)));
        let theirs = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            Version::MAX,
            mask,
            false,
        )
        .unwrap();
        let row = |y| (0..theirs.size()).rfold(0, |row, x| row << 1 | u64::from(theirs.get_module(x, y)));
        assert_eq!(
            job::finish(qr::modules(&code)),
            (0..theirs.size()).map(row).collect::<Vec<_>>(),
            "{code}"
        );
    }
}
