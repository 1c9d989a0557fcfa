//! Today's two puzzles and the week so far, for the home page and the end of a daily lock.

use picklock::message;
use picklock::progress::{Daily, Day, Progress};
use picklock::support::Message;
use picklock::words::daily_name;

use crate::Text;

crossing! { views:
    pub struct TodayView {
        /// The day's number, or its date.
        name: Text,
        streak: u32,
        /// From Monday.
        week: Vec<WeekdayView>,
        lock: DailyView,
        board: DailyView,
        /// The twist of the next lock.
        tomorrow: Option<Text>,
    }

    pub struct WeekdayView {
        name: Text,
        is_today: bool,
        is_kept: bool,
    }

    pub struct DailyView {
        /// A lock's twist, or a board's tier.
        twist: Text,
        /// How it ended, if it has.
        outcome: Option<Text>,
        is_begun: bool,
    }
}

impl TodayView {
    pub fn of(progress: &Progress, today: Day) -> Self {
        let attempts = progress.attempts();
        let weekday = |day: Day| WeekdayView {
            name: day.name().into(),
            is_today: day == today,
            is_kept: day <= today
                && attempts.iter().any(|it| it.daily.day() == day && it.keeps_day()),
        };
        let daily = |daily, twist: Message| DailyView {
            twist: twist.into(),
            outcome: progress.daily_result(daily).map(|result| match result.solved {
                true => message!("daily-solved", count = result.points.unwrap_or(0)).into(),
                false => message!("daily-missed").into(),
            }),
            is_begun: attempts.iter().any(|it| it.daily == daily),
        };
        let twist = |day: Day| day.twist().map(|twist| twist.name());
        Self {
            name: daily_name(today).into(),
            streak: progress.streak(today).current,
            week: today.week().map(weekday).into(),
            lock: daily(Daily::Lock(today), twist(today).unwrap_or(message!("lock-name-plain"))),
            board: daily(
                Daily::Board(today),
                message!("board-tier", tier = today.deal().tier().number()),
            ),
            tomorrow: twist(Day(today.0.saturating_add(1))).map(Text::from),
        }
    }
}
