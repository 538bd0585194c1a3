//! The README's animation: a few turns of Seasons, played on the ROM and written as a GIF.

use logic::bough::basket::BasketGame;
use logic::bough::{Game, Move};
use logic::modes::seasons::Seasons;
use logic::save::RoundInHand;

use crate::games::seasons;
use crate::games::{levels, profiles};
use crate::{Keys, Picture, Player};

const TURNS: usize = 3;
const SCALE: usize = 2;
/// Browsers slow down a GIF that is much quicker than 30 pictures a second.
const FRAMES_A_PICTURE: usize = 2;

/// A game in progress, and the turns to play from there.
struct Scene {
    start: RoundInHand,
    turns: Vec<Move>,
}

/// From the rounds' proofs: turns that all pick fruit, and end in the greatest windfall off a bounce.
fn best_scene() -> Scene {
    let mut scenes = Vec::new();
    for (index, file) in seasons::rounds().iter().enumerate() {
        let mut game = Game::new(&file.round);
        for turns in file.proof.windows(TURNS) {
            let mut after = game.clone();
            let landings: Vec<_> = turns.iter().filter_map(|&turn| after.play(turn)).collect();
            if let Some(last) = landings.last()
                && last.bounced
                && after.verdict().is_none()
                && landings.iter().all(|landing| !landing.harvest.is_miss())
            {
                let start = RoundInHand { round: index as u8, game: game.clone() };
                let merit = last.harvest.windfall.len() * game.board().kinds().len();
                scenes.push((merit, Scene { start, turns: turns.to_vec() }));
            }
            game.play(turns[0]);
        }
    }
    scenes.into_iter().max_by_key(|(merit, _)| *merit).expect("some proof has a bounce").1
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

    fn play(&mut self, turn: Move) {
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
    let Scene { start, turns } = best_scene();
    let mut player = Player::with_profile(|save| {
        save.milestones.edit().lessons_seen = u64::MAX;
        profiles::keep::<Seasons>(
            save,
            BasketGame::plain(start.game),
            Some(levels::at(*levels::SEASONS, start.round.into())),
        );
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
