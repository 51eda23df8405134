//! Auctions of copies, in gold or a studio's currency. Never in reais, since a Pix cannot wait in escrow.

#![warn(unreachable_pub)]

pub mod bidding;
pub mod closing;
mod notices;
pub mod opening;
pub mod refusals;
pub mod rows;

use forja_core::{
    booking::Booking,
    content::Rules,
    key::Key,
    ledger::{Asset, Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    need::Stop,
    own_row::OwnRowKind,
    proof::Outcome,
    row::{RowKind, Rows},
    switches::{Feature, Switch},
};
use mechanic_market::MARKET_MECHANIC;

use crate::rows::{Auction, AuctionStatus, Bid, OpenAuctions};

// Each records the auction as the action left it.
/// Its seller opened or cancelled it.
pub const AUCTION: Kind<Auction> = Kind::new(80, "auction");
pub const BID: Kind<Auction> = Kind::new(81, "bid");
pub const AUCTION_CLOSE: Kind<Auction> = Kind::new(82, "auctionClose");

pub const AUCTIONS: Feature = Feature(12, "auctions");

/// What `rules.mechanics` calls it.
pub const AUCTION_MECHANIC: &str = "auctions";

pub struct Auctions;

const DECLARATION: Declaration = Declaration {
    name: AUCTION_MECHANIC,
    needs: &[MARKET_MECHANIC],
    kinds: &[&AUCTION, &BID, &AUCTION_CLOSE],
    rows: &[RowKind::of::<Auction>(), RowKind::of::<Bid>()],
    own_rows: &[OwnRowKind::of::<OpenAuctions>()],
    refusals: refusals::ALL,
    features: &[AUCTIONS],
    notices: notices::ALL,
    notice_subjects: &[notices::AUCTION_ID],
    ..Declaration::EMPTY
};

fn auction_in(facts: &Facts) -> Option<Auction> {
    [AUCTION, BID, AUCTION_CLOSE].iter().find_map(|kind| kind.read(facts))
}

impl Mechanic for Auctions {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    /// No pause stops a seller from taking their copy back.
    fn switch(&self, facts: &Facts) -> Switch {
        match auction_in(facts).map(|auction| auction.status) {
            Some(AuctionStatus::Open) => Switch::Play(&[AUCTIONS]),
            _ => Switch::Maintenance,
        }
    }

    fn prove(&self, _: &Entry, _: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        Ok(None)
    }

    /// All that it moves passes through escrow, which is checked row by row.
    fn audit(&self, _: &Entry, _: &Rules) -> bool {
        true
    }

    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_no_money(entry)
    }

    fn escrow_row(&self, entry: &Entry) -> Option<Key> {
        Some(Key::of::<Auction>(auction_in(&entry.facts)?.id))
    }

    fn escrow_row_for(&self, entry: &Entry, goods: &Asset) -> Option<Key> {
        let (Asset::Currency(..), auction) = (goods, auction_in(&entry.facts)?) else {
            return self.escrow_row(entry);
        };
        let bidder = if BID.is(&entry.facts) { entry.player } else { auction.highest?.bidder };
        Some(Key::of::<Bid>(Bid::id_of(auction.id, bidder)))
    }
}
