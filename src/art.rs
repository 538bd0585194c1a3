//! The pictures of `gfx/`, as the build script compiled them.

use gba::draw::Image;
use gba::video::Backdrop;

include!(concat!(env!("OUT_DIR"), "/art.rs"));
