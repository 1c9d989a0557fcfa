//! Making each panic a bare trap.
//!
//! In the browser a panic's message is built and then shown to nobody. The checks stay; only the
//! code between a failed check and its trap goes.

use walrus::Module;
use walrus::ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut};

struct Shortener;

impl VisitorMut for Shortener {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let instructions = &mut sequence.instrs;
        if let Some(trap) = instructions.iter().position(|(next, _)| next.is_unreachable()) {
            let last_way_out = instructions[..trap].iter().rposition(|(next, _)| may_leave(next));
            instructions.drain(last_way_out.map_or(0, |place| place + 1)..trap);
        }
    }
}

/// Lists what is known to go straight on, so that an unfamiliar instruction is kept.
fn may_leave(instruction: &Instr) -> bool {
    !matches!(
        instruction,
        Instr::Binop(_)
            | Instr::Call(_)
            | Instr::Const(_)
            | Instr::GlobalGet(_)
            | Instr::GlobalSet(_)
            | Instr::Load(_)
            | Instr::LocalGet(_)
            | Instr::LocalSet(_)
            | Instr::LocalTee(_)
            | Instr::Store(_)
            | Instr::Unop(_)
    )
}

pub fn shorten(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut Shortener, function, function.entry_block());
    }
    walrus::passes::gc::run(module);
}
