//! A seller's link to their Mercado Pago account. The tokens themselves are not the rules' concern.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ids::Fingerprint,
    ledger::Facts,
    need::Stop,
    notice::Notice,
    player::{Player, Role},
    refusal::{Code, Refusal},
    switches::{REQUIRE_CONFIRMED_AGE, REQUIRE_CONFIRMED_EMAIL, Switches},
    time::Timestamp,
};

use crate::{
    LINK, LINK_ATTEMPT, LINK_CONSENT, LINK_REVOCATION, SHOP_NAMING, UNLINK,
    events::SHOP_CHANGED,
    listing::Listing,
    notices::RELINK_NEEDED,
    refusals::{NOT_LINKED, SELLER_UNAVAILABLE},
    standing::{
        ACTIVE_LISTINGS, COLLECTOR, LINK_REVOKED, OPEN_SALES, PENDING_LINK, SALES_IN_REVIEW,
        check_may_trade,
    },
    trader::Trader,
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
    if switches.is_on(REQUIRE_CONFIRMED_EMAIL) && !player.email_confirmed {
        return Err(Code::EmailNotConfirmed.because("confirm your e-mail address first"));
    }
    if switches.is_on(REQUIRE_CONFIRMED_AGE) && !player.gate.age_confirmed {
        return Err(Code::AgeNotConfirmed.because("your age must be confirmed before you sell"));
    }
    if player.gate.banned {
        return Err(Code::Banned.because("this account is banned from trading"));
    }
    Ok(())
}

/// The account that a sale would be paid into, if the player may sell now.
pub(crate) fn check_may_sell(
    player: &Player,
    switches: Switches,
    now: Timestamp,
) -> Result<u64, Refusal> {
    check_may_link(player, switches, now)?;
    check_may_trade(player)?;
    let standing = &player.standing;
    if standing.get(SALES_IN_REVIEW) > 0 {
        return Err(
            SELLER_UNAVAILABLE.because("your sales are stopped until staff have reviewed an order")
        );
    }
    let collector = standing.get(COLLECTOR).filter(|_| !standing.get(LINK_REVOKED));
    collector.ok_or_else(|| NOT_LINKED.because("link your Mercado Pago account before you sell"))
}

/// Whether the market shows the player's listings in reais, and whether it shows their others.
fn shop_windows(player: &Player) -> (bool, bool) {
    let is_linked = player.standing.get(COLLECTOR).is_some() && !player.standing.get(LINK_REVOKED);
    (is_linked && !player.gate.banned, !player.gate.banned)
}

pub fn is_shown(listing: &Listing, seller: &Player) -> bool {
    let (in_reais, in_currencies) = shop_windows(seller);
    listing.is_on_offer() && if listing.currency.is_some() { in_currencies } else { in_reais }
}

/// Whether a buyer would be let buy it, as far as its seller is concerned.
pub fn can_sell(listing: &Listing, seller: &Player, switches: Switches, now: Timestamp) -> bool {
    match listing.currency {
        Some(_) => check_may_trade(seller).is_ok(),
        None => check_may_sell(seller, switches, now).is_ok(),
    }
}

/// The name itself is free text, so it is written beside the entry.
pub fn name_shop(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    if draft.player().gate.is_a_minor(draft.now()) {
        return Err(Code::Underage.because("you must be 18 or older to name a shop").into());
    }
    if draft.player().standing.get(ACTIVE_LISTINGS) > 0 {
        Trader::count_a_change(draft)?;
        draft.emit(SHOP_CHANGED.of(&draft.player().id));
    }
    Ok(SHOP_NAMING.alone())
}

/// A ban or an erasure closes a shop too, so this follows every rule.
pub(crate) fn follow_shop(before: &Player, draft: &mut Draft<'_>) {
    if draft.player().erased {
        draft.player_mut().standing.set(COLLECTOR, None);
    }
    let after = draft.player();
    if after.standing.get(ACTIVE_LISTINGS) > 0 && shop_windows(before) != shop_windows(after) {
        draft.emit(SHOP_CHANGED.of(&after.id));
    }
}

/// Only the latest attempt can be finished.
pub fn begin(draft: &mut Draft<'_>, state: Fingerprint) -> Result<Facts, Stop> {
    let now = draft.now();
    check_may_link(draft.player(), draft.policy().switches, now)?;
    draft.player_mut().standing.set(PENDING_LINK, Some((state, now.plus(TIME_TO_CONSENT))));
    Ok(LINK_ATTEMPT.alone())
}

/// Uses the state up, before its code is exchanged.
pub fn redeem(draft: &mut Draft<'_>, state: Fingerprint) -> Result<Facts, Stop> {
    let now = draft.now();
    match draft.player_mut().standing.change(PENDING_LINK, Option::take) {
        Some((expected, until)) if expected == state && now < until => Ok(LINK_CONSENT.alone()),
        _ => Err(Refusal::invalid("state", "this link has been used or has expired").into()),
    }
}

pub fn finish(draft: &mut Draft<'_>, collector: u64) -> Result<Facts, Stop> {
    // Linking the same account again has to work at any time, since a refund may be waiting for it.
    if draft.player().standing.get(COLLECTOR).is_some_and(|linked| linked != collector) {
        check_no_open_sales(draft.player())?;
    }
    link_to(draft, Some(collector));
    Ok(LINK.alone())
}

pub fn unlink(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    check_no_open_sales(draft.player())?;
    link_to(draft, None);
    Ok(UNLINK.alone())
}

/// Records that Mercado Pago no longer honours the link to `account`, which may be an earlier one.
pub fn revoke(draft: &mut Draft<'_>, account: u64) -> Result<Facts, Stop> {
    if draft.player().standing.get(COLLECTOR) == Some(account) {
        draft.player_mut().standing.set(LINK_REVOKED, true);
        draft.notify(draft.player().id, Notice::of(RELINK_NEEDED));
    }
    Ok(LINK_REVOCATION.alone())
}

/// Format 1 let several players link one account. All but one of them lose it.
pub fn lose_to_another_player(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    link_to(draft, None);
    draft.notify(draft.player().id, Notice::of(RELINK_NEEDED));
    Ok(UNLINK.alone())
}

fn link_to(draft: &mut Draft<'_>, account: Option<u64>) {
    let standing = &mut draft.player_mut().standing;
    standing.set(COLLECTOR, account);
    standing.set(LINK_REVOKED, false);
}

fn check_no_open_sales(player: &Player) -> Result<(), Refusal> {
    match player.standing.get(OPEN_SALES) {
        0 => Ok(()),
        open => {
            Err(Code::OrdersOpen
                .because(format!("{open} orders still depend on the linked account")))
        }
    }
}
