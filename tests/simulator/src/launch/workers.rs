//! The workers, called as the template's triggers call them.

use std::time::Duration;

use futures::future::join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, interval};

use crate::{workers::worker, world::World};

const INDEXER_BATCH: usize = 1000;
const RELAY_BATCH: usize = 100;
const DELIVERIES_AT_ONCE: usize = 16;

async fn every(period: Duration, until: Instant, work: impl AsyncFn()) {
    let mut ticks = interval(period);
    while ticks.tick().await < until {
        work().await;
    }
}

async fn feed_the_stream(world: &World, name: &str, batch: usize) {
    let records = std::mem::take(world.network.state().table.streams.get_mut(name).unwrap());
    let run = |records| world.functions.work(worker(name), json!({ "Records": records }));
    assert!(
        join_all(records.chunks(batch).map(run)).await.iter().all(Option::is_some),
        "{name} failed"
    );
}

pub async fn run(world: &World, until: Instant) {
    let scheduled =
        async |name| drop(world.functions.work(worker(name), Value::Null).await.unwrap());
    let deliver = async |_| {
        world.pay_what_is_due().await;
        futures::join!(world.send_webhooks(), world.feed("settlement"), world.feed("fanout"));
    };
    let second = Duration::from_secs(1);
    futures::join!(
        every(second, until, async || feed_the_stream(world, "indexer", INDEXER_BATCH).await),
        every(second, until, async || feed_the_stream(world, "relay", RELAY_BATCH).await),
        every(second, until, async || drop(join_all((0..DELIVERIES_AT_ONCE).map(deliver)).await)),
        // Twice as often as on AWS, so that the players can arrive in half the time.
        every(31 * second, until, async || scheduled("expiry").await),
        every(60 * second, until, async || scheduled("sequencer").await),
        every(60 * second, until, async || scheduled("auditor").await),
    );
}
