//! Every auction has ended, and every bid has been repaid or has paid for the copy.

use std::collections::BTreeMap;

use forja_core::ledger::{Account, Asset};
use mechanic_auction::{
    AUCTION_CLOSE, BID,
    rows::{Auction, AuctionStatus, Bid},
};

use super::{Rows, differences};
use crate::world::World;

pub fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let auction_of =
        |facts| BID.read(facts).or_else(|| AUCTION_CLOSE.read(facts)).map(|auction| auction.id);
    let leading = rows.entries.iter().filter(|entry| entry.id == entry.transaction);
    let transactions = BTreeMap::from_iter(
        leading.filter_map(|entry| Some((entry.id, auction_of(&entry.facts)?))),
    );

    // What each player has put into an auction's escrow, less what they have had out of it.
    let mut paid = BTreeMap::<_, i128>::new();
    for entry in &rows.entries {
        let Some(auction) = transactions.get(&entry.transaction) else { continue };
        for movement in &entry.movements {
            let Asset::Currency(_, amount) = movement.asset else { continue };
            let sign = i128::from(movement.to == Account::Escrow)
                - i128::from(movement.from == Account::Escrow);
            *paid.entry((*auction, entry.player)).or_default() += sign * i128::from(amount);
        }
    }

    let (mut problems, mut due) = (Vec::new(), BTreeMap::new());
    for (_, auction) in rows.of::<Auction>("AUCTION#", "") {
        match (auction.status, auction.highest) {
            (AuctionStatus::Open, _) => {
                problems.push(format!("auction {} never closed", auction.id))
            }
            (AuctionStatus::Sold, Some(bid)) => {
                due.insert((auction.id, bid.bidder), i128::from(bid.amount));
                due.insert((auction.id, auction.seller), -i128::from(bid.amount));
            }
            _ => {}
        }
        world.network.state().tally.add("Auctions at the end", format!("{:?}", auction.status), 1);
    }
    let still_held = rows.of::<Bid>("BID#", "").filter(|(_, bid)| bid.held.is_some());
    problems.extend(still_held.map(|(key, _)| format!("{key} was neither repaid nor spent")));
    [problems, differences(&due, &paid)].concat()
}
