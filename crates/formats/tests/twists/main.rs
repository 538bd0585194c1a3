//! What a round file may say about twists and visitors.

mod reading;
mod refusals;
mod samples;
