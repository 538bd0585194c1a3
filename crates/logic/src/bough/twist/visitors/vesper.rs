//! Vesper shoots after each of the player's shots, straight up from wherever she likes. When she picks, she gets her
//! breath back and leaves fall. When there is nothing for her fruit, she tires.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::Fruit;
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, Cell, CellSet, Game, Piece};

const LEAVES_A_PICK: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Vesper {
    /// She takes a second when she has tired.
    fruit: [Option<Fruit>; 2],
}

impl Vesper {
    /// Visits her shots that pick. The console has no time to count a group for each opening.
    fn each_pick(&self, board: &Board, openings: &CellSet, mut visit: impl FnMut(Cell, Fruit)) {
        let blossoms = board.holding(Piece::Blossom);
        for kind in self.fruit.into_iter().flatten() {
            let alike = board.holding(Piece::Fruit(kind));
            // A shot makes three by touching one of a pair, or two that are apart.
            let joining = blossoms | alike;
            let beside_pair = board.beside(&(board.beside(&joining) & joining));
            let bridges = |cell| board.neighbours(cell).filter(|&next| joining.contains(next)).count() >= 2;
            let tried = board.beside(&alike) & *openings;
            tried
                .iter()
                .filter(|&cell| beside_pair.contains(cell) || bridges(cell))
                .for_each(|cell| visit(cell, kind));
        }
    }
}

impl Ways for Vesper {
    fn take_stock(&mut self, _: &Shot, _: &mut Bout, _: &mut Scene) -> usize {
        0
    }

    /// Without a pick, she hangs her fruit as high as she can.
    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        bout.tick(scene);
        let (board, openings) = (scene.board(), scene.board().openings());
        let mut best = None;
        self.each_pick(board, &openings, |cell, kind| {
            best = best.max(Some((board.group(cell, kind).len(), cell, kind)))
        });
        let pick = best.map(|(_, cell, kind)| (cell, kind));
        let Some((cell, fruit)) = pick.or(openings.iter().next().zip(self.fruit[0])) else { return false };
        // Not by `Scene::happen`, which would settle it a second time to learn the harvest.
        let harvest = scene.game_mut().board_mut().settle(cell, fruit);
        (scene.listener)(Happening::Thrown { cell, fruit, harvest });
        if pick.is_some() {
            // Once she has tired, she stays so.
            let most = bout.by_mood(bout.full_stamina, bout.full_stamina / 2);
            bout.stamina = bout.stamina.saturating_add(1).min(most);
            scene.drop_leaves(LEAVES_A_PICK);
        } else {
            bout.lose_stamina(1, scene);
        }
        false
    }

    /// She goes for a pick that the player could make, and marks where she could shoot.
    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        let (game, board) = (scene.game(), scene.board());
        let (exposed, hand) = (board.exposed_fruit(), [game.loaded(), game.next()]);
        let first =
            bout.prefer(exposed, |cell| hand.contains(&board.ripe_fruit(cell)) && board.is_paired(cell));
        let first = first.and_then(|cell| board.ripe_fruit(cell)).or(game.loaded());
        let second = bout
            .is_tired()
            .then(|| bout.prefer(board.other_than(exposed, first), |cell| !board.is_paired(cell)));
        self.fruit = [first, second.flatten().and_then(|cell| board.ripe_fruit(cell))];
        (bout.countdown, bout.marks) = (1, CellSet::default());
        self.each_pick(board, &board.openings(), |cell, _| bout.marks.insert(cell));
    }

    fn tell(&self, _: &Bout, _: &Board) -> Tell {
        Tell::Vesper { fruit: self.fruit }
    }

    fn work_left(&self, bout: &Bout, _: &Game) -> i32 {
        2 * SHOT * i32::from(bout.stamina)
    }
}
