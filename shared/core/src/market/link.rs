//! A seller's link to their Mercado Pago account. The tokens themselves are not the rules' concern.

use std::time::Duration;

use crate::{
    draft::{Draft, Stop},
    event::{Event, Notice, NoticeKind},
    ids::Fingerprint,
    ledger::Facts,
    player::{Player, Role},
    refusal::{Code, Refusal},
    switches::Switches,
    time::Timestamp,
};

const TIME_TO_CONSENT: Duration = Duration::from_mins(10);

fn check_may_link(player: &Player, switches: Switches, now: Timestamp) -> Result<(), Refusal> {
    if player.role != Role::Player {
        // They could grant themselves goods, and sell them for real money.
        return Err(Code::StaffCannotPlay.because("staff accounts cannot sell"));
    }
    if player.gate.at(now).minor_until.is_some() {
        return Err(Code::Underage.because("you must be 18 or older to sell"));
    }
    if switches.require_confirmed_email && !player.email_confirmed {
        return Err(Code::EmailNotConfirmed.because("confirm your e-mail address first"));
    }
    if switches.require_confirmed_age && !player.gate.age_confirmed {
        return Err(Code::AgeNotConfirmed.because("your age must be confirmed before you sell"));
    }
    if player.gate.banned {
        return Err(Code::Banned.because("this account is banned from trading"));
    }
    Ok(())
}

/// The account that a sale would be paid into, if the player may sell now.
pub(super) fn check_may_sell(
    player: &Player,
    switches: Switches,
    now: Timestamp,
) -> Result<u64, Refusal> {
    check_may_link(player, switches, now)?;
    super::check_may_trade(player)?;
    let standing = &player.standing;
    if standing.sales_in_review > 0 {
        return Err(Code::SellerUnavailable
            .because("your sales are stopped until staff have reviewed an order"));
    }
    let collector = standing.collector.filter(|_| !standing.link_revoked);
    collector
        .ok_or_else(|| Code::NotLinked.because("link your Mercado Pago account before you sell"))
}

/// Whether an order for one of the player's listings would be taken.
pub fn can_be_paid(player: &Player, switches: Switches, now: Timestamp) -> bool {
    check_may_sell(player, switches, now).is_ok()
}

/// Whether the market shows the player's listings.
pub fn has_an_open_shop(player: &Player) -> bool {
    player.standing.collector.is_some() && !player.standing.link_revoked && !player.gate.banned
}

pub(crate) fn shop_event(before: &Player, after: &Player) -> Option<Event> {
    (after.standing.active_listings > 0 && has_an_open_shop(before) != has_an_open_shop(after))
        .then_some(Event::ShopChanged(after.id))
}

/// Only the latest attempt can be finished.
pub fn begin(draft: &mut Draft<'_>, state: Fingerprint) -> Result<Facts, Stop> {
    let now = draft.now();
    check_may_link(draft.player(), draft.policy().switches, now)?;
    draft.player_mut().standing.link_attempt = Some((state, now.plus(TIME_TO_CONSENT)));
    Ok(Facts::LinkAttempt)
}

/// Uses the state up, before its code is exchanged.
pub fn redeem(draft: &mut Draft<'_>, state: Fingerprint) -> Result<Facts, Stop> {
    let now = draft.now();
    match draft.player_mut().standing.link_attempt.take() {
        Some((expected, until)) if expected == state && now < until => Ok(Facts::LinkConsent),
        _ => Err(Refusal::invalid("state", "this link has been used or has expired").into()),
    }
}

pub fn finish(draft: &mut Draft<'_>, collector: u64) -> Result<Facts, Stop> {
    // Linking the same account again has to work at any time, since a refund may be waiting for it.
    if draft.player().standing.collector.is_some_and(|linked| linked != collector) {
        check_no_open_sales(draft.player())?;
    }
    let standing = &mut draft.player_mut().standing;
    (standing.collector, standing.link_revoked) = (Some(collector), false);
    Ok(Facts::Link)
}

pub fn unlink(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    check_no_open_sales(draft.player())?;
    let standing = &mut draft.player_mut().standing;
    (standing.collector, standing.link_revoked) = (None, false);
    Ok(Facts::Unlink)
}

/// Records that Mercado Pago no longer honours the link to `account`, which may be an earlier one.
pub fn revoke(draft: &mut Draft<'_>, account: u64) -> Result<Facts, Stop> {
    if draft.player().standing.collector == Some(account) {
        draft.player_mut().standing.link_revoked = true;
        draft.notify(draft.player().id, Notice::of(NoticeKind::RelinkNeeded));
    }
    Ok(Facts::LinkRevocation)
}

/// Format 1 let several players link one account. All but one of them lose it.
pub fn lose_to_another_player(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    let standing = &mut draft.player_mut().standing;
    (standing.collector, standing.link_revoked) = (None, false);
    draft.notify(draft.player().id, Notice::of(NoticeKind::RelinkNeeded));
    Ok(Facts::Unlink)
}

fn check_no_open_sales(player: &Player) -> Result<(), Refusal> {
    match player.standing.open_sales {
        0 => Ok(()),
        open => {
            Err(Code::OrdersOpen
                .because(format!("{open} orders still depend on the linked account")))
        }
    }
}
