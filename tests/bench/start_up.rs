//! Start-up time and memory of every function, each beside a Node handler that makes the same
//! calls. It reads `/proc`, so it needs Linux.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use forja_keys::Purpose;
use forja_tests::{
    Api, LocalAws, Running, binary, repository, runtime_api, samples::Scene, spawn_server,
};
use serde_json::json;

use crate::{median, megabytes_of, millis, verdict};

const RUNS: usize = 15;
const CATALOG_ITEMS: usize = 34_500;
const LEAST_SPEED_UP: f64 = 15.0;
const LEAST_MEDIAN_SPEED_UP: f64 = 20.0;
const LEAST_SPEED_UP_OF_CATALOG: f64 = 12.0;
const MOST_MEMORY_SHARE: f64 = 1.0 / 3.0;
/// Those that the targets are for.
const MAIN_ENDPOINTS: [&str; 8] =
    ["upgrade", "fusion", "synthesis", "listing", "pix-create", "webhook", "slot-spin", "verify"];

/// The pages of a file that has just been written are mapped in larger pieces, which would add up to 3 MB to
/// the figure. A Lambda reads its program from disk.
#[cfg(target_os = "linux")]
fn forget_cached_pages(program: &Path) {
    let file = fs::File::open(program).unwrap();
    file.sync_all().unwrap();
    rustix::fs::fadvise(file, 0, None, rustix::fs::Advice::DontNeed).unwrap();
}

#[cfg(not(target_os = "linux"))]
fn forget_cached_pages(_: &Path) {}

/// A stack in which each function's sample event has yet to be sent.
struct Stage {
    aws: LocalAws,
    sandbox: Api,
    scene: Scene,
}

impl Stage {
    async fn set() -> Self {
        let aws = LocalAws::start().await;
        aws.set_up().await;
        let (api, sandbox) = aws.go_live().await;
        let admin = api.enrolled_admin().await;
        let row = |n| {
            format!(
                "{n},Weapon {} | Finish {} (Field-Tested),{}.{:02}\n",
                n % 61,
                n / 61,
                n % 997,
                n % 89 + 1
            )
        };
        let rows: String = (0..CATALOG_ITEMS).map(row).collect();
        admin
            .send(
                reqwest::Method::POST,
                "/api/admin/catalog/import?upgradable=true",
                format!("id,name,value\n{rows}"),
            )
            .await
            .ok();
        Self { scene: Scene::set(&aws, &api, &sandbox, &admin).await, aws, sandbox }
    }

    /// Starts a new process, and waits until the Runtime API has its answer to the function's event.
    /// Returns the milliseconds that this took, the process's peak megabytes, and the milliseconds
    /// in which its main thread neither ran nor was ready to run.
    async fn cold_start(
        &self,
        name: &str,
        program: &Path,
        adjust: impl FnOnce(&mut Command) -> &mut Command,
    ) -> [f64; 3] {
        let (runtime, mut answers) = runtime_api(self.scene.event(name));
        let runtime_api = spawn_server(runtime).await;
        let mut command = self.aws.lambda(program, name, runtime_api.trim_start_matches("http://"));
        adjust(command.stderr(Stdio::null()));

        let started = Instant::now();
        let process = Running(command.spawn().unwrap());
        let spawned = Instant::now();
        let answer = tokio::time::timeout(Duration::from_secs(30), answers.recv()).await;
        let (at, reply) = answer
            .ok()
            .flatten()
            .unwrap_or_else(|| panic!("{name} did not answer as {}", program.display()));
        assert!(reply.get("statusCode").is_none_or(|status| status == 200), "{name}: {reply}");

        let schedule = fs::read_to_string(format!("/proc/{}/schedstat", process.0.id())).unwrap();
        let busy =
            schedule.split(' ').take(2).map(|nanos| Duration::from_nanos(nanos.parse().unwrap()));
        let waited = (at - spawned).saturating_sub(busy.sum());
        [millis(at - started), megabytes_of(process.0.id(), "VmHWM"), millis(waited)]
    }

    /// Watches a function answer, and bundles a Node handler that makes the calls that it made.
    async fn baseline_for(&self, name: &str, keys: &[Purpose]) -> (PathBuf, usize) {
        let mercado_pago_calls =
            async || self.sandbox.get("/_sandbox/calls").await.ok()["calls"].take();
        let (table, queues) = (self.aws.table_proxy(), self.aws.queue_proxy());
        let urls = [
            ("AWS_ENDPOINT_URL_DYNAMODB", table.serve().await),
            ("AWS_ENDPOINT_URL_SQS", queues.serve().await),
        ];
        mercado_pago_calls().await;
        forget_cached_pages(&binary(name));
        self.cold_start(name, &binary(name), |command| command.envs(urls)).await;

        let names = Vec::from_iter(
            keys.iter().map(|key| format!("/forja/{}/{}", forja::dev::STACK, key.name())),
        );
        let mut calls =
            Vec::from_iter((!keys.is_empty()).then(
                || json!(["SSM", "GetParameters", { "Names": names, "WithDecryption": true }]),
            ));
        for (service, proxy) in [("DynamoDB", table), ("SQS", queues)] {
            calls.extend(
                proxy
                    .take_calls()
                    .into_iter()
                    .map(|call| json!([service, call.operation, call.request])),
            );
        }
        let mercado_pago = mercado_pago_calls().await;
        let count = calls.len() + mercado_pago.as_array().unwrap().len();
        let plan = json!({ "calls": calls, "mercadoPago": { "url": self.sandbox.url, "token": forja_sandbox::OPERATOR_TOKEN, "calls": mercado_pago } });

        let folder = repository("tests/bench/node");
        fs::create_dir_all(folder.join("dist")).unwrap();
        fs::write(folder.join(format!("dist/{name}.json")), plan.to_string()).unwrap();
        assert!(
            Command::new("node")
                .args(["bundle.mjs", name])
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        (folder.join(format!("dist/{name}.cjs")), count)
    }
}

/// Every function, unless `only` names some.
pub async fn measure(only: &[String]) -> bool {
    let mut wanted = Vec::from_iter(forja_tests::every_function());
    wanted.retain(|(name, _)| only.is_empty() || only.iter().any(|named| named == name));
    assert!(wanted.len() >= only.len(), "one of {only:?} is no function, or is there twice");
    let node =
        String::from_utf8(Command::new("node").arg("--version").output().unwrap().stdout).unwrap();
    println!(
        "Start-up: medians of {RUNS} starts, in turn with Node {}. Without the wait for its calls, * must be 15 times as fast, in a third of the memory",
        node.trim()
    );
    let (nodes_stage, mut functions) = (Stage::set().await, Vec::new());
    for (name, keys) in wanted {
        functions.push((name, nodes_stage.baseline_for(name, keys).await, Vec::new()));
    }
    for _ in 0..RUNS {
        let stage = Stage::set().await;
        for (name, (script, _), samples) in &mut functions {
            samples.push([
                stage.cold_start(name, &binary(name), |command| command).await,
                nodes_stage
                    .cold_start(name, Path::new("node"), |command| command.arg(script))
                    .await,
            ]);
        }
    }

    println!(
        "  {:<14} {:>5} {:>9} {:>9} {:>6} {:>8} {:>10} {:>9} {:>9} {:>6}",
        "",
        "calls",
        "Forja ms",
        "Node ms",
        "times",
        "wait ms",
        "without it",
        "Forja MB",
        "Node MB",
        "share"
    );
    let (mut all_hold, mut of_the_main) = (true, Vec::new());
    for (name, (_, calls), samples) in functions {
        let [[time, memory, wait], [nodes_time, nodes_memory, _]] = [0, 1].map(|side| {
            [0, 1, 2].map(|figure| median(samples.iter().map(|sample| sample[side][figure])))
        });
        // Node makes the same calls to the same servers, so it waits as long.
        let (speed_up, without_waiting) = (nodes_time / time, (nodes_time - wait) / (time - wait));
        let (share, is_main) = (memory / nodes_memory, MAIN_ENDPOINTS.contains(&name));
        of_the_main.extend(is_main.then_some(without_waiting));
        let holds = match name {
            "catalog" => without_waiting >= LEAST_SPEED_UP_OF_CATALOG,
            _ => !is_main || (without_waiting >= LEAST_SPEED_UP && share <= MOST_MEMORY_SHARE),
        };
        println!(
            "{} {name:<14} {calls:>5} {time:>9.1} {nodes_time:>9.1} {speed_up:>6.1} {wait:>8.1} {without_waiting:>10.1} {memory:>9.1} {nodes_memory:>9.1} {:>5.0}%{}",
            if is_main { '*' } else { ' ' },
            share * 100.0,
            verdict(holds)
        );
        all_hold &= holds;
    }
    if of_the_main.len() == MAIN_ENDPOINTS.len() {
        of_the_main.sort_by(f64::total_cmp);
        let middle = of_the_main[3].midpoint(of_the_main[4]);
        let holds = middle >= LEAST_MEDIAN_SPEED_UP;
        println!(
            "  The median of * is {middle:.1} times (at least {LEAST_MEDIAN_SPEED_UP}){}",
            verdict(holds)
        );
        all_hold &= holds;
    }
    all_hold
}
