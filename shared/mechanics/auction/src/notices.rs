//! What auctions tell players.

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    need::Stop,
    notice::{Notice, NoticeKind, Subject},
};

use crate::rows::Auction;

pub(crate) const AUCTION_ID: Subject = Subject(14, "auctionId");

pub(crate) const OUTBID: NoticeKind = NoticeKind::pushed(26, "outbid", |notice| {
    format!("Someone has bid {} for {}, and your bid is repaid.", notice.price(), notice.item())
});
pub(crate) const WON: NoticeKind = NoticeKind::pushed(27, "auctionWon", |notice| {
    format!("You won {} for {}.", notice.item(), notice.price())
});
pub(crate) const SOLD: NoticeKind = NoticeKind::pushed(28, "auctionSold", |notice| {
    format!("{} was auctioned for {}, before tax.", notice.item(), notice.price())
});
pub(crate) const UNSOLD: NoticeKind = NoticeKind::new(29, "auctionUnsold", |notice| {
    format!("Your auction of {} ended without a sale, and it is back.", notice.item())
});
pub(crate) const REPAID: NoticeKind = NoticeKind::new(30, "bidRepaid", |notice| {
    format!("The auction of {} ended without a sale, and your bid is repaid.", notice.item())
});

pub(crate) const ALL: &[NoticeKind] = &[OUTBID, WON, SOLD, UNSOLD, REPAID];

/// `player` is the draft's own or its counterparty. One who has been erased is told nothing.
pub(crate) fn tell(
    draft: &mut Draft<'_>,
    player: PlayerId,
    kind: NoticeKind,
    auction: &Auction,
) -> Result<(), Stop> {
    let is_erased = if player == draft.player().id {
        draft.player().erased
    } else {
        draft.counterparty(player)?.erased
    };
    if !is_erased {
        let notice = Notice {
            item_name: Some(auction.label.name.clone()),
            currency: Some(auction.currency),
            price: auction.highest.map(|bid| bid.amount),
            ..Notice::of(kind)
        };
        draft.notify(player, notice.about([(AUCTION_ID, Some(auction.id.0))]));
    }
    Ok(())
}
