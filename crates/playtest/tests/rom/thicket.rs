//! Overgrowth with the basket: its set-up, its year, pruning, its lessons and its records.

use boughfall_playtest::games::overgrowth::{HOW_TO_PLAY_ROW, PLAY_ROW, PLAYER_ROW, RULES_ROW};
use boughfall_playtest::games::thicket::{self, Mirror, beat_rivals, before_pruning, before_row, taken};
use boughfall_playtest::games::{Entry, PauseRow, bough, profiles, records};
use boughfall_playtest::{Keys, Player};
use logic::Character;
use logic::bough::{Omen, Pace, Season, Thicket};
use logic::modes::overgrowth::Survival;
use logic::replay::Which;
use logic::save::{Guide, Solo};

use crate::overgrowth::differences;
use crate::sight::says;

/// By then a row has been shown, and the mist has lifted.
const SETTLED: u32 = 120;

/// The colours of the backdrop's first palette, its first tiles and both its maps.
fn backdrop(player: &Player) -> Vec<u8> {
    let parts = [(0x0500_0000, 32), (0x0600_0000 + 1201 * 32, 200 * 32), (0x0600_F000, 4096)];
    parts.into_iter().flat_map(|(address, length)| player.emulator.read_bytes(address, length)).collect()
}

fn word_for(omen: Omen) -> &'static str {
    match omen {
        Omen::Glut(_) => "Glut",
        Omen::ColdSnap => "snap",
        Omen::Lull => "Lull",
    }
}

#[track_caller]
fn assert_almanac(player: &Player, rules: &Thicket) {
    assert!(says(player, &format!("Level {}", rules.level().unwrap())), "row {}", rules.rows());
    assert_eq!(says(player, "held"), rules.rows_held() > 0, "row {}", rules.rows());
    assert_eq!(says(player, "coming"), rules.omen().is_some(), "row {}", rules.rows());
    assert!(rules.omen().is_none_or(|omen| says(player, word_for(omen))));
}

#[test]
fn a_year_keeps_step_with_the_rules_shows_each_season_and_event_and_replays_to_its_score() {
    let player = &mut Player::with_profile(beat_rivals);
    player.emulator.set_drawing(false);
    let mut mirror = player.start_thicket(Pace::Growing, Character::Tansy);
    let (mut backdrops, mut events) = (vec![backdrop(player)], Vec::new());
    while mirror.rules.rows() < 24 {
        assert!(!mirror.rules.is_over(), "at row {}", mirror.rules.rows());
        let omen = mirror.rules.omen();
        let (_, grown) = mirror.play(player, true);
        mirror.assert_shown(player);
        if grown.is_none() {
            continue;
        }
        mirror.wait(player, SETTLED);
        let (rules, row) = (&mirror.rules, mirror.rules.rows());
        let (afresh, _) = Player::continuing_thicket(rules);
        assert_eq!(differences(player, &afresh), [], "after row {row}");
        assert!(backdrop(player) == backdrop(&afresh), "after row {row}");
        [&*player, &afresh].into_iter().for_each(|player| assert_almanac(player, rules));
        if row % 6 == 0 {
            assert!(says(player, Season::of_level(rules.level().unwrap()).name()));
            backdrops.push(backdrop(player));
        } else if let Some(word) = omen.map(word_for) {
            assert!(says(player, word) && says(player, "is here"), "{word}");
            events.push(word);
        }
    }
    assert!(["Glut", "snap", "Lull"].iter().all(|word| events.contains(word)), "{events:?}");
    assert!(backdrops[4] == backdrops[0] && (1..4).all(|at| !backdrops[..at].contains(&backdrops[at])));
    while !mirror.rules.is_over() {
        mirror.wait(player, 1);
    }
    let score = mirror.rules.game().score();
    player.expect("lost").assert_smooth();
    assert_eq!(player.cut_power().open_page(Solo::Overgrowth).winner(), Some((score, "MED".into())));
    assert!(says(player, "with the basket"));

    player.start_replay(Which::Last).tap(Keys::R);
    let mut seen = Vec::new();
    while !player.wait(10).is("over") {
        seen.extend(backdrops.iter().position(|known| *known == backdrop(player)));
    }
    seen.dedup();
    assert_eq!(seen[..5], [0, 1, 2, 3, 0]);
    assert_eq!(player.watch_to_the_end().0, score);
    player.assert_smooth();
}

#[test]
fn a_season_turns_whatever_interrupts_it() {
    let thicket = before_row(|it| it.rows() == 5);
    let interruptions: [fn(&mut Player); 3] = [
        |player| _ = player.press(Keys::START).press(Keys::START),
        |player| _ = player.pause_and_choose(PauseRow::Options).press(Keys::B).press(Keys::START),
        |player| _ = player.cut_power().carry_on().expect("pause").press(Keys::START),
    ];
    for (interrupt, frames) in interruptions.into_iter().zip([10, 34, 50]) {
        let (mut player, mut mirror) = Player::continuing_thicket(&thicket);
        let spring = backdrop(&player);
        mirror.wait_for_row(&mut player, frames);
        player.assert_smooth();
        interrupt(&mut player);
        let (afresh, _) = Player::continuing_thicket(&mirror.rules);
        player.expect("bough").wait(SETTLED).assert_smooth();
        assert!(
            backdrop(&player) == backdrop(&afresh) && backdrop(&player) != spring,
            "after {frames} frames"
        );
        assert_eq!(differences(&player, &afresh), []);
        assert_almanac(&player, &mirror.rules);
    }
}

#[test]
fn the_guide_tells_when_each_gift_prunes_and_then_two_rows_are_held() {
    for character in Character::ALL {
        let ((thicket, [least, most]), needed) =
            (before_pruning(character), character.gift().pieces_to_prune());
        let (mut player, mut mirror) = Player::continuing_thicket(&thicket);
        let player = &mut player;
        mirror.tap(player, Keys::DOWN);
        for (aim, words) in
            [(least, format!("{} of {needed}", taken(&thicket, least))), (most, "Prunes!".into())]
        {
            mirror.aim(player, aim);
            mirror.wait(player, 12);
            assert!(says(player, &words), "{character:?}: {words}");
        }
        mirror.tap(player, Keys::A);
        while mirror.rules.basket_game().is_flying() {
            mirror.wait(player, 1);
        }
        mirror.wait(player, 40);
        assert!(says(player, "Pruned!") && says(player, "2 rows"), "{character:?}");
        for rows_left in [1, 0] {
            while mirror.rules.rows_held() > rows_left {
                mirror.wait(player, 1);
            }
            mirror.wait(player, 20);
            mirror.assert_shown(player);
            assert_eq!([says(player, "1 row"), says(player, "held")], [rows_left == 1; 2], "{character:?}");
        }
        assert!(!says(player, "Pruned!"));
        player.assert_smooth();
    }
}

#[test]
fn a_short_guide_tells_only_what_pruning_needs() {
    let (thicket, [_, most]) = before_pruning(Character::Medlar);
    let mut player = Player::with_profile(|save| {
        thicket::keep(save, &thicket);
        save.options.edit().guide = Guide::Short;
    });
    let mut mirror = Mirror::new(player.carry_on().press(Keys::START), thicket);
    mirror.tap(&mut player, Keys::DOWN);
    mirror.aim(&mut player, most);
    assert!(says(player.wait(12), "Take 6"));
}

#[test]
fn the_setup_offers_those_who_were_beaten_and_keeps_the_choice() {
    let player = &mut Player::new();
    player.enter(Entry::Overgrowth).step_right(PLAYER_ROW, 1).wait(10);
    assert!(says(player, "Medlar") && says(player, "Beat a rival"));

    let player = &mut Player::with_profile(|save| save.milestones.edit().rivals_beaten = [2, 0]);
    player.enter(Entry::Overgrowth);
    for character in [Character::Burr, Character::Tansy, Character::Medlar, Character::Burr] {
        player.step_right(PLAYER_ROW, 1).wait(10);
        assert!(says(player, character.name()) && says(player, character.gift().name()), "{character:?}");
    }
    for character in [Some(Character::Burr), None] {
        player.step_right(RULES_ROW, character.is_none().into()).finish_saving().assert_smooth();
        let player = &mut player.switched_off_and_on();
        player.enter(Entry::Overgrowth).choose(PLAY_ROW).skip_lessons().press(Keys::START).finish_saving();
        let thicket = profiles::snapshot::<Survival>(&player.profile()).unwrap().thicket;
        assert_eq!(thicket.basket_game().basket().map(|basket| basket.character()), character);
        assert_eq!(thicket.level(), character.map(|_| 1));
    }
}

#[test]
fn the_card_of_every_gift_names_what_it_takes_to_prune() {
    let player = &mut Player::with_profile(beat_rivals);
    player.enter(Entry::Overgrowth);
    for character in Character::ALL {
        assert!(says(player.wait(10), &format!("Take {} to hold", character.gift().pieces_to_prune())));
        player.step_right(PLAYER_ROW, 1);
    }
}

/// Whether any page of the lesson that is up says one of these.
fn any_page_says(player: &mut Player, texts: &[&str]) -> bool {
    (0..player.expect("lesson").value("pages")).any(|_| {
        let is_said = texts.iter().any(|text| says(player, text));
        player.press(Keys::RIGHT);
        is_said
    })
}

#[test]
fn no_lesson_of_overgrowth_speaks_of_winning_the_round() {
    const WINNING: &[&str] = &["to win", "the round", "against par"];
    assert!(any_page_says(Player::new().enter(Entry::Seasons).press(Keys::A).skip_scenes(), WINNING));
    for (is_plain, row) in
        [(false, PLAY_ROW), (false, HOW_TO_PLAY_ROW), (true, PLAY_ROW), (true, HOW_TO_PLAY_ROW)]
    {
        let player = &mut Player::new();
        player.enter(Entry::Overgrowth).step_right(RULES_ROW, is_plain.into()).choose(row);
        assert!(!any_page_says(&mut player.twin(), WINNING), "{is_plain}, {row}");
        assert_eq!(any_page_says(&mut player.twin(), &["holds two rows back"]), !is_plain);
        if row == PLAY_ROW && !is_plain {
            // The rest of the year is taught in the second game.
            player.skip_lessons().wait(200).pause_and_choose(PauseRow::Restart);
            assert!(!any_page_says(&mut player.twin(), WINNING));
        }
        for words in ["a lull holds one", "starts a season", "A glut is"] {
            assert_eq!(any_page_says(&mut player.twin(), &[words]), !is_plain, "{words}");
        }
    }
}

#[test]
fn records_keep_the_plain_tables_beside_the_new_ones() {
    let old = records::widest_save();
    let player = &mut Player::at_records(&old);
    for (turn, caption) in [(Keys::DOWN, "Plain rules"), (Keys::SELECT, "Growing, Plain rules")] {
        assert!(says(player, caption) && player.winner().is_some(), "{caption}");
        assert!(!says(player.press(turn).wait(20), caption) && player.winner().is_none(), "{caption}");
        player.press(Keys::R);
    }

    let player = &mut Player::with_save(&old);
    player.start_seasons().play_turns(&bough::season_rounds()[0].proof).expect("won").finish_saving();
    let new = player.cut_power().open_page(Solo::Seasons).winner().expect("the round was won").0;
    assert!(new < logic::TOP_SCORE);
    assert_eq!(player.press(Keys::DOWN).winner().map(|(score, _)| score), Some(logic::TOP_SCORE));
}
