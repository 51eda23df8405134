//! How long a newcomer waits for `make run` in a clean clone, beside the first release.

use std::{
    fs::{self, File},
    net::TcpListener,
    os::unix::process::CommandExt,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use forja_tests::repository;
use reqwest::Client;

use crate::verdict;

const FIRST_RELEASE: &str = "315cbc4";
/// What would send the build elsewhere, or change how it is made.
const NOT_INHERITED: [&str; 4] = ["CARGO_TARGET_DIR", "CARGO_INCREMENTAL", "MAKEFLAGS", "ARGS"];

fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let status = Command::new(program).args(arguments).current_dir(folder).status().unwrap();
    assert!(status.success(), "{program} {arguments:?}");
}

/// Until the game's page is served. The crates are downloaded before the clock starts.
async fn seconds_for(commit: &str) -> f64 {
    let clone = repository("target/first-run").join(commit);
    fs::remove_dir_all(&clone).ok();
    run(&repository(""), "git", &["clone", "--quiet", ".", clone.to_str().unwrap()]);
    run(&clone, "git", &["checkout", "--quiet", commit]);
    run(&clone, "cargo", &["fetch", "--quiet", "--locked"]);

    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let log = File::create(clone.with_extension("log")).unwrap();
    let mut make = Command::new("make");
    for name in NOT_INHERITED {
        make.env_remove(name);
    }
    make.args(["run", &format!("ARGS=--port {port} --sandbox-port 0")])
        .current_dir(&clone)
        .process_group(0);
    let (mut make, started) =
        (make.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap(), Instant::now());

    let (http, page) =
        (Client::builder().no_proxy().build().unwrap(), format!("http://127.0.0.1:{port}"));
    while !http.get(&page).send().await.is_ok_and(|reply| reply.status().is_success()) {
        assert!(
            make.try_wait().unwrap().is_none(),
            "`make run` failed; see {}.log",
            clone.display()
        );
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    let seconds = started.elapsed().as_secs_f64();
    run(&clone, "sh", &["-c", &format!("kill -TERM -{}", make.id())]);
    make.wait().unwrap();
    seconds
}

pub async fn measure() -> bool {
    let (then, now) = (seconds_for(FIRST_RELEASE).await, seconds_for("HEAD").await);
    println!(
        "The first `make run` from a clean clone: {now:.0} s (at most the {then:.0} s of release 0.1.0){}",
        verdict(now <= then)
    );
    now <= then
}
