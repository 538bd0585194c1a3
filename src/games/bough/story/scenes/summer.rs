//! Sixpence, the Wasp Queen, and the turn into autumn.

use super::*;

pub static SIXPENCE: Visit = {
    const HER: Visitor = Visitor::Sixpence;
    const SIXPENCE: Figure = Guest(HER);
    const COIN: Figure = Thing(GiftOf(Character::Sixpence));
    visit(
        HER,
        &[
            &[Enter(MEDLAR, HOME), Put(SIXPENCE, RIGHT_WING, 60), Enter(APPLE, 116)],
            &[Sound(effects::FLUTTER), Fly(SIXPENCE, AWAY, 0)],
            &[Sound(effects::ARRIVE), Strike(HER, Pose::Gloating), Announce("Sixpence")],
            &[Strike(HER, Pose::Idle), Say(SIXPENCE, "At last, an audience!\nDo admire the hat first.")],
            &[
                Feel(Medlar, Mood::Watching(30)),
                Strike(HER, Pose::WindingUp),
                Say(MEDLAR, "It's a very nice..."),
            ],
            &[Strike(HER, Pose::Acting), Fly(SIXPENCE, 138, 0)],
            &[Sound(effects::STEAL), Toss(SIXPENCE, AWAY, 0), Toss(APPLE, AWAY + 36, 0)],
            &[Feel(Medlar, Mood::Fretting), Strike(HER, Pose::Gloating), Think(MEDLAR, Surprise)],
            &[Say(SIXPENCE, "I mark it, I take it. And when\nmy hoard is full, I win.")],
            &[Feel(Medlar, Mood::Idle), Say(MEDLAR, "What if I pick it first?\nOr cut down your nest?")],
            &[Sound(effects::FOIL), Strike(HER, Pose::Foiled), Hop(SIXPENCE)],
            &[Say(SIXPENCE, "And spill my hoard?\nDaylight robbery! I'd know.")],
        ],
        &[
            &[
                Enter(MEDLAR, HOME),
                Enter(SIXPENCE, AWAY),
                Strike(HER, Pose::Defeated),
                Enter(HARD_MEDLAR, 116),
            ],
            &[Say(SIXPENCE, "That was only a rehearsal.\nI'll just take this as my fee.")],
            &[Sound(effects::STEAL), Strike(HER, Pose::WindingUp), Toss(HARD_MEDLAR, AWAY - 30, 22)],
            &[Strike(HER, Pose::Tired), Say(SIXPENCE, "Ugh. It doesn't even shine.")],
            &[Toss(HARD_MEDLAR, PAWS, HELD)],
            &[Say(MEDLAR, "They say Old Frost\nglitters all over.")],
            &[Strike(HER, Pose::Foiled), Think(SIXPENCE, Surprise)],
            &[Sound(effects::FRIEND), Put(COIN, AWAY - 36, 24), Scatter(&particles::SPARKLE, COIN)],
            &[
                Strike(HER, Pose::Gloating),
                Say(SIXPENCE, "Outshine ME? I'm on your side.\nI shall bring my best coin."),
            ],
        ],
    )
};

pub static QUEEN: Visit = {
    const HER: Visitor = Visitor::Queen;
    const QUEEN: Figure = Guest(HER);
    const WALL: i32 = 132;
    visit(
        HER,
        &[
            &[
                Enter(MEDLAR, HOME),
                Put(QUEEN, RIGHT_WING, 40),
                Put(APPLE, WALL - 14, HANGING),
                Put(PEAR, WALL, HANGING),
                Put(FIG, WALL + 14, HANGING),
            ],
            &[Sound(effects::BUZZ), Fly(QUEEN, AWAY, 6)],
            &[Sound(effects::ARRIVE), Strike(HER, Pose::Gloating), Announce("The Wasp Queen")],
            &[Strike(HER, Pose::Idle), Say(QUEEN, "Who izz shaking\nOur royal tree?")],
            &[Say(MEDLAR, "Medlar, Your Majesty.\nI came for the fruit.")],
            &[
                Strike(HER, Pose::Acting),
                Sound(effects::WAX),
                Toss(APPLE, WALL, 0),
                Toss(PEAR, WALL, 13),
                Toss(FIG, WALL, 26),
            ],
            &[Strike(HER, Pose::Gloating), Say(QUEEN, "The fruit izz Our wall.\nNobody touches Our comb!")],
            &[Sound(effects::POP), Feel(Medlar, Mood::Shooting), Toss(FIG, WALL - 16, 0)],
            &[Feel(Medlar, Mood::Idle), Strike(HER, Pose::Foiled), Say(MEDLAR, "Not even\nthrough a gap?")],
            &[Strike(HER, Pose::WindingUp), Sound(effects::CREAK), Shake, Wait(24)],
            &[Say(QUEEN, "Try it! But keep Uzz waiting,\nand down comes the bough.")],
        ],
        &[
            &[Enter(MEDLAR, HOME), Enter(QUEEN, AWAY), Strike(HER, Pose::Tired)],
            &[Say(QUEEN, "We are not amuzzed.\nWe are rather sticky.")],
            &[Put(APPLE, PAWS, HELD), Say(MEDLAR, "There's enough for wasps\ntoo. Why all the walls?")],
            &[Toss(APPLE, AWAY - 32, 0)],
            &[Sound(effects::FRIEND), Strike(HER, Pose::Defeated), Wait(40)],
            &[Strike(HER, Pose::Idle), Say(QUEEN, "For Old Frost. Each winter he\nstands at every door.")],
            &[Think(MEDLAR, Snowflake)],
            &[Say(MEDLAR, "What does he want?")],
            &[Say(QUEEN, "Nobody hazz ever\nopened one to ask.")],
        ],
    )
};

pub static TURN: Scene = {
    const SIXPENCE: Figure = Friend(Character::Sixpence);
    const CONKER: Figure = Thing(GiftOf(Medlar));
    turn(
        1,
        &[
            &[Enter(MEDLAR, 104), Put(SIXPENCE, RIGHT_WING, 50)],
            &[Feel(Medlar, Mood::Cheering), Sound(effects::FANFARE), Announce("Summer is in")],
            &[
                Feel(Medlar, Mood::Watching(0)),
                Say(MEDLAR, "Two baskets, and forty fireflies.\nForty-one. Forty... forty..."),
            ],
            &[Feel(Medlar, Mood::Asleep), Wait(50)],
            &[Become(&scenery::TIMES_OF_DAY[2][0])],
            &[Put(CONKER, 108, HANGING), Announce("Autumn")],
            &[Sound(effects::SNAP), Fall(CONKER, 18)],
            &[Sound(effects::BOUNCE), Toss(CONKER, 76, 0), Feel(Medlar, Mood::Fretting), Hop(MEDLAR)],
            &[Say(MEDLAR, "Ow! Why is it\nalways my head?")],
            &[Sound(effects::FLUTTER), Fly(SIXPENCE, 164, 0)],
            &[Say(SIXPENCE, "Do keep up! The trees have\ngone gold, to match my rings.")],
            &[Feel(Medlar, Mood::Idle), Think(MEDLAR, Surprise)],
            &[Say(MEDLAR, "And the geese are leaving.\nThere's no time to lose!")],
        ],
    )
};
