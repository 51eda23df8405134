//! No member of staff acted for themselves, above their role, while banned, or alone on too much.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    ids::PlayerId,
    kinds::{BAN, GRANT, IMPORT, PUBLICATION},
    ledger::{Actor, Asset, Entry},
    money::{Currency, Money},
    player::Role,
    time::{Timestamp, minutes},
};
use forja_store::staff::StaffAct;
use mechanic_cash_out::{
    CASH_OUT, CashOutFacts,
    row::{CashOut, CashOutStatus},
};
use mechanic_market::{
    ORDER,
    order::{Order, OrderFacts, OrderStatus},
};

use super::Rows;
use crate::world::{APPROVAL_ABOVE, World};

/// More than two instances' clocks can differ by.
const SKEW_MINUTES: u32 = 4;

/// No more than the act was worth: its items and days are left out.
fn least_worth(entry: &Entry, orders: &BTreeMap<String, Order>) -> u64 {
    match ORDER.read(&entry.facts) {
        None if GRANT.is(&entry.facts) => entry
            .received()
            .map(|asset| match asset {
                Asset::Currency(Currency::Gold | Currency::CreditsCents, amount) => *amount,
                _ => 0,
            })
            .sum(),
        None => claim_in(entry).map_or(0, |claim| claim.amount.units()),
        Some(OrderFacts { id, status: OrderStatus::RefundOwed, .. }) => {
            let steps = &orders[&id.to_string()].timeline;
            let began_it = steps.windows(2).any(|pair| {
                pair[1].entry_id == entry.id && pair[0].status == OrderStatus::Delivered
            });
            let was_whole = steps
                .iter()
                .take_while(|step| step.entry_id != entry.id)
                .all(|step| step.status != OrderStatus::Disputed);
            if began_it && was_whole { orders[&id.to_string()].amount.units() } else { 0 }
        }
        Some(order) => order.money.delivered_unpaid.units(),
    }
}

fn claim_in(entry: &Entry) -> Option<CashOutFacts> {
    CASH_OUT.read(&entry.facts).filter(|cash_out| cash_out.status == CashOutStatus::Claimed)
}

fn raises_gold(entry: &Entry) -> bool {
    let Some(publication) = PUBLICATION.read(&entry.facts) else { return false };
    let number =
        |value: &Option<String>| value.as_ref().and_then(|value| value.parse::<u64>().ok());
    publication
        .review
        .change_details
        .iter()
        .any(|change| change.field.ends_with(".gold") && number(&change.to) > number(&change.from))
}

fn was_surely_banned(rows: &Rows, member: PlayerId, at: Timestamp) -> bool {
    let bans = || {
        rows.entries
            .iter()
            .filter(|entry| entry.player == member)
            .filter_map(|entry| Some((entry.at, BAN.read(&entry.facts)?.banned)))
    };
    let is_near = |other: Timestamp| other.since(at).max(at.since(other)) < minutes(SKEW_MINUTES);
    !bans().any(|(changed_at, _)| is_near(changed_at))
        && bans().rfind(|(changed_at, _)| *changed_at < at).is_some_and(|(_, banned)| banned)
}

pub fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let roles = BTreeMap::from_iter(world.staff.iter().copied());
    let acts =
        BTreeMap::from_iter(rows.of::<StaffAct>("STAFF#LOG", "").map(|(_, act)| (act.entry, act)));
    let orders = BTreeMap::from_iter(
        rows.of::<Order>("ORDER#", "").map(|(_, order)| (order.id.to_string(), order)),
    );
    let mut counted = BTreeSet::from_iter(
        rows.of::<CashOut>("CASHOUT#", "")
            .filter(|(_, cash_out)| cash_out.approved_by.is_some())
            .map(|(_, cash_out)| cash_out.id),
    );
    let (mut problems, mut days) = (Vec::new(), BTreeMap::<_, u64>::new());

    for entry in rows.entries.iter().filter(|entry| entry.id == entry.transaction) {
        let Actor::Staff(member) = entry.actor else { continue };
        let Some(act) = acts.get(&entry.id) else {
            // Each imported player has an entry, and their batch is one act.
            problems.extend(
                (!IMPORT.is(&entry.facts))
                    .then(|| format!("entry {} is not in the staff log", entry.id)),
            );
            continue;
        };
        let concerned = match ORDER.read(&entry.facts) {
            Some(OrderFacts { id, .. }) => {
                [entry.player].into_iter().chain(orders[&id.to_string()].seller()).collect()
            }
            None if ["grant", "ban", "cashOut", "transaction"].contains(&act.kind.as_str()) => {
                vec![entry.player]
            }
            _ => Vec::new(),
        };
        let (is_owner, is_alone) = (roles[&member] == Role::Owner, act.asked_by.is_none());
        let faults = [
            (
                concerned.iter().any(|id| *id == member || Some(*id) == act.asked_by),
                "concerns whoever made it",
            ),
            (
                !is_owner && concerned.iter().any(|id| roles.contains_key(id)),
                "is on staff, and not by an owner",
            ),
            (act.asked_by == Some(member), "was approved by whoever asked"),
            (was_surely_banned(rows, member, entry.at), "was made while banned"),
            (
                !is_owner && is_alone && raises_gold(entry),
                "raised a reward without a second person",
            ),
        ];
        problems.extend(
            faults
                .iter()
                .filter(|(is_so, _)| *is_so)
                .map(|(_, problem)| format!("act {} {problem}", entry.id)),
        );

        let is_new = claim_in(entry).is_none_or(|claim| counted.insert(claim.id));
        let day = entry.at.date_in_sao_paulo();
        if is_alone && is_new && entry.at.plus(minutes(SKEW_MINUTES)).date_in_sao_paulo() == day {
            for (id, times) in [(entry.player, 1), (member, 5)] {
                *days.entry((id, day, times)).or_default() += least_worth(entry, &orders);
            }
        }
    }
    let too_much =
        days.iter().filter(|((.., times), cents)| **cents > times * APPROVAL_ABOVE.units());
    problems.extend(too_much.map(|((id, day, _), cents)| {
        format!("{cents} centavos were moved for or by {id} on {day} without a second person")
    }));
    problems
}
