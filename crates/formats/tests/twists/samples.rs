//! A small round of each twist, and of three visitors, in the canonical form. The first key after `sag` is on line 4.

pub const PLAIN: &str = "\
name: Plain
width: 8
sag: 6

A A L L B B P P
 A L L B B P P
";

pub const FLEDGLINGS: &str = "\
name: Fledglings
width: 8
sag: 6

A A L L B B P P
 . . & . . . .
";

pub const TWIGS: &str = "\
name: Twigs
width: 8
sag: 6

. . . . . . . .
 . . + . . . .
. . A A L L . .
";

pub const ORDER: &str = "\
name: Order
width: 8
sag: 6
order: 3 A, 2 B
limit: 9

A A L L B ~B P P
 A L L . . P P
";

pub const CLIMB: &str = "\
name: Climb
width: 8
sag: 6
climb: 3
limit: 20

A A L ^ L B B P
 P A L L B P P
B B P P A A L L
 L ? B B P A A
A L L P P B $ B
 A B B L L B P
";

pub const WIND: &str = "\
name: Wind
width: 8
sag: 6
wind: 2 0 -3

A A L L B B P P
 A L L B B P P
";

pub const SEESAW: &str = "\
name: Seesaw
width: 8
sag: 6
seesaw: 3

A A L L B B P P
 A L L . B P .
";

pub const WHEEL: &str = "\
name: Wheel
width: 8
sag: 6
wheel: 2

. . . . . . . .
 . . . A A . .
. . . L % B . .
 . . . L B . .
";

pub const SIXPENCE: &str = "\
name: Sixpence
width: 8
sag: 6
visitor: sixpence
stamina: 4
grow: 3

A A L L B B P P
 P A $ L B P P
B B P P A A L L
 L L B B P A A
A L L P P B B B
";

pub const QUEEN: &str = "\
name: Queen
width: 8
sag: 6
visitor: queen
stamina: 2

. . . . . . . .
 . = . . . = .
. A A . . L L .
";

pub const GALE: &str = "\
name: Gale
width: 8
sag: 6
visitor: gale
stamina: 3
grow: 3
wind: 1 -1

A A L L B B P P
 P A L L B P P
B B P P A A L L
 L L B B P A A
A L L P P B B B
";

/// Each with its twists, as they are displayed.
pub const TWISTED: [(&str, &str); 10] = [
    ("fledglings", FLEDGLINGS),
    ("twigs", TWIGS),
    ("order", ORDER),
    ("climb", CLIMB),
    ("wind", WIND),
    ("seesaw", SEESAW),
    ("wheel", WHEEL),
    ("visitor sixpence", SIXPENCE),
    ("visitor queen", QUEEN),
    ("visitor gale", GALE),
];
