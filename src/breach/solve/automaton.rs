//! One automaton that follows all the daemons at once (Aho–Corasick, as a full table).

use crate::breach::{Board, Code};

/// All that matters about a buffer: how it ends, and what it has uploaded.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub node: u8,
    /// Bit `i` stands for daemon `i`.
    pub uploaded: u16,
}

pub(super) struct Automaton {
    /// The codes that daemons use. A code's class is its place here plus 1, or 0 for any other.
    known: Vec<Code>,
    /// `moves[node * classes + class]`: the next node, and the daemons that end there.
    moves: Vec<State>,
}

impl Automaton {
    pub fn new(board: &Board) -> Self {
        let daemons = board.daemons().iter().enumerate().filter(|(_, d)| is_in_supply(board, d));
        let daemons: Vec<_> = daemons.collect();
        let mut known = Vec::with_capacity(8);
        for code in daemons.iter().flat_map(|(_, daemon)| daemon.iter()) {
            if !known.contains(code) {
                known.push(*code);
            }
        }
        let classes = known.len() + 1;
        let most_nodes = 1 + daemons.iter().map(|(_, daemon)| daemon.len()).sum::<usize>();
        let mut this = Self { known, moves: vec![State::default(); most_nodes * classes] };

        // A tree of the daemons' prefixes.
        let mut nodes = 1;
        for (index, daemon) in daemons {
            let (mut node, mut edge) = (0, 0);
            for &code in daemon {
                edge = node * classes + usize::from(this.class(code));
                if this.moves[edge].node == 0 {
                    this.moves[edge].node = nodes;
                    nodes += 1;
                }
                node = this.moves[edge].node.into();
            }
            this.moves[edge].uploaded |= 1 << index;
        }
        this.moves.truncate(usize::from(nodes) * classes);

        // Shortest prefixes first, each borrows from its longest suffix that is a prefix too.
        let mut queue = Vec::with_capacity(nodes.into());
        queue.extend(this.moves[..classes].iter().filter(|to| to.node != 0).map(|to| (to.node, 0)));
        let mut next = 0;
        while let Some(&(node, suffix)) = queue.get(next) {
            next += 1;
            for class in 0..classes {
                let fallback = this.moves[usize::from(suffix) * classes + class];
                let own = &mut this.moves[usize::from(node) * classes + class];
                if own.node == 0 {
                    *own = fallback;
                } else {
                    own.uploaded |= fallback.uploaded;
                    queue.push((own.node, fallback.node));
                }
            }
        }
        this
    }

    pub fn classes(&self) -> usize {
        self.known.len() + 1
    }

    pub fn nodes(&self) -> usize {
        self.moves.len() / self.classes()
    }

    pub fn class(&self, code: Code) -> u8 {
        self.known.iter().position(|&known| known == code).map_or(0, |place| place as u8 + 1)
    }

    #[inline]
    pub fn after(&self, state: State, class: u8) -> State {
        let next = self.moves[usize::from(state.node) * self.classes() + usize::from(class)];
        State { node: next.node, uploaded: state.uploaded | next.uploaded }
    }
}

/// Whether the grid has enough of each code. The bounds let cells repeat, so they would chase a
/// daemon such as `X X` for ever on a grid with one `X`.
fn is_in_supply(board: &Board, daemon: &[Code]) -> bool {
    daemon.iter().all(|code| {
        let needed = daemon.iter().filter(|&own| own == code).count();
        board.grid().iter().flatten().filter(|&cell| cell == code).nth(needed - 1).is_some()
    })
}
