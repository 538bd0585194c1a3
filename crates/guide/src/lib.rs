//! Follows `docs/guide.md` in a copy of the tree, so that the page's own code is what the tests compile.

mod edit;
mod tree;

pub use edit::Edit;
pub use tree::Tree;
