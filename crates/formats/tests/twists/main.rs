//! What a round file may say about twists and visitors.

mod editor;
mod reading;
mod refusals;
mod samples;
