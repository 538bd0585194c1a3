use boughfall_playtest::games::levels::PARCELS;
use boughfall_playtest::games::records::Page;
use boughfall_playtest::games::{Entry, parcels};
use boughfall_playtest::{Keys, Player, Rig};
use logic::cartload::parcel::Press;
use logic::replay::Which;

#[test]
fn every_parcel_is_opened_in_turn_by_the_buttons_of_its_proof() {
    let mut player = Player::new();
    player.emulator.set_drawing(false);
    player.open_shelves().press(Keys::A).expect("lesson").skip_lessons();
    for (index, parcel) in parcels::all().iter().enumerate() {
        assert_eq!(player.expect("parcel").value("round"), index as i32);
        assert_eq!(
            player.play_presses(parcel.proof.presses()).expect("won").value("acorns"),
            3,
            "{}",
            parcel.name
        );
        player.press(Keys::A);
    }
    player.expect("parcel shelves").finish_saving().assert_smooth();
    let profile = player.profile();
    assert!(PARCELS.ids().all(|level| profile.best(level).is_some_and(|best| best.acorns == 3)));
}

#[test]
fn a_parcel_goes_on_after_a_power_cut_at_every_figure_and_is_replayed() {
    let (index, parcel) = parcels::longest();
    for rig in Rig::EACH_CHIP {
        rig.run(|| {
            let mut player = Player::in_parcel(index);
            for (placed, presses) in
                parcel.proof.presses().split_inclusive(|&it| it == Press::Drop).enumerate()
            {
                if placed > 0 {
                    player.finish_saving().cut_power().carry_on().expect("parcel");
                }
                assert_eq!(player.value("placed"), placed as i32);
                player.play_presses(presses);
            }
            let score = player.value("score") as u32;
            player.expect("won").finish_saving().cut_power().enter(Entry::Records).turn_to(Page::Parcels);
            assert_eq!(player.start_replay(Which::Last).watch_to_the_end().0, score);
            player.assert_smooth();
        });
    }
}

#[test]
fn undo_leads_from_a_loss_back_to_the_cart_as_it_began_and_costs_nothing() {
    let (index, parcel) = parcels::longest();
    let mut player = Player::in_parcel(index);
    let start = player.wait(10).board_canvas();
    player.spoil_parcel().press(Keys::B).expect("parcel");
    while player.wait(10).value("placed") > 0 {
        player.tap(Keys::L);
    }
    assert!(player.wait(20).board_canvas() == start);
    assert_eq!(player.play_presses(parcel.proof.presses()).expect("won").value("acorns"), 3);
    player.assert_smooth();
}

#[test]
fn a_hint_takes_a_wrong_figure_back_and_costs_an_acorn() {
    let (index, parcel) = parcels::longest();
    let mut player = Player::in_parcel(index);
    player.spoil_parcel().press(Keys::B).expect("parcel").wait(30).press(Keys::SELECT).wait(10);
    let kept = player.value("placed") as usize;
    assert!(kept + 1 < parcel.figures.len() && player.value("hints") == 1);
    let rest: Vec<_> = parcel.proof.presses().split_inclusive(|&it| it == Press::Drop).skip(kept).collect();
    assert_eq!(player.play_presses(&rest.concat()).expect("won").value("acorns"), 2);
}

#[test]
fn the_shelves_open_only_a_few_ahead() {
    let mut player = Player::before_parcel(4);
    assert_eq!(player.open_shelves().value("round"), 4);
    assert_eq!(player.press(Keys::DOWN).value("round"), 6);
}
