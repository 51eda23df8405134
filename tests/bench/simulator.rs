//! The benchmarks that the simulator plays.

use std::{process::Command, time::Instant};

use forja_tests::binary;

use crate::verdict;

/// Twenty worlds, so that one of them has the embedded DynamoDB for a witness.
const ACTIONS: u32 = 100_000;
/// Three times what release 0.1.0 did.
const LEAST_A_SECOND: f64 = 480.0;

fn simulate() -> Command {
    let mut command = Command::new(binary("simulate"));
    command.args(["--seed", "1"]);
    command
}

pub fn launch() -> bool {
    simulate().arg("--launch").status().unwrap().success()
}

pub fn speed() -> bool {
    let started = Instant::now();
    let run =
        simulate().args(["--threads", "1", "--actions", &ACTIONS.to_string()]).output().unwrap();
    let rate = f64::from(ACTIONS) / started.elapsed().as_secs_f64();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));
    let holds = rate >= LEAST_A_SECOND;
    println!(
        "The simulator, on one core: {rate:.0} actions a second (at least {LEAST_A_SECOND}){}",
        verdict(holds)
    );
    holds
}
