//! The figures from `benches/`.

use std::collections::HashMap;

use anyhow::Context;
use xshell::{Shell, cmd};

use super::{Amount, Figures};

enum Source {
    Median(&'static str),
    Slowest(&'static str),
    /// The second's median over the first's.
    Against(&'static str, &'static str),
}

use Source::*;

#[rustfmt::skip]
const FIGURES: &[(&str, Source)] = &[
    ("Generate and grade 3 wheels", Median("generate_any/3")),
    ("Generate and grade 4 wheels", Median("generate_any/4")),
    ("Generate and grade 5 wheels", Median("generate_any/5")),
    ("Generate 3 wheels, hard", Median("generate_hard/3")),
    ("Generate 4 wheels, hard", Median("generate_hard/4")),
    ("Generate 5 wheels, hard", Median("generate_hard/5")),
    ("Generate 5 wheels, medium", Median("generate_medium")),
    ("Generate 5 wheels, easy", Median("generate_easy")),
    ("Solve 6 wheels", Median("solve/6")),
    ("Solve 6 wheels, against filtering a list", Against("solve/6", "solve_6_wheels_plainly")),
    ("Solve 7 wheels", Median("solve/7")),
    ("Explain 3 wheels", Median("explain/3")),
    ("Explain 4 wheels", Median("explain/4")),
    ("Explain 5 wheels", Median("explain/5")),
    ("Explain 5 wheels, hard", Median("explain_hard")),
    ("Explain 5 wheels, hard, slowest", Slowest("explain_hard")),
    ("A game of 4 pegs of 6 on our advice", Median("play_on_advice/6")),
    ("A game of 4 pegs of 6 by Knuth's rule", Median("play_by_knuth/6")),
    ("A game of 4 different digits on our advice", Median("play_on_advice/10")),
    ("A game of 4 different digits by Knuth's rule", Median("play_by_knuth/10")),
    ("Solve a typical board", Median("solve_typical")),
    ("Solve a typical board, against exhaustive search", Against("solve_typical", "solve_typical_exhaustively")),
    ("Solve 10×10, buffer 12, six daemons", Median("solve_10x10")),
    ("Solve 12×12, buffer 16, ten daemons", Median("solve_at_the_limits")),
    ("The same with codes in the ratio 30:1:1, slowest", Slowest("solve_at_the_limits_skewed")),
    ("Generate a top-tier board", Median("generate_top_tier")),
    ("Read a 1080p screenshot, decoding aside", Median("read_screenshot/1080")),
    ("Read a 4K screenshot, decoding aside", Median("read_screenshot/2160")),
    ("Give up on 1080p with no board", Median("refuse_1080p_of_prose")),
];

pub fn measure(shell: &Shell) -> anyhow::Result<Figures> {
    let output = cmd!(shell, "cargo bench --bench lock --bench breach -- --color never").read()?;
    let times = times(&output);
    let find = |bench: &str| times.get(bench).with_context(|| format!("{bench} did not run"));
    let figure = |(name, source): &(&str, Source)| {
        let amount = match source {
            Median(bench) => find(bench)?.median,
            Slowest(bench) => find(bench)?.slowest,
            Against(fast, plain) => {
                Amount::Times(find(plain)?.median.value() / find(fast)?.median.value())
            }
        };
        Ok(((*name).to_owned(), amount))
    };
    FIGURES.iter().map(figure).collect()
}

struct Times {
    slowest: Amount,
    median: Amount,
}

/// From Divan's tree, which is its only output. A benchmark's arguments are branches below it.
fn times(tree: &str) -> HashMap<String, Times> {
    let (mut times, mut bench) = (HashMap::new(), "");
    for (indent, line) in tree.lines().filter_map(|line| line.split_once("─ ")) {
        let cells: Vec<_> = line.split('│').map(str::trim).collect();
        let [first, slowest, median, ..] = cells[..] else { continue };
        let name = first.split(' ').next().unwrap_or_default();
        let is_argument = indent.chars().count() > 1;
        bench = if is_argument { bench } else { name };
        if let (Ok(slowest), Ok(median)) = (slowest.parse(), median.parse()) {
            let path = if is_argument { format!("{bench}/{name}") } else { name.to_owned() };
            times.insert(path, Times { slowest, median });
        }
    }
    times
}
