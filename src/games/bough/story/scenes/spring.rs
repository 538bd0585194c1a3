//! The opening, Burr, Tansy, and the turn into summer.

use super::*;

pub static OPENING: Scene = story(
    OPENING_BIT,
    scenery::TIMES_OF_DAY[0][0],
    0,
    &[
        &[
            Enter(MEDLAR, HOME),
            Feel(Medlar, Mood::Asleep),
            Enter(Thing(Sling), 132),
            Put(HARD_MEDLAR, HOME + 4, HANGING),
            Put(APPLE, 170, HANGING),
            Enter(Thing(Basket), 170),
        ],
        &[Tell("This is Medlar, a dormouse,\nwho has slept since autumn.")],
        &[Sound(effects::SNAP), Fall(HARD_MEDLAR, 18)],
        &[Sound(effects::BOUNCE), Toss(HARD_MEDLAR, HOME - 26, 0), Feel(Medlar, Mood::Idle), Hop(MEDLAR)],
        &[Say(MEDLAR, "Ow! Is it spring?\nIs it breakfast?")],
        &[Walk(MEDLAR, 108)],
        &[Think(Thing(Basket), Puzzle), Sound(effects::REFUSE), Feel(Medlar, Mood::Fretting)],
        &[Say(MEDLAR, "Empty! Old Frost spoilt all\nthat we left on the bough.")],
        &[Say(MEDLAR, "One more winter like that, and\nthe whole orchard goes hungry.")],
        &[Feel(Medlar, Mood::Idle), Walk(MEDLAR, HOME)],
        &[Toss(HARD_MEDLAR, HOME - 12, 9)],
        &[Sound(effects::CRACK), Fall(HARD_MEDLAR, 0), Feel(Medlar, Mood::Fretting), Think(MEDLAR, Surprise)],
        &[
            Feel(Medlar, Mood::Idle),
            Say(MEDLAR, "A medlar, like me. Hard as a stone!\nI'll keep it until it's sweet."),
        ],
        &[Exit(HARD_MEDLAR), Walk(MEDLAR, 108)],
        &[Feel(Medlar, Mood::Pulling), Put(PEAR, 132, 16), Wait(24)],
        &[Feel(Medlar, Mood::Shooting), Sound(effects::SHOOT), Fly(PEAR, 166, HANGING - 8)],
        &[Sound(effects::POP), Scatter(&particles::LEAF, APPLE), Exit(PEAR), Fall(APPLE, 8)],
        &[Sound(effects::BASKET), Feel(Medlar, Mood::Cheering), Wait(16)],
        &[Say(MEDLAR, "That's one! This year I'll bring\nit all in before he comes.")],
    ],
);

pub static BURR: Visit = {
    const HIM: Visitor = Visitor::Burr;
    const BURR: Figure = Guest(HIM);
    const THORN: Figure = Thing(GiftOf(Character::Burr));
    visit(
        HIM,
        &[
            &[Enter(MEDLAR, HOME), Enter(BURR, RIGHT_WING), Put(APPLE, AWAY + 4, HANGING)],
            &[Sound(effects::TRUNDLE), Walk(BURR, AWAY), Announce("Burr")],
            &[Say(BURR, "Don't mind me, dear.\nI'm only looking for lunch.")],
            &[Say(MEDLAR, "But you're right in\nthe way of my sling!")],
            &[Say(BURR, "No rush. I shall go home\nwhen my prickles are full.")],
            &[Sound(effects::SNAP), Feel(Medlar, Mood::Watching(40)), Fall(APPLE, 28)],
            &[Sound(effects::MUNCH), Strike(HIM, Pose::Gloating), Think(BURR, Heart)],
            &[Say(BURR, "Ooh, windfall!\nIt does save bending.")],
            &[Feel(Medlar, Mood::Idle), Think(MEDLAR, Surprise)],
            &[Say(MEDLAR, "Then stay there, and I'll\ndrop you some more!")],
        ],
        &[
            &[Enter(MEDLAR, HOME), Enter(BURR, AWAY), Strike(HIM, Pose::Defeated)],
            &[Say(BURR, "Not another pip.\nI really couldn't.")],
            &[Put(HARD_MEDLAR, PAWS, HELD), Say(MEDLAR, "Not even a medlar?")],
            &[Strike(HIM, Pose::WindingUp), Toss(HARD_MEDLAR, AWAY - 26, 6)],
            &[Sound(effects::CRACK), Strike(HIM, Pose::Foiled), Toss(HARD_MEDLAR, PAWS, 0), Wait(40)],
            &[Strike(HIM, Pose::Idle), Say(BURR, "Dear me. That needs\nsomething. I forget what.")],
            &[Sound(effects::FRIEND), Put(THORN, AWAY - 36, 20), Think(MEDLAR, Heart)],
            &[Say(BURR, "I'll bring a thorn when Old Frost\ncomes. I'd best set out now.")],
        ],
    )
};

pub static TANSY: Visit = {
    const HER: Visitor = Visitor::Tansy;
    const TANSY: Figure = Guest(HER);
    const HONEY: Figure = Thing(GiftOf(Character::Tansy));
    visit(
        HER,
        &[
            &[
                Enter(TANSY, RIGHT_WING),
                Enter(MEDLAR, HOME),
                Put(APPLE, 106, HANGING),
                Put(PEAR, 120, HANGING),
                Put(FIG, 134, HANGING),
            ],
            &[Sound(effects::GUST), Walk(TANSY, LEFT_WING)],
            &[Turn(MEDLAR), Think(MEDLAR, Puzzle), Walk(TANSY, AWAY)],
            &[Turn(MEDLAR), Turn(TANSY), Sound(effects::ARRIVE), Hop(TANSY), Announce("Tansy")],
            &[Say(TANSY, "Race you! I've started!\nI've finished! I won!")],
            &[Feel(Medlar, Mood::Watching(30)), Say(MEDLAR, "Shh. I'm aiming.")],
            &[Strike(HER, Pose::WindingUp), Say(TANSY, "Aiming is for tortoises.\nWatch that row!")],
            &[Strike(HER, Pose::Acting), Sound(effects::KICK), Shake],
            &[Walk(FIG, 162), Walk(PEAR, 148), Walk(APPLE, 134), Feel(Medlar, Mood::Fretting), Wait(40)],
            &[
                Strike(HER, Pose::Gloating),
                Say(TANSY, "Works every time! Unless you\npick from it first. Then I trip."),
            ],
            &[Strike(HER, Pose::Tired), Feel(Medlar, Mood::Idle), Think(TANSY, Surprise)],
            &[Feel(Medlar, Mood::Cheering), Say(TANSY, "Oops. Oops, oops, oops.")],
        ],
        &[
            &[Enter(MEDLAR, HOME), Enter(TANSY, AWAY), Strike(HER, Pose::Foiled), Enter(HARD_MEDLAR, 118)],
            &[Say(TANSY, "My ears got in the way!\nOoh, is that for me?")],
            &[Strike(HER, Pose::Idle), Walk(TANSY, 140), Toss(HARD_MEDLAR, 122, 22)],
            &[Sound(effects::CRACK), Strike(HER, Pose::Tired), Toss(TANSY, AWAY, 0), Fall(HARD_MEDLAR, 0)],
            &[Say(TANSY, "Ow! When will it be ripe?\nIn a minute? In TWO?")],
            &[Say(MEDLAR, "Longer. Will you help\nme against Old Frost?")],
            &[Sound(effects::FRIEND), Strike(HER, Pose::Idle), Put(HONEY, AWAY - 28, 16), Hop(TANSY)],
            &[Say(TANSY, "I'll bring honey! I'll be first!\nI'm there already!")],
            &[Sound(effects::GUST), Exit(HONEY), Walk(TANSY, RIGHT_WING)],
            &[Say(MEDLAR, "It's not until winter!")],
        ],
    )
};

pub static TURN: Scene = {
    const BURR: Figure = Friend(Character::Burr);
    const TANSY: Figure = Friend(Character::Tansy);
    turn(
        0,
        &[
            &[Enter(MEDLAR, HOME), Enter(BURR, 136), Enter(TANSY, RIGHT_WING)],
            &[Feel(Medlar, Mood::Cheering), Sound(effects::FANFARE), Announce("Spring is in")],
            &[
                Feel(Medlar, Mood::Idle),
                Say(MEDLAR, "One basket full! I'll taste\na little, only to be sure."),
            ],
            &[Sound(effects::EAT), Feel(Medlar, Mood::Eating), Wait(40)],
            &[
                Sound(effects::MUNCH),
                Feel(Character::Burr, Mood::Eating),
                Say(BURR, "Best be very sure, dear."),
            ],
            &[Sound(effects::GUST), Walk(TANSY, 184)],
            &[Say(TANSY, "Summer's coming!\nI passed it on the way!")],
            &[Feel(Medlar, Mood::Watching(0)), Become(&scenery::TIMES_OF_DAY[1][0])],
            &[
                Feel(Character::Burr, Mood::Asleep),
                Feel(Character::Tansy, Mood::Cheering),
                Announce("Summer"),
            ],
            &[Feel(Medlar, Mood::Idle), Put(HARD_MEDLAR, PAWS, HELD), Hop(HARD_MEDLAR)],
            &[Say(MEDLAR, "All this sun is bound\nto ripen my medlar.")],
        ],
    )
};
