//! An author's initials, which are all of the name that a share code and a Workshop slot hold.

use logic::save::Initials;

/// The first letters of the first two words and the last, or the first three of a single word. Nothing if it has
/// neither letter nor digit.
pub fn initials(author: &str) -> Option<Initials> {
    let author = author.to_ascii_uppercase().replace('\'', "");
    let words = Vec::from_iter(
        author.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).map(str::as_bytes),
    );
    let letters = match words[..] {
        [] => return None,
        // So initials that a decoded round was given stay as they are.
        [[first], [last]] if author.as_bytes() == [*first, b' ', *last] => author.as_bytes().to_vec(),
        [word] => word.to_vec(),
        [first, last] => vec![first[0], last[0]],
        [first, second, .., last] => vec![first[0], second[0], last[0]],
    };
    Some(Initials(std::array::from_fn(|index| letters.get(index).copied().unwrap_or(b' '))))
}
