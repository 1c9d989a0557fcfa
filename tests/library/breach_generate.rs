use std::collections::HashSet;

use picklock::breach::internal::plain;
use picklock::breach::{Game, Generated, Goal, Outcome, Recipe, Tier};

fn assert_fair(made: &Generated) {
    let daemons = made.board().daemons();
    assert_eq!(daemons.iter().map(|daemon| daemon[0]).collect::<HashSet<_>>().len(), daemons.len());
    for inner in daemons {
        let holds_it = |outer: &&Vec<_>| outer.windows(inner.len()).any(|run| run == inner);
        assert_eq!(daemons.iter().filter(holds_it).count(), 1);
    }
    let mut game = Game::new(made.board().clone(), None);
    made.path().iter().for_each(|&cell| game.pick(cell, 0).unwrap());
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn every_tier_deals_fair_boards_of_its_own_shape_with_time_for_their_par() {
    let mut shapes = Vec::new();
    for tier in Tier::all() {
        let boards: Vec<_> =
            (0..101).map(|seed| Recipe::tier(tier).generate(seed).unwrap()).collect();
        for made in &boards {
            assert_fair(made);
            assert_eq!(Tier::of(made.board()), Some(tier));
        }
        let mut pars: Vec<_> = boards.iter().map(|made| made.path().len() as u32).collect();
        pars.sort();
        assert!(tier.time_limit_ms() >= 15_000 + 6_000 * pars[50]);
        let board = boards[0].board();
        shapes.push([board.grid().len(), board.buffer(), board.daemons().len()]);
    }
    assert!(
        shapes
            .windows(2)
            .all(|pair| pair[0] != pair[1] && (0..3).all(|n| pair[0][n] <= pair[1][n]))
    );
}

#[test]
fn par_is_what_exhaustive_search_finds() {
    for (tier, seed) in Tier::all().take(3).flat_map(|tier| (0..8).map(move |seed| (tier, seed))) {
        let made = Recipe::tier(tier).generate(seed).unwrap();
        assert_eq!(plain::optimum(made.board(), &[], Goal::Most).1, made.path().len());
    }
}

#[test]
fn size_buffer_and_daemons_can_be_set_down_to_the_tightest_fit() {
    for (rows, columns, buffer, lengths) in [
        (2, 2, 4, &[2, 3][..]),
        (3, 9, 9, &[4, 4, 4, 4, 4, 4]),
        (12, 12, 16, &[2, 3, 5, 8, 8]),
        (1, 1, 1, &[1]),
    ] {
        for seed in 0..5 {
            let recipe =
                Recipe::tier(Tier::FIRST).size(rows, columns).buffer(buffer).daemons(lengths);
            let made = recipe.generate(seed).unwrap();
            let board = made.board();
            assert_fair(&made);
            assert_eq!(
                (board.grid().len(), board.grid()[0].len(), board.buffer()),
                (rows, columns, buffer)
            );
            assert_eq!(board.daemons().iter().map(Vec::len).collect::<Vec<_>>(), lengths);
        }
    }
}

#[test]
fn impossible_settings_get_the_reason() {
    let refusal = |recipe: Recipe| recipe.generate(1).unwrap_err().to_string();
    let base = || Recipe::tier(Tier::LAST);
    assert!(refusal(base().buffer(8)).contains("a buffer of at least 9"));
    assert!(refusal(base().daemons(&[2; 7])).contains("six codes allow 6"));
    assert!(refusal(base().size(2, 2)).contains("a 2×2 grid allows 4"));
    assert!(refusal(base().size(13, 13)).contains("1 to 12"));
}
