//! The Plain rules and their rivals are those of release 0.1.0, frame for frame.

use boughfall_logic::bough::duel::Duel;
use boughfall_logic::rivals::Rival;
use boughfall_logic::rivals::bough::DuelPlayer;
use boughfall_logic::versus::fingerprint;

/// The frames of eight games, and a hash of all that could be seen in each frame.
fn trace(rivals: [Rival; 2]) -> (u32, u32) {
    let (mut frames, mut hash) = (0, 0);
    for seed in 0..8 {
        let mut duel = Duel::new(seed, [seed as u8 % 4, seed as u8 / 4]);
        let mut players = [0, 1].map(|side| DuelPlayer::new(rivals[side], seed + 100 * side as u32));
        while duel.outcome().is_none() {
            for (side, player) in players.iter_mut().enumerate() {
                let input = player.play(&duel, side);
                duel.steer(side, input);
            }
            for (side, news) in duel.advance().iter().enumerate() {
                if *news != Default::default() {
                    let side = duel.side(side);
                    let pieces: Vec<_> = side.game().board().pieces().collect();
                    let seen = format!("{hash} {news:?} {pieces:?} {:?}", side.waiting());
                    hash = fingerprint(seen.bytes().map(u32::from));
                }
            }
            hash = fingerprint([hash, duel.fingerprint()]);
        }
        frames += duel.frames();
    }
    (frames, hash)
}

/// This file gave these figures when it was run on the release's own crate. They are never to be renewed.
#[test]
fn plain_games_go_as_they_did_in_the_release() {
    let traces = [0, 1, 2, 3, 4].map(|rung| trace([Rival::ALL[rung], Rival::ALL[(rung + 1) % 5]]));
    let released = [
        (22291, 1386008351),
        (22871, 1073799645),
        (39214, 2502214759),
        (46005, 1350549498),
        (31868, 3216274843),
    ];
    assert_eq!(traces, released);
}
