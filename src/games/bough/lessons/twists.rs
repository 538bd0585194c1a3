//! The lessons on the twists.

use gba::draw::{Point, Sprites, vec2};
use logic::Fruit::{Apple, Blueberry, Lemon, Pear};
use logic::bough::Piece::Fruit;
use logic::bough::twist::{Twist, Twists};
use logic::bough::{Aim, FRUIT_SIZE, Prop, ROW_HEIGHT};

use super::scene::Fate::{Falls, Pops, Stays};
use super::scene::{LOOP_FRAMES, SHOT_LANDS, act, hang, home, show_bough};
use super::visits::{HEARTS, VISITS};
use crate::art::{board, cheer, twists as art};
use crate::games::bough::show_piece;
use crate::ui::lesson::Page;
use crate::ui::particles;

/// Those of a round, in the order of its twists. A climb's lantern is its lesson on the limit.
pub fn of_twists(twists: &Twists) -> impl Iterator<Item = &'static Page> + '_ {
    let limit = if twists.has(Twist::Climb) { Some(&LANTERN) } else { None };
    let visit = twists.visitor().into_iter().flat_map(|visitor| [&VISITS[visitor as usize], &HEARTS]);
    twists
        .kinds()
        .map(|twist| &TWISTS[twist as usize])
        .chain(visit)
        .chain(limit.or(twists.limit.map(|_| &LIMIT)))
}

/// By [`Twist`].
static TWISTS: [Page; Twist::ALL.len()] = [
    Page {
        number: 56,
        title: "Fledglings",
        text: "Cut a chick loose, and it flies. Free them\nall to win. The fruit may stay.",
        picture: fledglings,
    },
    Page {
        number: 57,
        title: "Twigs",
        text: "A twig holds up all that clings to it.\nPick it bare, and it snaps off.",
        picture: twigs,
    },
    Page {
        number: 58,
        title: "The order",
        text: "Fill the crate with the fruit on the slate\nto win. Windfall counts too.",
        picture: order,
    },
    Page {
        number: 59,
        title: "The climb",
        text: "Clear the low rows, and more come down.\nLand a shot beside the crown to win.",
        picture: climb,
    },
    Page {
        number: 60,
        title: "Wind",
        text: "Wind bends your shot, and the guide too.\nIt may change with a shot: watch the vane.",
        picture: wind,
    },
    Page {
        number: 61,
        title: "The seesaw",
        text: "The side with more fruit sinks, so pick from\nboth. A shot between them falls off.",
        picture: seesaw,
    },
    Page {
        number: 62,
        title: "The wheel",
        text: "Shoot fruit onto it. With each shot it turns,\nand picks any three alike that meet.",
        picture: wheel,
    },
];

static LIMIT: Page = Page {
    number: 63,
    title: "Shots left",
    text: "Some rounds give you only so many shots.\nA slate on the right counts them down.",
    picture: |sprites, middle, age| {
        let left = 3 - age / LOOP_FRAMES % 3 - u32::from(since_landing(age) > -16);
        sprites.show(&cheer::NUMERAL[left as usize], middle + vec2(52, -18));
        act(
            sprites,
            middle,
            age,
            &[(1, 0, Fruit(Pear), Pops), (0, -1, Fruit(Pear), Pops), (0, 1, Fruit(Pear), Pops)],
        );
    },
};

static LANTERN: Page = Page {
    number: 104,
    title: "The lantern",
    text: "It counts your shots. Cut down a hollow\nfor five more, or a nest for your gift.",
    picture: |sprites, middle, age| {
        let (hollow, lantern, since) = (home(middle, 1, -2), middle + vec2(54, -14), since_landing(age) - 16);
        for (firefly, delay) in (0..5).map(|index| (vec2(index * 4 - 8, index % 2 * 6), index * 4)) {
            if let Some(centre) = flown(hollow + firefly, lantern, since - delay) {
                sprites.show(&art::FIREFLY[age as usize / 4 % 2], centre);
            }
        }
        sprites.show(&art::LANTERN[if since < 40 { 2 } else { 0 }], lantern);
        show_falling(sprites, Prop::Hollow, hollow, since);
        show_piece(sprites, Prop::Nest, home(middle, 1, -6));
        let stem = [1, -1, -3].map(|across| (0, across, Fruit(Apple), Pops));
        act(sprites, middle, age, &[stem[0], stem[1], stem[2], (0, -7, Fruit(Lemon), Stays)]);
    },
};

fn since_landing(age: u32) -> i32 {
    (age % LOOP_FRAMES) as i32 - SHOT_LANDS
}

/// Nothing before it leaves, or after it has arrived.
fn flown(from: Point, to: Point, since: i32) -> Option<Point> {
    (0..32).contains(&since).then(|| from + (to - from) * since / 32)
}

fn show_falling(sprites: &mut Sprites, prop: Prop, from: Point, since: i32) {
    if since < 20 {
        show_piece(sprites, prop, from + vec2(0, since.max(0).pow(2) / 12));
    }
}

fn fledglings(sprites: &mut Sprites, middle: Point, age: u32) {
    let (perch, since) = (home(middle, 1, -2), since_landing(age) - 16);
    match flown(perch, middle + vec2(-58, -24), since) {
        Some(centre) => {
            sprites.show(&art::CHICK[1 + age as usize / 4 % 3], centre + vec2(0, since * (32 - since) / 12))
        }
        None if since < 0 && age / 8 % 2 == 1 => sprites.show(&art::CHICK[0], perch),
        None if since < 0 => show_piece(sprites, Prop::Chick, perch),
        None => {}
    }
    show_piece(sprites, Prop::Chick, home(middle, 1, 6));
    let stem = [1, -1, -3].map(|across| (0, across, Fruit(Apple), Pops));
    act(
        sprites,
        middle,
        age,
        &[stem[0], stem[1], stem[2], (0, 5, Fruit(Pear), Stays), (0, 7, Fruit(Lemon), Stays)],
    );
}

fn twigs(sprites: &mut Sprites, middle: Point, age: u32) {
    let (twig, since) = (home(middle, 1, -2), since_landing(age) - 36);
    if since < 0 {
        show_piece(sprites, Prop::Twig, twig);
    } else if since < 20 {
        for (splinter, across) in art::SPLINTER.iter().zip([-1, 1]) {
            sprites.show(splinter, twig + vec2(across * (3 + since), since * (since - 8) / 8));
        }
    }
    show_piece(sprites, Prop::Twig, home(middle, 0, 6));
    hang(sprites, middle, &[(1, 5, Fruit(Pear), Stays), (1, 7, Fruit(Blueberry), Stays)]);
    let lemons = [(2, 1), (2, -1), (2, -3)].map(|(row, across)| (row, across, Fruit(Lemon), Pops));
    act(sprites, middle, age, &[lemons[0], lemons[1], lemons[2], (3, -4, Fruit(Apple), Falls)]);
}

fn order(sprites: &mut Sprites, middle: Point, age: u32) {
    let (mouth, since) = (middle + vec2(-46, 2), since_landing(age) - 8);
    let apples = [(1, 2), (0, 1), (0, 3)];
    let wanted = (0..3).filter(|index| since - index * 6 < 32).count();
    sprites.show(&art::CRATE[[2, 1, 1, 0][wanted]], mouth);
    sprites.show(&board::SMALL[Apple as usize], mouth + vec2(-8, 18));
    sprites.show(if wanted == 0 { &art::TICK[0] } else { &cheer::NUMERAL[wanted] }, mouth + vec2(7, 18));
    if since < 0 {
        act(sprites, middle, age, &apples.map(|(row, across)| (row, across, Fruit(Apple), Stays)));
    }
    for (index, (row, across)) in (0..).zip(apples).filter(|_| since >= 0) {
        let centre = flown(home(middle, row, across), mouth, (since - index * 6).max(0));
        centre.inspect(|&centre| show_piece(sprites, Fruit(Apple), centre));
    }
    [(5, Pear), (7, Lemon)]
        .into_iter()
        .for_each(|(across, kind)| show_piece(sprites, Fruit(kind), home(middle, 0, across)));
}

fn climb(sprites: &mut Sprites, middle: Point, age: u32) {
    let grown = (since_landing(age) - 28).clamp(0, ROW_HEIGHT);
    let lowered = middle + vec2(0, grown - 3);
    sprites.show(&art::UP[usize::from(grown == ROW_HEIGHT)], middle + vec2(-54, 8 - grown));
    show_bough(sprites, middle + vec2(0, -26));
    let tree = [
        (2, 1, Fruit(Apple), Pops),
        (2, -1, Fruit(Apple), Pops),
        (2, -3, Fruit(Apple), Pops),
        (1, -4, Fruit(Pear), Stays),
        (1, -2, Fruit(Lemon), Stays),
        (1, 0, Fruit(Pear), Stays),
        (1, 2, Fruit(Blueberry), Stays),
    ];
    act(sprites, lowered, age, &tree);
    if grown > 3 {
        show_piece(sprites, Prop::Crown, home(lowered, 0, 1));
        for (across, kind) in [(-3, Blueberry), (-1, Pear), (3, Lemon)] {
            show_piece(sprites, Fruit(kind), home(lowered, 0, across));
        }
    }
}

fn wind(sprites: &mut Sprites, middle: Point, age: u32) {
    let way = if (age / LOOP_FRAMES).is_multiple_of(2) { 1 } else { -1 };
    let (along, since) =
        (|step: i32| middle + vec2(way * step * step / 28, 24 - 3 * step / 2), since_landing(age));
    sprites.show(&art::VANE[(3 + 3 * way) as usize], middle + vec2(50, 14));
    sprites.show_facing(
        &art::GUST[age as usize / 8 % 4],
        middle + vec2(way * (age as i32 % 32 - 52), -4),
        way < 0,
    );
    let pears = [along(24), along(24) + vec2(-7, -ROW_HEIGHT), along(24) + vec2(7, -ROW_HEIGHT)];
    if since < 16 {
        show_piece(sprites, Fruit(Pear), along((since + 16).clamp(0, 24)));
        pears[1..].iter().for_each(|&pear| show_piece(sprites, Fruit(Pear), pear));
    } else if let Some(pop) = particles::POP.image_at(since as usize - 16) {
        pears.into_iter().for_each(|pear| sprites.show(pop, pear));
    }
    if since < -16 {
        [7, 12, 17, 22].into_iter().for_each(|step| sprites.show(&board::GUIDE[0], along(step)));
    }
}

fn seesaw(sprites: &mut Sprites, middle: Point, age: u32) {
    // The right side is the heavier, until three of its fruit are picked.
    let lean = 6 - (since_landing(age) - 24).clamp(0, 12);
    let [left, right] = [-1, 1].map(|side| middle + vec2(0, 10 + side * lean));
    let light = [(1, -6, Fruit(Lemon), Stays), (1, -4, Fruit(Pear), Stays), (1, -2, Fruit(Lemon), Stays)];
    hang(sprites, left, &light);
    let apples = [(2, 5), (2, 3), (1, 4)].map(|(row, across)| (row, across, Fruit(Apple), Pops));
    act(
        sprites,
        right,
        age,
        &[apples[0], apples[1], apples[2], (1, 2, Fruit(Blueberry), Stays), (1, 6, Fruit(Pear), Stays)],
    );
    for (side, half) in [(-1, left), (1, right)] {
        [2, 4, 6]
            .into_iter()
            .for_each(|across| show_piece(sprites, Prop::Beam, home(half, 0, side * across)));
        let ropes = (middle.y - 24..home(half, 0, 0).y).step_by(8);
        ropes.for_each(|y| sprites.show(&board::ROPE, vec2(middle.x + side * 9, y)));
    }
    sprites.show(&art::PULLEY[(6 - lean) as usize / 2 % 4], middle - vec2(0, 23));
}

fn wheel(sprites: &mut Sprites, middle: Point, age: u32) {
    let (hub, since) = (middle + vec2(-4, 4), since_landing(age));
    let (sin, cos) = Aim::new((4 * since).clamp(0, 60)).sin_cos();
    let turned = |Point { x, y }| hub + vec2(x * cos - y * sin, x * sin + y * cos) / 4096;
    sprites.show(&art::TURN[usize::from((0..15).contains(&since))], hub);
    for (from_hub, kind) in
        [(vec2(-FRUIT_SIZE, 0), Lemon), (vec2(7, ROW_HEIGHT), Pear), (vec2(-7, ROW_HEIGHT), Blueberry)]
    {
        show_piece(sprites, Fruit(kind), turned(from_hub));
    }
    for apple in [turned(vec2(-7, -ROW_HEIGHT)), hub + vec2(21, -ROW_HEIGHT), hub + vec2(28, -2 * ROW_HEIGHT)]
    {
        match usize::try_from(since - 28) {
            Ok(popped) => _ = particles::POP.image_at(popped).inspect(|pop| sprites.show(pop, apple)),
            Err(_) => show_piece(sprites, Fruit(Apple), apple),
        }
    }
    let half_rim = [(-7, -21, 2), (7, -21, 2), (16, -15, 0), (21, -6, 0), (21, 6, 1), (16, 15, 1)];
    for (x, y, picture) in half_rim {
        [hub + vec2(x, y), hub - vec2(x, y)]
            .into_iter()
            .for_each(|centre| sprites.show(&board::RIM[picture], centre));
    }
}
