//! Breach speeds. Each sample is one board, so the median is the median board's.

mod studio;

use std::cell::RefCell;
use std::ops::RangeInclusive;

use divan::Bencher;
use picklock::breach::internal::plain;
use picklock::breach::{Board, Code, Goal, Recipe, Tier};
use picklock::read::screen::Picture;
use rand_core::Rng;
use rand_pcg::Pcg32;

use self::studio::Shot;

fn main() {
    divan::main();
}

/// Boards of random codes. Like those of Cyberpunk 2077, they are not fair.
struct Shape {
    side: RangeInclusive<usize>,
    buffer: RangeInclusive<usize>,
    daemons: RangeInclusive<usize>,
    length: RangeInclusive<usize>,
}

const TYPICAL: Shape = Shape { side: 5..=7, buffer: 4..=9, daemons: 2..=4, length: 2..=4 };
const LARGE: Shape = Shape { side: 10..=10, buffer: 12..=12, daemons: 6..=6, length: 2..=5 };
const LARGEST: Shape = Shape { side: 12..=12, buffer: 16..=16, daemons: 10..=10, length: 2..=8 };

const EVEN: [usize; 6] = [1; 6];
/// Rare codes mislead the solver's bound, which lets cells repeat.
const SKEWED: [usize; 6] = [30, 1, 1, 0, 0, 0];

fn on_boards<T>(bencher: Bencher, shape: &Shape, odds: [usize; 6], work: impl Fn(&Board) -> T) {
    let random = RefCell::new(Pcg32::new(1, 1));
    let among = |range: &RangeInclusive<usize>| {
        range.start() + random.borrow_mut().next_u32() as usize % range.clone().count()
    };
    let codes = ["1C", "55", "BD", "E9", "7A", "FF"].map(|code| code.parse::<Code>().unwrap());
    let urn = |odds: [usize; 6]| codes.iter().zip(odds).flat_map(|(&c, n)| vec![c; n]).collect();
    let (cells, wanted): (Vec<_>, Vec<_>) = (urn(odds), urn(odds.map(|n| n.min(1))));
    let run =
        |urn: &[Code], length| (0..length).map(|_| urn[among(&(0..=urn.len() - 1))]).collect();
    let board = || {
        let side = among(&shape.side);
        let grid = (0..side).map(|_| run(&cells, side)).collect();
        let daemons = (0..among(&shape.daemons)).map(|_| run(&wanted, among(&shape.length)));
        Board::new(grid, daemons.collect(), among(&shape.buffer)).unwrap()
    };
    bencher.with_inputs(board).bench_local_refs(|board| work(board));
}

#[divan::bench(sample_size = 1, sample_count = 101)]
fn solve_typical(bencher: Bencher) {
    on_boards(bencher, &TYPICAL, EVEN, |board| board.solve(Goal::Most));
}

#[divan::bench(sample_size = 1, sample_count = 101)]
fn solve_typical_exhaustively(bencher: Bencher) {
    on_boards(bencher, &TYPICAL, EVEN, |board| plain::optimum(board, &[], Goal::Most));
}

#[divan::bench(sample_size = 1, sample_count = 201)]
fn solve_10x10(bencher: Bencher) {
    on_boards(bencher, &LARGE, EVEN, |board| board.solve(Goal::Most));
}

#[divan::bench(sample_size = 1, sample_count = 21)]
fn solve_at_the_limits(bencher: Bencher) {
    on_boards(bencher, &LARGEST, EVEN, |board| board.solve(Goal::Most));
}

#[divan::bench(sample_size = 1, sample_count = 21)]
fn solve_at_the_limits_skewed(bencher: Bencher) {
    on_boards(bencher, &LARGEST, SKEWED, |board| board.solve(Goal::Most));
}

#[divan::bench(sample_size = 1, sample_count = 501)]
fn generate_top_tier(bencher: Bencher) {
    let recipe = Recipe::tier(Tier::LAST);
    let mut seeds = 0..;
    bencher.bench_local(|| recipe.generate(seeds.next().unwrap()));
}

/// From decoded pixels to the board.
#[divan::bench(args = [1080, 2160], sample_size = 1, sample_count = 21)]
fn read_screenshot(bencher: Bencher, height: u32) {
    let (recipe, scale) = (Recipe::tier(Tier::new(5).unwrap()), 1080.0 / height as f32);
    let seeds = RefCell::new(0..);
    let pixels = || {
        let made = recipe.generate(seeds.borrow_mut().next().unwrap()).unwrap();
        Shot::of(made.board()).warped(height * 16 / 9, height, |x, y| [x * scale, y * scale]).rgba()
    };
    let read = |rgba: &mut Vec<u8>| Picture::new(height * 16 / 9, height, rgba)?.read();
    bencher.with_inputs(pixels).bench_local_refs(|rgba| read(rgba).unwrap());
}

/// Every scale and turn is tried before the reader gives up.
#[divan::bench(sample_size = 1, sample_count = 21)]
fn refuse_1080p_of_prose(bencher: Bencher) {
    let mut shot = Shot::blank(1920, 1080);
    for line in 1..25_u8 {
        let text = "A DECADE 42 FACE BE HEX CAB 1 BAD ".repeat(3);
        shot.write([960.0, 40.0 * f32::from(line)], &text[usize::from(line)..], 18.0);
    }
    let rgba = shot.rgba();
    bencher.bench_local(|| Picture::new(1920, 1080, &rgba).unwrap().read().unwrap_err());
}
