//! The harvest supper, and the credits.

use Character::{Burr, Loam, Sixpence, Tansy, Vesper};

use super::*;

pub static ENDING: Scene = {
    const FROST: Figure = Guest(Visitor::Frost);
    const ACORN: Figure = Thing(GoldenAcorn);
    const SEAT: i32 = 150;
    Scene {
        name: "ending",
        seen_bit: ENDING_BIT,
        scenery: scenery::ENDING,
        set: Set::Orchard { baskets: 4 },
        beats: &[
            &[
                Enter(FROST, RIGHT_WING),
                Strike(Visitor::Frost, Pose::Defeated),
                Enter(Friend(Loam), LEFT_WING),
                Enter(Friend(Tansy), LEFT_WING),
                Put(Friend(Sixpence), LEFT_WING, 50),
                Put(Friend(Vesper), LEFT_WING, 70),
                Enter(Friend(Burr), RIGHT_WING - 14),
                Enter(MEDLAR, SEAT),
                Enter(Thing(Supper), -60),
            ],
            &[Feel(Medlar, Mood::Cheering), Sound(effects::FANFARE), Announce("Harvest home")],
            &[Say(MEDLAR, "Four baskets! That's enough for\nthe whole orchard, until spring.")],
            &[
                Feel(Medlar, Mood::Idle),
                Walk(Friend(Tansy), 50),
                Fly(Friend(Sixpence), 80, 0),
                Fly(Friend(Vesper), 112, 0),
                Walk(Friend(Loam), 20),
                Walk(Thing(Supper), 52),
                ClearBaskets,
                Walk(FROST, 188),
                Walk(Friend(Burr), 222),
            ],
            &[Feel(Sixpence, Mood::Cheering), Say(Friend(Sixpence), "A toast! To me!\nAnd also to Medlar.")],
            &[
                Sound(effects::EAT),
                Feel(Sixpence, Mood::Eating),
                Feel(Tansy, Mood::Eating),
                Feel(Loam, Mood::Eating),
                Wait(40),
            ],
            &[Feel(Tansy, Mood::Idle), Say(Friend(Tansy), "Finished! Is there more?")],
            &[Say(Friend(Loam), "Hm. Worth the wait, that.")],
            &[
                Put(Thing(Sandwich), 206, HELD),
                Say(Friend(Burr), "Sandwich, Mr Frost?\nI packed it in spring."),
            ],
            &[Sound(effects::MUNCH), Exit(Thing(Sandwich)), Think(FROST, Heart)],
            &[Turn(MEDLAR), Say(FROST, "Nobody ever asked me in.\nNext year I shall knock.")],
            &[
                IfAllAcorns(false),
                Say(Friend(Vesper), "There are acorns out there\nstill. I know of a golden one."),
            ],
            &[
                IfAllAcorns(true),
                Say(Friend(Vesper), "And you found every acorn.\nThat is in none of my books."),
            ],
            &[IfAllAcorns(true), Put(ACORN, SEAT, HANGING), Sound(effects::SNAP), Fall(ACORN, 28)],
            &[
                IfAllAcorns(true),
                Sound(effects::CROWN),
                Scatter(&particles::SPARKLE, ACORN),
                Feel(Tansy, Mood::Cheering),
                Feel(Sixpence, Mood::Cheering),
                Feel(Loam, Mood::Cheering),
                Feel(Vesper, Mood::Cheering),
                Feel(Burr, Mood::Cheering),
                Wait(60),
            ],
            &[
                IfAllAcorns(true),
                Say(MEDLAR, "A golden one! On my head, of\ncourse. I'll plant it by the door."),
            ],
            &[Exit(ACORN), Put(Thing(SweetMedlar), SEAT + 16, HELD), Hop(Thing(SweetMedlar))],
            &[Say(MEDLAR, "Half for you, and half for me.\nSweet at last!")],
            &[Sound(effects::EAT), Exit(Thing(SweetMedlar)), Feel(Medlar, Mood::Eating), Wait(50)],
            &[
                Feel(Medlar, Mood::Asleep),
                Feel(Tansy, Mood::Asleep),
                Feel(Sixpence, Mood::Asleep),
                Feel(Loam, Mood::Asleep),
                Feel(Burr, Mood::Asleep),
                Feel(Vesper, Mood::Idle),
                Walk(Thing(Supper), -60),
                Wait(50),
            ],
            &[Put(Thing(Quilt), SEAT + 20, 14), Sound(effects::THAW), Toss(Thing(Quilt), SEAT - 7, 0)],
            &[Tell("Snow falls on the orchard.\nUnder it, in a ring of tail,\nsomeone dreams of apples.")],
        ],
    }
};

pub static CREDITS: Scene = {
    const QUEEN: Figure = Guest(Visitor::Queen);
    const GALE: Figure = Guest(Visitor::Gale);
    Scene {
        name: "credits",
        seen_bit: CREDITS_BIT,
        scenery: scenery::CREDITS,
        set: Set::Bare,
        beats: &[
            &[
                Put(MEDLAR, 188, 3),
                Feel(Medlar, Mood::Asleep),
                Enter(Friend(Burr), 144),
                Turn(Friend(Burr)),
                Enter(Friend(Tansy), 112),
                Enter(Friend(Sixpence), 82),
                Enter(Friend(Loam), 52),
                Enter(Friend(Vesper), 22),
            ],
            &[Post(
                "Boughfall",
                "Games, pictures, rounds and tunes:\nthe Boughfall authors.\nFree to share, under the MIT licence.",
            )],
            &[
                Walk(Friend(Tansy), LEFT_WING),
                Walk(Friend(Vesper), LEFT_WING),
                Walk(Friend(Loam), LEFT_WING),
                Walk(Friend(Sixpence), LEFT_WING),
                Enter(QUEEN, LEFT_WING),
                Enter(GALE, LEFT_WING),
            ],
            &[Walk(QUEEN, 94), Walk(GALE, 36), Feel(Burr, Mood::Eating)],
            &[Post(
                "With thanks",
                "to the makers of Rust, of agb\nand agb_tracker, and of mGBA,\non which it all stands.",
            )],
            &[Walk(GALE, LEFT_WING), Walk(QUEEN, LEFT_WING), Feel(Burr, Mood::Asleep)],
            &[Post(
                "The end",
                "Thank you for playing!\nAny acorns that you missed\nwill keep until you wake.",
            )],
        ],
    }
};
