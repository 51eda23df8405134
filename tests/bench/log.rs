//! How fast the sequencer is, and whether the log's readers slow down as history grows.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use forja::dev::{self, Engine, Stream};
use forja_api::App;
use forja_context::Context;
use forja_core::{
    content::Edition,
    ids::PlayerId,
    ledger::{Actor, Facts},
    money::Cents,
    need::Need,
    report::Month,
};
use forja_game::GAME;
use forja_keys::{Key, Purpose};
use forja_log::{
    audit::scheduled,
    sequencer::sequence,
    sums::{self, Count},
};
use forja_store::{Action, Store, system_clock};
use mechanic_slot::play;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{median, millis, scale::add_player, verdict};

const PLAYERS: usize = 20;
/// Rounds for each player, in the smaller table.
const HISTORY: usize = 100;
/// Rounds for each player between two audits.
const NEW_ROUNDS: usize = 5;
const SAMPLES: usize = 15;
const LEAST_A_SECOND: f64 = 5000.0;
const MOST_SLOWDOWN: f64 = 1.5;
const PATIENCE: Duration = Duration::from_hours(1);

fn app_at(url: &str, key: &str) -> App {
    let keys =
        Purpose::GENERATED.iter().map(|purpose| (*purpose, Key::parse(*purpose, key).unwrap()));
    Context::new(
        Store::new(&dev::local_aws(url), dev::settings(&GAME), keys.collect(), system_clock()),
        None,
    )
}

struct Economy {
    engine: Engine,
    key: String,
    app: App,
    players: Vec<PlayerId>,
    indexed: Option<String>,
    _folder: TempDir,
}

impl Economy {
    async fn times(size: usize) -> Self {
        let (folder, key) = (TempDir::new().unwrap(), Key::generate());
        let engine = Engine::start(&folder.path().join("table")).await.unwrap();
        let (app, mut players) = (app_at(&engine.url, &key), Vec::new());
        let content = Edition::first(GAME.starter_content().unwrap()).unwrap();
        app.publish_first(&content, GAME.first_switches(false)).await.unwrap();
        forja::log::set_up(&app).await.unwrap();
        for _ in 0..PLAYERS {
            players.push(add_player(&app, HISTORY * size).await);
        }
        Self { engine, key, app, players, indexed: None, _folder: folder }
    }

    /// In batches of a thousand records, as on AWS.
    async fn index(&mut self) {
        let mut records = Vec::<Value>::new();
        while let page = self.engine.records_after(self.indexed.as_deref()).unwrap()
            && let Some(last) = page.last()
        {
            self.indexed = last["dynamodb"]["SequenceNumber"].as_str().map(str::to_owned);
            records.extend(
                page.into_iter().filter(|record| forja_indexer::entry_in(record).is_some()),
            );
        }
        for batch in records.chunks(1000) {
            (forja_indexer::WORKER.handle)(self.app.clone(), json!({ "Records": batch }))
                .await
                .unwrap();
        }
    }

    async fn play_on_and_log(&mut self) {
        for player in self.players.repeat(NEW_ROUNDS) {
            let action = Action::unrepeatable(Actor::System, player).reading([Need::Seeds]);
            self.app
                .commit(action, &|draft| {
                    play::spin(draft, Cents::new(20), &Default::default()).map(Facts::untyped)
                })
                .await
                .unwrap();
        }
        self.index().await;
        (forja_sequencer::WORKER.handle)(self.app.clone(), Value::Null).await.unwrap();
    }

    /// The processor time that `work` takes on a thread of its own, where the engine does not run.
    fn own_time<T: Send>(&self, work: impl AsyncFnOnce(&App) -> T + Send) -> (T, Duration) {
        let so_far = || {
            let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
            Duration::from_nanos(statistics.split(' ').next().unwrap().parse().unwrap())
        };
        let (url, key) = (&self.engine.url, &self.key);
        let run = || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            (runtime.block_on(async { work(&app_at(url, key)).await }), so_far())
        };
        thread::scope(|scope| scope.spawn(run).join().unwrap())
    }
}

fn sequencer_is_fast(economy: &Economy) -> bool {
    let (sequenced, appending) =
        economy.own_time(async |app| sequence(app, PATIENCE).await.unwrap());
    let (_, counting) = economy
        .own_time(async |app| sums::count(app, sequenced.complete_to, PATIENCE).await.unwrap());
    let (problems, auditing) =
        economy.own_time(async |app| scheduled::run(app, PATIENCE).await.unwrap());
    assert_eq!(problems, 0);
    let rate = |time: Duration| sequenced.size as f64 / time.as_secs_f64();
    let holds = rate(appending + counting) >= LEAST_A_SECOND;
    println!(
        "The log: {} entries, in entries for each second of one core's own time",
        sequenced.size
    );
    println!(
        "  appending {:.0}, summing {:.0}, auditing {:.0}",
        rate(appending),
        rate(counting),
        rate(auditing)
    );
    println!(
        "  the sequencer, which does the first two: {:.0} (at least {LEAST_A_SECOND}){}",
        rate(appending + counting),
        verdict(holds)
    );
    holds
}

pub async fn measure() -> bool {
    let mut economies = [Economy::times(1).await, Economy::times(10).await];
    for economy in &mut economies {
        economy.index().await;
    }
    let mut holds = sequencer_is_fast(&economies[1]);
    economies[0].play_on_and_log().await;
    scheduled::run(&economies[0].app, PATIENCE).await.unwrap();

    let [mut audits, mut reports] = [(); 2].map(|()| [Vec::new(), Vec::new()]);
    for _ in 0..SAMPLES {
        for (which, economy) in economies.iter_mut().enumerate() {
            economy.play_on_and_log().await;
            let (app, started) = (&economy.app, Instant::now());
            assert_eq!(scheduled::run(app, PATIENCE).await.unwrap(), 0);
            audits[which].push(millis(started.elapsed()));
            let started = Instant::now();
            Count::read(app).await.unwrap().report(app, Month::of(app.now())).await.unwrap();
            reports[which].push(millis(started.elapsed()));
        }
    }
    println!(
        "Readers: medians of {SAMPLES}, after {} entries and after ten times as many",
        PLAYERS * HISTORY
    );
    for (what, times) in [
        (format!("an audit of {} new entries", PLAYERS * NEW_ROUNDS), audits),
        ("a month's report".to_owned(), reports),
    ] {
        let [small, large] = times.map(median);
        let is_flat = large / small <= MOST_SLOWDOWN;
        println!(
            "  {what:<30} {small:6.2} ms {large:6.2} ms: {:.2} times (at most {MOST_SLOWDOWN}){}",
            large / small,
            verdict(is_flat)
        );
        holds &= is_flat;
    }
    holds
}
