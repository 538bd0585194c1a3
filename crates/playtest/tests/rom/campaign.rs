//! Every round and riddle from a blank save, and the rest of the year from a released one.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use boughfall_playtest::games::levels::{self, RIDDLES, SEASONS, YEAR};
use boughfall_playtest::games::{Entry, map, riddles, saves, seasons};
use boughfall_playtest::{Keys, Player};
use formats::round::LevelFile;
use logic::bough::twist::Twist;
use logic::bough::{Move, Piece, Season};
use logic::campaign::{STOPS, YearProgress};
use logic::modes::riddles::Riddles;
use logic::session::Mode;

/// Plays a proof, and stops at the results. In a plain round it does not wait for the harvests to be shown.
fn win(player: &mut Player, file: &LevelFile) {
    let (name, mut game) = (&file.round.name, file.begin());
    println!("{name}");
    let hasty_turns = file.plain_proof().filter(|_| file.level().twists == Default::default());
    for &turn in hasty_turns.iter().flatten() {
        shoot_in_haste(player, game.game(), turn);
        game.play(turn.into());
        assert_shows_score(player, game.game(), name);
    }
    if hasty_turns.is_none() {
        player.play_proof(file);
        file.proof.iter().for_each(|&turn| _ = game.play(turn));
    }
    assert_eq!(player.expect("won").value("acorns"), 3, "acorns in {name}");
    player.wait_until("the whole score", |report| report.value("tally") == game.game().score() as i32);
    player.assert_smooth();
}

fn shoot_in_haste(player: &mut Player, game: &logic::bough::Game, turn: Move) {
    player.shoot(turn);
    let mut flight = game.clone();
    flight.point(turn.aim);
    flight.steer(logic::bough::Input { shoot: true, ..Default::default() });
    while flight.in_the_air().is_some() {
        flight.advance();
        player.wait(1);
    }
}

fn assert_shows_score(player: &Player, game: &logic::bough::Game, name: &str) {
    assert_eq!(
        [player.value("shots"), player.value("score")],
        [game.shots().into(), game.score() as i32],
        "{name}"
    );
}

/// Reads through the lesson that is up, if one is, and gives its pages.
fn read_lessons(player: &mut Player) -> usize {
    player.wait(2).wait_until("rest", |report| report.at_rest);
    let pages = if player.screen() == "lesson" { player.value("pages") as usize } else { 0 };
    player.press_times(Keys::A, pages);
    player.expect("bough");
    pages
}

/// From the last results to the map.
fn watch_the_ending(player: &mut Player) {
    let mut screens = Vec::new();
    while player.screen() != "map" && screens.len() < 1000 {
        screens.push(player.press(Keys::A).screen());
    }
    screens.dedup();
    assert!(screens.ends_with(&["ending", "credits", "map"].map(String::from)), "{screens:?}");
}

/// A player on a blank save, and what they have been taught.
struct Pupil {
    player: Player,
    /// The pages that come before each of the rounds ahead, besides those on what is on its board.
    rules: std::slice::Iter<'static, usize>,
    pieces: HashSet<Discriminant<Piece>>,
    twists: HashSet<Twist>,
}

impl Pupil {
    fn on_the_map(entry: Entry, rules: &'static [usize]) -> Self {
        let mut player = Player::new();
        player.emulator.set_drawing(false);
        player.enter(entry).expect("map");
        Self { player, rules: rules.iter(), pieces: HashSet::new(), twists: HashSet::new() }
    }

    /// From the map, or from the results before. Says whether a scene came first.
    fn win_next(&mut self, file: &LevelFile) -> bool {
        let has_scene = self.player.press(Keys::A).screen() == "story";
        while self.player.screen() == "story" {
            self.player.press(Keys::A);
        }
        // A prop plays as a knot, but is taught with its twist.
        let board = file.begin().game().board().clone();
        let is_prop = |cell| board.tile(cell).is_some_and(|tile| tile.prop().is_some());
        let pieces =
            board.pieces().filter(|&(cell, piece)| !matches!(piece, Piece::Fruit(_)) && !is_prop(cell));
        let new_pieces = pieces.filter(|(_, piece)| self.pieces.insert(discriminant(piece))).count();
        let twists = file.level().twists;
        let new_twists = twists.kinds().filter(|&twist| self.twists.insert(twist)).count();
        let (pages, due) = (read_lessons(&mut self.player), self.rules.next().unwrap_or(&0) + new_pieces);
        let has_more_to_teach = new_twists > 0 || twists.visitor().is_some();
        assert!(
            pages == due || pages > due && has_more_to_teach,
            "{pages} lessons before {}",
            file.round.name
        );
        win(&mut self.player, file);
        has_scene
    }
}

#[test]
fn every_round_is_won_by_its_proof_from_a_blank_save_to_the_credits() {
    // Matching and the mode's own rule come first. Windfall with the basket and its gift, par, streaks and the lift follow.
    let mut pupil = Pupil::on_the_map(Entry::Seasons, &[2, 3, 1, 1, 1]);
    let (path, byways): (Vec<_>, Vec<_>) =
        seasons::in_order().partition(|&round| YEAR.place_of(round).route.is_main_path());
    for (count, &round) in path.iter().enumerate() {
        let has_scene = pupil.win_next(seasons::file_of(round));
        assert!(has_scene || count == 0 || count % STOPS > 0, "no scene before {}", YEAR.place_of(round));
    }
    watch_the_ending(&mut pupil.player);

    for round in byways {
        if YEAR.place_of(round).step == 0 {
            pupil.player.expect("map").walk_to(round);
        }
        pupil.win_next(seasons::file_of(round));
        if YEAR.after(round).is_none() {
            pupil.player.press(Keys::A);
        }
    }
    pupil.player.assert_smooth();
    let progress = YearProgress::of(&YEAR, &pupil.player.finish_saving().profile());
    assert_eq!(progress.all_acorns() as usize, 3 * YEAR.levels.len());
}

#[test]
fn every_riddle_is_won_by_its_proof_from_a_blank_save() {
    let (riddles, mut pupil) = (riddles::all(), Pupil::on_the_map(Entry::Riddles, &[2, 1]));
    riddles.iter().for_each(|file| _ = pupil.win_next(&file.clone().into()));
    let player = pupil.player.press(Keys::A).expect("map");
    player.assert_smooth();
    assert_eq!(player.profile().progress(Riddles::ID, *RIDDLES).all_acorns() as usize, 3 * riddles.len());
}

#[test]
fn a_released_save_plays_on_from_midsummer_to_the_credits_and_keeps_its_acorns() {
    const WON: usize = 45;
    let acorns = |round: usize| 1 + (round % 3) as u8;
    let player = &mut Player::with_save(&saves::edited(saves::BLANK, |save| {
        (0..WON).for_each(|round| save.journey.edit().seasons.record(round, acorns(round)));
        save.choices.edit().round = WON as u8 - 1;
    }));
    player.emulator.set_drawing(false);
    assert_eq!(player.enter(Entry::Seasons).expect("map").value("round"), WON as i32);

    // First the round that the release had next, which now lies on a byway.
    let next = levels::at(*SEASONS, WON);
    win(player.open_round(), seasons::file_of(next));
    player.press(Keys::B).skip_scenes().expect("map");

    let first = map::stop(Season::Summer, 0);
    let path: Vec<_> = std::iter::successors(Some(first), |&round| YEAR.after(round)).collect();
    assert_eq!(path.len(), 3 * STOPS);
    player.walk_to(first);
    path.iter().for_each(|&round| win(player.open_round(), seasons::file_of(round)));
    watch_the_ending(player);

    // Spring's visitors, whom the release did not have, are still to be met.
    player.walk_to(map::stop(Season::Spring, 2)).assert_smooth();
    let progress = YearProgress::of(&YEAR, &player.finish_saving().profile());
    for round in (0..WON).map(|index| levels::at(*SEASONS, index)) {
        let was_replayed = path.iter().any(|stop| stop.id() == round.id());
        assert_eq!(progress.acorns(round), if was_replayed { 3 } else { acorns(round.index()) });
    }
}
