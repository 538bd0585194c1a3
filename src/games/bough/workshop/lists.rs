//! A round's short lists: a riddle's shots, the winds and the order.

use alloc::format;
use alloc::string::String;

use logic::editor::Editor;

use super::list::List;
use crate::games::bough::fruit_image;
use crate::games::bough::twists::wind_arrow;

pub static SHOTS: List = List {
    names: ["shots", "shot"],
    heading: "The shots, in order.  ↕ Change one",
    first: 18,
    pitch: 17,
    len: |editor| editor.shots().len(),
    add: |editor, index| editor.repeat_shot(index).then_some(index + 1),
    remove: Editor::remove_shot,
    change: |editor, index, down, turn| editor.turn_shot(index, down + turn),
    show: |sprites, editor, index, centre| sprites.show(fruit_image(editor.shots()[index]), centre),
    describe: None,
    number: None,
};

pub static WINDS: List = List {
    names: ["winds", "wind"],
    heading: "A wind for each shot.  ↕ Change one",
    len: |editor| editor.level().twists.winds.len(),
    add: |editor, index| editor.repeat_wind(index).then_some(index + 1),
    remove: Editor::remove_wind,
    change: |editor, index, down, turn| editor.adjust_wind(index, turn - down),
    show: |sprites, editor, index, centre| {
        sprites.show(wind_arrow(editor.level().twists.winds[index]), centre)
    },
    describe: Some(describe_wind),
    ..SHOTS
};

pub static ORDER: List = List {
    names: ["order", "kind"],
    heading: "The order.  ↕ How many   ⓁⓇ Kind",
    first: 54,
    pitch: 50,
    len: |editor| editor.level().twists.order.len(),
    add: |editor, _| editor.add_to_order().then(|| editor.level().twists.order.len() - 1),
    remove: Editor::remove_from_order,
    change: |editor, index, down, turn| {
        editor.adjust_ordered_count(index, -down);
        editor.turn_ordered_kind(index, turn);
    },
    show: |sprites, editor, index, centre| {
        sprites.show(fruit_image(editor.level().twists.order[index].0), centre)
    },
    describe: Some(describe_ordered),
    number: Some(|editor, index| editor.level().twists.order[index].1),
};

fn describe_wind(editor: &Editor, index: usize) -> String {
    let wind = editor.level().twists.winds[index];
    let strength = ["still air", "light", "fresh", "strong"][usize::from(wind.unsigned_abs())];
    let way = [", to the left", "", ", to the right"][(wind.signum() + 1) as usize];
    format!("Shot {}: {strength}{way}", index + 1)
}

fn describe_ordered(editor: &Editor, index: usize) -> String {
    let (kind, wanted) = editor.level().twists.order[index];
    format!("{}: {wanted} wanted, {} on the board", kind.name(), editor.round().board.stock()[kind as usize])
}
