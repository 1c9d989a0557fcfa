//! Simulated players at each level of the Heist, for the table in the docs.
//!
//! A player has no solver. They trace paths by eye, mostly following a daemon, at some number a
//! second, and run the one whose prizes they like best. At the vault they try a code that fits.

use fastrand::Rng;
use picklock::breach::{Cell, Game, Progress};
use picklock::heist::{Code, Edition, Heist, Job, Level, Prize, Stage, Tool, Wildcard};
use picklock::lock::internal::plain;
use picklock::play::arcade::Clock;
use picklock::play::lock::Move;
use picklock::play::open_cells;
use picklock::progress::Detail;
use picklock::words::heist::{level_name, prize_label};

const HEISTS: u32 = 60;
const RUNS_OF_EACH: u64 = 8;

#[derive(Clone, Copy)]
struct Player {
    seconds_a_path: f64,
    /// What a clue is worth to them, a tool, and their favourite tool.
    worth: [u32; 3],
    favourite: Option<Tool>,
}

const CAREFUL: Player = Player { seconds_a_path: 8.0, worth: [5, 4, 4], favourite: None };

type Share = fn(&Job) -> f64;
const SHARES: [(&str, Share); 3] = [
    ("Boards with a choice", share_with_a_choice),
    ("Proven routes with a clue on every board", |job| takes_a_clue_on_every_board(job).into()),
    ("Heists that need a tool", |job| (job.codes_without_tools() > 1).into()),
];

struct Trace {
    wildcard: Option<Wildcard>,
    path: Vec<Cell>,
    worth: u32,
}

pub fn report() -> anyhow::Result<()> {
    let mut players = vec![
        ("Hasty".to_owned(), Player { seconds_a_path: 30.0, ..CAREFUL }),
        ("Careful".to_owned(), CAREFUL),
        ("Careful, clues only".to_owned(), Player { worth: [5, 0, 0], ..CAREFUL }),
    ];
    players.extend(Tool::ALL.map(|tool| {
        let name = format!("Careful, keen on {}", prize_label(Prize::Tool(tool)));
        (name, Player { worth: [5, 3, 6], favourite: Some(tool), ..CAREFUL })
    }));
    players.push(("Expert".to_owned(), Player { seconds_a_path: 2.0, ..CAREFUL }));

    let jobs = jobs_of(Edition::LATEST);
    let heading = Level::ALL.map(|level| level_name(level).to_string()).join(" | ");
    println!("| Player | {heading} |\n|---|---|---|---|");
    for (name, player) in players {
        println!("| {name} | {} |", jobs.each_ref().map(|jobs| rates(jobs, player)).join(" | "));
    }
    println!("\n| Share of | Edition | {heading} |\n|---|---|---|---|---|");
    for jobs in [jobs_of(Edition::FIRST), jobs] {
        let edition = jobs[0][0].code.edition.number();
        for (name, share) in SHARES {
            let mean =
                |jobs: &Vec<Job>| 100.0 * jobs.iter().map(share).sum::<f64>() / f64::from(HEISTS);
            let shares = jobs.each_ref().map(|jobs| format!("{:.0}%", mean(jobs)));
            println!("| {name} | {edition} | {} |", shares.join(" | "));
        }
    }
    Ok(())
}

fn jobs_of(edition: Edition) -> [Vec<Job>; 3] {
    Level::ALL
        .map(|level| (0..HEISTS).map(|seed| Job::make(Code { level, seed, edition })).collect())
}

/// Of the boards where some two prizes are each within reach, but not together.
fn share_with_a_choice(job: &Job) -> f64 {
    let has_choice = |stage: &&Stage| {
        [[0, 1], [0, 2], [1, 2]].iter().any(|pair| {
            pair.iter().all(|&daemon| stage.offers(&[daemon], 0)) && !stage.offers(pair, 0)
        })
    };
    job.stages.iter().filter(has_choice).count() as f64 / job.stages.len() as f64
}

fn takes_a_clue_on_every_board(job: &Job) -> bool {
    job.route().ways.iter().zip(&job.stages).all(|(way, stage)| {
        way.uploaded.iter().any(|&daemon| matches!(stage.prizes[daemon], Prize::Clue(_)))
    })
}

/// The share of vaults opened, and in brackets of those opened at the first try.
fn rates(jobs: &[Job], player: Player) -> String {
    let runs = jobs.iter().flat_map(|job| (0..RUNS_OF_EACH).map(move |run| (job, run)));
    let results: Vec<_> = runs
        .filter_map(|(job, run)| {
            play(job, player, &mut Rng::with_seed(u64::from(job.code.seed) << 8 | run)).result()
        })
        .collect();
    let opened = results.iter().filter(|result| result.solved);
    let at_once = opened.clone().filter(|it| matches!(it.detail, Detail::Heist { tries: 1, .. }));
    let percent = |count: usize| (100 * count + results.len() / 2) / results.len();
    format!("{}% ({}%)", percent(opened.count()), percent(at_once.count()))
}

fn play(job: &Job, player: Player, rng: &mut Rng) -> Heist {
    let mut heist = Heist::new(job.clone());
    while heist.enter(Clock::Normal).is_some() {
        let mut best = look(&heist, player, rng);
        run(&mut heist, &best);
        // A retry is for a board that gave no clue, or for the last two.
        let is_poor = |heist: &Heist| {
            let stage = heist.boards_done();
            stage >= 3 || !heist.won(stage).iter().any(|prize| matches!(prize, Prize::Clue(_)))
        };
        if is_poor(&heist) && heist.retry().is_some() {
            let second = look(&heist, player, rng);
            best = if second.worth > best.worth { second } else { best };
            run(&mut heist, &best);
        }
        heist.leave();
    }
    let Some(mut vault) = heist.vault() else { return heist };
    while vault.ending().is_none() {
        // The fast solver lists only so many codes.
        let solution = vault.puzzle().solve();
        let is_all = solution.codes().len() as u64 == solution.count();
        let fitting =
            if is_all { solution.codes().to_vec() } else { plain::solve(vault.puzzle()).0 };
        let code = picklock_engine::view::indexes(&fitting[rng.usize(..fitting.len())]);
        vault.play(Move::Try(code.into_iter().map(|symbol| symbol as u8).collect()));
    }
    heist.follow(&vault);
    heist
}

/// The best of the paths that they have time for.
fn look(heist: &Heist, player: Player, rng: &mut Rng) -> Trace {
    let game = heist.session().expect("they are on a board").game();
    let seconds = f64::from(game.limit_ms().unwrap_or(0)) / 1000.0;
    let paths = (seconds / player.seconds_a_path).ceil() as usize;
    let traces =
        (0..paths).map(|turn| trace(heist, player, heist.can_use_wildcard() && turn % 2 == 1, rng));
    traces
        .max_by_key(|trace| (trace.worth, trace.wildcard.is_none()))
        .expect("there is time for one")
}

fn trace(heist: &Heist, player: Player, mut has_wildcard: bool, rng: &mut Rng) -> Trace {
    let (stage, slots) = (&heist.job().stages[heist.boards_done()], heist.kit().slots);
    let worth = |daemon: usize| match stage.prizes[daemon] {
        Prize::Clue(_) => player.worth[0],
        Prize::Tool(tool) => player.worth[1 + usize::from(player.favourite == Some(tool))],
    };
    let (mut wildcard, mut path) = (None, Vec::new());
    loop {
        let board = stage.board(slots, wildcard).expect("the wildcard is of this board");
        let mut game = Game::new(board.clone(), None);
        path.iter().for_each(|&cell| _ = game.pick(cell, 0));
        let progress = game.progress();
        if game.outcome().is_some() {
            let uploaded =
                (0..progress.len()).filter(|&it| matches!(progress[it], Progress::Uploaded(_)));
            return Trace { wildcard, path, worth: uploaded.map(worth).sum() };
        }
        // They follow a daemon that they have begun, and otherwise one that they like.
        let pending = progress.iter().enumerate().filter_map(|(daemon, state)| match *state {
            Progress::Pending(matched) => Some((daemon, matched)),
            _ => None,
        });
        let aim = pending
            .max_by_key(|&(daemon, matched)| rng.u32(0..=worth(daemon) + 1) + 4 * matched as u32);
        let (wanted, is_begun) =
            aim.map(|(daemon, matched)| (board.daemons()[daemon][matched], matched > 0)).unzip();
        let free = open_cells(&game);
        let holding: Vec<_> =
            free.iter().filter(|it| Some(board.grid()[it.row()][it.column()]) == wanted).collect();
        let cell = rng
            .choice(holding.iter().copied())
            .or(rng.choice(&free))
            .copied()
            .expect("it is no dead end");
        if holding.is_empty() && is_begun == Some(true) && std::mem::take(&mut has_wildcard) {
            wildcard = wanted.and_then(|code| Wildcard::new(cell, code));
        }
        path.push(cell);
    }
}

fn run(heist: &mut Heist, trace: &Trace) {
    trace.wildcard.and_then(|wildcard| heist.use_wildcard(wildcard));
    let session = heist.session_mut().expect("they are on a board");
    _ = trace.path.iter().try_for_each(|&cell| session.pick(cell, 0));
    session.give_up();
}
