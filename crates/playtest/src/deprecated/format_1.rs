//! Turns a save back into format 1, for the helpers that give a [`SaveData`].

use formats::figures;
use logic::bough::Pace;
use logic::cartload::Mode::{Delivery, Endless, Rush};
use logic::level::{Level, LevelId, LevelList};
use logic::modes::cartload::Cartload;
use logic::modes::overgrowth::Survival;
use logic::modes::press::Press;
use logic::modes::riddles::Riddles;
use logic::modes::seasons::Seasons;
use logic::profile::{Marks, Profile, TableId};
use logic::save::{Contest, Draft, RiddleInHand, RoundInHand, SaveData, Solo};
use logic::session::Mode;
use save::{ChipKind, Model, Store};

use crate::games::levels::{RIDDLES, SEASONS};
use crate::games::profiles::{self, snapshot, waiting};
use crate::games::saves::{BLANK, Sram};
use crate::project_path;

/// Anything but format 2 stays as it is. Replays are left out, and so are levels that the ROM lacks.
pub(crate) fn downgraded(sram: &Sram) -> Sram {
    if Store::open(&mut Model::with_image(ChipKind::Sram, sram)).is_new() {
        return *sram;
    }
    let (profile, mut save, mut sram) = (profiles::read(sram), SaveData::default(), BLANK);
    copy_tables(&profile, &mut save);
    copy_games(&profile, &mut save);
    *save.options.edit() = profile.options.clone();
    *save.choices.edit() = profile.choices.clone();
    *save.tallies.edit() = profile.lifetime();
    *save.draft.edit() = profile.draft.as_ref().map(|draft| Draft::new(&draft.round(), draft.slot));
    save.workshop
        .iter_mut()
        .zip(&profile.workshop)
        .for_each(|(to, from)| *to.edit() = from.as_ref().and_then(|made| made.in_format_1()));

    let journey = save.journey.edit();
    journey.lessons_seen = profile.milestones.lessons_seen as u64;
    journey.rivals_beaten = profile.milestones.rivals_beaten;
    for (id, best) in profile.bests() {
        index_of(*SEASONS, Some(id)).inspect(|&round| journey.seasons.record(round.into(), best.acorns));
        index_of(*RIDDLES, Some(id)).inspect(|&riddle| journey.riddles.record(riddle.into(), best.acorns));
    }
    while save.step(&mut sram) {}
    sram
}

fn index_of(levels: LevelList, id: Option<LevelId>) -> Option<u8> {
    Level::find(levels, id?).map(|level| level.index() as u8)
}

/// The mode's waiting game, its stamp, and the index of its level.
fn game<M: Mode>(profile: &Profile, levels: LevelList) -> Option<(M::Snapshot, u32, Option<u8>)> {
    let waiting = waiting::<M>(profile)?;
    Some((snapshot::<M>(profile)?, waiting.stamp, index_of(levels, waiting.level)))
}

fn copy_games(profile: &Profile, save: &mut SaveData) {
    if let Some((game, stamp, Some(round))) = game::<Seasons>(profile, *SEASONS) {
        save.seasons_game.keep(stamp, RoundInHand { round, game: game.game().clone() });
    }
    if let Some((game, stamp, _)) = game::<Survival>(profile, LevelList::EMPTY) {
        save.overgrowth_game.keep(stamp, game.thicket.without_basket());
    }
    if let Some((game, stamp, Some(riddle))) = game::<Riddles>(profile, *RIDDLES) {
        save.riddle_game.keep(stamp, RiddleInHand { riddle, aims: game.aims, hints: game.hints });
    }
    if let Some((game, stamp, _)) = game::<Cartload>(profile, LevelList::EMPTY) {
        save.cartload_game.keep(stamp, game.game);
    }
    if let Some((game, stamp, _)) = game::<Press>(profile, LevelList::EMPTY) {
        save.press_game.keep(stamp, game.game);
    }
}

fn copy_tables(profile: &Profile, save: &mut SaveData) {
    for (mode, table) in
        profile.modes().flat_map(|it| it.standing.tables.iter().map(move |table| (it.number, table)))
    {
        let Some(contest) = contest(mode, table.id) else { continue };
        for score in &table.scores {
            save.choices.edit().initials = score.initials;
            save.enter_score(contest, score.value, score.marks.contains(Marks::GENTLE));
        }
    }
}

fn contest(mode: u8, TableId { variant, level, .. }: TableId) -> Option<Contest> {
    let [high, low] = variant.to_be_bytes();
    Some(match Solo::ALL.get(usize::from(mode))? {
        Solo::Seasons => Contest::Seasons,
        Solo::Overgrowth => Contest::Overgrowth { pace: low % Pace::ALL.len() as u8 },
        Solo::Riddles => Contest::Riddles,
        Solo::Cartload => {
            let paths = figures::files_in(project_path("levels/cartload")).ok()?;
            let mut sets = paths.iter().filter_map(|path| Some(figures::read(path).ok()?.set));
            let set = sets.find(|set| Some(LevelId::of_set(set)) == level)?.mark();
            Contest::Cartload {
                mode: [Delivery, Endless, Rush].into_iter().find(|&it| it as u8 == low)?,
                set,
            }
        }
        Solo::Press => Contest::Press { columns: high, rows: low >> 4, kinds: low & 15 },
    })
}
