//! The module `tools`: work that can take long, and so runs in a worker. It keeps no state.

mod address;
mod board;
mod handout;
mod heist;
mod hunt;
mod live;
mod lock;
mod make_board;
mod make_lock;
mod mend;
mod pasted;
mod plan;
mod riddle;
mod walk;

/// A first visit has these in a small module of their own, so that a hint waits for nothing else.
pub(crate) mod hint_door {
    use super::*;

    requests! { HintRequests () {
        take_hint: lock::take_hint [String => String],
        tell_hint: walk::tell_hint [walk::WhichHint => walk::ToldHint],
        worked_solution: walk::worked_solution [String => walk::WorkedSolution],
    }}
}

requests! { ToolRequests () {
    generate_lock: lock::generate [lock::NewLock => String],
    daily_lock: lock::daily [u16 => String],
    guide: walk::guide [() => Vec<walk::Lesson>],

    make_heist: heist::make [String => String],
    review_heist: heist::review [String => heist::HeistReview],

    start_live: live::start [crate::view::Shape => String],
    advise: live::advise [String => Option<live::NextGuess>],
    review: live::review [String => live::ReviewView],

    read_pasted: pasted::read [pasted::Paste => pasted::Pasted],
    solve_riddle: riddle::solve [riddle::RiddleWork => Option<riddle::RiddleView>],
    check_code: riddle::check_code [riddle::CodeCheck => Option<riddle::Objections>],
    replies: riddle::replies [(String, String) => riddle::Replies],
    verdicts: mend::verdicts [mend::GuessRequest => mend::Verdicts],
    statement: mend::statement [mend::StatementRequest => mend::StatementView],
    solve_board: board::solve [board::BoardRequest => board::BoardAnswer],

    deal_locks: make_lock::deal [make_lock::LockOrder => handout::Made],
    review_lock: make_lock::review [make_lock::WrittenLock => handout::Made],
    deal_boards: make_board::deal [make_board::BoardOrder => handout::Made],
    review_board: make_board::review [make_board::WrittenBoard => handout::Made],
    hand_out: handout::view [handout::HandoutRequest => handout::HandoutView],
    working: handout::working [(String, String) => handout::Working],
    full_key: handout::full_key [handout::KeyRequest => Vec<String>],
    deal_step: plan::deal_step [plan::StepOrder => plan::DealtStep],
    read_plan: plan::read [String => plan::Plan],
    write_plan: plan::write [plan::Plan => String],
    routes: plan::routes [plan::RoutesOrder => Vec<Vec<usize>>],
    kind_of_code: plan::kind_of_code [String => Option<plan::LockKind>],
    lock_face: plan::face [plan::Padlock => plan::LockFace],
    hunt_name: hunt::name [String => String],
    open_hunt: hunt::open [hunt::HuntRequest => hunt::HuntView],

    check_address: address::check [String => String],
    public_root: address::public_root [address::Addresses => Option<String>],
}}

/// Takes the name of any of these requests, and that request. Gives a `Reply`.
pub fn ask(name: &str, request: &str) -> String {
    match hint_door::takes(name) {
        true => ask_hint_door(name, request),
        false => crate::boundary::reply(answer(name, request), Vec::new()),
    }
}

/// Like [`ask`], but it knows only the `HintRequests`.
pub fn ask_hint_door(name: &str, request: &str) -> String {
    crate::boundary::reply(hint_door::answer(name, request), Vec::new())
}
