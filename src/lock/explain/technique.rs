//! The names of the ideas that explanations use.

use crate::lock::deduce::{Deduction, Inference, Proof, Question, Rule};
use crate::lock::model::named::named;
use crate::lock::{Clue, Puzzle};

macro_rules! techniques {
    ($($(#[$doc:meta])* $technique:ident $name:literal,)*) => {
        /// The idea behind a [`Step`](crate::lock::Step). It prints and parses as its name in JSON.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique { $($(#[$doc])* $technique),* }

        impl Technique {
            const ALL: &[Self] = &[$(Self::$technique),*];

            fn name(self) -> &'static str {
                match self { $(Self::$technique => $name),* }
            }
        }
    };
}

// Saves keep these by their place, so a new one goes last.
techniques! {
    /// What a clue says outright, as when nothing in a guess is right.
    CrossOff "cross-off",
    /// All that a guess says, given the notes on its symbols.
    ReadClue "read-clue",
    /// One guess would call a symbol well placed and another misplaced, so it is out.
    TornSymbol "torn-symbol",
    /// Two guesses that are much alike must make up their difference where they differ.
    CompareCounts "compare-counts",
    /// The right symbols of some guesses leave no room for others.
    AddCounts "add-counts",
    /// Some guesses have as many symbols in place as the wheels can give them.
    CountPlaces "count-places",
    /// A symbol has one wheel left, or a wheel one symbol.
    OnlyPlace "only-place",
    /// What the other digits can make leaves a digit only so much.
    Bounds "bounds",
    /// The few ways to make up what a sum still lacks.
    MakeUpTheSum "make-up-the-sum",
    /// The digits still unknown must all be odd, or all even.
    OddAndEven "odd-and-even",
    /// The symbols still unknown must all be new, or all repeats.
    CountRepeats "count-repeats",
    /// Symbols that are in order hem each other in.
    KeepOrder "keep-order",
    /// Two digits side by side must differ by 1, or must not; or two arrows must be alike, or not.
    Neighbours "neighbours",
    /// The few ways to meet one clue.
    ListWays "list-ways",
    /// The few codes left, each against the clues.
    Shortlist "shortlist",
    /// One thing is supposed, and breaks a clue.
    Suppose "suppose",
    /// A question has a few answers, and all but one break a clue.
    Split "split",
    /// No argument was found, so every code was tried.
    Search "search",
}

impl Technique {
    /// That of the step which begins with `deduction`.
    pub(crate) fn of(puzzle: &Puzzle, proof: &Proof, deduction: &Deduction) -> Self {
        let Inference { rule, given, found, .. } = match deduction {
            Deduction::Inference(inference) => inference,
            Deduction::Split(split) if matches!(split.question, Question::Whether(_)) => {
                return Self::Suppose;
            }
            Deduction::Split(_) => return Self::Split,
        };
        let is_torn = (*given - proof.crossings).is_empty() && found.len() == found.absent.len();
        match *rule {
            Rule::Has(_) => Self::CrossOff,
            Rule::Read(_) if given.is_empty() => Self::CrossOff,
            Rule::Read(_) if is_torn => Self::TornSymbol,
            Rule::Read(_) => Self::ReadClue,
            Rule::OnlyPlace(_) | Rule::OnlySymbol(_) => Self::OnlyPlace,
            Rule::Compare(..) => Self::CompareCounts,
            Rule::Add(..) => Self::AddCounts,
            Rule::CountPlaces(_) => Self::CountPlaces,
            Rule::Bounds { .. } => Self::Bounds,
            Rule::Rest(clue) => match puzzle.clues()[clue] {
                Clue::Parity { .. } => Self::OddAndEven,
                Clue::Distinct { .. } => Self::CountRepeats,
                Clue::Formula { .. } | Clue::Ends { .. } => Self::ListWays,
                _ => Self::MakeUpTheSum,
            },
            Rule::Isolate(..) => Self::MakeUpTheSum,
            Rule::Order(_) => Self::KeepOrder,
            Rule::Neighbours(_) => Self::Neighbours,
            Rule::Try(_) | Rule::Check(..) => Self::ListWays,
            Rule::Shortlist => Self::Shortlist,
            Rule::Search => Self::Search,
        }
    }
}

named!(Technique, Self::ALL);
