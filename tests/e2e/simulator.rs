//! A short run of the simulator. Its seeds are fixed, so it plays the same worlds every time.

use std::{fs, process::Command};

use forja_tests::{binary, isolated, repository};

fn simulate(options: &str) -> String {
    let output = isolated(binary("simulate")).args(options.split(' ')).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{printed}");
    printed
}

#[test]
fn worlds_with_faults_end_clean() {
    let printed = simulate("--seed 1 --actions 2000 --world-actions 500 --witness-every 1");
    let (_, done) = printed.split_once("Actions that were done\n").unwrap();
    let counts: Vec<_> = done.lines().take_while(|line| !line.is_empty()).collect();
    let never = counts.iter().filter(|line| line.trim_start().starts_with("0 ")).count();
    assert!(
        counts.len() > 50 && never * 6 < counts.len(),
        "five kinds of action in six succeed at times\n{printed}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_seed_replays_to_the_same_ledger() {
    let [among_others, alone] = ["--seed 6 --actions 160 --threads 1", "--seed 7 --actions 80"]
        .map(|options| {
            simulate(&format!("{options} --world-actions 80"))
                .lines()
                .find(|line| line.starts_with("Seed 7 "))
                .unwrap()
                .to_owned()
        });
    assert_eq!(among_others, alone);
}

#[test]
fn the_planted_bugs_still_fit_the_code() {
    for bug in
        fs::read_dir(repository("tests/simulator/bugs")).unwrap().map(|file| file.unwrap().path())
    {
        let check = Command::new("git")
            .args(["apply", "--check"])
            .arg(&bug)
            .current_dir(repository(""))
            .status();
        assert!(check.unwrap().success(), "{}", bug.display());
    }
}
