//! When the console sleeps or resets, and what is put in order first. It works on every screen.

use gba::keypad::Keypad;
use gba::{sleep, start, timing};
use logic::keys::Chord;

use super::question::Question;
use super::{Context, Nav, Stack};

const FRAMES_A_MINUTE: u32 = 3584;
const SAVE_UNTIL: u32 = timing::line_at_percent(33);

/// Tells the player how to wake the console, before it sleeps.
pub fn offer_sleep() -> Nav {
    let text = "Your game is saved first.\nTo wake up, press L, R and\nSELECT together.";
    Question::new("sleep", "Sleep", text).action("Sleep now", |_| Nav::Sleep).ask()
}

/// The steps towards what a chord asks for.
#[derive(Clone, Copy, Default)]
pub enum Power {
    #[default]
    Awake,
    /// The screens stand still, and the scene is about to save its game.
    Frozen(Chord),
    /// The picture fades out, while the save is written.
    Saving(Chord),
}

impl Power {
    /// Does the slow part of the frame: the stack's own, or the next step towards sleep or a reset.
    pub fn work(&mut self, stack: &mut Stack, keypad: &mut Keypad, context: &mut Context) {
        match *self {
            Self::Awake => {
                stack.work(context);
                let patience = u32::from(context.save.options.idle_minutes) * FRAMES_A_MINUTE;
                if patience > 0 && stack.idle_frames() >= patience {
                    stack.request(Chord::Sleep);
                }
                // Only after the stack's work, so that no game is frozen half way through a step.
                if let Some(chord) = stack.freeze_if_requested() {
                    *self = Self::Frozen(chord);
                }
            }
            Self::Frozen(chord) => {
                stack.prepare_for_power_off(context);
                // The partner hears the goodbye while the picture fades.
                if let (Chord::Reset, Some(cable)) = (chord, &mut context.cable) {
                    cable.link.leave();
                }
                *self = Self::Saving(chord);
            }
            Self::Saving(chord) => {
                if context.write_save_until(SAVE_UNTIL) && stack.is_dark() {
                    self.finish(chord, stack, keypad);
                }
            }
        }
    }

    fn finish(&mut self, chord: Chord, stack: &mut Stack, keypad: &mut Keypad) {
        match chord {
            Chord::Reset => start::reset(),
            // The chord would wake it again. One button may stay down, as it might in a bag.
            Chord::Sleep if (keypad.read() & chord.keys()).bits().count_ones() > 1 => {}
            Chord::Sleep => {
                sleep::until(chord.keys(), keypad);
                *self = Self::Awake;
                stack.thaw();
            }
        }
    }
}
