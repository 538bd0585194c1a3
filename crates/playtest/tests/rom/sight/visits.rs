//! A visitor is where the rules have them, and hides only what they mean to.

use boughfall_playtest::games::visits::{losing_turns, round_of};
use boughfall_playtest::games::{profiles, seasons};
use boughfall_playtest::{Player, canvas_pixel};
use logic::bough::twist::{Tell, TwistGame, Visitor};
use logic::bough::{Aim, Cell, Move, Prop, ROW_HEIGHT};
use logic::modes::seasons::Seasons;

use super::{Sprite, says, sprites};

/// Only a visitor is this large.
fn figure(player: &Player) -> Sprite {
    sprites(player).into_iter().find(|sprite| sprite.size == (64, 64)).expect("the visitor is there")
}

fn left_trunk(game: &TwistGame) -> i32 {
    120 - game.game().board().pixel_width() / 2
}

fn on_screen(game: &TwistGame, cell: Cell) -> (usize, usize) {
    let (centre, top) = (game.game().board().centre(cell), 10 + i32::from(game.game().sunk()) * ROW_HEIGHT);
    ((left_trunk(game) + centre.x) as usize, (top + centre.y) as usize)
}

/// Looks at the screen after each of the first turns of a visit that is being lost.
fn after_idle_turns(visitor: Visitor, mut look: impl FnMut(&mut Player, &TwistGame)) {
    let (player, mut game) = (&mut Player::in_visit(visitor), seasons::file_of(round_of(visitor)).begin());
    for turn in losing_turns(visitor).into_iter().take(7) {
        game.play(turn);
        if game.verdict().is_none() {
            look(player.shoot_turn(turn).see_out().wait(2), &game);
        }
    }
}

#[test]
fn burr_fills_the_cells_in_which_he_stops_shots() {
    after_idle_turns(Visitor::Burr, |player, game| {
        let (burr, body) = (figure(player), game.game().board().props(Prop::Body));
        assert!(!body.is_empty());
        assert!(body.iter().all(|cell| burr.pixels.contains(&on_screen(game, cell))));
    });
}

#[test]
fn the_gales_leaves_look_the_same_whatever_they_hide() {
    let (mut leaves, mut kinds) = (Vec::new(), Vec::new());
    after_idle_turns(Visitor::Gale, |player, game| {
        let canvas = player.board_canvas();
        for cell in game.visit().unwrap().covered().iter() {
            // Without the rows that it shares with the pieces above and below.
            let (x, y) = on_screen(game, cell);
            let square = (y - 5..y + 5).flat_map(|y| (x - 7..x + 7).map(move |x| (x, y)));
            leaves.push(square.map(|(x, y)| canvas_pixel(&canvas, x, y)).collect::<Vec<_>>());
            kinds.push(game.game().board().get(cell));
        }
    });
    assert!(kinds.iter().any(|&kind| kind != kinds[0]));
    assert!(leaves.iter().all(|leaf| *leaf == leaves[0]));
}

#[test]
fn the_eye_turns_gold_for_just_the_aims_that_go_through_it() {
    let game = seasons::file_of(round_of(Visitor::Gale)).begin();
    let (visit, player) = (game.visit().unwrap(), &mut Player::in_visit(Visitor::Gale));
    let Tell::Gale { eye, .. } = visit.tell(game.game().board()) else { panic!("it is the Gale") };
    let (left, top) = ((left_trunk(&game) + eye.x - 16) as usize, (10 + eye.y - 16) as usize);
    let outcomes = (-40..=40).step_by(5).map(Aim::new).map(|aim| {
        let picture = player.aim(aim).wait(12).emulator.picture();
        let ring = (top..top + 32).flat_map(|y| (left..left + 32).map(move |x| (x, y)));
        let is_gold = |&(x, y): &(usize, usize)| matches!(picture.pixel(x, y), [240..=255, 170..=255, 0..60]);
        let is_lit = ring.filter(is_gold).count() > 100;
        assert_eq!(is_lit, visit.landing_by_way_of_eye(game.game(), aim).is_some(), "{aim:?}");
        is_lit
    });
    let outcomes: Vec<_> = outcomes.collect();
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn beside_the_widest_board_no_visitor_and_no_word_hides_a_piece() {
    let rows = "A A L L B B P P A A L L\n B B P P A A L L B B P\n".repeat(3);
    for visitor in Visitor::ALL.into_iter().filter(|it| !matches!(it, Visitor::Burr | Visitor::Queen)) {
        let wind = if visitor == Visitor::Gale { "wind: 1 -1\n" } else { "" };
        let keys = format!(
            "name: Wide\nsag: 5\nwidth: 12\nvisitor: {}\nstamina: 48\ngrow: 4\n{wind}",
            visitor.word()
        );
        let mut game = formats::round::parse_level(&(keys + &rows), "wide.round").unwrap().begin();
        if visitor == Visitor::Loam {
            // He starts underground.
            game.play(Move::STRAIGHT_UP.into());
        }
        let player = &mut Player::continuing(round_of(visitor), &game);
        let (overlay, left) = (player.see_out().wait(8).signs_canvas(), left_trunk(&game) as usize);
        assert!(figure(player).pixels.iter().all(|&(x, _)| x >= 240 - left), "{visitor:?}");
        assert!(
            (0..132).all(|y| (left..240 - left).all(|x| canvas_pixel(&overlay, x, y) == 0)),
            "{visitor:?}"
        );
    }
}

#[test]
fn with_less_motion_those_who_hover_keep_still() {
    for (visitor, less_motion) in
        [Visitor::Queen, Visitor::Gale].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let round = round_of(visitor);
        let player = &mut Player::with_profile(|save| {
            (save.options.edit().less_motion, save.milestones.edit().lessons_seen) = (less_motion, u128::MAX);
            profiles::keep::<Seasons>(save, seasons::file_of(round).begin(), Some(round));
        });
        let first = figure(player.carry_on().see_out().wait(2)).corner;
        assert_eq!((0..16).all(|_| figure(player.wait(4)).corner == first), less_motion, "{visitor:?}");
    }
}

#[test]
fn those_who_fly_come_down_from_behind_the_results() {
    for visitor in [Visitor::Sixpence, Visitor::Queen, Visitor::Gale, Visitor::Vesper] {
        let proof = seasons::file_of(round_of(visitor)).proof.clone();
        for (turns, results) in [(proof, "won"), (losing_turns(visitor), "lost")] {
            let player = &mut Player::in_visit(visitor);
            turns.into_iter().for_each(|turn| _ = player.shoot_turn(turn).see_out());
            assert_eq!(says(player, "Yields"), results == "won", "{visitor:?}");
            let (overlay, pixels) = (player.expect(results).wait(80).signs_canvas(), figure(player).pixels);
            let hidden =
                pixels.iter().filter(|&&(x, y)| y < 140 && canvas_pixel(&overlay, x, y) != 0).count();
            assert!(hidden * 6 < pixels.len(), "{visitor:?}, {results}: {hidden} of {}", pixels.len());
        }
    }
}

#[test]
fn burr_stands_still_until_windfall_that_misses_him_has_gone_by() {
    let (player, mut game) =
        (&mut Player::in_visit(Visitor::Burr), seasons::file_of(round_of(Visitor::Burr)).begin());
    let wasteful_turn = |game: &TwistGame| {
        let stamina = game.visit().unwrap().stamina();
        (-75..=75).flat_map(|degrees| [false, true].map(|swap| Move { swap, aim: Aim::new(degrees) })).find(
            |&turn| {
                let mut after = game.clone();
                after.play(turn.into());
                let windfall = |game: &TwistGame| game.basket_game().basket().unwrap().windfall();
                windfall(&after) > windfall(game) && after.visit().unwrap().stamina() == stamina
            },
        )
    };
    let mut idle_turns = losing_turns(Visitor::Burr).into_iter();
    while wasteful_turn(&game).is_none() {
        let turn = idle_turns.next().expect("some windfall can miss him");
        game.play(turn);
        player.shoot_turn(turn).see_out();
    }
    let place = figure(player.wait(120)).corner;
    player.shoot_turn(wasteful_turn(&game).unwrap().into());
    // Only what tumbles is both turned and this small.
    let is_falling =
        |sprite: &Sprite| sprite.size == (16, 16) && sprite.pixels.is_empty() && sprite.corner.1 < 96;
    let mut frames_of_falling = 0;
    for _ in 0..180 {
        if sprites(player.wait(1)).iter().any(is_falling) {
            frames_of_falling += 1;
            assert_eq!(figure(player).corner, place);
        }
    }
    assert!(frames_of_falling > 0 && figure(player).corner != place);
}
