//! A release `forja dev` with its data on disk: its speed beside the first release's, whether it is
//! whole after `kill -9`, and its memory under load and under a burst of logins. It needs Linux.

use std::{
    cell::Cell,
    env, fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use forja_tests::{Answer, DevServer, PASSWORD, User, binary, repository};
use futures::future::join_all;
use reqwest::{Client, Method};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{median, verdict};

const AT_ONCE: usize = 16;
/// Each of those takes turns with so many accounts, to stay within a player's 1,200 writes a minute.
const ACCOUNTS_EACH: usize = 8;
const IN_A_BAG: usize = 24;
const TURNS: usize = 3;
const TURN: Duration = Duration::from_secs(20);
const LEAST_SPEED_UP: f64 = 2.5;
/// The workers have a round each minute, so memory is compared after whole minutes.
const STEADY_MINUTES: usize = 4;
const MOST_GROWTH: f64 = 1.1;
const LOGINS: usize = 300;
const MOST_MEGABYTES_FOR_LOGINS: f64 = 300.0;

struct Bench {
    server: DevServer,
    folder: TempDir,
    /// Unlike the tests' own, it keeps its connections.
    http: Client,
    admin: User,
    players: Vec<User>,
    upgrades: Cell<u64>,
}

impl Bench {
    async fn start(program: &Path) -> Self {
        let folder = TempDir::new_in(program.parent().unwrap()).unwrap();
        let server = DevServer::start_program(program, folder.path(), &[]);
        let (admin, mut players) = (server.api.admin().await, Vec::new());
        for _ in 0..AT_ONCE * ACCOUNTS_EACH {
            let player = server.api.register().await;
            player.post("/api/inventory/deposit-all", json!({})).await;
            players.push(player);
        }
        let http = Client::builder().no_proxy().build().unwrap();
        Self { server, folder, http, admin, players, upgrades: Cell::new(0) }
    }

    async fn post(&self, user: &User, path: &str, body: &Value) -> Answer {
        let request = self.http.request(Method::POST, format!("{}{path}", self.server.api.url));
        let request = request
            .bearer_auth(&user.token)
            .header("idempotency-key", rand::random::<u128>().to_string());
        Answer::to(request.body(body.to_string())).await.unwrap()
    }

    /// Returns the upgrades a second. Filling the bags and emptying them is within the time.
    async fn play(&self, time: Duration) -> f64 {
        let swords = json!({ "reason": "a benchmark", "items": [{ "itemId": "espada-ferro", "quantity": IN_A_BAG }] });
        let bet = json!({ "fromItemId": "espada-ferro", "toItemId": "arco-lua-nova" });
        let (started, before) = (Instant::now(), self.upgrades.get());
        let play = async |accounts: &[User]| {
            for player in accounts.iter().cycle().take_while(|_| started.elapsed() < time) {
                let grant = format!("/api/admin/players/{}/grant", player.id);
                self.post(&self.admin, &grant, &swords).await.ok();
                let mut has_won = false;
                for _ in 0..IN_A_BAG {
                    has_won |=
                        self.post(player, "/api/upgrades", &bet).await.ok()["success"] == true;
                    self.upgrades.set(self.upgrades.get() + 1);
                }
                if has_won {
                    self.post(player, "/api/crafting/alchemy", &json!({ "quality": "rare" }))
                        .await
                        .ok();
                }
            }
        };
        join_all(self.players.chunks(ACCOUNTS_EACH).map(play)).await;
        (self.upgrades.get() - before) as f64 / started.elapsed().as_secs_f64()
    }

    fn megabytes(&self, field: &str) -> f64 {
        crate::megabytes_of(self.server.process.0.id(), field)
    }

    fn forget_peak_memory(&self) {
        fs::write(format!("/proc/{}/clear_refs", self.server.process.0.id()), "5").unwrap();
    }

    /// Kills it in the middle of play, and starts it again.
    async fn survives_a_kill(self, program: &Path) -> bool {
        tokio::time::timeout(Duration::from_secs(2), self.play(TURN)).await.unwrap_err();
        drop(self.server);
        let (again, mut kept) = (DevServer::start_program(program, self.folder.path(), &[]), 0);
        for player in &self.players {
            let history =
                again.api.with_token(&player.token).get("/api/upgrades/history").await.ok();
            kept += history["stats"]["totalUpgrades"].as_u64().unwrap();
        }
        let (answered, audit) = (self.upgrades.get(), again.api.get("/_dev/audit").await.ok());
        let holds = (answered..=answered + AT_ONCE as u64).contains(&kept) && audit["ok"] == true;
        println!(
            "  After kill -9: {answered} upgrades answered, {kept} kept, audit ok: {}{}",
            audit["ok"],
            verdict(holds)
        );
        holds
    }
}

fn first_release() -> PathBuf {
    let built = || repository("target/first-release/release/forja");
    let program = env::var_os("FORJA_FIRST_RELEASE").map_or_else(built, PathBuf::from);
    assert!(program.is_file(), "{} is not built; `make bench` builds it", program.display());
    program
}

pub async fn speed() -> bool {
    println!(
        "`forja dev` on disk, {AT_ONCE} players at once: medians of {TURNS} turns of {TURN:?}, in turn with release 0.1.0"
    );
    let (today, first) =
        (Bench::start(&binary("forja")).await, Bench::start(&first_release()).await);
    let mut rates = Vec::new();
    for _ in 0..TURNS {
        rates.push([today.play(TURN).await, 0.0]);
        // So that the log's work on these is not done in the other's turn.
        let started = Instant::now();
        today.server.api.get("/api/log/checkpoint").await.ok();
        let (logging, rate) = (started.elapsed(), rates.last_mut().unwrap());
        rate[1] = first.play(TURN).await;
        println!(
            "  {:5.0} and {:5.0} a second; the log then took {logging:.1?} to catch up",
            rate[0], rate[1]
        );
    }
    drop(first);
    let [ours, theirs] = [0, 1].map(|side| median(rates.iter().map(|rates| rates[side])));
    let holds = ours >= LEAST_SPEED_UP * theirs;
    println!(
        "  {ours:.0} upgrades a second, against {theirs:.0}: {:.1} times (at least {LEAST_SPEED_UP}){}",
        ours / theirs,
        verdict(holds)
    );
    today.survives_a_kill(&binary("forja")).await && holds
}

pub async fn memory() -> bool {
    let (bench, mut peaks) = (Bench::start(&binary("forja")).await, Vec::new());
    println!("Memory of `forja dev`");
    let logins_hold = logins(&bench).await;
    for _ in 0..STEADY_MINUTES {
        bench.forget_peak_memory();
        let rate = bench.play(Duration::from_mins(1)).await;
        peaks.push(bench.megabytes("VmHWM"));
        println!(
            "  A minute at {rate:.0} upgrades a second: at most {:.0} MB",
            bench.megabytes("VmHWM")
        );
    }
    // The first minute has no round of the workers to match the others'.
    let is_flat = peaks[STEADY_MINUTES - 1] <= MOST_GROWTH * peaks[1];
    println!(
        "  The last is {:.2} times the second (at most {MOST_GROWTH}){}",
        peaks[STEADY_MINUTES - 1] / peaks[1],
        verdict(is_flat)
    );
    logins_hold && is_flat
}

async fn logins(bench: &Bench) -> bool {
    bench.forget_peak_memory();
    let (before, is_over) = (bench.megabytes("VmRSS"), Cell::new(false));
    let log_in = async |player: &User| bench.server.api.try_log_in(&player.email, PASSWORD).await;
    let burst = async {
        let answers = join_all(bench.players.iter().cycle().take(LOGINS).map(log_in)).await;
        is_over.set(true);
        answers
    };
    let go_on_playing = async {
        let mut times = Vec::new();
        while !is_over.get() {
            let started = Instant::now();
            bench
                .post(&bench.players[0], "/api/hunt/start", &json!({ "stageId": "floresta" }))
                .await
                .ok();
            times.push(crate::millis(started.elapsed()));
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        times
    };
    let (answers, times) = tokio::join!(burst, go_on_playing);
    let [let_in, turned_away] =
        [200, 429].map(|status| answers.iter().filter(|answer| answer.status == status).count());
    let added = bench.megabytes("VmHWM") - before;
    let holds = let_in > 0 && let_in + turned_away == LOGINS && added < MOST_MEGABYTES_FOR_LOGINS;
    println!(
        "  {LOGINS} logins at once: {let_in} got 200 and {turned_away} got 429, and they added {added:.0} MB to {before:.0} (under {MOST_MEGABYTES_FOR_LOGINS}){}",
        verdict(holds)
    );
    println!(
        "  Meanwhile a player made {} writes, in {:.0} ms at the median",
        times.len(),
        median(times)
    );
    holds
}
