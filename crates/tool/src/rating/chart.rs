//! Win rates as an SVG bar chart, coloured by season.

use quick_xml::escape::partial_escape;

const LEFT: usize = 40;
const TOP: usize = 30;
/// Pixels for each percent.
const SCALE: usize = 2;
const SEASON_COLOURS: [&str; 4] = ["#ef9cc6", "#4a8c39", "#e77b21", "#528cff"];

const VISIT_COLOUR: &str = "#634294";

/// A round, and the percentages of games won.
pub struct Bar {
    pub name: String,
    pub won: u32,
    /// By a player who ignores the twist that matters most.
    pub won_ignoring: Option<u32>,
    pub is_visit: bool,
}

struct Layout {
    title: &'static str,
    pitch: usize,
    rounds_a_season: usize,
    rounds_a_label: usize,
}

const PLAIN: Layout = Layout {
    title: "Games won by the simple player, by round",
    pitch: 6,
    rounds_a_season: 30,
    rounds_a_label: 10,
};
/// For rounds with twists, which are taken to be the main path.
const PATH: Layout = Layout {
    title: "Games won when heeding the twists (bars; visitors in purple) and when ignoring one (dashes)",
    pitch: 11,
    rounds_a_season: 16,
    rounds_a_label: 8,
};

pub fn draw(rounds: &[Bar]) -> String {
    let has_twists = rounds.iter().any(|bar| bar.won_ignoring.is_some());
    let Layout { title, pitch, rounds_a_season, rounds_a_label } = if has_twists { PATH } else { PLAIN };
    let (right, bottom) = (LEFT + rounds.len() * pitch, TOP + 100 * SCALE);
    let (width, height) = ((right + 16).max(60 * pitch), bottom + 24);
    let y_of = |percent: u32| bottom - percent as usize * SCALE;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="11">"#
        ),
        format!(r##"<rect width="{width}" height="{height}" fill="#fff7de"/>"##),
        format!(r#"<text x="{LEFT}" y="18" font-size="13">{title}</text>"#),
    ];
    for percent in (0..=100).step_by(25) {
        let y = y_of(percent);
        parts.push(format!(r##"<path d="M{LEFT} {y}H{right}" stroke="#d6c6a5"/>"##));
        parts.push(format!(r#"<text x="{}" y="{}" text-anchor="end">{percent}%</text>"#, LEFT - 4, y + 4));
    }
    for (index, Bar { name, won: percent, won_ignoring, is_visit }) in rounds.iter().enumerate() {
        let (x, y, number) = (LEFT + index * pitch, y_of(*percent), index + 1);
        let (colour, name) = (
            if *is_visit { VISIT_COLOUR } else { SEASON_COLOURS[index / rounds_a_season % 4] },
            partial_escape(name),
        );
        parts.push(format!(
            r#"<path d="M{x} {y}h{}V{bottom}H{x}z" fill="{colour}"><title>{number}. {name}: {percent}%</title></path>"#,
            pitch - 1
        ));
        if let Some(y) = won_ignoring.map(y_of) {
            parts.push(format!(r##"<path d="M{x} {y}h{}" stroke="#291829" stroke-width="2"/>"##, pitch - 1));
        }
        if number.is_multiple_of(rounds_a_label) {
            parts.push(format!(
                r#"<text x="{}" y="{}" text-anchor="middle">{number}</text>"#,
                x + pitch / 2,
                bottom + 15
            ));
        }
    }
    parts.join("\n") + "\n</svg>\n"
}
