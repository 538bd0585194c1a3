//! The real ROM, played by key presses. Any panic or emulator fault fails the test that meets it.

mod bough;
mod buttons;
mod campaign;
mod cartload;
mod cartridge;
mod cuts;
mod link;
mod options;
mod overgrowth;
mod pictures;
mod press;
mod records;
mod replays;
mod riddles;
mod rivals;
mod saves;
mod screens;
mod sharing;
mod sleep;
mod soak;
mod sound;
mod speed;
mod unlit;
mod workshop;
