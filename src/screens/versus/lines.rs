//! What the rivals say. Each line suits both games. It imports nothing, so that the playtests can read it too.

/// By rival: before a match, after winning a game, and after losing one.
pub static LINES: [[&[&str]; 3]; 5] = [
    [
        &[
            "No rush. The fruit will keep.",
            "Mind the prickles, dear.",
            "I packed us both a sandwich.",
            "Just let me find my spot.",
            "One game, then a nap.",
        ],
        &[
            "Oh! Was that the end?",
            "Slowly does it, you see.",
            "Dear me. Did I do that?",
            "There, there. Have a slug.",
        ],
        &[
            "Ouch. Right in the prickles.",
            "I shall curl up for a bit.",
            "I was only getting started.",
            "My, you are a brisk one.",
        ],
    ],
    [
        &[
            "Ready? I've started!",
            "Quick, quick, before I'm bored!",
            "I ran here. Twice!",
            "Last one done is a turnip!",
            "Aiming is for tortoises.",
        ],
        &[
            "Too slow, too slow!",
            "Did I win? I wasn't looking!",
            "Again! Again! Faster!",
            "Blink and you miss me!",
        ],
        &[
            "I was aiming. Mostly.",
            "My ears got in the way!",
            "Well, I finished first!",
            "Oops. Oops, oops, oops.",
        ],
    ],
    [
        &[
            "Anyone can do it the plain way.",
            "Watch closely. No, closer.",
            "Winner keeps all that shines.",
            "Do admire the hat first.",
            "At last, an audience!",
        ],
        &[
            "Did you see that? Did you?",
            "Thank you! No flowers, please.",
            "One for sorrow. That's you.",
            "Another for my collection.",
        ],
        &[
            "Well, mine was prettier.",
            "The sun was on my rings.",
            "Daylight robbery! I'd know.",
            "That was only a rehearsal.",
        ],
    ],
    [
        &[
            "Good things come all at once.",
            "Wipe your feet. Then we play.",
            "I dig first, and talk later.",
            "Hm. You again. Good.",
            "Deep roots take their time.",
        ],
        &["And down it all comes.", "Worth the wait, that.", "Built on sand, yours was.", "Hm. That'll do."],
        &[
            "Hm. Waited too long.",
            "The roof came in.",
            "Back to the spade, then.",
            "Sound work. I'll say no more.",
        ],
    ],
    [
        &[
            "I have watched you all year.",
            "The bell has rung. Begin.",
            "Up so late, little mouthful?",
            "I know how this one ends.",
            "Show me what you have learnt.",
        ],
        &[
            "As I foresaw.",
            "Your third move. Think on it.",
            "Patience has silent wings.",
            "Closer. But the night is mine.",
        ],
        &[
            "Whoo. I stand corrected.",
            "That was not in my books.",
            "A surprise! How very rare.",
            "You have turned my head.",
        ],
    ],
];
