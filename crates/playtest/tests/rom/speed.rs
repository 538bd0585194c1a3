use boughfall_playtest::trials;

/// These are nothing but a game's busiest moments, so only their worst frame has a limit.
const WORST_CASES: [&str; 13] = [
    "Bough, a full board falls",
    "Bough, a full board pops",
    "Cider Press, hint upon hint at 20×15",
    "Cider Press, no hint in a shuffle of nine kinds",
    "Cider Press, one group takes a 20×15 vat",
    "Cider Press, ten deals at 20×15 with nine kinds",
    "Duel, a game with coins against Vesper",
    "Duel, a game with thorns against Tansy",
    "Packs, page upon page of 4,304 levels",
    "Packs, page upon page of 64 packs",
    "Plain Duel, a game against Vesper",
    "Workshop, the longest code and its QR code",
    "64 KB flash: a save of format 1 is migrated",
];

#[test]
fn every_trial_answers_in_one_frame_drops_none_and_keeps_to_its_load() {
    for trial in trials::all() {
        let (name, mut player) = (trial.name, (trial.start)());
        if let Some(key) = trial.lag_key {
            assert_eq!(player.emulator.lag(key), Some(1), "{name}");
        }
        player.assert_smooth();
        (trial.play)(&mut player);
        let figures = player.assert_smooth();
        assert!(figures.worst <= 70.0, "{name}: {figures}");
        let is_light = figures.median <= 25.0 && figures.p99 <= 45.0;
        assert!(is_light || WORST_CASES.contains(&name), "{name}: {figures}");
    }
}
