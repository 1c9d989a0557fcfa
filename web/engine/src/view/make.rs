//! Puzzles in the making.

use picklock::breach::{Board, Code, Goal};
use picklock::handout::{Paper, Printout, Share, spell_run};
use picklock::lock::play::Unplayable;
use picklock::lock::workshop::{ClassSet, Review};
use picklock::lock::{Difficulty, Puzzle, Riddle};
use picklock::support::{grouped, list};

exported!(Made, HandoutView);

/// How many of several solutions are named.
const CODES_NAMED: usize = 4;

views! {
    /// Puzzles that were dealt or written, and the verdict on them.
    #[derive(Default)]
    pub struct Made {
        ids: Vec<String>,
        /// The real code, if each lock has another.
        padlock: Option<String>,
        /// Whether they are fit to hand out.
        is_ready: bool,
        verdict: String,
        notes: Vec<String>,
        /// The first puzzle as text to edit: a lock with its clues, or a grid.
        draft: String,
        /// A line to add to the draft, which the last of the notes describes.
        next_clue: Option<String>,
        /// The draft without its needless clues, if it has any.
        trimmed: Option<String>,
        /// Pairs of a kind of clue and a true sentence of that kind.
        examples: Vec<(String, String)>,
        board: Option<BoardDraft>,
    }

    pub struct BoardDraft {
        daemons: Vec<String>,
        buffer: usize,
        /// Its normal time.
        seconds: u32,
    }

    pub struct HandoutView {
        /// SVG, like `qr` and `picture`.
        pages: Vec<String>,
        /// CSS that prints them.
        style: String,
        notes: Vec<&'static str>,
        /// From the root of this copy of the site.
        address: String,
        link: Option<String>,
        qr: Option<String>,
        text: String,
        picture: String,
    }
}

/// "3" or "1, 2 and 4", from indexes.
fn numbers(indexes: &[usize]) -> String {
    list(&indexes.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>(), "and")
}

fn one_solution(code: &str, difficulty: Difficulty) -> String {
    format!("One code fits: {code}. It is {difficulty}.")
}

impl Made {
    pub fn of_set(set: &ClassSet) -> Self {
        let (first, count) = (&set.puzzles[0], set.puzzles.len());
        let spell = |code| first.puzzle().lock().spell(&code);
        let (code, padlock) = (spell(first.answer()), set.padlock.map(spell));
        let is_shared = set.puzzles.iter().all(|made| made.answer() == first.answer());
        let verdict = match &padlock {
            None if count == 1 => one_solution(&code, first.grade().difficulty()),
            None if is_shared => format!("{count} different puzzles, all for {code}."),
            None => format!("{count} different puzzles. The key has their codes."),
            Some(padlock) => format!("{count} different codes, all leading to {padlock}."),
        };
        Self {
            ids: set.puzzles.iter().map(|made| made.puzzle().id()).collect(),
            padlock,
            is_ready: true,
            verdict,
            draft: first.puzzle().draft(),
            ..Self::default()
        }
    }

    pub fn of_riddle(riddle: &Riddle, review: Review) -> Self {
        let (puzzle, lock) = (riddle.puzzle(), riddle.puzzle().lock());
        let is_ready = review.grade.is_ok() && review.objection.is_none();
        let verdict = lock_verdict(puzzle, &review);
        let mut notes = Vec::new();
        if let Some(objection) = &review.objection {
            notes.push(format!("Your own code does not fit. {objection}"));
        }
        for (line, _) in riddle.ignored() {
            notes.push(format!("Line {line} is no clue, and is left out."));
        }
        let spare = review.solution.redundant();
        match spare {
            [] => {}
            [_] => notes.push(format!("Clue {} is needless.", numbers(spare))),
            _ => notes.push(format!("Any one of clues {} could go.", numbers(spare))),
        }
        let next_clue = review.next_clue.map(|(clue, left)| {
            let sentence = clue.sentence(lock);
            notes.push(match left {
                1 => format!("This clue settles it: “{sentence}”"),
                _ => format!("This clue leaves {} of them: “{sentence}”", grouped(left)),
            });
            sentence
        });
        let examples = review.examples.iter();
        Self {
            ids: vec![puzzle.id()],
            is_ready,
            verdict,
            notes,
            next_clue,
            trimmed: spare.first().map(|_| puzzle.without_spare_clues().draft()),
            examples: examples.map(|clue| (clue.kind().to_string(), clue.sentence(lock))).collect(),
            ..Self::default()
        }
    }

    pub fn of_boards(boards: &[Board]) -> Self {
        let (board, best) = (&boards[0], boards[0].solve(Goal::Most));
        let (uploaded, picks) = (best.uploaded(), best.path().len());
        let missed: Vec<_> =
            (0..board.daemons().len()).filter(|daemon| !uploaded.contains(daemon)).collect();
        let mut notes = Vec::new();
        let verdict = match boards.len() {
            1 if missed.is_empty() => format!("It can be won. Par is {picks}."),
            1 if uploaded.is_empty() => "No daemon can be uploaded.".to_owned(),
            1 => {
                let plural = if missed.len() == 1 { "" } else { "s" };
                notes
                    .push(format!("The best path leaves out daemon{plural} {}.", numbers(&missed)));
                "It cannot be fully won.".to_owned()
            }
            count => format!("{count} different boards. All can be won."),
        };
        if !best.is_optimal() {
            notes.push("The search reached its limit, so a better path may exist.".to_owned());
        }
        let lines = |runs: &[Vec<Code>]| runs.iter().map(|run| spell_run(run)).collect::<Vec<_>>();
        Self {
            ids: boards.iter().map(Board::id).collect(),
            is_ready: !uploaded.is_empty(),
            verdict,
            notes,
            draft: lines(board.grid()).join("\n"),
            board: Some(BoardDraft {
                daemons: lines(board.daemons()),
                buffer: board.buffer(),
                seconds: board.time_limit_ms() / 1000,
            }),
            ..Self::default()
        }
    }
}

fn lock_verdict(puzzle: &Puzzle, review: &Review) -> String {
    let solution = &review.solution;
    let named = solution.codes().iter().take(CODES_NAMED);
    let codes = named.map(|code| puzzle.lock().spell(code)).collect::<Vec<_>>().join(", ");
    match (&review.grade, solution.conflict()) {
        (Ok(grade), _) => one_solution(&codes, grade.difficulty()),
        (Err(Unplayable::Ungraded), _) => {
            format!("Only {codes} fits, but there are too many weak clues to play it.")
        }
        (_, []) => {
            let end = if solution.count() > CODES_NAMED as u64 { "…" } else { "." };
            format!("{} codes fit: {codes}{end}", grouped(solution.count()))
        }
        (_, clue @ [_]) => format!("No code fits: nothing can meet clue {}.", numbers(clue)),
        (_, clues) => format!("No code fits: clues {} cannot hold together.", numbers(clues)),
    }
}

impl HandoutView {
    pub fn of(printout: Printout, paper: Paper, share: Share) -> Self {
        let Printout { pages, notes } = printout;
        let Share { address, link, qr, text, picture } = share;
        Self { pages, style: paper.style(), notes, address, link, qr, text, picture }
    }
}
