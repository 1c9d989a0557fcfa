//! Today's two puzzles and the week so far, for the home page and the end of a daily lock.

use picklock::progress::{Daily, Day, Progress};
use picklock::words::{daily_name, figure};

crossing! { views:
    pub struct TodayView {
        /// Its number, or its date.
        name: String,
        streak: u32,
        /// From Monday.
        week: Vec<WeekdayView>,
        lock: DailyView,
        board: DailyView,
        /// The twist of the next lock.
        tomorrow: Option<&'static str>,
    }

    pub struct WeekdayView {
        name: String,
        is_today: bool,
        is_kept: bool,
    }

    pub struct DailyView {
        /// What sets it apart.
        twist: String,
        /// How it ended, if it has.
        outcome: Option<String>,
        is_begun: bool,
    }
}

impl TodayView {
    pub fn of(progress: &Progress, today: Day) -> Self {
        let attempts = progress.attempts();
        let weekday = |day: Day| WeekdayView {
            name: day.name(),
            is_today: day == today,
            is_kept: day <= today
                && attempts.iter().any(|it| it.daily.day() == day && it.keeps_day()),
        };
        let daily = |daily, twist| DailyView {
            twist,
            outcome: progress.daily_result(daily).map(|result| match result.solved {
                true => format!("✓ {}", figure(result.points.unwrap_or(0), "point", "points")),
                false => "Missed".to_owned(),
            }),
            is_begun: attempts.iter().any(|it| it.daily == daily),
        };
        let twist = |day: Day| day.twist().map(|twist| twist.name);
        Self {
            name: daily_name(today),
            streak: progress.streak(today).current,
            week: today.week().map(weekday).into(),
            lock: daily(Daily::Lock(today), twist(today).unwrap_or("Padlock").to_owned()),
            board: daily(Daily::Board(today), format!("Tier {}", today.deal().tier().number())),
            tomorrow: twist(Day(today.0.saturating_add(1))),
        }
    }
}
