//! The seven twists and the eight visitors.

mod climb;
mod codes;
mod fit;
mod frames;
mod geometry;
mod goals;
mod props;
mod reference;
mod rounds;
mod seesaw;
mod stored;
mod turns;
mod visitors;
mod wheel;
mod wind;
