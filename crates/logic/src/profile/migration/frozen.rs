//! The release's levels, by the places and marks that format 1 knew them by. This never changes.

use crate::level::LevelId;
use crate::save::Solo;

pub struct MarkedSet {
    /// A hash of its name.
    pub mark: u16,
    /// A hash of all of it, which a replay holds.
    pub fingerprint: u32,
    pub id: LevelId,
}

pub fn round(place: u8) -> LevelId {
    ROUNDS.get(usize::from(place)).map_or_else(|| unknown(Solo::Seasons, place.into()), |&id| LevelId(id))
}

/// Where the release had this round of Seasons, from 0.
pub fn released_place(round: LevelId) -> Option<u8> {
    ROUNDS.iter().position(|&id| id == round.0).map(|place| place as u8)
}

pub fn riddle(place: u8) -> LevelId {
    RIDDLES.get(usize::from(place)).map_or_else(|| unknown(Solo::Riddles, place.into()), |&id| LevelId(id))
}

/// For a level that the release did not have. What was saved of it is kept, though no level has this identity.
pub fn unknown(solo: Solo, place_or_mark: u16) -> LevelId {
    LevelId::of(&(solo as u8, place_or_mark))
}

/// Spring's first to winter's last.
const ROUNDS: [u32; 120] = [
    0x56576d20, 0x2a1eac41, 0xd2aa153d, 0x39a87b2b, 0xbf4b9b31, 0x653e8bef, 0x728fe57b, 0x9b0aff69,
    0xf97d74cb, 0x31f4ae7d, 0x422e34a7, 0xd2927581, 0x8336b9ef, 0xf6224261, 0x8c96b30a, 0xf9ff40dc,
    0x734aab9f, 0xff0012f1, 0x08396c66, 0xe2173165, 0x1307505c, 0x46a3e8c4, 0x5f6af126, 0x3d5858f6,
    0xf1f1903f, 0x7a2a004a, 0x3e38fead, 0x0f11844c, 0x3ddcf9b2, 0xeed34a37, 0x7ad7e363, 0xa257e227,
    0x85c4c41e, 0x35c1c69e, 0x5e96a931, 0x401ac72e, 0x68d83661, 0x57e0a9f3, 0x8c8ea50a, 0xd641727c,
    0x54237c93, 0x29ba819e, 0x98a05045, 0xa342f380, 0x706f0077, 0x96b050d2, 0xf9fcd6ea, 0xdd799616,
    0x34464d0e, 0x541243ad, 0x58dba587, 0x96e568de, 0x6acc869a, 0x39a5416a, 0xb690d4b8, 0x3820b50c,
    0x03ebd43d, 0x68ffca22, 0xb29a8fb6, 0x90cf615e, 0x7bea1e43, 0xe3e40b32, 0xcacdf92e, 0x169d1c68,
    0xdae63393, 0xfde44887, 0xfe0fbe4e, 0x173bd5aa, 0x3f4f5b20, 0x85615dea, 0xf45932fd, 0xccfafea1,
    0xe05c8e4b, 0x8dd4e69b, 0x921fcb66, 0x3802a05a, 0xf996c1e4, 0x6a0f059d, 0x6916929d, 0xd7cc8287,
    0x23278999, 0xf4b4de2b, 0x72264fcb, 0x31af66d8, 0x7de62854, 0xba2cc3e0, 0x5273b37b, 0xcd800524,
    0x272bab9d, 0x9bd30f88, 0x8c2c35d3, 0x1163f617, 0x304271e0, 0xfbe246cd, 0x533df3a3, 0x87e6c438,
    0x497c7fcc, 0x92f81b5b, 0xcaec2604, 0xbaeeeb2c, 0x0f80e831, 0x9f4bbfac, 0x6ec51bad, 0x3690f388,
    0x4b8b2bd1, 0x12fb9901, 0xa7d3ef47, 0x6a963a0e, 0xa4e75ced, 0xb0dfe093, 0xe78174ce, 0xbafee4f1,
    0xf5f322b5, 0x34a7e031, 0x017a4b09, 0xfadea309, 0xa5cfabeb, 0xc9ab840c, 0xba63efd0, 0xb7349ecb,
];

const RIDDLES: [u32; 40] = [
    0x8231cfce, 0x427c63f5, 0xb5efdde4, 0x763506cf, 0x6872d4ad, 0x0a17bb71, 0xb22903df, 0x80cdacbb,
    0xa8fc6c6b, 0x4349da17, 0xe139b500, 0x659e6092, 0x1311531e, 0xef3fcbce, 0x67b80bcd, 0x9eef8cad,
    0xfb2deff5, 0xad873a2c, 0x91f153c3, 0x8d185c2b, 0x3d52c162, 0x93a45e32, 0xfcfd8a87, 0x816cb051,
    0x3c3d8f27, 0x539386dc, 0x45f7dcd2, 0x35410e43, 0x4695218e, 0x3eb93b9f, 0xcc530361, 0x18ca76dc,
    0x69982d7b, 0xb942daa2, 0xd9625d96, 0xb54b5030, 0x960e769c, 0xeaa355a9, 0xb8ed13da, 0x01cb4dc6,
];

pub const SETS: [MarkedSet; 4] = [
    MarkedSet { mark: 0xd76a, fingerprint: 0xac51c384, id: LevelId(0x79ead365) }, // Barn Floor
    MarkedSet { mark: 0x4316, fingerprint: 0x833b332e, id: LevelId(0x58c58f66) }, // Kindling
    MarkedSet { mark: 0x509d, fingerprint: 0x2906a77c, id: LevelId(0x83f44c04) }, // Market
    MarkedSet { mark: 0x7d13, fingerprint: 0xf281c476, id: LevelId(0x8e068f00) }, // Timber
];
