//! A link is refused, or leads to the same place when it is passed on.

#![no_main]

use picklock::link::{Link, Target};
use picklock_fuzz::sealed;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let hunt = format!("hunt/#chain={}", sealed(b'N', data));
    for text in [&String::from_utf8_lossy(data), hunt.as_str()] {
        let Ok(link) = Link::find(text) else { continue };
        if let Target::Chain(chain) = &link.target {
            chain.reached(|_| Some(""));
        }
        let address = link.to_string();
        assert_eq!(Link::find(&address).expect(&address).target, link.target);
    }
});
