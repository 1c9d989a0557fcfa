//! The library, through its public functions. Every property test has a fixed seed.

mod breach_arcade;
mod breach_generate;
mod breach_play;
mod breach_read;
mod breach_screen;
mod breach_solve;
mod campaign;
mod formats;
mod golden;
mod handout;
mod link;
mod lock_advise;
mod lock_edition_2;
mod lock_explain;
mod lock_generate;
mod lock_live;
mod lock_play;
mod lock_read;
mod lock_read_words;
mod lock_solve;
mod lock_walk;
mod lock_workshop;
mod progress;
mod promised;
mod released;
mod support;
