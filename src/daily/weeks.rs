//! What each day of the week asks for, from Monday. Days that are out rest on these for ever.

use super::Choice::{Classic, Effort, Pins, Word};
use super::{Brief, Twist};
use crate::lock::Difficulty::{self, Easy, Hard, Medium};
use crate::lock::Kind::{Distinct, Formula, Guess, Has, Linear, Neighbours, Order, Parity, Sum};
use crate::lock::Technique::{AddCounts, Bounds, CompareCounts, TornSymbol};

pub const DIGITS: &str = "0123456789";

/// Twelve letters fit a phone's notes as ten digits do. Each set spells over fifty everyday words,
/// and none has the S that would make most of them plurals.
const LETTERS: [&str; 13] = [
    "ACDEHILNOPRT",
    "ABEGHILNORTW",
    "ABDEGILMNORV",
    "ACDEFLNORTUY",
    "ABDEFIKLNRTU",
    "ACEHILMNORTW",
    "ACDEGHOPRTUV",
    "ADEIKLMNPRTY",
    "ABCDEHMNORTU",
    "ACDEFILNORVW",
    "ABCEFHIKNORT",
    "ACDEGHIMNRTW",
    "ABCEGIKLNORW",
];

/// Tuesday's codes, a column for each set of letters. Left to chance, a word would soon come again.
pub const WORDS: &str = "
    THIRD GROWL BEING TREAD FRUIT LEMON TOUCH IDEAL MONTH FORCE CRATE GIANT OWNER
    PLANT NOBLE GLOVE DELAY TAKEN LATER ROUTE RAINY BEARD FLOWN BRICK WRITE CLOAK
    CHAIN THORN ALIVE ALOUD TRAIN HOTEL TRACE ALIKE BATCH CANOE CHART NIGHT BROKE
    PEARL GRATE MINOR DANCE ALIEN WORTH GUARD EMPTY HOUND DROVE BACON DREAM CLOWN
    PILOT TIGER BRAIN FORTY BAKER NORTH GROVE DRANK MOUTH VIDEO THANK TIMER RANGE
    PERCH BRING LEARN CLOUD BREAK CROWN TOUGH PARTY BROAD FIELD THICK CHANT BLANK
    CLEAN WHEAT LARGE AFTER FLUTE WHITE OUTER MAPLE BENCH DRIVE HEART CHIME GRAIN
    HEARD HABIT MODEL ACORN DRIFT CHARM OUGHT PRIDE RANCH OCEAN REACH DRAWN ALONG
";

const PLAIN: Brief = Brief {
    wheels: 4,
    alphabets: &[DIGITS],
    kinds: &[Guess],
    others: 0,
    difficulty: Easy,
    choice: Classic,
};

const LIVE: Twist = Twist { key: "live", look: "booth", brief: None };

const fn twist(key: &'static str, look: &'static str, brief: Brief) -> Twist {
    Twist { key, look, brief: Some(brief) }
}

pub static WEEK: [Twist; 7] = [
    twist(
        "warm-up",
        "gate",
        Brief { wheels: 3, choice: Pins(&[CompareCounts, TornSymbol, AddCounts]), ..PLAIN },
    ),
    twist(
        "words",
        "diary",
        Brief {
            wheels: 5,
            alphabets: &LETTERS,
            choice: Word(&[CompareCounts, TornSymbol]),
            ..PLAIN
        },
    ),
    LIVE,
    twist(
        "arithmetic",
        "till",
        Brief {
            kinds: &[Guess, Sum, Linear, Formula],
            others: 2,
            difficulty: Medium,
            choice: Pins(&[TornSymbol, AddCounts, CompareCounts]),
            ..PLAIN
        },
    ),
    twist(
        "colours",
        "lighthouse",
        Brief {
            wheels: 5,
            alphabets: &["🔴🟠🟡🟢🔵🟣🟤⚫"],
            difficulty: Medium,
            choice: Pins(&[CompareCounts, TornSymbol, AddCounts]),
            ..PLAIN
        },
    ),
    twist(
        "mixed-bag",
        "briefcase",
        Brief {
            wheels: 5,
            kinds: &[Guess, Sum, Linear, Parity, Distinct, Order],
            others: 2,
            difficulty: Hard,
            choice: Pins(&[AddCounts, CompareCounts, Bounds]),
            ..PLAIN
        },
    ),
    twist("master-lock", "vault", Brief { difficulty: Hard, ..PLAIN }),
];

/// The week as it was in January 2027, before locks went pin by pin.
pub static FIRST_WEEK: [Twist; 7] = [
    twist("warm-up", "gate", Brief { wheels: 3, choice: Effort(3..=5), ..PLAIN }),
    twist("letters", "diary", Brief { alphabets: &["ABCDEFGH"], choice: Effort(6..=7), ..PLAIN }),
    LIVE,
    twist(
        "arithmetic",
        "clock",
        Brief {
            wheels: 3,
            kinds: &[Guess, Formula],
            others: 2,
            difficulty: Medium,
            choice: Effort(8..=10),
            ..PLAIN
        },
    ),
    twist(
        "no-guesses",
        "tomb",
        Brief {
            kinds: &[Sum, Linear, Parity, Distinct, Order, Has],
            difficulty: Medium,
            choice: Effort(11..=13),
            ..PLAIN
        },
    ),
    twist(
        "mixed-bag",
        "briefcase",
        Brief {
            kinds: &[Guess, Sum, Linear, Parity, Distinct, Order, Neighbours],
            others: 2,
            difficulty: Hard,
            choice: Effort(14..=17),
            ..PLAIN
        },
    ),
    twist("master-lock", "vault", Brief { difficulty: Hard, choice: Effort(18..=24), ..PLAIN }),
];

/// Wheels and difficulty, for the days that have no number.
pub const UNNUMBERED: [(usize, Difficulty); 7] =
    [(3, Easy), (4, Easy), (3, Medium), (4, Medium), (3, Hard), (4, Hard), (5, Easy)];
