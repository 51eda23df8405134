//! Acting on the other player of a trade, in the same commit.

use std::mem::{replace, swap, take};

use super::Draft;
use crate::{
    holdings::Holdings,
    ids::PlayerId,
    need::{Need, Stop},
    player::Player,
};

impl Draft<'_> {
    /// The other player's row. If it changes, they get an entry of their own.
    pub fn counterparty(&mut self, id: PlayerId) -> Result<&mut Player, Need> {
        let other = self.holdings.counterparty.as_mut().map(|other| &mut other.player);
        other.filter(|player| player.id == id).ok_or(Need::Counterparty(id))
    }

    /// Runs `rule` with the two players' places exchanged. Of the other's goods, it can reach only
    /// their wallet and pouch, and a copy for them goes to their mailbox.
    pub fn as_counterparty<T>(
        &mut self,
        id: PlayerId,
        rule: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let revision = self.player().content_revision;
        let other = self.counterparty(id)?;
        // A delivery is numbered after the entry that it will be in.
        other.sequence += 1;
        other.content_revision = other.content_revision.max(revision);
        self.exchange_places();
        let outcome = rule(self);
        self.exchange_places();
        self.counterparty(id)?.sequence -= 1;
        outcome.map_err(|stop| match stop {
            Stop::Needs(needs) if needs.contains(&Need::Pouch) => {
                Need::CounterpartysPouch(id).into()
            }
            stop => stop,
        })
    }

    fn exchange_places(&mut self) {
        if let Some(other) = self.holdings.counterparty.take() {
            let rows = take(&mut self.holdings.rows);
            let own = replace(&mut self.holdings, Holdings { rows, ..*other });
            self.holdings.counterparty = Some(own.into());
            swap(&mut self.movements, &mut self.counter_movements);
            self.is_for_the_counterparty ^= true;
        }
    }
}
