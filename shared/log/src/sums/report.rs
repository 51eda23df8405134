//! A month's report, from the sums.

use std::time::Duration;

use forja_core::{
    key::Range,
    report::{Booked, Month, Report},
    sums::SumsBy,
};
use forja_store::{Error, Store};

use super::Count;

/// An entry of a month's last instant has half a minute to commit, and some seconds more to be taken in.
const TIME_TO_ARRIVE: Duration = Duration::from_mins(1);

impl Count {
    /// Whether the month's figures are final.
    pub fn has_closed(&self, month: Month) -> bool {
        self.complete_to >= Some(month.end().plus(TIME_TO_ARRIVE))
    }

    /// Fails rather than give figures that lack an entry.
    pub async fn report(&self, store: &Store, month: Month) -> Result<Report, Error> {
        if self.complete_to.is_none() {
            return Err(Error::NotSetUp("finish `forja log backfill`"));
        }
        if self.left_out > 0 {
            return Err(Error::NotSetUp(
                "mend the entries that `forja audit` names, and run `forja log recount`",
            ));
        }
        let so_far = Range { last: month.to_string(), ..Range::whole(SumsBy::Month.partition()) };
        let sellers = Range::whole(SumsBy::SellerIn(month).partition());
        let (months, sellers) =
            tokio::try_join!(self.sums(store, so_far), self.sums(store, sellers))?;

        let (mut owed_at_open, mut total) = (0_i64, Booked::default());
        for (name, sums) in months {
            if name == month.to_string() {
                total = sums.money;
            } else {
                owed_at_open = owed_at_open.saturating_add(sums.money.owed);
            }
        }
        let sellers =
            sellers.into_iter().filter_map(|(id, sums)| Some((id.parse().ok()?, sums.money)));
        Ok(Report::new(store.game(), month, owed_at_open, total, sellers.collect()))
    }
}
