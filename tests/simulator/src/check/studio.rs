//! No key gave more than its day, no limit was passed, and an event's terms held for just its time.

use std::collections::BTreeMap;

use forja_core::{
    ledger::{Actor, Asset, Entry},
    time::minutes,
};
use mechanic_exchange::{EXCHANGE, EXCHANGE_BET, EXCHANGE_DRAW};

use super::{Rows, rolls::first_draw};
use crate::{
    studio::{DAILY_LIMIT, EVENTS_ORE, KEYS_DAY_CENTS},
    world::World,
};

fn currency_received(entry: &Entry) -> u64 {
    entry
        .received()
        .map(|asset| if let Asset::Currency(_, units) = asset { *units } else { 0 })
        .sum()
}

/// By the dates in its own content, and its own clock.
async fn was_during_an_event(world: &World, entry: &Entry) -> bool {
    let published = world.functions.app().published(entry.content_version).await.unwrap();
    published
        .content
        .rules
        .events
        .values()
        .any(|event| event.starts_at <= entry.at && entry.at < event.ends_at)
}

pub async fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let (mut problems, mut given, mut dailies) =
        (Vec::new(), BTreeMap::<_, u64>::new(), BTreeMap::<_, usize>::new());
    for entry in &rows.entries {
        // Near midnight, two instances can disagree on the day.
        let day = Some(entry.at.date_in_sao_paulo())
            .filter(|day| entry.at.plus(minutes(4)).date_in_sao_paulo() == *day);
        if let (Actor::Service(key), Some(day)) = (entry.actor, day) {
            *given.entry((key, day)).or_default() += currency_received(entry);
        }
        let Some(facts) =
            [EXCHANGE, EXCHANGE_DRAW, EXCHANGE_BET].iter().find_map(|kind| kind.read(&entry.facts))
        else {
            continue;
        };
        let times = facts.outcomes.len();
        let is_right = match (facts.id.as_str(), &entry.roll) {
            ("shop", _) => {
                currency_received(entry)
                    == times as u64
                        * if was_during_an_event(world, entry).await { EVENTS_ORE } else { 1 }
            }
            ("festival", _) => was_during_an_event(world, entry).await,
            (_, Some(roll)) => {
                facts.outcomes[0] == first_draw(roll, 2) as usize
                    && currency_received(entry)
                        == (times + facts.outcomes.iter().sum::<usize>()) as u64
            }
            _ => true,
        };
        problems.extend(
            (!is_right).then(|| format!("exchange {} did not pay what was in force", entry.id)),
        );
        if let ("daily", Some(day)) = (facts.id.as_str(), day) {
            *dailies.entry((entry.player, day)).or_default() += times;
        }
    }
    let too_much = given.iter().filter(|(_, cents)| **cents > KEYS_DAY_CENTS);
    problems.extend(too_much.map(|((key, day), cents)| format!("key {key} gave {cents} on {day}")));
    let too_often = dailies.iter().filter(|(_, times)| **times > DAILY_LIMIT);
    problems.extend(too_often.map(|((player, day), times)| {
        format!("{player} had the daily reward {times} times on {day}")
    }));
    problems
}
