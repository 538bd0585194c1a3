//! What becomes of a whole tune's notes.

use agb_tracker_interop::PatternEffect;
use boughfall_tunes::{Track, read, resample_notes, resample_notes_within};

fn title() -> Track {
    read(include_bytes!("../../../sfx/tunes/title.xm")).unwrap()
}

fn bytes(track: &Track) -> usize {
    track.samples.iter().map(|sample| sample.data.len()).sum()
}

/// How long each slot's sample lasts, unless it has none or loops. That goes with its pitch.
fn lengths(track: &Track) -> Vec<Option<f64>> {
    let length = |slot: &agb_tracker_interop::PatternSlot| {
        let sample = &track.samples[usize::from(slot.sample).checked_sub(1)?];
        (!sample.should_loop).then(|| sample.data.len() as f64 / f64::from(slot.speed.to_raw()))
    };
    track.pattern_data.iter().map(length).collect()
}

#[test]
fn with_less_room_fewer_notes_play_straight_but_all_keep_their_pitch() {
    let straight_notes = [0, 600_000, usize::MAX].map(|room| {
        let mut tracks = [title()];
        resample_notes_within(room, &mut tracks);
        assert!(room == 0 || bytes(&tracks[0]) <= room);
        for (old, new) in lengths(&title()).into_iter().zip(lengths(&tracks[0])) {
            assert!((new.unwrap_or(1.0) / old.unwrap_or(1.0) - 1.0).abs() < 0.004, "{old:?} became {new:?}");
        }
        tracks[0].pattern_data.iter().filter(|slot| slot.speed == 1.into()).count()
    });
    assert!(straight_notes.is_sorted_by(|a, b| a < b), "{straight_notes:?}");
    assert_eq!(straight_notes[2], title().pattern_data.iter().filter(|slot| slot.sample != 0).count());
}

#[test]
fn a_tune_that_bends_a_note_stays_as_it_is() {
    let mut tracks = [title()];
    tracks[0].pattern_data.to_mut()[0].effect2 = PatternEffect::Arpeggio(1.into(), 2.into());
    resample_notes(&mut tracks);
    assert_eq!((bytes(&tracks[0]), lengths(&tracks[0])), (bytes(&title()), lengths(&title())));
}

#[test]
fn a_file_that_is_no_module_is_named() {
    let error = boughfall_tunes::as_on_the_cartridge(&["Cargo.toml"]).unwrap_err();
    assert!(format!("{error:#}").starts_with("Cargo.toml: cannot read the module"), "{error:#}");
}
