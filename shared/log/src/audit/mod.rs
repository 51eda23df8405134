//! The two audits: of the whole table when someone asks, and of what is new on the schedule.

mod players;
pub mod scheduled;
mod whole;

use std::time::Duration;

pub use self::whole::whole;

/// An entry this old should be in the log, and in its player's index.
const TIME_TO_SETTLE: Duration = Duration::from_mins(15);
