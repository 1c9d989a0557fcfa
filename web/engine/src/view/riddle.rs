//! A riddle that someone brings, and its answer.

use picklock::lock::{Clue, Lock, Reading, Riddle, Taken};

use super::lock::ClueView;

exported!(RiddleOutcome);

views! {
    pub enum RiddleOutcome {
        Read(Box<RiddleView>),
        /// Its number is the line at fault, or 0.
        Refused(Remark),
    }

    pub struct RiddleView {
        id: String,
        wheels: usize,
        alphabet: Vec<char>,
        noun: &'static str,
        summary: String,
        /// The line that states the lock.
        heading: String,
        clues: Vec<Card>,
        ignored: Vec<Remark>,
        /// All the codes, then those left after each clue.
        remaining: Vec<u32>,
        /// The first of the codes that fit.
        codes: Vec<String>,
        /// The clues that cannot hold together if no code fits, or else those that could go.
        singled_out: Vec<usize>,
        /// The chosen reading, to follow "if".
        condition: Option<&'static str>,
        /// Whether the clues mean what they say, as steps and play need.
        is_exact: bool,
        /// The other readings under which one code fits.
        readings: Vec<OtherReading>,
    }

    /// A `ClueView`, with the line that reads back as it.
    pub struct Card {
        #[serde(flatten)]
        clue: ClueView,
        line: String,
    }

    /// Words about a line, counted from 1, or about a clue, counted from 0.
    pub struct Remark {
        pub number: usize,
        pub text: String,
    }

    pub struct OtherReading {
        name: String,
        condition: &'static str,
    }
}

impl RiddleView {
    pub fn of(riddle: &Riddle, reading: Option<Reading>) -> Self {
        let taken = Taken::new(riddle.puzzle(), reading);
        let (puzzle, solution) = (taken.puzzle(), taken.solve());
        let lock = puzzle.lock();
        let counts = [lock.code_count()].into_iter().chain(solution.remaining().iter().copied());
        let readings = if solution.count() == 1 { Vec::new() } else { riddle.puzzle().readings() };
        let other = |&(reading, _): &(Reading, _)| OtherReading {
            name: reading.to_string(),
            condition: reading.condition(),
        };
        Self {
            id: puzzle.id(),
            wheels: lock.wheels(),
            alphabet: lock.alphabet().chars().to_vec(),
            noun: lock.alphabet().noun(),
            summary: lock.summary(),
            heading: puzzle.to_string().chars().take_while(|&next| next != '\n').collect(),
            clues: puzzle.clues().iter().map(|clue| Card::of(lock, clue)).collect(),
            ignored: Remark::all(riddle.ignored()),
            remaining: counts.map(|count| count as u32).collect(),
            codes: solution.codes().iter().map(|code| lock.spell(code)).collect(),
            singled_out: [solution.conflict(), solution.redundant()].concat(),
            condition: taken.reading().map(Reading::condition),
            is_exact: taken.is_exact(),
            readings: readings.iter().map(other).collect(),
        }
    }
}

impl Card {
    fn of(lock: &Lock, clue: &Clue) -> Self {
        Self { clue: ClueView::of(lock, clue), line: clue.sentence(lock) }
    }

    /// Every score short of opening the lock, fewest right symbols first.
    pub fn verdicts(lock: &Lock) -> Vec<Self> {
        let wheels = lock.wheels() as u8;
        let Ok(guess) = lock.code_of(&vec![0; lock.wheels()]) else { return Vec::new() };
        let mut cards = Vec::new();
        for right in 0..=wheels {
            // With all but one in place, the last has nowhere else to be.
            for bulls in (0..=right).rev().filter(|bulls| right < wheels || bulls + 1 < wheels) {
                cards
                    .push(Self::of(lock, &Clue::Guess { guess, bulls, cows: Some(right - bulls) }));
            }
        }
        cards
    }
}

impl Remark {
    pub fn all(remarks: &[(usize, String)]) -> Vec<Self> {
        remarks.iter().map(|(number, text)| Self { number: *number, text: text.clone() }).collect()
    }
}
