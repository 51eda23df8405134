//! The benchmarks. Each prints its figures and fails if one misses its target.
//! `docs/performance.md` has the method.

mod browse;
mod first_run;
mod local;
mod log;
mod log_cost;
mod scale;
mod simulator;
mod start_up;
mod throughput;
mod units;

use std::{process::ExitCode, time::Duration};

use axum::{
    Router,
    body::{Body, to_bytes},
    http::Request,
};
use clap::{Parser, ValueEnum};
use forja_tests::block_on;
use serde_json::Value;
use tower::ServiceExt;

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    Throughput,
    Units,
    Scale,
    StartUp,
    Log,
    Local,
    Memory,
    Simulator,
    FirstRun,
    Launch,
    Browse,
}

#[derive(Parser)]
struct Options {
    #[arg(default_values = ["throughput", "units", "scale", "start-up", "log", "local", "memory", "simulator", "first-run"])]
    benchmarks: Vec<Benchmark>,
    /// Time the start-up of these functions only
    #[arg(long, value_delimiter = ',')]
    functions: Vec<String>,
}

fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// A figure of a process's memory, by its name in `/proc`.
fn megabytes_of(process: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let figure = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    figure.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().unwrap() / 1024.0
}

fn verdict(holds: bool) -> &'static str {
    if holds { "" } else { "  MISSED" }
}

/// Hands the routes a request as Lambda does, with no socket between. It is a GET without a body.
async fn call(routes: &Router, token: &str, path: &str, body: &Value) {
    let request = if body.is_null() { Request::get(path) } else { Request::post(path) };
    let request = request
        .header("authorization", format!("Bearer {token}"))
        .header("idempotency-key", rand::random::<u128>().to_string());
    let response =
        routes.clone().oneshot(request.body(Body::from(body.to_string())).unwrap()).await.unwrap();
    let (status, reply) =
        (response.status(), to_bytes(response.into_body(), usize::MAX).await.unwrap());
    assert_eq!(status, 200, "{path}: {reply:?}");
}

fn main() -> ExitCode {
    let (Options { benchmarks, functions }, mut all_hold) = (Options::parse(), true);
    for benchmark in benchmarks {
        all_hold &= match benchmark {
            Benchmark::Throughput => block_on(throughput::measure()),
            Benchmark::Units => units::measure(),
            Benchmark::Scale => block_on(scale::measure()),
            Benchmark::StartUp => block_on(start_up::measure(&functions)),
            Benchmark::Log => block_on(log::measure()) & log_cost::measure(),
            Benchmark::Local => block_on(local::speed()),
            Benchmark::Memory => block_on(local::memory()),
            Benchmark::Simulator => simulator::speed(),
            Benchmark::FirstRun => block_on(first_run::measure()),
            Benchmark::Launch => simulator::launch(),
            Benchmark::Browse => block_on(browse::measure()),
        };
        println!();
    }
    if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
