//! What an upgrade costs, and what the log adds to that, by the prices and the model of `docs/cost.md`.

use forja_tests::{World, proxy::Call};
use serde_json::json;

use crate::verdict;

/// Each plays an upgrade every ten seconds, for the five minutes between two audits.
const PLAYERS: usize = 100;
const TURNS: usize = 30;
const TURNS_IN_A_MINUTE: usize = 6;
const MOST_SHARE: f64 = 0.15;

// In US dollars for a million, in us-east-1.
/// The log's budget is a share of this, so that a cheaper upgrade does not move it.
const UPGRADE_OF_THE_FIRST_RELEASE: f64 = 8.30;
const WRITE_UNIT: f64 = 0.625;
const READ_UNIT: f64 = 0.125;
const INVOCATION: f64 = 0.20;
const GIGABYTE_SECOND: f64 = 13.33;

// The same in São Paulo, where Lambda costs no more.
const MOST_IN_SAO_PAULO: f64 = 12.0;
const REQUEST_IN_SAO_PAULO: f64 = 1.59;
const UNITS_IN_SAO_PAULO: f64 = 1.5;

/// As if no two calls overlapped, which overstates the time of these workers.
const SECONDS_FOR_A_CALL: f64 = 0.01;

pub fn measure() -> bool {
    let mut calls = Vec::new();
    World::run(async |world| {
        // So that every stake comes from the bag, as in the model.
        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["rules"]["inventory"]["bagSlots"] = json!(2 * TURNS);
        world.admin.put("/api/admin/content", content).await.ok();
        let mut players = Vec::new();
        for _ in 0..PLAYERS {
            players.push(world.player_with("espada-ferro", TURNS).await.0);
        }
        world.scheduled_audit().await;
        world.proxy.take_calls();
        for turn in 1..=TURNS {
            for player in &players {
                let bet = json!({ "fromItemId": "espada-ferro", "toItemId": "lamina-capitao" });
                player.post("/api/upgrades", bet).await.ok();
            }
            world.workers().index().await;
            if turn % TURNS_IN_A_MINUTE == 0 {
                world.workers().log().await;
            }
        }
        world.workers().audit().await;
        calls = world.proxy.take_calls();
    });
    let upgrades = (PLAYERS * TURNS) as f64;
    let read = calls.iter().map(|call| call.read_units).sum::<f64>() / upgrades;
    let written = calls.iter().map(|call| call.write_units as f64).sum::<f64>() / upgrades;
    // The function runs for as long as three calls take.
    let mut lambdas = INVOCATION + 3.0 * SECONDS_FOR_A_CALL * 0.25 * GIGABYTE_SECOND;

    // The trails were there before the log.
    calls.retain(|call| !call.request.to_string().contains("TRAIL#"));
    println!(
        "The log's cost for each of {upgrades} upgrades: read units, write units, and dollars for a million"
    );
    let mut total = 0.0;
    for (worker, gigabytes, runs) in
        [("indexer", 0.25, 0), ("sequencer", 1.73, TURNS / TURNS_IN_A_MINUTE), ("auditor", 1.73, 1)]
    {
        let each = |of: fn(&Call) -> f64| {
            calls.iter().filter(|call| call.by == worker).map(of).sum::<f64>() / upgrades
        };
        let (read, written) = (each(|call| call.read_units), each(|call| call.write_units as f64));
        let lambda = each(|_| SECONDS_FOR_A_CALL) * gigabytes * GIGABYTE_SECOND
            + runs as f64 / upgrades * INVOCATION;
        let dollars = read * READ_UNIT + written * WRITE_UNIT + lambda;
        println!("  {worker:<10} {read:5.2} {written:5.2} {dollars:6.3}");
        total += dollars;
        lambdas += lambda;
    }
    let share = total / UPGRADE_OF_THE_FIRST_RELEASE;
    println!(
        "  {total:.2} dollars, or {:.1}% of an upgrade of release 0.1.0 (at most {}%){}",
        share * 100.0,
        MOST_SHARE * 100.0,
        verdict(share <= MOST_SHARE)
    );
    let in_all = REQUEST_IN_SAO_PAULO
        + lambdas
        + UNITS_IN_SAO_PAULO * (read * READ_UNIT + written * WRITE_UNIT);
    println!(
        "An upgrade with all its workers takes {read:.2} read and {written:.2} write units: {in_all:.2} dollars for a million in São Paulo (under {MOST_IN_SAO_PAULO}){}",
        verdict(in_all < MOST_IN_SAO_PAULO)
    );
    share <= MOST_SHARE && in_all < MOST_IN_SAO_PAULO
}
