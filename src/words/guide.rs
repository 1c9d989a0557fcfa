//! The guide to the techniques.

use crate::lock::Technique;

/// A technique, as it is taught.
pub struct Lesson {
    pub technique: Technique,
    pub title: &'static str,
    pub about: &'static str,
    /// The id of a tiny lock whose explanation uses it.
    pub lock: &'static str,
}

macro_rules! guide {
    ($($technique:ident $title:literal $lock:literal $about:literal,)*) => {
        /// From the plainest. A search is no technique, so it has no lesson.
        pub const GUIDE: &[Lesson] = &[$(
            Lesson { technique: Technique::$technique, title: $title, about: $about, lock: $lock }
        ),*];
    };
}

guide! {
    CrossOff "Cross off" "LAQMHMTIzNDU2NwMAoAIAAFgQALsCEZId"
        "Start with what a clue says outright. If nothing in a guess is right, all of its digits are out, in every other clue too.",
    ReadClue "Read a clue whole" "LAQMHMTIzNDU2NwQAfxAAJhEAfRAAkAEAVyQ"
        "Go back to a guess whenever you learn something about its digits. If one is right and all but one are out, you have found it. If you have found it, the rest are out.",
    OnlyPlace "Only place left" "LAQMGMTIzNDU2AwDGAQIACwEAkwECcuw"
        "A digit that is in the code has to go somewhere, and each wheel has to hold something. When just one choice is left, take it.",
    TornSymbol "Torn digit" "LAQMGMTIzNDU2AwA_EABpEAAdAi67"
        "Look for a digit in the same place in two guesses. If one has only digits in place and the other has none in place, it cannot be right in both, so it is out.",
    CompareCounts "Compare counts" "LAQMHMTIzNDU2NwMAaAIASxAAqwIQ5mY"
        "When two guesses are nearly the same, any difference in how many are right must come from the digits that differ.",
    AddCounts "Add counts" "LAQMGMTIzNDU2AwBaAgBEEQAoAni1"
        "Add up the right digits of guesses that share little or nothing. If that fills the code, every digit that they leave out is out.",
    CountPlaces "Count places" "LAQMHMTIzNDU2NwQArwIQAKACEACeARAAVxALGw"
        "Add up how many digits some guesses have in place. A wheel can serve two guesses only where they agree, so too many in place points to where they do.",
    OddAndEven "Odd and even" "LAQMGMTIzNDU2AwC8AREAzgEBBACkjg"
        "Count the odd and even digits that you know. If one side has all that it may have, the rest belong to the other.",
    CountRepeats "Count repeats" "LAQMHMTIzNDU2NwQAoQIAAEIRAMoCAQIC4nI"
        "Count the different digits that you know. If that is all that the code has, the rest are repeats; if it has no repeats, the rest are new.",
    KeepOrder "Keep order" "LAQMHMTIzNDU2NwQAdwAAQxEAtgEBAwABGds"
        "When the digits never go down, or never go up, each one that you place is a limit for those on either side.",
    Neighbours "Neighbours" "LAQMHMTIzNDU2NwQALhEAkAEBAM4BAAcCspY"
        "A digit next to a known one either differs from it by 1, which leaves two choices, or does not, which strikes out two.",
    Bounds "Bounds" "LAQMGMTIzNDU2AwBNAQC-AQIFD9k3"
        "Work out the least and the most that the other digits can make. That leaves one digit only so much room.",
    MakeUpTheSum "Make up the sum" "LAQMHMTIzNDU2NwQASxAAkAECAJkBAAUO3Cs"
        "Take the digits that you know from the total, and list the few ways to make up the rest. A digit that is in none of them is out.",
    ListWays "List the ways" "LAQMHMTIzNDU2NwMAgwEQAJwBEQgDAgADAABm_Q"
        "When one clue can be met in only a few ways, write them down. What they all share is true, and what none has is not.",
    Shortlist "Shortlist" "LAQMGMTIzNDU2AwCJAQIAPgAAGxEmJw"
        "When only a few codes are left, write them down and hold each against the clues.",
    Suppose "Suppose" "LAQMGMTIzNDU2AwCJARAADwIAEAIFhQ"
        "Pencil in one thing and follow where it leads. If that breaks a clue, the opposite is true. What if does the pencilling for you.",
    Split "Split into cases" "LAQMGMTIzNDU2AwBGEACdARAAzAEQpIY"
        "Ask a question that has few answers, such as which digit of a guess is the right one. Suppose each in turn: when all but one break a clue, that one is true.",
}

/// What a player calls a technique.
pub fn title(technique: Technique) -> &'static str {
    let lesson = GUIDE.iter().find(|lesson| lesson.technique == technique);
    lesson.map_or("Try every code", |lesson| lesson.title)
}

/// The few of an explanation's techniques that it turns on: the least plain, in the order of use.
pub fn ideas_among(techniques: impl IntoIterator<Item = Technique>) -> Vec<Technique> {
    const MOST: usize = 3;
    let rank = |technique| GUIDE.iter().position(|lesson| lesson.technique == technique);
    let mut ideas = Vec::new();
    for technique in techniques {
        ideas.extend(
            (rank(technique).is_some() && !ideas.contains(&technique)).then_some(technique),
        );
    }
    let all = ideas.clone();
    ideas.retain(|&idea| all.iter().filter(|&&other| rank(other) > rank(idea)).count() < MOST);
    ideas
}
