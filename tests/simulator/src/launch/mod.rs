//! A launch day, in simulated time and without faults: 10,000 players through the real handlers.
//! `docs/performance.md` has the method.

mod crowd;
pub mod gauge;
mod report;
mod workers;

use std::time::Duration;

use forja_core::ids::PlayerId;
use forja_slot_store::pool_writes;
use futures::{FutureExt, StreamExt, stream::FuturesUnordered};
use mechanic_slot::{
    OPEN_POOLS,
    pool::Pool,
    width::{WIDEST, Width},
};
use tokio::time::{Instant, sleep, sleep_until};

use self::gauge::{Gauge, Readings};
use crate::{weather::wait, world::World};

pub const PLAYERS: usize = 10_000;
/// Every spin is at this one bet, which is the worst case.
const BET_CENTS: u64 = 100;
/// How many are playing in each half minute before the measured one.
const ARRIVALS: [usize; 4] = [PLAYERS / 20, PLAYERS / 5, PLAYERS * 3 / 5, PLAYERS];
const HALF_A_MINUTE: Duration = Duration::from_secs(30);
const MEASURED: Duration = Duration::from_mins(1);
const RUSH_SECONDS: u64 = 3;

impl World {
    fn take_readings(&self) -> Readings {
        std::mem::take(&mut self.network.state().gauge.get_or_insert_default().readings)
    }

    async fn busy_pool(&self) -> Pool {
        let open = self.functions.app().reread_head().await.unwrap().board.get(OPEN_POOLS);
        open.into_iter().find(|pool| pool.manifest.bet_cents.signed() == BET_CENTS as i64).unwrap()
    }
}

/// Says whether every target holds.
pub async fn run() -> bool {
    let world = World::found(false).await;
    world.network.state().gauge = Some(Gauge::default());
    let players = crowd::gather(&world).await;
    // A spin then holds its lane for 20 ms, from the table's reading it to the table's writing it.
    world.network.state().one_way_millis = 5..16;

    let measured_from = Instant::now() + HALF_A_MINUTE * ARRIVALS.len() as u32;
    let until = measured_from + MEASURED;
    let play = async |(number, id): (usize, &PlayerId)| {
        sleep(HALF_A_MINUTE * ARRIVALS.partition_point(|playing| *playing <= number) as u32).await;
        crowd::play(world.client(*id), number, until).await;
    };
    let measure = async {
        sleep_until(measured_from).await;
        world.take_readings();
        world.network.state().tally = Default::default();
        sleep_until(until).await;
        (world.take_readings(), std::mem::take(&mut world.network.state().tally))
    };
    let everyone = FuturesUnordered::from_iter(players.iter().enumerate().map(play)).count();
    let (_, (), (readings, tally)) =
        futures::join!(everyone, workers::run(&world, until).boxed_local(), measure);
    let holds = report::mixed_load(&readings, &tally, MEASURED, world.busy_pool().await.width());
    holds & report::rush(&rush(&world, &players).await, RUSH_SECONDS)
}

/// Everyone spins once a second, on a pool that is as wide as it gets. Its way there takes too many
/// spins to play here, and has a test of its own among the slot's rules.
async fn rush(world: &World, players: &[PlayerId]) -> Readings {
    let (app, id) = (world.functions.app(), world.busy_pool().await.id);
    let before = app.versioned::<Pool>(id).await.unwrap();
    let mut widest = before.value.clone();
    widest.widths.push(Width { since: app.now(), lanes: WIDEST });
    let writes = pool_writes(&before, &widest, None, &app.reread_head().await.unwrap());
    app.save_with_head(&writes).await.unwrap();
    sleep(Duration::from_secs(10)).await;

    world.take_readings();
    let spin = async |(id, second): (PlayerId, u64)| {
        wait(second * 1000..(second + 1) * 1000).await;
        crowd::spin(world.client(id)).await.ok();
    };
    let spins = players.iter().flat_map(|id| (0..RUSH_SECONDS).map(|second| (*id, second)));
    FuturesUnordered::from_iter(spins.map(spin)).count().await;
    world.take_readings()
}
