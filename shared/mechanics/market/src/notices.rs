//! What the market tells players.

use forja_core::{
    money::Money,
    notice::{NoticeKind, Subject},
};

pub(crate) const ORDER_ID: Subject = Subject(1, "orderId");
pub(crate) const LISTING_ID: Subject = Subject(2, "listingId");

pub(crate) const ITEM_SOLD: NoticeKind = NoticeKind::pushed(0, "itemSold", |notice| {
    format!(
        "{} was sold for {}, less a fee of {}.",
        notice.item(),
        notice.amount(),
        notice.fee_cents.unwrap_or_default()
    )
});
pub(crate) const PURCHASE_DELIVERED: NoticeKind =
    NoticeKind::pushed(1, "purchaseDelivered", |notice| format!("{} has arrived.", notice.item()));
pub(crate) const LISTING_EXPIRED: NoticeKind = NoticeKind::new(2, "listingExpired", |notice| {
    format!("Your listing of {} expired, and the goods are back.", notice.item())
});
pub(crate) const ORDER_CANCELLED: NoticeKind = NoticeKind::new(3, "orderCancelled", |notice| {
    format!("Your order for {} was cancelled.", notice.item())
});
pub(crate) const SALE_FAILED: NoticeKind = NoticeKind::new(4, "saleFailed", |notice| {
    format!(
        "Mercado Pago made no Pix for {}. Check that your account has a Pix key.",
        notice.item()
    )
});
pub(crate) const ORDER_IN_REVIEW: NoticeKind = NoticeKind::new(5, "orderInReview", |notice| {
    format!("The payment for {} could not be confirmed, and staff will review it.", notice.item())
});
pub(crate) const ORDER_REFUNDED: NoticeKind = NoticeKind::new(6, "orderRefunded", |notice| {
    format!("Your payment for {} was refunded.", notice.item())
});
pub(crate) const ORDER_DISPUTED: NoticeKind = NoticeKind::new(7, "orderDisputed", |notice| {
    format!(
        "The payment for {} was reversed or contested, and staff will review it.",
        notice.item()
    )
});
pub(crate) const RELINK_NEEDED: NoticeKind = NoticeKind::new(8, "relinkNeeded", |_| {
    "Link your Mercado Pago account again to keep selling.".to_owned()
});
pub(crate) const BUY_ORDER_FILLED: NoticeKind =
    NoticeKind::pushed(13, "buyOrderFilled", |notice| {
        format!("{} arrived for your buy order.", notice.item())
    });
pub(crate) const FILL_TO_PAY: NoticeKind = NoticeKind::pushed(14, "fillToPay", |notice| {
    format!("{} is waiting for your Pix of {}.", notice.item(), notice.amount())
});
pub(crate) const BUY_ORDER_EXPIRED: NoticeKind = NoticeKind::new(15, "buyOrderExpired", |notice| {
    format!("Your buy order for {} expired.", notice.item())
});
pub(crate) const HERO_HIRED: NoticeKind = NoticeKind::pushed(16, "heroRented", |notice| {
    format!("{} was rented for {} gold.", notice.item(), notice.gold.unwrap_or_default().units())
});
pub(crate) const HERO_RETURNED: NoticeKind = NoticeKind::new(17, "heroReturned", |notice| {
    format!("{} is back in your camp.", notice.item())
});
pub(crate) const OFFER_RECEIVED: NoticeKind = NoticeKind::pushed(21, "offerReceived", |notice| {
    format!("You have an offer of {} for {}.", notice.price(), notice.item())
});
pub(crate) const OFFER_DECLINED: NoticeKind = NoticeKind::new(22, "offerDeclined", |notice| {
    format!("Your offer of {} for {} was declined.", notice.price(), notice.item())
});
pub const BUY_ORDER_MATCHED: NoticeKind = NoticeKind::pushed(23, "buyOrderMatched", |notice| {
    format!("{} is listed for {}, which meets your buy order.", notice.item(), notice.price())
});
pub const WATCHED_ITEM_LISTED: NoticeKind = NoticeKind::pushed(24, "watchedItemListed", |notice| {
    format!("{}, which you watch, is listed for {}.", notice.item(), notice.price())
});
pub(crate) const LISTING_SOLD: NoticeKind = NoticeKind::pushed(25, "listingSold", |notice| {
    format!("{} was sold for {}, before tax.", notice.item(), notice.price())
});

pub(crate) const ALL: &[NoticeKind] = &[
    ITEM_SOLD,
    PURCHASE_DELIVERED,
    LISTING_EXPIRED,
    ORDER_CANCELLED,
    SALE_FAILED,
    ORDER_IN_REVIEW,
    ORDER_REFUNDED,
    ORDER_DISPUTED,
    RELINK_NEEDED,
    BUY_ORDER_FILLED,
    FILL_TO_PAY,
    BUY_ORDER_EXPIRED,
    HERO_HIRED,
    HERO_RETURNED,
    OFFER_RECEIVED,
    OFFER_DECLINED,
    BUY_ORDER_MATCHED,
    WATCHED_ITEM_LISTED,
    LISTING_SOLD,
];
