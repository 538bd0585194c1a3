//! Vesper and Old Frost.

use Character::{Burr, Loam, Sixpence, Tansy, Vesper};

use super::*;

pub static VESPER: Visit = {
    const HER: Visitor = Visitor::Vesper;
    const VESPER: Figure = Guest(HER);
    const BLOSSOM: Figure = Thing(GiftOf(Vesper));
    visit(
        HER,
        &[
            &[Enter(MEDLAR, HOME), Put(VESPER, RIGHT_WING, 70), Put(APPLE, 124, HANGING)],
            &[Sound(effects::HOOT), Feel(Medlar, Mood::Fretting), Fly(VESPER, AWAY, 0)],
            &[Sound(effects::ARRIVE), Announce("Vesper")],
            &[Say(VESPER, "Up so late, little mouthful?\nI have watched you all year.")],
            &[Feel(Medlar, Mood::Idle), Say(MEDLAR, "Then you know that I\nmust face Old Frost.")],
            &[Put(PEAR, AWAY - 32, 20), Strike(HER, Pose::WindingUp)],
            &[Say(VESPER, "First face me. I show my fruit.\nYou shoot, and then I do.")],
            &[Sound(effects::SHOOT), Strike(HER, Pose::Acting), Fly(PEAR, 128, HANGING - 10)],
            &[Sound(effects::POP), Exit(PEAR), Toss(APPLE, AWAY + 34, 0), Strike(HER, Pose::Gloating)],
            &[Think(MEDLAR, Puzzle)],
            &[Say(MEDLAR, "And if I leave you\nnothing to pick?")],
            &[Strike(HER, Pose::Tired), Say(VESPER, "Whoo. How very\ntiring that would be.")],
        ],
        &[
            &[Enter(MEDLAR, HOME), Enter(VESPER, AWAY), Strike(HER, Pose::Foiled)],
            &[Say(VESPER, "That was not in my books.\nYou have turned my head.")],
            &[
                Strike(HER, Pose::Idle),
                Put(HARD_MEDLAR, PAWS, HELD),
                Say(MEDLAR, "Do your books say\nwhat a medlar needs?"),
            ],
            &[Strike(HER, Pose::WindingUp), Think(VESPER, Snowflake)],
            &[Strike(HER, Pose::Idle), Say(VESPER, "They do. Keep it by you\nwhen you meet him.")],
            &[Sound(effects::FRIEND), Put(BLOSSOM, AWAY - 34, 20), Think(MEDLAR, Heart)],
            &[
                Strike(HER, Pose::Defeated),
                Say(VESPER, "I shall bring a blossom, and\nring the bell for the others."),
            ],
        ],
    )
};

pub static FROST: Visit = {
    const HIM: Visitor = Visitor::Frost;
    const FROST: Figure = Guest(HIM);
    const SWEET_MEDLAR: Figure = Thing(SweetMedlar);
    /// Medlar's place in front of the friends, and Old Frost's across from it.
    const FRONT: i32 = 150;
    const FAR: i32 = 208;
    visit(
        HIM,
        &[
            &[
                Enter(Friend(Burr), LEFT_WING),
                Enter(Friend(Loam), LEFT_WING),
                Put(Friend(Vesper), LEFT_WING, 70),
                Put(Friend(Sixpence), LEFT_WING, 50),
                Enter(Friend(Tansy), LEFT_WING),
                Enter(MEDLAR, FRONT),
                Turn(MEDLAR),
                Enter(FROST, RIGHT_WING),
                Enter(APPLE, 174),
            ],
            &[
                Sound(effects::HOWL),
                Shake,
                Feel(Medlar, Mood::Fretting),
                Walk(FROST, FAR),
                Announce("Old Frost"),
            ],
            &[Say(FROST, "Full baskets, and shut doors.\nIt is the same every year.")],
            &[Sound(effects::REFREEZE), Strike(HIM, Pose::Acting), Enter(Thing(Rime), 174), Wait(40)],
            &[
                Strike(HIM, Pose::Gloating),
                Say(FROST, "Thaw what you like, dormouse.\nI shall freeze it again."),
            ],
            &[Strike(HIM, Pose::Idle), Say(MEDLAR, "Not if I pick it first!\nBut there's only one of me.")],
            &[
                Sound(effects::FRIEND),
                ClearBaskets,
                Walk(Friend(Tansy), 123),
                Fly(Friend(Sixpence), 96, 0),
                Fly(Friend(Vesper), 70, 0),
                Walk(Friend(Loam), 44),
            ],
            &[Turn(MEDLAR), Feel(Medlar, Mood::Cheering), Say(Friend(Tansy), "Five! I counted! Twice!")],
            &[
                Sound(effects::GIFT_READY),
                Put(Thing(GiftOf(Tansy)), 123, 33),
                Put(Thing(GiftOf(Sixpence)), 96, 33),
                Put(Thing(GiftOf(Vesper)), 70, 33),
                Put(Thing(GiftOf(Loam)), 44, 33),
                Feel(Medlar, Mood::Idle),
            ],
            &[Say(Friend(Vesper), "We take the sling in turn,\neach with a gift.")],
            &[Sound(effects::TRUNDLE), Walk(Friend(Burr), 17)],
            &[
                Put(Thing(GiftOf(Burr)), 17, 33),
                Say(Friend(Burr), "Six, dear. Am I late?\nI set out in spring."),
            ],
            &[Turn(MEDLAR), Strike(HIM, Pose::WindingUp), Sound(effects::HOWL), Shake, Wait(30)],
            &[Say(FROST, "Then let it snow!")],
        ],
        &[
            &[Enter(Friend(Vesper), HOME), Enter(MEDLAR, 120), Enter(FROST, 184), Strike(HIM, Pose::Tired)],
            &[Say(FROST, "I only wanted to taste one.\nBut all that I touch is spoilt.")],
            &[Think(MEDLAR, HardMedlar)],
            &[Put(HARD_MEDLAR, 137, HELD), Say(MEDLAR, "You can't spoil this.\nIt's been awful all year.")],
            &[Toss(HARD_MEDLAR, 156, 18)],
            &[Sound(effects::FREEZE), Put(Thing(Rime), 156, 17), Wait(50)],
            &[Sound(effects::BLOOM), Exit(Thing(Rime)), Exit(HARD_MEDLAR), Put(SWEET_MEDLAR, 156, 18)],
            &[Scatter(&particles::SPARKLE, SWEET_MEDLAR), Strike(HIM, Pose::Foiled), Think(MEDLAR, Surprise)],
            &[Say(Friend(Vesper), "A medlar is only sweet\nafter a frost.")],
            &[
                Sound(effects::FRIEND),
                Scatter(&particles::SPARKLE, FROST),
                Strike(HIM, Pose::Defeated),
                Think(FROST, Heart),
            ],
            &[Feel(Medlar, Mood::Cheering), Say(MEDLAR, "It was waiting for you!\nWill you come to supper?")],
        ],
    )
};
