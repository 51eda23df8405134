//! Each event took effect exactly once, however often its message came.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{ids::EntryId, notice::NOTIFY};
use forja_market_store::prices::{PriceHour, Priced};
use forja_store::inbox::Notification;
use mechanic_market::{
    events::SALE,
    notices::{BUY_ORDER_MATCHED, WATCHED_ITEM_LISTED},
    order::Order,
};

use super::{Rows, differences, payments::has_lost_its_seller};
use crate::{client::text, world::World};

pub fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let (mut found, mut due) = (BTreeMap::new(), BTreeMap::new());
    for event in rows.entries.iter().flat_map(|entry| &entry.events) {
        if let Some((player, _)) = NOTIFY.read(event) {
            *due.entry(format!("NOTICES#{player}")).or_default() += 1;
        } else if let Some(sale) = SALE.read(event) {
            *due.entry(Priced::of(&sale).partition()).or_default() += i128::from(sale.quantity);
        }
    }
    // No entry says who was watching when a listing came.
    let is_an_alert = |told: &Notification| {
        [WATCHED_ITEM_LISTED.number, BUY_ORDER_MATCHED.number].contains(&told.notice.kind)
    };
    for (key, _) in rows.of::<Notification>("NOTICES#", "").filter(|(_, told)| !is_an_alert(told)) {
        *found.entry(key.partition.clone()).or_default() += 1;
    }
    for (key, hour) in rows.of::<PriceHour>("PRICE#", "HOUR#") {
        *found.entry(key.partition.clone()).or_default() += i128::from(hour.volume);
    }

    // A sale that was far from the market's price is left out, and its marker says so.
    let sales = BTreeMap::from_iter(rows.entries.iter().filter_map(|entry| {
        Some((
            format!("SALE#{}", entry.id),
            entry.events.iter().find_map(|event| SALE.read(event))?,
        ))
    }));
    for (key, _) in rows.of::<u64>("PRICE#", "SALE#").filter(|(_, counted)| *counted == 0) {
        *found.entry(key.partition.clone()).or_default() += i128::from(sales[&key.sort].quantity);
    }

    for (key, _) in rows.of::<EntryId>("TRAIL#", "") {
        *found.entry(key.partition.clone()).or_default() += 1;
    }
    for entry in &rows.entries {
        let copies = entry.movements.iter().flat_map(|movement| movement.asset.copies());
        for copy in BTreeSet::from_iter(copies.map(|copy| copy.id)) {
            *due.entry(format!("TRAIL#{copy}")).or_default() += 1;
        }
    }

    // An erasure deletes notifications, even one that then fails. Only a repeat is wrong there.
    for notices in world.asked_to_leave.borrow().iter().map(|id| format!("NOTICES#{id}")) {
        let left = found.get(&notices).copied().unwrap_or(0);
        due.entry(notices).and_modify(|count| *count = left.min(*count));
    }

    let mut problems = differences(&found, &due);
    let unreadable = Vec::from_iter(
        rows.of::<Order>("ORDER#", "")
            .filter(|(_, order)| has_lost_its_seller(world, order))
            .map(|(_, order)| order.id.to_string()),
    );
    let is_excused = |body: &str| unreadable.iter().any(|order| body.contains(order));
    match world
        .network
        .state()
        .messages
        .iter()
        .filter(|message| !is_excused(text(&message.body)))
        .count()
    {
        0 => {}
        dead => problems.push(format!("{dead} messages fail even without faults")),
    }
    problems
}
