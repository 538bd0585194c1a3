//! Loam, the Gale, and the turn into winter.

use super::*;

pub static LOAM: Visit = {
    const HIM: Visitor = Visitor::Loam;
    const LOAM: Figure = Guest(HIM);
    const HOE: Figure = Thing(GiftOf(Character::Loam));
    visit(
        HIM,
        &[
            &[Enter(MEDLAR, 132), Turn(MEDLAR), Put(APPLE, AWAY - 2, HANGING), Enter(LOAM, RIGHT_WING)],
            &[Sound(effects::HEAVE), Shake, Think(MEDLAR, Puzzle)],
            &[Walk(LOAM, AWAY)],
            &[Sound(effects::ARRIVE), Feel(Medlar, Mood::Fretting), Toss(MEDLAR, HOME, 0), Announce("Loam")],
            &[Say(LOAM, "Hm. You're on my roof.")],
            &[Sound(effects::HEAVE), Strike(HIM, Pose::Acting), Shake, Hop(MEDLAR), Wait(30)],
            &[Say(MEDLAR, "Stop! You're pushing\nthe grass up!")],
            &[Strike(HIM, Pose::Idle), Say(LOAM, "Need a bigger cellar.\nHard winter coming.")],
            &[Sound(effects::SNAP), Feel(Medlar, Mood::Watching(40)), Fall(APPLE, 46)],
            &[Sound(effects::BOUNCE), Toss(APPLE, AWAY - 44, 0), Wait(50)],
            &[Say(LOAM, "One apple? Hm. It'd take a\ngreat heap to send me down.")],
            &[Feel(Medlar, Mood::Cheering), Say(MEDLAR, "A heavy windfall?\nI can do that!")],
        ],
        &[
            &[Enter(MEDLAR, HOME), Enter(LOAM, AWAY), Strike(HIM, Pose::Defeated)],
            &[Say(LOAM, "The roof came in.\nSound work, that.")],
            &[Put(HARD_MEDLAR, PAWS, HELD), Say(MEDLAR, "You know about roots.\nWhy won't this ripen?")],
            &[Strike(HIM, Pose::Idle), Toss(HARD_MEDLAR, AWAY - 28, 10)],
            &[Sound(effects::CRACK), Hop(HARD_MEDLAR), Think(LOAM, Puzzle)],
            &[Say(LOAM, "Had a whole summer? Then\nit's not sun that it wants.")],
            &[Toss(HARD_MEDLAR, PAWS, HELD)],
            &[Sound(effects::FRIEND), Put(HOE, AWAY - 32, 18), Think(MEDLAR, Heart)],
            &[Strike(HIM, Pose::Gloating), Say(LOAM, "Stamp twice when Frost\ncomes. I've a hoe.")],
        ],
    )
};

pub static GALE: Visit = {
    const HIM: Visitor = Visitor::Gale;
    const GALE: Figure = Guest(HIM);
    const LEAF: Figure = Thing(Leaf);
    visit(
        HIM,
        &[
            &[Enter(MEDLAR, 118), Put(GALE, RIGHT_WING, 30), Put(APPLE, 118, HANGING)],
            &[Sound(effects::HOWL), Fly(GALE, AWAY, 4), Announce("The Gale")],
            &[Say(GALE, "Make waaay! I sweep the\nroad for Old Frost!")],
            &[Strike(HIM, Pose::WindingUp), Wait(30)],
            &[Sound(effects::GUST), Strike(HIM, Pose::Acting), Shake, Put(LEAF, AWAY - 30, 30)],
            &[Feel(Medlar, Mood::Fretting), Toss(MEDLAR, HOME, 0), Toss(LEAF, 118, HANGING)],
            &[Strike(HIM, Pose::Gloating), Say(MEDLAR, "I can't see the\nfruit for leaves!")],
            &[
                Feel(Medlar, Mood::Shooting),
                Sound(effects::SHOOT),
                Put(PEAR, PAWS, 20),
                Fly(PEAR, 106, HANGING),
            ],
            &[Sound(effects::RUSTLE_OFF), Toss(LEAF, LEFT_WING, 70), Strike(HIM, Pose::Foiled)],
            &[Feel(Medlar, Mood::Idle), Say(MEDLAR, "Oh! A shot\nbrushes them off.")],
            &[
                Strike(HIM, Pose::Idle),
                Say(GALE, "Pah! Just don't pick fruit through\nthe eye of my storm. It winds me."),
            ],
            &[Think(MEDLAR, Surprise), Strike(HIM, Pose::Tired)],
            &[Feel(Medlar, Mood::Cheering), Say(GALE, "Me and my big mouth.")],
        ],
        &[
            &[Enter(MEDLAR, HOME), Put(GALE, AWAY, 4), Strike(HIM, Pose::Tired)],
            &[Say(GALE, "Puff. Wheeze.\nI'm quite blown out.")],
            &[
                Sound(effects::BREATH),
                Scatter(&particles::LEAF, GALE),
                Strike(HIM, Pose::Defeated),
                Fall(GALE, 0),
            ],
            &[Walk(MEDLAR, 112)],
            &[Say(MEDLAR, "Is Old Frost\nvery fierce?")],
            &[Say(GALE, "Only after the harvest supper.\nHe smells it from outside.")],
            &[Feel(Medlar, Mood::Watching(0)), Think(MEDLAR, Sandwich)],
            &[Sound(effects::FRIEND), Put(LEAF, AWAY - 20, 16), Toss(LEAF, 112, 26)],
            &[Feel(Medlar, Mood::Idle), Say(GALE, "Have a hat, little one.\nHe's not far behind me.")],
        ],
    )
};

pub static TURN: Scene = {
    const BURR: Figure = Friend(Character::Burr);
    const LOAM: Figure = Friend(Character::Loam);
    const FLAKE: Figure = Thing(Snowflake);
    turn(
        2,
        &[
            &[Enter(MEDLAR, HOME), Enter(Thing(Bonfire), 122), Enter(LOAM, 160), Enter(BURR, 196)],
            &[Feel(Medlar, Mood::Cheering), Sound(effects::FANFARE), Announce("Autumn is in")],
            &[Feel(Medlar, Mood::Idle), Say(LOAM, "Three baskets.\nHm. That'll do.")],
            &[Say(BURR, "All the other dormice\nare in bed, dear.")],
            &[Say(MEDLAR, "I'm not the least\nbit slee...")],
            &[Feel(Medlar, Mood::Asleep), Wait(40)],
            &[Walk(BURR, RIGHT_WING), Walk(LOAM, RIGHT_WING)],
            &[Exit(Thing(Bonfire)), Become(&scenery::TIMES_OF_DAY[3][0])],
            &[Announce("Winter")],
            &[Put(FLAKE, HOME + 6, HANGING), Fall(FLAKE, 16)],
            &[Sound(effects::FREEZE), Scatter(&particles::SPARKLE, FLAKE), Exit(FLAKE)],
            &[Feel(Medlar, Mood::Fretting), Hop(MEDLAR)],
            &[Say(MEDLAR, "My head again!\nAt least it was soft.")],
            &[Feel(Medlar, Mood::Watching(30)), Wait(30)],
            &[
                Feel(Medlar, Mood::Idle),
                Say(MEDLAR, "There's fruit up there yet.\nOne more basket, then bed."),
            ],
        ],
    )
};
