//! Rounds of Seasons in which each character earns a gift and spends it.

use logic::bough::basket::{Basket, BasketGame, Turn};
use logic::bough::{Aim, Game, Move, Piece, Round, RoundLevel, greediest};
use logic::modes::seasons::Seasons;
use logic::profile::Profile;
use logic::rivals::Rival;
use logic::session::Session;
use logic::{Character, Fruit};

use super::levels::{self, SEASONS};
use super::{Entry, bough, profiles, seasons};
use crate::tour::Album;
use crate::trials::Trial;
use crate::{Keys, Player};

/// A way into a round that fills the basket, and leaves plenty to spend the gift on.
pub struct Earning {
    /// Whose gift is earned.
    pub character: Character,
    /// Its index in [`SEASONS`].
    pub round: usize,
    /// The start of the round's proof, up to the shot that fills the basket.
    pub turns: Vec<Move>,
    /// After those.
    pub game: BasketGame,
}

impl Earning {
    /// From the first proof that has one.
    pub fn of(character: Character) -> Self {
        let found = seasons::rounds().into_iter().enumerate().find_map(|(round, file)| {
            let mut game = RoundLevel::from(file.round).start(character, false);
            let earns = |&turn: &Move| game.play(turn.into()).is_some_and(|impact| impact.has_earned_gift);
            let turns = file.proof[..=file.proof.iter().position(earns)?].to_vec();
            let is_rich = turns.len() >= 3 && game.game().board().filled().len() >= 30;
            is_rich.then_some(Self { character, round, turns, game })
        });
        found.expect("some proof fills the basket early")
    }

    /// Has won every round, and beaten every rival.
    fn prepare(&self, save: &mut Profile) {
        profiles::reach_round(save, usize::MAX, |_| 3);
        Session::start(Seasons::for_player(levels::at(*SEASONS, self.round), save), save);
        let milestones = save.milestones.edit();
        (milestones.lessons_seen, milestones.rivals_beaten) = (u128::MAX, [Rival::ALL.len() as u8, 0]);
    }

    /// On the map, at the round, with the character chosen there.
    pub fn on_the_map(&self, more: impl FnOnce(&mut Profile)) -> Player {
        let mut player = Player::with_profile(|save| {
            self.prepare(save);
            more(save);
        });
        player.enter(Entry::Seasons).expect("map");
        assert_eq!(player.value("round") as usize, self.round);
        player.press_times(Keys::SELECT, self.character as usize);
        player
    }

    /// With the gift in the basket.
    pub fn play(&self) -> Player {
        let mut player = self.on_the_map(|_| {});
        player.open_round().play_turns(&self.turns);
        player
    }

    /// See [`best_gift_turn`].
    pub fn best_turn(&self) -> Turn {
        best_gift_turn(&self.game)
    }
}

/// The shot of the gift that takes the most, and leaves the round to go on.
pub fn best_gift_turn(game: &BasketGame) -> Turn {
    let taken = |&turn: &Turn| {
        let mut after = game.clone();
        after.play(turn).filter(|_| after.game().verdict().is_none()).map(|it| it.harvest.taken())
    };
    Aim::all().map(|aim| Turn { swap: false, gift: true, aim }).max_by_key(taken).expect("there are aims")
}

impl Player {
    /// A game of Seasons' first round that goes on from here, on a cartridge that has shown every lesson.
    pub fn continuing_round(game: &BasketGame) -> Self {
        Self::continuing_round_with(game, |_| {})
    }

    /// The same, after `more` has changed the save.
    pub fn continuing_round_with(game: &BasketGame, more: impl FnOnce(&mut Profile)) -> Self {
        let mut player = Self::with_profile(|save| {
            more(save);
            save.milestones.edit().lessons_seen = u128::MAX;
            profiles::keep::<Seasons>(save, game.clone().into(), Some(levels::at(*SEASONS, 0)));
        });
        player.carry_on().expect("bough");
        player
    }

    /// As [`Self::assert_shows_round`], and the basket, the streak and the gift too.
    #[track_caller]
    pub fn assert_shows_basket(&self, game: &BasketGame) {
        self.assert_shows_round(game.game());
        let basket = game.basket().expect("it has a basket");
        let gift = u8::from(basket.has_gift()) + u8::from(basket.is_loaded());
        assert_eq!(
            ["basket", "streak", "gift"].map(|name| self.value(name)),
            [basket.windfall(), basket.streak(), gift].map(i32::from)
        );
    }

    /// Plays a turn on the ROM and in `game`, whose gift must not be in the sling, and waits until it has been shown.
    pub fn play_with_basket(&mut self, game: &mut BasketGame, turn: Turn) -> &mut Self {
        if turn.gift {
            self.tap(Keys::DOWN);
        }
        game.play(turn).expect("the turn can be played");
        self.play_turns(&[Move { swap: turn.swap, aim: turn.aim }])
    }

    /// Greedily, and with each gift as it comes.
    pub fn play_round_out(&mut self, game: &mut BasketGame) -> &mut Self {
        while game.game().verdict().is_none() {
            self.play_with_basket(game, Turn { gift: game.has_gift(), ..greediest(game.game()).into() });
        }
        self
    }
}

/// The widest board, full of so many kinds, with this character's gift in the basket.
fn on_a_full_board(character: Character, kinds: usize) -> Player {
    let board = bough::full_board(|cell| {
        (cell.row() < 9).then_some(Piece::Fruit(Fruit::ALL[(cell.row() / 2 + cell.column() / 3) % kinds]))
    });
    let round = Round { board, ..bough::season_rounds().remove(0).round };
    let basket = Basket::holding(character, usize::MAX);
    Player::continuing_round(&BasketGame::new(Game::gentle(&round), basket, None))
}

fn sweep_and_shoot(player: &mut Player) {
    player.tap(Keys::DOWN).hold(Keys::LEFT, 60).hold(Keys::RIGHT, 70).tap(Keys::A).wait(400);
}

/// A round with gifts, and three gifts that are aimed over a full board.
pub const TRIALS: &[Trial] = &[
    Trial {
        name: "Seasons, a round with streaks and gifts",
        start: || Earning::of(Character::Loam).play(),
        lag_key: Some(Keys::DOWN),
        play: |player| _ = player.play_round_out(&mut Earning::of(Character::Loam).game),
    },
    Trial {
        name: "Bough, a coin is aimed over a full board",
        start: || on_a_full_board(Character::Sixpence, 3),
        lag_key: Some(Keys::LEFT),
        play: sweep_and_shoot,
    },
    Trial {
        name: "Bough, a blossom is aimed over a full board",
        start: || on_a_full_board(Character::Vesper, 2),
        lag_key: None,
        play: sweep_and_shoot,
    },
    Trial {
        name: "Bough, a thorn is aimed over a full board",
        start: || on_a_full_board(Character::Burr, 3),
        lag_key: None,
        play: sweep_and_shoot,
    },
];

/// Pictures of each character's gift, as it is aimed and as it strikes.
pub fn walk(album: &mut Album) {
    for character in Character::ALL {
        let (earning, name) = (Earning::of(character), character.gift().name().to_lowercase());
        let (player, turn) = (&mut earning.play(), earning.best_turn());
        if character == Character::Tansy {
            album.take("map-character", &mut earning.on_the_map(|_| {}));
        } else if character == Character::Medlar {
            album.take("gift-ready", player.wait(80));
        }
        album.take(&format!("{name}-aimed"), player.wait(90).tap(Keys::DOWN).aim(turn.aim).wait(8));
        let score = player.value("score");
        player.tap(Keys::A).wait_until("the gift", |now| now.value("score") > score);
        album.take(&format!("{name}-strikes"), player.wait(34));
    }
}
