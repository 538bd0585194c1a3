//! Win rates as an SVG bar chart, coloured by season.

use quick_xml::escape::partial_escape;

const BAR: usize = 6;
const LEFT: usize = 40;
const TOP: usize = 30;
/// Pixels for each percent.
const SCALE: usize = 2;
const ROUNDS_A_SEASON: usize = 30;
const SEASON_COLOURS: [&str; 4] = ["#ef9cc6", "#4a8c39", "#e77b21", "#528cff"];

/// Takes each round's name and the percentage of games won.
pub fn draw(rounds: &[(String, u32)]) -> String {
    let (right, bottom) = (LEFT + rounds.len() * BAR, TOP + 100 * SCALE);
    let (width, height) = ((right + 16).max(360), bottom + 24);
    let y_of = |percent: u32| bottom - percent as usize * SCALE;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="11">"#
        ),
        format!(r##"<rect width="{width}" height="{height}" fill="#fff7de"/>"##),
        format!(r#"<text x="{LEFT}" y="18" font-size="13">Games won by the simple player, by round</text>"#),
    ];
    for percent in (0..=100).step_by(25) {
        let y = y_of(percent);
        parts.push(format!(r##"<path d="M{LEFT} {y}H{right}" stroke="#d6c6a5"/>"##));
        parts.push(format!(r#"<text x="{}" y="{}" text-anchor="end">{percent}%</text>"#, LEFT - 4, y + 4));
    }
    for (index, (name, percent)) in rounds.iter().enumerate() {
        let (x, y, number) = (LEFT + index * BAR, y_of(*percent), index + 1);
        let (colour, name) = (SEASON_COLOURS[index / ROUNDS_A_SEASON % 4], partial_escape(name));
        parts.push(format!(
            r#"<path d="M{x} {y}h{}V{bottom}H{x}z" fill="{colour}"><title>{number}. {name}: {percent}%</title></path>"#,
            BAR - 1
        ));
        if number.is_multiple_of(10) {
            parts.push(format!(
                r#"<text x="{}" y="{}" text-anchor="middle">{number}</text>"#,
                x + BAR / 2,
                bottom + 15
            ));
        }
    }
    parts.join("\n") + "\n</svg>\n"
}
