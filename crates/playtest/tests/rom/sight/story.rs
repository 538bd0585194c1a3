//! What the scenes show and say.

use boughfall_playtest::games::story::Scene;
use boughfall_playtest::{Keys, Player};
use logic::bough::twist::Visitor;

use super::{says, sprites};

/// Calls `look` at each line.
fn read_through(scene: Scene, mut look: impl FnMut(&mut Player)) {
    let mut player = Player::at_scene(scene);
    while player.is_at(scene) {
        look(&mut player);
        player.press(Keys::A);
    }
}

#[test]
fn no_words_cover_a_figure_or_a_prop() {
    /// Weather is smaller, and may drift behind anything.
    const SMALLEST: usize = 16;
    for scene in Scene::all() {
        read_through(scene, |player| {
            let overlay = player.signs_canvas();
            // In the midst of talking, and afterwards.
            for frames in [0, 16, 70] {
                let figures = sprites(player.wait(frames));
                let covered = figures.iter().find(|it| it.size.0 >= SMALLEST && it.is_covered(&overlay));
                let corner = covered.map(|sprite| sprite.corner);
                assert_eq!(corner, None, "line {} of {scene:?}", player.value("line"));
            }
        });
    }
}

#[test]
fn the_ending_knows_of_a_single_missing_acorn() {
    for has_all_acorns in [false, true] {
        let (mut is_praised, mut is_sent_back) = (false, false);
        read_through(Scene::Ending { has_all_acorns }, |player| {
            is_praised |= says(player, "every acorn");
            is_sent_back |= says(player, "acorns out there");
        });
        assert_eq!((is_praised, is_sent_back), (has_all_acorns, !has_all_acorns));
    }
}

#[test]
fn with_less_motion_medlar_stays_on_the_grass() {
    let heights = |less_motion: bool| {
        let scene = Scene::Arrival(Visitor::Loam);
        let mut player = Player::with_profile(|save| {
            scene.prepare(save);
            save.options.edit().less_motion = less_motion;
        });
        player.go_to_scene(scene).tap(Keys::A);
        let medlar =
            |player: &Player| sprites(player).iter().find(|it| it.size == (32, 32)).unwrap().corner.1;
        (0..40).map(|_| medlar(player.wait(1))).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert!(heights(false) > 1);
    assert_eq!(heights(true), 1);
}
