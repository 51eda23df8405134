//! `forja audit`.

use std::collections::BTreeSet;

use anyhow::ensure;
use forja_core::{game::Game, ids::EntryId, ledger::Entry};
use forja_store::{
    Store,
    audit::{Progress, Report},
};

use crate::{progress, table::Table, words::counted};

pub async fn run(game: &'static Game, table: &Table) -> anyhow::Result<()> {
    let (store, unindexed) = table.open_with_stream(game).await?;
    let in_the_stream = unindexed.iter().filter_map(|body| Some(body.read::<Entry>().ok()?.id));
    check_expecting(&store, &in_the_stream.collect()).await.map(drop)
}

/// Prints the verdict, and fails unless it is clean.
pub(crate) async fn check(store: &Store) -> anyhow::Result<Report> {
    check_expecting(store, &BTreeSet::new()).await
}

async fn check_expecting(
    store: &Store,
    in_the_stream: &BTreeSet<EntryId>,
) -> anyhow::Result<Report> {
    let bar = progress::spinner("Auditing");
    let watch = |event| match event {
        Progress::Stage(name, steps) => progress::stage(&bar, name, steps),
        Progress::Step => bar.inc(1),
    };
    let report = forja_log::audit::whole(store, in_the_stream, &watch).await?;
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
