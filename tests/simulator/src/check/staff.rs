//! No member of staff acted for themselves, above their role, while banned, or alone on too much.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    cash_out::{CashOut, CashOutStatus},
    ids::PlayerId,
    ledger::{Actor, Asset, Entry, Facts},
    market::order::{Order, OrderStatus},
    money::{Currency, Money},
    player::Role,
    time::{Timestamp, minutes},
};
use forja_store::staff::StaffAct;

use super::Rows;
use crate::world::{APPROVAL_ABOVE, World};

/// More than two instances' clocks can differ by.
const SKEW_MINUTES: u32 = 4;

/// No more than the act was worth: its items and days are left out.
fn least_worth(entry: &Entry, orders: &BTreeMap<String, Order>) -> u64 {
    match &entry.facts {
        Facts::Grant { .. } => entry
            .received()
            .map(|asset| match asset {
                Asset::Currency(Currency::Gold | Currency::CreditsCents, amount) => *amount,
                _ => 0,
            })
            .sum(),
        Facts::CashOut { amount, status: CashOutStatus::Claimed, .. } => amount.units(),
        Facts::Order { id, status: OrderStatus::RefundOwed, .. } => {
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
        Facts::Order { money, .. } => money.delivered_unpaid.units(),
        _ => 0,
    }
}

fn raises_gold(entry: &Entry) -> bool {
    let Facts::Publication(publication) = &entry.facts else { return false };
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
        rows.entries.iter().filter(|entry| entry.player == member).filter_map(|entry| match &entry
            .facts
        {
            Facts::Ban(gate) => Some((entry.at, gate.banned)),
            _ => None,
        })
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
                (!matches!(entry.facts, Facts::Import { .. }))
                    .then(|| format!("entry {} is not in the staff log", entry.id)),
            );
            continue;
        };
        let concerned = match &entry.facts {
            Facts::Order { id, .. } => {
                [entry.player].into_iter().chain(orders[&id.to_string()].seller()).collect()
            }
            Facts::Grant { .. } | Facts::Ban(_) | Facts::CashOut { .. } => vec![entry.player],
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

        let is_new = match entry.facts {
            Facts::CashOut { id, status: CashOutStatus::Claimed, .. } => counted.insert(id),
            _ => true,
        };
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
