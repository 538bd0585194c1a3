//! Vintages, from any place on their shelf.

use formats::vat;
use logic::Rng;
use logic::modes::vintages::Vintages;
use logic::press::{Deal, Game, Vintage};
use logic::profile::{LevelBest, Profile};
use logic::replay::Which;
use logic::session::Session;

use super::levels::{self, VINTAGES};
use super::press::{Cell, VINTAGES_ROW};
use super::records::Page;
use super::{Entry, PLAY_KEYS};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player, project_path};

/// Each with the moves that earn its gold.
pub fn all() -> Vec<(Vintage, Vec<Cell>)> {
    let read = |path| {
        let file = vat::read_file(path)?;
        Ok((file.vintage()?, file.proof.iter().map(|it| (it.column, it.row)).collect()))
    };
    let vintages =
        vat::files_in(project_path("levels/vintages")).and_then(|it| it.into_iter().map(read).collect());
    vintages.expect("the build read them too")
}

/// The place on the shelf of the last one that has the most fruit.
pub fn largest() -> usize {
    let largest = all().into_iter().enumerate().max_by_key(|(_, (vintage, _))| vintage.vat().left());
    largest.expect("there are vintages").0
}

/// The rules alone, to play beside the console.
pub fn poured(vintage: &Vintage) -> Game {
    Game::new(Deal::default(), vintage.vat())
}

/// The first vintage in which chance finds a game that ends with this medal, and that game's moves.
pub fn ending_with(medal: u8) -> (usize, Vec<Cell>) {
    let rng = &mut Rng::new(1);
    let mut search = |(index, (vintage, _)): (usize, (Vintage, _))| {
        (0..200).find_map(|_| {
            let (mut vat, mut moves, mut score) = (vintage.vat(), Vec::new(), 0);
            while vat.has_move() {
                let (column, row) = (rng.below(vat.columns()), rng.below(vat.rows()));
                score +=
                    vat.press(column, row).inspect(|_| moves.push((column, row))).map_or(0, |it| it.points);
            }
            (vintage.medals.earned_by(score + vat.bonus()) == medal).then_some((index, moves))
        })
    };
    all().into_iter().enumerate().find_map(&mut search).expect("some game ends with each medal")
}

/// Wins those before `index`, with gold, silver and bronze in turn, and has the shelf open at that one.
fn reach(save: &mut Profile, index: usize) {
    for (count, level) in VINTAGES.ids().take(index).enumerate() {
        let medal = 3 - count % 3;
        let score = levels::at(*VINTAGES, count).read::<Vintage>().medals.scores()[medal - 1];
        save.record_win(level, LevelBest { acorns: medal as u8, score, ..LevelBest::default() });
    }
    Session::start(Vintages::new(levels::at(*VINTAGES, index)), save);
}

impl Player {
    /// From the title or the main menu.
    pub fn open_shelf(&mut self) -> &mut Self {
        self.enter(Entry::CiderPress).choose(VINTAGES_ROW).expect("vintage shelf")
    }

    /// With this vintage chosen, and those before it won.
    pub fn at_shelf(index: usize) -> Self {
        let mut player = Self::with_profile(|save| reach(save, index));
        player.open_shelf();
        player
    }

    /// In a full vat, with the lessons put away.
    pub fn in_vintage(index: usize) -> Self {
        let mut player = Self::at_shelf(index);
        player.press(Keys::A).skip_lessons().expect("vintage").settle();
        player
    }
}

/// The largest vintage, and a full shelf.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Vintages, gold in the largest",
        start: || Player::in_vintage(largest()),
        lag_key: Some(Keys::LEFT),
        play: |player| _ = player.press_cells(&all()[largest()].1).expect("won"),
    },
    Trial {
        name: "Vintages, random play in the largest",
        start: || Player::in_vintage(largest()),
        lag_key: Some(Keys::RIGHT),
        // Without L, which with R and SELECT would put the console to sleep.
        play: |player| _ = player.fidget(6, 3600, (PLAY_KEYS | Keys::SELECT) - Keys::L),
    },
    Trial {
        name: "Vintages, to and fro on a full shelf",
        start: || Player::at_shelf(VINTAGES.len() - 1),
        lag_key: Some(Keys::LEFT),
        play: |player| _ = player.fidget(7, 1800, PLAY_KEYS - Keys::A - Keys::B),
    },
];

/// Pictures of the shelf, a medal as it is earned, the results and a replay.
pub fn walk(album: &mut Album) {
    let player = &mut Player::new();
    album.take("vintage-shelf-new", player.open_shelf());
    album.take("vintage-lesson", player.press(Keys::A).expect("lesson").press_times(Keys::A, 3).wait(56));

    let index = VINTAGES.len() * 2 / 3;
    let (player, (_, proof)) = (&mut Player::at_shelf(index), &all()[index]);
    album.take("vintage-shelf", player.press(Keys::LEFT));
    album.take("vintage-start", player.press(Keys::RIGHT).press(Keys::A).skip_lessons().settle().wait(4));
    let mut moves = proof.iter();
    while player.value("medal") == 0 {
        let &cell = moves.next().expect("the proof earns a medal");
        player.steer(player.cursor(), cell).settle().tap(Keys::A).wait(2);
    }
    album.take("vintage-medal", player.wait(24));
    album.take("vintage-gold", player.settle().press_cells(moves.as_slice()).expect("won").wait(80));
    player.cut_power().enter(Entry::Records).turn_to(Page::Vintages);
    album.take("records-vintages", player);
    album.take("replay-vintage", player.start_replay(Which::Last).wait(170));

    for (name, medal, screen) in [("vintage-lost", 0, "lost"), ("vintage-bronze", 1, "won")] {
        let (index, moves) = ending_with(medal);
        album.take(name, Player::in_vintage(index).press_cells(&moves).expect(screen).wait(80));
    }
}
