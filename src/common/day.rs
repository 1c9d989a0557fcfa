//! A date on the player's own calendar.

use time::{Date, Duration, Month, OffsetDateTime};

use super::message::Message;
use super::random::nth_seed;

const FIRST: Date = OffsetDateTime::UNIX_EPOCH.date();

/// The days since 1 January 1970. The caller works it out from local time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u16);

impl Day {
    /// From 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    /// The days of its week, from Monday.
    pub fn week(self) -> [Self; 7] {
        let monday = self.0.saturating_sub(self.weekday() as u16);
        std::array::from_fn(|day| Self(monday.saturating_add(day as u16)))
    }

    pub(crate) fn seed(self) -> u32 {
        nth_seed(u32::from_be_bytes(*b"days"), self.0.into())
    }

    /// Whether its puzzles may be played. Tomorrow's may, since it is today for a friend to the east.
    pub fn is_out(self, today: Self) -> bool {
        self.0.saturating_sub(today.0) <= 1
    }

    /// As in 2031-04-09.
    pub fn iso(self) -> String {
        let (year, month, day) = self.date().to_calendar_date();
        format!("{year}-{:02}-{day:02}", u8::from(month))
    }

    /// Reads just what [`iso`](Self::iso) writes, so that a date cut short is no other date.
    pub fn from_iso(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse::<u16>().ok());
        let [year, month, day] = [parts.next()??, parts.next()??, parts.next()??];
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok()?;
        Some(Self((date - FIRST).whole_days().try_into().ok()?)).filter(|day| day.iso() == text)
    }

    /// As in "Wed 9 Apr".
    pub fn name(self) -> Message {
        let (_, month, day) = self.date().to_calendar_date();
        message!("date-short", weekday = self.weekday() + 1, day = day, month = u8::from(month))
    }

    fn date(self) -> Date {
        FIRST + Duration::days(self.0.into())
    }
}
