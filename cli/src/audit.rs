//! `forja audit`.

use anyhow::ensure;
use forja_core::game::Game;
use forja_store::{
    Store,
    audit::{Progress, Report},
};

use crate::{progress, table::Table, words::counted};

pub async fn run(game: &'static Game, table: &Table) -> anyhow::Result<()> {
    check(&table.open(game).await?).await.map(drop)
}

/// Prints the verdict, and fails unless it is clean.
pub(crate) async fn check(store: &Store) -> anyhow::Result<Report> {
    let bar = progress::spinner("Auditing");
    let watch = |event| match event {
        Progress::Stage(name, steps) => progress::stage(&bar, name, steps),
        Progress::Step => bar.inc(1),
    };
    let report = store.audit(&watch).await?;
    drop(bar);

    report.problems.iter().for_each(|problem| println!("{problem}"));
    let checked = format!(
        "{} and {}",
        counted(report.players, "player", "players"),
        counted(report.entries, "ledger entry", "ledger entries")
    );
    ensure!(
        report.problems.is_empty(),
        "{} in {checked}",
        counted(report.problems.len(), "problem", "problems")
    );
    println!("Clean: {checked}");
    Ok(report)
}
