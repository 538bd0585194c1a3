mod every_mode;
mod levels;
mod players;
mod progress;
mod ranks;
mod undo;
