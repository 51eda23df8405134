//! The dashboard, as staff get it, equals the ledger to the unit.

use std::collections::BTreeMap;

use forja_core::ledger::{Account, Asset};
use forja_game::GAME;
use serde_json::Value;

use super::{Rows, differences};
use crate::{client::text, world::World};

type Counts = BTreeMap<String, i128>;

fn from_the_ledger(rows: &Rows) -> Counts {
    let mut due = Counts::new();
    let mut add = |what: String, amount: u64| *due.entry(what).or_default() += i128::from(amount);
    for entry in &rows.entries {
        let (kind, day) = (GAME.kind_of(&entry.facts).name, entry.at.date_in_sao_paulo());
        for movement in &entry.movements {
            let side = match (movement.from, movement.to) {
                (Account::Mint, _) => "sources",
                (_, Account::Sink) => "sinks",
                _ => continue,
            };
            match &movement.asset {
                Asset::Currency(currency, amount) => {
                    add(format!("{side} of {currency}: {kind}"), *amount)
                }
                Asset::Stack(item, quantity) => add(format!("{side} of {item}: {kind}"), *quantity),
                other => other
                    .copies()
                    .iter()
                    .for_each(|copy| add(format!("{side} of {}: {kind}", copy.item_id), 1)),
            }
        }
        let figures = GAME.mechanic_of(&entry.facts).unwrap().count(entry);
        for figure in
            GAME.all(|declared| declared.figures).filter(|figure| figures.get(**figure) > 0)
        {
            add(format!("{} in all", figure.1), figures.get(*figure));
            add(format!("{} on {day}", figure.1), figures.get(*figure));
        }
    }
    due
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

pub async fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let owner = world.first_owner();
    let dashboard = owner.get("/api/admin/dashboard?days=366").await.unwrap();
    let (mut flows, mut cursor) =
        (Vec::from_iter(list(&dashboard["currencies"]).cloned()), Some(String::new()));
    while let Some(after) = cursor {
        let page = owner
            .get(&format!("/api/admin/dashboard/items?limit=100&cursor={after}"))
            .await
            .unwrap();
        flows.extend(list(&page["items"]).cloned());
        cursor = page["nextCursor"].as_str().map(str::to_owned);
    }

    let (mut found, amount) = (Counts::new(), |value: &Value| i128::from(value.as_u64().unwrap()));
    for (flow, side) in flows.iter().flat_map(|flow| [(flow, "sources"), (flow, "sinks")]) {
        let share = |share: &Value| {
            (
                format!("{side} of {}: {}", text(&flow["id"]), text(&share["kind"])),
                amount(&share["amount"]),
            )
        };
        found.extend(list(&flow[side]).map(share));
    }
    let days =
        list(&dashboard["days"]).map(|day| (format!("on {}", text(&day["date"])), &day["figures"]));
    for (when, figures) in days.chain([("in all".to_owned(), &dashboard["total"])]) {
        found.extend(
            figures
                .as_object()
                .unwrap()
                .iter()
                .map(|(name, value)| (format!("{name} {when}"), amount(value))),
        );
    }
    let mut problems = differences(&found, &from_the_ledger(rows));
    problems.extend(
        (dashboard["approximate"] != false).then(|| "the dashboard is not exact".to_owned()),
    );
    world.network.state().tally.add("Checked", "figures of the dashboard", found.len());
    problems
}
