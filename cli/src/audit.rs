//! `forja audit`.

use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use forja_keys::Keys;
use forja_store::{Store, audit::Progress, system_clock};

use crate::{
    dev::{self, DataDir, Engine},
    progress,
    stack::Stack,
};

#[derive(Args)]
pub struct Options {
    /// The data folder of `forja dev`, which may be running
    #[arg(long, default_value = dev::DEFAULT_DATA_DIR)]
    data_dir: PathBuf,
    /// Audit this stack on AWS instead. It reads the table twice
    #[arg(long, conflicts_with = "data_dir")]
    stack: Option<String>,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let no_keys = Keys::from_iter([]);
    let store = match options.stack {
        Some(name) => Stack::named(name).await.store(no_keys),
        None => {
            let table = DataDir::table_in(&options.data_dir);
            ensure!(
                table.exists(),
                "{} holds no table; name the folder with --data-dir",
                options.data_dir.display()
            );
            let engine = Engine::start(&table).await?;
            Store::new(&dev::local_aws(&engine.url), dev::settings(), no_keys, system_clock())
        }
    };

    let bar = progress::spinner("Auditing");
    let watch = |event| match event {
        Progress::Stage(name, steps) => progress::stage(&bar, name, steps),
        Progress::Step => bar.inc(1),
    };
    let report = store.audit(&watch).await?;
    drop(bar);

    report.problems.iter().for_each(|problem| println!("{problem}"));
    let checked = format!("{} players and {} ledger entries", report.players, report.entries);
    ensure!(report.problems.is_empty(), "{} problems in {checked}", report.problems.len());
    println!("Clean: {checked}");
    Ok(())
}
