//! The README's animation: a few turns of Seasons, played on the ROM and written as a GIF.

use logic::Character;
use logic::bough::RoundLevel;
use logic::bough::basket::{BasketGame, Turn};
use logic::modes::seasons::Seasons;

use crate::games::gifts::best_gift_turn;
use crate::games::{levels, profiles, seasons};
use crate::{Keys, Picture, Player};

const TURNS_BEFORE_THE_GIFT: usize = 2;
const SCALE: usize = 2;
/// Browsers slow down a GIF that is much quicker than 30 pictures a second.
const FRAMES_A_PICTURE: usize = 2;

/// A game in progress, and the turns to play from there.
struct Scene {
    round: usize,
    start: BasketGame,
    turns: Vec<Turn>,
}

/// From the rounds' proofs: hits that fill the basket, and then the conker that brings down the most.
fn best_scene() -> Scene {
    let mut scenes = Vec::new();
    for (round, file) in seasons::rounds().into_iter().enumerate() {
        let mut game = RoundLevel::from(file.round).start(Character::Medlar, false);
        for moves in file.proof.windows(TURNS_BEFORE_THE_GIFT) {
            let (mut after, mut turns) =
                (game.clone(), Vec::from_iter(moves.iter().map(|&it| Turn::from(it))));
            let impacts: Vec<_> = turns.iter().filter_map(|&turn| after.play(turn)).collect();
            if impacts.last().is_some_and(|last| last.has_earned_gift)
                && impacts.iter().all(|impact| !impact.harvest.is_miss())
                && after.game().verdict().is_none()
            {
                let gift = best_gift_turn(&after);
                turns.push(gift);
                if let Some(impact) = after.play(gift).filter(|_| after.game().verdict().is_none()) {
                    let merit = impact.harvest.windfall.len() * game.game().board().kinds().len();
                    scenes.push((merit, Scene { round, start: game.clone(), turns }));
                }
            }
            game.play(moves[0].into());
        }
    }
    scenes.into_iter().max_by_key(|(merit, _)| *merit).expect("some proof fills the basket").1
}

/// A player whose every frame is kept.
struct Camera {
    player: Player,
    frames: Vec<Picture>,
}

impl Camera {
    fn hold(&mut self, keys: Keys, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.frames.push(self.player.hold(keys, 1).emulator.picture());
        }
        self
    }

    fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(Keys::empty(), frames)
    }

    fn play(&mut self, turn: Turn) {
        if turn.gift {
            self.wait(50).hold(Keys::DOWN, 1).wait(12);
        }
        if turn.swap {
            self.hold(Keys::B, 1).wait(12);
        }
        loop {
            match turn.aim.degrees() - self.player.value("aim") {
                0 => break,
                ..-4 => self.hold(Keys::LEFT, 1),
                -4..0 => self.hold(Keys::L, 1).wait(2),
                1..=4 => self.hold(Keys::R, 1).wait(2),
                5.. => self.hold(Keys::RIGHT, 1),
            };
            assert_eq!(self.player.screen(), "bough");
        }
        self.wait(16).hold(Keys::A, 1).wait(64);
    }
}

/// Every frame of the scene.
pub fn shoot() -> Vec<Picture> {
    let Scene { round, start, turns } = best_scene();
    let mut player = Player::with_profile(|save| {
        save.milestones.edit().lessons_seen = u128::MAX;
        profiles::keep::<Seasons>(save, start.into(), Some(levels::at(*levels::SEASONS, round)));
    });
    if player.carry_on().skip_lessons().screen() == "pause" {
        player.press(Keys::START);
    }
    // The round's name is up for a while.
    player.expect("bough").wait(250);
    let mut camera = Camera { player, frames: Vec::new() };
    camera.wait(20);
    turns.into_iter().for_each(|turn| camera.play(turn));
    camera.wait(110);
    camera.frames
}

/// It loops. Each picture holds only the pixels that changed.
pub fn gif(frames: &[Picture]) -> Result<Vec<u8>, gif::EncodingError> {
    let (width, height) = (frames[0].width() * SCALE, frames[0].height() * SCALE);
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let hundredths = |picture: usize| picture * FRAMES_A_PICTURE * 100 / 60;
    let mut shown: Option<&Picture> = None;
    for (index, picture) in frames.iter().step_by(FRAMES_A_PICTURE).enumerate() {
        let pixels = (0..width * height).flat_map(|at| {
            let (x, y) = (at % width / SCALE, at / width / SCALE);
            let colour @ [red, green, blue] = picture.pixel(x, y);
            if shown.is_some_and(|shown| shown.pixel(x, y) == colour) {
                [0; 4]
            } else {
                [red, green, blue, 255]
            }
        });
        let mut frame = gif::Frame::from_rgba(width as u16, height as u16, &mut pixels.collect::<Vec<_>>());
        frame.delay = (hundredths(index + 1) - hundredths(index)) as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        encoder.write_frame(&frame)?;
        shown = Some(picture);
    }
    Ok(encoder.into_inner()?)
}
