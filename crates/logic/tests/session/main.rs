mod every_mode;
mod gold_leaves;
mod levels;
mod parcels;
mod players;
mod progress;
mod ranks;
mod undo;
