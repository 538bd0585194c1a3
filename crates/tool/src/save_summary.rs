//! A save as JSON. `docs/makers/codes-and-saves.md` lists the keys.

use std::collections::HashMap;

use logic::bough::Pace;
use logic::cartload;
use logic::modes::cartload::{Cartload, DigOut};
use logic::modes::overgrowth::Survival;
use logic::modes::press::Press;
use logic::modes::seasons::Seasons;
use logic::press::{Deal, Size};
use logic::profile::{Marks, MatchCount, Matches, ModeSummary, Replay, Score, Table, TableId, WorkshopRound};
use logic::rivals::Rival;
use logic::save::Tally;
use logic::session::Mode;
use save_file::shipped::{Named, SHIPPED};
use save_file::{Format, Held, SaveFile};
use serde_json::{Value, json};

pub fn summary(save: &SaveFile) -> Value {
    let profile = save.profile();
    let acorns = |levels: &[Named]| -> u32 {
        levels.iter().filter_map(|level| profile.best(level.id)).map(|best| u32::from(best.acorns)).sum()
    };
    let gold =
        SHIPPED.seasons.iter().filter(|level| profile.best(level.id).is_some_and(|it| it.has_gold_leaf));
    let (lifetime, troubles) = (profile.lifetime(), profile.troubles());
    let tallies: HashMap<_, _> = Tally::ALL.iter().map(|&tally| (tally, lifetime.get(tally))).collect();
    let waiting = profile.modes().filter(|mode| mode.waiting.is_some()).map(mode_name);
    let records = profile.modes().flat_map(|mode| mode.standing.tables.iter().map(move |it| table(mode, it)));
    let replays = profile.modes().flat_map(|mode| {
        let games = [("last", mode.last_game), ("best", mode.best_game)];
        games.into_iter().filter_map(move |(which, game)| Some(replay(mode, which, game?)))
    });
    json!({
        "format": match save.format() {
            Format::Blank => None,
            Format::One => Some(1),
            Format::Two => Some(2),
        },
        "acorns": { "seasons": acorns(&SHIPPED.seasons), "riddles": acorns(&SHIPPED.riddles) },
        "gold_leaves": gold.count(),
        "deals_emptied": profile.emptied.count(),
        "waiting": waiting.collect::<Value>(),
        "tallies": tallies,
        "matches": matches(&profile.matches),
        "records": records.collect::<Value>(),
        "replays": replays.collect::<Value>(),
        "workshop": (1..).zip(save.slots()).filter_map(slot).collect::<Value>(),
        "draft": profile.draft.as_ref().map(|it| json!({ "slot": it.slot + 1, "name": it.round().name })),
        "options": *profile.options,
        "preferences": *profile.preferences,
        "lost": troubles.lost,
        "newer": troubles.newer,
    })
}

/// Only the opponents who have been played.
fn matches(matches: &Matches) -> Value {
    let opponents = || Rival::ALL.map(Some).into_iter().chain([None]);
    let of_game = |(game, name): (usize, &'static str)| {
        opponents().filter_map(move |rival| {
            let MatchCount { played, won, .. } = matches.get(game, rival);
            let against = rival.map_or("link cable", Rival::name);
            (played > 0).then(|| json!({ "game": name, "against": against, "played": played, "won": won }))
        })
    };
    ["duel", "side by side"].into_iter().enumerate().flat_map(of_game).collect()
}

/// The name is gone if the mode's scores are.
fn mode_name(mode: ModeSummary) -> String {
    let name = &mode.standing.name;
    if name.is_empty() { format!("mode {}", mode.number) } else { name.clone() }
}

fn table(mode: ModeSummary, Table { id, scores }: &Table) -> Value {
    let score = |Score { value, initials, marks, deal, .. }: &Score| {
        json!({
            "score": value,
            "initials": initials.as_str(),
            "gentle": marks.contains(Marks::GENTLE),
            "hinted": marks.contains(Marks::HINTED),
            "head_start": marks.contains(Marks::HEAD_START),
            "deal": deal.map(|deal| deal.to_string().to_lowercase()),
        })
    };
    json!({
        "mode": mode_name(mode),
        "variant": variant_name(mode.number, id.variant).or((id.variant != 0).then(|| id.variant.to_string())),
        "level": id.level.map(|level| SHIPPED.name(level)),
        "timed": id.is_timed,
        "scores": scores.iter().map(score).collect::<Value>(),
    })
}

/// What tells a mode's tables apart, for the modes that this tool knows.
fn variant_name(mode: u8, variant: u16) -> Option<String> {
    use cartload::Mode::{Delivery, Endless, Rush};
    let lowercase = |name: &dyn std::fmt::Debug| format!("{name:?}").to_lowercase();
    if mode == Survival::ID.number {
        let pace_of =
            |table: fn(Pace) -> TableId| Pace::ALL.into_iter().find(|&pace| table(pace).variant == variant);
        let with_basket = pace_of(Survival::table).map(|it| lowercase(&it) + ", basket");
        with_basket.or(pace_of(Survival::plain_table).map(|it| lowercase(&it)))
    } else if mode == Seasons::ID.number {
        (variant == Seasons::TABLE.variant).then(|| "basket".into())
    } else if mode == Cartload::ID.number {
        [Delivery, Endless, Rush].into_iter().find(|&it| it as u16 == variant).map(|it| lowercase(&it))
    } else if mode == DigOut::ID.number {
        Some(format!("{variant} rows"))
    } else if mode == Press::ID.number {
        let mut vats = Size::ALL
            .into_iter()
            .flat_map(|size| Deal::KINDS.map(move |kinds| (size.columns(), size.rows(), kinds)));
        let (columns, rows, kinds) =
            vats.find(|&(columns, rows, kinds)| Press::table(columns, rows, kinds).variant == variant)?;
        Some(format!("{columns}x{rows}, {kinds} kinds"))
    } else {
        None
    }
}

fn replay(mode: ModeSummary, which: &str, replay: &Replay) -> Value {
    let level = replay.level.map(|level| SHIPPED.name(level));
    json!({ "mode": mode_name(mode), "which": which, "score": replay.score, "level": level })
}

fn slot((number, held): (usize, Held)) -> Option<Value> {
    let mut slot =
        json!({ "slot": number, "state": held.state()?, "name": held.round().map(|made| made.name()) });
    for (key, value) in held.round().into_iter().flat_map(particulars).filter(|(_, value)| !value.is_null()) {
        slot[key] = value;
    }
    Some(slot)
}

/// What only some rounds have.
fn particulars(round: &WorkshopRound) -> [(&'static str, Value); 4] {
    let (twists, maker) = (round.level().twists, round.maker.unwrap_or_default());
    [
        ("twists", json!((!twists.is_plain()).then(|| twists.to_string()))),
        ("maker", json!(maker.name())),
        ("maker_shots", json!(maker.shots)),
        ("fewest_shots", json!(round.fewest_shots)),
    ]
}
