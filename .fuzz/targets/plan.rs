//! A plan is refused, or is written as it was read, and each of its locks is made or refused.

#![no_main]

use picklock::plan::Plan;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(plan) = Plan::read(text) else { return };
    assert_eq!(Plan::read(&plan.write().unwrap()).as_ref(), Ok(&plan));
    // Dealing a whole plan takes seconds.
    for lock in plan.set.iter().map(|set| &set.lock).chain(plan.chain.iter().map(|it| &it.lock)) {
        let _ = lock.prepare(plan.language);
    }
});
